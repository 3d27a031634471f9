/** The switch between Spark's two RDD implementations, and the moments at which the other, or another language, is offered. */

import { EditorView } from "@codemirror/view";
import { effect, signal } from "@preact/signals";
import { isNotebook } from "../editor/cells";
import { extendEditor } from "../editor/editor";
import { nameOfLanguage } from "../editor/languages";
import { languageOf } from "../editor/recognise";
import { plug } from "../shell/slots";
import { ask, cancel } from "../socket/socket";
import { failure, latest, running, stopped, tookMs } from "../store/run";
import { offline } from "../store/start";
import type { Language, Runtime, Workspace } from "../store/wire";
import {
  changeWorkspace,
  extensions,
  hasRuntimes,
  language,
  nativeRuntime,
  program,
  workspace,
} from "../store/workspace";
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
  if (!hasRuntimes.value) return null;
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
  if (!worthIt || of !== workspace.value || !of.program || language.value !== "python") return;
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

function switchTo(to: Language): void {
  const name = workspace.peek().name?.replace(/\.[^.]*$/, `.${extensions[to]}`);
  changeWorkspace({ language: to, name, runtime: nativeRuntime(to) });
  notify(t("That is {language}, so this program now runs as {language}.", { language: nameOfLanguage(to) }));
}

/** For a program that was typed, where no paste has told its language. */
function OtherLanguage() {
  const found = languageOf(program.value);
  if (!found || found === language.value || isNotebook(program.value, language.value)) return null;
  return (
    <button type="button" class="button primary" onClick={() => switchTo(found)}>
      {t("Run it as {language}", { language: nameOfLanguage(found) })}
    </button>
  );
}

function notice(pasted: string, isAll: boolean): void {
  const [now, found] = [language.peek(), languageOf(pasted)];
  if (isAll && found && found !== now && !isNotebook(pasted, now)) switchTo(found);
  else if (now !== "python" || found === "scala" || workspace.peek().runtime !== "core") return;
  else if ((isAll && pasted.includes("\n")) || setsUpSpark.test(pasted))
    notify(t("If this program was written for PySpark, the pyspark runtime prints what PySpark would."), {
      action: { label: t("Switch to pyspark"), run: () => changeWorkspace({ runtime: "pyspark" }) },
    });
}

const offerOnPaste = EditorView.updateListener.of(({ transactions, state }) => {
  for (const transaction of transactions.filter((each) => each.isUserEvent("input.paste"))) {
    // The workspace has the pasted text only after this update.
    transaction.changes.iterChanges((_from, _to, _newFrom, _newTo, pasted) =>
      queueMicrotask(() => notice(pasted.toString(), pasted.length > 0.9 * state.doc.length)),
    );
  }
});

export function install(): void {
  plug("settings", RuntimeSwitch);
  if (offline) return;
  plug("afterOutput", Difference);
  plug("failureActions", OtherLanguage);
  extendEditor(offerOnPaste);
  effect(compareWhenAtRest);
}
