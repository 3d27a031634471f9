package binding

import (
	"context"
	"regexp"
	"slices"

	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/language/python/binding/frames"
	"shufflescope/engine/language/python/binding/ipython"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/phrase"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
)

// FrontEnd runs Python. It implements [session.FrontEnd].
type FrontEnd struct {
	driver.Language
	// unfinished are the cells that have failed.
	unfinished []unfinished
}

type unfinished struct {
	part    syntax.Span
	failure *trace.Failure
}

// NewFrontEnd returns the front end for one run.
func NewFrontEnd(ctx context.Context, s *session.Session, nesting int) *FrontEnd {
	return &FrontEnd{Language: driver.Language{Driver: newDriver(ctx, s, nesting)}}
}

// Run runs the program, or one cell.
func (f *FrontEnd) Run(part trace.Span, isCell bool) session.Outcome {
	if isCell {
		f.DefaultName = "pyspark-shell"
	}
	plots := ipython.PlotCalls(f.Driver)
	err := f.In.RunPart(f.Workspace.Program, syntax.Span(part), isCell)
	outcome := session.Outcome{Exited: f.In.Exited}
	plotted := isCell && ipython.PlotCalls(f.Driver) > plots
	if err == nil {
		return outcome
	}
	// What a plot is made from is often more of pandas or NumPy than there is here.
	if outcome.Failure = failureOf(f.Driver, syntax.Span(part), err); plotted && outcome.Failure.Kind == trace.Unsupported {
		f.NoteAt(trace.Noted{Span: outcome.Failure.Span, Text: phrase.Say("The rest of this plotting cell is skipped: {{.why}}.", "why", outcome.Failure.Message)})
		return session.Outcome{Skipped: true}
	}
	f.traceBack(outcome.Failure)
	f.unfinished = append(f.unfinished, unfinished{syntax.Span(part), outcome.Failure})
	return outcome
}

var undefinedName = regexp.MustCompile(`^name '(.*)' is not defined`)

// traceBack blames a missing name on the earlier cell that would have defined it, so that a
// notebook which needs something unsupported is not told that it has mistakes.
func (f *FrontEnd) traceBack(failure *trace.Failure) {
	missing := undefinedName.FindStringSubmatch(failure.Message)
	if failure.Type != "NameError" || missing == nil {
		return
	}
	for _, cell := range slices.Backward(f.unfinished) {
		file, err := syntax.ParsePart(f.Workspace.Program, cell.part, f.In.Nesting, true)
		if err != nil || !syntax.Defines(file, missing[1]) {
			continue
		}
		failure.Hint = phrase.Say("An earlier cell would have defined {{.name}}, but it stopped at line {{.line}}.", "name", missing[1], "line", cell.failure.Span.Line)
		if cell.failure.Kind != trace.ProgramError {
			failure.Kind, failure.Type = trace.Unsupported, ""
		}
		return
	}
}

// Receive keeps a SQL cell's result under the name that Databricks gives it.
func (f *FrontEnd) Receive(result *session.Frame) {
	f.In.SetGlobal("_sqldf", frames.Wrap(f.Driver, result))
}

// Close closes the interpreter.
func (f *FrontEnd) Close() { f.In.Close() }
