/**
 * Every document that the user has changed is a draft in this browser. Its text goes to
 * localStorage, which is written before a reload can come; its files go to IndexedDB, which has the room.
 */
import { effect } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import { recall, store, storedNames } from "../shell/preferences";
import { type DataFile, isBorrowed, openings, openWorkspace, type Workspace, workspace } from "../store/workspace";
import { notify } from "../ui/notices";
import { randomId } from "./bytes";

export interface Draft {
  /** The name under which both stores keep it. */
  id: string;
  savedAt: number;
  workspace: Omit<Workspace, "files">;
  fileCount: number;
}

/** The draft that changes go to, as this tab last saw it. */
let current: { draft: Draft; opening: number; workspace?: Workspace; files?: DataFile[] } | undefined;

export function currentDraftId(): string | undefined {
  return current?.draft.id;
}

/** All drafts, newest first. */
export function listDrafts(): Draft[] {
  return storedNames("draft-")
    .flatMap((id) => recall<Draft>(id) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

export async function openDraft(draft: Draft): Promise<void> {
  const files = draft.fileCount > 0 ? await get<DataFile[]>(draft.id).catch(() => undefined) : undefined;
  if ((files?.length ?? 0) < draft.fileCount)
    notify("This browser no longer has all of this draft's data files. Add them again under Files.", { problem: true });
  current = { draft, opening: openings.peek() + 1, files };
  openWorkspace({ ...draft.workspace, files });
}

export function deleteDraft({ id, fileCount }: Draft): void {
  store(id, undefined);
  if (fileCount > 0) del(id).catch(warnUnsaved);
}

function warnUnsaved(): void {
  notify(
    "This browser's storage is full or switched off, so your changes will not outlive a reload. Use File, Save workspace.",
    { problem: true },
  );
}

function save(changed: Workspace, opening: number): void {
  // If another tab has written this draft since, both versions are kept.
  if (current?.opening !== opening || recall<Draft>(current.draft.id)?.savedAt !== current.draft.savedAt)
    current = undefined;
  if (current && !current.workspace) {
    current.workspace = changed;
    return;
  }
  const { files, ...text } = changed;
  const draft = {
    id: current?.draft.id ?? `draft-${randomId()}`,
    savedAt: Date.now(),
    workspace: text,
    fileCount: files?.length ?? 0,
  };
  if (!store(draft.id, draft)) warnUnsaved();
  if (files !== current?.files) set(draft.id, files).catch(warnUnsaved);
  current = { draft, opening, workspace: changed, files };
}

/** Saves every change from now on, and tells `saved` which draft has it. */
export function keepDrafts(saved: (id: string | undefined) => void): void {
  effect(() => {
    const [changed, opening] = [workspace.value, openings.value];
    if (opening === 0) return;
    if (isBorrowed()) current = undefined;
    else save(changed, opening);
    saved(current?.draft.id);
  });
}
