/** What a newcomer needs: what this is, the ways in, and what the picture's marks mean. */
import { addAside } from "../player/aside";
import { foldCloseUpAfterItsSteps } from "../shell/panes";
import { plug } from "../shell/slots";
import { Legend, LegendButton } from "./Legend";
import { onTheExample, welcomeAside } from "./Welcome";
import "./welcome.css";

export function install(): void {
  addAside(welcomeAside);
  foldCloseUpAfterItsSteps(() => onTheExample.peek());
  plug("diagramBar", LegendButton);
  plug("belowDiagram", Legend);
}
