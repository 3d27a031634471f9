/** The types here mirror engine/trace. */

/** The bytes [from, to) of the program in UTF-8, starting on `line`. Line 0 is no place. */
export interface Span {
  from: number;
  to: number;
  line: number;
}

export interface Failure {
  kind: "program" | "unsupported" | "limit";
  type?: string;
  message: string;
  hint?: string;
  span: Span;
  task?: { job: number; stage: number; partition: number; record?: string; rdd: number };
  missingFile?: string;
}
