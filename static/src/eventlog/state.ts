import { batch, signal } from "@preact/signals";
import { del, get, keys, set } from "idb-keyval";
import { randomId } from "../documents/bytes";
import { hold, isAbandoned, isHeldElsewhere, release } from "../documents/holds";
import { isNarrow, programOpen } from "../shell/panes";
import { ask } from "../socket/socket";
import { play, replaying, runAgain } from "../store/run";
import { onSite } from "../store/start";
import { goToId, selection, wantedId } from "../store/story";
import type { DataFile, LogComparison, LogPart, OpenedLog } from "../store/wire";
import { t } from "../text";

/** The command line prints the first, for the log that it serves. The second starts that of a log in this browser. */
const fragments = { served: "#eventlog", kept: "#opened-log" };
const keptPrefix = "event-log";

/** The name under which this tab keeps its log for a reload. It ends as the address does. */
let keptName: string | undefined;

/** The log on screen. The workspace stays as it was, and comes back when the log is closed. */
export const log = signal<OpenedLog | undefined>(undefined);
export const part = signal<LogPart>({});

/** What lies over the diagram: where the time went, or a comparison with another log. */
export const cover = signal<"times" | LogComparison | undefined>(undefined);
/** The digests of the two logs that are compared, before and after. */
let compared: string[] = [];

async function compare(digests: string[]): Promise<void> {
  const [open, both] = [log.peek(), digests.map((data, index) => ({ name: `digest${index}`, data }))];
  const workspace = { program: "", runtime: "pyspark" as const, files: both };
  const [answer] = (await ask<LogComparison>({ slot: "compare-logs", service: "compare-logs", workspace })) ?? [];
  if (!answer || log.peek() !== open) return;
  compared = digests;
  cover.value = answer;
}

export const compareWithLog = (other: OpenedLog) => compare([log.peek()?.digest ?? "", other.digest]);
export const swapCompared = () => compare(compared.toReversed());

/** On a narrow screen the list would lie over it. */
export function showTimes(): void {
  cover.value = "times";
  if (isNarrow()) programOpen.value = false;
}

let files: DataFile[] = [];
/** Where the program's story stood when the log took its place. */
let stepBefore = "";

export function playPart(chosen: LogPart): void {
  const name = log.peek()?.list.application;
  batch(() => {
    part.value = { job: chosen.job, query: chosen.query };
    selection.value = undefined;
    cover.value = undefined;
    goToId("");
    play(
      { service: "replay", params: part.peek(), workspace: { program: "", runtime: "pyspark", files } },
      { name, program: "", runtime: "pyspark" },
    );
  });
}

function show(opened: OpenedLog): void {
  files = [{ name: "digest", data: opened.digest }];
  batch(() => {
    if (!log.peek()) stepBefore = wantedId.peek();
    log.value = opened;
    if (!isNarrow() || opened.list.long) programOpen.value = true;
    playPart(opened.first);
    if (opened.times?.stages.length && !opened.asked) showTimes();
  });
}

export function closeLog(): void {
  goToId(stepBefore);
  runAgain();
}

function keepAs(name: string | undefined): void {
  if (keptName && !isHeldElsewhere(keptName)) del(keptName).catch(() => {});
  if (keptName) release(keptName);
  keptName = name;
  if (name) hold(name);
}

/** Shows a log, and keeps it for a reload if the browser has the room. */
export function openLog(opened: OpenedLog): void {
  const ending = `-${randomId()}`;
  show(opened);
  history.replaceState(history.state, "", fragments.kept + ending);
  keepAs(keptPrefix + ending);
  set(keptPrefix + ending, opened).catch(() => {});
}

/** Opens the log that the address names, if it names one. */
export async function restoreLog(): Promise<void> {
  if (location.hash.startsWith(fragments.kept)) {
    const name = location.hash.replace(fragments.kept, keptPrefix);
    const kept = await get<OpenedLog>(name);
    if (!kept) throw new Error(t("This browser does not have that event log. Drop it on the page again."));
    if (isHeldElsewhere(name)) return openLog(kept);
    keepAs(name);
    show(kept);
  } else if (location.hash === fragments.served && !onSite) {
    const answer = await fetch("eventlog");
    const body = await answer.json();
    if (!answer.ok) throw new Error(body.message);
    show(body);
  }
}

/** Frees the room of the logs whose tabs were closed long ago. */
export async function deleteAbandonedLogs(): Promise<void> {
  for (const name of await keys<string>()) if (name.startsWith(keptPrefix) && isAbandoned(name)) await del(name);
}

replaying.subscribe((now) => {
  if (now || !log.peek()) return;
  log.value = undefined;
  cover.value = undefined;
  files = [];
  if (Object.values(fragments).some((fragment) => location.hash.startsWith(fragment)))
    history.replaceState(history.state, "", location.pathname + location.search);
  keepAs(undefined);
});
