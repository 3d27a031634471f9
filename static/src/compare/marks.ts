import { type Picture, shape } from "../diagram/picture";
import type { Scene, Span } from "../store/wire";

const height = 18;
const letterWidth = 8.4;

interface Call {
  span: Span;
  operator?: string;
}

/** Of the nodes that a call made, the one that stands for it: in a plan, a join's is not the Project above it. */
function nodeOf(picture: Picture, scene: Scene, { span, operator }: Call): string | undefined {
  const made = picture.idsOf(".node").filter((id) => {
    const at = scene.elements[id]?.span;
    return at && at.from < span.to && span.from < at.to && (at.from === span.from || at.to === span.to);
  });
  const named = new RegExp(`window|${operator?.replace(/\W/g, "") || "join"}`, "i");
  return made.findLast((id) => named.test(scene.elements[id]?.operator ?? "")) ?? made.at(-1);
}

/** Hangs a short text on a call's node: on its top right corner, or below it if that would reach the next node. */
export function tag(picture: Picture, scene: Scene, call: Call, text: string, tip: string): SVGGElement | undefined {
  const node = picture.elements.get(nodeOf(picture, scene, call) ?? "");
  if (!node) return undefined;
  const width = Math.max(height, text.length * letterWidth + 8);
  const size = (name: string) => Number(node.querySelector(".halo")?.getAttribute(name));
  const [left, top] =
    width > height ? [size("width") - width - 4, size("height") - 6] : [size("width") + 2 - width / 2, -4];
  const mark = shape(
    "g",
    { class: "node-tag" },
    shape("title", {}, tip),
    shape("rect", { x: left, y: top, width, height, rx: height / 2 }),
    shape("text", { x: left + width / 2, y: top + 14 }, text),
  );
  node.append(mark);
  return mark;
}
