import { type ComponentChild, render } from "preact";
import { redoEdit, undoEdit } from "../editor/editor";
import { installHighlights } from "../editor/highlights";
import { ProgramPane } from "../editor/ProgramPane";
import { Output } from "../output/Output";
import { aside } from "../player/aside";
import { Player } from "../player/Player";
import { back, forward, nextChapter, previousChapter, toEnd, togglePlaying, toStart } from "../player/playback";
import { SceneTabs } from "../player/SceneTabs";
import { amongCloseUps } from "../player/sequence";
import { notes } from "../store/run";
import { step } from "../store/story";
import { t } from "../text";
import { Notices } from "../ui/notices";
import { Definition, hideDefinition, isDefining, listenForTerms } from "../ui/terms";
import { Help, showHelp } from "./Help";
import { addShortcuts } from "./keys";
import { Masthead } from "./Masthead";
import { CloseUpToggle, installPanes, offerCloseUp, ProgramToggle, toggleCloseUp, toggleProgram } from "./panes";
import { passOverRepeats } from "./repeats";
import { Status } from "./Status";
import { addTab, Slot } from "./slots";
import "./shell.css";

/** Fills one of the places that templates/app.templ leaves empty. */
function fill(id: string, ...content: ComponentChild[]): void {
  const place = document.getElementById(id);
  if (place) render(content, place);
}

export function install(): void {
  addTab({ label: t("Output"), View: Output, count: () => notes.value.filter(({ warning }) => warning).length });
  addShortcuts(
    { keys: ["ArrowRight", "PageDown"], does: t("Next step"), run: forward },
    { keys: ["ArrowRight", "PageDown"], run: forward, once: true, when: () => Boolean(aside.peek()?.forward?.label) },
    { keys: ["ArrowLeft", "PageUp"], does: t("Step back"), run: back },
    { keys: ["Shift+ArrowRight"], does: t("Next chapter, or a lesson’s next page"), run: nextChapter },
    { keys: ["Shift+ArrowLeft"], does: t("Previous chapter or page"), run: previousChapter },
    { keys: [" "], does: t("Play or pause"), run: togglePlaying },
    { keys: ["Home"], does: t("First step"), run: toStart },
    { keys: ["End"], does: t("Last step"), run: toEnd },
    { keys: ["["], does: t("Fold or open the program"), run: toggleProgram },
    { keys: ["]"], does: t("Fold or open the close-up"), run: toggleCloseUp },
    { keys: ["Mod+z"], does: t("Undo"), run: undoEdit, untilTyping: true },
    { keys: ["Mod+Shift+z", "Mod+y"], does: t("Redo"), run: redoEdit, untilTyping: true },
    { keys: ["Escape"], run: hideDefinition, when: isDefining },
    { keys: ["?"], does: t("This help"), run: showHelp },
  );
  amongCloseUps.subscribe(offerCloseUp);
  listenForTerms();
  aside.subscribe(hideDefinition);
  step.subscribe(hideDefinition);
  passOverRepeats();
  installPanes();
  installHighlights();

  fill("masthead", <Masthead />);
  fill("banner", <Slot name="banner" />);
  fill("program-pane", <ProgramPane />);
  fill("diagram-bar", <ProgramToggle />, <SceneTabs />, <Slot name="diagramBar" />, <CloseUpToggle />);
  fill("diagram", <Slot name="diagram" />, <Status />);
  fill("diagram-foot", <Slot name="belowDiagram" />);
  fill("closeup-pane", <Slot name="closeup" />);
  fill("player", <Player />);
  fill("overlay", <Slot name="overlay" />, <Help />, <Definition />, <Notices />);
}
