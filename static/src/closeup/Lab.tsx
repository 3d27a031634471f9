import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../socket/socket";
import type { CloseUp, Experiment, LabReport } from "../store/wire";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Picture } from "./Picture";
import { type Noun, Stepper } from "./Stepper";

const repeatMs = 450;
const fields = [
  { name: "k", label: t("Slots, k") },
  { name: "n", label: t("Items, n") },
  { name: "seed", label: t("Seed") },
] as const;

export const labOpen = signal(false);
const typed = signal({ k: "3", n: "10", seed: "1" });

function useReport(): { report?: LabReport; problem?: string } {
  const [state, setState] = useState<{ report?: LabReport; problem?: string }>({});
  const texts = typed.value;
  useEffect(() => {
    const complain = (problem: string) => setState(({ report }) => ({ report, problem }));
    const wrong = fields.find(({ name }) => !/^-?\d{1,15}$/.test(texts[name].trim()));
    if (wrong) return complain(t("“{field}” needs a whole number.", { field: wrong.label }));
    const params: Experiment = { k: Number(texts.k), n: Number(texts.n), seed: Number(texts.seed) };
    ask<LabReport>({ slot: "closeup-inset", service: "lab", workspace: { program: "", runtime: "core" }, params }).then(
      (reports) => reports && setState({ report: reports[0] }),
      (error: Error) => complain(error.message),
    );
  }, [texts]);
  return state;
}

function Part({ view, noun, playLabel, everyMs }: { view: CloseUp; noun: Noun; playLabel: string; everyMs: number }) {
  const [frame, setFrame] = useState(0);
  const [playing, setPlaying] = useState(false);
  const last = view.frames.length - 1;
  useEffect(() => {
    if (!playing) return;
    if (frame === last) return setPlaying(false);
    const timer = setTimeout(() => setFrame(frame + 1), everyMs);
    return () => clearTimeout(timer);
  }, [playing, frame, last, everyMs]);
  const play = () => {
    if (frame === last) setFrame(0);
    setPlaying(!playing);
  };
  return (
    <section>
      <h3>{view.title}</h3>
      <div class="lab-controls">
        <button type="button" class="button" onClick={play}>
          {playing ? t("Pause") : playLabel}
        </button>
        <Stepper frame={frame} frames={last + 1} noun={noun} onFrame={setFrame} />
      </div>
      <Picture view={view} frame={frame} />
      <p class="lab-caption" aria-live="polite">
        {view.frames[frame]?.caption}
      </p>
    </section>
  );
}

function OpenLab() {
  const { report, problem } = useReport();
  const close = () => {
    labOpen.value = false;
  };
  return (
    <Dialog title={t("Reservoir lab")} onClose={close}>
      <div class="lab">
        <div class="row lab-fields">
          {fields.map(({ name, label }) => (
            <label key={name}>
              {label}{" "}
              <input
                type="number"
                name={name}
                value={typed.value[name]}
                onInput={(event) => {
                  typed.value = { ...typed.value, [name]: event.currentTarget.value };
                }}
              />
            </label>
          ))}
          <span class={problem ? "lab-problem" : "muted"} role="status">
            {problem ?? t("Keep k items of a stream of unknown length, each with the same chance.")}
          </span>
        </div>
        {report && (
          <>
            <Part key={report.once.svg} view={report.once} noun="item" playLabel={t("Play")} everyMs={3 * repeatMs} />
            <Part
              key={report.repeated.svg}
              view={report.repeated}
              noun="batch"
              playLabel={t("Repeat")}
              everyMs={repeatMs}
            />
            <section class="lab-proof">
              <h3>{t("Why it is fair")}</h3>
              {report.proof.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </section>
          </>
        )}
      </div>
    </Dialog>
  );
}

export function Lab() {
  return labOpen.value ? <OpenLab /> : null;
}
