import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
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
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { signal } from "@preact/signals";
import { noteTyping } from "../store/run";
import { offline } from "../store/start";
import type { Span } from "../store/trace";
import { changeWorkspace, openings, program } from "../store/workspace";
import { toPosition } from "./offsets";
import { wrapping } from "./wrapping";
import "./editor.css";

export const canUndo = signal(false);
export const canRedo = signal(false);

const added: Extension[] = [];
const additions = new Compartment();

function stateOf(doc: string): EditorState {
  return EditorState.create({
    doc,
    extensions: [
      additions.of([...added]),
      EditorView.cspNonce.of(document.querySelector<HTMLScriptElement>("script[nonce]")?.nonce ?? ""),
      EditorView.contentAttributes.of({ "aria-label": "Program", tabindex: "0" }),
      wrapping,
      EditorState.readOnly.of(offline),
      placeholder("Type PySpark here, or add a source on the diagram."),
      lineNumbers(),
      history(),
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      keymap.of([
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        { key: "Tab", run: indentMore, shift: indentLess },
      ]),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged) return;
        countHistory(state);
        if (state.doc.toString() === program.peek()) return;
        if (transactions.some((change) => change.isUserEvent("input.type") || change.isUserEvent("delete")))
          noteTyping();
        changeWorkspace({ program: state.doc.toString() });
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

/** Replaces the UTF-8 bytes [from, to) of the program. */
export interface Edit {
  from: number;
  to: number;
  text: string;
}

/** Applies the server's edits as one step of the undo history. */
export function applyEdits(edits: Edit[]): void {
  const before = program.peek();
  editor.dispatch({
    changes: edits.map(({ from, to, text }) => ({
      from: toPosition(before, from),
      to: toPosition(before, to),
      insert: text,
    })),
    annotations: isolateHistory.of("full"),
  });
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
function showText(text: string): void {
  const old = editor.state.doc.toString();
  if (old === text) return;
  const shorter = Math.min(old.length, text.length);
  let from = 0;
  while (from < shorter && old[from] === text[from]) from++;
  let tail = 0;
  while (tail < shorter - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  editor.dispatch({
    changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
    annotations: isolateHistory.of("full"),
  });
}

// Another document starts with an empty undo history.
let shownOpening = openings.peek();
function follow(): void {
  if (shownOpening !== openings.peek()) {
    shownOpening = openings.peek();
    editor.setState(stateOf(program.peek()));
    countHistory(editor.state);
  }
  showText(program.peek());
}
openings.subscribe(follow);
program.subscribe(follow);
