/** The open log beside that of another run. */
import { useRef } from "preact/hooks";
import type { LogChange, LogComparison } from "../store/wire";
import { t } from "../text";
import { notifyError } from "../ui/notices";
import { compareWithLog, showTimes, swapCompared } from "./state";
import { upload } from "./upload";

export function CompareButton() {
  const input = useRef<HTMLInputElement>(null);
  const read = async (picker: HTMLInputElement) => {
    const chosen = [...(picker.files ?? [])].map((file) => ({ name: file.name, file }));
    picker.value = "";
    const other = chosen.length > 0 ? await upload(chosen) : undefined;
    if (other) await compareWithLog(other);
  };
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        {t("Compare with another log…")}
      </button>
      <input
        ref={input}
        id="other-log"
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => read(currentTarget).catch(notifyError)}
      />
    </>
  );
}

function Row({ change, inner }: { change: LogChange; inner?: boolean }) {
  return (
    <tr class={inner ? "inner" : undefined}>
      <th scope="row">
        {change.label} {change.detail && <span class="code muted">{change.detail}</span>}
      </th>
      <td>{change.before}</td>
      <td>{change.after}</td>
      <td data-sign={change.sign}>{change.by}</td>
    </tr>
  );
}

function Changes({ title, changes }: { title: string; changes: LogChange[] }) {
  return (
    <>
      <thead>
        <tr>
          <th>{title}</th>
          <th>{t("Before")}</th>
          <th>{t("After")}</th>
          <th>{t("Change")}</th>
        </tr>
      </thead>
      <tbody>
        {changes.flatMap((change, index) => [
          <Row key={index} change={change} />,
          ...(change.parts ?? []).map((part, within) => <Row key={`${index} ${within}`} change={part} inner />),
        ])}
      </tbody>
    </>
  );
}

export function Compared({ compared }: { compared: LogComparison }) {
  const [before, after] = compared.names;
  return (
    <div class="comparison log-cover">
      <header class="pane-bar">
        <h2>{t("Two runs compared")}</h2>
        <button type="button" class="button" onClick={() => swapCompared().catch(notifyError)}>
          {t("Swap before and after")}
        </button>
        <button type="button" class="button quiet" onClick={showTimes}>
          {t("Close")}
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="comparison-body figures" aria-label={t("Two runs compared")} tabIndex={0}>
        <p>{t("Before is “{before}”, and after is “{after}”.", { before, after })}</p>
        <table class="log-changes">
          <Changes title={t("In all")} changes={compared.totals} />
        </table>
        <table class="log-changes">
          <Changes title={t("Queries and jobs, by how much they changed")} changes={compared.work} />
        </table>
        <p class="muted">
          {t("Queries are matched by their action and the tables that they read, and stages by their operators.")}{" "}
          {compared.moreWork > 0 && t("{n, number} more changed less.", { n: compared.moreWork })}
        </p>
      </section>
    </div>
  );
}
