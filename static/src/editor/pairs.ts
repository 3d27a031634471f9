/** Brackets and quotes close themselves, yet typing every key of a program must give that program. */
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { insertNewlineAndIndent } from "@codemirror/commands";
import { IndentContext, indentString, syntaxTree } from "@codemirror/language";
import type { StateCommand } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

/**
 * Enter. Between a pair of brackets, CodeMirror's own puts the closing one on a third line,
 * where typing it no longer steps over it, and so it would come twice.
 */
const newline: StateCommand = (target) => {
  const { state, dispatch } = target;
  const { from, empty } = state.selection.main;
  if (state.readOnly || !empty || !/^(\(\)|\[\]|\{\})$/.test(state.sliceDoc(Math.max(from - 1, 0), from + 1)))
    return insertNewlineAndIndent(target);
  const context = new IndentContext(state);
  const indent = indentString(state, context.lineIndent(from) + context.unit);
  dispatch(state.update(state.replaceSelection(`\n${indent}`), { scrollIntoView: true, userEvent: "input" }));
  return true;
};

/** Nothing pairs in a comment or after a backslash, and it takes three quotes to step over the end of a docstring. */
const plainInput = EditorView.inputHandler.of((view, from, to, text, insert) => {
  const { state } = view;
  if (from !== to || view.composing || state.readOnly || !/^["'([{]$/.test(text)) return false;
  const endsDocstring = /["']/.test(text) && state.sliceDoc(from, from + 3) === text.repeat(3);
  const before = state.sliceDoc(state.doc.lineAt(from).from, from);
  const escaped = /(?<!\\)(\\\\)*\\$/.test(before);
  if (!endsDocstring && !escaped && !/Comment$/i.test(syntaxTree(state).resolveInner(from, -1).name)) return false;
  const isThird = endsDocstring && before.endsWith(text.repeat(2)) && !before.endsWith(text.repeat(3));
  view.dispatch(
    isThird
      ? state.update({
          changes: { from: from - 2, to: from },
          selection: { anchor: from + 1 },
          userEvent: "input.type",
        })
      : insert(),
  );
  return true;
});

export const pairs = [
  plainInput,
  closeBrackets(),
  keymap.of([{ key: "Enter", run: newline, shift: newline }, ...closeBracketsKeymap]),
];
