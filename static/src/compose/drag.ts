/** Drags use pointer events, since the browser's own drag and drop cannot start on SVG. */

import { scene } from "../store/story";
import type { Entry, GraphNode } from "../store/wire";
import { t } from "../text";
import { edgeOf, nodeAt } from "./canvas";
import { attempt } from "./gestures";
import { candidatesAt, compose, fits, labelOf, nodes } from "./state";

/** What letting go here would do. */
interface Drop {
  shape: Element;
  does: string;
  run: () => void;
}

const slackPx = 6;
const edgeReachPx = 18;

function drag(start: PointerEvent, label: string, dropAt: (under: Element, x: number, y: number) => Drop | undefined) {
  // A finger scrolls the palette and pans the diagram; it composes by taps.
  if (start.button !== 0 || start.pointerType === "touch") return;
  const ghost = Object.assign(document.createElement("div"), { className: "drag-ghost" });
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let drop: Drop | undefined;
  const aim = (next: Drop | undefined) => {
    drop?.shape.classList.remove("drop-target");
    next?.shape.classList.add("drop-target");
    drop = next;
  };
  const end = () => {
    aim(undefined);
    ghost.remove();
    document.body.classList.remove("dragging");
    listening.abort();
  };
  const move = ({ clientX: x, clientY: y }: PointerEvent) => {
    if (!ghost.isConnected && Math.hypot(x - start.clientX, y - start.clientY) < slackPx) return;
    document.body.append(ghost);
    document.body.classList.add("dragging");
    const under = document.elementFromPoint(x, y);
    aim(under ? dropAt(under, x, y) : undefined);
    ghost.textContent = drop?.does ?? label;
    ghost.classList.toggle("ready", drop !== undefined);
    ghost.style.translate = `${Math.min(x + 12, innerWidth - ghost.offsetWidth)}px ${y + 14}px`;
  };
  const release = () => {
    const chosen = drop;
    // The browser follows a drag with a click, which must not select anything.
    if (ghost.isConnected)
      addEventListener("click", (click) => click.stopPropagation(), {
        capture: true,
        once: true,
        signal: AbortSignal.timeout(0),
      });
    end();
    chosen?.run();
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", end, options);
  addEventListener("keydown", ({ key }) => key === "Escape" && end(), options);
}

/** Edges are thin, so one within reach counts. */
function edgeNear(x: number, y: number) {
  for (let reach = 0; reach <= edgeReachPx; reach += 2) {
    for (const at of [y - reach, y + reach]) {
      const link = document.elementFromPoint(x, at)?.closest<SVGGElement>(".diagram-scene .link");
      const edge = link ? edgeOf(link) : undefined;
      if (link && edge) return { shape: link, edge };
    }
  }
  return undefined;
}

/** An operator goes onto a node or into an edge, and a source anywhere on the diagram. */
export function dragEntry(start: PointerEvent, entry: Entry): void {
  drag(start, entry.title, (under, x, y) => {
    if (entry.kind === "source") {
      const shape = under.closest("#diagram");
      return shape
        ? { shape, does: t("Add {operator}", { operator: entry.title }), run: () => compose(undefined, entry) }
        : undefined;
    }
    const onNode = nodeAt(under);
    if (onNode) {
      const at = { verb: "add", node: onNode.node.id } as const;
      const does = t("{operator} after {name}", { operator: entry.title, name: labelOf(onNode.node) });
      return fits(entry, at) ? { shape: onNode.shape, does, run: () => compose(at, entry) } : undefined;
    }
    const near = edgeNear(x, y);
    if (!near || !fits(entry, near.edge)) return undefined;
    const does = t("{operator} before {name}", { operator: entry.title, name: labelOf(nodes.value[near.edge.node]) });
    return { shape: near.shape, does, run: () => compose(near.edge, entry) };
  });
}

/** A node goes onto another to combine them, or onto an edge or an action to become its input. */
export function dragNode(start: PointerEvent, dragged: GraphNode): void {
  if (!dragged.yields) return;
  const rewiring = (shape: Element, node: number, input = 0): Drop | undefined => {
    const reader = nodes.value[node];
    const possible = !reader?.locked && candidatesAt({ verb: "insert", node }).includes(dragged);
    if (!possible || reader?.inputs[input] === dragged.id) return undefined;
    const run = () => attempt({ verb: "rewire", node, input, other: dragged.id });
    return { shape, does: t("Make {reader} read {other}", { reader: labelOf(reader), other: labelOf(dragged) }), run };
  };
  drag(start, labelOf(dragged), (under, x, y) => {
    const onNode = nodeAt(under);
    if (!onNode) {
      const near = edgeNear(x, y);
      return near && rewiring(near.shape, near.edge.node, near.edge.input);
    }
    const { node, shape } = onNode;
    if (node.yields !== dragged.yields) return rewiring(shape, node.id);
    const run = () => compose({ verb: "add", node: node.id, other: dragged.id });
    return node === dragged
      ? undefined
      : { shape, does: t("Combine {name} with {other}", { name: labelOf(node), other: labelOf(dragged) }), run };
  });
}

export function installDrags(): void {
  const start = (event: PointerEvent) => {
    const onCanvas = scene.peek()?.kind === "lineage" && event.pointerType !== "touch";
    const found = onCanvas && event.target instanceof SVGElement ? nodeAt(event.target) : undefined;
    if (!found?.node.yields) return;
    // This keeps the diagram from panning, and would also leave the keyboard in the editor.
    event.preventDefault();
    document.querySelector<HTMLElement>(".diagram-viewport")?.focus({ preventScroll: true });
    dragNode(event, found.node);
  };
  document.getElementById("diagram")?.addEventListener("pointerdown", start, { capture: true });
}
