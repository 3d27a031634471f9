/** What the player shows at one stop, as slides of one size. */
import { Drawing } from "../closeup/drawing";
import { animateMoves } from "../diagram/moves";
import { picture as diagram } from "../diagram/state";
import { plainText } from "../lessons/blocks";
import { dwellMs } from "../player/playback";
import { page } from "../player/sequence";
import { captionOf, element, fileOf, leading, type Picture, sideBySide, wrap } from "../share/picture";
import { step, story } from "../store/story";
import type { Page } from "../store/wire";
import { t } from "../text";

const [width, height, margin] = [1280, 720, 40];
const largestScale = 1.6;
/** How far apart the frames of a motion are. */
const frameMs = 110;

export interface Slide extends Picture {
  caption: string;
  /** How long an animation shows it. */
  ms: number;
}

/** A prediction is two slides: its question, and its answer. */
function captionsOf({ html, options = [], explanation = "" }: Page): string[] {
  if (options.length === 0) return [plainText(html)];
  const letterOf = (index: number) => String.fromCharCode(65 + index);
  const choices = options.map((option, index) => `${letterOf(index)}. ${plainText(option.html)}`);
  const right = options.findIndex(({ correct }) => correct);
  const answer = t("It is {letter}.", { letter: letterOf(right) });
  const answered = [answer, plainText(options[right]?.html ?? ""), plainText(explanation)];
  return [[plainText(html), ...choices].join("\n"), answered.join("\n")];
}

function slideOf(drawn: ReturnType<typeof sideBySide>, caption: string, ms: number): Promise<Slide> {
  const linesAt = (size: number) => caption.split("\n").flatMap((line) => wrap(line, width - 2 * margin, size));
  const size = [26, 22, 19].find((size) => linesAt(size).length * size * leading < height / 4) ?? 16;
  const lines = linesAt(size);
  // Two lines are kept free, so that the picture stands still from one slide to the next.
  const top = Math.max(height / 4, height - margin / 2 - Math.max(2, lines.length) * size * leading);
  const scale = Math.min(largestScale, (width - 2 * margin) / drawn.width, (top - margin * 1.25) / drawn.height);
  const [x, y] = [(width - drawn.width * scale) / 2, (top - drawn.height * scale) / 2];
  const placed = drawn.placed.map((part) => part.cloneNode(true));
  return fileOf(
    width,
    height,
    caption,
    element("g", { transform: `translate(${x} ${y}) scale(${scale})` }, ...placed),
    captionOf(lines, margin, top, size),
  ).then((file) => ({ ...file, caption, ms }));
}

/** The step's close-up is drawn out of sight, since its pane may be folded. */
function drawCloseUp(): Drawing | undefined {
  const view = story.peek().closeUps.get(step.peek()?.closeUp ?? "");
  if (!view) return undefined;
  const drawing = new Drawing(view.svg);
  drawing.showFrame(step.peek()?.frame ?? 0);
  document.body.append(Object.assign(drawing.holder, { className: "out-of-sight" }));
  return drawing;
}

/** The records of the step on screen, at each moment of their way. */
function film<Frame>(take: () => Frame): Frame[] {
  const [shown, told] = [diagram.peek(), step.peek()];
  if (!shown || !told?.moves) return [];
  const arrivals = {
    filled: new Set(Object.keys(told.set ?? {})),
    counts: shown.overlay.firstElementChild ?? undefined,
  };
  const halt = animateMoves(shown, told.moves, arrivals, 1, { filmed: true });
  const motions = shown.svg.getAnimations({ subtree: true });
  const end = Math.max(0, ...motions.map(({ effect }) => Number(effect?.getComputedTiming().endTime)));
  const frames = Array.from({ length: Math.floor(end / frameMs) }, (_, frame) => {
    for (const motion of motions) motion.currentTime = frame * frameMs;
    return take();
  });
  halt();
  return frames;
}

/** The slides of the stop on screen. Those of an animation begin with its motion. */
export async function* slidesHere(moving: boolean): AsyncGenerator<Slide> {
  const [shown, taught] = [diagram.peek(), page.peek()];
  if (!shown) return;
  const captions = taught ? captionsOf(taught) : [step.peek()?.caption ?? ""];
  const closeUp = drawCloseUp();
  const drawings = [shown.svg, ...(closeUp?.holder.querySelectorAll<SVGSVGElement>(":scope > svg") ?? [])];
  for (const motion of shown.holder.getAnimations({ subtree: true })) motion.cancel();
  // A close-up's frames share its whole sheet, and so stand still.
  const boxes = drawings.map((drawing) => (drawing === shown.svg ? drawing.getBBox() : drawing.viewBox.baseVal));
  const frames = moving ? film(() => sideBySide(drawings, boxes)) : [];
  const still = sideBySide(drawings, boxes);
  closeUp?.holder.remove();
  for (const frame of frames) yield await slideOf(frame, captions[0] ?? "", frameMs);
  for (const caption of captions) yield await slideOf(still, caption, dwellMs(caption.length, taught !== undefined));
}
