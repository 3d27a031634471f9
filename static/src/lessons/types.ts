import type { Workspace } from "../store/workspace";

/** The types here mirror web/lesson. */
export interface Lesson {
  id: string;
  title: string;
  part: string;
  question: string;
  challenge?: boolean;
  workspace: Workspace;
  text: string;
  solution?: string;
  next?: { id: string; title: string };
}

export interface Page {
  kind: "opening" | "at" | "predict" | "try" | "goal" | "hint";
  line: number;
  html: string;
  step?: string;
  options?: { html: string; correct: boolean }[];
  explanation?: string;
  met?: boolean;
}

export interface Telling {
  pages: Page[] | null;
  edited: boolean;
  omitted: number;
}
