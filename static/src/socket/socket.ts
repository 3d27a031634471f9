import { signal } from "@preact/signals";
import { offline } from "../store/start";
import type { Failure, Reply, Workspace } from "../store/wire";
import { workspace } from "../store/workspace";
import { locale, t } from "../text";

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

interface Pending extends Request {
  id: number;
  workspace: Workspace;
  listener: Listener<never>;
}

const messageTooBig = 1009;
const pending = new Map<string, Pending>();
/** The files that the server holds for each slot. */
const sentFiles = new Map<string, Workspace["files"]>();
let socket: WebSocket | undefined;
let lastId = 0;

/** True while the socket is down. Requests wait, and go out when it is back. */
export const disconnected = signal(false);

/** Opens a websocket relative to the page, and opens it again whenever it drops. It returns a way to stop. */
export function keepOpen(path: string, attach: (socket: WebSocket) => void): () => void {
  let failures = 0;
  let stopped = false;
  let current: WebSocket;
  const open = () => {
    if (stopped) return;
    current = new WebSocket(new URL(path, document.baseURI).href.replace(/^http/, "ws"));
    current.addEventListener("open", () => {
      failures = 0;
    });
    // The jitter keeps a whole class from coming back in the same instant.
    current.addEventListener("close", () =>
      setTimeout(open, Math.min(200 * 2 ** failures++, 3000) * (0.5 + Math.random())),
    );
    attach(current);
  };
  open();
  // A page that the browser keeps for its Back button would otherwise seem to be there still.
  addEventListener("pagehide", () => current.close());
  return () => {
    stopped = true;
    current.close();
  };
}

function attach(opening: WebSocket): void {
  socket = opening;
  opening.onopen = () => {
    disconnected.value = false;
    sentFiles.clear();
    for (const request of [...pending.values()]) transmit(request);
  };
  opening.onmessage = (event) => receive(JSON.parse(event.data));
  opening.onclose = (event) => {
    disconnected.value = true;
    if (event.code === messageTooBig)
      failAll(refusal(t("This workspace is larger than the server accepts."), t("Remove a file or shorten it.")));
  };
}

function refusal(message: string, hint: string): Failure {
  return { kind: "limit", message, hint, span: { from: 0, to: 0, line: 0 } };
}

function failAll(failure?: Failure): void {
  for (const request of [...pending.values()]) finish(request, failure);
}

function finish(request: Pending, failure?: Failure): void {
  pending.delete(request.slot);
  // A refused request may have left no files on the server.
  if (failure) sentFiles.delete(request.slot);
  request.listener.done?.(failure);
}

function transmit({ id, slot, service, workspace, params, listener }: Pending): void {
  if (socket?.readyState !== WebSocket.OPEN) return;
  const sameFiles = workspace.files !== undefined && workspace.files === sentFiles.get(slot);
  sentFiles.set(slot, workspace.files);
  listener.sent?.();
  socket.send(
    JSON.stringify({
      id,
      slot,
      service,
      params,
      lang: locale,
      sameFiles,
      workspace: sameFiles ? { ...workspace, files: undefined } : workspace,
    }),
  );
}

function receive(reply: Reply): void {
  if (reply.id === 0) failAll(reply.failure);
  const request = [...pending.values()].find(({ id }) => id === reply.id);
  if (!request) return;
  if (reply.kind === "waiting") request.listener.waiting?.(reply.ahead ?? 0, reply.slow ?? false);
  else if (reply.kind === "data") request.listener.data(reply.data as never);
  else finish(request, reply.failure);
}

/** Sends a request, and tells the listener of each reply. */
export function send<Data>(request: Request, listener: Listener<Data>): void {
  if (offline) {
    listener.done?.(
      refusal(t("This saved page holds one run and cannot start another."), t("Open the program in Shufflescope.")),
    );
    return;
  }
  if (!socket) keepOpen("socket", attach);
  pending.get(request.slot)?.listener.cancelled?.();
  const next = { ...request, id: ++lastId, workspace: request.workspace ?? workspace.peek(), listener };
  pending.set(request.slot, next);
  transmit(next);
}

/** Stops the request in a slot, if there is one. */
export function cancel(slot: string): void {
  const request = pending.get(slot);
  if (!request) return;
  pending.delete(slot);
  sentFiles.delete(slot);
  request.listener.cancelled?.();
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ id: ++lastId, slot }));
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
