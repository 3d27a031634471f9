package rdd

import (
	"time"

	"shufflescope/engine/memory"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Task is one attempt at computing one partition of a stage, as its RDDs see it.
type Task interface {
	// Partition is the partition of the stage's last RDD.
	Partition() int
	// Stage is the stage's id, and Attempt counts the task's earlier failures.
	Stage() int
	Attempt() int
	// Iterator returns a partition from the cache, or else has its RDD compute it.
	Iterator(r *RDD, partition int) Records
	// Unpacked is Iterator with any batches opened.
	Unpacked(r *RDD, partition int) Records
	// Fetch reads shuffle blocks, mapper by mapper.
	Fetch(shuffle *ShuffleDependency, blocks BlockRange) Records
	// Fetchable counts the records that Fetch would yield.
	Fetchable(shuffle *ShuffleDependency, blocks BlockRange) int
	// Local returns the task's own value for a key, and makes it on first use.
	Local(key any, create func() any) any
	// MergeLog returns where to note the merges at one end of a shuffle.
	MergeLog(shuffle *ShuffleDependency, side ShuffleSide) *MergeLog
	// Holds returns how many cores the task has, and which of its executor's GPUs.
	Holds() (cores int, gpus []int)
	// Sleep adds to the task's modelled time.
	Sleep(time.Duration)
	// Notation is its context's.
	Notation() Notation
	// Memory is where the operator of a call accounts for what it holds.
	Memory(call trace.Span) memory.Account
	// InTurn changes what tasks share. An Isolated RDD's task may put that off until the tasks before it have ended.
	InTurn(change func())
	// Poll panics if the run was cancelled.
	Poll()
	// CountCall notes one call of a function of the program's.
	CountCall()
	// OnSuccess applies an accumulator's update once the task has succeeded. A failed task counts for nothing.
	OnSuccess(apply func() trace.AccumulatorUpdate)
}

// BlockRange is a rectangle of the mapper × reducer matrix. Both ranges are half-open.
type BlockRange struct {
	FirstMapper, MapperEnd   int
	FirstReducer, ReducerEnd int
}

// ShuffleSide is the writing or the reading end of a shuffle.
type ShuffleSide bool

const (
	MapSide    ShuffleSide = false
	ReduceSide ShuffleSide = true
)

// Closure is a function on its way to the executors.
type Closure[F any] struct {
	// Origin is nil unless the program wrote the function.
	Origin *Origin
	// Open returns the task's own copy, with its own copies of all that the
	// function captured. For a nil task it returns the driver's original.
	Open func(t Task) F
}

// Origin is a function of the program's.
type Origin struct {
	trace.Function
	// Value is the function as the program holds it.
	Value value.Value
}

// The kinds of function that operators take.
type (
	Mapper          = Closure[func(value.Value) value.Value]
	Predicate       = Closure[func(value.Value) bool]
	Expander        = Closure[func(value.Value) Records]
	Merger          = Closure[func(a, b value.Value) value.Value]
	PartitionMapper = Closure[func(partition int, records Records) Records]
)

// Builtin wraps a function of Spark's own, which captures nothing that could change.
func Builtin[F any](f F) Closure[F] {
	return Closure[F]{Open: func(Task) F { return f }}
}

// Derive wraps a closure in a function of Spark's own.
func Derive[F, G any](inner Closure[F], wrap func(F) G) Closure[G] {
	return Closure[G]{Origin: inner.Origin, Open: func(t Task) G { return wrap(inner.Open(t)) }}
}

// Applying makes a function of a partition from f, and a way to apply it to records, such as [Mapped].
func Applying[F any](f Closure[F], apply func(Records, F) Records) PartitionMapper {
	return Derive(f, func(f F) func(int, Records) Records {
		return func(_ int, records Records) Records { return apply(records, f) }
	})
}
