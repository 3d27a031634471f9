import { recall, store } from "../shell/preferences";

export interface Answer {
  /** The prediction as it read then. */
  asked: string;
  /** The language that it was read in, unless that was English. */
  locale?: string;
  /** It is absent if the learner saw the answer without a guess. */
  choice?: number;
}

/** How far this browser's learner has come in one lesson. */
export interface Progress {
  done: boolean;
  /** The page last read, by its line in lesson.md, and the step last seen. */
  line?: number;
  step?: string;
  /** By the lines of their predictions. */
  answers?: Record<number, Answer>;
  /** The draft that holds the learner's changes to the program. */
  draft?: string;
}

export function progressOf(id: string): Progress {
  return recall<Progress>(`lesson-${id}`) ?? { done: false };
}

export function noteProgress(id: string, change: Partial<Progress>): void {
  store(`lesson-${id}`, { ...progressOf(id), ...change });
}
