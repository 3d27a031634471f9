import { type Picture, shape } from "../diagram/picture";
import type { Span } from "../store/trace";
import type { Scene } from "../store/wire";

const height = 18;
const letterWidth = 8.4;

/** Hangs a short text on the top right corner of the last node that a call made. */
export function tag(picture: Picture, scene: Scene, span: Span, text: string, tip: string): SVGGElement | undefined {
  const id = picture.idsOf(".node").findLast((each) => {
    const made = scene.elements[each]?.span;
    return made && made.from < span.to && span.from < made.to && (made.from === span.from || made.to === span.to);
  });
  const node = picture.elements.get(id ?? "");
  if (!node) return undefined;
  const width = Math.max(height, text.length * letterWidth + 8);
  const right = Number(node.querySelector(".halo")?.getAttribute("width")) + 12;
  const mark = shape(
    "g",
    { class: "node-tag" },
    shape("title", {}, tip),
    shape("rect", { x: right - width, y: -height / 2, width, height, rx: height / 2 }),
    shape("text", { x: right - width / 2, y: 5 }, text),
  );
  node.append(mark);
  return mark;
}
