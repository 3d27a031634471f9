/** One worker that runs the engine, as the page sees it. */
import { refusal } from "../socket/refusal";
import type { Job } from "../socket/socket";
import type { Failure } from "../store/wire";
import { locale, t } from "../text";
import { idOf, keep } from "./answers";
import { newWorker } from "./download";
import type { Compiled, FromEngine, ToWorker } from "./messages";
import { site } from "./site";

/** A job that has not stopped this long after it was cancelled loses its worker. */
const stopWithinMs = 1000;

export interface Task extends Job {
  /** Its answer is kept under this, unless it reads an upload. */
  key: string;
  upload?: { body: Blob; tell(done: number): void };
  cancelled?: boolean;
}

function failureOf(cause: Extract<FromEngine, { kind: "died" }>["of"]): Failure | undefined {
  if (cause === "memory") return site.outOfMemory;
  if (cause === "depth")
    return refusal(
      t("The program nests too deeply for this browser."),
      t("Write the recursion as a loop, or run the program on a Shufflescope server."),
    );
  if (cause !== "bug") return cause;
  return refusal(t("The engine stopped, and has been started again."), t("Use less data, or close other tabs."));
}

export class Runner {
  state: "starting" | "idle" | "busy" | "ended" | "stillborn" = "starting";
  task?: Task;
  private readonly worker = newWorker();
  private data: string[] = [];
  private files = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    compiled: Compiled,
    private readonly changed: () => void,
  ) {
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.onerror = () => this.end(failureOf("bug"));
    this.post({ kind: "start", compiled, site, language: locale });
  }

  run(task: Task): void {
    const { service, workspace, params, upload } = task;
    const files = idOf(workspace.files);
    const sameFiles = files !== 0 && files === this.files;
    this.files = files || this.files;
    [this.state, this.task, this.data] = ["busy", task, []];
    // The engine keeps the time limit itself, wherever it can be interrupted.
    if (!upload) this.timer = setTimeout(() => this.end(site.outOfTime), site.patienceMs);
    task.listener.sent?.();
    const request = {
      service,
      params,
      sameFiles,
      workspace: sameFiles ? { ...workspace, files: undefined } : workspace,
    };
    this.post({ kind: "ask", request: JSON.stringify(request), upload: upload?.body });
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.end(), stopWithinMs);
    this.post({ kind: "cancel" });
  }

  private post(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  private hear(message: FromEngine): void {
    const { task } = this;
    switch (message.kind) {
      case "ready":
        this.finish("idle");
        break;
      case "data": {
        const data = JSON.parse(message.text);
        if (!data?.progress) this.data.push(message.text);
        if (!task?.cancelled) task?.listener.data(data as never);
        break;
      }
      case "read":
        if (!task?.cancelled) task?.upload?.tell(message.done);
        break;
      case "done":
        if (task && message.repeatable && !task.upload) keep(task.key, { data: this.data, failure: message.failure });
        if (message.spent) this.end(message.failure);
        else this.finish("idle", message.failure);
        break;
      case "died":
        this.end(failureOf(message.of));
    }
  }

  private end(failure?: Failure): void {
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.finish(this.state === "starting" ? "stillborn" : "ended", failure);
  }

  private finish(state: Runner["state"], failure?: Failure): void {
    const { task } = this;
    clearTimeout(this.timer);
    [this.state, this.task, this.data] = [state, undefined, []];
    this.changed();
    if (!task?.cancelled) task?.listener.done?.(failure);
  }
}
