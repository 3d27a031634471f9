package trace

import "shufflescope/engine/workspace"

// CellStarted begins one cell of a notebook. All until its CellEnded is its doing.
type CellStarted struct {
	// Cell counts from 1.
	Cell  int
	Title string
	// Language is empty for a cell that is not code, and Prose marks one that is there to be read.
	Language workspace.Language
	Prose    bool
	Span     Span
}

// CellStatus is how a cell ended.
type CellStatus string

const (
	CellRan     CellStatus = "ran"
	CellSkipped CellStatus = "skipped"
	CellFailed  CellStatus = "failed"
)

// CellEnded has a Failure if the cell failed. The notebook goes on, unless the run's time or memory is used up.
type CellEnded struct {
	Cell    int
	Status  CellStatus
	Failure *Failure
}

func (CellStarted) event() {}
func (CellEnded) event()   {}
