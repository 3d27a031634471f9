import { frame, shown } from "../closeup/state";
import { lesson } from "../lessons/state";
import { place } from "../player/sequence";
import { closeUpOpen } from "../shell/panes";
import { Slot } from "../shell/slots";
import { running } from "../store/run";
import { offline, start } from "../store/start";
import { scene, step, story } from "../store/story";
import type { Start } from "../store/wire";
import { baseName } from "../store/workspace";
import { locale, t } from "../text";
import { download } from "../ui/download";
import { Menu, MenuItem } from "../ui/Menu";
import { notifyError } from "../ui/notices";
import { hanFaces } from "./fonts";
import { pictureOf, toPNG } from "./picture";

const drawings = { diagram: ".diagram-scene > svg", "close-up": ".closeup-picture .shelf > :not([hidden]) > svg" };

async function savePicture(of: keyof typeof drawings, format: "svg" | "png"): Promise<void> {
  const compared = of === "diagram" ? [...document.querySelectorAll<SVGSVGElement>(".comparison .diagram")] : [];
  const found =
    compared.length > 0 ? compared : [...document.querySelectorAll<SVGSVGElement>(drawings[of])].slice(0, 1);
  if (found.length === 0)
    throw new Error(
      of === "diagram" ? t("There is no diagram on screen to export.") : t("There is no close-up on screen to export."),
    );
  const ownCaption =
    of === "close-up"
      ? shown.peek().view?.frames[frame.peek()]?.caption
      : compared.length > 1
        ? t("Left: the pinned run. Right: this run.")
        : document.querySelector(".comparison")?.getAttribute("aria-label");
  const picture = await pictureOf(found, ownCaption || (step.peek()?.caption ?? ""));
  const part = compared.length > 0 ? "compared" : `${of === "diagram" ? "step" : of}-${place.peek() + 1}`;
  const name = `${baseName()}-${part}.${format}`;
  download(name, format === "svg" ? picture.svg : await toPNG(picture));
}

function saveDOT(): void {
  download(`${baseName()}-${scene.peek()?.id}.dot`, scene.peek()?.dot ?? "");
}

/** Puts the story on screen into the server's empty offline page. */
async function saveRun(): Promise<void> {
  const answer = await fetch(`offline.html?lang=${locale}`).catch(() => undefined);
  if (!answer?.ok) throw new Error(t("The server cannot be reached. Export the run when it is back."));
  const { workspace, parts } = story.peek();
  const ran = { ...workspace, files: undefined };
  const taught = lesson.peek();
  const saved: Start = {
    workspace: ran,
    recording: parts,
    glossary: start.glossary,
    // A challenge has goals and no pages, and nothing can be solved in a saved page.
    lesson:
      taught && !taught.challenge
        ? { ...taught, workspace: ran, scala: undefined, next: undefined, text: "" }
        : undefined,
  };
  const json = JSON.stringify(saved).replaceAll("<", "\\u003c");
  const page = (await answer.text()).replace(/(<script id="start"[^>]*>)[^<]*/, (_, tag) => tag + json);
  const faces = await hanFaces(page);
  download(`${baseName()}.html`, page.replace("<style>", `<style>${faces}`), "text/html");
}

export function ExportMenu() {
  const saving = (of: keyof typeof drawings, format: "svg" | "png") => () => savePicture(of, format).catch(notifyError);
  return (
    <Menu label={t("Export")} alignEnd>
      <MenuItem label={t("This step as SVG")} disabled={!scene.value} onClick={saving("diagram", "svg")} />
      <MenuItem label={t("This step as PNG")} disabled={!scene.value} onClick={saving("diagram", "png")} />
      <MenuItem
        label={t("The graph as DOT")}
        detail={t("For Graphviz")}
        disabled={!scene.value?.dot}
        onClick={saveDOT}
      />
      {closeUpOpen.value && (
        <>
          <MenuItem label={t("The close-up as SVG")} onClick={saving("close-up", "svg")} />
          <MenuItem label={t("The close-up as PNG")} onClick={saving("close-up", "png")} />
        </>
      )}
      {!offline && (
        <>
          <hr />
          <MenuItem
            label={lesson.value && !lesson.value.challenge ? t("The whole lesson as HTML") : t("The whole run as HTML")}
            detail={t("One file that plays offline")}
            disabled={running.value || !scene.value}
            onClick={() => saveRun().catch(notifyError)}
          />
          <Slot name="exports" />
        </>
      )}
    </Menu>
  );
}
