import { closeUpOpen, programOpen } from "../shell/panes";
import { scene } from "../store/story";
import { t } from "../text";
import { toggle } from "./Controls";
import { reframe } from "./show";
import { besideOpen, besidePicture, besideScene, fullDetail, headed, hides } from "./state";

/** Two plans need the width of the side panes, which come back as they were. */
let panes = { program: true, closeUp: false };

function toggleBeside(): void {
  besideOpen.value = !besideOpen.value;
  if (besideOpen.value) panes = { program: programOpen.value, closeUp: closeUpOpen.value };
  programOpen.value = !besideOpen.value && panes.program;
  closeUpOpen.value = !besideOpen.value && panes.closeUp;
  reframe(false);
}

/** Says which of a query's plans is shown, and what the picture leaves out. */
export function Heading() {
  if (!headed.value || !scene.value) return null;
  const heading = besidePicture.value
    ? t("Left: {left}. Right: {right}.", { left: besideScene.value?.heading, right: scene.value.heading })
    : scene.value.heading;
  return (
    <header class="diagram-heading">
      {heading && <h2>{heading}</h2>}
      <p title={hides.value}>{hides.value}</p>
      {(hides.value || fullDetail.value) && (
        <button type="button" class="button quiet" onClick={toggle(fullDetail)}>
          {fullDetail.value ? t("Less detail") : t("More detail")}
        </button>
      )}
      {besideScene.value && (
        <button type="button" class="button" aria-pressed={besideOpen.value} onClick={toggleBeside}>
          {t("Initial and final")}
        </button>
      )}
    </header>
  );
}
