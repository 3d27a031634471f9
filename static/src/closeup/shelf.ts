import { story } from "../store/story";
import type { Step } from "../store/wire";
import { Shelf } from "../ui/shelf";
import { Drawing } from "./drawing";
import { wishOf } from "./state";

/** The pane's drawings. */
export const drawings = new Shelf(48, (markup) => new Drawing(markup));

/** Has the browser lay out the close-ups of these steps, as many as the shelf holds beside the one shown. */
export function* prepareCloseUps(steps: Step[]): Generator<void> {
  const wanted = new Set<string>();
  for (const step of steps) {
    const wish = wishOf(step);
    const view = story.peek().closeUps.get(wish?.id ?? "");
    if (!view || wanted.has(view.svg)) continue;
    if (wanted.add(view.svg).size === drawings.room) return;
    const known = drawings.has(view.svg);
    const drawing = drawings.get(view.svg);
    if (known) continue;
    drawing.showFrame(Math.min(wish?.frame ?? 0, view.frames.length - 1));
    drawing.holder.querySelector("svg")?.getBBox();
    yield;
  }
}
