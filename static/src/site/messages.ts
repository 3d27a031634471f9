/** What passes between the page and a worker. */
import type { Failure, Site } from "../store/wire";

/** The engine, ready to be started any number of times. */
export interface Compiled {
  module: WebAssembly.Module;
  /** Go's support for WebAssembly, and Graphviz. */
  script: Blob;
  /** The catalog of the page's language, which for English is built in. */
  phrases: string;
}

export type ToWorker =
  | { kind: "load"; url: string; phrases?: string }
  | { kind: "start"; compiled: Compiled; site: Site; language: string }
  /** The request is web/protocol's, as JSON. */
  | { kind: "ask"; request: string; upload?: Blob }
  | { kind: "cancel" };

export type FromLoader =
  { kind: "received"; bytes: number } | { kind: "loaded"; compiled: Compiled } | { kind: "failed"; why: LoadProblem };

export type LoadProblem = "network" | "gone" | "browser";

export type FromEngine =
  | { kind: "ready" }
  | { kind: "data"; text: string }
  | { kind: "read"; done: number }
  /** A worker that is spent has grown large, and a browser gives back no memory until it ends. */
  | { kind: "done"; failure?: Failure; repeatable: boolean; spent: boolean }
  | { kind: "died"; of: Failure | "depth" | "memory" | "bug" };
