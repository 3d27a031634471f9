import { useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { cursor, selectSpan } from "../editor/editor";
import { nameOfLanguage } from "../editor/languages";
import { blamedCell, type CellRun, failedCells, notebook } from "../store/cells";
import { latest, running } from "../store/run";
import { goToId, step, story } from "../store/story";
import type { CellJob } from "../store/wire";
import { language } from "../store/workspace";
import { t } from "../text";
import { Icon, type IconName } from "../ui/Icon";
import { FailureDetails } from "./FailurePanel";
import { Notes, PrintedText } from "./Printed";

const jobsAtFirst = 6;

function stateOf({ status, failure }: CellRun): { text: string; icon: IconName } {
  if (failure) return { text: failure.kind === "unsupported" ? t("not supported") : t("failed"), icon: "warning" };
  if (status === "ran") return { text: t("ran"), icon: "check" };
  if (status === "skipped") return { text: t("skipped"), icon: "minus" };
  return running.value ? { text: t("running"), icon: "play" } : { text: t("stopped"), icon: "pause" };
}

function JobLink({ job, label }: CellJob) {
  const steps = story.value === latest.value ? story.value.steps : [];
  const first = steps.find((each) => each.job === job);
  const text = label ? t("Job {job}: {label}", { job, label }) : t("Job {job}", { job });
  if (!first) return <span title={t("The story has no room to draw this job.")}>{text}</span>;
  return (
    <button type="button" class="line-link" aria-current={step.value?.job === job} onClick={() => goToId(first.id)}>
      {text}
    </button>
  );
}

function Jobs({ jobs }: { jobs: CellJob[] }) {
  const all = useSignal(false);
  const shown = all.value ? jobs : jobs.slice(0, jobsAtFirst);
  return (
    <p class="cell-jobs">
      {shown.map((job) => (
        <JobLink key={job.job} {...job} />
      ))}
      {shown.length < jobs.length && (
        <button
          type="button"
          class="line-link"
          onClick={() => {
            all.value = true;
          }}
        >
          {t("{n} more", { n: jobs.length - shown.length })}
        </button>
      )}
    </p>
  );
}

function CellView({ cell }: { cell: CellRun }) {
  const { number, title, span, failure, jobs } = cell;
  const { text, icon } = stateOf(cell);
  const showCode = () => selectSpan({ ...span, to: span.from });
  return (
    <li class={`cell-run ${cell.prose ? "prose" : (failure?.kind ?? cell.status)}`} data-cell={number}>
      <p class="cell-heading">
        <button type="button" class="line-link" onClick={showCode}>
          {t("Cell {number}", { number })}
        </button>
        {cell.language && cell.language !== language.value && (
          <span class="badge">{nameOfLanguage(cell.language)}</span>
        )}
        <span class="cell-title">{title}</span>
        <span class="cell-state">
          {cell.prose ? (
            t("Markdown")
          ) : (
            <>
              <Icon name={icon} /> {text}
            </>
          )}
        </span>
      </p>
      {jobs && <Jobs jobs={jobs} />}
      {!cell.prose && <Notes notes={cell.notes} />}
      {cell.printed.length > 0 && <PrintedText printed={cell.printed} />}
      {failure && (
        <div class={`failure ${failure.kind}`}>
          <FailureDetails failure={failure} withActions={cell === blamedCell.value} />
        </div>
      )}
    </li>
  );
}

/** A notebook's cells in order. The list follows the editor's cursor, and the step that is shown. */
export function Cells() {
  const list = useRef<HTMLOListElement>(null);
  const reveal = (number: number | undefined) => {
    const [item, pane] = [list.current?.querySelector(`[data-cell="${number}"]`), list.current?.parentElement];
    if (item && pane) pane.scrollTop += item.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  };
  const shown = useRef<number>(undefined);
  const follow = (offset: number | undefined) => {
    const number = notebook.peek().cells.findLast(({ span }) => offset !== undefined && span.from <= offset)?.number;
    if (number !== shown.current) reveal(number);
    shown.current = number;
  };
  useSignalEffect(() => follow(cursor.value));
  useSignalEffect(() => follow(step.value?.span?.line ? step.value.span.from : undefined));
  return (
    <>
      {failedCells.value.length > 0 && (
        <p class="note warning cell-jobs" role="alert">
          {t("{n, plural, one {# cell did not finish:} other {# cells did not finish:}}", {
            n: failedCells.value.length,
          })}
          {failedCells.value.map(({ number }) => (
            <button key={number} type="button" class="line-link" onClick={() => reveal(number)}>
              {t("Cell {number}", { number })}
            </button>
          ))}
        </p>
      )}
      <ol class="cell-runs" ref={list}>
        {notebook.value.cells.map((cell) => (
          <CellView key={cell.number} cell={cell} />
        ))}
      </ol>
    </>
  );
}
