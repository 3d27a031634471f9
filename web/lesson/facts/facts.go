// Package facts is what a lesson's expressions can say about a run. Expressions
// are Python, and see each field here under its name in snake_case. Lessons are
// written against these names, so none may change.
//
//	facts.go    the facts of RDD programs
//	collect.go  reading them off the account of a run
//	memory.go   those about memory
//	query.go    the facts of DataFrame queries
//	scope.go    evaluating expressions on them
package facts

import (
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
)

// Work is what some tasks did together.
type Work = run.Work

// Run is the whole run. Its fields are the global names.
type Run struct {
	Work
	Language, Runtime string
	Cores, Executors  int
	// GPUs are those of all executors.
	GPUs int
	// Output is the printed lines.
	Output  []string
	Actions []*Action
	Jobs    []*Job
	// Stages counts those that ran tasks.
	Stages   int
	Shuffles []*Shuffle
	Sorts    []*Sort
	Queries  []*Query
	// Writes are the folders and tables that were written, each with its Files, Folders and Bytes.
	Writes []trace.Written
	// RDDs are by the variable that last held each.
	RDDs   map[string]*RDD
	Ms     float64
	Failed bool
	// Memory is the most that execution and storage had together, in the JVM of any task.
	Memory int64
}

// Action is a call that returned a result to the program.
type Action struct {
	Work
	Name, Value string
	// Digest stands for the whole result, whatever its order.
	Digest string
	Jobs   []*Job
	Ms     float64
}

// Job is one job. Step, here and below, is the id of the step that starts it.
type Job struct {
	Work
	Step, Reason string
	// Stages are in id order, and include the skipped ones.
	Stages []*Stage
	Ms     float64
}

// Stage is one stage of one job.
type Stage struct {
	Work
	Step       string
	ID         int
	Partitions int
	Skipped    bool
	// Slots is how many of its tasks can run at once, which leaves IdleCores over. GPUs is what each holds.
	Slots, IdleCores int
	GPUs             float64
}

// RDD is one RDD.
type RDD struct {
	Step           string
	ID, Partitions int
	// Partitioner is like HashPartitioner(3), or empty.
	Partitioner string
	// Wide is whether the call that made it added a shuffle.
	Wide bool
	// Sizes and Records, the first few, are known for the partitions that were computed.
	Sizes   []int
	Records [][]string
	// Computed counts how often a partition of it was computed.
	Computed int
	// CachedBytes is what its blocks take in memory at the end, and DiskBlocks counts those on the disk.
	CachedBytes int64
	DiskBlocks  int
}

// Shuffle is one ShuffleDependency, in order of creation.
type Shuffle struct {
	RecordsIn, Written int
	// Blocks counts the non-empty ones.
	Blocks, Mappers int
	// Sizes is each reducer's records, and Hashed what they would be under a hash partitioner.
	Sizes, Hashed []int
}

// Sort is one search for range bounds.
type Sort struct {
	SampleSize, ReservoirSize, Total int
	Fraction                         float64
	Reservoirs                       []Reservoir
	// Resampled counts the keys from a second job, and Candidates all the sampled keys.
	Resampled, Candidates int
	Step                  float64
	Bounds                []string
}

// Reservoir is one input partition's sample.
type Reservoir struct {
	Count, Kept, Replacements int
	Weight                    float64
	Imbalanced                bool
}
