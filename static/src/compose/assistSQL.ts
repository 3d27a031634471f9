/** Completions and hover cards in SQL: keywords, functions, tables, columns and config keys. */

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { CellText } from "../editor/cells";
import { sqlKeywords } from "../editor/sql";
import { ask } from "../socket/socket";
import type { SQLTable, Workspace } from "../store/wire";
import { workspace } from "../store/workspace";
import { t } from "../text";
import { card, keyCard, offerKey } from "./cards";
import { catalog } from "./state";

let known: { program: string; files: Workspace["files"]; tables: Promise<SQLTable[]> } | undefined;

/** The tables that the statements before a position make. Their text stays the same while the next one is typed. */
function tablesBefore(state: EditorState, cell: CellText, position: number): Promise<SQLTable[]> {
  const program = state.sliceDoc(0, cell.body + state.sliceDoc(cell.body, position).lastIndexOf(";") + 1);
  const { files } = workspace.peek();
  if (known?.program !== program || known.files !== files) {
    const asked = ask<SQLTable>({ slot: "tables", service: "tables", workspace: { ...workspace.peek(), program } });
    known = { program, files, tables: asked.catch(() => undefined).then((found) => found ?? []) };
  }
  return known.tables;
}

const describe = (name: string) =>
  catalog.value.operators.find((each) => each.receiver === "functions" && each.name === name.toLowerCase());

function offerFunction(name: string): Completion {
  const summary = describe(name)?.summary;
  return { label: name, detail: t("function"), info: summary ? () => card(name, summary, "") : undefined, boost: -10 };
}

export async function completeSQL(context: CompletionContext, cell: CellText): Promise<CompletionResult | null> {
  if (/Comment|String/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) return null;
  const key = context.matchBefore(/^\s*(RE)?SET\s+[\w.]*/i) && context.matchBefore(/[\w.]*/);
  if (key) return { from: key.from, options: catalog.value.keys.map(offerKey), validFor: /^[\w.]*$/ };
  const word = context.matchBefore(/[a-z_]\w*/i);
  const isMember = context.matchBefore(/[a-z_]\w*\.\w*/i);
  if (!word && !isMember && !context.explicit) return null;
  const tables = await tablesBefore(context.state, cell, context.pos);
  const columns = new Map(tables.flatMap((table) => table.columns ?? []).map(({ name, type }) => [name, type]));
  const options: Completion[] = [...columns].map(([label, detail]) => ({ label, detail, boost: 30 }));
  if (!isMember) {
    const boost = context.matchBefore(/\b(FROM|JOIN|INTO|TABLE)\s+\w*/i) ? 60 : 20;
    options.push(
      ...tables.map(({ name }) => ({ label: name, detail: t("table"), boost })),
      ...sqlKeywords.map((keyword) => ({ label: keyword.toUpperCase() })),
      ...catalog.value.sqlFunctions.filter((name) => /^\w+$/.test(name)).map(offerFunction),
    );
  }
  return { from: word?.from ?? context.pos, options, validFor: /^\w*$/ };
}

/** The card for the word at a position, and that word's place. */
export async function explainSQL(state: EditorState, position: number, cell: CellText) {
  const line = state.doc.lineAt(position);
  const holds = ({ index, 0: word }: RegExpExecArray) =>
    line.from + index <= position && position <= line.from + index + word.length;
  const found = [...line.text.matchAll(/[\w.]+/g)].find(holds);
  if (!found) return undefined;
  const [word, from] = [found[0], line.from + found.index];
  const at = (dom: HTMLElement) => ({ from, to: from + word.length, dom });
  const key = catalog.value.keys.find(({ name }) => name === word);
  if (key) return at(keyCard(key));
  const called = line.text[found.index + word.length] === "(" && describe(word);
  if (called) return at(card(word, called.summary, ""));
  const tables = await tablesBefore(state, cell, position);
  const table = tables.find(({ name }) => name === word);
  if (table) return at(card(word, (table.columns ?? []).map(({ name, type }) => `${name} ${type}`).join(", "), ""));
  const column = tables.flatMap(({ columns }) => columns ?? []).find(({ name }) => name === word.split(".").at(-1));
  return column && at(card(column.name, t("A column of type {type}.", { type: column.type }), ""));
}
