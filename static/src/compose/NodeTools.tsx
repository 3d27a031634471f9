import { useSignal } from "@preact/signals";
import { selectSpan } from "../editor/editor";
import { programOpen } from "../shell/panes";
import type { GraphNode, Span } from "../store/wire";
import { t } from "../text";
import { focusOnce } from "../ui/focus";
import { attempt, perform, sentence } from "./gestures";

import { candidatesAt, compose, descendantsOf, labelOf, nodes } from "./state";
import { dropFilling, fill, fillings, nodeKey } from "./unfinished";

export function LineLink({ span }: { span: Span }) {
  return (
    <button
      type="button"
      class="button quiet line-link"
      onClick={() => {
        programOpen.value = true;
        selectSpan(span);
      }}
    >
      {t("Go to line {line}", { line: span.line })}
    </button>
  );
}

function Input({ node, input }: { node: GraphNode; input: number }) {
  const at = { verb: "insert", node: node.id, input } as const;
  const present = node.inputs[input];
  return (
    <div class="node-input">
      <label>
        <span class="muted">{input === 0 ? t("Reads") : t("and")}</span>
        <select
          class="quiet-select"
          value={present}
          onChange={({ currentTarget }) => attempt({ ...at, verb: "rewire", other: Number(currentTarget.value) })}
        >
          {present === -1 && <option value={-1}>{t("made in code")}</option>}
          {candidatesAt(at).map((candidate) => (
            <option key={candidate.id} value={candidate.id}>
              {labelOf(candidate)}
            </option>
          ))}
        </select>
      </label>
      <button type="button" class="button quiet" onClick={() => compose(at)}>
        {t("Insert between")}
      </button>
    </div>
  );
}

function Rename({ node, keptAs, focused }: { node: GraphNode; keptAs: string; focused: boolean }) {
  const problem = useSignal("");
  const name = fillings.value[keptAs]?.name;
  const finish = () => dropFilling(keptAs);
  return (
    <form
      class="row rename"
      onSubmit={(event) => {
        event.preventDefault();
        perform({ verb: "rename", node: node.id, name }).then(finish, (error) => {
          problem.value = sentence(error);
        });
      }}
    >
      <input
        name="name"
        aria-label={t("New name")}
        value={name}
        autocomplete="off"
        ref={focused ? focusOnce : undefined}
        onInput={({ currentTarget }) => fill(keptAs, { name: currentTarget.value })}
      />
      <button type="submit" class="button primary">
        {t("Rename")}
      </button>
      <button type="button" class="button" onClick={finish}>
        {t("Cancel")}
      </button>
      {problem.value && (
        <p class="form-problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

/** What can be done to one node. */
export function NodeTools({ node }: { node: GraphNode }) {
  const renamingKey = `rename ${nodeKey(node, nodes.value)}`;
  const renaming = renamingKey in fillings.value;
  // A field that comes back by itself must not take the keyboard from the editor.
  const asked = useSignal(false);
  const casualties = node.yields === node.on ? 0 : descendantsOf(node.id).length;
  const tool = (text: string, run: () => void, pressed?: boolean) => (
    <button type="button" class="button" aria-pressed={pressed} onClick={run}>
      {text}
    </button>
  );
  const startRenaming = () => {
    asked.value = true;
    fill(renamingKey, { name: node.name ?? "" });
  };
  return (
    <section class="node-tools" aria-label={t("Selected node")}>
      <div class="node-title">
        <h3>
          <code>{labelOf(node)}</code> {node.name && <span class="muted">{node.operator}</span>}
        </h3>
        <LineLink span={node.span} />
      </div>
      {node.locked && <p class="muted">{t("This can only be edited in the code: {why}.", { why: node.locked })}</p>}
      {!node.locked && renaming && <Rename node={node} keptAs={renamingKey} focused={asked.value} />}
      {!node.locked && !renaming && (
        <div class="row tools">
          {tool(t("Edit"), () => compose({ verb: "change", node: node.id }, "node"))}
          {node.yields && tool(t("Rename"), startRenaming)}
          {node.yields && tool(t("Cache"), () => attempt({ verb: "cache", node: node.id }), node.cached === true)}
          {tool(t("Duplicate"), () => attempt({ verb: "duplicate", node: node.id }))}
          {tool(
            t("{n, plural, =0 {Delete} one {Delete, with # node after it} other {Delete, with # nodes after it}}", {
              n: casualties,
            }),
            () => attempt({ verb: "delete", node: node.id }),
          )}
        </div>
      )}
      {!node.locked && node.inputs.map((_, input) => <Input key={input} node={node} input={input} />)}
    </section>
  );
}
