package story

import (
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// Printed is text that the program wrote.
type Printed struct {
	Text string `json:"text"`
	// Aside marks text that is no part of the driver's standard output.
	Aside bool       `json:"aside,omitempty"`
	Span  trace.Span `json:"span"`
}

// Cell is a cell of a notebook. It is sent as it starts, and again with its Status as it ends.
// What is printed and noted between the two is its own.
type Cell struct {
	Number   int                `json:"number"`
	Title    string             `json:"title,omitempty"`
	Language workspace.Language `json:"language,omitempty"`
	Prose    bool               `json:"prose,omitempty"`
	Span     trace.Span         `json:"span"`
	Status   trace.CellStatus   `json:"status,omitempty"`
	Failure  *trace.Failure     `json:"failure,omitempty"`
	Jobs     []CellJob          `json:"jobs,omitempty"`
}

// CellJob is a job that a cell ran, with the label that the program gave it, if any.
type CellJob struct {
	Job   int    `json:"job"`
	Label string `json:"label,omitempty"`
}

// Note is something that the user should know, though the run goes on.
type Note struct {
	Text    string     `json:"text"`
	Warning bool       `json:"warning,omitempty"`
	Span    trace.Span `json:"span"`
}

// File is a file that the program wrote.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// End is a story's last part.
type End struct {
	// Failure is nil if the program ran to its end.
	Failure *trace.Failure `json:"failure,omitempty"`
}
