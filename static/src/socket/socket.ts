/** The page's one way to the services. */
import type { Chosen } from "../files/data";
import { offline } from "../store/start";
import type { Failure, OpenedLog, Workspace } from "../store/wire";
import { workspace } from "../store/workspace";
import { t } from "../text";
import { refusal } from "./refusal";
import { server } from "./server";

/** A request to a service of web/service. It cancels the one before it in its slot. */
export interface Request {
  slot: string;
  service: string;
  /** The open workspace, unless given. */
  workspace?: Workspace;
  params?: unknown;
}

export interface Listener<Data> {
  /** Called whenever the request is sent. After a dropped socket that happens again, and the data starts over. */
  sent?(): void;
  waiting?(ahead: number, slow: boolean): void;
  data(data: Data): void;
  done?(failure?: Failure): void;
  /** Called if a newer request took the slot. */
  cancelled?(): void;
}

export interface Job extends Request {
  workspace: Workspace;
  listener: Listener<never>;
}

/** Where the services run: on the server, or on the static site in a Web Worker. */
export interface Engine {
  /** Takes a job in place of any other in its slot, of which it says no more. */
  start(job: Job): void;
  stop(slot: string): void;
  /** Reads an event log, and tells its progress from 0 to 1. It rejects with the reason, in words. */
  readLog(files: Chosen[], tell: (done: number) => void, stopped: AbortSignal): Promise<OpenedLog>;
}

export let engine: Engine = server;

export function chooseEngine(chosen: Engine): void {
  engine = chosen;
}

const listeners = new Map<string, Listener<never>>();

/** Sends a request, and tells the listener of each reply. */
export function send<Data>(request: Request, listener: Listener<Data>): void {
  if (offline) {
    listener.done?.(
      refusal(t("This saved page holds one run and cannot start another."), t("Open the program in Shufflescope.")),
    );
    return;
  }
  listeners.get(request.slot)?.cancelled?.();
  listeners.set(request.slot, listener);
  const done = (failure?: Failure) => {
    listeners.delete(request.slot);
    listener.done?.(failure);
  };
  engine.start({ ...request, workspace: request.workspace ?? workspace.peek(), listener: { ...listener, done } });
}

/** Stops the request in a slot, if there is one. */
export function cancel(slot: string): void {
  const listener = listeners.get(slot);
  if (!listener) return;
  listeners.delete(slot);
  engine.stop(slot);
  listener.cancelled?.();
}

/**
 * Sends a request and resolves to all its data, or to undefined if a newer request took its slot.
 * It rejects if the service failed.
 */
export function ask<Data>(request: Request): Promise<Data[] | undefined> {
  return new Promise((resolve, reject) => {
    let answers: Data[] = [];
    send<Data>(request, {
      sent: () => {
        answers = [];
      },
      data: (data) => answers.push(data),
      done: (failure) =>
        failure
          ? reject(new Error([failure.message, failure.hint].join(" ").trim(), { cause: failure }))
          : resolve(answers),
      cancelled: () => resolve(undefined),
    });
  });
}
