/** Keeps a lesson in step with the runs, and what the learner has done in this browser. */
import { batch, effect, untracked } from "@preact/signals";
import { graph } from "../compose/state";
import { ownDraft } from "../documents/drafts";
import { isLink } from "../documents/link";
import { seek } from "../player/playback";
import { atEnd, pages, path, place, visit, visitedLine } from "../player/sequence";
import { role } from "../room/state";
import { askOfRuns, latest } from "../store/run";
import { offline } from "../store/start";
import { goToId, step, story } from "../store/story";
import type { Language, Lesson, Page, Telling } from "../store/wire";
import { borrowWorkspace, language, openings } from "../store/workspace";

import { changed } from "./predictions";
import { noteProgress, progressOf } from "./progress";
import { answers, current, leave, lesson, solved, telling, workspaceIn } from "./state";

const placeOf = (line: number | undefined) => path.peek().findIndex(({ page }) => page && page.line === line);

export function turnTo({ line }: Page): void {
  seek(placeOf(line));
}

/** The learner's changes stay among the drafts. */
export function showOwnProgram(now: Lesson, wanted: Language): void {
  borrowWorkspace(workspaceIn(now, wanted));
  noteProgress(now.id, { draft: undefined });
}

export function startOver(now: Lesson): void {
  batch(() => {
    answers.value = {};
    if (!offline) showOwnProgram(now, language.peek());
    seek(0);
  });
}

function resume({ id }: Lesson): void {
  if (isLink(location.hash)) return;
  const { line, step: seen } = progressOf(id);
  const at = Math.max(0, placeOf(line));
  visit(at);
  if (seen !== step.peek()?.id && story.peek().steps.some((each) => each.id === seen)) goToId(seen ?? "");
}

/** The settings of the knobs that pick one case of several, as against the sliders. */
const casesChosen = () =>
  JSON.stringify(graph.peek().knobs?.map(({ control, value }) => control !== "slider" && value));

let casesTold: string | undefined;

/** A new run stays on its page. But another case is predicted at once, before its picture gives it away. */
function stay(): void {
  const again = casesChosen() !== casesTold && !telling.peek()?.edited ? changed.peek() : undefined;
  visit(placeOf(again?.line ?? visitedLine()));
}

function showTelling(now: Lesson, told: Telling): void {
  const first = !telling.peek();
  batch(() => {
    telling.value = told;
    pages.value = now.challenge ? [] : told.pages;
    if (role.peek() === "follower") return;
    if (first) resume(now);
    else stay();
  });
  casesTold = casesChosen();
}

function remember(): void {
  const [now, draft] = [lesson.value, ownDraft.value];
  if (!now || !current() || role.value === "follower") return;
  if (draft && !draft.untouched) noteProgress(now.id, { draft: draft.id });
  if (!telling.value) return;
  const line = path.value.slice(0, place.value + 1).findLast(({ page }) => page)?.page?.line;
  noteProgress(now.id, { line: line ?? 1, step: step.value?.id, answers: answers.value });
  if (now.challenge ? solved.value : atEnd.value && place.value > 0) noteProgress(now.id, { done: true });
}

/** The server needs the lesson's own data only to run a challenge's original. */
function paramsOf(now: Lesson): Partial<Lesson> {
  const [{ id, text, lines, challenge }, workspace] = [now, workspaceIn(now, language.peek())];
  return { id, text, lines, workspace: challenge ? workspace : { ...workspace, files: undefined } };
}

export function keepInStep(): void {
  openings.subscribe(() => lesson.peek() && !current() && leave());
  askOfRuns(() => {
    const now = current();
    return now && { lesson: paramsOf(now) };
  });
  effect(() => {
    const [now, told] = [current(), latest.value.parts.findLast((part) => part.telling)?.telling];
    if (now && told) untracked(() => showTelling(now, told));
  });
  // The knobs can arrive after the run that they belong to.
  graph.subscribe(({ program }) => {
    if (program === latest.peek().workspace.program) casesTold = casesChosen();
  });
  effect(remember);
}
