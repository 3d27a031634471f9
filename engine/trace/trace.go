// Package trace defines the events that a run emits. They are plain data, sent
// by value, and hold no wording beyond a program's own text and errors.
//
// A trace's size follows the picture, not the data: counts for everything, the
// first few records of each partition and block, and full detail for a Focus.
// Records and keys appear as their Python repr, cut at MaxRecordText.
//
// A run is RunStarted, then any of these, then RunEnded:
//
//	program.go   output, notes, written files, failure
//	cell.go      the cells of a notebook
//	lineage.go   calls, RDDs, dependencies and the reasons for them
//	job.go       jobs and stages
//	task.go      task attempts, and the modelled cluster that runs them
//	placing.go   how many tasks fit at once, and which get a copy
//	memory.go    spills, cached blocks, and what runs out of memory
//	shuffle.go   routes, blocks and reducer sizes
//	sampling.go  how a sort finds its bounds
//	fault.go     what broke
//	focus.go     detail on demand
//	log.go       what differs in a trace from an event log
//	frame.go     the DataFrames that calls return
//	query*.go    DataFrame plans and their verdicts
package trace

// Event is one of this package's event structs.
type Event interface{ event() }

// Sink receives events in the order they happen.
type Sink func(Event)

// Span is a place in the program: the bytes [From, To), starting on Line
// (from 1). The zero Span is no place.
type Span struct {
	From int `json:"from"`
	To   int `json:"to"`
	Line int `json:"line"`
}

// How much of the data a trace holds without a focus.
const (
	// SampledRecords is how many records are kept of a partition or a block.
	SampledRecords = 8
	// SampledPartitions is how many of an RDD's partitions keep any records.
	SampledPartitions = 32
	// WalkSteps is how many steps are kept of the walk that cuts a job into stages.
	WalkSteps = 60
	// DetailedTasks is how many of a stage's tasks record their passages, routes and merges.
	DetailedTasks = 8
	// DetailedRecords is how many records such a task follows.
	DetailedRecords = 24
	// FocusedRecords replaces SampledRecords and DetailedRecords for the task in focus.
	FocusedRecords = 200
	// MaxRecordText is the length at which a record's repr is cut.
	MaxRecordText = 120
)

// Sample is the size of a collection of records, and its first few.
type Sample struct {
	Count   int
	Records []string
}
