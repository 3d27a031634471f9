/** Present mode: the diagram and its caption, as large as the screen allows. */

import { addShortcuts } from "../shell/keys";
import { plug } from "../shell/slots";
import { step } from "../store/story";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { blanked, presenting, startPresenting, stopPresenting, togglePresenting } from "./state";
import "./present.css";

function PresentButton() {
  return (
    <button type="button" class="button present-button" title={t("Fill the screen (P)")} onClick={startPresenting}>
      <Icon name="present" /> {t("Present")}
    </button>
  );
}

function ExitButton() {
  if (!presenting.value) return null;
  return (
    <button type="button" class="button quiet" title={t("Leave Present mode (Escape)")} onClick={stopPresenting}>
      <Icon name="close" /> {t("Exit")}
    </button>
  );
}

function unblank(): void {
  blanked.value = false;
}

function Blank() {
  if (!blanked.value) return null;
  return <button type="button" class="blank-screen" aria-label={t("Show the screen again")} onClick={unblank} />;
}

function toggleBlank(): void {
  blanked.value = !blanked.value;
}

export function install(): void {
  plug("actions", PresentButton);
  plug("diagramBar", ExitButton);
  plug("overlay", Blank);
  const when = () => presenting.peek();
  addShortcuts(
    { keys: ["p"], does: t("Present, or stop"), run: togglePresenting },
    { keys: ["b", "."], does: t("Blank the screen while presenting"), run: toggleBlank, when },
    { keys: ["Escape"], run: stopPresenting, when },
    // A remote's "start show" button sends these, which would reload the page.
    { keys: ["F5", "Shift+F5"], run: unblank, when },
  );
  presenting.subscribe((on) => document.body.classList.toggle("presenting", on));
  step.subscribe(unblank);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || stopPresenting());
}
