/** The engine in the browser: a queue of jobs in front of a few workers. */
import { signal } from "@preact/signals";
import type { Engine } from "../socket/socket";
import type { OpenedLog, RecordedAnswer } from "../store/wire";
import { keep, keyOf, recall } from "./answers";
import { download, loading } from "./download";
import type { Compiled } from "./messages";
import { Runner, type Task } from "./runner";

/** One worker is enough until a long run holds up the other requests. */
const [mostRunners, spareAfterMs] = [3, 700];
const logBytes = 4 * 2 ** 30;

/** Whether something that the user did is waiting. The page asks for the catalog by itself. */
export const awaited = signal(false);

let queue: Task[] = [];
let runners: Runner[] = [];
let compiled: Compiled | undefined;
let spareTimer: ReturnType<typeof setTimeout> | undefined;

/** Listeners never hear of a job within the call that starts it. */
const advanceSoon = () => queueMicrotask(advance);

function addRunner(): void {
  if (compiled && runners.length < mostRunners && runners.every(({ state }) => state === "busy"))
    runners.push(new Runner(compiled, advanceSoon));
}

function answerFromMemory(task: Task): void {
  const answer = queue.includes(task) && !task.upload && recall(task.key);
  if (!answer) return;
  queue = queue.filter((other) => other !== task);
  task.listener.sent?.();
  for (const text of answer.data) task.listener.data(JSON.parse(text) as never);
  task.listener.done?.(answer.failure);
}

function advance(): void {
  if (runners.every(({ state }) => state === "stillborn") && runners.length > 0) {
    compiled = undefined;
    loading.value = "browser";
  }
  runners = runners.filter(({ state }) => state !== "ended" && state !== "stillborn");
  if (runners.length === 0) addRunner();
  for (const task of [...queue]) answerFromMemory(task);
  for (const runner of runners) {
    const task = runner.state === "idle" && queue.shift();
    if (task) runner.run(task);
  }
  awaited.value = queue.some(({ service }) => service !== "catalog");
  clearTimeout(spareTimer);
  if (queue.length > 0) spareTimer = setTimeout(addRunner, spareAfterMs);
}

function stop(slot: string): void {
  queue = queue.filter((task) => task.slot !== slot);
  for (const runner of runners) {
    if (runner.task?.slot !== slot || runner.task.cancelled) continue;
    runner.task.cancelled = true;
    runner.cancel();
  }
}

function enqueue(task: Task): void {
  stop(task.slot);
  queue.push(task);
  advanceSoon();
}

const readLog: Engine["readLog"] = (files, tell, stopped) =>
  new Promise((resolve, reject) => {
    // A blob of files copies none of their bytes.
    const boundary = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const parts = files.flatMap(({ name, file }) => [
      /* not wording */ `--${boundary}\r\nContent-Disposition: form-data; name="log"; filename=${JSON.stringify(name)}\r\n\r\n`,
      file,
      "\r\n",
    ]);
    stopped.onabort = () => {
      stop("log");
      reject(stopped.reason);
    };
    enqueue({
      slot: "log",
      service: "read-log",
      key: "",
      workspace: { program: "", runtime: "pyspark" },
      params: { boundary, maxBytes: logBytes },
      upload: { body: new Blob([...parts, `--${boundary}--`]), tell },
      listener: {
        data: (log: OpenedLog) => resolve(log),
        done: (failure) => reject(new Error([failure?.message, failure?.hint].filter(Boolean).join(". "))),
      },
    });
  });

export function getEngine(): void {
  download((loaded) => {
    compiled = loaded;
    advance();
  });
}

/** The recorded answers show the first picture, and have the network to themselves until they have come. */
export function inWorkers(recorded: () => Promise<RecordedAnswer[]>): Engine {
  recorded().then((answers) => {
    for (const { service, workspace, lesson, data } of answers) {
      const params = lesson ? { lesson: { id: lesson } } : undefined;
      keep(keyOf({ service, workspace, params }), { data: data.map((message) => JSON.stringify(message)) });
    }
    advance();
    getEngine();
  });
  return { start: (job) => enqueue({ ...job, key: keyOf(job) }), stop, readLog };
}
