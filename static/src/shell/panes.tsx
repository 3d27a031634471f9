import { computed, effect, type Signal, signal } from "@preact/signals";
import { following } from "../room/shared";
import { step } from "../store/story";
import { t } from "../text";
import { IconButton } from "../ui/Icon";
import { remembered } from "./preferences";

const phone = matchMedia("(width < 800px)");

export const isPhone = () => phone.matches;

export const programOpen = signal(!phone.matches);
export const closeUpOpen = signal(false);
/** Once the user folds the close-up pane, steps no longer open it. */
let closeUpDeclined = false;

/** Opens the close-up pane for a step. For a click, set closeUpOpen instead. */
export function offerCloseUp(): void {
  if (!closeUpDeclined && !phone.matches) closeUpOpen.value = true;
}

/** While `when` holds, a step that has no close-up gives the room back to the diagram. */
export function foldCloseUpAfterItsSteps(when: () => boolean): void {
  computed(() => step.value?.id).subscribe(() => {
    if (when() && !step.peek()?.closeUp && !following.peek()) closeUpOpen.value = false;
  });
}

export function toggleProgram(): void {
  programOpen.value = !programOpen.value;
}

export function toggleCloseUp(): void {
  closeUpDeclined = closeUpOpen.value;
  closeUpOpen.value = !closeUpOpen.value;
}

export function ProgramToggle() {
  return <IconButton icon="leftPane" label={t("Program pane")} pressed={programOpen.value} onClick={toggleProgram} />;
}

export function CloseUpToggle() {
  return <IconButton icon="rightPane" label={t("Close-up pane")} pressed={closeUpOpen.value} onClick={toggleCloseUp} />;
}

const narrowest = 240;

/** Lets a pane fold, and its splitter be dragged or moved by the arrow keys. */
function installPane(name: string, open: Signal<boolean>, direction: 1 | -1): void {
  const pane = document.getElementById(`${name}-pane`);
  const splitter = document.getElementById(`${name}-splitter`);
  if (!pane || !splitter) return;
  const width = remembered(`${name}-width`, 0);
  const widen = (by: number) => {
    width.value = Math.round(Math.min(Math.max(pane.offsetWidth + by, narrowest), innerWidth / 2));
  };
  effect(() => {
    pane.hidden = splitter.hidden = !open.value;
    pane.style.setProperty("--chosen-width", width.value ? `${width.value}px` : null);
    splitter.setAttribute("aria-valuenow", String(Math.round((100 * pane.offsetWidth) / innerWidth)));
  });
  splitter.onpointerdown = (event) => {
    event.preventDefault();
    splitter.setPointerCapture(event.pointerId);
  };
  splitter.onpointermove = (event) => {
    if (splitter.hasPointerCapture(event.pointerId))
      widen(direction * (event.clientX - splitter.getBoundingClientRect().x));
  };
  splitter.ondblclick = () => {
    width.value = 0;
  };
  splitter.onkeydown = (event) => {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    event.preventDefault();
    widen(direction * (event.key === "ArrowLeft" ? -24 : 24));
  };
}

export function installPanes(): void {
  installPane("program", programOpen, 1);
  installPane("closeup", closeUpOpen, -1);
}
