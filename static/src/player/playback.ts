/** Every way of moving through the sequence. The buttons, the keys and a remote all come here. */
import { computed, effect, signal } from "@preact/signals";
import { goTo, speed, step, story } from "../store/story";
import { aside } from "./aside";
import { atEnd, chapters, pagePlaces, path, place, unfolded, visit } from "./sequence";

export const playing = signal(false);

/** Pauses, and goes to a place on the path. */
export function seek(target: number): void {
  playing.value = false;
  visit(target, target === place.peek() + 1);
}

function advance(): void {
  const own = aside.peek()?.forward;
  if (own) own.run();
  else visit(place.peek() + 1, true);
}

export function forward(): void {
  playing.value = false;
  advance();
}

export function back(): void {
  playing.value = false;
  const own = aside.peek()?.back;
  if (own) own();
  else visit(place.peek() - 1);
}

export const toStart = () => seek(0);
export const toEnd = () => seek(path.peek().length - 1);

/** A lesson's chapters are its pages. */
const landmarks = () => (pagePlaces.peek().length > 0 ? pagePlaces.peek() : chapters.peek().map(({ from }) => from));

export function nextChapter(): void {
  seek(landmarks().find((at) => at > place.peek()) ?? path.peek().length - 1);
}

export function previousChapter(): void {
  seek(landmarks().findLast((at) => at < place.peek()) ?? 0);
}

const isOver = () => atEnd.value && !aside.value?.frames;

export function togglePlaying(): void {
  const wanted = !playing.peek();
  if (wanted && isOver()) visit(0, true);
  else if (wanted) advance();
  playing.value = wanted;
}

/** How many steps the current one sums up, unless they have been opened. */
export const foldedHere = computed(() => {
  const id = step.value?.id;
  return id === undefined || unfolded.value.has(id)
    ? 0
    : story.value.steps.filter(({ inside }) => inside === id).length;
});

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

/** Long enough to see the motion and to read the text. */
export function dwellMs(letters: number, isPage = aside.peek() !== undefined): number {
  return Math.min(1200 + 28 * letters, isPage ? 15_000 : 6000);
}

effect(() => {
  if (!playing.value) return;
  const letters = aside.value ? aside.value.letters : step.value?.caption.length;
  if (letters === undefined || isOver()) {
    playing.value = false;
    return;
  }
  const timer = setTimeout(advance, dwellMs(letters) / speed.value);
  return () => clearTimeout(timer);
});
