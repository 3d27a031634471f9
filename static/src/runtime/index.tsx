/** The switch between Spark's two RDD implementations, and the moments at which the other is offered. */

import { EditorView } from "@codemirror/view";
import { effect, signal } from "@preact/signals";
import { extendEditor } from "../editor/editor";
import { plug } from "../shell/slots";
import { ask, cancel } from "../socket/socket";
import { failure, latest, running, stopped, tookMs } from "../store/run";
import { offline } from "../store/start";
import type { Runtime, Workspace } from "../store/wire";
import { changeWorkspace, workspace } from "../store/workspace";
import { t } from "../text";
import { notify } from "../ui/notices";

const runtimes: Record<Runtime, string> = {
  core: t("Places records as the Scala and Java API does, which the textbooks draw"),
  pyspark: t("Places records as PySpark does"),
};

const slot = "runtimes";
/** Comparing costs two more runs, so it waits for a rest and passes over slow programs. */
const restMs = 1200;
const slowMs = 3000;

function RuntimeSwitch() {
  return (
    <fieldset class="switch" disabled={offline}>
      <legend class="muted">{t("Runtime")}</legend>
      {(Object.keys(runtimes) as Runtime[]).map((runtime) => (
        <button
          key={runtime}
          type="button"
          title={runtimes[runtime]}
          aria-pressed={workspace.value.runtime === runtime}
          onClick={() => changeWorkspace({ runtime })}
        >
          {runtime}
        </button>
      ))}
      <small class="muted">{runtimes[workspace.value.runtime]}</small>
    </fieldset>
  );
}

const difference = signal<{ of: Workspace; text: string } | undefined>(undefined);

function compareWhenAtRest(): (() => void) | undefined {
  const of = latest.value.workspace;
  const worthIt = !running.value && !stopped.value && failure.value?.kind !== "limit" && tookMs() < slowMs;
  if (!worthIt || of !== workspace.value || !of.program || of.language === "sql") return;
  const timer = setTimeout(async () => {
    const [text] = (await ask<string>({ slot, service: "runtimes", workspace: of }).catch(() => [])) ?? [];
    if (text) difference.value = { of, text };
  }, restMs);
  return () => {
    clearTimeout(timer);
    cancel(slot);
  };
}

function Difference() {
  if (difference.value?.of !== workspace.value) return null;
  const runtime = workspace.value.runtime === "core" ? "pyspark" : "core";
  return (
    <p class="note runtime-note">
      {difference.value.text}{" "}
      <button type="button" class="line-link" onClick={() => changeWorkspace({ runtime })}>
        {t("Switch to {runtime}", { runtime })}
      </button>
    </p>
  );
}

const setsUpSpark = /^\s*(from|import)\s+(pyspark|findspark)\b/m;

const offerOnPaste = EditorView.updateListener.of(({ transactions, state }) => {
  if (workspace.peek().runtime !== "core" || workspace.peek().language === "sql") return;
  for (const transaction of transactions.filter((each) => each.isUserEvent("input.paste"))) {
    transaction.changes.iterChanges((_from, _to, _newFrom, _newTo, pasted) => {
      const whole = pasted.lines > 1 && pasted.length > 0.9 * state.doc.length;
      if (!whole && !setsUpSpark.test(pasted.toString())) return;
      notify(t("If this program was written for PySpark, the pyspark runtime prints what PySpark would."), {
        action: { label: t("Switch to pyspark"), run: () => changeWorkspace({ runtime: "pyspark" }) },
      });
    });
  }
});

export function install(): void {
  plug("settings", RuntimeSwitch);
  if (offline) return;
  plug("afterOutput", Difference);
  extendEditor(offerOnPaste);
  effect(compareWhenAtRest);
}
