import { signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { formatSize, fromBase64, textToBase64 } from "../documents/bytes";
import type { DataFile } from "../store/wire";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { notify } from "../ui/notices";
import { dataFiles, lastPart, putFiles, sizeOf } from "./data";
import { dropUnsaved, noteUnsaved, unsavedOf } from "./unsaved";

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

export function newFile(name: string, text?: string): void {
  if (text) noteUnsaved(name, { text });
  showFile({ name, data: "" }, "new");
}

/** Opens a file's dialog again, with what was typed in it. */
export function resumeFile(openedAs: string): void {
  const file = dataFiles.peek().find(({ name }) => name === openedAs);
  if (file) showFile(file, "edit");
  else newFile(openedAs);
}

export function downloadFile({ name, data }: DataFile): void {
  download(lastPart(name), fromBase64(data ?? ""));
}

function close(): void {
  opened.value = undefined;
}

/** Closes the dialog, and says so if that leaves typing unsaved. */
function setAside({ file, mode }: Opened): void {
  close();
  const unsaved = mode !== "view" && unsavedOf(file.name);
  if (!unsaved) return;
  notify(t("What you typed for {name} is not saved yet. It waits under Files.", { name: unsaved.name }), {
    action: { label: t("Go on editing"), run: () => resumeFile(file.name) },
  });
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
  const unsaved = mode === "view" ? undefined : unsavedOf(file.name);
  const { name = file.name, text: edited } = unsaved ?? {};
  const problem = useSignal("");
  const long = sizeOf(file) > longestEditable;

  const finish = () => {
    close();
    dropUnsaved(file.name);
  };
  const asTyped = (): DataFile => {
    // A text area turns every line end into LF, which would move the file's splits.
    const text = original?.includes("\r\n") ? edited?.replace(/\r?\n/g, "\r\n") : edited;
    return { name: name.trim(), data: text === undefined ? file.data : textToBase64(text) };
  };
  const save = (event: Event) => {
    event.preventDefault();
    try {
      if (!name.trim()) throw new Error(t("Give the file the name that the program reads."));
      putFiles([asTyped()], file);
      finish();
    } catch (error) {
      problem.value = (error as Error).message;
    }
  };

  return (
    <form onSubmit={save}>
      {mode !== "view" && (
        <label class="field">
          {t("Name, as the program spells it")}
          <input
            class="code"
            value={name}
            spellcheck={false}
            onInput={({ currentTarget }) => noteUnsaved(file.name, { name: currentTarget.value })}
          />
        </label>
      )}
      {(edited ?? original) === undefined ? (
        <p class="muted">
          {t("This file is not UTF-8 text, so it is not shown. It has {size}.", { size: formatSize(sizeOf(file)) })}
        </p>
      ) : (
        <label class="field">
          {long
            ? t("The first {part} of {size}, to read only", {
                part: formatSize(longestEditable),
                size: formatSize(sizeOf(file)),
              })
            : t("Text")}
          <textarea
            class="code file-text"
            rows={14}
            wrap="off"
            spellcheck={false}
            autofocus
            readOnly={long || mode === "view"}
            value={edited ?? original}
            onInput={({ currentTarget }) => noteUnsaved(file.name, { text: currentTarget.value })}
          />
        </label>
      )}
      <p class="problem-text" role="alert">
        {problem}
      </p>
      <div class="row end">
        {unsaved && (
          <button type="button" class="button quiet" onClick={finish}>
            {t("Discard the changes")}
          </button>
        )}
        {mode !== "new" && (
          <button type="button" class="button" onClick={() => downloadFile(asTyped())}>
            {t("Download")}
          </button>
        )}
        {mode !== "view" && (
          <button type="submit" class="button primary">
            {dataFiles.value.some((other) => other !== file && other.name === name.trim())
              ? t("Replace the file with this name")
              : t("Save")}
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
    <Dialog title={mode === "new" ? t("New data file") : file.name} onClose={() => setAside({ file, mode })} wide>
      <Contents file={file} mode={mode} />
    </Dialog>
  );
}
