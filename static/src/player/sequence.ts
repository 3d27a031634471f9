/** The one sequence that the player goes through: the story's steps, with a lesson's pages among them. */
import { batch, computed, signal } from "@preact/signals";
import { isPhone } from "../shell/panes";
import { goTo, scene, step, stepIndex, story, wantedId } from "../store/story";
import type { Page, Step } from "../store/wire";

/** A step, by its index in the story, and the page that speaks in place of its caption. */
export interface Stop {
  step: number;
  page?: Page;
}

export const pages = signal<Page[]>([]);

/** Of several pages about one step, the one asked for, by its line. It outlasts a knob that adds or removes pages. */
export const wantedLine = signal(0);

/** The summary steps that have been opened. The one that holds the current step always counts as open. */
export const unfolded = signal<ReadonlySet<string>>(new Set());

step.subscribe((now) => {
  if (now?.inside && !unfolded.peek().has(now.inside)) unfolded.value = new Set([...unfolded.peek(), now.inside]);
});

/** Pages keep their own order, and every step between two of them is passed on the way. */
function weave(steps: Step[], told: Page[], open: ReadonlySet<string>): Stop[] {
  const stops: Stop[] = [];
  let next = 0;
  const passUntil = (end: number) => {
    for (; next < end; next++) {
      const inside = steps[next]?.inside;
      if (!inside || open.has(inside)) stops.push({ step: next });
    }
  };
  told.forEach((page, order) => {
    const own = steps.findIndex(({ id }) => id === page.step);
    // What precedes the opening would give a prediction away.
    if (own >= 0 && page.kind !== "opening") passUntil(own);
    else if (told.slice(order).every((later) => !later.step)) passUntil(steps.length);
    stops.push({ step: own >= 0 ? own : (stops.at(-1)?.step ?? 0), page });
    next = Math.max(next, own + 1);
  });
  passUntil(steps.length);
  return stops;
}

export const path = computed(() => weave(story.value.steps, pages.value, unfolded.value));

/** Where on the path the player is. */
export const place = computed(() => {
  const here = path.value.flatMap((each, at) => (each.step === stepIndex.value ? at : []));
  return here.find((at) => path.value[at]?.page?.line === wantedLine.value) ?? here[0] ?? 0;
});

export const page = computed(() => path.value[place.value]?.page);

/** Whether the stop has a close-up, or lies between two that have: a pane that shut for it would flicker. */
export const amongCloseUps = computed(() => {
  const reaches = (by: number, at = place.value): boolean => {
    const stop = path.value[at];
    const told = story.value.steps[stop?.step ?? -1];
    // A job's steps have companions for the pane, so any number of them are bridged, unless it would cover them.
    const inSameJob = scene.value?.kind === "job" && told?.scene === scene.value.id && told.job !== undefined;
    const bridged = !stop?.page && !isPhone() && (inSameJob || (at === place.value && scene.value?.kind === "plan"));
    return Boolean(told?.closeUp || (told && bridged && reaches(by, at + by)));
  };
  return reaches(-1) && reaches(1);
});

export const atEnd = computed(() => place.value >= path.value.length - 1);

let visitedId: string | undefined;

export function visit(target: number, animate = false): void {
  const stop = path.peek()[target];
  if (!stop) return;
  batch(() => {
    wantedLine.value = stop.page?.line ?? 0;
    goTo(stop.step, animate);
    visitedId = wantedId.peek();
  });
}

/** The line of the page last visited, unless a tab or a gesture has led to another step since. */
export const visitedLine = () => (wantedId.peek() === visitedId ? wantedLine.peek() : undefined);

export interface Chapter {
  title: string;
  /** Its first place on the path. */
  from: number;
  length: number;
}

export const chapters = computed(() => {
  const found: Chapter[] = [];
  path.value.forEach((stop, from) => {
    const title = story.value.steps[stop.step]?.chapter ?? "";
    const last = found.at(-1);
    if (last?.title === title) last.length++;
    else found.push({ title, from, length: 1 });
  });
  return found;
});

export const pagePlaces = computed(() => path.value.flatMap((stop, at) => (stop.page ? at : [])));
