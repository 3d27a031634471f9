/** Gives a lesson's picture all the room that its text does not need for something else. */
import { effect, signal } from "@preact/signals";
import { pane } from "../diagram/camera";
import { drawingsOf } from "../diagram/fit";
import { page, pages } from "../player/sequence";
import { presenting } from "../present/state";

import { isNarrow, programOpen } from "../shell/panes";
import { canvasOf, scene, step, story } from "../store/story";
import { lesson, telling } from "./state";

/** In ems of the editor's font. */
const [letterWidth, gutterWidth, lineHeight] = [0.6, 6, 1.6];
/** In pixels: what the knobs and tabs need beside code that is above the picture, and the usual fonts. */
const [toolsWidth, codeFont, labelFont] = [340, 13, 14];

function isAboutCode(): boolean {
  const kind = page.value?.kind;
  return (
    Boolean(lesson.value?.challenge) ||
    kind === "opening" ||
    kind === "try" ||
    (scene.value?.kind === "lineage" && !step.value?.closeUp)
  );
}

/** Shows the code only where the lesson is about it. The learner's own choice holds until that changes. */
function foldCode(): void {
  let last: { about?: boolean; run?: unknown[] } = {};
  effect(() => {
    const [about, run] = [isAboutCode(), [story.value, pages.value, presenting.value]];
    if (!telling.value || isNarrow()) {
      last = {};
      return;
    }
    // An edit can move the player, and must not fold the editor under the learner's hands.
    const edited = last.run && (run[0] !== last.run[0] || run[1] !== last.run[1]);
    if (!edited && (about !== last.about || run[2] !== last.run?.[2])) programOpen.value = last.about = about;
    last.run = run;
  });
}

const windowWidth = signal(innerWidth);

/** What the code was last placed for. A knob must not move the panes. */
let placed = "";

/** The code stands beside the picture if no line of it wraps there and the whole lineage still fits, and else above. */
function placeCode(): void {
  const { classList, style } = document.body;
  const [now, width] = [telling.value && lesson.value, windowWidth.value];
  const lines = now?.workspace.program.split("\n") ?? [];
  const ems = letterWidth * Math.max(40, ...lines.map(({ length }) => length)) + gutterWidth;
  const label = presenting.value ? Math.max(labelFont, 0.0115 * width) : labelFont;
  const code = presenting.value ? Math.max(codeFont, Math.min(label, (width - toolsWidth) / ems)) : codeFont;
  const lineage = canvasOf(story.peek())?.width ?? 0;
  const placing = `${now?.id} ${width} ${code}`;
  if (placing === placed) return;
  placed = placing;
  classList.toggle("code-above", Boolean(now) && ems * code + (lineage * label) / labelFont + 20 > width);
  style.setProperty("--code-width", `${Math.ceil(ems * code)}px`);
  style.setProperty("--code-height", `${Math.ceil((lines.length + 1) * lineHeight * code)}px`);
  style.setProperty("--code-font", `${code}px`);
}

/** In pixels: the diagram's bar, its heading and its margins. */
const aroundPicture = 84;

/** Code above the picture gives way until the picture's lowest drawing is whole. */
function reservePicture(): void {
  const shown = scene.value;
  const lowest = shown && !lesson.value?.challenge ? Math.min(...drawingsOf(shown).map(({ height }) => height)) : 0;
  document.body.style.setProperty("--picture-height", `${(lowest * pane.value.label) / labelFont + aroundPicture}px`);
}

export function arrangePanes(): void {
  addEventListener("resize", () => {
    windowWidth.value = innerWidth;
  });
  foldCode();
  effect(placeCode);
  effect(() => {
    if (lesson.value) reservePicture();
  });
}
