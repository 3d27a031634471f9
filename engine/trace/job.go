package trace

// JobStarted carries a job's whole plan. Its stages then run one after
// another, parents first; the modelled clock lets siblings overlap.
type JobStarted struct {
	Job  int
	Call int
	Span Span
	// RDD and Partitions are what the job was asked to compute.
	RDD        int
	Partitions []int
	Reason     JobReason
	// Group and Description are the labels that the program has given it.
	Group, Description string
	// Take is set for a round of take, first or isEmpty.
	Take *TakeRound
	// Stages are in id order, so the final one is last. A job on no partitions has none.
	Stages []Stage
	// Walk is the start of the scheduler's way back from RDD, one dependency at a time.
	Walk    []WalkStep
	StartMs float64
}

// JobReason is why a job runs.
type JobReason string

const (
	ForAction     JobReason = "action"
	ForSketch     JobReason = "sketch"      // a RangePartitioner fills its reservoirs
	ForResample   JobReason = "resample"    // and samples imbalanced partitions again
	ForSortCount  JobReason = "sort-count"  // PySpark's sort counts its input
	ForSortSample JobReason = "sort-sample" // and samples it
	ForIndexes    JobReason = "indexes"     // zipWithIndex counts partitions
	ForCheckpoint JobReason = "checkpoint"
	ForQueryStage JobReason = "query-stage" // AQE runs one exchange's map stage
	ForBroadcast  JobReason = "broadcast"
	ForSchema     JobReason = "schema" // a DataFrame looks at its data to learn its columns
)

// TakeRound is the state from which take chose how many partitions to scan next.
type TakeRound struct {
	Wanted, Found, Scanned int
}

// StageKind is the name of a Stage class in Spark.
type StageKind string

const (
	ShuffleMapStage StageKind = "ShuffleMapStage"
	ResultStage     StageKind = "ResultStage"
)

// Stage is a last RDD and all that it reaches through narrow dependencies.
type Stage struct {
	ID      int
	Kind    StageKind
	LastRDD int
	// RDDs ascend by id.
	RDDs    []int
	Parents []int
	// Shuffle is the shuffle that a ShuffleMapStage writes.
	Shuffle int
	// Tasks is how many tasks it has if all must run.
	Tasks int
	// Fit is zero in a trace from an event log.
	Fit Fit
}

// WalkStep crosses dependency number Dependency of RDD, inside Stage.
type WalkStep struct {
	Stage, RDD, Dependency int
	// ParentStage is the stage beyond the cut, if the dependency is a shuffle.
	ParentStage *int
}

// StageSkipped says that a stage need not run. A fault may make it run after all.
type StageSkipped struct {
	Job, Stage int
	Reason     SkipReason
	// Because is the job that wrote the output, the cached RDD, or the skipped child stage.
	Because int
}

// SkipReason is why a stage need not run.
type SkipReason string

const (
	OutputExists SkipReason = "output-exists"
	BehindCache  SkipReason = "behind-cache"
	ChildSkipped SkipReason = "child-skipped"
)

// StageSubmitted starts an attempt at a stage, with one task for each of Partitions.
type StageSubmitted struct {
	Job, Stage, Attempt int
	Partitions          []int
	// Recovery marks an attempt that only a fault made necessary.
	Recovery bool
}

// StageEnded closes an attempt at a stage.
type StageEnded struct {
	Job, Stage int
	Failed     bool
	// Output is set when a ShuffleMapStage has all its map outputs.
	Output *ShuffleOutput
	// Ms is set in a trace from an event log: from submission to completion, as Spark's UI has it.
	Ms float64
}

// JobEnded closes a job.
type JobEnded struct {
	Job    int
	Failed bool
	EndMs  float64
	// Log is set in a trace from an event log.
	Log *LoggedJob
}

func (JobStarted) event()     {}
func (StageSkipped) event()   {}
func (StageSubmitted) event() {}
func (StageEnded) event()     {}
func (JobEnded) event()       {}
