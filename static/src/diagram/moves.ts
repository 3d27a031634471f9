import type { Move } from "../store/wire";
import { locale } from "../text";
import { type Box, middle, overlap, pointOn, type Wire } from "./geometry";
import { type Picture, shape } from "./picture";

/** A step's motion takes about this long, however many waves it has. */
const waveMs = 850;
const longestMs = 1900;
const mostChips = 48;
const mostCounts = 20;
const longestLabel = 26;

const digits = new Intl.NumberFormat(locale);
const ruler = document.createElement("canvas").getContext("2d");
if (ruler) ruler.font = "14px Inter, sans-serif";

function widthOf(text: string): number {
  return ruler?.measureText(text.replace(/\d/g, "0")).width ?? 9 * text.length;
}

/** A label around the origin. */
function token(kind: string, text: string, radius: number): SVGGElement {
  const width = Math.max(20, widthOf(text) + 10);
  return shape(
    "g",
    { class: kind },
    shape("rect", { x: -width / 2, y: -10, width, height: 20, rx: radius }),
    shape("text", { y: 5, "text-anchor": "middle" }, text),
  );
}

/** Writes each move's count on its edge, wherever there is room for it. */
export function showCounts(picture: Picture, moves: Move[]): SVGGElement | undefined {
  if (moves.length === 0 || moves.length > mostCounts) return undefined;
  const taken: Box[] = [];
  const counts = moves.flatMap((move) => {
    const wire = picture.wireOf(move.edge);
    if (!wire) return [];
    const text = digits.format(move.count);
    const width = Math.max(20, widthOf(text) + 10);
    if (wire.length + 7 < width) return [];
    const shares = { write: [0.3, 0.45, 0.6, 0.15], fetch: [0.25, 0.4, 0.1, 0.6, 0.75], whole: [0.5, 0.3, 0.7] };
    const place = shares[move.leg || "whole"]
      .map((share) => pointOn(wire, share))
      .map(({ x, y }) => ({ x: x - width / 2, y: y - 10, width, height: 20 }))
      .find((box) => taken.every((other) => overlap(box, other) === 0));
    if (!place) return [];
    taken.push(place);
    const count = token(`count ${move.leg ? "shuffled" : ""}`, text, 10);
    count.setAttribute("transform", `translate(${middle(place).x} ${middle(place).y})`);
    return [count];
  });
  return picture.overlay.appendChild(shape("g", {}, ...counts));
}

/** A record's way: out of its partition, along the wire, and into the next. A write ends in the shuffle file. */
function wayOf(picture: Picture, move: Move, wire: Wire): Keyframe[] {
  const { from = "", to = "" } = picture.elements.get(move.edge)?.dataset ?? {};
  const points = wire.points.slice(0, move.leg === "write" ? 1 : undefined);
  const [source, target] = [picture.boxOf(from), picture.boxOf(to)];
  if (source && move.leg !== "fetch") points.unshift(middle(source));
  if (target && move.leg !== "write") points.push(middle(target));
  let travelled = 0;
  const distances = points.map(({ x, y }, i) => {
    travelled += Math.hypot(x - (points[i - 1]?.x ?? x), y - (points[i - 1]?.y ?? y));
    return travelled;
  });
  return points.map(({ x, y }, i) => {
    const inFile = (move.leg === "write" && i === points.length - 1) || (move.leg === "fetch" && i === 0);
    return {
      offset: (distances[i] ?? 0) / (travelled || 1),
      transform: `translate(${x}px, ${y}px) scale(${inFile ? 0.2 : 1})`,
      visibility: "visible",
    };
  });
}

/** What travels for a move: up to `most` of its records, or else their number. */
function chipsOf({ records = [], tints = [], count }: Move, most: number): Parameters<typeof token>[] {
  if (records.length === 0 || most === 0) return [[/* not wording */ "traveller chip t0", digits.format(count), 10]];
  return records.slice(0, most).map((record, i) => {
    const letters = [...record];
    const text = letters.length > longestLabel ? `${letters.slice(0, longestLabel).join("")}…` : record;
    return [/* not wording */ `traveller chip t${tints[i] ?? 0}`, text, 4];
  });
}

/**
 * Sends records along their edges, wave by wave. What the step fills stays hidden until they arrive.
 * The function that it returns ends the motion, and leaves the picture as the step leaves it.
 */
export function animateMoves(
  picture: Picture,
  moves: Move[],
  arrivals: { filled: Set<string>; counts?: Element },
  speed: number,
  { filmed = false } = {},
): () => void {
  const drawn = moves.flatMap((move) => {
    const wire = picture.wireOf(move.edge);
    return wire ? { move, wire } : [];
  });
  const waves = [...new Set(drawn.map(({ move }) => move.wave ?? 0))].sort((a, b) => a - b);
  const each = Math.min(waveMs, longestMs / waves.length) / speed;
  const animations: Animation[] = [];
  const timers: ReturnType<typeof setTimeout>[] = [];
  const hide = (element: Element | null | undefined, delay: number) => {
    if (element) animations.push(element.animate({ opacity: [0, 1] }, { delay, duration: 120, fill: "backwards" }));
  };
  for (const { move, wire } of drawn) {
    const start = waves.indexOf(move.wave ?? 0) * each;
    const chips = chipsOf(move, Math.floor(mostChips / drawn.length));
    const duration = each * (chips.length > 1 ? 0.7 : 1);
    chips.forEach((chip, i) => {
      // A chip is made as it sets out, so that no one frame has to make them all. A film winds to any moment.
      const setOut = (delay = 0) => {
        const traveller = picture.overlay.appendChild(token(...chip));
        animations.push(traveller.animate(wayOf(picture, move, wire), { delay, duration, easing: "ease-in-out" }));
      };
      const delay = start + (i * (each - duration)) / Math.max(1, chips.length - 1);
      if (delay > 0 && !filmed) timers.push(setTimeout(() => setOut(), delay));
      else setOut(delay);
    });
    const target = picture.elements.get(move.edge)?.dataset.to ?? "";
    if (move.leg !== "write" && arrivals.filled.has(target))
      hide(picture.elements.get(target)?.querySelector(".content"), start + duration);
  }
  hide(arrivals.counts, waves.length * each);
  return () => {
    for (const timer of timers) clearTimeout(timer);
    for (const animation of animations) animation.cancel();
  };
}
