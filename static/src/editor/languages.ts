import { defineLanguageFacet, Language as Grammar } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, placeholder } from "@codemirror/view";
import { type Input, NodeSet, NodeType, Parser, parseMixed, Tree, type TreeFragment } from "@lezer/common";
import { styleTags, tags } from "@lezer/highlight";
import type { Language } from "../store/wire";
import { t } from "../text";
import { cellsIn } from "./cells";
import { python } from "./python";
import { scala } from "./scala";
import { sql } from "./sql";

const languages: Record<Language, { name: string; grammar: Grammar; invitation: string }> = {
  python: { name: t("Python"), grammar: python, invitation: t("Type PySpark here, or add a source on the diagram.") },
  scala: {
    name: t("Scala"),
    grammar: scala,
    invitation: t("Type Scala here, as in spark-shell, or paste an application."),
  },
  sql: { name: t("SQL"), grammar: sql, invitation: t("Type Spark SQL here, such as: SELECT * FROM range(10);") },
};

/** A cell may name a language that Shufflescope lacks. */
export const nameOfLanguage = (language: Language) => languages[language]?.name ?? language;

const nodeNames = [/* not wording */ "Notebook", /* not wording */ "Comment", ...Object.keys(languages)];
const nodes = new NodeSet(nodeNames.map((name, id) => NodeType.define({ id, name, top: id === 0 }))).extend(
  styleTags({ Comment: tags.comment }),
);

const withCode = parseMixed(({ name }) => (name in languages ? languages[name as Language].grammar : null));

/** Cuts a notebook into its cells, and hands each to the parser of its language. All else in it is a comment. */
class NotebookParser extends Parser {
  constructor(private own: Language) {
    super();
  }

  createParse(input: Input, fragments: readonly TreeFragment[], ranges: readonly { from: number; to: number }[]) {
    const buffer = cellsIn(input.read(0, input.length), this.own)
      .flatMap(({ from, body, to, language }) => [
        [1, from, body, 4],
        [language ? nodeNames.indexOf(language) : 1, body, to, 4],
      ])
      .filter(([, from, to]) => from !== to)
      .flat();
    const tree = Tree.build({ buffer, nodeSet: nodes, topID: 0, length: input.length, maxBufferLength: 0 });
    return withCode(
      { parsedPos: input.length, stoppedAt: null, stopAt() {}, advance: () => tree },
      input,
      fragments,
      ranges,
    );
  }
}

const cellStart = Decoration.line({ class: "cell-start" });

/** What the editor needs for a program in a language, or for a notebook that starts out in it. */
export function support(own: Language, hasCells: boolean): Extension {
  const { grammar, invitation } = languages[own] ?? languages.python;
  if (!hasCells) return [grammar, placeholder(invitation)];
  return [
    new Grammar(defineLanguageFacet(), new NotebookParser(own)),
    EditorView.decorations.compute(["doc"], ({ doc }) =>
      Decoration.set(cellsIn(doc.toString(), own).flatMap(({ from }) => (from > 0 ? cellStart.range(from) : []))),
    ),
  ];
}
