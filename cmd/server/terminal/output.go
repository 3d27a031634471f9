// Package terminal prints a run as plain text.
//
//	output.go  what the program prints, its notes and its failure
//	jobs.go    the table of jobs and stages
//	progress.go  the line that says how far a long run has come
//	steps.go   a story's captions
//	eventlog.go  the jobs of a real application
package terminal

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// Output prints what a program prints, as it happens.
type Output struct {
	// Quiet leaves out the notes that are no warnings.
	Quiet bool
	// NoStdout leaves standard output to a report.
	NoStdout bool

	workspace      workspace.Workspace
	stdout, stderr io.Writer
	written        []string
	// cell is the one that is running, in a notebook.
	cell *run.Cell
}

// NewOutput returns an Output for a run of the workspace.
func NewOutput(w workspace.Workspace, stdout, stderr io.Writer) *Output {
	return &Output{workspace: w, stdout: stdout, stderr: stderr}
}

// Hear is a run.Watcher.
func (o *Output) Hear(change run.Change) {
	switch e := change.(type) {
	case run.Printed:
		if e.Aside {
			fmt.Fprint(o.stderr, e.Text)
		} else if !o.NoStdout {
			fmt.Fprint(o.stdout, e.Text)
		}
	case run.Note:
		if e.Warning {
			fmt.Fprint(o.stderr, phrase.Say("{{.place}}: warning: {{.text}}\n", "place", o.place(e.Span), "text", e.Text))
		} else if !o.Quiet {
			fmt.Fprint(o.stderr, phrase.Say("{{.place}}: note: {{.text}}\n", "place", o.place(e.Span), "text", e.Text))
		}
	case run.CellBegan:
		o.cell = e.Cell
	case run.CellOver:
		if e.Failure != nil {
			o.Fail(e.Failure)
		}
		o.cell = nil
	case run.File:
		o.written = append(o.written, e.Name)
	case run.Over:
		if len(o.written) > 0 && !o.Quiet {
			fmt.Fprint(o.stderr, phrase.Say("{{.place}}: note: the files that it wrote, such as {{.file}}, are virtual, and are not on the disk\n", "place", o.place(trace.Span{}), "file", o.written[0]))
		}
	}
}

// End prints why the run did not end well. A notebook's cells have each said that already, and are only counted.
func (o *Output) End(model *run.Run, failure *trace.Failure) {
	failed := value.Mapped(model.FailedCells(), func(cell *run.Cell) string { return strconv.Itoa(cell.Cell) })
	if !slices.ContainsFunc(model.Cells, func(cell *run.Cell) bool { return cell.Failure == failure }) {
		o.Fail(failure)
		return
	}
	fmt.Fprintln(o.stderr, phrase.Say(`{{.program}}: {{.n}} of {{count .all "cell"}} did not finish: {{.cells}}`,
		"program", o.workspace.ProgramName(), "n", len(failed), "all", len(model.Cells), "cells", strings.Join(failed, ", ")))
}

// Fail prints why the run stopped, with the line and the next step.
func (o *Output) Fail(failure *trace.Failure) {
	text := failure.Message
	if failure.Type != "" {
		text = failure.Type + ": " + text
	}
	fmt.Fprintf(o.stderr, "%s: %s\n", o.place(failure.Span), text)
	if lines := strings.Split(o.workspace.Program, "\n"); failure.Span.Line > 0 && failure.Span.Line <= len(lines) {
		fmt.Fprintf(o.stderr, "    %s\n", oneLine(lines[failure.Span.Line-1], 160))
	}
	if task := failure.Task; task != nil {
		fmt.Fprint(o.stderr, phrase.Say("  in job {{.job}}, stage {{.stage}}, partition {{.partition}}", "job", task.Job, "stage", task.Stage, "partition", task.Partition))
		if task.Record != "" {
			fmt.Fprint(o.stderr, phrase.Say(", at the record {{.record}}", "record", task.Record))
		}
		fmt.Fprintln(o.stderr)
	}
	if failure.Hint != "" {
		fmt.Fprintf(o.stderr, "  %s\n", failure.Hint)
	}
	if smaller := failure.Smaller; smaller != nil {
		fmt.Fprintln(o.stderr, " ", phrase.Say(`Try {{.to}} instead of {{.from}} on line {{.line}}, or run it as it is on real Spark, with "shufflescope submit".`,
			"to", smaller.To, "from", smaller.From, "line", smaller.Span.Line))
	}
}

func (o *Output) place(span trace.Span) string {
	if span.Line == 0 {
		return o.workspace.ProgramName()
	}
	if o.cell != nil && o.cell.Span.From <= span.From && span.From < o.cell.Span.To {
		return phrase.Say("{{.program}}, cell {{.cell}}, line {{.line}}", "program", o.workspace.ProgramName(), "cell", o.cell.Cell, "line", span.Line)
	}
	return phrase.Say("{{.cause}}, line {{.line}}", "cause", o.workspace.ProgramName(), "line", span.Line)
}

// oneLine cuts text to a width, and keeps its control characters from the terminal.
func oneLine(text string, width int) string {
	letters := []rune(strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)))
	if len(letters) > width {
		return string(letters[:width-1]) + "…"
	}
	return string(letters)
}
