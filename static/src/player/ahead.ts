/** Uses the pauses between steps to get ready for those that may come next. */
import { effect } from "@preact/signals";
import { running } from "../store/run";
import { story } from "../store/story";
import type { Step } from "../store/wire";
import { path, place } from "./sequence";

/** Long enough for a frame to be painted, and for a key to be heard. */
const pauseMs = 20;
/** While someone types, each story is soon replaced. */
const settleMs = 300;

/** The steps that the player visits, from the next one outwards. */
function nearestFirst(): Step[] {
  const [{ steps }, next] = [story.peek(), place.peek() + 0.75];
  return path
    .peek()
    .map(({ step }, at) => ({ index: step, distance: Math.abs(at - next) }))
    .sort((a, b) => a.distance - b.distance)
    .flatMap(({ index }) => steps[index] ?? []);
}

/**
 * After each step, runs `prepare` on the steps around it, with a pause wherever it yields.
 * The function that it returns ends this.
 */
export function prepareAhead(prepare: (steps: Step[]) => Generator<void>): () => void {
  let settled = story.peek();
  return effect(() => {
    const [told] = [story.value, path.value, place.value];
    if (running.value) return;
    let work: Generator<void> | undefined;
    const resume = () => {
      settled = told;
      work ??= prepare(nearestFirst());
      if (!work.next().done) timer = setTimeout(resume, pauseMs);
    };
    let timer = setTimeout(resume, told === settled ? pauseMs : settleMs);
    return () => clearTimeout(timer);
  });
}
