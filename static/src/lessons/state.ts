import { batch, computed, signal } from "@preact/signals";
import { pages } from "../player/sequence";
import { remembered } from "../shell/preferences";
import { latest, runAgain, stopped } from "../store/run";
import { start } from "../store/start";
import type { Language, Lesson, Telling, Workspace } from "../store/wire";
import { openings } from "../store/workspace";
import { type Answer, progressOf } from "./progress";

export const lesson = signal<Lesson | undefined>(start.lesson);

/** The language in which the learner last chose to read lessons. */
export const preferred = remembered<Language>("lesson-language", "python");

/** What a lesson starts from in a language, or in Python if it has no such program. */
export const workspaceIn = ({ workspace, scala }: Lesson, wanted: Language): Workspace =>
  wanted === "scala" && scala ? { ...workspace, ...scala } : workspace;

/** The lesson's text, with the numbers of the newest run. */
export const telling = signal<Telling | undefined>(undefined);

export const answers = signal<Record<number, Answer>>((start.lesson && progressOf(start.lesson.id).answers) ?? {});

/** A run that was stopped, or that met a limit, leaves the text of the one before it. */
const isJudged = computed(() => !stopped.value && latest.value.parts.some((part) => part.telling));

export const goals = computed(() =>
  (telling.value?.pages ?? [])
    .filter(({ kind }) => kind === "goal")
    .map((goal) => ({ ...goal, met: goal.met && isJudged.value })),
);

/** What a challenge asks beside its goals. */
export const questions = computed(() => telling.value?.pages.filter(({ kind }) => kind === "predict") ?? []);
export const solved = computed(() => goals.value.length > 0 && goals.value.every(({ met }) => met));

/** The document that the lesson goes with. Opening another ends the lesson. */
let opening = 1;

/** The lesson, unless another document has just been opened. */
export const current = () => (openings.peek() > opening ? undefined : lesson.peek());

export function enter(entered: Lesson | undefined): void {
  opening = openings.peek();
  batch(() => {
    lesson.value = entered;
    telling.value = undefined;
    pages.value = [];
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

export const addressAfter = ({ next }: Lesson) => (next ? `?lesson=${encodeURIComponent(next.id)}` : "lessons.html");
