import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { scene, selectedElement, selection, step } from "../store/story";
import type { Card } from "../store/wire";
import { t } from "../text";
import { IconButton } from "../ui/Icon";
import { onScreen, pane, view } from "./camera";
import { type Box, overlap } from "./geometry";
import { rows } from "./rows";
import { highlighted, picture } from "./state";

/** The step whose own card the user has closed. */
const dismissed = signal("");

const shown = computed((): Card | undefined => {
  if (selectedElement.value) return selectedElement.value.card;
  const card = step.value?.id !== dismissed.value && scene.value?.elements[step.value?.card ?? ""]?.card;
  // A card that nobody asked for is brief: the caption has its text, and a click gives the long facts.
  return card ? { title: card.title, facts: card.facts?.filter(({ value }) => value.length <= 80) } : undefined;
});

const inset = 8;

/** The corner in which a card hides least: above all, not what it is about. */
function bestCorner(width: number, height: number): Box | undefined {
  const [drawn, room, chosen] = [picture.peek(), pane.peek(), selection.peek()];
  if (!drawn) return undefined;
  const visible = (ids: string[]) => drawn.boxesOf(ids).map((box) => onScreen(box, view.peek()));
  const subjects = chosen
    ? [chosen.id]
    : highlighted(step.peek()).filter((id) => !drawn.elements.get(id)?.matches(".stage"));
  const [precious, others] = [visible(subjects), visible(drawn.idsOf('.node:not([data-state="future"])'))];
  const hidden = (card: Box, boxes: Box[]) => boxes.reduce((sum, box) => sum + overlap(card, box), 0);
  const cost = (card: Box) => 20 * hidden(card, precious) + hidden(card, others);
  const corners = [room.width - width - inset, inset].flatMap((x) =>
    [room.height - height - inset, inset].map((y) => ({ x, y, width, height })),
  );
  return corners.sort((a, b) => cost(a) - cost(b))[0];
}

function close(): void {
  if (selectedElement.peek()) selection.value = undefined;
  else dismissed.value = step.peek()?.id ?? "";
}

function Body({ card: { text, facts } }: { card: Card }) {
  return (
    <>
      {text && <p>{text}</p>}
      {facts && (
        <dl>{facts.flatMap(({ name, value }, i) => [<dt key={`name${i}`}>{name}</dt>, <dd key={i}>{value}</dd>])}</dl>
      )}
    </>
  );
}

/** Explains what was clicked, or what the step is about. */
export function CardView() {
  const element = useRef<HTMLElement>(null);
  const card = shown.value;
  const placing = card && [view.value, pane.value, rows.value];
  useLayoutEffect(() => {
    // Measuring lays the page out, so it waits until the step's other changes are made.
    queueMicrotask(() => {
      const box = element.current;
      const corner = box && bestCorner(box.offsetWidth, box.offsetHeight);
      if (corner) box.style.translate = `${corner.x}px ${corner.y}px`;
    });
  }, [card, placing]);
  if (!card) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="diagram-card" aria-label={t("Explanation")} tabIndex={0} ref={element}>
      <header>
        <h2>{card.title}</h2>
        <IconButton icon="close" label={t("Close the explanation")} onClick={close} />
      </header>
      <Body card={card} />
      {rows.value && (
        <div class="diagram-rows">
          <h3>{rows.value.title}</h3>
          <Body card={rows.value} />
        </div>
      )}
    </section>
  );
}
