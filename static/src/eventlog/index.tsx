/** A real Spark event log in the player, with the list of its jobs and queries in the program's place. */

import { effect } from "@preact/signals";
import type { Chosen } from "../files/data";
import { addOpener } from "../files/open";
import { plug } from "../shell/slots";
import { t } from "../text";
import { notifyError } from "../ui/notices";
import { LogPane } from "./LogPane";
import { deleteAbandonedLogs, log, openLog, restoreLog } from "./state";
import { isLog, upload, uploading } from "./upload";
import "./eventlog.css";

async function openIfLog(chosen: Chosen[]): Promise<boolean> {
  const verdicts = await Promise.all(chosen.map(isLog));
  const logs = chosen.filter((_, index) => verdicts[index]);
  if (logs.length === 0) return false;
  const opened = await upload(logs);
  if (opened) openLog(opened);
  return true;
}

function Upload() {
  if (!uploading.value) return null;
  const { name, done, cancel } = uploading.value;
  return (
    <div class="log-upload" role="status">
      {t("Reading {name}", { name })}
      <progress aria-label={t("Upload")} value={done} />
      <button type="button" class="button" onClick={cancel}>
        {t("Cancel")}
      </button>
    </div>
  );
}

export function install(): void {
  addOpener(openIfLog);
  plug("aboveEditor", LogPane);
  plug("banner", Upload);
  effect(() => {
    document.body.classList.toggle("log-open", log.value !== undefined);
  });
}

/** Opens the log that the address names, if it names one. */
export async function enterLog(): Promise<void> {
  await restoreLog().catch(notifyError);
  await deleteAbandonedLogs().catch(() => {}); // without IndexedDB, there are none
}
