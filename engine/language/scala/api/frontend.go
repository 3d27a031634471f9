// Package api is the session as a Scala program sees it: Spark's classes, and what spark-shell predefines.
//
//	frontend.go  running a program, or a cell of a notebook
//	offered.go   which of the declared operators Scala has
//	host         where the interpreter and the session meet
//	core         SparkContext and RDD
//	datasets     SparkSession, DataFrames and typed Datasets
package api

import (
	"context"
	"strings"

	"shufflescope/engine/language/scala"
	_ "shufflescope/engine/language/scala/api/datasets" // it adds its classes, and those of package core, to the library
	"shufflescope/engine/language/scala/api/host"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// prelude is what spark-shell runs first. Its SparkContext starts with its first use, so a script is free to make its own.
const prelude = `
val sc = org.apache.spark.repl.Main.sparkContext
val spark = org.apache.spark.repl.Main.sparkSession
import spark.implicits._, spark.sql, org.apache.spark.sql.functions._, org.apache.spark.repl.Main.display
`

// FrontEnd runs Scala. It implements [session.FrontEnd].
type FrontEnd struct{ host.Language }

// NewFrontEnd returns the front end for one run.
func NewFrontEnd(ctx context.Context, s *session.Session, nesting int) *FrontEnd {
	d, w := host.New(s), s.Workspace
	d.In = scala.New(ctx, scala.Config{
		Args: w.Args, Seed: w.Seed, Nesting: nesting, Prelude: prelude, Host: d,
		Stdout: s.Stdout(), Stderr: s.Stderr(), Echo: s.Echo(), ReadFile: s.Files.Read, OnAssign: d.Assigned, OnSleep: s.Sleep,
		OnProperty: func(key, text string) {
			if strings.HasPrefix(key, "spark.") && !s.Started() {
				s.Configure(key, text)
			}
		},
		OnNote: func(text string, at trace.Span) { s.NoteAt(trace.Noted{Text: text, Span: at}) },
	})
	s.Serialize = host.CheckRecord
	if w.WrittenIn() == workspace.Scala {
		s.Notation = d.In.Literal
	}
	return &FrontEnd{host.Language{Driver: d}}
}

// Run runs the program, or one cell.
func (f *FrontEnd) Run(part trace.Span, isCell bool) session.Outcome {
	if err := f.In.Run(f.Workspace.Program, part, isCell); err != nil {
		return session.Outcome{Failure: host.Failure(err)}
	}
	return session.Outcome{Exited: f.In.Exited}
}

// Receive does nothing, since only Python has a name for a SQL cell's result.
func (f *FrontEnd) Receive(*session.Frame) {}

// Close closes the interpreter.
func (f *FrontEnd) Close() { f.In.Close() }
