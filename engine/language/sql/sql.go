// Package sql is the front end for programs and cells in Spark SQL. It cuts a text into
// statements, and gives each to the session, whose parser and commands spark.sql uses too.
//
//	sql.go         the front end
//	statements.go  where each statement begins and ends
//	edit.go        knobs and settings, as edits to the text
package sql

import (
	"context"
	"fmt"
	"strings"
	"time"

	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// FrontEnd runs SQL. It implements [session.FrontEnd].
type FrontEnd struct {
	ctx     context.Context
	session *session.Session
	// at is the statement that is being carried out.
	at trace.Span
}

// New returns the front end for one run.
func New(ctx context.Context, s *session.Session) *FrontEnd { return &FrontEnd{ctx: ctx, session: s} }

// Run carries out statements and prints their results, until one fails.
func (f *FrontEnd) Run(part trace.Span, _ bool) (outcome session.Outcome) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case *trace.Failure:
			outcome.Failure = thrown
		case *value.Exception:
			outcome.Failure = session.Failure(thrown, f.at)
		default:
			panic(thrown)
		}
	}()
	for _, f.at = range Statements(f.session.Workspace.Program, part) {
		f.Poll()
		frame, shown := f.session.Statement()
		if outcome.Result = frame; shown != "" {
			fmt.Fprintln(f.session.Stdout(), strings.TrimRight(shown, "\n")+"\n")
		}
	}
	return outcome
}

// Receive does nothing, since SQL has no variable to hold a result.
func (f *FrontEnd) Receive(*session.Frame) {}

// Close has nothing to release.
func (f *FrontEnd) Close() {}

// Name implements [session.Language], as do the methods below.
func (f *FrontEnd) Name() string { return "SQL" }

func (f *FrontEnd) IsOnJVM() bool { return false }

func (f *FrontEnd) Site() (call, whole trace.Span) { return f.at, f.at }
func (f *FrontEnd) Isolate(int64) (leave func())   { return func() {} }
func (f *FrontEnd) ErrorClass(jvm string) string   { return jvm }

func (f *FrontEnd) Poll() {
	if value.Yield(); f.ctx.Err() != nil {
		limit := value.OverLimit("{{.ctx}}", "ctx", context.Cause(f.ctx)).WithHint("Use less data, or look for a join that pairs every row with every other.")
		limit.Cause = f.ctx.Err()
		panic(limit)
	}
}

func (f *FrontEnd) Now() time.Time {
	f.session.Note(value.ClockIsSimulated)
	return value.ClockStart
}

func (f *FrontEnd) NotInTasks(what string) *value.Exception {
	return value.Errorf("SparkException", "a task cannot use %s, which exists only on the driver (SPARK-5063)", what)
}

func (f *FrontEnd) Diagnose(thrown any, _, origin trace.Span) (*trace.Failure, any) {
	if exception, ok := thrown.(*value.Exception); ok {
		failure := session.Failure(exception, origin)
		return failure, failure
	}
	return nil, thrown
}
