/** Gives a lesson's picture all the room that its text does not need for something else. */
import { effect, signal } from "@preact/signals";
import { labelSize, margin, pane } from "../diagram/camera";
import { drawingsOf } from "../diagram/fit";
import { titleRoom } from "../diagram/state";
import { amongCloseUps, page, pages, place } from "../player/sequence";
import { presenting } from "../present/state";

import { isPhone, programOpen } from "../shell/panes";
import { scene, step, story } from "../store/story";
import { lesson, telling } from "./state";

/** In ems of the editor's font. */
const [letterWidth, gutterWidth, lineHeight] = [0.6, 6, 1.6];
/** In pixels: what the knobs and tabs need beside code that is above the picture. */
const toolsWidth = 340;

function isAboutCode(): boolean {
  if (lesson.value?.challenge) return isPhone() ? place.value === 0 : !amongCloseUps.value;
  const kind = page.value?.kind;
  // As a job starts, its partitions are still empty, so only the code shows the data to predict from.
  const beforeRecords = scene.value?.kind === "lineage" || (kind === "predict" && step.value?.kind === "job");
  return !isPhone() && (kind === "opening" || kind === "try" || (beforeRecords && !step.value?.closeUp));
}

/** Shows the code only where the lesson is about it. The learner's own choice holds until that changes. */
function foldCode(): void {
  let last: { about?: boolean; run?: unknown[] } = {};
  effect(() => {
    const [about, run] = [isAboutCode(), [story.value, pages.value, presenting.value]];
    if (!telling.value) {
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

/** In pixels: the diagram's bar, its heading and its margins. */
const aroundPicture = 40 + titleRoom + margin;
/** In pixels: the masthead, the player with a prediction, and a few lines of code. */
const aroundPanes = 390;

/** The code stands beside the picture, with no line wrapped, unless the picture keeps more detail under it. */
function placeCode(): void {
  const { classList, style } = document.body;
  const [now, width] = [telling.value && lesson.value, windowWidth.value];
  const lines = now?.workspace.program.split("\n") ?? [];
  const ems = letterWidth * Math.max(40, ...lines.map(({ length }) => length)) + gutterWidth;
  const label = presenting.value ? Math.max(labelSize, 0.0115 * width) : labelSize;
  const usual = width >= 1800 ? 15 : 13;
  const code = presenting.value ? Math.max(usual, Math.min(label, (width - toolsWidth) / ems)) : usual;
  const placing = `${now?.id} ${width} ${code} ${scene.value?.kind}`;
  if (placing === placed) return;
  placed = placing;
  const [shown, scale] = [scene.peek(), label / labelSize];
  const drawings = shown && now && !now.challenge ? drawingsOf(shown) : [];
  const beside = drawings.findIndex((drawing) => ems * code + drawing.width * scale + 2 * margin <= width);
  const under = drawings.findIndex(({ height }) => height * scale + aroundPicture + aroundPanes <= innerHeight);
  classList.toggle("code-above", drawings.length > 0 && (beside < 0 || (under >= 0 && under < beside)));
  style.setProperty("--code-width", `${Math.ceil(ems * code)}px`);
  style.setProperty("--code-height", `${Math.ceil((lines.length + 1) * lineHeight * code)}px`);
  style.setProperty("--code-font", `${code}px`);
}

/** What lies above or below the picture gives way until the lowest drawing that the window's width holds is whole. */
function reservePicture(): void {
  const shown = scene.value;
  const heights = (shown ? drawingsOf(shown) : [])
    .filter(({ width }) => width + margin <= windowWidth.value)
    .map(({ height }) => height);
  const lowest = heights.length > 0 ? Math.min(...heights) : 0;
  document.body.style.setProperty("--picture-height", `${(lowest * pane.value.label) / labelSize + aroundPicture}px`);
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
