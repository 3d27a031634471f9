import { computed } from "@preact/signals";
import { failure, latest } from "./run";
import type { Cell, Note, Part, Printed } from "./wire";

/** A notebook's cell, with what it printed and what was noted while it ran. */
export interface CellRun extends Cell {
  printed: Printed[];
  notes: Note[];
}

/** Sorts a run's output into its cells. What is noted outside them all is loose. */
export function cellsOf(parts: Part[]): { cells: CellRun[]; loose: Note[] } {
  const cells: CellRun[] = [];
  const loose: Note[] = [];
  for (const { cell, printed, note } of parts) {
    const last = cells.at(-1);
    const open = last?.status ? undefined : last;
    if (cell && open) Object.assign(open, cell);
    else if (cell) cells.push({ ...cell, printed: [], notes: [] });
    if (printed) open?.printed.push(...printed);
    if (note) (open?.notes ?? loose).push(note);
  }
  return { cells, loose };
}

export const notebook = computed(() => cellsOf(latest.value.parts));

export const failedCells = computed(() => notebook.value.cells.filter((cell) => cell.failure));

/** The cell whose failure is the run's, if the run has gone on to its end. */
export const blamedCell = computed(() =>
  failedCells.value.find(
    (cell) => cell.failure?.span.from === failure.value?.span.from && cell.failure?.message === failure.value?.message,
  ),
);
