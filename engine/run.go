// Package engine runs a workspace and tells what Spark does with it.
package engine

import (
	"context"
	"io/fs"

	"shufflescope/engine/trace"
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
// If the program fails, the error is the *trace.Failure that RunEnded carries.
// If ctx ends first, the failure is a limit whose message is context.Cause(ctx).
func Run(ctx context.Context, w workspace.Workspace, focus trace.Focus, sink trace.Sink, options ...Option) error {
	chosen := settings{limits: DefaultLimits()}
	for _, option := range options {
		option(&chosen)
	}
	sink(trace.RunStarted{Runtime: w.Runtime})
	failure := &trace.Failure{Kind: trace.Unsupported, Message: "programs cannot be run yet"}
	sink(trace.RunEnded{Failure: failure})
	return failure
}
