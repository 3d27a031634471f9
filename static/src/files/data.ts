import { computed } from "@preact/signals";
import { decodedSize, formatSize, toBase64 } from "../documents/bytes";
import { limits } from "../store/start";
import type { DataFile } from "../store/wire";
import { changeWorkspace, workspace } from "../store/workspace";
import { t } from "../text";
import { notify } from "../ui/notices";

const none: DataFile[] = [];

export const dataFiles = computed(() => workspace.value.files ?? none);

/** A file that the user chose or dropped, with the name that the program will know it by. */
export interface Chosen {
  name: string;
  file: File;
}

/** Go writes an empty file's data as null. */
export function sizeOf({ data }: DataFile): number {
  return decodedSize(data ?? "");
}

function checkSize(bytes: number): void {
  if (bytes <= limits.files) return;
  throw new Error(
    t(
      "The data files would come to {size}, and the limit is {limit} (--max-files). Use a part of the data, such as its first thousand lines.",
      { size: formatSize(bytes), limit: formatSize(limits.files) },
    ),
  );
}

/** Reads files, unless together they are past the limit. */
export function readAll(chosen: Chosen[]): Promise<DataFile[]> {
  checkSize(chosen.reduce((sum, { file }) => sum + file.size, 0));
  return Promise.all(
    chosen.map(async ({ name, file }) => ({ name, data: toBase64(new Uint8Array(await file.arrayBuffer())) })),
  );
}

/** Puts files into the workspace, in place of any with the same names and of `replaced`. */
export function putFiles(added: DataFile[], replaced?: DataFile): void {
  const names = new Set(added.map(({ name }) => name));
  const others = dataFiles.peek().filter((file) => file !== replaced);
  const overwritten = others.filter(({ name }) => names.has(name));
  const files = [...others.filter(({ name }) => !names.has(name)), ...added];
  checkSize(files.reduce((sum, file) => sum + sizeOf(file), 0));
  changeWorkspace({ files: files.sort((a, b) => a.name.localeCompare(b.name)) });
  if (overwritten.length > 0)
    offerUndo(
      t("Replaced {n, plural, one {{name}} other {# files}}.", { n: overwritten.length, name: overwritten[0]?.name }),
      overwritten,
    );
}

export function removeFile(removed: DataFile): void {
  changeWorkspace({ files: dataFiles.peek().filter((file) => file !== removed) });
  offerUndo(t("Removed {name}.", { name: removed.name }), [removed]);
}

function offerUndo(text: string, lost: DataFile[]): void {
  notify(text, {
    action: { label: t("Undo"), run: () => putFiles(lost) },
  });
}

/** The last part of a path from any system. */
export function lastPart(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? path;
}

/** Whether a file holds invented rows. The engine names such a file, and warns when it is read. */
export function isMadeUp(name: string): boolean {
  return lastPart(name).startsWith("made-up-rows.");
}
