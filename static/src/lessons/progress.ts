import { recall, store } from "../shell/preferences";

/** How far this browser's learner has come in one lesson. */
export interface Progress {
  done: boolean;
  /** The page last read, by its line in lesson.md. */
  line?: number;
}

export function progressOf(id: string): Progress {
  return recall<Progress>(`lesson-${id}`) ?? { done: false };
}

export function noteProgress(id: string, change: Partial<Progress>): void {
  store(`lesson-${id}`, { ...progressOf(id), ...change });
}
