import { Slot } from "../shell/slots";
import { notes, printed, running } from "../store/run";
import { t } from "../text";
import { LineLink } from "./FailurePanel";

/** A table of show() or a plan of explain() is unreadable once its lines wrap. */
const isDrawnInText = (text: string) => /^[ :]*\+-/m.test(text);

/** What the program printed, under the notes about it. */
export function Output() {
  return (
    <>
      {notes.value.map((note, index) => (
        <p key={index} class={note.warning ? "note warning" : "note"}>
          {note.warning && <strong>{t("Warning")} </strong>}
          <LineLink span={note.span} /> {note.text}
        </p>
      ))}
      <pre class="output">
        {printed.value.map(({ text, aside }, index) => (
          <span key={index} class={`${aside ? "muted" : ""} ${isDrawnInText(text) ? "" : "wraps"}`}>
            {text}
          </span>
        ))}
      </pre>
      {printed.value.length === 0 && !running.value && <p class="muted">{t("The program printed nothing.")}</p>}
      <Slot name="afterOutput" />
    </>
  );
}
