import { useSignal } from "@preact/signals";
import { AdviceList } from "../compare/Advice";
import { reviewed } from "../compare/review";
import { formatSize } from "../documents/bytes";
import { FailurePanel } from "../output/FailurePanel";
import type { LogEntry, LogPart } from "../store/wire";
import { t } from "../text";
import { closeLog, cover, log, part, playPart, showTimes } from "./state";

const pageSize = 100;

function duration(ms: number): string {
  if (ms < 1000) return t("{ms} ms", { ms });
  return ms < 120_000 ? t("{s, number, ::.0} s", { s: ms / 1000 }) : t("{min, number, ::.0} min", { min: ms / 60_000 });
}

const titleOf = ({ job, query }: LogPart) =>
  query === undefined ? t("Job {job}", { job }) : t("Query {query}", { query });
const isPlaying = ({ job, query }: LogPart) => !cover.value && part.value.job === job && part.value.query === query;

function Row({ entry, longestMs }: { entry: LogEntry; longestMs: number }) {
  const { description, durationMs, failure, unfinished, stages, tasks, bytesShuffled } = entry;
  return (
    <li>
      <button type="button" aria-pressed={isPlaying(entry)} onClick={() => playPart(entry)}>
        <strong>{titleOf(entry)}</strong>
        <span class="log-description code" title={description}>
          {description}
        </span>
        <span>{duration(durationMs)}</span>
        <span class="log-bar" style={{ width: `${(100 * durationMs) / longestMs}%` }} />
        <small class="muted">
          {failure && <span class="log-failed">{t("failed")} · </span>}
          {unfinished && `${t("unfinished")} · `}
          {t("{stages, plural, one {# stage} other {# stages}} · {tasks, plural, one {# task} other {# tasks}}", {
            stages,
            tasks,
          })}
          {bytesShuffled > 0 && ` · ${t("{size} shuffled", { size: formatSize(bytesShuffled, "iB") })}`}
        </small>
      </button>
    </li>
  );
}

function Entries({ entries, long }: { entries: LogEntry[]; long: boolean }) {
  const [search, shown] = [useSignal(""), useSignal(pageSize)];
  const sought = search.value.trim().toLowerCase();
  const found = entries.filter((entry) => `${titleOf(entry)} ${entry.description}`.toLowerCase().includes(sought));
  return (
    <>
      <div class="log-heading">
        <h3>{t("Jobs and queries, slowest first")}</h3>
        {!long && entries.length > 1 && (
          <button type="button" class="button" aria-pressed={isPlaying({})} onClick={() => playPart({})}>
            {t("All in order")}
          </button>
        )}
      </div>
      {entries.length > 10 && (
        <input
          type="search"
          aria-label={t("Find a job or a query")}
          placeholder={t("Find among {n, number}", { n: entries.length })}
          onInput={({ currentTarget }) => {
            search.value = currentTarget.value;
          }}
        />
      )}
      <ol class="log-entries">
        {found.slice(0, shown.value).map((entry) => (
          <Row key={titleOf(entry)} entry={entry} longestMs={entries[0]?.durationMs || 1} />
        ))}
      </ol>
      {found.length === 0 && <p class="muted">{sought ? t("None has that text.") : t("No job ran.")}</p>}
      {found.length > shown.value && (
        <button
          type="button"
          class="button"
          onClick={() => {
            shown.value += pageSize;
          }}
        >
          {t("Show more of the other {n, number}", { n: found.length - shown.value })}
        </button>
      )}
    </>
  );
}

/** Takes the program's place while a log is open. */
export function LogPane() {
  if (!log.value) return null;
  const { application, sparkVersion, notes, entries, long } = log.value.list;
  const { times } = log.value;
  return (
    <div class="log-pane">
      <div class="pane-bar">
        <h2 class="pane-title">{application || t("Event log")}</h2>
        <button type="button" class="button quiet" onClick={closeLog}>
          {t("Close the log")}
        </button>
      </div>
      <FailurePanel />
      <div class="log-body">
        <p class="muted">
          {t("An event log of {spark}. Its times and sizes are real. It holds no records and no program.", {
            spark: /* not wording */ `Spark ${sparkVersion}`.trim(),
          })}
        </p>
        {notes.map((note) => (
          <p key={note} class="note warning">
            {note}
          </p>
        ))}
        {times?.stages.length > 0 && (
          <button type="button" class="button" aria-pressed={cover.value === "times"} onClick={showTimes}>
            {t("Where the time went")}
          </button>
        )}
        <Entries key={log.value.digest} entries={entries} long={long} />
      </div>
      {reviewed.value && entries.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <section class="log-advice" aria-label={t("Advice")} tabIndex={0}>
          <AdviceList of={(part.value.job ?? part.value.query) === undefined ? undefined : titleOf(part.value)} />
        </section>
      )}
    </div>
  );
}
