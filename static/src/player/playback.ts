import { computed, effect, signal } from "@preact/signals";
import { goTo, speed, step, stepIndex, story } from "../store/story";
import type { Step } from "../store/wire";

export const playing = signal(false);

/** The summary steps that have been opened. The one that holds the current step always counts as open. */
const unfolded = signal<ReadonlySet<string>>(new Set());

step.subscribe((now) => {
  if (now?.inside && !unfolded.peek().has(now.inside)) unfolded.value = new Set([...unfolded.peek(), now.inside]);
});

/** The indexes of the steps that the player visits. */
export const path = computed(() =>
  story.value.steps.flatMap(({ inside }, index) => (!inside || unfolded.value.has(inside) ? [index] : [])),
);

/** Where on the path the current step is. */
export const place = computed(() => Math.max(0, path.value.indexOf(stepIndex.value)));

export const atEnd = computed(() => place.value >= path.value.length - 1);

/** How many steps the current one sums up, unless they have been opened. */
export const foldedHere = computed(() => {
  const id = step.value?.id;
  return id === undefined || unfolded.value.has(id)
    ? 0
    : story.value.steps.filter(({ inside }) => inside === id).length;
});

export interface Chapter {
  title: string;
  /** Its first place on the path. */
  from: number;
  length: number;
}

export const chapters = computed(() => {
  const found: Chapter[] = [];
  path.value.forEach((index, from) => {
    const title = story.value.steps[index]?.chapter ?? "";
    const last = found.at(-1);
    if (last?.title === title) last.length++;
    else found.push({ title, from, length: 1 });
  });
  return found;
});

function visit(target: number, animate = false): void {
  goTo(path.peek()[target] ?? -1, animate);
}

/** Pauses, and goes to a place on the path. */
export function seek(target: number): void {
  playing.value = false;
  visit(target, target === place.peek() + 1);
}

export const forward = () => seek(place.peek() + 1);
export const back = () => seek(place.peek() - 1);
export const toStart = () => seek(0);
export const toEnd = () => seek(path.peek().length - 1);

export function nextChapter(): void {
  seek(chapters.peek().find(({ from }) => from > place.peek())?.from ?? path.peek().length - 1);
}

export function previousChapter(): void {
  seek(chapters.peek().findLast(({ from }) => from < place.peek())?.from ?? 0);
}

export function togglePlaying(): void {
  if (!playing.peek()) visit(atEnd.peek() ? 0 : place.peek() + 1, true);
  playing.value = !playing.peek();
}

/** Goes to the first of the steps that the current one sums up. */
export function unfold(): void {
  goTo(
    story.peek().steps.findIndex(({ inside }) => inside === step.peek()?.id),
    true,
  );
}

/** Goes to the step that sums the current one up, and passes over the detail again. */
export function fold(): void {
  const summary = step.peek()?.inside;
  goTo(story.peek().steps.findIndex(({ id }) => id === summary));
  unfolded.value = new Set([...unfolded.peek()].filter((id) => id !== summary));
}

/** Long enough to see the motion and to read the caption. */
function dwellMs({ caption }: Step): number {
  return Math.min(1200 + 28 * caption.length, 6000);
}

effect(() => {
  if (!playing.value) return;
  if (!step.value || atEnd.value) {
    playing.value = false;
    return;
  }
  const timer = setTimeout(() => visit(place.peek() + 1, true), dwellMs(step.value) / speed.value);
  return () => clearTimeout(timer);
});
