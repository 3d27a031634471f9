// Package address names close-ups. An id is a kind and then the events that the
// view shows, so a view that the story left out can be made later by another
// run, with the focus that its id implies.
package address

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz/closeup/picture"
)

// Views of one task: kind/job/last RDD/partition, and then what the comment says.
const (
	Task    picture.Kind = "task"
	Route   picture.Kind = "route"
	Combine picture.Kind = "combine"
	Block   picture.Kind = "block" // reducer
	Fetch   picture.Kind = "fetch" // shuffle
	Merge   picture.Kind = "merge" // shuffle
)

// Views of memory, which need no focus. The comments give the rest of their ids.
const (
	Memory      picture.Kind = "memory"        // job/last RDD
	Spill       picture.Kind = "spill"         // job/last RDD/partition
	OutOfMemory picture.Kind = "out-of-memory" // the same
	Overrun     picture.Kind = "driver"        // job
)

// Other views. The comments give the rest of their ids.
const (
	Parcel    picture.Kind = "parcel"    // the line of its call
	Matrix    picture.Kind = "matrix"    // shuffle
	Sizes     picture.Kind = "sizes"     // shuffle
	Machines  picture.Kind = "machines"  // job/last RDD
	Slots     picture.Kind = "slots"     // the same
	Timeline  picture.Kind = "timeline"  // job
	Files     picture.Kind = "files"     // write, counting from 0
	Measured  picture.Kind = "measured"  // job/stage/attempt, of an event log
	Break     picture.Kind = "break"     // job[/last RDD[/task]]
	Fault     picture.Kind = "fault"     // its index in the workspace
	Stale     picture.Kind = "stale"     // the same
	Partition picture.Kind = "partition" // RDD/partition[/job], which stands for the task that computed it
	Recovery  picture.Kind = "recovery"  // nothing
	Record    picture.Kind = "record"    // RDD/partition/ordinal
	Key       picture.Kind = "key"       // the key's repr
	Budget    picture.Kind = "budget"    // sort, counting from 0
	Reservoir picture.Kind = "reservoir" // sort/partition
	Balance   picture.Kind = "balance"   // sort
	Bounds    picture.Kind = "bounds"    // sort
	Contrast  picture.Kind = "contrast"  // shuffle
	Lab       picture.Kind = "lab"       // part
	Verdict   picture.Kind = "verdict"   // query/rule/its verdict, counting from 0
	Saving    picture.Kind = "saving"    // the same
	Ledger    picture.Kind = "why"       // query[/plan node]
	Join      picture.Kind = "join"      // query/join, counting from 0
	Costs     picture.Kind = "costs"     // the same
	Pruning   picture.Kind = "pruning"   // query/scan, counting from 0
	RowGroups picture.Kind = "rowgroups" // the same
)

// AnyPartition stands in a Partition's id for all of an RDD's.
const AnyPartition = -1

var taskKinds = []picture.Kind{Task, Route, Combine, Block, Fetch, Merge}

// OfTask is the id of a view of one task.
func OfTask(kind picture.Kind, task trace.TaskRef, rest ...int) string {
	return picture.ID(kind, append([]int{task.Job, task.LastRDD, task.Partition}, rest...)...)
}

// Ref names a task in the way that ids and a focus do.
func Ref(task *run.Task) trace.TaskRef {
	return trace.TaskRef{Job: task.Job, LastRDD: task.Of.LastRDD, Partition: task.Partition}
}

// OfMoment is the id of the view of what can be broken at a moment.
func OfMoment(moment workspace.Moment) string {
	numbers := []int{moment.Job}
	if moment.LastRDD != nil {
		numbers = append(numbers, *moment.LastRDD)
		if moment.Task != nil {
			numbers = append(numbers, *moment.Task)
		}
	}
	return picture.ID(Break, numbers...)
}

// OfVerdict is the id of a view of a rule's n-th verdict in a query. It stays the same when a setting turns the verdict.
func OfVerdict(kind picture.Kind, query int, rule trace.Rule, n int) string {
	return fmt.Sprintf("%s/%d/%s/%d", kind, query, rule, n)
}

// OfFollowed is the id of the view that answers a focus on a record or a key.
func OfFollowed(focus trace.Focus) string {
	if record := focus.Record; record != nil {
		return picture.ID(Record, record.RDD, record.Partition, record.Ordinal)
	}
	return string(Key) + "/" + focus.Key
}

// KindOf is the kind of the view with this id.
func KindOf(id string) picture.Kind {
	kind, _, _ := strings.Cut(id, "/")
	return picture.Kind(kind)
}

// Focus is what a run must look at closely to draw the view with this id.
func Focus(id string) trace.Focus {
	kind := KindOf(id)
	rest := strings.TrimPrefix(id, string(kind)+"/")
	var a, b, c int
	read, _ := fmt.Sscanf(rest, "%d/%d/%d", &a, &b, &c)
	switch {
	case kind == Key:
		return trace.Focus{Key: rest}
	case read == 3 && kind == Record:
		return trace.Focus{Record: &trace.RecordRef{RDD: a, Partition: b, Ordinal: c}}
	case read == 3 && slices.Contains(taskKinds, kind):
		return trace.Focus{Task: &trace.TaskRef{Job: a, LastRDD: b, Partition: c}}
	}
	return trace.Focus{}
}
