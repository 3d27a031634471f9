import { batch } from "@preact/signals";
import { editor } from "../editor/editor";
import { ask } from "../socket/socket";
import { goToId, selection } from "../store/story";
import type { EditParams, Gesture, Graph, Setting } from "../store/wire";
import { changeWorkspace, program } from "../store/workspace";
import { t } from "../text";
import { notifyError } from "../ui/notices";
import { adopt, compose, graph, textOnly } from "./state";

/** Edits wait their turn, so that each sees the text that the one before left. */
let queue: Promise<unknown> = Promise.resolve();

const operatorsOf = ({ nodes }: Graph) => nodes.map(({ operator }) => operator).join();

function edit(params: EditParams, show: (edited: Graph) => void, meantFor?: Graph): Promise<void> {
  const done = queue.then(async () => {
    const text = program.peek();
    const [edited] = (await ask<Graph>({ slot: "edit", service: "edit", params, workspace: textOnly(text) })) ?? [];
    // A setting or a knob may have gone first, which leaves the nodes their ids.
    const idsHold = !meantFor || (graph.peek().program === text && operatorsOf(graph.peek()) === operatorsOf(meantFor));
    if (!edited || program.peek() !== text || !idsHold) throw new Error(t("The program has just changed. Try again."));
    batch(() => {
      adopt(edited);
      show(edited);
    });
  });
  queue = done.catch(() => {});
  return done;
}

/** Carries out a gesture as one step of the editor's undo history. It rejects with the reason if it cannot. */
export function perform(gesture: Gesture): Promise<void> {
  const show = ({ program, nodes, subject }: Graph) => {
    changeWorkspace({ program });
    selection.value = undefined;
    // Only the first step is sure to show a node that no action uses yet.
    if (gesture.verb !== "change" && gesture.verb !== "cache") goToId("start");
    const next = nodes[subject ?? -1] ?? nodes.findLast(({ yields }) => yields);
    compose(next && { verb: "add", node: next.id });
  };
  return edit({ gesture }, show, graph.peek());
}

/** Like perform, for a button: a refusal becomes a notice. */
export function attempt(gesture: Gesture): void {
  perform(gesture).catch((error) => notifyError(sentence(error)));
}

/** The server words a reason as a clause. Names keep their letter case, so only the full stop is added. */
export function sentence(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return /[.?]$/.test(text) ? text : `${text}.`;
}

/** Gives `use` the program's text with other config values. */
export function configured(settings: Setting[], use: (program: string) => void): Promise<void> {
  return edit({ settings }, ({ program }) => use(program));
}

/** Writes config keys into the program. */
export function setConfig(settings: Setting[]): Promise<void> {
  return configured(settings, (program) => changeWorkspace({ program })).catch(notifyError);
}

/** Rewrites a knob's literal. Quick turns of one knob join into one step of the undo history, as typing does. */
export function turnKnob(line: number, value: string): Promise<void> {
  return edit({ knob: { line, value } }, (edited) => {
    const { from, to } = editor.state.doc.line(line);
    editor.dispatch({ changes: { from, to, insert: edited.program.split("\n")[line - 1] } });
  }).catch(notifyError);
}
