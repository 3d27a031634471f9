import { disconnected } from "../socket/server";
import { blamedCell, failedCells } from "../store/cells";
import { failure, latest, progress, replaying, runAgain, running, stopped, stopRun, waiting } from "../store/run";
import { story } from "../store/story";
import { t } from "../text";
import { programOpen } from "./panes";

/** Says so whenever the diagram is not simply the program's finished run. */
export function Status() {
  return (
    <div class="status" role="status" data-running={running.value}>
      <Message />
    </div>
  );
}

function Message() {
  if (disconnected.value)
    return <p class="warning">{t("Reconnecting to the server. Your work is kept in this browser.")}</p>;
  if (running.value) {
    return (
      <p class="busy">
        <Activity /> <Action label={t("Stop")} run={stopRun} />
      </p>
    );
  }
  if (failure.value) {
    const { line } = failure.value.span;
    return (
      <p class="warning">
        {replaying.value
          ? t("The replay stopped.")
          : blamedCell.value && failure.value.kind !== "limit"
            ? t("{n, plural, one {# cell did not finish.} other {# cells did not finish.}}", {
                n: failedCells.value.length,
              })
            : t("{line, plural, =0 {The program stopped.} other {The program stopped at line {line}.}}", { line })}
        {latest.value !== story.value && ` ${t("This is the last good diagram.")}`}
        {!programOpen.value && (
          <Action
            label={t("Show why")}
            run={() => {
              programOpen.value = true;
            }}
          />
        )}
      </p>
    );
  }
  if (!stopped.value) return null;
  return (
    <p class="warning">
      {t("You stopped the run.")} {!replaying.value && <Action label={t("Run again")} run={runAgain} />}
    </p>
  );
}

function Activity() {
  if (waiting.value || !progress.value?.tasks) return <>{waiting.value || t("Running…")}</>;
  const { text, done, tasks } = progress.value;
  // It changes too often to be read aloud each time.
  return (
    <span class="progress" aria-live="off">
      <progress {...(done > 0 && { value: done })} key={done > 0} max={tasks} aria-label={t("Running…")} /> {text}
    </span>
  );
}

function Action({ label, run }: { label: string; run: () => void }) {
  return (
    <button type="button" class="line-link" onClick={run}>
      {label}
    </button>
  );
}
