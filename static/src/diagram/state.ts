import { computed, signal } from "@preact/signals";
import { scene, step, stepIndex, story } from "../store/story";
import type { Picture as Drawn, RecordRef, Scene, Step } from "../store/wire";
import { Shelf } from "../ui/shelf";
import { labelSize, margin, pane } from "./camera";
import { fitted } from "./fit";
import { Picture } from "./picture";

/** Whether the RDDs inside operators are drawn. */
export const operatorsOpen = signal(false);
export const tableOpen = signal(false);
/** Whether a final plan has its initial plan next to it. */
export const besideOpen = signal(false);

/** Records that stand out while all others fade, as when one is followed. */
export const litRecords = signal<RecordRef[]>([]);

/** Whether the user would rather pan than lose detail. */
export const fullDetail = signal(false);

/** The room above a picture for its heading. */
export const titleRoom = 34;
const besideGap = 48;

/** The drawing of a scene that suits the pane, or one of its halves. */
export function drawingOf(shown: Scene, halved = false): Drawn {
  if (fullDetail.value) return shown;
  const { width, height, label } = pane.value;
  const scale = label / labelSize;
  return fitted(shown, ({ hides }) => ({
    width: halved ? ((width - margin) / scale - besideGap) / 2 : (width - margin) / scale,
    height: (height - margin) / scale - (shown.heading || hides ? titleRoom : 0) - (halved ? titleRoom : 0),
  }));
}

export const besideScene = computed(() => story.value.scenes.get(scene.value?.beside ?? ""));

const paired = computed(() => besideOpen.value && besideScene.value !== undefined);

const drawing = computed(() => scene.value && drawingOf(scene.value, paired.value));

const openedMarkup = computed(() => (operatorsOpen.value && scene.value?.openedSvg) || undefined);

/** What the picture on screen leaves out. */
export const hides = computed(() => (openedMarkup.value ? undefined : drawing.value?.hides));

/** Whether a heading lies across the top of the pane. */
export const headed = computed(() =>
  Boolean(scene.value?.heading || hides.value || (fullDetail.value && !openedMarkup.value)),
);

const markup = computed(() => openedMarkup.value ?? drawing.value?.svg);

export const pictures = new Shelf(16, (markup) => new Picture(markup));

/** The picture on screen. */
export const picture = computed(() => (markup.value ? pictures.get(markup.value) : undefined));

const besideMarkup = computed(() =>
  paired.value && besideScene.value ? drawingOf(besideScene.value, true).svg : undefined,
);

export const besidePicture = computed(() => (besideMarkup.value ? new Picture(besideMarkup.value) : undefined));

/** That picture, once it can be measured. */
export const besideInDocument = signal<Picture>();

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
