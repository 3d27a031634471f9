// Package language runs a program's text on a session, through the front end of each language that it holds.
//
//	language.go  the front ends, and which of them is speaking
//	cells.go     a notebook, cell by cell
//
// Its sub-packages:
//
//	python, scala, sql  the front ends
//	notebook     the cells of a text, and the files of Jupyter, Databricks and Zeppelin
//	script       a workspace as one file for real Spark
//	edit, knob   the changes to a text that every language has
package language

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"shufflescope/engine/language/edit"
	"shufflescope/engine/language/notebook"
	"shufflescope/engine/language/python/binding"
	scala "shufflescope/engine/language/scala/api"
	"shufflescope/engine/language/sql"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// frontEnds starts each language on a session.
var frontEnds = map[workspace.Language]func(ctx context.Context, s *session.Session, nesting int) session.FrontEnd{
	workspace.Python: func(ctx context.Context, s *session.Session, nesting int) session.FrontEnd {
		return binding.NewFrontEnd(ctx, s, nesting)
	},
	workspace.Scala: func(ctx context.Context, s *session.Session, nesting int) session.FrontEnd {
		return scala.NewFrontEnd(ctx, s, nesting)
	},
	workspace.SQL: func(ctx context.Context, s *session.Session, _ int) session.FrontEnd { return sql.New(ctx, s) },
}

// Program is a workspace's program, ready to run once. It must be closed.
// To its session it is one language: the one whose cell is running.
type Program struct {
	session.FrontEnd
	ctx     context.Context
	session *session.Session
	cells   []notebook.Cell
	started map[workspace.Language]session.FrontEnd
	// all has them in a fixed order.
	all []session.FrontEnd
}

// New starts the front ends that the program needs.
func New(ctx context.Context, config session.Config, nesting int) *Program {
	own := config.Workspace.WrittenIn()
	p := &Program{ctx: ctx, cells: notebook.Cells(config.Workspace.Program, own), started: map[workspace.Language]session.FrontEnd{}}
	p.session = session.New(ctx, config, p)
	for _, language := range slices.Sorted(maps.Keys(frontEnds)) {
		if language == own || slices.ContainsFunc(p.cells, func(cell notebook.Cell) bool { return cell.Runs(language) }) {
			p.started[language] = frontEnds[language](ctx, p.session, nesting)
			p.all = append(p.all, p.started[language])
		}
	}
	p.FrontEnd = p.started[own]
	return p
}

// Execute runs the program to its end, and lets the session finish.
func (p *Program) Execute() (ended trace.RunEnded) {
	w := p.session.Workspace
	if p.FrontEnd == nil {
		return trace.RunEnded{Failure: session.Failure(value.Unsupported("Shufflescope does not support programs in {{.language}}", "language", w.WrittenIn()), trace.Span{})}
	}
	if refusal := value.Thrown(p.session.Preconfigure); refusal != nil {
		return trace.RunEnded{Failure: session.Failure(refusal, trace.Span{})}
	}
	if notebook.IsExport(w.Program, w.WrittenIn()) {
		p.session.Warn("This text is a Databricks export, whose MAGIC cells are only comments here. Open its file instead, and they will run.")
	}
	if p.cells != nil {
		ended.Failure = p.runCells()
	} else {
		ended.Failure = p.run(trace.Span{To: len(w.Program), Line: 1}, false).Failure
	}
	ended.ModelledMs = p.session.Finish()
	return ended
}

// run gives a part of the program to the front end that is speaking.
func (p *Program) run(part trace.Span, isCell bool) session.Outcome {
	outcome := p.Run(part, isCell)
	if failure := outcome.Failure; failure != nil && failure.Kind == trace.LimitReached {
		if cause, ok := errors.AsType[*trace.Failure](context.Cause(p.ctx)); ok {
			failure.Message, failure.Hint, failure.Smaller = cause.Message, cause.Hint, edit.Smaller(p.session.Workspace.Program)
		}
		// There is no time or memory left to look into the RDDs.
		p.session.Focus.Evaluate = false
	}
	return outcome
}

// Close closes every front end.
func (p *Program) Close() {
	for _, frontEnd := range p.all {
		frontEnd.Close()
	}
}

// Now goes by one clock, whichever language asks.
func (p *Program) Now() time.Time { return p.all[0].Now() }

// Isolate concerns every language, since a task of one may call a function of another.
func (p *Program) Isolate(seed int64) (leave func()) {
	if len(p.all) == 1 {
		return p.FrontEnd.Isolate(seed)
	}
	leaves := value.Mapped(p.all, func(frontEnd session.FrontEnd) func() { return frontEnd.Isolate(seed) })
	return func() {
		for _, leave := range leaves {
			leave()
		}
	}
}

// Diagnose asks the other languages about what the speaking one does not know. That one is then thrown the failure itself.
func (p *Program) Diagnose(thrown any, action, origin trace.Span) (*trace.Failure, any) {
	if failure, rethrown := p.FrontEnd.Diagnose(thrown, action, origin); failure != nil {
		return failure, rethrown
	}
	for _, other := range p.all {
		if failure, _ := other.Diagnose(thrown, action, origin); failure != nil {
			return failure, failure
		}
	}
	panic(thrown)
}
