import { computed, effect, signal, untracked } from "@preact/signals";
import { ask } from "../socket/socket";
import { replaying, running } from "../store/run";
import { offline } from "../store/start";
import { selectedElement, story } from "../store/story";
import type { Card } from "../store/wire";
import { t } from "../text";

/** A DataFrame's rows are not part of the story, so they are asked for when it is clicked. */
const wanted = computed(() => {
  const { kind, dataFrame, query, node } = selectedElement.value ?? {};
  const hasRows = (kind === "frame" || kind === "operator") && !offline && !replaying.value;
  return hasRows ? JSON.stringify({ dataFrame, query, node }) : undefined;
});

const answer = signal<Card | undefined>(undefined);

export const rows = computed(() =>
  wanted.value ? (answer.value ?? { title: t("First rows"), text: t("Computing…") }) : undefined,
);

export function followRows(): void {
  effect(() => {
    const [about, { workspace }] = [wanted.value, story.value];
    answer.value = undefined;
    if (!about || running.value) return;
    const give = (card: Card | undefined) => {
      if (card && about === wanted.peek()) answer.value = card;
    };
    untracked(() => ask<Card>({ slot: "rows", service: "rows", workspace, params: JSON.parse(about) })).then(
      (cards) => give(cards?.[0]),
      (error: Error) => give({ title: t("First rows"), text: error.message }),
    );
  });
}
