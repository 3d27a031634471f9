// Package engine runs a workspace and tells what Spark does with it.
//
// To learn how Spark works, read these in order:
//
//	rdd          what an RDD is, and every operator; rdd/pyspark is PySpark's set
//	scheduler    how a job is cut into stages and run as tasks
//	memory       what spills, is evicted or fails when memory is short
//	sql          how a query is optimized, planned, and planned again as it runs
//
// Around them:
//
//	workspace, trace   what goes into a run, and what comes out
//	language           the front ends, which run a program's text
//	session, conf      what a program can ask of Spark, and set
//	value, files       its values, and the files that it can see
//	run                what a trace adds up to
//	preview            the data in one node of a program, for the composer
//	eventlog           a trace from real Spark's log
//	reference          recordings of real Spark, which the tests compare with
package engine

import (
	"context"
	"io/fs"
	"log/slog"
	"runtime/debug"

	"shufflescope/engine/files"
	"shufflescope/engine/language"
	"shufflescope/engine/phrase"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// Limits bound a run. Time is bounded by the context, and memory by the process.
type Limits struct {
	ProgramBytes int
	FileBytes    int
	OutputBytes  int
	Partitions   int
	Nesting      int
}

// DefaultLimits are the limits of a run without WithLimits.
func DefaultLimits() Limits {
	return Limits{ProgramBytes: 256 << 10, FileBytes: 32 << 20, OutputBytes: 1 << 20, Partitions: 10_000, Nesting: 200}
}

// Option adjusts a run.
type Option func(*settings)

type settings struct {
	limits Limits
	folder fs.FS
}

// WithLimits replaces the default limits.
func WithLimits(limits Limits) Option { return func(s *settings) { s.limits = limits } }

// WithFolder lets the program read the folder's files, as well as the workspace's.
func WithFolder(folder fs.FS) Option { return func(s *settings) { s.folder = folder } }

// Run runs the workspace's program and sends each event to sink as it happens.
// If the program fails, the error is the *trace.Failure that RunEnded carries: in a notebook, the first cell's to fail.
// If ctx ends first, the failure is a limit whose message is context.Cause(ctx).
func Run(ctx context.Context, w workspace.Workspace, focus trace.Focus, sink trace.Sink, options ...Option) error {
	chosen := settings{limits: DefaultLimits()}
	for _, option := range options {
		option(&chosen)
	}
	w.Runtime = w.RunsIn()
	sink(trace.RunStarted{Runtime: w.Runtime, Language: w.WrittenIn()})
	ended := trace.RunEnded{Failure: chosen.limits.refuse(w)}
	if ended.Failure == nil {
		ended = execute(ctx, chosen.limits, session.Config{
			Workspace: w, Focus: focus, Sink: sink, Files: files.New(w.Files, chosen.folder, chosen.limits.FileBytes),
			MaxPartitions: chosen.limits.Partitions, MaxOutput: chosen.limits.OutputBytes,
		})
	}
	sink(ended)
	if ended.Failure != nil {
		return ended.Failure
	}
	return nil
}

func execute(ctx context.Context, limits Limits, config session.Config) (ended trace.RunEnded) {
	program := language.New(ctx, config, limits.Nesting)
	defer program.Close()
	defer func() {
		if bug := recover(); bug != nil {
			at, _ := program.Site()
			ended.Failure = &trace.Failure{
				Kind: trace.Unsupported, Message: phrase.Say("Shufflescope itself failed here: {{.bug}}", "bug", bug),
				Hint: phrase.Say("This is not a mistake in your program. Please report it, with the program."), Span: at,
			}
			slog.Error("the engine panicked", "panic", bug, "stack", string(debug.Stack()))
		}
	}()
	return program.Execute()
}

// refuse returns why the workspace cannot be run at all, or nil.
func (l Limits) refuse(w workspace.Workspace) *trace.Failure {
	if err := w.Validate(); err != nil {
		return &trace.Failure{Kind: trace.Unsupported, Message: err.Error()}
	}
	fileBytes := value.Sum(w.Files, func(file workspace.File) int { return len(file.Data) })
	over := func(what string, limit int, flag, hint string) *trace.Failure {
		return &trace.Failure{Kind: trace.LimitReached, Hint: hint, Message: phrase.Say("{{.what}} over the limit of {{.size}} ({{.flag}})", "what", what, "size", value.Size(limit), "flag", flag)}
	}
	switch {
	case len(w.Program) > l.ProgramBytes:
		return over(phrase.Say("the program is"), l.ProgramBytes, "--max-program", phrase.Say("Move its data into a file, and read that."))
	case fileBytes > l.FileBytes:
		return over(phrase.Say("the data files are"), l.FileBytes, "--max-files", phrase.Say("Use a part of the data, or run the program on real Spark."))
	}
	return nil
}
