/**
 * Lights the current step's call and line, with boxes behind the text. They are no decorations,
 * since the editor rebuilds and measures the lines whose decorations change, and that takes a third of a frame.
 */
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { effect } from "@preact/signals";
import { type Box, union } from "../diagram/geometry";
import { prepareAhead } from "../player/ahead";
import { step, story } from "../store/story";
import type { Step } from "../store/wire";
import { editor, extendEditor } from "./editor";
import { toPosition } from "./offsets";

const scrollMargin = 40;
const stepsAhead = 100;

interface Stretch {
  from: number;
  to: number;
}

const layer = Object.assign(document.createElement("div"), { className: "spotlight" });
let lit: Stretch | undefined;

/** What is known of the editor's layout. Reading it anew would lay out the whole page in the middle of a step. */
const measured = new Map<string, Box[]>();
/** The heights between which a line is seen with its margin. */
let inSight = { top: 0, bottom: 0 };

function stretchOf(told: Step | undefined): Stretch | undefined {
  const [text, span] = [story.peek().workspace.program, told?.span];
  if (!span?.line || editor.state.doc.toString() !== text) return undefined;
  return { from: toPosition(text, span.from), to: toPosition(text, span.to) };
}

/** A box for each row that the text takes, as far as the editor has drawn it. */
function rowsOf({ from, to }: Stretch, origin: DOMRect): Box[] {
  const rows = new Map<number, Box[]>();
  const [first, last] = [Math.max(from, editor.viewport.from), Math.min(to, editor.viewport.to)];
  for (let at = first; at < last; at = editor.state.doc.lineAt(at).to + 1) {
    const [start, end] = [editor.domAtPos(at), editor.domAtPos(Math.min(editor.state.doc.lineAt(at).to, last))];
    const range = new Range();
    range.setStart(start.node, start.offset);
    range.setEnd(end.node, end.offset);
    for (const { x, y, width, height } of range.getClientRects()) {
      const row = Math.floor((y + height / 2 - editor.documentTop) / editor.defaultLineHeight);
      if (width > 0) rows.set(row, [...(rows.get(row) ?? []), { x: x - origin.x, y: y - origin.y, width, height }]);
    }
  }
  return [...rows.values()].flatMap((pieces) => union(pieces) ?? []);
}

/** The line's box, and then those of the call. */
function boxesOf(stretch: Stretch): Box[] {
  const key = `${stretch.from} ${stretch.to}`;
  const known = measured.get(key);
  if (known) return known;
  const [origin, content] = [layer.getBoundingClientRect(), editor.contentDOM.getBoundingClientRect()];
  const { top, height } = editor.lineBlockAt(stretch.from);
  const line = { x: content.x - origin.x, y: top + editor.documentPadding.top, width: content.width, height };
  const boxes = [line, ...rowsOf(stretch, origin)];
  measured.set(key, boxes);
  return boxes;
}

function paint(): void {
  layer.replaceChildren(
    ...(lit ? boxesOf(lit) : []).map(({ x, y, width, height }, index) => {
      const box = Object.assign(document.createElement("div"), { className: index === 0 ? "step-line" : "step-span" });
      Object.assign(box.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
      return box;
    }),
  );
}

function measureSight(): void {
  const { scrollTop, clientHeight, scrollHeight } = editor.scrollDOM;
  const bottom = scrollTop + clientHeight;
  inSight = {
    top: scrollTop > 0 ? scrollTop + scrollMargin : 0,
    bottom: bottom < scrollHeight ? bottom - scrollMargin : Number.POSITIVE_INFINITY,
  };
}

function reveal(): void {
  const [line] = lit && !editor.hasFocus ? boxesOf(lit) : [];
  if (lit && line && (line.y < inSight.top || line.y + line.height > inSight.bottom))
    editor.dispatch({ effects: EditorView.scrollIntoView(lit.from, { yMargin: scrollMargin }) });
}

function remeasure(): void {
  measured.clear();
  measureSight();
  paint();
}

/** Between an edit and its run, the light moves with the text. */
function followEditor({ changes, geometryChanged, viewportChanged }: ViewUpdate): void {
  lit = lit && lit.to <= changes.length ? { from: changes.mapPos(lit.from, 1), to: changes.mapPos(lit.to) } : undefined;
  if (geometryChanged || viewportChanged) remeasure();
}

function* prepareLights(steps: Step[]): Generator<void> {
  for (const told of steps.slice(0, stepsAhead)) {
    const [stretch, known] = [stretchOf(told), measured.size];
    if (stretch) boxesOf(stretch);
    if (measured.size > known) yield;
  }
}

export function installSpotlight(): void {
  editor.scrollDOM.append(layer);
  editor.scrollDOM.addEventListener("scroll", measureSight);
  document.fonts.addEventListener("loadingdone", remeasure);
  extendEditor(EditorView.updateListener.of(followEditor));
  // A lesson's page may take room from the editor after the step has been shown.
  new ResizeObserver(() => {
    // The editor itself passes over a resize that comes just after an update.
    editor.requestMeasure();
    remeasure();
    reveal();
  }).observe(editor.dom);
  prepareAhead(prepareLights);
  effect(() => {
    const [told] = [step.value, story.value];
    // The editor may be in the middle of the update that set this off.
    queueMicrotask(() => {
      const before = lit;
      lit = stretchOf(told);
      if (lit?.from === before?.from && lit?.to === before?.to) return;
      paint();
      reveal();
    });
  });
}
