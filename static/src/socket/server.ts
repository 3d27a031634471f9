/** The engine on a server, behind a websocket. */
import { signal } from "@preact/signals";
import type { Failure, Reply, Workspace } from "../store/wire";
import { locale, t } from "../text";
import { refusal } from "./refusal";
import type { Engine, Job } from "./socket";

interface Pending extends Job {
  id: number;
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

export const server: Engine = {
  start(job) {
    if (!socket) keepOpen("socket", attach);
    const next = { ...job, id: ++lastId };
    pending.set(job.slot, next);
    transmit(next);
  },

  stop(slot) {
    pending.delete(slot);
    sentFiles.delete(slot);
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ id: ++lastId, slot }));
  },

  readLog(files, tell, stopped) {
    const form = new FormData();
    for (const { name, file } of files) form.append("log", file, name);
    // Unlike fetch, this reports an upload's progress.
    const request = new XMLHttpRequest();
    stopped.onabort = () => request.abort();
    return new Promise((resolve, reject) => {
      const refuse = (...why: (string | undefined)[]) => reject(new Error(why.filter(Boolean).join(". ")));
      request.upload.onprogress = ({ loaded, total }) => tell(loaded / total);
      request.onabort = () => refuse();
      request.onerror = () => refuse(t("the upload broke off"), t("Try again, or use “shufflescope eventlog --open”."));
      request.onload = () => {
        const { status, response } = request;
        if (status === 200) resolve(response);
        else
          refuse(
            response?.message ?? t("the server or its proxy answered with status {status}", { status }),
            response?.hint,
          );
      };
      request.responseType = "json";
      request.open("POST", "eventlog");
      request.send(form);
    });
  },
};
