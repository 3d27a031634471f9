import "../styles/base.css";
import { install as installCloseUps } from "../closeup";
import { install as installComparing } from "../compare";
import { install as installComposer } from "../compose";
import { install as installDiagram } from "../diagram";
import { install as installDocuments } from "../documents";
import { restore } from "../documents/restore";
import { install as installEmbedding } from "../embed";
import { enterLog, install as installLogs } from "../eventlog";
import { install as installFiles } from "../files";
import { install as installLessons } from "../lessons";
import { install as installPresenting } from "../present";
import { codeInAddress, enterRoom, install as installRooms } from "../room";
import { install as installRuntimes } from "../runtime";
import { install as installSharing } from "../share";
import { install as installShell } from "../shell";
import { install as installSlides } from "../slides";
import { embedded } from "../store/embedding";
import { startRunning } from "../store/run";
import { offline, start } from "../store/start";
import { openWorkspace, programName } from "../store/workspace";
import { t } from "../text";
import { keepChoice } from "../text/choice";
import { install as installWelcome } from "../welcome";

keepChoice();
installShell();
if (!embedded) installWelcome();
if (!offline) installDocuments();
if (!offline || start.lesson) installLessons();
installRuntimes();
installFiles();
if (!offline && !embedded) installLogs();
installDiagram();
installCloseUps();
if (!offline) installComposer();
if (!offline) installComparing();
if (!offline) installSlides();
installSharing();
if (!offline) installRooms();
if (embedded) installEmbedding();
else installPresenting();

if (offline) {
  document.title = t("{title} · Shufflescope", { title: start.lesson?.title ?? programName(start.workspace) });
  openWorkspace(start.workspace);
  startRunning();
} else
  restore({ chosen: start.chosen || embedded || codeInAddress() !== null })
    .then(startRunning)
    .then(enterRoom)
    .then(enterLog);
