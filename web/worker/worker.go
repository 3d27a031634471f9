// Package worker runs jobs in child processes of the same binary, so that a
// stranger's program can neither take the server down nor meet another's.
//
//	worker.go   jobs, and the frames on a worker's standard input and output
//	child.go    the worker's side: one job at a time, under its limits
//	process.go  the server's side of one worker
//	pool.go     warm workers, and the queue in front of them
//	system_*.go memory caps, CPU time and priority
package worker

import (
	"io"
	"time"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
)

// Job is one piece of work for a worker's Handler.
type Job struct {
	Payload []byte
	// Slice, unless 0, is the CPU time after which the job ends with ErrOverran.
	Slice time.Duration
	// Time, unless 0, replaces the pool's time limit.
	Time time.Duration
	// Send receives each message of the job's, and Answer each of its
	// questions. An error from either ends the job with that error.
	Send   func(message []byte) error
	Answer func(question []byte) ([]byte, error)
	// Input is a stream that the job may read, too large to be its payload.
	Input io.Reader
}

// ErrOverran ends a job that has used up its slice.
var ErrOverran = phrase.Error("the job has used up its slice")

type frameKind int

const (
	// To the worker.
	startFrame frameKind = iota + 1
	cancelFrame
	answerFrame
	// To the server.
	readyFrame
	messageFrame
	questionFrame
	readFrame
	overranFrame
	endFrame
)

// frame is what travels on the pipes, by gob.
type frame struct {
	Kind frameKind
	Data []byte
	// CPU is the slice of a job that starts, and the use of one that has ended.
	CPU     time.Duration
	Time    time.Duration
	Failure *trace.Failure
	// Limited marks a job that met the time or memory limit, which another run of it might not.
	Limited bool
	// Spent marks a worker that must be replaced.
	Spent bool
}

// Result is how a job ended, if it was not cut short.
type Result struct {
	// Failure is the handler's error, or the reason for its worker's death.
	Failure *trace.Failure
	// Repeatable is false if the job met the time or memory limit, or lost its worker.
	Repeatable bool
	CPU        time.Duration
}
