/**
 * Every document that the user has changed is a draft in this browser. Its text goes to
 * localStorage, which is written before a reload can come; its files go to IndexedDB, which has the room.
 * A draft is open in one tab at most. Any other tab that wants it gets a copy.
 */

import { batch, effect, signal } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import { lesson } from "../lessons/state";
import { recall, store, storedNames } from "../shell/preferences";
import type { DataFile, Workspace } from "../store/wire";
import { isBorrowed, openings, openWorkspace, programName, workspace } from "../store/workspace";
import { t } from "../text";
import { notify } from "../ui/notices";
import { randomId } from "./bytes";
import { hold, isAbandoned, isHeldElsewhere, release } from "./holds";

export interface Draft {
  /** The name under which both stores keep it. */
  id: string;
  title?: string;
  /** It holds no work yet, and is kept only so that a reload of its tab comes back to it. */
  untouched?: boolean;
  savedAt: number;
  workspace: Omit<Workspace, "files">;
  fileCount: number;
}

/** The draft that this tab's changes go to. */
export const ownDraft = signal<Draft | undefined>(undefined);

/** What the own draft was last saved from, and its `savedAt` in storage after that. */
let saved: { workspace: Workspace; opening: number; at?: number } | undefined;

export function titleOf({ title, workspace }: Draft): string {
  return title?.trim() || programName(workspace);
}

function storedDrafts(): Draft[] {
  return storedNames("draft-").flatMap((id) => recall<Draft>(id) ?? []);
}

/** The drafts that hold work, and this tab's own, newest first. */
export function listDrafts(): Draft[] {
  return storedDrafts()
    .filter(({ id, untouched }) => !untouched || id === ownDraft.peek()?.id)
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** A title that no draft has yet. */
function freeTitle(wanted?: string): string {
  const taken = new Set(listDrafts().map(titleOf));
  let title = wanted || t("Draft {number}", { number: 1 });
  for (let number = 2; taken.has(title); number++)
    title = wanted ? `${wanted} ${number}` : t("Draft {number}", { number });
  return title;
}

function warnUnsaved(): void {
  notify(
    t(
      "This browser's storage is full or switched off, so your changes will not outlive a reload. Use File, Save workspace.",
    ),
    { problem: true },
  );
}

function own(draft: Draft): void {
  saved = { workspace: workspace.peek(), opening: openings.peek(), at: recall<Draft>(draft.id)?.savedAt };
  ownDraft.value = draft;
}

function save({ id, title, untouched }: Pick<Draft, "id" | "title" | "untouched">): void {
  const { files, ...text } = workspace.peek();
  const draft = { id, title, untouched, savedAt: Date.now(), workspace: text, fileCount: files?.length ?? 0 };
  const failed = () => untouched || warnUnsaved();
  if (!store(id, draft)) failed();
  if (files !== saved?.workspace.files) set(id, files).catch(failed);
  own(draft);
}

function letGo(): void {
  const draft = ownDraft.peek();
  saved = ownDraft.value = undefined;
  if (!draft) return;
  release(draft.id);
  if (recall<Draft>(draft.id)?.untouched) deleteDraft(draft);
}

/** Saves the workspace as a new draft. */
function begin(title: string | undefined, untouched?: boolean): void {
  const id = `draft-${randomId()}`;
  batch(() => {
    letGo();
    hold(id);
    save({ id, title: freeTitle(title), untouched });
  });
}

function beginCopy(of: Draft, untouched?: boolean): void {
  begin(t("{title} (copy)", { title: titleOf(of).split(t("{title} (copy)", { title: "" }))[0] }), untouched);
  if (!of.untouched)
    notify(t("“{title}” is in use in another tab, so this tab works on a copy.", { title: titleOf(of) }));
}

/** Opens a workspace that has no address to come back from. It is listed once it is changed. */
export function openUntouched(opened: Workspace): void {
  batch(() => {
    openWorkspace(opened);
    begin(undefined, true);
  });
}

/** Reports whether the draft is still there. */
export async function openDraft(id: string): Promise<boolean> {
  const files = recall<Draft>(id)?.fileCount ? await get<DataFile[]>(id).catch(() => undefined) : undefined;
  const draft = recall<Draft>(id);
  if (!draft) return false;
  if (id === ownDraft.peek()?.id) return true;
  batch(() => {
    letGo();
    openWorkspace({ ...draft.workspace, files });
    if (isHeldElsewhere(id)) return beginCopy(draft, true);
    hold(id);
    own(draft);
  });
  if ((files?.length ?? 0) < draft.fileCount)
    notify(t("This browser no longer has all of this draft's data files. Add them again under Files."), {
      problem: true,
    });
  return true;
}

export function renameDraft(id: string, title: string): void {
  const draft = recall<Draft>(id);
  if (!draft) return;
  if (!store(id, { ...draft, title, untouched: undefined })) warnUnsaved();
  checkOwnDraft();
}

/** A draft that another tab has open stays. */
export function deleteDraft({ id }: Draft): void {
  if (isHeldElsewhere(id)) return;
  store(id, undefined);
  del(id).catch(() => {}); // without IndexedDB, it had no files
}

/** Another tab can still get at the own draft: while this one sleeps, or if both open it in the same instant. */
function checkOwnDraft(): void {
  const draft = ownDraft.peek();
  if (!draft || !saved) return;
  const stored = recall<Draft>(draft.id);
  if (stored?.savedAt !== saved.at || isHeldElsewhere(draft.id)) beginCopy(draft, draft.untouched);
  else if (stored) ownDraft.value = stored;
}

function saveChange(): void {
  checkOwnDraft();
  const draft = ownDraft.peek();
  if (draft) save({ ...draft, untouched: undefined });
}

/** Saves every change from now on. */
export function keepDrafts(): void {
  let lastOpening = 0;
  effect(() => {
    const [changed, opening] = [workspace.value, openings.value];
    const edited = opening === lastOpening;
    lastOpening = opening;
    if (opening === 0 || changed === saved?.workspace) return;
    if (isBorrowed()) letGo();
    else if (opening === saved?.opening) saveChange();
    else begin(edited ? lesson.peek()?.title : changed.name);
  });
  addEventListener("storage", checkOwnDraft);
  addEventListener("pageshow", checkOwnDraft);
}

export function deleteAbandonedDrafts(): void {
  for (const draft of storedDrafts()) if (draft.untouched && isAbandoned(draft.id)) deleteDraft(draft);
}
