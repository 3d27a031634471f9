/** Completions and hover cards in Scala. Its grammar gives no tree, so a chain of calls is read from the text. */

import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { EditorState } from "@codemirror/state";
import type { Operator } from "../store/wire";
import { card, keyCard, offerKey } from "./cards";
import { classAfter, offer } from "./classes";
import { badgeOf } from "./Glyph";
import { catalog } from "./state";

const textsAndComments = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])'|\/\/.*|\/\*[\s\S]*?\*\//g;

/** The code up to a position, with what is inside texts and comments taken out. */
const codeBefore = (state: EditorState, position: number) =>
  state.sliceDoc(0, position).replace(textsAndComments, (found) => (found.startsWith("/") ? "" : '""'));

function withoutArguments(code: string): string {
  let [end, depth] = [code.length, 0];
  for (; end > 0; end--) {
    const letter = code.charAt(end - 1);
    if (")]}".includes(letter)) depth++;
    else if (depth > 0 && "([{".includes(letter)) depth--;
    else if (depth === 0 && /\S/.test(letter)) break;
  }
  return code.slice(0, end);
}

/** Where the statement ends that goes on at a position. */
function endOfStatement(code: string, from: number): number {
  let depth = 0;
  for (const { 0: found, index } of code.slice(from).matchAll(/[=.]\s+|\s+\.|[([{}\])\n;]/g)) {
    if ("([{".includes(found)) depth++;
    else if (")]}".includes(found)) depth--;
    else if (depth <= 0 && "\n;".includes(found)) return from + index;
  }
  return code.length;
}

const makers: Record<string, string> = {
  SparkContext: "SparkContext",
  getOrCreate: "SparkSession",
  makeRDD: "RDD",
  toDF: "DataFrame",
  toDS: "DataFrame",
  createDataset: "DataFrame",
};

/** The Spark class of the expression with which some code ends. */
function classAtEnd(code: string): string | undefined {
  const called = withoutArguments(code);
  const [whole = "", dot, name = ""] = /(\.\s*)?(\$""|\w+)$/.exec(called.slice(-200)) ?? [];
  if (name === '$""') return /* not wording */ "Column";
  if (Object.hasOwn(makers, name)) return makers[name];
  if (!name) return undefined;
  if (dot) return scalaClassAfter(classAtEnd(called.slice(0, -whole.length)), name);
  const isCalled = called.length < code.trimEnd().length;
  const defined = [...called.matchAll(new RegExp(`\\bva[lr] +${name}\\b`, "g"))]
    .map(({ index }) => endOfStatement(called, index))
    .findLast((end) => end < called.length);
  if (defined === undefined) return isCalled ? classAfter("functions", name) : catalog.value.leadsTo[`.${name}`];
  const found = classAtEnd(called.slice(0, defined));
  return isCalled ? (found === "DataFrame" ? /* not wording */ "Column" : undefined) : found;
}

const inScala = (on: string | undefined) =>
  catalog.value.inScala.filter(({ receiver }) => receiver === on || (receiver === "Dataset" && on === "DataFrame"));

/** The methods of typed Datasets are not among Python's. */
function scalaClassAfter(on: string | undefined, name: string): string | undefined {
  if (on === "DataFrame" && name === "groupByKey") return "KeyValueGroupedDataset";
  const typed = inScala(on).find((each) => each.name === name && each.receiver.endsWith(/* not wording */ "Dataset"));
  if (typed) return typed.kind === "helper" ? on : typed.kind === "action" ? undefined : "DataFrame";
  return name === "as" ? on : classAfter(on, name === "except" ? "subtract" : name);
}

/** The signatures and examples of operators are Python's. */
const operatorCard = ({ name, summary, kind }: Operator) => card(name, summary, badgeOf(kind) ?? "");

const offers = (receiver: string | undefined) => inScala(receiver).map((each) => offer(each, operatorCard));

export function completeScala(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/\w*/);
  const key = context.matchBefore(/\.(set|get|config|unset)\(\s*"[\w.]*/) && context.matchBefore(/[\w.]*/);
  if (key) return { from: key.from, options: catalog.value.keys.map(offerKey), validFor: /^[\w.]*$/ };
  if (!word || /\/\/|"/.test(context.matchBefore(/.*/)?.text.replace(/"(\\.|[^"\\])*"/g, "") ?? "")) return null;
  const code = codeBefore(context.state, word.from);
  if (code.endsWith(".")) return { from: word.from, options: offers(classAtEnd(code.slice(0, -1))), validFor: /^\w*$/ };
  if (!word.text && !context.explicit) return null;
  const defined = [...code.matchAll(/\b(?:va[lr]|def|class|object) +(\w+)/g)].map(([, label = ""]) => ({ label }));
  const imported = /functions\._/.test(code) || !/\bobject\b/.test(code) ? offers("functions") : [];
  return { from: word.from, options: [...defined, ...imported], validFor: /^\w*$/ };
}

export function explainScala(state: EditorState, position: number) {
  const word = state.wordAt(position);
  if (!word) return undefined;
  const line = state.doc.lineAt(position);
  for (const { 1: name = "", index } of line.text.matchAll(/"(spark\.[\w.]+)"/g)) {
    const from = line.from + index + 1;
    const key = catalog.value.keys.find((each) => each.name === name);
    if (key && from <= position && position <= from + name.length)
      return { from, to: from + name.length, dom: keyCard(key) };
  }
  const code = codeBefore(state, word.from);
  const receiver = code.endsWith(".") ? classAtEnd(code.slice(0, -1)) : undefined;
  const operator = inScala(receiver).find(({ name }) => name === state.sliceDoc(word.from, word.to));
  return operator && { from: word.from, to: word.to, dom: operatorCard(operator) };
}
