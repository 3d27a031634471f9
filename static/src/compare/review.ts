import { computed } from "@preact/signals";
import { latest } from "../store/run";
import type { Story } from "../store/story";
import type { Review } from "../store/wire";
import { locale } from "../text";

export interface ReviewedRun extends Review {
  story: Story;
}

/** The newest run, once it has ended. Its review is the last thing that the server sends. */
export const reviewed = computed<ReviewedRun | undefined>(() => {
  const review = latest.value.parts.at(-1)?.review;
  return review && { ...review, story: latest.value };
});

let lastSettings: Review["settings"] = {};

/** The settings that the program really made. They stand until the next run has ended. */
export const settingsInForce = computed(() => {
  lastSettings = reviewed.value?.settings ?? lastSettings;
  return lastSettings;
});

export function figure(value: number): string {
  return value.toLocaleString(locale, { maximumFractionDigits: 1, notation: value < 1e15 ? "standard" : "scientific" });
}
