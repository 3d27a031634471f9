import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type ChangeSpec, Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { computed, signal } from "@preact/signals";
import { noteTyping, replaying } from "../store/run";
import { offline } from "../store/start";
import type { Span } from "../store/wire";
import { changeWorkspace, isUndoable, language, openings, program, workspace } from "../store/workspace";
import { t } from "../text";
import { isNotebook } from "./cells";
import { support } from "./languages";
import { toByteOffset, toPosition } from "./offsets";
import { pairs } from "./pairs";
import { recordSettings, restoredSettings, undoableSettings } from "./settings";
import { wrapping } from "./wrapping";
import "./editor.css";

export const canUndo = signal(false);
export const canRedo = signal(false);

const added: Extension[] = [];
const additions = new Compartment();
const lock = new Compartment();
const grammar = new Compartment();

const hasCells = computed(() => isNotebook(program.value, language.value));
const supported = computed(() => support(language.value, hasCells.value));

/** The byte of the program at which the user has put the cursor, in a notebook. */
export const cursor = signal<number | undefined>(undefined);

/** An event log hides the program, which must not change unseen. */
const locked = () => EditorState.readOnly.of(offline || replaying.peek());

function stateOf(doc: string): EditorState {
  return EditorState.create({
    doc,
    extensions: [
      additions.of([...added]),
      EditorView.cspNonce.of(document.querySelector<HTMLScriptElement>("script[nonce]")?.nonce ?? ""),
      EditorView.contentAttributes.of({ "aria-label": t("Program"), tabindex: "0" }),
      wrapping,
      lock.of(locked()),
      lineNumbers(),
      history(),
      undoableSettings,
      grammar.of(supported.peek()),
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      pairs,
      keymap.of([...defaultKeymap, ...historyKeymap, { key: "Tab", run: indentMore, shift: indentLess }]),
      EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
        countHistory(state);
        if (selectionSet && hasCells.peek())
          cursor.value = toByteOffset(state.doc.toString(), state.selection.main.head);
        const settings = restoredSettings(transactions);
        if (!settings && (!docChanged || state.doc.toString() === program.peek())) return;
        if (transactions.some((change) => change.isUserEvent("input.type") || change.isUserEvent("delete")))
          noteTyping();
        changeWorkspace({ ...settings, program: state.doc.toString() }, { undoable: false });
      }),
    ],
  });
}

function countHistory(state: EditorState): void {
  canUndo.value = undoDepth(state) > 0;
  canRedo.value = redoDepth(state) > 0;
}

/** The editor. Its text is always the workspace's program. */
export const editor = new EditorView({ state: stateOf(program.peek()) });

export const undoEdit = () => undo(editor);
export const redoEdit = () => redo(editor);

export function extendEditor(extension: Extension): void {
  added.push(extension);
  editor.dispatch({ effects: additions.reconfigure([...added]) });
}

/** Selects a place in the program, and gives the editor the keyboard. */
export function selectSpan(span: Span): void {
  const text = program.peek();
  editor.dispatch({
    selection: { anchor: toPosition(text, span.from), head: toPosition(text, span.to) },
    scrollIntoView: true,
  });
  editor.focus();
}

/** Changes only the part that differs, so that the cursor and the scroll position stay. */
function changesTo(text: string): ChangeSpec | undefined {
  const old = editor.state.doc.toString();
  if (old === text) return undefined;
  const shorter = Math.min(old.length, text.length);
  let from = 0;
  while (from < shorter && old[from] === text[from]) from++;
  let tail = 0;
  while (tail < shorter - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

let shown = { opening: openings.peek(), workspace: workspace.peek() };
function follow(): void {
  const before = shown;
  shown = { opening: openings.peek(), workspace: workspace.peek() };
  if (shown.opening !== before.opening) {
    // Another document starts with an empty undo history.
    editor.setState(stateOf(shown.workspace.program));
    countHistory(editor.state);
    return;
  }
  const changes = changesTo(shown.workspace.program);
  const effects = isUndoable() ? recordSettings(before.workspace, shown.workspace) : [];
  if (changes || effects.length > 0) editor.dispatch({ changes, effects, annotations: isolateHistory.of("full") });
}
openings.subscribe(follow);
workspace.subscribe(follow);
replaying.subscribe(() => editor.dispatch({ effects: lock.reconfigure(locked()) }));
// The editor may be in the middle of the update that made the program a notebook.
supported.subscribe(() =>
  queueMicrotask(() => {
    if (grammar.get(editor.state) !== supported.peek())
      editor.dispatch({ effects: grammar.reconfigure(supported.peek()) });
  }),
);
