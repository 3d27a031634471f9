import type { Sample } from "./types";

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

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
          {count > records.length && <span class="muted">+{(count - records.length).toLocaleString("en")}</span>}
          {count === 0 && <span class="muted">empty</span>}
        </li>
      ))}
      {hidden > 0 && <li class="muted more">and {counted(hidden, "more partition")}</li>}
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
  if (columns) return counted(count, "row");
  return partitions ? `${counted(count, "record")} in ${counted(width, "partition")}` : "";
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
