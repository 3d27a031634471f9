import { computed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { allInView, centreOn, onScreen, pane, view, world } from "./camera";
import { type Box, overlap } from "./geometry";
import { besideCorner, besideInDocument, picture } from "./state";

const widest = 150;
const tallest = 76;
/** How far the map's border, padding and margin reach beyond its size. */
const surround = 18;

/** The boxes that match a selector, in the picture and in the one beside it. */
function boxesOf(selector: string): Box[] {
  const [drawn, other, corner] = [picture.value, besideInDocument.value, besideCorner.value];
  const beside = other?.boxesOf(other.idsOf(selector)) ?? [];
  return [
    ...(drawn?.boxesOf(drawn.idsOf(selector)) ?? []),
    ...beside.map((box) => ({ ...box, x: box.x + corner.x, y: box.y + corner.y })),
  ];
}

const outlines = computed(() => {
  const [stages, nodes] = world.value.width > 0 ? [boxesOf(".stage"), boxesOf(".node")] : [[], []];
  const path = (boxes: Box[]) =>
    boxes.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");
  return { stages: path(stages), nodes: path(nodes), nodeBoxes: nodes };
});

/** The bottom corner in which a map of this size covers no node. */
function freeSide(width: number, height: number) {
  const nodes = outlines.value.nodeBoxes.map((box) => onScreen(box, view.value));
  const y = pane.value.height - height;
  return (["right", "left"] as const).find((side) => {
    const x = side === "left" ? 0 : pane.value.width - width;
    return nodes.every((node) => overlap(node, { x, y, width, height }) === 0);
  });
}

function aim(event: PointerEvent & { currentTarget: SVGSVGElement }): void {
  if (event.buttons !== 1) return;
  event.currentTarget.setPointerCapture(event.pointerId);
  centreOn(new DOMPoint(event.x, event.y).matrixTransform(event.currentTarget.getScreenCTM()?.inverse()));
}

/**
 * Shows which part of the picture is in the pane, while that is not all of it.
 * It makes way for what a step shows, but stays put while the user pans and zooms.
 */
export function Minimap() {
  const side = useRef<string>(undefined);
  if (allInView.value || !picture.value) return null;
  const [all, { x, y, scale, chosen }, room] = [world.value, view.value, pane.value];
  const shrink = Math.min(widest / all.width, tallest / all.height);
  const [width, height] = [Math.max(16, all.width * shrink), Math.max(16, all.height * shrink)];
  side.current = chosen ? (side.current ?? "right") : freeSide(width + surround, height + surround);
  if (!side.current) return null;
  return (
    <svg
      class="minimap"
      aria-hidden="true"
      style={{ [side.current]: "8px" }}
      width={width}
      height={height}
      viewBox={`${all.x} ${all.y} ${all.width} ${all.height}`}
      onPointerDown={aim}
      onPointerMove={aim}
    >
      <path class="stages" d={outlines.value.stages} />
      <path class="nodes" d={outlines.value.nodes} />
      <rect x={-x / scale} y={-y / scale} width={room.width / scale} height={room.height / scale} />
    </svg>
  );
}
