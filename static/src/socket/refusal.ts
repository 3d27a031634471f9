import type { Failure } from "../store/wire";

/** A failure that the page itself has found. */
export function refusal(message: string, hint: string): Failure {
  return { kind: "limit", message, hint, span: { from: 0, to: 0, line: 0 } };
}
