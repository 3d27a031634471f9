import type { Note, Printed } from "../store/wire";
import { t } from "../text";
import { LineLink } from "./FailurePanel";

/** A table of show() or of pandas, or a plan of explain(), is unreadable once its lines wrap. */
const isDrawnInText = (text: string) => /^[ :]*\+-|^\d+ {2,}\S/m.test(text);

export function Notes({ notes }: { notes: Note[] }) {
  return (
    <>
      {notes.map((note, index) => (
        <p key={index} class={note.warning ? "note warning" : "note"}>
          {note.warning && <strong>{t("Warning")} </strong>}
          <LineLink span={note.span} /> {note.text}
        </p>
      ))}
    </>
  );
}

/** With `placed`, each piece stands under a link to the statement that printed it. */
export function PrintedText({ printed, placed }: { printed: Printed[]; placed?: boolean }) {
  return (
    <pre class="output">
      {printed.map(({ text, aside, span }, index) => (
        <span key={index} class={`${aside ? "muted" : ""} ${isDrawnInText(text) ? "" : "wraps"}`}>
          {placed && (
            <span class="output-place">
              <LineLink span={span} />
            </span>
          )}
          {index === printed.length - 1 ? text.replace(/\n\n$/, "\n") : text}
        </span>
      ))}
    </pre>
  );
}
