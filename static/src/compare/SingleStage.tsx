import { useMemo } from "preact/hooks";
import { Picture } from "../diagram/picture";
import { canvasOf } from "../store/story";
import { t } from "../text";
import { Diagrams } from "./Diagrams";
import { tag } from "./marks";
import { Row, Sheet, Table } from "./Parts";
import { figure, type ReviewedRun, reviewed } from "./review";

function annotated(run: ReviewedRun): Picture | undefined {
  const canvas = canvasOf(run.story);
  if (!canvas?.svg) return undefined;
  const picture = new Picture(canvas.svg);
  for (const { span, records, singleStage } of run.work) {
    const times = figure(singleStage / records);
    if (singleStage > records)
      tag(picture, canvas, { span }, `× ${times}`, t("Computed {times} times as often", { times }));
  }
  return picture;
}

/** Why stages exist: the work that a run would repeat without them. */
export function SingleStage() {
  const run = reviewed.value;
  const picture = useMemo(() => run && annotated(run), [run]);
  const work = run?.work ?? [];
  const total = (field: "records" | "singleStage") => work.reduce((sum, row) => sum + row[field], 0);
  const [staged, single] = [total("records"), total("singleStage")];
  const most = Math.max(...work.flatMap(({ records, singleStage }) => [records, singleStage]));
  return (
    <Sheet title={t("If each job were a single stage")}>
      <p class="hint">
        {t(
          "A task after a shuffle needs a share of every partition before it. With no shuffle files to fetch, each such task would compute all those partitions itself, and throw the rest away.",
        )}{" "}
        <strong>
          {single > staged
            ? t(
                "This run would produce {single} records instead of {staged}. Stages exist so that they are computed once.",
                { single: figure(single), staged: figure(staged) },
              )
            : t("In this run no shuffle is read by more than one task, so nothing would be repeated.")}
        </strong>
      </p>
      <Diagrams pictures={[picture]} />
      <Table headings={[t("Records produced by"), t("With stages"), t("As a single stage (modelled)")]}>
        {work.map(({ label, span, records, singleStage }) => (
          <Row
            key={label + span.from}
            label={t("{call}, line {line}", { call: label, line: span.line })}
            before={records}
            after={singleStage}
            most={most}
          />
        ))}
      </Table>
    </Sheet>
  );
}
