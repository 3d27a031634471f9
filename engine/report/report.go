// Package report sums a trace up: the program's output, its jobs and stages, its
// RDDs and its queries. As JSON it is what `run --json` prints, and what the
// recordings of real Spark in engine/reference are compared with.
//
//	report.go  the Report, and the Builder that makes one from events
//	jobs.go    jobs and stages
//	rdds.go    the lineage with its content, if the run's focus asked to evaluate it
//	queries.go DataFrame queries, with their first and last plans
package report

import (
	"strings"

	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// Report is what a run did. No list in it is nil.
type Report struct {
	Runtime workspace.Runtime `json:"runtime"`
	// Output is what the driver printed to standard output.
	Output string `json:"output"`
	// Echoed is the values of bare expressions, which a script on Spark would not print.
	Echoed     string         `json:"echoed,omitempty"`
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

// Builder makes a Report. Its Add is a trace.Sink, and its zero value is ready.
type Builder struct {
	report  Report
	output  strings.Builder
	jobs    jobs
	lineage lineage
	queries queries
}

// Add takes the next event.
func (b *Builder) Add(event trace.Event) {
	b.jobs.add(event)
	b.lineage.add(event)
	b.queries.add(event)
	switch event := event.(type) {
	case trace.RunStarted:
		b.report.Runtime = event.Runtime
	case trace.Printed:
		if event.Echo {
			b.report.Echoed += event.Text
		} else if !event.Aside {
			b.output.WriteString(event.Text)
		}
	case trace.Noted:
		b.report.Notes = append(b.report.Notes, Note{Line: event.Span.Line, Text: event.Text, Warning: event.Warning})
	case trace.RunEnded:
		b.report.ModelledMs, b.report.Failure = event.ModelledMs, event.Failure
	}
}

// Report returns what the events so far add up to.
func (b *Builder) Report() Report {
	report := b.report
	report.Output, report.Notes = b.output.String(), listed(report.Notes)
	report.Jobs, report.RDDs = listed(b.jobs.all), listed(b.lineage.evaluated)
	report.Queries = b.queries.describe(report.Jobs)
	return report
}

// listed makes an empty list come out as [] rather than null.
func listed[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
