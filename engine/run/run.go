// Package run is the one account of what happened. It is folded from a trace,
// whether that came from a program or an event log, and all else reads it: the
// story, advice, lessons, the terminal and the JSON report.
//
//	run.go      the Run, and the fold
//	change.go   what watchers are told, as the account grows
//	program.go  output, settings and the program's end
//	cell.go     the cells of a notebook
//	lineage.go  calls, RDDs, DataFrames and shuffles
//	names.go    what to call an RDD
//	job.go      jobs, stages, attempts and tasks
//	work.go     what tasks add up to
//	stock.go    which executor holds which block
//	memory.go   cached blocks, spills, and what ran out of memory
//	query.go    queries, their plans and their verdicts
//	sort.go     a sort's search for its bounds
//	results.go  fingerprints of what the run gave
//	singlestage.go  what it would cost without shuffle files
//
// Lookups never return nil, because a cut-off event log can mention things that it does not describe.
package run

import (
	"strings"

	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
)

// Run is what has happened so far. Its lists are in the order of their making.
type Run struct {
	Runtime  workspace.Runtime
	Language workspace.Language
	// Log is set if the trace was read from an event log.
	Log     *trace.LogSource
	Cluster trace.ClusterStarted

	// Cells is empty unless the program is a notebook.
	Cells    []*Cell
	Calls    []*Call
	RDDs     []*RDD
	Shuffles []*Shuffle
	Frames   map[int]*Frame
	// Variables has the RDD that each variable held last.
	Variables map[string]*RDD
	Jobs      []*Job
	Queries   []*Query
	Sorts     []*Sort
	Writes    []*trace.OutputCommitted
	Faults    []*Fault
	Work      Work
	// Stock is where the blocks are. While watchers hear of a change, it is still as that change found it.
	Stock Stock
	// Cache has the cached ones with their sizes.
	Cache Cache

	Notes []Note
	// Tables answers a focus on them.
	Tables []trace.Table
	// Settings are those now in force, where they are not the defaults. Configured is how they came about.
	Settings   map[string]string
	Configured []trace.Configured
	// End is nil until the run is over.
	End *trace.RunEnded

	watchers              []Watcher
	output, echoed, shown strings.Builder
	// contents has the bytes of each file that the program left, and ended each call's end.
	contents [][]byte
	ended    []trace.CallEnded
	calls    map[int]*Call
	rdds     map[int]*RDD
	shuffles map[int]*Shuffle
	jobs     map[int]*Job
	queries  map[int]*Query
	// open are the queries that have started and not ended, the outermost first.
	open        []*Query
	sourceNames map[trace.Span]string
}

// New returns the account of a run that has not started.
func New() *Run {
	return &Run{
		Frames: map[int]*Frame{}, Variables: map[string]*RDD{}, Settings: map[string]string{},
		calls: map[int]*Call{}, rdds: map[int]*RDD{}, shuffles: map[int]*Shuffle{}, jobs: map[int]*Job{}, queries: map[int]*Query{},
		sourceNames: map[trace.Span]string{},
	}
}

// Watch has a watcher told of each change from now on.
func (r *Run) Watch(watcher Watcher) { r.watchers = append(r.watchers, watcher) }

// Add is a trace.Sink.
func (r *Run) Add(event trace.Event) {
	r.addToProgram(event)
	r.addToLineage(event)
	r.addToMemory(event)
	r.addToJob(event)
	r.addToCell(event)
	r.addToQuery(event)
	r.addToSort(event)
	r.Stock.add(event)
}

func (r *Run) tell(change Change) {
	for _, watcher := range r.watchers {
		watcher(change)
	}
}
