import { selectSpan } from "../editor/editor";
import { openTab, Slot } from "../shell/slots";
import { blamedCell } from "../store/cells";
import { failure } from "../store/run";
import type { Dragged, Failure, Span } from "../store/wire";
import { rich, t } from "../text";
import { code } from "../text/tags";
import { Smaller } from "./Smaller";

const headings: Record<Failure["kind"], string> = {
  program: t("Error"),
  unsupported: t("Not supported in Shufflescope"),
  limit: t("Limit reached"),
};

export function LineLink({ span }: { span?: Span }) {
  if (!span?.line) return null;
  return (
    <button type="button" class="line-link" onClick={() => selectSpan(span)}>
      {t("line {line}", { line: span.line })}
    </button>
  );
}

/** What a function takes to the executors, each thing inside the one that holds it. The innermost cannot be serialized. */
function Parcel({ held: [first, ...rest], outermost }: { held: Dragged[]; outermost?: boolean }) {
  if (!first) return null;
  return (
    <div class={`parcel ${rest.length === 0 ? "stuck" : ""}`}>
      {outermost ? (
        rich("<code>{name}</code> is sent to the tasks, with", { name: first.name, code })
      ) : (
        <>
          {first.name && <code>{first.name}: </code>}
          <code>{first.class}</code>{" "}
          {rest.length === 0 ? <strong>{t("cannot be serialized")}</strong> : t("which holds")}
        </>
      )}
      <Parcel held={rest} />
    </div>
  );
}

export function FailureDetails({ failure, withActions }: { failure: Failure; withActions: boolean }) {
  const { kind, type, message, hint, span, task, dragged } = failure;
  return (
    <>
      <p class="failure-heading">
        <strong>{kind === "program" && type ? type : headings[kind]}</strong> <LineLink span={span} />
      </p>
      <p class="failure-message">{message}</p>
      {task && (
        <p>
          {task.record
            ? rich("In job {job}, stage {stage}, partition {partition}, at the record <code>{record}</code>.", {
                job: task.job,
                stage: task.stage,
                partition: task.partition,
                record: task.record,
                code,
              })
            : t("In job {job}, stage {stage}, partition {partition}.", {
                job: task.job,
                stage: task.stage,
                partition: task.partition,
              })}
        </p>
      )}
      {dragged && <Parcel held={dragged} outermost />}
      {hint && <p>{hint}</p>}
      {withActions && (
        <div class="row">
          <Smaller />
          <Slot name="failureActions" />
        </div>
      )}
    </>
  );
}

export function FailurePanel() {
  const shownInCell = blamedCell.value && openTab.value === t("Output");
  return (
    <div role="alert" class="failure-holder">
      {failure.value && !shownInCell && (
        <div class={`failure ${failure.value.kind}`}>
          <FailureDetails failure={failure.value} withActions />
        </div>
      )}
    </div>
  );
}
