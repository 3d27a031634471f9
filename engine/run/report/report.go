// Package report lays a run out: the program's output, its jobs and stages, its
// RDDs and its queries. As JSON it is what `run --json` prints, and what the
// recordings of real Spark in engine/reference are compared with.
//
//	report.go  the Report
//	jobs.go    jobs and stages
//	rdds.go    the lineage with its content, if the run's focus asked to evaluate it
//	queries.go DataFrame queries, with their first and last plans
package report

import (
	"math"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// Report is what a run did. No list in it is nil.
type Report struct {
	Runtime workspace.Runtime `json:"runtime"`
	// Output is what the driver printed to standard output.
	Output string `json:"output"`
	// Echoed is the values of bare expressions, which a script on Spark would not print.
	Echoed string `json:"echoed,omitempty"`
	// Cells is left out unless the program is a notebook.
	Cells      []Cell         `json:"cells,omitempty"`
	Notes      []Note         `json:"notes"`
	Jobs       []Job          `json:"jobs"`
	RDDs       []RDD          `json:"rdds"`
	Queries    []Query        `json:"queries"`
	ModelledMs float64        `json:"modelledMs"`
	Failure    *trace.Failure `json:"failure,omitempty"`
}

// Note is something that the user should know, though the run went on.
type Note struct {
	Line    int    `json:"line"`
	Text    string `json:"text"`
	Warning bool   `json:"warning"`
}

// Cell is one cell of a notebook. Its Output holds what it echoed too.
type Cell struct {
	Number   int                `json:"number"`
	Line     int                `json:"line"`
	Title    string             `json:"title,omitempty"`
	Language workspace.Language `json:"language,omitempty"`
	Status   trace.CellStatus   `json:"status"`
	Output   string             `json:"output"`
	Jobs     []int              `json:"jobs"`
	Failure  *trace.Failure     `json:"failure,omitempty"`
}

// Of reports on a run that has ended.
func Of(model *run.Run) Report {
	r := Report{
		Runtime: model.Runtime, Output: model.Output(), Echoed: model.Echoed(), ModelledMs: math.Round(1000*model.End.ModelledMs) / 1000, Failure: model.End.Failure,
		Notes: []Note{}, Jobs: []Job{}, RDDs: describeRDDs(model), Queries: []Query{},
	}
	for _, cell := range model.Cells {
		r.Cells = append(r.Cells, Cell{
			Number: cell.Cell, Line: cell.Span.Line, Title: cell.Title, Language: cell.Language, Status: cell.Status, Output: cell.Shown,
			Jobs: listed(value.Mapped(cell.Jobs, func(job *run.Job) int { return job.Job })), Failure: cell.Failure,
		})
	}
	for _, note := range model.Notes {
		r.Notes = append(r.Notes, Note{Line: note.Span.Line, Text: note.Text, Warning: note.Warning})
	}
	for _, job := range model.Jobs {
		r.Jobs = append(r.Jobs, Job{
			ID: job.Job, Operator: model.Call(job.Call).Operator, Line: job.Span.Line, Reason: job.Reason, Stages: describeStages(job.Stages),
			Group: job.Group, Description: job.Description,
		})
	}
	for _, q := range model.Queries {
		r.Queries = append(r.Queries, Query{
			ID: q.Query, Action: q.Action, Line: q.Span.Line,
			Initial: describePlan(q.Initial), Final: describePlan(q.Final()), Stages: describeStages(run.StagesRun(q.Jobs...)),
		})
	}
	return r
}

// listed makes an empty list come out as [] rather than null.
func listed[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
