/** What a newcomer needs: what this is, the ways in, and what the picture's marks mean. */
import { addAside } from "../player/aside";
import { plug } from "../shell/slots";
import { Legend, LegendButton } from "./Legend";
import { welcomeAside } from "./Welcome";
import "./welcome.css";

export function install(): void {
  addAside(welcomeAside);
  plug("diagramBar", LegendButton);
  plug("belowDiagram", Legend);
}
