import "../styles/base.css";
import { install as installCloseUps } from "../closeup";
import { install as installComposer } from "../compose";
import { install as installDiagram } from "../diagram";
import { install as installShell } from "../shell";
import { startRunning } from "../store/run";
import { offline, start } from "../store/start";
import { openWorkspace } from "../store/workspace";

openWorkspace(start.workspace);
installShell();
installDiagram();
installCloseUps();
if (!offline) installComposer();
startRunning();
