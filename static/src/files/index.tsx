/** Data files and arguments, and opening whatever the user brings. */

import { addTab, plug } from "../shell/slots";
import { writtenFiles } from "../store/run";
import { offline } from "../store/start";
import { t } from "../text";
import { acceptFiles, dragging } from "./choose";
import { dataFiles } from "./data";
import { FileDialog, newFile } from "./FileDialog";
import { FilesTab, freeName } from "./FilesTab";
import { openFiles } from "./open";
import { Supply } from "./Supply";
import { keepUpgraded } from "./upgrade";
import { WhichOne } from "./WhichOne";
import "./files.css";

function DropHint() {
  if (!dragging.value) return null;
  return (
    <div class="drop-hint">
      <strong>{t("Drop to open")}</strong>
      <span>{t("a program, a notebook, data files, a saved workspace or a Spark event log")}</span>
    </div>
  );
}

/** Text that is pasted on the Files tab becomes a file. */
function pasteText({ target, clipboardData }: ClipboardEvent): void {
  const text = clipboardData?.getData("text/plain");
  const focused = document.activeElement;
  const onTab = focused?.closest(".drawer")?.querySelector(".files-tab");
  if (text && onTab && !(target instanceof HTMLInputElement)) newFile(freeName(), text);
}

export function install(): void {
  addTab({ label: t("Files"), View: FilesTab, count: () => dataFiles.value.length + writtenFiles.value.length });
  plug("overlay", FileDialog);
  if (offline) return;
  plug("overlay", DropHint);
  plug("overlay", WhichOne);
  plug("failureActions", Supply);
  acceptFiles(openFiles);
  keepUpgraded();
  addEventListener("paste", pasteText);
}
