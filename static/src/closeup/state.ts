import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { shareInRoom } from "../room/shared";
import { closeUpOpen } from "../shell/panes";
import { ask } from "../socket/socket";
import { running } from "../store/run";
import { step, story } from "../store/story";
import type { CloseUp, Step } from "../store/wire";
import { companionOf } from "./companion";

/** A view to show, by its id, and the frame if one was chosen. */
interface Wish {
  id: string;
  frame?: number;
}

/** What the user has opened, and before that, most recent last. It gives way to the story at the next step. */
const opened = signal<Wish[]>([]);

/** Whether the pane lists the run's close-ups instead of showing one. */
export const listing = signal(false);

/** The id of a small view that stands under the main one: a block's records. */
export const insetId = signal("");

/** The view that goes with a step. */
export function wishOf(told: Step): Wish | undefined {
  return told.closeUp ? { id: told.closeUp, frame: told.frame } : companionOf(told, story.value.closeUps.values());
}

const wish = computed(() => opened.value.at(-1) ?? (step.value && wishOf(step.value)));

/** Keeps a view at hand for as long as `id` names it: the story's own, or else one asked of the server. */
function obtain(slot: string, id: () => string) {
  const answer = signal<{ id: string; view?: CloseUp; problem?: string }>({ id: "" });
  const wanted = computed(id);
  effect(() => {
    const [id, { closeUps, workspace }] = [wanted.value, story.value];
    if (!id || closeUps.has(id) || running.value) return;
    untracked(() => ask<CloseUp>({ slot, service: "closeup", workspace, params: { id } })).then(
      (views) => {
        if (views) answer.value = { id, view: views[0] };
      },
      (error: Error) => {
        answer.value = { id, problem: error.message };
      },
    );
  });
  return computed<{ view?: CloseUp; problem?: string; waiting?: boolean }>(() => {
    const view = story.value.closeUps.get(wanted.value);
    if (view || !wanted.value) return { view };
    return answer.value.id === wanted.value ? answer.value : { waiting: true };
  });
}

export const shown = obtain("closeup", () => wish.value?.id ?? "");
export const inset = obtain("closeup-inset", () => insetId.value);

export const frame = computed(() => Math.min(wish.value?.frame ?? 0, (shown.value.view?.frames.length ?? 1) - 1));

/** Whether the user has opened something, and can go back. */
export const browsing = computed(() => opened.value.length > 0);

export function open(id: string, at?: number): void {
  batch(() => {
    if (id !== wish.peek()?.id || at !== undefined) opened.value = [...opened.peek(), { id, frame: at }];
    insetId.value = "";
    listing.value = false;
    closeUpOpen.value = true;
  });
}

export function goBack(): void {
  opened.value = opened.peek().slice(0, -1);
  insetId.value = "";
}

export function goToFrame(to: number): void {
  const id = wish.peek()?.id;
  if (id) opened.value = [...opened.peek().slice(0, -1), { id, frame: to }];
}

export function followStory(): void {
  batch(() => {
    opened.value = [];
    insetId.value = "";
    listing.value = false;
  });
}

shareInRoom(
  "closeUp",
  () => opened.value.at(-1),
  (theirs) => {
    const wished = theirs as Wish | undefined;
    opened.value = wished ? [wished] : [];
  },
);

/** The views that share a view's row of tabs: itself, and the latest of every other label. */
export function tabsOf(view: CloseUp): CloseUp[] {
  const byLabel = new Map<string, CloseUp>();
  for (const other of story.value.closeUps.values())
    if (view.group && other.group === view.group && other.tab) byLabel.set(other.tab, other);
  if (view.tab) byLabel.set(view.tab, view);
  return [...byLabel.values()];
}
