/** Services repeat, so their answers are kept. Those that were used least recently go first. */
import type { Job } from "../socket/socket";
import type { DataFile, Failure } from "../store/wire";

export interface Answer {
  /** Each message, as JSON. */
  data: string[];
  failure?: Failure;
}

type Question = Pick<Job, "service" | "workspace" | "params">;

const mostLetters = 16 << 20;
const keptFileSets = 4;

let fileSets: { files: DataFile[]; id: number }[] = [];
let lastId = 0;

/** Equal sets of files have one number, which spares a key their bytes. No files are 0. */
export function idOf(files: DataFile[] = []): number {
  if (files.length === 0) return 0;
  const isEqual = (other: DataFile[]) =>
    other.length === files.length &&
    other.every(({ name, data }, at) => name === files[at]?.name && data === files[at].data);
  const set = fileSets.find((known) => isEqual(known.files)) ?? { files, id: ++lastId };
  fileSets = [set, ...fileSets.filter((other) => other !== set)].slice(0, keptFileSets);
  return set.id;
}

/** A page has one lesson, so its id stands for its text. Python is the language of a workspace that names none. */
export function keyOf({ service, workspace, params }: Question): string {
  const filled = { ...workspace, language: workspace.language ?? "python", files: idOf(workspace.files) };
  const fields = Object.entries(filled).filter(([, value]) => value !== undefined);
  const lesson = (params as { lesson?: { id: string } } | undefined)?.lesson?.id;
  return JSON.stringify([service, fields.sort(([a], [b]) => (a < b ? -1 : 1)), lesson ?? params]);
}

const answers = new Map<string, Answer>();
let letters = 0;

const sizeOf = (key: string, { data }: Answer) => data.reduce((sum, text) => sum + text.length, key.length);

function forget(key: string): Answer | undefined {
  const answer = answers.get(key);
  if (answer) letters -= sizeOf(key, answer);
  answers.delete(key);
  return answer;
}

export function keep(key: string, answer: Answer): void {
  forget(key);
  if (sizeOf(key, answer) > mostLetters) return;
  answers.set(key, answer);
  letters += sizeOf(key, answer);
  for (const oldest of answers.keys()) if (letters > mostLetters) forget(oldest);
}

export function recall(key: string): Answer | undefined {
  const answer = answers.get(key);
  if (answer) keep(key, answer);
  return answer;
}
