import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { effect } from "@preact/signals";
import { blamedCell, failedCells } from "../store/cells";
import { failure, latest, notes } from "../store/run";
import { pointedSpan, type Story, scene, story, storyIsCurrent } from "../store/story";
import type { Span } from "../store/wire";
import { editor, extendEditor } from "./editor";
import { toByteOffset, toPosition } from "./offsets";
import { installSpotlight } from "./spotlight";

interface Highlight {
  /** Gives the classes NAME-span and NAME-line. */
  name: string;
  /** The story in whose program the spans count. */
  source: () => Story;
  spans: () => (Span | undefined)[];
  scroll?: boolean;
}

/** RangeSet.eq would compare only the lines, and miss a mark that has moved within one. */
function placesOf(marks: DecorationSet): string {
  const places = [];
  for (const mark = marks.iter(); mark.value; mark.next()) places.push(mark.from, mark.to);
  return places.join();
}

/** Keeps spans marked in the editor. Between an edit and its run, the marks move with the text. */
function highlight({ name, source, spans, scroll }: Highlight): void {
  const replace = StateEffect.define<DecorationSet>();
  const marked = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (marks, change) => change.effects.find((each) => each.is(replace))?.value ?? marks.map(change.changes),
    provide: (field) => EditorView.decorations.from(field),
  });
  extendEditor(marked);
  const reveal = (marks: DecorationSet) =>
    scroll && marks.size > 0 && !editor.hasFocus ? [EditorView.scrollIntoView(marks.iter().from, { yMargin: 40 })] : [];
  // A failure's panel takes room from the editor after the failure has been marked.
  if (scroll)
    new ResizeObserver(() => {
      const effects = reveal(editor.state.field(marked));
      if (effects.length > 0) editor.dispatch({ effects });
    }).observe(editor.dom);
  effect(() => {
    const text = source().workspace.program;
    const places = spans().flatMap((span) => (span?.line ? [span] : []));
    // The editor may be in the middle of the update that set this off.
    queueMicrotask(() => {
      const { doc } = editor.state;
      const ranges = (doc.toString() === text ? places : []).flatMap((span) => {
        const [from, to] = [toPosition(text, span.from), toPosition(text, span.to)];
        const line = Decoration.line({ class: `${name}-line` }).range(doc.lineAt(from).from);
        return from < to ? [Decoration.mark({ class: `${name}-span` }).range(from, to), line] : [line];
      });
      const marks = Decoration.set(ranges, true);
      // Any update makes the editor measure the page.
      if (placesOf(marks) === placesOf(editor.state.field(marked))) return;
      editor.dispatch({ effects: [replace.of(marks), ...reveal(marks)] });
    });
  });
}

/** The smallest call of the scene that holds a position, or else the last one that starts on its line. */
function callAt(position: number): Span | undefined {
  const byte = toByteOffset(story.peek().workspace.program, position);
  const line = editor.state.doc.lineAt(position).number;
  const spans = Object.values(scene.peek()?.elements ?? {}).flatMap(({ span }) => span ?? []);
  const around = spans
    .filter(({ from, to }) => from <= byte && byte < to)
    .sort((a, b) => a.to - a.from - (b.to - b.from));
  return around[0] ?? spans.filter((span) => span.line === line).sort((a, b) => b.from - a.from)[0];
}

const laterFailures = () =>
  failedCells.value.filter((cell) => cell !== blamedCell.value).map((cell) => cell.failure?.span);

export function installHighlights(): void {
  installSpotlight();
  highlight({ name: "pointed", source: () => story.value, spans: () => [pointedSpan.value] });
  highlight({
    name: "failed",
    source: () => latest.value,
    spans: () => [failure.value?.span, ...laterFailures()],
    scroll: true,
  });
  highlight({
    name: "warned",
    source: () => latest.value,
    spans: () => notes.value.map((note) => (note.warning ? note.span : undefined)),
  });
  extendEditor(
    EditorView.domEventHandlers({
      mousemove(event) {
        const position = event.target === editor.contentDOM ? null : editor.posAtCoords(event);
        pointedSpan.value = position !== null && storyIsCurrent.peek() ? callAt(position) : undefined;
      },
      mouseleave() {
        pointedSpan.value = undefined;
      },
    }),
  );
}
