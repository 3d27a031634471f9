import { useSignal } from "@preact/signals";
import { useId, useRef } from "preact/hooks";
import type { Knob } from "../store/wire";
import { t } from "../text";
import { turnKnob } from "./gestures";
import { graph, unreadable } from "./state";

function KnobRow({ knob }: { knob: Knob }) {
  const id = useId();
  // A slider can move faster than the server answers, so only its newest value waits.
  const wanted = useSignal<string | undefined>(undefined);
  const busy = useRef(false);
  const turn = async (value: string) => {
    wanted.value = value;
    if (busy.current) return;
    busy.current = true;
    for (let sent = ""; sent !== wanted.value; await turnKnob(knob.line, sent)) sent = wanted.value;
    busy.current = false;
    wanted.value = undefined;
  };
  if (knob.problem) {
    return <p class="knob-problem">{t("Line {line}: {problem}.", { line: knob.line, problem: knob.problem })}</p>;
  }
  const value = wanted.value ?? knob.value;
  const { min, max, step, control, choices = [] } = knob;
  return (
    <div class="knob">
      <label for={id} title={knob.label}>
        {knob.label}
      </label>
      {control === "slider" && (
        <input
          id={id}
          type="range"
          min={min}
          max={max}
          step={step}
          value={value.replaceAll("_", "")}
          onInput={({ currentTarget }) => turn(currentTarget.value)}
        />
      )}
      {control === "toggle" && (
        <input
          id={id}
          type="checkbox"
          checked={value === choices[1]}
          onChange={({ currentTarget }) => turn(choices[Number(currentTarget.checked)] ?? value)}
        />
      )}
      {control === "choice" ? (
        <select id={id} value={value} onChange={({ currentTarget }) => turn(currentTarget.value)}>
          {[...new Set([...choices, value])].map((choice) => (
            <option key={choice} value={choice} disabled={!choices.includes(choice)}>
              {choice.replace(/^(["'])(.+)\1$/, "$2")}
            </option>
          ))}
        </select>
      ) : (
        <code>{value}</code>
      )}
    </div>
  );
}

/** A control for each knob comment in the program. */
export function Knobs() {
  const { knobs } = graph.value;
  if (!knobs) return null;
  return (
    <fieldset class="knobs" aria-label={t("Knobs")} disabled={unreadable.value !== ""}>
      {knobs.map((knob, index) => (
        <KnobRow key={index} knob={knob} />
      ))}
    </fieldset>
  );
}
