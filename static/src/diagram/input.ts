import { pointedSpan, type Selection, scene, selection, storyIsCurrent } from "../store/story";
import { t } from "../text";
import { frame, panBy, zoomBy } from "./camera";
import type { Point } from "./geometry";
import { fullDetail, hides, motionWanted, operatorsOpen, picture } from "./state";

/** A pointer that moves further than this is dragging, and no longer clicking. */
const slack = 4;

/** The nearest element of the scene around a target, and the record if that is a chip. */
function selectionAt(target: EventTarget | null): Selection | undefined {
  if (!(target instanceof Element) || !picture.peek()?.svg.contains(target)) return undefined;
  const { rdd, partition, ordinal } = target.closest<SVGGElement>("[data-ordinal]")?.dataset ?? {};
  const record = ordinal ? { rdd: Number(rdd), partition: Number(partition), ordinal: Number(ordinal) } : undefined;
  for (let around: Element | null = target; around; around = around.parentElement) {
    const id = around.getAttribute("data-id") ?? "";
    if (scene.peek()?.elements[id]) return { id, record };
  }
  return undefined;
}

function point(target: EventTarget | null): void {
  const id = storyIsCurrent.peek() ? selectionAt(target)?.id : undefined;
  pointedSpan.value = scene.peek()?.elements[id ?? ""]?.span;
}

function choose(target: EventTarget | null): void {
  if (!(target instanceof Element && target.closest(".fold"))) selection.value = selectionAt(target);
  else if (!hides.peek()) operatorsOpen.value = true;
  else {
    const id = target.closest<SVGGElement>(".node")?.dataset.id ?? "";
    fullDetail.value = true;
    frame(picture.peek()?.boxesOf([id]) ?? [], false);
  }
}

/** One pointer pans and two pinch. A listener that prevents the default of a pointerdown keeps the drag for itself. */
function listenToDrags(viewport: HTMLElement, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let dragged = false;
  const start = (event: PointerEvent) => {
    if (pointers.size === 0) dragged = false;
    if (event.button === 0 && !event.defaultPrevented) pointers.set(event.pointerId, { x: event.x, y: event.y });
  };
  const move = ({ pointerId, x, y }: PointerEvent) => {
    const from = pointers.get(pointerId);
    if (!from || (!dragged && Math.hypot(x - from.x, y - from.y) < slack)) return;
    dragged = true;
    viewport.setPointerCapture(pointerId);
    const other = [...pointers.values()].find((each) => each !== from);
    pointers.set(pointerId, { x, y });
    if (!other) return panBy(x - from.x, y - from.y);
    const { left, top } = viewport.getBoundingClientRect();
    const spread = Math.hypot(x - other.x, y - other.y) / (Math.hypot(from.x - other.x, from.y - other.y) || 1);
    zoomBy(spread, { x: other.x - left, y: other.y - top });
  };
  const end = ({ pointerId }: PointerEvent) => pointers.delete(pointerId);
  viewport.addEventListener("pointerdown", start, { signal });
  viewport.addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
  viewport.addEventListener("click", (event) => dragged || event.defaultPrevented || choose(event.target), { signal });
}

/** A touchpad's pinch arrives as a wheel with Ctrl held. */
function turnWheel(viewport: HTMLElement, event: WheelEvent): void {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 24;
  const [across, down] = [event.deltaX * unit, event.deltaY * unit];
  const { left, top } = viewport.getBoundingClientRect();
  if (event.ctrlKey || event.metaKey)
    zoomBy(Math.exp(-Math.max(-25, Math.min(25, down)) / 120), { x: event.x - left, y: event.y - top });
  else if (event.shiftKey && across === 0) panBy(-down, 0);
  else panBy(-across, -down);
}

/** Gives the keyboard to the next element or record of the scene, in reading order. */
function moveFocus(by: number, skipParts: boolean): void {
  const [shown, elements] = [picture.peek(), scene.peek()?.elements];
  if (!shown || !elements) return;
  const inputsOf = (node: SVGGElement) =>
    shown.svg.querySelectorAll<SVGGElement>(`.link[data-to="${node.dataset.id}"]`);
  const partsOf = (node: SVGGElement) =>
    node.querySelectorAll<SVGGElement>('.cell, .cell:is([data-state="done"], [data-state="cached"]) [data-ordinal]');
  const ordered = [...shown.svg.querySelectorAll<SVGGElement>(".node")].flatMap((node) => [
    ...(shown.elements.has(node.dataset.box ?? "") ? [shown.elements.get(node.dataset.box ?? "")] : []),
    ...inputsOf(node),
    node,
    ...partsOf(node),
  ]);
  const stops = [...new Set(ordered)].filter(
    (each) => each && (each.dataset.ordinal || elements[each.dataset.id ?? ""]),
  );
  const at = stops.indexOf(document.activeElement as SVGGElement);
  const ahead = by > 0 ? stops.slice(at + 1) : stops.slice(0, at < 0 ? undefined : at).reverse();
  const next = ahead.find((each) => !skipParts || each?.matches(".node"));
  const chosen = selectionAt(next ?? null);
  if (!next || !chosen) return;
  const title = elements[chosen.id]?.card.title;
  next.setAttribute("tabindex", "-1");
  next.setAttribute("role", "button");
  next.setAttribute(
    "aria-label",
    chosen.record ? t("{record}, in {place}", { record: next.textContent, place: title }) : `${title}`,
  );
  next.focus({ preventScroll: true });
  frame(shown.boxesOf([chosen.id]), motionWanted());
  point(next);
}

function press(event: KeyboardEvent): void {
  const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (direction) moveFocus(direction, event.shiftKey);
  else if (event.key === "Enter") choose(event.target);
  else if (event.key === "Escape" && selection.peek()) selection.value = undefined;
  else return;
  event.preventDefault();
}

/** Handles the mouse, touch and keys, until the function that it returns is called. */
export function listenTo(viewport: HTMLElement): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  listenToDrags(viewport, signal);
  viewport.addEventListener("wheel", (event) => turnWheel(viewport, event), { signal, passive: false });
  viewport.addEventListener("pointerover", ({ target }) => point(target), { signal });
  viewport.addEventListener("pointerleave", () => point(null), { signal });
  viewport.addEventListener("focusout", () => point(null), { signal });
  viewport.addEventListener("keydown", press, { signal });
  return () => listening.abort();
}
