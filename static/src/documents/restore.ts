import { effect } from "@preact/signals";
import { progressOf } from "../lessons/progress";
import { preferred, workspaceIn } from "../lessons/state";
import { start } from "../store/start";
import { goToId, step } from "../store/story";
import { openWorkspace } from "../store/workspace";
import { notifyError } from "../ui/notices";
import { deleteAbandonedDrafts, keepDrafts, listDrafts, openDraft, ownDraft } from "./drafts";
import type { Saved } from "./encoding";
import { keepHolds } from "./holds";
import { isLink, readLink } from "./link";

/** What this entry of the tab's history shows, so that a reload comes back to it. */
interface Place {
  draft?: string;
  step?: string;
}

export function openSaved({ workspace, step }: Saved, options?: { borrowed: boolean }): void {
  openWorkspace(workspace, options);
  if (step) goToId(step);
}

/** Reports whether the address held a link that opened. */
async function openLink(): Promise<boolean> {
  if (!isLink(location.hash)) return false;
  try {
    openSaved(await readLink(location.hash), { borrowed: true });
    return true;
  } catch (error) {
    notifyError(error);
    return false;
  }
}

function rememberDraft(): void {
  const draft = ownDraft.value?.id;
  // Once a link's workspace has been changed, the link no longer describes the page.
  const stale = draft !== undefined && isLink(location.hash);
  if (draft !== history.state?.draft || stale)
    history.replaceState({ draft }, "", stale ? location.pathname + location.search : undefined);
}

export function rememberStep(): void {
  const shown = step.peek();
  if (shown) history.replaceState({ ...history.state, step: shown.id }, "");
}

/** Opens the link in the address, or else the draft of this entry of the history. It reports whether either opened. */
async function openPlace(): Promise<boolean> {
  const { draft }: Place = history.state ?? {};
  return (await openLink()) || (draft !== undefined && (await openDraft(draft)));
}

/** Opens what this tab showed, or else the latest draft (in a lesson, the lesson's own), or what the server offered. */
export async function restore({ chosen = start.chosen } = {}): Promise<void> {
  const place: Place = history.state ?? {};
  keepHolds();
  keepDrafts();
  if (!(await openPlace())) {
    const kept = start.lesson ? progressOf(start.lesson.id).draft : !chosen && listDrafts()[0]?.id;
    const offered = start.lesson ? workspaceIn(start.lesson, preferred.peek()) : start.workspace;
    if (!kept || !(await openDraft(kept))) openWorkspace(offered, { borrowed: true });
  }
  effect(rememberDraft);
  deleteAbandonedDrafts();
  if (place.step) goToId(place.step);
  addEventListener("hashchange", () => openPlace().then(rememberDraft));

  // Browsers limit how often history may be written, so this waits for the stepping to rest.
  let timer: ReturnType<typeof setTimeout> | undefined;
  step.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(rememberStep, 400);
  });
}
