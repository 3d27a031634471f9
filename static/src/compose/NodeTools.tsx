import { useSignal } from "@preact/signals";
import { selectSpan } from "../editor/editor";
import { programOpen } from "../shell/panes";
import type { Span } from "../store/trace";
import { attempt } from "./gestures";
import { counted } from "./SampleView";
import { candidatesAt, compose, descendantsOf, labelOf } from "./state";
import type { GraphNode } from "./types";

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
      Go to line {span.line}
    </button>
  );
}

function Input({ node, input }: { node: GraphNode; input: number }) {
  const at = { verb: "insert", node: node.id, input } as const;
  const present = node.inputs[input];
  return (
    <div class="node-input">
      <label>
        <span class="muted">{input === 0 ? "Reads" : "and"}</span>
        <select
          class="quiet-select"
          value={present}
          onChange={({ currentTarget }) => attempt({ ...at, verb: "rewire", other: Number(currentTarget.value) })}
        >
          {present === -1 && <option value={-1}>made in code</option>}
          {candidatesAt(at).map((candidate) => (
            <option key={candidate.id} value={candidate.id}>
              {labelOf(candidate)}
            </option>
          ))}
        </select>
      </label>
      <button type="button" class="button quiet" onClick={() => compose(at)}>
        Insert between
      </button>
    </div>
  );
}

function Rename({ node, onDone }: { node: GraphNode; onDone: () => void }) {
  return (
    <form
      class="row rename"
      onSubmit={(event) => {
        event.preventDefault();
        attempt({ verb: "rename", node: node.id, name: String(new FormData(event.currentTarget).get("name")) });
        onDone();
      }}
    >
      <input
        name="name"
        aria-label="New name"
        defaultValue={node.name}
        autocomplete="off"
        ref={(input) => input?.select()}
      />
      <button type="submit" class="button primary">
        Rename
      </button>
      <button type="button" class="button" onClick={onDone}>
        Cancel
      </button>
    </form>
  );
}

/** What can be done to one node. */
export function NodeTools({ node }: { node: GraphNode }) {
  const renaming = useSignal(false);
  const casualties = node.yields === node.on ? 0 : descendantsOf(node.id).length;
  const tool = (text: string, run: () => void, pressed?: boolean) => (
    <button type="button" class="button" aria-pressed={pressed} onClick={run}>
      {text}
    </button>
  );
  const setRenaming = (on: boolean) => () => {
    renaming.value = on;
  };
  return (
    <section class="node-tools" aria-label="Selected node">
      <div class="node-title">
        <h3>
          <code>{labelOf(node)}</code> {node.name && <span class="muted">{node.operator}</span>}
        </h3>
        <LineLink span={node.span} />
      </div>
      {node.locked && <p class="muted">This can only be edited in the code: {node.locked}.</p>}
      {!node.locked && renaming.value && <Rename node={node} onDone={setRenaming(false)} />}
      {!node.locked && !renaming.value && (
        <div class="row tools">
          {tool("Edit", () => compose({ verb: "change", node: node.id }, "node"))}
          {node.yields && tool("Rename", setRenaming(true))}
          {node.yields && tool("Cache", () => attempt({ verb: "cache", node: node.id }), node.cached === true)}
          {tool("Duplicate", () => attempt({ verb: "duplicate", node: node.id }))}
          {tool(casualties ? `Delete, with ${counted(casualties, "node")} after it` : "Delete", () =>
            attempt({ verb: "delete", node: node.id }),
          )}
        </div>
      )}
      {!node.locked && node.inputs.map((_, input) => <Input key={input} node={node} input={input} />)}
    </section>
  );
}
