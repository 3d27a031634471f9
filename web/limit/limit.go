// Package limit holds the bounds of one run, their flags, and the watch that
// enforces those that the engine cannot: time and memory.
package limit

import (
	"flag"
	"time"

	"shufflescope/engine"
	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
)

// Run bounds one run of a program.
type Run struct {
	Engine engine.Limits
	Time   time.Duration
	Memory int
}

// Default returns the limits that apply without flags.
func Default() Run {
	return Run{Engine: engine.DefaultLimits(), Time: 20 * time.Second, Memory: 1 << 30}
}

// Flags declares a flag for each limit.
func (r *Run) Flags(flags *flag.FlagSet) {
	flags.Var((*Duration)(&r.Time), "max-time", phrase.Say("the `time` that a run may take"))
	flags.Var((*Bytes)(&r.Memory), "max-memory", phrase.Say("the `size` of memory that a run may use"))
	flags.Var((*Bytes)(&r.Engine.ProgramBytes), "max-program", phrase.Say("the `size` of the largest program"))
	flags.Var((*Bytes)(&r.Engine.FileBytes), "max-files", phrase.Say("the `size` of a run's data files together"))
	flags.Var((*Bytes)(&r.Engine.OutputBytes), "max-output", phrase.Say("the `size` of what a run may print"))
	flags.Var((*Count)(&r.Engine.Partitions), "max-partitions", phrase.Say("the `number` of partitions that an RDD may have"))
	flags.Var((*Count)(&r.Engine.Nesting), "max-nesting", phrase.Say("the `depth` to which a program's brackets, blocks and operators may nest"))
}

// Reached is the failure for a limit, with a next step.
func Reached(hint, text phrase.Phrase, args ...any) *trace.Failure {
	return trace.Refusal(trace.LimitReached, phrase.Error(text, args...), hint)
}

// OutOfTime is the failure of a run that took too long.
func (r Run) OutOfTime() *trace.Failure {
	return Reached("Look for a loop that never ends, or use less data.", "the run reached the time limit of {{.time}} (--max-time)", "time", r.Time)
}

// OutOfMemory is the failure of a run that grew too large.
func (r Run) OutOfMemory() *trace.Failure {
	return Reached("Look for a list or string that grows without end, or use less data.", "the run reached the memory limit of {{.size}} (--max-memory)", "size", Bytes(r.Memory))
}

// TooManyPictures is the failure of a run whose answer grew past most bytes.
func TooManyPictures(most int) *trace.Failure {
	return Reached("Run fewer jobs, or use fewer partitions.", "the run's pictures reached the limit of {{.size}} (--max-answer)", "size", Bytes(most))
}
