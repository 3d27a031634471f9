import { computed } from "@preact/signals";
import { allInView, centreOn, pane, view, world } from "./camera";
import { picture } from "./state";

const widest = 150;
const tallest = 76;

const outlines = computed(() => {
  const drawn = world.value.width > 0 ? picture.value : undefined;
  const path = (selector: string) =>
    drawn
      ?.boxesOf(drawn.idsOf(selector))
      .map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`)
      .join("");
  return { stages: path(".stage"), nodes: path(".node") };
});

function aim(event: PointerEvent & { currentTarget: SVGSVGElement }): void {
  if (event.buttons !== 1) return;
  event.currentTarget.setPointerCapture(event.pointerId);
  centreOn(new DOMPoint(event.x, event.y).matrixTransform(event.currentTarget.getScreenCTM()?.inverse()));
}

/** Shows which part of the picture is in the pane, while that is not all of it. */
export function Minimap() {
  if (allInView.value || !picture.value) return null;
  const [all, { x, y, scale }, room] = [world.value, view.value, pane.value];
  const shrink = Math.min(widest / all.width, tallest / all.height);
  return (
    <svg
      class="minimap"
      aria-hidden="true"
      width={Math.max(16, all.width * shrink)}
      height={Math.max(16, all.height * shrink)}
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
