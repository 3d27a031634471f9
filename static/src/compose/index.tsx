/** Editing by gesture. Every gesture goes to the server, and comes back as new text for the editor. */

import { effect } from "@preact/signals";
import { render } from "preact";
import { extendEditor } from "../editor/editor";
import { addShortcuts } from "../shell/keys";
import { forPrograms, plug } from "../shell/slots";
import { embedded } from "../store/embedding";
import { replaying, running } from "../store/run";
import { goToId, scene, selection } from "../store/story";
import { language, program } from "../store/workspace";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { notify } from "../ui/notices";
import { assistance } from "./assist";
import { Composer, focusComposer } from "./Composer";
import { composeAt, followCanvas } from "./canvas";
import { installDrags } from "./drag";
import { attempt } from "./gestures";
import { Knobs } from "./Knobs";
import { compose, composerOpen, followProgram, nodes, opened, place } from "./state";
import "./compose.css";
import "./forms.css";

export function openComposer(): void {
  const last = nodes.value.findLast(({ yields }) => yields);
  compose(place.value ?? (last && { verb: "add", node: last.id }));
  if (scene.value?.kind !== "lineage") goToId("start");
  else if (selection.value) composeAt(selection.value.id);
  requestAnimationFrame(focusComposer);
}

/** The composer writes Python. */
const canCompose = () => language.value === "python";

function Toggle() {
  if (language.value === "sql") return null;
  const toggle = () => {
    if (!canCompose())
      notify(t("The composer writes Python. Change this Scala program in the editor, or choose File, New to compose."));
    else if (composerOpen.value) composerOpen.value = false;
    else openComposer();
  };
  return (
    <button
      type="button"
      id="compose-toggle"
      title={canCompose() ? t("Compose") : t("The composer writes Python")}
      class="button quiet"
      aria-pressed={composerOpen.value}
      onClick={toggle}
    >
      <Icon name="edit" />
      <span>{t("Compose")}</span>
    </button>
  );
}

function Invitation() {
  if (!canCompose() || program.value.trim() !== "" || composerOpen.value || running.value) return null;
  return (
    <button type="button" class="button primary first-source" onClick={openComposer}>
      <Icon name="plus" />
      {t("Add a source")}
    </button>
  );
}

function deleteChosen(): void {
  const at = place.value;
  if (composerOpen.value && at?.verb === "add" && !opened.value) attempt({ verb: "delete", node: at.node });
}

export function install(): void {
  const holder = Object.assign(document.createElement("div"), { className: "composer-holder" });
  document.querySelector(".panes")?.append(holder);
  effect(() => render(composerOpen.value ? <Composer /> : null, holder));
  plug("diagramBar", forPrograms(Toggle));
  plug("diagram", forPrograms(Invitation));
  plug("belowEditor", Knobs);
  const when = () => !replaying.peek() && !embedded && canCompose();
  addShortcuts(
    { keys: ["c"], does: t("Compose: add to the graph, or change it"), run: openComposer, when },
    { keys: ["Delete"], does: t("Delete the node chosen in the composer"), run: deleteChosen, when, once: true },
  );
  effect(() => {
    if (!canCompose()) composerOpen.value = false;
  });
  extendEditor(assistance);
  followProgram();
  followCanvas();
  installDrags();
}
