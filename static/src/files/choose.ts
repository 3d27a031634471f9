/** The ways in which files reach the page: the system's dialog, a drop and a paste. */

import { signal } from "@preact/signals";
import { t } from "../text";
import { notifyError } from "../ui/notices";
import type { Chosen } from "./data";

type Receiver = (chosen: Chosen[]) => Promise<void>;

const mostFiles = 2000;

const picker = Object.assign(document.createElement("input"), { id: "file-picker", type: "file", hidden: true });

/** What systems and tools leave in a folder. Spark passes over hidden files too. */
const litter = /^(\..*|__pycache__|__MACOSX|Thumbs\.db|desktop\.ini)$/i;

/** Passes over the litter that came along with other things. Chosen alone, it is meant. */
function withoutLitter<Item extends { name: string }>(items: Item[]): Item[] {
  const meant = items.filter(({ name }) => !litter.test(name));
  return meant.length > 0 ? meant : items;
}

function named(files: FileList | null): Chosen[] {
  return withoutLitter([...(files ?? [])]).map((file) => ({ name: file.name, file }));
}

function checkCount(found: Chosen[]): void {
  if (found.length > mostFiles)
    throw new Error(t("That folder has more than {mostFiles} files. Choose a smaller one.", { mostFiles }));
}

function checkFolder(found: Chosen[]): Chosen[] {
  checkCount(found);
  if (found.length === 0) throw new Error(t("That folder is empty, or holds only hidden files."));
  return found;
}

function inFolder(files: FileList | null): Chosen[] {
  const isLitter = ({ name }: Chosen) => name.split("/").some((part, depth) => depth > 0 && litter.test(part));
  const all = [...(files ?? [])].map((file) => ({ name: file.webkitRelativePath, file }));
  return checkFolder(all.filter((each) => !isLitter(each)));
}

/** Opens the system's dialog for files, or for one folder. */
export function choose(receive: Receiver, { folder = false } = {}): void {
  document.body.append(Object.assign(picker, { multiple: true, webkitdirectory: folder, value: "" }));
  const take = async () => receive((folder ? inFolder : named)(picker.files));
  picker.onchange = () => picker.files?.length && take().catch(notifyError);
  picker.click();
}

async function collect(entry: FileSystemEntry, found: Chosen[]): Promise<void> {
  checkCount(found);
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    found.push({ name: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const child of batch) if (!litter.test(child.name)) await collect(child, found);
  }
}

async function dropped({ items, files }: DataTransfer): Promise<Chosen[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return named(files);
  const found: Chosen[] = [];
  for (const entry of withoutLitter(entries)) await collect(entry, found);
  return checkFolder(found);
}

/** Whether files are being dragged over the page. */
export const dragging = signal(false);

/** Takes files that are dropped or pasted anywhere, before the editor can insert their text. */
export function acceptFiles(receive: Receiver): void {
  const onFiles = (type: "dragover" | "dragleave" | "drop", act: (transfer: DataTransfer, event: DragEvent) => void) =>
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes(/* not wording */ "Files")) return;
        event.preventDefault();
        event.stopPropagation();
        act(event.dataTransfer, event);
      },
      true,
    );
  onFiles("dragover", () => {
    dragging.value = true;
  });
  onFiles("dragleave", (_, { relatedTarget }) => {
    if (!relatedTarget) dragging.value = false;
  });
  onFiles("drop", (transfer) => {
    dragging.value = false;
    dropped(transfer).then(receive).catch(notifyError);
  });
  addEventListener("paste", ({ clipboardData }) => {
    // Cells copied from a spreadsheet come with a picture of themselves.
    const files = named(clipboardData?.files ?? null).filter(({ file }) => !file.type.startsWith("image/"));
    if (files.length > 0) receive(files).catch(notifyError);
  });
}
