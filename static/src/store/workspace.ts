import { batch, computed, signal } from "@preact/signals";

import type { Language, Runtime, Workspace } from "./wire";

/** The one document. Every change to it is saved as a draft and runs again. */
export const workspace = signal<Workspace>({ program: "", runtime: "core" });

export const program = computed(() => workspace.value.program);

export const language = computed(() => workspace.value.language ?? "python");

export const extensions: Record<Language, string> = { python: "py", scala: "scala", sql: "sql" };

/** The runtime in which a program does what it would on real Spark. */
export const nativeRuntime = (written?: Language): Runtime => (written === "scala" ? "core" : "pyspark");

/** Scala has no runtime but core. */
export const hasRuntimes = computed(() => language.value !== "scala");

let unrecorded: Workspace | undefined;

/** Changes some of the workspace's fields, as one step of the editor's undo history unless told otherwise. */
export function changeWorkspace(change: Partial<Workspace>, { undoable = true } = {}): void {
  const changed = { ...workspace.peek(), ...change };
  if (!undoable) unrecorded = changed;
  workspace.value = changed;
}

/** Whether the newest change is to be a step of the undo history. */
export function isUndoable(): boolean {
  return workspace.peek() !== unrecorded;
}

/** Makes a change that is the page's doing and not the user's, so a borrowed workspace stays borrowed. */
export function tidyWorkspace(change: Partial<Workspace>): void {
  batch(() => {
    const borrowed = isBorrowed();
    changeWorkspace(change, { undoable: false });
    if (borrowed) lent = workspace.peek();
  });
}

/** Counts the documents opened, so that a view can tell a new document from an edit. */
export const openings = signal(0);

let lent: Workspace | undefined;

/** Whether the workspace came from a link, a lesson or a room, and the user has not changed it. */
export function isBorrowed(): boolean {
  return workspace.value === lent;
}

/** Shows someone else's workspace. It becomes a new draft when the user changes it. */
export function borrowWorkspace(borrowed: Workspace): void {
  lent = withPlainText(borrowed);
  workspace.value = lent;
}

/** Shows another document from its first step. The one before it stays among the drafts. */
export function openWorkspace(opened: Workspace, { borrowed = false } = {}): void {
  batch(() => {
    if (borrowed) borrowWorkspace(opened);
    else workspace.value = withPlainText(opened);
    openings.value++;
  });
}

/** The editor holds neither a BOM nor carriage returns, and spans must count the same text. */
function withPlainText(opened: Workspace): Workspace {
  return { ...opened, program: opened.program.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n") };
}

export const programName = ({ name, language = "python" }: Pick<Workspace, "name" | "language">) =>
  name || `program.${extensions[language]}`;

/** The program's file name without its extension, for naming downloads. */
export function baseName(): string {
  return (workspace.peek().name || "program").replace(/\.[^.]*$/, "");
}
