/**
 * The middle pane: the scenes that viz draws, and the steps that play on them.
 *
 *   picture.ts   a scene's SVG, and the states of its elements
 *   state.ts     which picture is shown, and how; the others wait on a shelf
 *   fit.ts       the most detailed drawing that the pane can hold
 *   show.ts      puts the current step on screen
 *   camera.ts    pan and zoom
 *   moves.ts     records on their way along edges
 *   glide.ts     from one scene to the next
 *   rows.ts      the first rows of a DataFrame that is clicked
 *   input.ts     mouse, touch and keys
 */

import { computed } from "@preact/signals";
import { addShortcuts } from "../shell/keys";
import { plug } from "../shell/slots";
import { selection, step } from "../store/story";
import { openings } from "../store/workspace";
import { t } from "../text";
import { Controls, toggle, toggleWhole, zoomIn, zoomOut } from "./Controls";
import { Diagram } from "./Diagram";
import { followRows } from "./rows";
import { fullDetail, tableOpen } from "./state";
import "../../../viz/draw/diagram.css";
import "./pane.css";

export { litRecords, picture } from "./state";

export function install(): void {
  plug("diagram", Diagram);
  plug("diagramBar", Controls);
  addShortcuts(
    { keys: ["+", "="], does: t("Zoom in"), run: zoomIn },
    { keys: ["-"], does: t("Zoom out"), run: zoomOut },
    { keys: ["0"], does: t("Show the whole diagram, or return to readable size"), run: toggleWhole },
    { keys: ["t"], does: t("Show the diagram as a table"), run: toggle(tableOpen) },
  );
  followRows();
  openings.subscribe(() => {
    fullDetail.value = false;
  });
  computed(() => step.value?.id).subscribe(() => {
    selection.value = undefined;
  });
}
