import { computed, signal } from "@preact/signals";
import { type Box, clamp, middle, type Point, union } from "./geometry";

/** Every label in a picture is this many pixels high at scale 1. */
export const labelSize = 14;
export const margin = 10;
const smallest = 0.08;
const largest = 4;
/** To keep a picture or its subject whole, labels shrink to this share of their size and no further. */
const leastShare = 0.7;

/** The picture's corner on screen, its scale, and whether to get there gently. */
export interface View {
  x: number;
  y: number;
  scale: number;
  gentle?: boolean;
  /** The user panned or zoomed to it. */
  chosen?: boolean;
}

export const view = signal<View>({ x: 0, y: 0, scale: 1 });

/** The pane, and the least size of a label in it, which its font size gives. */
export const pane = signal({ width: 0, height: 0, label: labelSize });

/** All that there is to see, in the picture's coordinates. */
export const world = signal<Box>({ x: 0, y: 0, width: 0, height: 0 });

/** The scale keeps labels readable, or shows everything, or is the user's own. */
export const zoom = signal<"readable" | "whole" | number>("readable");

export const allInView = computed(() => {
  const { x, y, width, height } = onScreen(world.value, view.value);
  return x >= -1 && y >= -1 && x + width <= pane.value.width + 1 && y + height <= pane.value.height + 1;
});

export function onScreen(box: Box, { x, y, scale }: View): Box {
  return { x: x + box.x * scale, y: y + box.y * scale, width: box.width * scale, height: box.height * scale };
}

function wantedScale(wholes: Box[]): number {
  const [{ width, height, label }, all, wanted] = [pane.peek(), world.peek(), zoom.peek()];
  if (typeof wanted === "number") return wanted;
  const readable = label / labelSize;
  const roomy = Math.max(readable, innerWidth >= 1800 ? 1.7 : 1.3);
  const fitting = (box: Box) => Math.min((width - margin) / box.width, (height - margin) / box.height);
  if (wanted === "whole") return Math.min(fitting(all), roomy);
  const least = wholes.map(fitting).find((scale) => scale >= leastShare * readable) ?? readable;
  return clamp(fitting(all), Math.min(least, readable), roomy);
}

/** Stretches of one axis, in screen pixels from the picture's origin. */
type Stretch = [from: number, length: number];

/** Moves along one axis no further than it takes to show the subject, and leaves no empty edge. */
function slide(offset: number, room: number, [start, length]: Stretch, [from, size]: Stretch): number {
  if (length <= room) return (room - length) / 2 - start;
  const air = clamp((room - size) / 2, 0, 90);
  const shown = size > room ? (room - size) / 2 - from : clamp(offset, air - from, room - air - from - size);
  return clamp(shown, room - margin - length - start, margin - start);
}

/** As many of the boxes as fit the pane together, the first ones first. */
function fitting(boxes: Box[], scale: number): Box | undefined {
  const { width, height } = pane.peek();
  const fits = (box: Box) => box.width * scale <= width && box.height * scale <= height;
  let kept = boxes.find(fits) ?? boxes[0];
  for (const box of boxes) {
    const grown = union(kept ? [kept, box] : [box]);
    if (grown && fits(grown)) kept = grown;
  }
  return kept;
}

let keptWhole: Box[] = [];

/** Brings boxes into view, and all of the first of `wholes` that a little shrinking allows. Without any boxes, it only mends the view. */
export function frame(boxes: Box[], gentle: boolean, wholes = keptWhole): void {
  keptWhole = wholes;
  const [now, all, room, scale] = [view.peek(), world.peek(), pane.peek(), wantedScale(wholes)];
  if (room.width === 0 || all.width === 0) return;
  const centre = { x: (room.width / 2 - now.x) / now.scale, y: (room.height / 2 - now.y) / now.scale };
  const subject = fitting(boxes, scale) ?? { ...centre, width: 0, height: 0 };
  const along = (at: "x" | "y", size: "width" | "height") =>
    Math.round(
      slide(
        room[size] / 2 - centre[at] * scale,
        room[size],
        [all[at] * scale, all[size] * scale],
        [subject[at] * scale, subject[size] * scale],
      ),
    );
  view.value = { x: along("x", "width"), y: along("y", "height"), scale, gentle };
}

/** Shows a view that the user chose, with some of the picture always left in the pane. */
function choose({ x, y, scale }: View): void {
  const [all, { width, height }] = [onScreen(world.peek(), { x: 0, y: 0, scale }), pane.peek()];
  const left = 60;
  view.value = {
    x: clamp(x, left - all.width - all.x, width - left - all.x),
    y: clamp(y, left - all.height - all.y, height - left - all.y),
    scale,
    chosen: true,
  };
}

export function panBy(across: number, down: number): void {
  const { x, y, scale } = view.peek();
  choose({ x: x + across, y: y + down, scale });
}

export function centreOn(point: Point): void {
  const [{ scale }, { width, height }] = [view.peek(), pane.peek()];
  choose({ x: width / 2 - point.x * scale, y: height / 2 - point.y * scale, scale });
}

/** Zooms about a point of the pane. */
export function zoomBy(factor: number, about = middle({ x: 0, y: 0, ...pane.peek() })): void {
  const now = view.peek();
  const scale = clamp(now.scale * factor, Math.min(smallest, now.scale), largest);
  const grown = scale / now.scale;
  zoom.value = scale;
  choose({ x: about.x - (about.x - now.x) * grown, y: about.y - (about.y - now.y) * grown, scale });
}
