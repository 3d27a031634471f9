/** A real Spark event log in the player, with the list of its jobs and queries in the program's place. */

import { effect } from "@preact/signals";
import type { Chosen } from "../files/data";
import { addOpener } from "../files/open";
import { type Aside, addAside } from "../player/aside";
import { plug } from "../shell/slots";
import { onUserStep } from "../store/story";
import { t } from "../text";
import { notifyError } from "../ui/notices";
import { Compared } from "./LogComparison";
import { LogPane } from "./LogPane";
import { cover, deleteAbandonedLogs, log, openLog, restoreLog } from "./state";
import { Times } from "./Times";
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

function Cover() {
  if (!cover.value || !log.value) return null;
  if (cover.value !== "times") return <Compared compared={cover.value} />;
  return <Times key={log.value.digest} times={log.value.times} />;
}

/** The cover's gist takes the caption's place, and the forward button goes on to the story. */
function coverAside(): Aside | undefined {
  const text = cover.value === "times" ? log.value?.times.headline : cover.value?.headline;
  const uncover = () => {
    cover.value = undefined;
  };
  return text ? { text, alone: true, forward: { label: t("Play the log"), run: uncover } } : undefined;
}

export function install(): void {
  plug("diagram", Cover);
  addAside(coverAside);
  onUserStep(() => {
    cover.value = undefined;
  });
  addOpener(openIfLog);
  plug("aboveEditor", LogPane);
  plug("banner", Upload);
  effect(() => {
    document.body.classList.toggle("log-open", log.value !== undefined);
    document.body.classList.toggle("log-covered", cover.value !== undefined);
  });
}

/** Opens the log that the address names, if it names one. */
export async function enterLog(): Promise<void> {
  await restoreLog().catch(notifyError);
  await deleteAbandonedLogs().catch(() => {}); // without IndexedDB, there are none
}
