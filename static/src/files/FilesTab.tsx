import { useSignal } from "@preact/signals";
import { formatSize } from "../documents/bytes";
import { noteTyping, writtenFiles } from "../store/run";
import { offline } from "../store/start";
import type { DataFile } from "../store/wire";
import { changeWorkspace, workspace } from "../store/workspace";
import { t } from "../text";
import { Icon, IconButton } from "../ui/Icon";
import { joinArguments, splitArguments } from "./arguments";
import { choose } from "./choose";
import { dataFiles, isMadeUp, putFiles, readAll, removeFile, sizeOf } from "./data";
import { downloadFile, newFile, resumeFile, showFile } from "./FileDialog";
import { unsavedFiles, unsavedOf } from "./unsaved";

/** A job can write a file for each of thousands of partitions. */
const listedAtFirst = 50;

function FileList({ files, written }: { files: DataFile[]; written?: boolean }) {
  const all = useSignal(false);
  return (
    <ul class="files">
      {files.slice(0, all.value ? undefined : listedAtFirst).map((file) => (
        <li key={file.name}>
          <button type="button" class="file-name code" onClick={() => showFile(file, written ? "view" : "edit")}>
            {file.name}
          </button>
          {isMadeUp(file.name) && <span class="badge">{t("made up")}</span>}
          {!written && unsavedOf(file.name) && <span class="badge">{t("changes not saved")}</span>}
          <span class="muted">{formatSize(sizeOf(file))}</span>
          {written ? (
            <IconButton
              icon="download"
              label={t("Download {name}", { name: file.name })}
              onClick={() => downloadFile(file)}
            />
          ) : (
            <IconButton icon="trash" label={t("Remove {name}", { name: file.name })} onClick={() => removeFile(file)} />
          )}
        </li>
      ))}
      {!all.value && files.length > listedAtFirst && (
        <li>
          <button
            type="button"
            class="line-link"
            onClick={() => {
              all.value = true;
            }}
          >
            {t("Show all {n}", { n: files.length })}
          </button>
        </li>
      )}
    </ul>
  );
}

/** The files that were typed and are not in the workspace yet. */
function UnsavedList() {
  const typed = unsavedFiles.value.filter(({ openedAs }) => !dataFiles.value.some(({ name }) => name === openedAs));
  if (typed.length === 0) return null;
  return (
    <ul class="files unsaved-files">
      {typed.map(({ openedAs, name }) => (
        <li key={openedAs}>
          <button type="button" class="file-name code" onClick={() => resumeFile(openedAs)}>
            {name || openedAs}
          </button>
          <span class="badge">{t("not saved")}</span>
        </li>
      ))}
    </ul>
  );
}

function Arguments() {
  // Until the field is left, it keeps the user's own spaces and quotes.
  const typed = useSignal<string | undefined>(undefined);
  return (
    <label class="arguments">
      {t("Arguments")}
      <input
        class="code"
        placeholder={/* not wording */ "sys.argv[1:]"}
        spellcheck={false}
        readOnly={offline}
        value={typed.value ?? joinArguments(workspace.value.args ?? [])}
        onInput={(event) => {
          typed.value = event.currentTarget.value;
          noteTyping();
          // The field has an undo history of its own.
          changeWorkspace({ args: splitArguments(typed.value) }, { undoable: false });
        }}
        onBlur={() => {
          typed.value = undefined;
        }}
      />
    </label>
  );
}

/** A name that no file has yet, saved or not. */
export function freeName(): string {
  const taken = new Set(dataFiles.peek().map(({ name }) => name));
  for (const { openedAs } of unsavedFiles.peek()) taken.add(openedAs);
  let name = "data.txt";
  for (let number = 2; taken.has(name); number++) name = `data-${number}.txt`;
  return name;
}

function addFiles(): void {
  choose(async (chosen) => putFiles(await readAll(chosen)));
}

/** What the program can read, and what it wrote. */
export function FilesTab() {
  return (
    <div class="files-tab">
      {!offline && (
        <div class="row">
          <button type="button" class="button" onClick={addFiles}>
            <Icon name="upload" /> {t("Add files")}
          </button>
          <button type="button" class="button" onClick={() => newFile(freeName())}>
            <Icon name="edit" /> {t("Type or paste")}
          </button>
        </div>
      )}
      <UnsavedList />
      {dataFiles.value.length > 0 && <FileList files={dataFiles.value} />}
      {dataFiles.value.length === 0 && !offline && (
        <p class="muted">{t("Or drop files or a folder anywhere on the page.")}</p>
      )}
      <Arguments />
      {writtenFiles.value.length > 0 && (
        <>
          <h3>{t("Written by the program")}</h3>
          <FileList files={writtenFiles.value} written />
        </>
      )}
    </div>
  );
}
