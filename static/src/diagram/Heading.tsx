import { closeUpOpen, programOpen } from "../shell/panes";
import { scene } from "../store/story";
import { t } from "../text";
import { reframe } from "./show";
import { besideOpen, besidePicture, besideScene } from "./state";

/** Two plans need the width of the side panes, which come back as they were. */
let panes = { program: true, closeUp: false };

function toggleBeside(): void {
  besideOpen.value = !besideOpen.value;
  if (besideOpen.value) panes = { program: programOpen.value, closeUp: closeUpOpen.value };
  programOpen.value = !besideOpen.value && panes.program;
  closeUpOpen.value = !besideOpen.value && panes.closeUp;
  reframe(false);
}

/** Says which of a query's plans is shown. */
export function Heading() {
  if (!scene.value?.heading) return null;
  return (
    <header class="diagram-heading">
      <h2>
        {besidePicture.value
          ? t("Left: {left}. Right: {right}.", { left: besideScene.value?.heading, right: scene.value.heading })
          : scene.value.heading}
      </h2>
      {besideScene.value && (
        <button type="button" class="button" aria-pressed={besideOpen.value} onClick={toggleBeside}>
          {t("Initial and final")}
        </button>
      )}
    </header>
  );
}
