/** Followers see the presenter's comparison. They are sent the pinned workspace, and run it themselves. */
import { decode, encode } from "../documents/encoding";
import { shareInRoom } from "../room/shared";
import { ask } from "../socket/socket";
import { storyOf } from "../store/story";
import type { Part, Workspace } from "../store/wire";
import { workspace } from "../store/workspace";
import { notifyError } from "../ui/notices";
import { pinned, view } from "./state";

function shared() {
  const ran = pinned.value?.story.workspace;
  // The room has the open workspace's files already.
  const sameFiles = ran?.files === workspace.value.files;
  const saved = ran && encode({ workspace: sameFiles ? { ...ran, files: undefined } : ran });
  return { view: view.value, saved, sameFiles };
}

let followed: { saved: string; ran: Workspace; done?: boolean } | undefined;

async function follow(theirs: unknown): Promise<void> {
  const { view: shown, saved, sameFiles } = (theirs ?? {}) as Record<string, unknown>;
  view.value = shown === "pinned" || shown === "singleStage" ? shown : undefined;
  if (typeof saved !== "string") {
    followed = pinned.value = undefined;
    return;
  }
  if (saved === followed?.saved && (!followed.done || followed.ran === pinned.peek()?.story.workspace)) return;
  const ran = { ...decode(saved).workspace, ...(sameFiles === true && { files: workspace.peek().files }) };
  const asked: typeof followed = { saved, ran };
  followed = asked;
  const parts = await ask<Part>({ slot: "pinned", service: "run", workspace: ran });
  const review = parts?.at(-1)?.review;
  asked.done = true;
  if (parts && review && followed === asked) pinned.value = { ...review, story: storyOf(ran, parts) };
}

export function shareComparisons(): void {
  shareInRoom("comparison", shared, (theirs) => follow(theirs).catch(notifyError));
}
