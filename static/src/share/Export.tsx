import { closeUpOpen } from "../shell/panes";
import { Slot } from "../shell/slots";
import { running } from "../store/run";
import { offline, type Start } from "../store/start";
import { scene, step, stepIndex, story } from "../store/story";
import { baseName } from "../store/workspace";
import { download } from "../ui/download";
import { Menu, MenuItem } from "../ui/Menu";
import { notifyError } from "../ui/notices";
import { pictureOf, toPNG } from "./picture";

const drawings = { diagram: ".diagram-scene > svg", "close-up": ".closeup-picture .shelf > :not([hidden]) > svg" };

async function savePicture(of: keyof typeof drawings, format: "svg" | "png"): Promise<void> {
  const drawing = document.querySelector<SVGSVGElement>(drawings[of]);
  if (!drawing) throw new Error(`There is no ${of} on screen to export.`);
  const ownCaption = of === "close-up" && document.querySelector("#closeup-pane [aria-live]")?.textContent;
  const picture = await pictureOf(drawing, ownCaption || (step.peek()?.caption ?? ""));
  const name = `${baseName()}-${of === "diagram" ? "step" : of}-${stepIndex.peek() + 1}.${format}`;
  download(name, format === "svg" ? picture.svg : await toPNG(picture));
}

function saveDOT(): void {
  download(`${baseName()}-${scene.peek()?.id}.dot`, scene.peek()?.dot ?? "");
}

/** Puts the story on screen into the server's empty offline page. */
async function saveRun(): Promise<void> {
  const answer = await fetch("offline.html").catch(() => undefined);
  if (!answer?.ok) throw new Error("The server cannot be reached. Export the run when it is back.");
  const { workspace, parts } = story.peek();
  const start: Start = { workspace: { ...workspace, files: undefined }, recording: parts };
  const json = JSON.stringify(start).replaceAll("<", "\\u003c");
  const page = (await answer.text()).replace(/(<script id="start"[^>]*>)[^<]*/, (_, tag) => tag + json);
  download(`${baseName()}.html`, page, "text/html");
}

export function ExportMenu() {
  const saving = (of: keyof typeof drawings, format: "svg" | "png") => () => savePicture(of, format).catch(notifyError);
  return (
    <Menu label="Export" alignEnd>
      <MenuItem label="This step as SVG" disabled={!scene.value} onClick={saving("diagram", "svg")} />
      <MenuItem label="This step as PNG" disabled={!scene.value} onClick={saving("diagram", "png")} />
      <MenuItem label="The graph as DOT" detail="For Graphviz" disabled={!scene.value?.dot} onClick={saveDOT} />
      {closeUpOpen.value && (
        <>
          <MenuItem label="The close-up as SVG" onClick={saving("close-up", "svg")} />
          <MenuItem label="The close-up as PNG" onClick={saving("close-up", "png")} />
        </>
      )}
      {!offline && (
        <>
          <hr />
          <MenuItem
            label="The whole run as HTML"
            detail="One file that plays offline"
            disabled={running.value || !scene.value}
            onClick={() => saveRun().catch(notifyError)}
          />
          <Slot name="exports" />
        </>
      )}
    </Menu>
  );
}
