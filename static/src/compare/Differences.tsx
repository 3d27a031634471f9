import { diffArrays, diffWordsWithSpace } from "diff";
import type { Workspace } from "../store/wire";
import { t } from "../text";

/** Programs that differ by more lines than this are shown as simply different. */
const maxEditLength = 400;

function settingsOf(workspace: Workspace): string[] {
  const { runtime, cores, executors, seed, conf = {}, args = [], faults = [], files = [] } = workspace;
  return [
    t("Runtime: {runtime}", { runtime }),
    t("Cores: {n, plural, =0 {auto} other {#}}", { n: cores ?? 0 }),
    t("Executors: {n, plural, =0 {auto} other {#}}", { n: executors ?? 0 }),
    t("Seed: {seed}", { seed: String(seed ?? 0) }),
    ...Object.entries(conf).map(([key, value]) => `--conf ${key}=${value}`),
    t("Arguments: {n, plural, =0 {none} other {{list}}}", { n: args.length, list: args.join(" ") }),
    t("Faults: {n, plural, =0 {none} other {{list}}}", {
      n: faults.length,
      list: faults.map(({ kind }) => kind).join(", "),
    }),
    t("Files: {n, plural, =0 {none} other {{list}}}", {
      n: files.length,
      list: files.map(({ name }) => name).join(", "),
    }),
  ];
}

const editedFiles = (a: Workspace, b: Workspace) =>
  (a.files ?? []).filter(({ name, data }) => b.files?.some((other) => other.name === name && other.data !== data));

export const differ = (a: Workspace, b: Workspace) =>
  a.program !== b.program || settingsOf(a).join() !== settingsOf(b).join() || editedFiles(a, b).length > 0;

interface Line {
  number?: number;
  text: string;
}

/** What each workspace has that the other has not. */
function onlyIn(before: Workspace, after: Workspace): [Line[], Line[]] {
  const [old, next] = [settingsOf(before), settingsOf(after)];
  const left: Line[] = old.filter((text) => !next.includes(text)).map((text) => ({ text }));
  const right: Line[] = next.filter((text) => !old.includes(text)).map((text) => ({ text }));
  right.push(...editedFiles(before, after).map(({ name }) => ({ text: t("{name} is edited", { name }) })));
  const changes = diffArrays(before.program.split("\n"), after.program.split("\n"), { maxEditLength });
  if (!changes) right.push({ text: t("Another program") });
  let [leftLine, rightLine] = [0, 0];
  for (const { value, added, removed } of changes ?? []) {
    for (const text of value) {
      if (!added) leftLine++;
      if (!removed) rightLine++;
      if (removed) left.push({ number: leftLine, text });
      if (added) right.push({ number: rightLine, text });
    }
  }
  return [left, right];
}

/** A line, with the words that its counterpart lacks marked. */
function Marked({ text, counterpart = text }: { text: string; counterpart?: string }) {
  const parts = diffWordsWithSpace(counterpart, text, { maxEditLength })?.filter(({ removed }) => !removed);
  return (
    <code>{parts?.map(({ value, added }, index) => (added ? <mark key={index}>{value}</mark> : value)) ?? text}</code>
  );
}

export function Differences({ before, after }: { before: Workspace; after: Workspace }) {
  const sides = onlyIn(before, after);
  const paired = sides[0].length === sides[1].length;
  return (
    <div class="sides differences">
      {sides.map((lines, side) => (
        <div key={side}>
          <h3>{side ? t("Now") : t("Pinned")}</h3>
          {lines.map(({ number, text }, index) => (
            <p key={number ?? text}>
              {number && <span class="muted">{number}</span>}
              <Marked text={text} counterpart={paired ? sides[1 - side]?.[index]?.text : undefined} />
            </p>
          ))}
          {lines.length === 0 && (
            <span class="muted">
              {t("{n, plural, one {Without that line} other {Without those lines}}", { n: sides[1 - side]?.length })}
            </span>
          )}
        </div>
      ))}
    </div>
  );
}
