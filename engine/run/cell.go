package run

import (
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Cell is one cell of a notebook.
type Cell struct {
	trace.CellStarted
	// Status is empty until the cell has ended.
	Status  trace.CellStatus
	Failure *trace.Failure
	Jobs    []*Job
	// Shown is its part of what [Run.Shown] returns.
	Shown string

	shownFrom int
}

func (r *Run) addToCell(event trace.Event) {
	if e, starts := event.(trace.CellStarted); starts {
		r.Cells = append(r.Cells, &Cell{CellStarted: e, shownFrom: r.shown.Len()})
	}
	if len(r.Cells) == 0 {
		return
	}
	cell := r.Cells[len(r.Cells)-1]
	switch e := event.(type) {
	case trace.CellStarted:
		r.tell(CellBegan{cell})
	case trace.JobStarted:
		cell.Jobs = append(cell.Jobs, r.Job(e.Job))
	case trace.CellEnded:
		cell.Status, cell.Failure, cell.Shown = e.Status, e.Failure, r.Shown()[cell.shownFrom:]
		r.tell(CellOver{cell})
	}
}

// FailedCells returns the cells that failed or are unsupported.
func (r *Run) FailedCells() []*Cell {
	return value.Kept(r.Cells, func(cell *Cell) bool { return cell.Failure != nil })
}
