/** A file server gives every address the same page, so the page itself fetches what its address names. */
import { start } from "../store/start";
import type { Lesson, RecordedAnswer, Workspace } from "../store/wire";
import { gunzip } from "./gunzip";

/** A teacher may have changed the file since the browser last saw it. */
async function fetched(path: string): Promise<Response> {
  const answer = await fetch(path, { cache: "no-cache" });
  if (!answer.ok) throw new Error(String(answer.status));
  return answer;
}

/** Without them the first picture only has to wait for the engine. */
const recordedIn = (folder: string): Promise<RecordedAnswer[]> =>
  gunzip(`${folder}answers.bin`)
    .then(JSON.parse)
    .catch(() => []);

function choose(workspace: Workspace): void {
  Object.assign(start, { workspace, chosen: true, opening: start.workspace });
}

async function chooseLesson(folder: string): Promise<void> {
  const lesson: Lesson = await (await fetched(`${folder}lesson.json`)).json();
  choose(lesson.workspace);
  start.lesson = lesson;
}

async function chooseExample(name: string): Promise<void> {
  const examples: Record<string, Workspace> = await (await fetched("examples.json")).json();
  const example = examples[name];
  if (example) choose(example);
  else await goTo("reference.html");
}

const goTo = (page: string) => new Promise<never>(() => location.replace(page));

/** Fills in `start`. It resolves to a way to get the answers that the build recorded for that workspace. */
export async function chooseStart(): Promise<() => Promise<RecordedAnswer[]>> {
  const query = new URLSearchParams(location.search);
  const [lesson, receiver] = [query.get("lesson"), query.get("of")];
  const folder = lesson === null ? "" : `lesson/${encodeURIComponent(lesson)}/`;
  const recorded = recordedIn(folder);
  if (lesson !== null) await chooseLesson(folder).catch(() => goTo("no-such-lesson.html"));
  else if (receiver !== null) await chooseExample(`${receiver}.${query.get("name")}`).catch(() => {});
  return () => recorded;
}
