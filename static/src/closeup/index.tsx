/** The right pane: close-ups drawn by viz/closeup, the faults that they offer, and the reservoir lab. */
import { computed, effect } from "@preact/signals";
import { plug } from "../shell/slots";
import { offline } from "../store/start";
import { selection, step } from "../store/story";
import { openings } from "../store/workspace";
import { closeUpFor } from "./clicks";
import { BreakButton, dropStaleFaults } from "./Faults";
import { Lab } from "./Lab";
import { Pane } from "./Pane";
import { followStory, open } from "./state";
import "./closeup.css";

export function install(): void {
  plug("closeup", Pane);
  computed(() => `${openings.value} ${step.value?.id}`).subscribe(followStory);
  selection.subscribe((clicked) => {
    const id = clicked && closeUpFor(clicked);
    if (id) open(id);
  });
  if (offline) return;
  plug("captionActions", BreakButton);
  plug("overlay", Lab);
  effect(dropStaleFaults);
}
