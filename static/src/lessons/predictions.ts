/** Whether a prediction's answer shows. Alone, the learner decides that, and in a room the presenter's vote does. */
import { computed, signal } from "@preact/signals";
import { pages, path } from "../player/sequence";
import { wasAnswered } from "../room/polling";
import { following, voting } from "../room/shared";
import { type Question, role } from "../room/state";
import { stepIndex } from "../store/story";
import type { Page } from "../store/wire";
import { locale } from "../text";
import { blocksOf, plainText } from "./blocks";
import type { Answer } from "./progress";
import { answers, lesson } from "./state";

export const predictions = computed(() => pages.value.filter(({ kind }) => kind === "predict"));

/** The lines of the predictions whose answers the presenter has shown. */
export const shownToTheRoom = signal<unknown[]>([]);

/** An answer holds for as long as this stays the same. */
const wordingOf = ({ html, options }: Page) => JSON.stringify([html, options]);

/** In another language, only which options are right can be compared. */
function isSame({ asked, locale: then = "en" }: Answer, page: Page): boolean {
  const rightIn = (wording: string) => String(wording.match(/"correct":\w+/g));
  return then === locale ? asked === wordingOf(page) : rightIn(asked) === rightIn(wordingOf(page));
}

export function questionOf({ line, html, options = [] }: Page): Question {
  return {
    id: `${lesson.value?.id}/${line}`,
    question: blocksOf(html),
    choices: options.map((option) => plainText(option.html)),
    answer: options.findIndex(({ correct }) => correct),
  };
}

export const isOwnToAnswer = () => role.value !== "presenter" && !following.value && !voting.value;

export function answerTo(page: Page): { choice?: number } | undefined {
  if (role.value === "presenter") return wasAnswered(questionOf(page)) ? {} : undefined;
  if (following.value) return shownToTheRoom.value.includes(page.line) ? {} : undefined;
  const given = answers.value[page.line];
  return given && isSame(given, page) ? given : undefined;
}

export function answer(page: Page, choice?: number): void {
  answers.value = {
    ...answers.peek(),
    [page.line]: { asked: wordingOf(page), locale: locale === "en" ? undefined : locale, choice },
  };
}

export const unanswered = computed(() => predictions.value.filter((page) => !answerTo(page)));

/** A prediction that was answered, and that a knob has changed since. */
export const changed = computed(() =>
  isOwnToAnswer() ? unanswered.value.find(({ line }) => line in answers.value) : undefined,
);

/** Whether a prediction is still to be made, here or further on. */
export const guessing = computed(() =>
  path.value.some(({ step, page }) => step >= stepIndex.value && page && unanswered.value.includes(page)),
);
