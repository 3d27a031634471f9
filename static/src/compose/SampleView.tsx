import type { Sample } from "../store/wire";
import { locale, t } from "../text";

function Partitions({ sample, most }: { sample: Sample; most: number }) {
  const partitions = sample.partitions?.slice(0, most) ?? [];
  const hidden = (sample.width ?? 0) - partitions.length;
  return (
    <ol class="sample-partitions" start={0}>
      {partitions.map(({ count, records }, index) => (
        <li key={index}>
          {records.map((record, ordinal) => (
            <code key={ordinal}>{record}</code>
          ))}
          {count > records.length && <span class="muted">+{(count - records.length).toLocaleString(locale)}</span>}
          {count === 0 && <span class="muted">{t("empty")}</span>}
        </li>
      ))}
      {hidden > 0 && (
        <li class="muted more">
          {t("and {hidden, plural, one {# more partition} other {# more partitions}}", { hidden })}
        </li>
      )}
    </ol>
  );
}

function Rows({ sample, most }: { sample: Sample; most: number }) {
  return (
    <table class="sample-rows">
      <thead>
        <tr>
          {sample.columns?.map(({ name, type }, index) => (
            <th key={index} title={type}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sample.rows?.slice(0, most).map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function sizeOf({ count, columns, partitions, width = 0 }: Sample): string {
  if (columns) return t("{count, plural, one {# row} other {# rows}}", { count });
  return partitions
    ? t(
        "{count, plural, one {# record} other {# records}} in {width, plural, one {# partition} other {# partitions}}",
        { count, width },
      )
    : "";
}

/** The beginning of a node's data. */
export function SampleView({ title, sample, most }: { title: string; sample: Sample; most: number }) {
  return (
    <div class="sample">
      <h4>
        {title} <span class="muted">{sizeOf(sample)}</span>
      </h4>
      {sample.problem && <p class="form-problem">{sample.problem}</p>}
      {sample.output && <pre>{sample.output}</pre>}
      {sample.columns && <Rows sample={sample} most={most} />}
      {sample.partitions && <Partitions sample={sample} most={most} />}
    </div>
  );
}
