import { computed, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { ask, cancel } from "../socket/socket";
import type { Entry, Field, Form, FormParams, Gesture, Preview } from "../store/wire";
import { workspace } from "../store/workspace";
import { t } from "../text";
import { Choice, FieldRow } from "./Fields";
import { Badge, Glyph } from "./Glyph";
import { perform, sentence } from "./gestures";
import { SampleView } from "./SampleView";
import { Settings } from "./Settings";
import { candidatesAt, catalog, compose, graph, labelOf, nodes, type Place, readersOf } from "./state";
import { dropFilling, fill, fillings } from "./unfinished";

const slot = "preview";
const typingPauseMs = 120;

const fileNames = computed(() => workspace.value.files?.map(({ name }) => name).join());

/** The node whose records an operator at a place reads. */
function firstInput({ verb, node, input = 0 }: Place): number | undefined {
  return verb === "add" ? node : nodes.value[node]?.inputs[input];
}

/** The second input to start with: the one that is there, or else the newest loose end. */
function likelyOther(at: Place): number | undefined {
  const present = at.verb === "change" ? nodes.value[at.node]?.inputs[1] : undefined;
  const others = candidatesAt(at).filter(({ id }) => id !== firstInput(at));
  const loose = others.findLast(({ id }) => !readersOf(id).some(({ yields }) => yields));
  return at.other ?? present ?? (loose ?? others.at(-1))?.id ?? firstInput(at);
}

/** A new operator can start a branch, or go into an edge that leaves the node. */
function placesFor(at: Place, entry: Entry): [Place, string][] {
  if (at.verb !== "add" || entry.yields !== entry.on) return [];
  const edges = readersOf(at.node)
    .filter(({ locked }) => !locked)
    .map((reader): [Place, string] => [
      { verb: "insert", node: reader.id, input: reader.inputs.indexOf(at.node) },
      t("before {name}", { name: labelOf(reader) }),
    ]);
  return edges.length > 0 ? [[at, t("on a new branch")], ...edges] : [];
}

function python({ control }: Field, value: string, entry: Entry): string {
  return (control === "text" || control === "lines") && !entry.recipe && value ? JSON.stringify(value) : value;
}

interface FormProps {
  at: Place | undefined;
  /** Without an entry, the form is that of the place's own node. */
  entry: Entry | undefined;
  /** The key of its filling. */
  keptAs: string;
}

/** Asks for an operator's arguments, and shows what they would make of the incoming records. */
export function FormView({ at, entry, keptAs }: FormProps) {
  const node = nodes.value[at?.node ?? -1];
  const places = at && entry ? placesFor(at, entry) : [];
  // A link in the middle of a chain has no name to branch from, so the new link joins the chain.
  const where = useSignal(places.length > 0 && !node?.name ? 1 : 0);
  const other = useSignal(at && (entry ? entry.combines : node?.inputs.length === 2) ? likelyOther(at) : undefined);
  const form = useSignal<Form | undefined>(undefined);
  const formArrives = useRef<Promise<void>>(undefined);
  const filling = () => ({ args: {}, name: "", ...fillings.value[keptAs] });
  const [resumed, setResumed] = useState(keptAs in fillings.peek());
  const result = useSignal<Preview | undefined>(undefined);
  const problem = useSignal("");
  const complain = (error: unknown) => {
    // The server names an argument as Python does, and the form by its label.
    const label = (word: string) =>
      form.peek()?.fields.find(({ key }) => key.split(".").at(-1) === word)?.label ?? word;
    problem.value = sentence(error).replace(/^\w+/, label);
  };
  const target = () => places[where.value]?.[0] ?? at;

  // A node's own form is filled from the text, and must not put an older text back.
  const filledFrom = entry ? "" : graph.value.program;
  useEffect(() => {
    const inputs = [at && firstInput(at), other.value].filter((id) => id !== undefined);
    formArrives.current = ask<Form>({
      slot: "form",
      service: "form",
      params: { entry, node: entry ? undefined : at?.node, inputs } satisfies FormParams,
    }).then((answers) => {
      form.value = answers?.[0] ?? form.value;
    }, complain);
  }, [other.value, fileNames.value, filledFrom]);

  const gesture = (filled: Form): Gesture => {
    const { args: typed, name, hint } = filling();
    const sent = filled.fields.filter(({ key }) => entry || filled.entry.recipe || key in typed);
    const args = sent.map((field) => [field.key, python(field, typed[field.key] ?? field.value, filled.entry)]);
    const { on, operator, recipe } = filled.entry;
    const second = other.value === -1 ? undefined : other.value;
    return {
      verb: "source",
      ...target(),
      on,
      operator,
      recipe,
      other: second,
      args: Object.fromEntries(args),
      name,
      hint,
    };
  };

  useSignalEffect(() => {
    if (!form.value || !graph.value) return;
    const params = gesture(form.value);
    const timer = setTimeout(() => {
      ask<Preview>({ slot, service: "preview", params }).then((answers) => {
        if (!answers) return;
        result.value = answers[0];
        problem.value = "";
      }, complain);
    }, typingPauseMs);
    return () => {
      clearTimeout(timer);
      cancel(slot);
    };
  });

  const back = () => compose(at && (!entry || at.verb === "add") ? { verb: "add", node: at.node } : at);
  const discard = () => {
    dropFilling(keptAs);
    setResumed(false);
  };
  const { args: typed, name, hint } = filling();
  const filled = form.value;
  if (!filled) {
    return (
      <div class="form-body">
        <p class={problem.value ? "form-problem" : "muted"}>{problem.value || t("Looking at the records…")}</p>
        <button type="button" class="button" onClick={back}>
          {t("Cancel")}
        </button>
      </div>
    );
  }

  const row = (field: Field) => (
    <FieldRow
      key={field.key}
      field={field}
      value={typed[field.key] ?? field.value}
      onChange={(value) => fill(keptAs, { args: { ...filling().args, [field.key]: value } })}
    />
  );
  const rare = filled.fields.filter((field) => field.rare);
  const chosen = target();
  const second = other.value;
  const shuffles = filled.entry.kind === "wide" || filled.entry.kind === "depends";
  const submit = async () => {
    await formArrives.current;
    await perform(gesture(form.peek() ?? filled)).then(() => dropFilling(keptAs), complain);
  };
  return (
    <form
      class="operator-form"
      aria-label={filled.entry.title}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
      onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit()}
    >
      <div class="form-body">
        <div class="palette-item form-heading">
          <Glyph entry={filled.entry} />
          <h3 class="palette-name">
            <b>{filled.entry.title}</b> <Badge kind={filled.entry.kind} />
          </h3>
          <span class="muted">{filled.entry.summary}</span>
        </div>
        {resumed && (
          <p class="note resumed">
            {t("This is what you put in before.")}{" "}
            <button type="button" class="line-link" onClick={discard}>
              {t("Start afresh")}
            </button>
          </p>
        )}
        {chosen && other.value !== undefined && (
          <Choice
            name="other"
            label={t("Combine {name} with", { name: labelOf(nodes.value[firstInput(chosen) ?? -1]) })}
            options={candidatesAt(chosen).map((candidate) => [candidate.id, labelOf(candidate)])}
            value={other.value}
            onChange={(id) => {
              other.value = id;
            }}
          />
        )}
        {at?.verb === "add" && second !== undefined && second !== at.node && (
          <button
            type="button"
            class="button quiet swap"
            onClick={() => compose({ verb: "add", node: second, other: at.node }, entry)}
          >
            {t("Swap the sides")}
          </button>
        )}
        {filled.fields.filter((field) => !field.rare).map(row)}
        {filled.hint !== undefined && (
          <Choice
            name="hint"
            label={t("Hint for the right side")}
            options={["", ...catalog.value.hints].map((strategy) => [strategy, strategy || t("none")])}
            value={hint ?? filled.hint}
            onChange={(strategy) => fill(keptAs, { hint: strategy })}
          />
        )}
        {places.length > 0 && (
          <Choice
            name="where"
            label={t("Put it")}
            options={places.map(([, text], index) => [index, text])}
            value={where.value}
            onChange={(index) => {
              where.value = index;
            }}
          />
        )}
        {entry?.yields && (!chosen || chosen.verb === "add") && (
          <FieldRow
            field={{ key: "variable", label: t("Name"), control: "number", value: "", placeholder: t("automatic") }}
            value={name}
            onChange={(value) => fill(keptAs, { name: value })}
          />
        )}
        {rare.length > 0 && (
          <details>
            <summary>{t("More arguments")}</summary>
            {rare.map(row)}
          </details>
        )}
        {filled.entry.on === "DataFrame" && shuffles && <Settings />}
        <div class="samples">
          {filled.incoming?.map((sample, index) => (
            <SampleView key={index} title={t("In: {name}", { name: sample.label })} sample={sample} most={3} />
          ))}
        </div>
      </div>
      <div class="form-preview" aria-live="polite">
        {problem.value && <p class="form-problem">{problem.value}</p>}
        {!problem.value && result.value && <SampleView title={t("Out")} sample={result.value.sample} most={4} />}
      </div>
      <div class="form-buttons row">
        <button type="submit" class="button primary">
          {at?.verb === "change" ? t("Change") : t("Add")}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => {
            discard();
            back();
          }}
        >
          {t("Cancel")}
        </button>
        {!entry && at && node && node.inputs.length > 0 && (
          <button type="button" class="button quiet" onClick={() => compose(at)}>
            {t("Other operator…")}
          </button>
        )}
      </div>
    </form>
  );
}
