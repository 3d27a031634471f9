import "../styles/base.css";
import { install as installCloseUps } from "../closeup";
import { install as installComparing } from "../compare";
import { install as installComposer } from "../compose";
import { install as installDiagram } from "../diagram";
import { restore } from "../documents/restore";
import { install as installShell } from "../shell";
import { startRunning } from "../store/run";
import { offline, start } from "../store/start";
import { openWorkspace } from "../store/workspace";

installShell();
installDiagram();
installCloseUps();
if (!offline) installComposer();
if (!offline) installComparing();

if (offline) {
  openWorkspace(start.workspace);
  startRunning();
} else restore().then(startRunning);
