import { toPosition } from "../editor/offsets";
import { failure, latest } from "../store/run";
import { changeWorkspace, program } from "../store/workspace";
import { t } from "../text";

/** A run that met a limit may fit with a lower number in its text. */
export function Smaller() {
  const smaller = failure.value?.smaller;
  const text = program.value;
  if (!smaller || text !== latest.value.workspace.program) return null;
  const { span, from, to } = smaller;
  const start = toPosition(text, span.from);
  const resize = () => changeWorkspace({ program: text.slice(0, start) + to + text.slice(start + from.length) });
  return (
    <button type="button" class="button primary" onClick={resize}>
      {t("Try {to} instead of {from}", { from, to })}
    </button>
  );
}
