import { batch, signal } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import { programOpen } from "../shell/panes";
import { play, replaying } from "../store/run";
import { goToId, selection } from "../store/story";

/** The types here mirror engine/eventlog/replay. With neither field, a part is the whole application. */
export interface Part {
  job?: number;
  query?: number;
}

export interface Entry extends Part {
  description: string;
  durationMs: number;
  failure?: string;
  unfinished?: boolean;
  stages: number;
  tasks: number;
  bytesShuffled: number;
}

/** It mirrors service.OpenedLog. */
export interface OpenedLog {
  list: { application: string; sparkVersion: string; notes: string[]; long: boolean; entries: Entry[] };
  first: Part;
  digest: string;
}

/** The command line prints the first, for the log that it serves. The second is a log that this browser keeps. */
const fragments = { served: "#eventlog", kept: "#opened-log" };
const keptName = "event-log";

/** The log on screen. The workspace stays as it was, and comes back when the log is closed. */
export const log = signal<OpenedLog | undefined>(undefined);
export const part = signal<Part>({});

let files: { name: string; data: string }[] = [];

export function playPart(chosen: Part): void {
  const name = log.peek()?.list.application;
  batch(() => {
    part.value = { job: chosen.job, query: chosen.query };
    selection.value = undefined;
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
    log.value = opened;
    if (opened.list.long) programOpen.value = true;
    playPart(opened.first);
  });
}

/** Shows a log, and keeps it for a reload if the browser has the room. */
export function openLog(opened: OpenedLog): void {
  show(opened);
  history.replaceState(history.state, "", fragments.kept);
  set(keptName, opened).catch(() => {});
}

/** Opens the log that the address names, if it names one. */
export async function restoreLog(): Promise<void> {
  if (location.hash === fragments.kept) {
    const kept = await get<OpenedLog>(keptName);
    if (!kept) throw new Error("This browser does not have that event log. Drop it on the page again.");
    show(kept);
  } else if (location.hash === fragments.served) {
    const answer = await fetch("eventlog");
    const body = await answer.json();
    if (!answer.ok) throw new Error(body.message);
    show(body);
  }
}

replaying.subscribe((now) => {
  if (now || !log.peek()) return;
  log.value = undefined;
  files = [];
  if (Object.values(fragments).includes(location.hash))
    history.replaceState(history.state, "", location.pathname + location.search);
  del(keptName).catch(() => {});
});
