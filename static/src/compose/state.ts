import { batch, computed, effect, signal } from "@preact/signals";
import { closeUpOpen } from "../shell/panes";
import { recall, store } from "../shell/preferences";
import { ask } from "../socket/socket";
import type { Catalog, Entry, Graph, GraphNode, Span } from "../store/wire";
import { language, openings, program } from "../store/workspace";
import { t } from "../text";
import { entryKey, moveFilling, nodeKey } from "./unfinished";

export const catalog = signal<Catalog>({
  palette: [],
  operators: [],
  keys: [],
  inScala: [],
  leadsTo: {},
  hints: [],
  offered: [],
  sqlFunctions: [],
});

const noGraph: Graph = { program: "", nodes: [] };

/** The graph of the newest program that could be parsed. */
export const graph = signal(noGraph);
export const nodes = computed(() => graph.value.nodes);

/** Why the program in the editor has no graph. */
export const unreadable = signal("");

/** Where the next operator goes: after a node, into the edge to one of its inputs, or in its place. */
export interface Place {
  verb: "add" | "insert" | "change";
  node: number;
  input?: number;
  /** The second input, if the user has chosen one by dragging. */
  other?: number;
}

/** Without a place, the composer offers sources. */
export const place = signal<Place | undefined>(undefined);

/** The form that is open: of a new operator, or of the place's own node. */
export const opened = signal<Entry | "node" | undefined>(undefined);

/** The form that was opened last, for as long as its place is in the program. */
export const lastForm = signal<LastForm | undefined>(undefined);

interface LastForm {
  at: Place | undefined;
  form: Entry | "node";
}

/** The key under which what was put into a form is kept. */
export function formKey(at: Place | undefined, form: Entry | "node"): string {
  if (form !== "node") return entryKey(form);
  const node = nodes.value[at?.node ?? -1];
  return node ? nodeKey(node, nodes.value) : "";
}

/** A drawn node that the composer cannot find in the text. */
export const stranger = signal<{ label: string; span: Span } | undefined>(undefined);

export const composerOpen = signal(false);

/** Shows the composer at a place. It shares the right side with the close-up. */
export function compose(at: Place | undefined, form?: Entry | "node"): void {
  batch(() => {
    place.value = at;
    opened.value = form;
    if (form) lastForm.value = { at, form };
    stranger.value = undefined;
    composerOpen.value = true;
    closeUpOpen.value = false;
  });
}

export const labelOf = (node: GraphNode | undefined) => node?.name ?? node?.operator ?? t("its input");

export const readersOf = (id: number) => nodes.value.filter(({ inputs }) => inputs.includes(id));

export function descendantsOf(id: number): GraphNode[] {
  const needy = new Set([id]);
  return nodes.value.filter((node) => node.inputs.some((input) => needy.has(input)) && needy.add(node.id));
}

/** The class of the data that an operator at a place would read. */
export function classAt({ verb, node }: Place): string | undefined {
  return verb === "add" ? nodes.value[node]?.yields : nodes.value[node]?.reads;
}

/** The nodes that can be an input at a place, without making a cycle. */
export function candidatesAt(at: Place): GraphNode[] {
  const barred = at.verb === "add" ? [] : [nodes.value[at.node], ...descendantsOf(at.node)];
  return nodes.value.filter((node) => node.yields === classAt(at) && !barred.includes(node));
}

export function fits(entry: Entry, at: Place | undefined): boolean {
  if (!at) return entry.kind === "source";
  if (entry.on !== classAt(at) || (at.other !== undefined && !entry.combines)) return false;
  return at.verb === "add" || entry.yields === (at.verb === "insert" ? entry.on : nodes.value[at.node]?.yields);
}

/** Text edits alone need no files, so they are not sent. */
export const textOnly = (text: string) => ({ program: text, language: language.peek(), runtime: "core" as const });

/** The id that a node has in another graph: its own while the operators up to it stay, or else that of its like. */
function idIn(next: Graph, id: number): number | undefined {
  const now = nodes.peek();
  const node = now[id];
  if (!node) return undefined;
  const isLike = ({ name, operator }: GraphNode) => name === node.name && operator === node.operator;
  const [were, are] = [now.filter(isLike), next.nodes.filter(isLike)];
  if (were.length === are.length) return are[were.indexOf(node)]?.id;
  const renamed = now.length === next.nodes.length;
  const stays = now.slice(0, id + 1).every((each) => next.nodes[each.id]?.operator === each.operator);
  return stays && (renamed || !node.name || next.nodes[id]?.name === node.name) ? id : undefined;
}

function placeIn(next: Graph, at: Place): Place | undefined {
  const [node, other] = [at.node, at.other].map((id) => (id === undefined ? id : idIn(next, id)));
  return node === undefined || (other === undefined) !== (at.other === undefined) ? undefined : { ...at, node, other };
}

/** Takes the graph of a changed program. The composer's place and its form move along with their nodes. */
export function adopt(next: Graph): void {
  const [at, last] = [place.peek(), lastForm.peek()];
  const [moved, lastMoved] = [at, last?.at].map((each) => each && placeIn(next, each));
  const lastKey = last && formKey(last.at, last.form);
  batch(() => {
    if (moved) place.value = moved;
    else if (at || (nodes.peek().length === 0 && !opened.peek())) {
      const end = next.nodes.findLast(({ yields }) => yields);
      place.value = end && { verb: "add", node: end.id };
      opened.value = undefined;
    }
    if (last?.at) lastForm.value = lastMoved && { ...last, at: lastMoved };
    graph.value = next;
    if (lastKey && lastMoved) moveFilling(lastKey, formKey(lastMoved, last.form));
    unreadable.value = "";
  });
}

/** Keeps the last form through a reload, after which it returns if the program still has its nodes. */
function keepLastForm(): void {
  const nodesAt = ({ at }: LastForm) =>
    [at?.node, at?.other].map((id) => formKey(id === undefined ? id : { verb: "change", node: id }, "node")).join();
  let kept = recall<{ last: LastForm; nodes: string }>("last-form", "tab");
  effect(() => {
    if (graph.value === noGraph) return;
    if (kept && kept.nodes === nodesAt(kept.last) && !lastForm.peek()) lastForm.value = kept.last;
    kept = undefined;
    const last = lastForm.value;
    store("last-form", last && { last, nodes: nodesAt(last) }, "tab");
  });
}

export function followProgram(): void {
  keepLastForm();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const outline = (text: string) =>
    ask<Graph>({ slot: "outline", service: "edit", workspace: textOnly(text) }).then(
      (answers) => answers?.[0]?.program === program.peek() && adopt(answers[0]),
      (error: Error) => {
        if (text === program.peek()) unreadable.value = error.message;
      },
    );
  program.subscribe((text) => {
    clearTimeout(timer);
    if (text === graph.peek().program) unreadable.value = "";
    else timer = setTimeout(outline, 60, text);
  });
  openings.subscribe(() => {
    place.value = opened.value = lastForm.value = stranger.value = undefined;
    // Until this document's graph arrives, the last one's nodes must not be offered.
    if (graph.peek().program !== program.peek()) graph.value = noGraph;
  });
  effect(() => {
    if (closeUpOpen.value) composerOpen.value = false;
  });
  ask<Catalog>({ slot: "catalog", service: "catalog", workspace: textOnly("") }).then((answers) => {
    if (answers?.[0]) catalog.value = answers[0];
  });
}
