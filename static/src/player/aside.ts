/** How a feature speaks in the caption's place, and has the forward button do its own next thing. */
import { computed, signal } from "@preact/signals";
import type { ComponentChild } from "preact";

export interface Aside {
  text: ComponentChild;
  /** The letters in it, which decide how long it plays. Without them, playing stops at it. */
  letters?: number;
  /** It leaves no room for the buttons beside the caption. */
  alone?: boolean;
  /** What comes before the next stop. With a label, it is no mere step, and a key that is held down stops at it. */
  forward?: { label?: string; run: () => void };
  back?: () => void;
  /** What the slider runs over meanwhile. */
  frames?: { title: string; at: number; count: number; go: (frame: number) => void };
}

const speakers = signal<(() => Aside | undefined)[]>([]);

/** `speaker` may read signals. Where several have something to say, the one added last speaks. */
export function addAside(speaker: () => Aside | undefined): void {
  speakers.value = [speaker, ...speakers.peek()];
}

export const aside = computed(() =>
  speakers.value.reduce<Aside | undefined>((found, ask) => found ?? ask(), undefined),
);
