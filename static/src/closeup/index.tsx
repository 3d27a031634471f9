/** The right pane: close-ups drawn by viz/closeup, the faults that they offer, and the reservoir lab. */
import { computed, effect } from "@preact/signals";
import { litRecords } from "../diagram";
import { prepareAhead } from "../player/ahead";
import { addAside } from "../player/aside";
import { page } from "../player/sequence";
import { voting } from "../room/shared";
import { closeUpOpen } from "../shell/panes";
import { forPrograms, plug } from "../shell/slots";
import { offline } from "../store/start";
import { selection, step } from "../store/story";
import { openings } from "../store/workspace";
import { closeUpFor } from "./clicks";
import { BreakButton, dropStaleFaults } from "./Faults";
import { FramesButton, framesAside } from "./frames";
import { Lab } from "./Lab";
import { Pane } from "./Pane";
import { prepareCloseUps } from "./shelf";
import { followStory, frame, open, shown } from "./state";
import "./closeup.css";

export function install(): void {
  plug("closeup", Pane);
  plug("captionActions", FramesButton);
  addAside(framesAside);
  prepareAhead(prepareCloseUps);
  computed(() => `${openings.value} ${step.value?.id} ${page.value?.line}`).subscribe(followStory);
  selection.subscribe((clicked) => {
    const id = clicked && closeUpFor(clicked);
    if (id && !voting.peek()) open(id);
  });
  effect(() => {
    litRecords.value = (closeUpOpen.value && shown.value.view?.frames[frame.value]?.records) || [];
  });
  if (offline) return;
  plug("captionActions", forPrograms(BreakButton));
  plug("overlay", Lab);
  effect(dropStaleFaults);
}
