import { signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { formatSize, fromBase64, toBase64 } from "../documents/bytes";
import type { DataFile } from "../store/workspace";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { dataFiles, lastPart, putFiles, sizeOf } from "./data";

/** A text area gets slow beyond this. */
const longestEditable = 512 << 10;

interface Opened {
  file: DataFile;
  mode: "new" | "edit" | "view";
}

const opened = signal<Opened | undefined>(undefined);

export function showFile(file: DataFile, mode: Opened["mode"]): void {
  opened.value = { file, mode };
}

export function newFile(name: string, text = ""): void {
  showFile({ name, data: encode(text) }, "new");
}

export function downloadFile({ name, data }: DataFile): void {
  download(lastPart(name), fromBase64(data ?? ""));
}

function close(): void {
  opened.value = undefined;
}

function encode(text: string): string {
  return toBase64(new TextEncoder().encode(text));
}

/** The start of a file as text, or undefined if it is not UTF-8. */
function textOf({ data }: DataFile): string | undefined {
  const start = fromBase64((data ?? "").slice(0, 4 * Math.ceil(longestEditable / 3)));
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(start, { stream: true });
  } catch {
    return undefined;
  }
}

function Contents({ file, mode }: Opened) {
  const original = useMemo(() => textOf(file), [file]);
  const name = useSignal(file.name);
  const edited = useSignal<string | undefined>(undefined);
  const problem = useSignal("");
  const long = sizeOf(file) > longestEditable;

  const save = (event: Event) => {
    event.preventDefault();
    // A text area turns every line end into LF, which would move the file's splits.
    const text = original?.includes("\r\n") ? edited.value?.replaceAll("\n", "\r\n") : edited.value;
    try {
      if (!name.value.trim()) throw new Error("Give the file the name that the program reads.");
      putFiles([{ name: name.value.trim(), data: text === undefined ? file.data : encode(text) }], file);
      close();
    } catch (error) {
      problem.value = (error as Error).message;
    }
  };

  return (
    <form onSubmit={save}>
      {mode !== "view" && (
        <label class="field">
          Name, as the program spells it
          <input
            class="code"
            value={name}
            spellcheck={false}
            onInput={(event) => {
              name.value = event.currentTarget.value;
            }}
          />
        </label>
      )}
      {original === undefined ? (
        <p class="muted">This file is not UTF-8 text, so it is not shown. It has {formatSize(sizeOf(file))}.</p>
      ) : (
        <label class="field">
          {long ? `The first ${formatSize(longestEditable)} of ${formatSize(sizeOf(file))}, to read only` : "Text"}
          <textarea
            class="code file-text"
            rows={14}
            wrap="off"
            spellcheck={false}
            autofocus
            readOnly={long || mode === "view"}
            value={edited.value ?? original}
            onInput={(event) => {
              edited.value = event.currentTarget.value;
            }}
          />
        </label>
      )}
      <p class="problem-text" role="alert">
        {problem}
      </p>
      <div class="row end">
        {mode !== "new" && (
          <button type="button" class="button" onClick={() => downloadFile(file)}>
            Download
          </button>
        )}
        {mode !== "view" && (
          <button type="submit" class="button primary">
            {name.value !== file.name && dataFiles.value.some((other) => other.name === name.value)
              ? "Replace the file with this name"
              : "Save"}
          </button>
        )}
      </div>
    </form>
  );
}

export function FileDialog() {
  if (!opened.value) return null;
  const { file, mode } = opened.value;
  return (
    <Dialog title={mode === "new" ? "New data file" : file.name} onClose={close} wide>
      <Contents file={file} mode={mode} />
    </Dialog>
  );
}
