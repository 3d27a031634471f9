import { useSignal } from "@preact/signals";
import { AdviceList } from "../compare/Advice";
import { reviewed } from "../compare/review";
import { formatSize } from "../documents/bytes";
import { FailurePanel } from "../output/FailurePanel";
import { runAgain } from "../store/run";
import { type Entry, log, type Part, part, playPart } from "./state";

const pageSize = 100;

function duration(ms: number): string {
  if (ms < 1000) return `${ms} ms`;
  return ms < 120_000 ? `${(ms / 1000).toFixed(1)} s` : `${(ms / 60_000).toFixed(1)} min`;
}

const counted = (count: number, thing: string) => `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
const titleOf = ({ job, query }: Part) => (query === undefined ? `Job ${job}` : `Query ${query}`);
const isPlaying = ({ job, query }: Part) => part.value.job === job && part.value.query === query;

function Row({ entry, longestMs }: { entry: Entry; longestMs: number }) {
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
          {failure && <span class="log-failed">failed · </span>}
          {unfinished && "unfinished · "}
          {counted(stages, "stage")} · {counted(tasks, "task")}
          {bytesShuffled > 0 && ` · ${formatSize(bytesShuffled, "iB")} shuffled`}
        </small>
      </button>
    </li>
  );
}

function Entries({ entries, long }: { entries: Entry[]; long: boolean }) {
  const [search, shown] = [useSignal(""), useSignal(pageSize)];
  const sought = search.value.trim().toLowerCase();
  const found = entries.filter((entry) => `${titleOf(entry)} ${entry.description}`.toLowerCase().includes(sought));
  return (
    <>
      <div class="log-heading">
        <h3>Jobs and queries, slowest first</h3>
        {!long && entries.length > 1 && (
          <button type="button" class="button" aria-pressed={isPlaying({})} onClick={() => playPart({})}>
            All in order
          </button>
        )}
      </div>
      {entries.length > 10 && (
        <input
          type="search"
          aria-label="Find a job or a query"
          placeholder={`Find among ${entries.length.toLocaleString("en")}`}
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
      {found.length === 0 && <p class="muted">{sought ? "None has that text." : "No job ran."}</p>}
      {found.length > shown.value && (
        <button
          type="button"
          class="button"
          onClick={() => {
            shown.value += pageSize;
          }}
        >
          Show more of the other {(found.length - shown.value).toLocaleString("en")}
        </button>
      )}
    </>
  );
}

/** Takes the program's place while a log is open. */
export function LogPane() {
  if (!log.value) return null;
  const { application, sparkVersion, notes, entries, long } = log.value.list;
  return (
    <div class="log-pane">
      <div class="pane-bar">
        <h2 class="pane-title">{application || "Event log"}</h2>
        <button type="button" class="button quiet" onClick={runAgain}>
          Close the log
        </button>
      </div>
      <FailurePanel />
      <div class="log-body">
        <p class="muted">
          An event log of {`Spark ${sparkVersion}`.trim()}. Its times and sizes are real. It holds no records and no
          program.
        </p>
        {notes.map((note) => (
          <p key={note} class="note warning">
            {note}
          </p>
        ))}
        <Entries key={log.value.digest} entries={entries} long={long} />
      </div>
      {Boolean(reviewed.value?.advice.length) && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <section class="log-advice" aria-label="Advice" tabIndex={0}>
          <AdviceList />
        </section>
      )}
    </div>
  );
}
