import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { playing } from "../player/playback";
import { following } from "../room/shared";
import { closeUpOpen } from "../shell/panes";
import { askOfRuns, latest, runAgain } from "../store/run";
import { start } from "../store/start";
import { goToId, step, stepIndex, story } from "../store/story";
import type { Lesson, Page, Telling } from "../store/wire";
import { openings } from "../store/workspace";
import { noteProgress } from "./progress";

export const lesson = signal<Lesson | undefined>(start.lesson);

/** The lesson's text, with the numbers of the newest run. */
export const telling = signal<Telling | undefined>(undefined);
export const pages = computed(() => telling.value?.pages ?? []);

/** The page on show, by its line in lesson.md, which outlasts a knob that adds or removes pages. */
export const line = signal(0);
export const place = computed(() =>
  Math.max(
    0,
    pages.value.findLastIndex((each) => each.line <= line.value),
  ),
);
export const page = computed<Page | undefined>(() => pages.value[place.value]);

/** The option that the learner chose for each prediction, by the page's line. */
export const answers = signal<Record<number, number>>({});

/** Whether a prediction is still to be made, here or on a later page. */
export const guessing = computed(() =>
  pages.value.slice(place.value).some(({ kind, line }) => kind === "predict" && answers.value[line] === undefined),
);

export const goals = computed(() => pages.value.filter(({ kind }) => kind === "goal"));
export const solved = computed(() => goals.value.length > 0 && goals.value.every(({ met }) => met));

/** The document that the lesson goes with. Opening another ends the lesson. */
let opening = 1;

export function enter(entered: Lesson | undefined): void {
  opening = openings.peek();
  batch(() => {
    lesson.value = entered;
    telling.value = undefined;
    answers.value = {};
  });
  // The lesson's text comes with a run.
  if (entered) runAgain();
}

export function leave(): void {
  enter(undefined);
  const address = new URL(location.href);
  address.searchParams.delete("lesson");
  history.replaceState(history.state, "", address);
}

/** Shows a page, and takes the player to its step. */
export function turnTo(index: number): void {
  const target = pages.peek()[index];
  if (!target) return;
  batch(() => {
    playing.value = false;
    line.value = target.line;
    if (target.step) goToId(target.step, index > place.peek() || target.kind !== "opening");
  });
  if (target.step && !step.peek()?.closeUp) closeUpOpen.value = false;
}

function indexOfStep({ step }: Page): number {
  return story.peek().steps.findIndex(({ id }) => id === step);
}

/** Turns to the page of the last moment that the player has reached. A page about no step stays. */
function followPlayer(reached: number): void {
  const now = page.peek();
  if (now && !now.step) return;
  const passed = pages.peek().filter((each) => each.step && indexOfStep(each) <= reached);
  const moment = passed.at(-1)?.step;
  if (moment === now?.step) return;
  // Of several pages about one moment, the first comes first.
  const target = passed.find(({ step }) => step === moment);
  line.value = target?.line ?? 0;
  if (target?.kind === "predict" && answers.peek()[target.line] === undefined) playing.value = false;
}

/** The server needs the lesson's own data only to run a challenge's original. */
function paramsOf({ id, text, workspace, challenge }: Lesson): Partial<Lesson> {
  return { id, text, workspace: challenge ? workspace : { ...workspace, files: undefined } };
}

function showTelling(told: Telling): void {
  const first = !telling.peek();
  telling.value = told;
  if (!first || line.peek() !== 0 || following.peek()) return;
  if (stepIndex.peek() === 0 && page.peek()?.kind === "opening") turnTo(0);
  else followPlayer(stepIndex.peek());
}

/** The lesson, unless another document has just been opened. */
const current = () => (openings.peek() > opening ? undefined : lesson.peek());

export function keepInStep(): void {
  openings.subscribe(() => lesson.peek() && !current() && leave());
  stepIndex.subscribe(followPlayer);
  askOfRuns(() => {
    const told = current();
    return told && { lesson: paramsOf(told) };
  });
  effect(() => {
    const told = latest.value.parts.findLast((part) => part.telling)?.telling;
    if (told && current()) untracked(() => showTelling(told));
  });
  effect(() => {
    const now = lesson.value;
    if (!now || !page.value) return;
    const done = now.challenge ? solved.value : place.value > 0 && place.value === pages.value.length - 1;
    noteProgress(now.id, done ? { done } : { line: page.value.line });
  });
}
