import { effect, type Signal, signal } from "@preact/signals";
import { embedded } from "../store/embedding";
import { t } from "../text";
import { IconButton } from "../ui/Icon";
import { remembered } from "./preferences";

/** A phone, or a tablet held upright: there is no room for panes side by side. */
const narrow = matchMedia("(max-width: 999px)");

export const isNarrow = () => narrow.matches;
/** On a phone, a pane covers the diagram. */
export const isPhone = () => isNarrow() && innerHeight < 950;

export const programOpen = signal(!narrow.matches);
export const closeUpOpen = signal(false);
/** In pixels. */
const [leastDiagram, leastCloseUp] = [420, 464];

/** Once the user folds the close-up pane, steps no longer open it. */
let closeUpDeclined = false;

/** Whether a step opened the pane, and not the user. */
let offered = false;

/** Opens the close-up pane for the steps that have one, and gives the diagram its room back after them. */
export function offerCloseUp(wanted: boolean): void {
  // The pane must not take the place of an editor that is in use.
  const inUse = programOpen.peek() && document.activeElement?.closest<HTMLElement>("#program-pane");
  const typing = inUse && innerWidth - inUse.offsetWidth < leastDiagram + leastCloseUp;
  if (wanted && !closeUpDeclined && !closeUpOpen.peek() && !typing) closeUpOpen.value = offered = true;
  else if (!wanted && offered) closeUpOpen.value = offered = false;
}

export function toggleProgram(): void {
  programOpen.value = !programOpen.value;
}

export function toggleCloseUp(): void {
  offered = false;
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
  const diagram = document.getElementById("diagram-pane");
  installPane("program", programOpen, 1);
  installPane("closeup", closeUpOpen, -1);
  // Where both would leave the diagram no room, the one that has just opened stays.
  for (const [opened, other] of [
    [programOpen, closeUpOpen],
    [closeUpOpen, programOpen],
  ] as const)
    opened.subscribe((open) => {
      if (embedded) return;
      if (open && other.peek() && (isNarrow() || (diagram?.offsetWidth ?? 0) < leastDiagram)) other.value = false;
    });
}
