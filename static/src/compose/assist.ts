/** The editor's completions and hover cards: operators, functions, columns and config keys. */

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { localCompletionSource } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import { type EditorState, Prec } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { cellsIn } from "../editor/cells";
import { ask } from "../socket/socket";
import type { Column, Operator } from "../store/wire";
import { language, workspace } from "../store/workspace";
import { t } from "../text";
import { completeScala, explainScala } from "./assistScala";
import { completeSQL, explainSQL } from "./assistSQL";
import { card, keyCard, offerKey } from "./cards";
import { classAfter, find, offer, operatorsOf } from "./classes";
import { badgeOf } from "./Glyph";
import { catalog, graph } from "./state";

type SyntaxNode = ReturnType<typeof syntaxTree>["topNode"];

/** The Spark class of an expression. It goes by the editor's own tree, which copes with a half-typed line. */
function classOf(state: EditorState, node: SyntaxNode | null): string | undefined {
  const text = (part: SyntaxNode | null) => (part ? state.sliceDoc(part.from, part.to) : "");
  switch (node?.name) {
    case "VariableName":
      return (
        graph.value.nodes.findLast(({ name }) => name === text(node))?.yields ?? catalog.value.leadsTo[`.${text(node)}`]
      );
    case "ParenthesizedExpression":
      return classOf(state, node.firstChild?.nextSibling ?? null);
    case "CallExpression":
      if (node.firstChild?.name !== "VariableName") return classOf(state, node.firstChild);
      return find("functions", text(node.firstChild)) && classAfter("functions", text(node.firstChild));
    case "MemberExpression":
      return classAfter(classOf(state, node.firstChild), text(node.getChild("PropertyName")));
    default:
      return undefined;
  }
}

const operatorCard = ({ signature, summary, kind, example }: Operator) =>
  card(signature, summary, [badgeOf(kind), example].filter(Boolean).join(" · "));

const offers = (receiver: string | undefined) => operatorsOf(receiver).map((each) => offer(each, operatorCard));

let known: { program: string; columns: Promise<Column[]> } | undefined;
let lastColumns: Column[] = [];

/** The columns of the last program that could be parsed. */
function columns(): Promise<Column[]> {
  const { program, nodes } = graph.value;
  if (!nodes.some(({ yields }) => yields === "DataFrame")) return Promise.resolve([]);
  if (known?.program !== program) {
    const asked = ask<Column>({ slot: "columns", service: "columns", workspace: { ...workspace.value, program } });
    known = { program, columns: asked.catch(() => undefined).then((found) => found ?? lastColumns) };
  }
  return known.columns.then((found) => {
    lastColumns = found;
    return found;
  });
}

const offerColumns = async () =>
  (await columns()).map(({ name, type }): Completion => ({ label: name, detail: type, boost: 30 }));

const cellAround = (state: EditorState, position: number) =>
  cellsIn(state.doc.toString(), language.peek()).findLast(({ from }) => from <= position);

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos } = context;
  const cell = cellAround(state, pos);
  if (cell?.language === "sql") return completeSQL(context, cell);
  if (cell?.language === "scala") return completeScala(context);
  const node = syntaxTree(state).resolveInner(pos, -1);
  if (node.name === "Comment") return null;
  if (node.name === "String") {
    const key = context.matchBefore(/\.(set|get|config|unset)\(\s*["'][\w.]*/) && context.matchBefore(/[\w.]*/);
    if (key) return { from: key.from, options: catalog.value.keys.map(offerKey), validFor: /^[\w.]*$/ };
    return { from: context.matchBefore(/\w*/)?.from ?? pos, options: await offerColumns(), validFor: /^\w*$/ };
  }
  const member = context.matchBefore(/\.\w*/);
  if (member) {
    const receiver = classOf(state, syntaxTree(state).resolveInner(member.from, 1).parent?.firstChild ?? null);
    const options = [...offers(receiver), ...(receiver === "DataFrame" ? await offerColumns() : [])];
    return { from: member.from + 1, options, validFor: /^\w*$/ };
  }
  const local = localCompletionSource(context);
  const imported = /functions import \*/.test(graph.value.program) ? offers("functions") : [];
  // The tree of a notebook's cell does not hold the other cells' variables.
  const others = graph.value.nodes.flatMap(({ name }) => (name ? { label: name } : []));
  const distant = others.filter(({ label }) => !local?.options.some((option) => option.label === label));
  return local && { ...local, options: [...local.options, ...distant, ...imported] };
}

async function explain({ state }: EditorView, position: number, side: -1 | 1): Promise<Tooltip | null> {
  const cell = cellAround(state, position);
  if (cell?.language === "sql" || cell?.language === "scala") {
    const found = cell.language === "sql" ? await explainSQL(state, position, cell) : explainScala(state, position);
    return found ? { pos: found.from, end: found.to, create: () => ({ dom: found.dom }) } : null;
  }
  const node = syntaxTree(state).resolveInner(position, side);
  const word = state.sliceDoc(node.from, node.to).replace(/^["']|["']$/g, "");
  const show = (dom: HTMLElement): Tooltip => ({ pos: node.from, end: node.to, create: () => ({ dom }) });
  const called = node.name === "VariableName" && node.nextSibling?.name === "ArgList";
  const imported = called && /functions import/.test(graph.value.program) ? "functions" : undefined;
  const receiver = node.name === "PropertyName" ? classOf(state, node.parent?.firstChild ?? null) : imported;
  const operator = find(receiver, word);
  if (operator) return show(operatorCard(operator));
  if (node.name !== "String" && receiver !== "DataFrame") return null;
  const key = catalog.value.keys.find(({ name }) => name === word);
  if (key) return show(keyCard(key));
  const column = (await columns()).find(({ name }) => name === word);
  return column ? show(card(column.name, t("A column of type {type}.", { type: column.type }), "")) : null;
}

function acceptChosenOrFirst(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

export const assistance = [
  // With nothing chosen until an arrow key chooses it, Enter after a name is still a new line.
  autocompletion({ override: [complete], icons: false, selectOnOpen: false }),
  Prec.high(keymap.of([{ key: "Tab", run: acceptChosenOrFirst }])),
  hoverTooltip(explain, { hoverTime: 450 }),
];
