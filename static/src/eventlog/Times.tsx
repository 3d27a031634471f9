/** Where the time of a log went: the executors over time, and the stages, the longest first. */
import { useSignal } from "@preact/signals";
import type { ExecutorLane, LogTimes, TimedStage } from "../store/wire";
import { t } from "../text";
import { CompareButton } from "./LogComparison";
import { playPart } from "./state";

const percent = (share: number) => `${100 * share}%`;
const between = ({ from, to }: { from: number; to: number }) => ({ left: percent(from), width: percent(to - from) });

function Lane({ lane, chosen }: { lane: ExecutorLane; chosen?: TimedStage }) {
  const steps = lane.busy.map((share, index) => `V${1 - share}H${index + 1}`).join("");
  return (
    <>
      <span class="lane-name">{lane.name}</span>
      <span class="lane-track">
        <span class="lane-life" style={between(lane)} />
        <svg viewBox={`0 0 ${lane.busy.length} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path d={`M0 1${steps}V1Z`} />
        </svg>
        {chosen && <span class="lane-chosen" style={between(chosen)} />}
      </span>
      <small class="muted">{lane.note}</small>
    </>
  );
}

function Lanes({ times, chosen }: { times: LogTimes; chosen?: TimedStage }) {
  return (
    <section class="times-lanes">
      <h3>{t("The executors over time")}</h3>
      <div class="lanes">
        {times.lanes.map((lane) => (
          <Lane key={lane.name} lane={lane} chosen={chosen} />
        ))}
        <small class="lane-ticks muted">
          {times.ticks.map((tick, index) => (
            <span key={index} style={{ left: percent(index / (times.ticks.length - 1)) }}>
              {tick}
            </span>
          ))}
        </small>
      </div>
      <p class="muted">
        {t("The height is the share of cores with a task.")}{" "}
        {chosen && t("The frame is {stage}.", { stage: chosen.title })}{" "}
        {times.moreLanes > 0 &&
          t("{n, plural, one {# more executor is} other {# more executors are}} only in the first row.", {
            n: times.moreLanes,
          })}
      </p>
    </section>
  );
}

function Spread({ stage, columns }: { stage: TimedStage; columns: string[] }) {
  return (
    <div class="stage-spread">
      {stage.rows.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a phone, so the keyboard must reach it
        <section class="figures" aria-label={stage.title} tabIndex={0}>
          <table>
            <thead>
              <tr>
                {columns.map((column) => (
                  <th key={column}>{column}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {stage.rows.map(([name, ...cells]) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  {cells.map((cell, index) => (
                    <td key={index}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      <button type="button" class="button" onClick={() => playPart(stage.part)}>
        {stage.part.query === undefined
          ? t("Play job {job}", { job: stage.part.job })
          : t("Play query {query}", { query: stage.part.query })}
      </button>
    </div>
  );
}

export function Times({ times }: { times: LogTimes }) {
  const chosen = useSignal<TimedStage | undefined>(times.stages[0]);
  const longest = Math.max(...times.stages.map(({ from, to }) => to - from), 0.001);
  return (
    <div class="comparison log-cover">
      <header class="pane-bar">
        <h2>{t("Where the time went")}</h2>
        <CompareButton />
      </header>
      <div class="comparison-body">
        <p>{times.summary}</p>
        {times.stages.length > 0 && <Lanes times={times} chosen={chosen.value} />}
        <div class="log-heading">
          <h3>{t("Stages, longest first")}</h3>
          <ul class="use-key" aria-label={t("What a stage's tasks spent their time on")}>
            {times.stages[0]?.uses.map(({ kind, label }) => (
              <li key={kind}>
                <span data-use={kind} /> {label}
              </li>
            ))}
          </ul>
        </div>
        <ol class="timed-stages">
          {times.stages.map((stage) => (
            <li key={stage.title}>
              <button
                type="button"
                aria-expanded={stage === chosen.value}
                onClick={() => {
                  chosen.value = stage === chosen.value ? undefined : stage;
                }}
              >
                <strong>{stage.title}</strong>
                <span class="stage-bar" style={{ width: percent((stage.to - stage.from) / longest) }}>
                  {stage.uses.map(({ kind, share }) => (
                    <span key={kind} data-use={kind} style={{ width: percent(share) }} />
                  ))}
                </span>
                <strong>{stage.time}</strong>
                <small>
                  {stage.remarks.join(" · ")}{" "}
                  <span class="code muted" title={stage.what}>
                    {stage.what}
                  </span>
                </small>
              </button>
              {stage === chosen.value && <Spread stage={stage} columns={times.columns} />}
            </li>
          ))}
        </ol>
        {times.moreStages > 0 && (
          <p class="muted">
            {t("{n, plural, one {# shorter stage is} other {# shorter stages are}} not listed.", {
              n: times.moreStages,
            })}
          </p>
        )}
      </div>
    </div>
  );
}
