import type { View } from "./camera";
import { originOf, type Picture } from "./picture";

const glideMs = 520;
const mostGliding = 150;

const nodesOf = (picture: Picture) => [...picture.svg.querySelectorAll<SVGGElement>(".node")];

/** Takes the nodes that two pictures share from their old places on screen to their new ones, then shows the rest. */
export function glide(before: Picture, was: View, after: Picture, now: View, speed: number): Animation[] {
  const origins = new Map(nodesOf(before).map((node) => [node.dataset.glide, originOf(node)]));
  const nodes = nodesOf(after);
  const duration = glideMs / speed;
  const appear = (element: Element, delay: number) =>
    element.animate([{ opacity: 0, offset: 0 }], { delay, duration: duration / 2, fill: "backwards" });
  if (nodes.length > mostGliding) return [appear(after.svg, 0)];

  let moved = false;
  const added: Element[] = [];
  const animations = nodes.flatMap((node) => {
    const [from, to] = [origins.get(node.dataset.glide), originOf(node)];
    if (!from) {
      added.push(node);
      return [];
    }
    const x = (was.x + from.x * was.scale - now.x) / now.scale;
    const y = (was.y + from.y * was.scale - now.y) / now.scale;
    moved ||= Math.hypot(x - to.x, y - to.y) > 1;
    const transform = [`translate(${x}px, ${y}px) scale(${was.scale / now.scale})`, `translate(${to.x}px, ${to.y}px)`];
    return [node.animate({ transform }, { duration, easing: "ease-in-out" })];
  });
  // Edges and boxes are drawn for the new places, so they wait for the nodes.
  if (moved) added.push(...after.svg.querySelectorAll(".link, .stage"));
  return [...animations, ...added.map((element) => appear(element, moved ? 0.7 * duration : 0))];
}
