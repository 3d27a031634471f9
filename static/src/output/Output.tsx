import { Slot } from "../shell/slots";
import { notebook } from "../store/cells";
import { printed, running } from "../store/run";
import { language } from "../store/workspace";
import { t } from "../text";
import { Cells } from "./Cells";
import { Notes, PrintedText } from "./Printed";

/** What the program printed, under the notes about it. */
export function Output() {
  const { cells, loose } = notebook.value;
  return (
    <>
      <Notes notes={loose} />
      {cells.length > 0 ? <Cells /> : <PrintedText printed={printed.value} placed={language.value === "sql"} />}
      {cells.length + printed.value.length === 0 && !running.value && (
        <p class="muted">{t("The program printed nothing.")}</p>
      )}
      <Slot name="afterOutput" />
    </>
  );
}
