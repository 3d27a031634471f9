import { computed, signal } from "@preact/signals";
import { scene, step, stepIndex, story } from "../store/story";
import type { RecordRef, Step } from "../store/wire";
import { Shelf } from "../ui/shelf";
import { Picture } from "./picture";

/** Whether the RDDs inside operators are drawn. */
export const operatorsOpen = signal(false);
export const tableOpen = signal(false);
/** Whether a final plan has its initial plan next to it. */
export const besideOpen = signal(false);

/** Records that stand out while all others fade, as when one is followed. */
export const litRecords = signal<RecordRef[]>([]);

const markup = computed(() => (operatorsOpen.value && scene.value?.openedSvg) || scene.value?.svg);

export const pictures = new Shelf(16, (markup) => new Picture(markup));

/** The picture on screen. */
export const picture = computed(() => (markup.value ? pictures.get(markup.value) : undefined));

export const besideScene = computed(() => story.value.scenes.get(scene.value?.beside ?? ""));

export const besidePicture = computed(() => {
  const svg = besideOpen.value && besideScene.value?.svg;
  return svg ? new Picture(svg) : undefined;
});

/** That picture, once it can be measured. */
export const besideInDocument = signal<Picture>();

const besideGap = 48;

/** Where that picture starts. The two plans end level, so that their joins stand side by side. */
export const besideCorner = computed(() => {
  const [other, shown] = [besidePicture.value, picture.value];
  return other && shown ? { x: -other.width - besideGap, y: shown.height - other.height } : { x: 0, y: 0 };
});

/** The state of each element at the current step. The overview shows its scene at rest. */
export const states = computed(() => {
  const { steps } = story.value;
  const id = scene.value?.id;
  if (step.value?.scene !== id) return undefined;
  const found = new Map<string, string>();
  for (const told of steps.slice(0, stepIndex.value + 1))
    if (told.scene === id) for (const [element, state] of Object.entries(told.set ?? {})) found.set(element, state);
  return found;
});

/** What a step highlights: its subject, and the edges that its records take. */
export const highlighted = (told: Step | undefined) => [
  ...(told?.subject ?? []),
  ...(told?.moves ?? []).map(({ edge }) => edge),
];

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const motionWanted = () => !stillness.matches;
