import { batch, computed, signal } from "@preact/signals";
import { cancel, type Request, send } from "../socket/socket";
import { t } from "../text";
import { start } from "./start";
import { canvasOf, goToId, type Story, selection, story, storyOf } from "./story";
import type { Failure, Part, Progress, Workspace } from "./wire";
import { openings, workspace } from "./workspace";

const slot = "main";
/** Typing pauses this long before a run starts. Any other change runs at once. */
const typingPauseMs = 180;
/** A quick run replaces the old story whole; a slow one streams in at this pace. */
const streamMs = 350;

/** The newest run, good or not. Output and failures come from it. */
export const latest = signal<Story>(story.peek());
export const failure = signal<Failure | undefined>(undefined);
export const running = signal(true);
/** The user stopped the newest run before its end. */
export const stopped = signal(false);
/** What a slow run is waiting for, or else the stage that it is in. */
export const waiting = signal("");
export const progress = signal<Progress | undefined>(undefined);

/** The story comes from an event log, so what concerns the workspace is out of place. */
export const replaying = signal(false);

const latestOpening = signal<number | undefined>(undefined);

/** Whether `latest` is a run of the open document, and neither of the one before it nor of an event log. */
export const documentHasRun = computed(() => !replaying.value && latestOpening.value === openings.value);

export const printed = computed(() => latest.value.parts.flatMap((part) => part.printed ?? []));
export const notes = computed(() => latest.value.parts.flatMap((part) => part.note ?? []));
export const writtenFiles = computed(() => latest.value.parts.flatMap((part) => part.file ?? []));

let timer: ReturnType<typeof setTimeout> | undefined;
let typing = false;
let shownOpening = -1;
let sentAt = 0;
let doneAt = 0;

/** How long the last finished run took to arrive. */
export const tookMs = () => doneAt - sentAt;

/** Marks the next change to the workspace as typed, so that it waits for a pause. */
export function noteTyping(): void {
  typing = true;
}

/** A broken edit that drew less and ran nothing leaves the last good diagram on screen. */
function isSetback(next: Story): boolean {
  const size = (told: Story) => Object.keys(canvasOf(told)?.elements ?? {}).length;
  const ranNothing = next.steps.every(({ job }) => job === undefined);
  return shownOpening === openings.peek() && ranNothing && size(next) < size(story.peek());
}

/** Puts a run's parts on screen. */
export function show(ran: Workspace, parts: Part[], ended?: { failure?: Failure }): void {
  const next = storyOf(ran, parts);
  batch(() => {
    latest.value = next;
    latestOpening.value = replaying.peek() ? undefined : openings.peek();
    failure.value = ended?.failure ?? parts.findLast((part) => part.end)?.end?.failure;
    running.value = !ended;
    if ((failure.value || !ended) && isSetback(next)) return;
    shownOpening = openings.peek();
    story.value = next;
  });
}

/** Plays a service's stream of story parts in the player, as the story of `ran`. */
export function play(request: Omit<Request, "slot">, ran = request.workspace ?? workspace.peek()): void {
  let parts: Part[] = [];
  const showSoon = () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      show(ran, parts);
    }, streamMs);
  };
  stopTimer();
  const isLog = request.service === "replay";
  if (isLog || replaying.peek()) shownOpening = -1;
  replaying.value = isLog;
  running.value = true;
  stopped.value = false;
  forgetProgress();
  send<Part>(
    { ...request, slot },
    {
      sent: () => {
        parts = [];
        sentAt = performance.now();
      },
      waiting: (ahead, slow) => {
        waiting.value = slow
          ? t("{ahead, plural, =0 {A long run…} other {A long run, with # ahead of you…}}", { ahead })
          : t("{ahead, plural, =0 {Waiting for the server…} other {Waiting for the server, with # ahead of you…}}", {
              ahead,
            });
      },
      data: (part) => {
        waiting.value = "";
        if (part.progress) {
          progress.value = part.progress;
          return;
        }
        parts.push(part);
        showSoon();
      },
      done: (refusal) => {
        doneAt = performance.now();
        stopTimer();
        show(ran, parts, { failure: refusal });
      },
    },
  );
}

function forgetProgress(): void {
  waiting.value = "";
  progress.value = undefined;
}

function stopTimer(): void {
  clearTimeout(timer);
  timer = undefined;
}

let paramsOfRun: () => unknown = () => undefined;

/** Asks every run for more than its story. What they answer is among the parts of `latest`. */
export function askOfRuns(params: () => unknown): void {
  paramsOfRun = params;
}

export function runAgain(): void {
  play({ service: "run", params: paramsOfRun() });
}

export function stopRun(): void {
  stopTimer();
  cancel(slot);
  running.value = false;
  stopped.value = true;
  forgetProgress();
}

/** Runs the workspace now, and after every change. */
export function startRunning(): void {
  if (start.recording) {
    show(workspace.peek(), start.recording, {});
    return;
  }
  workspace.subscribe(() => {
    if (typing) {
      stopTimer();
      cancel(slot);
      running.value = true;
      forgetProgress();
      timer = setTimeout(runAgain, typingPauseMs);
    } else runAgain();
    typing = false;
  });
}

openings.subscribe(() => {
  goToId("");
  selection.value = undefined;
});
