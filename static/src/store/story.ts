import { batch, computed, effect, signal } from "@preact/signals";
import type { CloseUp, Part, RecordRef, Scene, Span, Step, Workspace } from "./wire";
import { workspace } from "./workspace";

/** All that one run has told so far. */
export interface Story {
  /** What was run. Its spans count in this workspace's program, which may have been edited since. */
  workspace: Workspace;
  parts: Part[];
  scenes: Map<string, Scene>;
  closeUps: Map<string, CloseUp>;
  steps: Step[];
}

export function storyOf(ran: Workspace, parts: Part[]): Story {
  return {
    workspace: ran,
    parts: [...parts],
    scenes: new Map(parts.flatMap(({ scene }) => (scene ? [[scene.id, scene]] : []))),
    closeUps: new Map(parts.flatMap(({ closeUp }) => (closeUp ? [[closeUp.id, closeUp]] : []))),
    steps: parts.flatMap((part) => part.steps ?? []),
  };
}

/** The last scene that holds the whole program. */
export function canvasOf({ scenes }: Story): Scene | undefined {
  return [...scenes.values()].findLast((candidate) => candidate.canvas);
}

/** The story on screen. While the program is broken, it is the last good one. */
export const story = signal(storyOf(workspace.peek(), []));

/** Whether the story's spans fit the text in the editor. */
export const storyIsCurrent = computed(() => story.value.workspace.program === workspace.value.program);

/** The step that was last asked for, and the ids before it, to fall back on if an edit removes it. */
const wanted = signal<{ id: string; earlier?: Step[] }>({ id: "" });

export const wantedId = computed(() => wanted.value.id);

const indexById = computed(() => new Map(story.value.steps.map(({ id }, index) => [id, index])));

export const stepIndex = computed(() => {
  const { id, earlier } = wanted.value;
  const indexes = indexById.value;
  return indexes.get(id) ?? indexes.get(earlier?.findLast((before) => indexes.has(before.id))?.id ?? "") ?? 0;
});

export const step = computed<Step | undefined>(() => story.value.steps[stepIndex.value]);

/** The overview is told before the program has ended, so it shows the latest canvas and not its own scene. */
export function sceneOf(told: Step | undefined): Scene | undefined {
  return (told?.kind !== "overview" && story.value.scenes.get(told?.scene ?? "")) || canvasOf(story.value);
}

export const scene = computed(() => sceneOf(step.value));

/** The step that was just reached by stepping forward, if any. Only its moves are animated. */
export const steppedOnto = signal<Step | undefined>(undefined);

/** How many times faster than normal steps play. */
export const speed = signal(1);

/** Goes to the step with this id, now or as soon as a story has it. */
export function goToId(id: string, animate = false): void {
  batch(() => {
    wanted.value = { id };
    steppedOnto.value = animate ? story.peek().steps.find((each) => each.id === id) : undefined;
  });
}

export function goTo(index: number, animate = false): void {
  const { steps } = story.peek();
  const target = steps[index];
  if (!target) return;
  batch(() => {
    wanted.value = { id: target.id, earlier: steps.slice(0, index) };
    steppedOnto.value = animate ? target : undefined;
  });
}

/** What was clicked in the diagram: an element of the scene, and perhaps a record in it. */
export interface Selection {
  id: string;
  record?: RecordRef;
}

export const selection = signal<Selection | undefined>(undefined);

export const selectedElement = computed(() => selection.value && scene.value?.elements[selection.value.id]);

/** The call under the pointer, in the code or in the diagram. Both highlight it. */
export const pointedSpan = signal<Span | undefined>(undefined);

/** Hears of each step that the user takes, and not of one that a new run brings. */
export function onUserStep(hear: () => void): void {
  let before = { story: story.peek(), step: step.peek() };
  effect(() => {
    const now = { story: story.value, step: step.value };
    if (now.story === before.story && now.step !== before.step) hear();
    before = now;
  });
}
