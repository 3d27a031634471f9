package run

import "shufflescope/engine/trace"

// Watcher follows an account as it grows, so that a story can be told while the run goes on.
type Watcher func(Change)

// Change points at the part of the account that is new: one of the types here, a *Task or a *Fault.
// By the time it is told, the account holds it.
type Change any

// The program's changes.
type (
	Printed  trace.Printed
	Note     trace.Noted
	File     trace.FileWritten
	Progress trace.TaskProgressed
	// StaleFault is one that never struck.
	StaleFault trace.FaultDropped
	// Followed answers a focus on one record or key.
	Followed trace.RecordsFollowed

	CellBegan    struct{ *Cell }
	CellOver     struct{ *Cell }
	CallBegan    struct{ *Call }
	CallReturned struct{ *Call }
	Committed    struct{ *Call }
	// Over is the last change.
	Over struct{}
)

// A job's changes.
type (
	JobBegan     struct{ *Job }
	AttemptBegan struct{ *Attempt }
	AttemptOver  struct{ *Attempt }
	JobOver      struct{ *Job }

	// These are what the scheduler decides after a fault.
	Forgetting trace.MapOutputsForgotten
	Requeue    trace.TasksRequeued
	Rollback   trace.StageRolledBack
	Abort      trace.JobAborted
)

// A query's changes.
type (
	QueryBegan         struct{ *Query }
	Planned            trace.QueryPlanned
	QueryStageMade     trace.QueryStageCreated
	QueryStageMeasured trace.QueryStageEnded
	Decided            struct {
		In *Query
		*Decision
	}
	// Pruned, Skipped and Joined have their places among the query's Scans, Skips and Joins.
	Pruned struct {
		In    *Query
		Index int
		trace.PartitionsPruned
	}
	Skipped struct {
		In    *Query
		Index int
		trace.RowGroupsSkipped
	}
	Joined struct {
		In    *Query
		Index int
		trace.JoinRan
	}
	// QueryOver follows a query's End or its Stop. One that an exception cuts short has neither.
	QueryOver struct{ *Query }
)

// A sort's changes.
type (
	SortBegan    struct{ *Sort }
	SortSketched struct{ *Sort }
	SortBounded  struct{ *Sort }
)

// Refusal is a function that could not be sent to the tasks.
type Refusal trace.ClosureRefused
