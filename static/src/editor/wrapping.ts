import { Prec } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const places = new MatchDecorator({
  regexp: /\.(?=[a-zA-Z])|(?<=\w\()[^\s)]/gu,
  decoration: Decoration.mark({ class: "may-wrap" }),
});

/** A method chain has no spaces, so it may wrap before a dot or after a call's bracket, and not in the middle of a name. */
export const wrapping = [
  EditorView.lineWrapping,
  // Innermost, so that a highlighted string stays one element.
  Prec.highest(
    ViewPlugin.define(
      (view) => ({
        marks: places.createDeco(view),
        update(update: ViewUpdate) {
          this.marks = places.updateDeco(update, this.marks);
        },
      }),
      { decorations: ({ marks }) => marks },
    ),
  ),
];
