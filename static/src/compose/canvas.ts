/** Ties what is drawn to what is written: a drawn element and a node of the text meet by their spans. */
import { effect, untracked } from "@preact/signals";
import { picture } from "../diagram";
import { frame } from "../diagram/camera";
import { fullDetail, motionWanted } from "../diagram/state";
import { scene, selection, story } from "../store/story";
import type { GraphNode, SceneElement, Span } from "../store/wire";
import { compose, composerOpen, graph, nodes, type Place, place, stranger } from "./state";

export const within = (inner: Span, outer: Span) => outer.from <= inner.from && inner.to <= outer.to;

const drawnIsWritten = () => story.value.workspace.program === graph.value.program;

/** The node that made an element. A call inside another's arguments comes first among the nodes. */
function nodeOf(element: SceneElement | undefined): GraphNode | undefined {
  const span = element?.span;
  return span && drawnIsWritten() ? nodes.value.find((node) => within(span, node.span)) : undefined;
}

const elementOf = (id: string | undefined) => scene.value?.elements[id ?? ""];

/** The node under a point of the diagram or of the composer's own list. */
export function nodeAt(target: Element): { node: GraphNode; shape: Element } | undefined {
  const shape = target.closest<HTMLElement>("[data-node], .diagram-scene .node");
  const node = nodes.value[Number(shape?.dataset.node)] ?? nodeOf(elementOf(shape?.dataset.id));
  return shape && node ? { node, shape } : undefined;
}

/** The edge of the text that a drawn link stands for. */
export function edgeOf(link: HTMLElement | SVGElement): Place | undefined {
  const [from, to] = [link.dataset.from, link.dataset.to].map((id) => nodeOf(elementOf(id)));
  const input = from && to ? to.inputs.indexOf(from.id) : -1;
  return to && !to.locked && input >= 0 ? { verb: "insert", node: to.id, input } : undefined;
}

const drawn = (kind: "node" | "link") => [...(picture.value?.svg.querySelectorAll<SVGGElement>(`.${kind}`) ?? [])];

export function composeAt(id: string): void {
  const element = elementOf(id);
  if (!element) return;
  if (element.kind === "dependency") {
    const link = picture.value?.elements.get(id);
    const edge = link && edgeOf(link);
    if (edge) compose(edge);
    return;
  }
  const owner = element.kind === "partition" ? elementOf(id.replace(/p\d+/, "")) : element;
  const node = nodeOf(owner);
  if (node) compose({ verb: "add", node: node.id });
  else if (owner?.span) {
    compose(undefined);
    stranger.value = { label: owner.name ?? owner.operator ?? owner.card.title, span: owner.span };
  }
}

/** Runs a frame late, when the picture is in the document and the pane has its new width. */
function showChosen(): void {
  const shown = picture.peek();
  if (shown?.svg.isConnected) frame(shown.boxesOf(shown.idsOf(".composing").reverse()), motionWanted());
}

export function followCanvas(): void {
  // Composing needs every node and edge, with its records.
  composerOpen.subscribe((open) => {
    fullDetail.value = open;
  });
  // The diagram can arrive before the text's graph, and a click then waits for that.
  let handled = selection.peek();
  effect(() => {
    const clicked = selection.value;
    if (!clicked || clicked === handled || !drawnIsWritten()) return;
    handled = clicked;
    if (!clicked.record && composerOpen.peek() && scene.peek()?.kind === "lineage")
      untracked(() => composeAt(clicked.id));
  });
  effect(() => {
    const at = composerOpen.value && scene.value && drawnIsWritten() ? place.value : undefined;
    for (const shape of drawn("node")) {
      const id = at?.verb === "insert" ? undefined : nodeAt(shape)?.node.id;
      shape.classList.toggle("composing", id !== undefined && (id === at?.node || id === at?.other));
    }
    for (const link of drawn("link")) {
      const edge = at?.verb === "insert" ? edgeOf(link) : undefined;
      link.classList.toggle("composing", edge !== undefined && edge.node === at?.node && edge.input === at.input);
    }
    if (at) requestAnimationFrame(showChosen);
  });
}
