/** The ways in which files reach the page: the system's dialog, a drop and a paste. */
import { signal } from "@preact/signals";
import { notifyError } from "../ui/notices";
import type { Chosen } from "./data";

type Receiver = (chosen: Chosen[]) => Promise<void>;

const mostFiles = 2000;

const picker = Object.assign(document.createElement("input"), { id: "file-picker", type: "file", hidden: true });

function named(files: FileList | null): Chosen[] {
  return [...(files ?? [])].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
}

/** Opens the system's dialog for files, or for one folder. */
export function choose(receive: Receiver, { folder = false } = {}): void {
  document.body.append(Object.assign(picker, { multiple: true, webkitdirectory: folder, value: "" }));
  picker.onchange = () => picker.files?.length && receive(named(picker.files)).catch(notifyError);
  picker.click();
}

async function collect(entry: FileSystemEntry, found: Chosen[]): Promise<void> {
  if (found.length > mostFiles) throw new Error(`That folder has more than ${mostFiles} files. Drop a smaller one.`);
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    found.push({ name: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    // Hidden files are a system's own, and Spark passes over them too.
    for (const child of batch) if (!child.name.startsWith(".")) await collect(child, found);
  }
}

async function dropped({ items, files }: DataTransfer): Promise<Chosen[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return named(files);
  const found: Chosen[] = [];
  for (const entry of entries) await collect(entry, found);
  if (found.length === 0) throw new Error("That folder is empty.");
  return found;
}

/** Whether files are being dragged over the page. */
export const dragging = signal(false);

/** Takes files that are dropped or pasted anywhere, before the editor can insert their text. */
export function acceptFiles(receive: Receiver): void {
  const onFiles = (type: "dragover" | "dragleave" | "drop", act: (transfer: DataTransfer, event: DragEvent) => void) =>
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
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
