package trace

// ClusterStarted describes the modelled cluster, when the program first needs Spark.
type ClusterStarted struct {
	Cores int
	// ProgramCores is the N of the program's own local[N], or 0. If it differs
	// from Cores, the workspace has overridden it.
	ProgramCores int
	// Slots holds the executor of each core.
	Slots     []int
	Executors int
	Costs     CostModel
	// AtOnce is how many tasks fit at a time, in a stage without a resource profile.
	AtOnce int
	// GPUs are those of each executor.
	GPUs int
	// ByKeys is whether the program's settings have sized it.
	ByKeys bool
	// ShuffleService is whether map outputs outlive their executor.
	ShuffleService bool
}

// CostModel prices a task, in modelled milliseconds.
type CostModel struct {
	// PerFile is paid for each map file that a task reads from.
	PerTask, PerFile float64
	// These are paid for a million real records: that an operator produces or a
	// shuffle writes, that cross the network, and that are spilled.
	Produced, Remote, Spilled float64
	// StandsFor is how many real records each of the program's is priced as.
	StandsFor int
}

// Of is the time for some of the program's records, at one of the prices for a million.
func (m CostModel) Of(records int, price float64) float64 {
	return float64(records*m.StandsFor) * price / 1e6
}

// TaskCost divides a task's modelled time.
type TaskCost struct {
	Launch, Compute, Fetch, Spill float64
	// Sleep is what the program's functions slept.
	Sleep float64
}

// Total is the task's duration.
func (c TaskCost) Total() float64 { return c.Launch + c.Compute + c.Fetch + c.Spill + c.Sleep }

// Times is the cost of a share of the task.
func (c TaskCost) Times(share float64) TaskCost {
	return TaskCost{c.Launch * share, c.Compute * share, c.Fetch * share, c.Spill * share, c.Sleep * share}
}

// TaskProgressed is sent now and then by a long task.
type TaskProgressed struct {
	Job, Stage, Partition int
	Records               int
}

// TaskEnded tells all about one attempt at a task.
type TaskEnded struct {
	Job, Stage, StageAttempt int
	Partition, Attempt       int
	Outcome                  TaskOutcome
	// Retried marks a failed attempt that another follows at once.
	Retried bool
	// Speculative marks a copy of a slow attempt.
	Speculative bool

	// Slot is the first of the Cores that it holds. GPUs are numbered within the executor.
	Executor, Slot int
	Cores, GPUs    []int
	StartMs, EndMs float64
	Cost           TaskCost
	// Spilled counts the records that left its memory for the disk.
	Spilled int
	Memory  TaskMemory
	// RecoveryMs is the part of its time that only a fault made necessary.
	RecoveryMs float64

	// Computed lists the partitions that the task read or computed, parents first.
	Computed []ComputedPartition
	// Passages are the first records on their way through the stage, in the order they moved.
	Passages []Passage
	Reads    []ShuffleRead
	// Write is set for a ShuffleMapTask, and Result for a ResultTask: what it sent to the driver.
	Write  *ShuffleWrite
	Result Sample
	// FunctionCalls counts calls of the program's functions.
	FunctionCalls int
	Accumulators  []AccumulatorUpdate

	// Metrics is set in a trace from an event log, which has no Passages, Reads or Result,
	// and in Computed only the counts of a query's rows on either side of a shuffle.
	Metrics *TaskMetrics

	// Failure is set if the outcome is TaskThrew, and Missing if it is FetchFailed.
	Failure *Failure
	Missing *MapOutput
}

// TaskOutcome is how an attempt ended.
type TaskOutcome string

const (
	TaskSucceeded TaskOutcome = "succeeded"
	TaskThrew     TaskOutcome = "threw"        // the program raised
	TaskKilled    TaskOutcome = "killed"       // by a fault, and tried again; in a log, by Spark, which no longer needed it
	TaskOutrun    TaskOutcome = "outrun"       // killed because another attempt at its partition ended first
	FetchFailed   TaskOutcome = "fetch-failed" // the stage is resubmitted
)

// ComputedPartition is what one RDD yielded inside a task.
type ComputedPartition struct {
	RDD, Partition int
	Sample
	// Times is above 1 if the task computed it repeatedly, as cartesian does its right side.
	Times int
	// Partial marks a partition that was not read to its end, and Stopped one whose reader chose to leave it.
	Partial, Stopped bool
	// Gathered marks a partition whose first record came only when all of its input had been read.
	Gathered bool
	// FromCache marks a partition read from a cached block; Stored one put there.
	FromCache, Stored bool
	// FromDisk marks a cached block that lay on the disk. Unkept marks a partition for which the cache had no room,
	// and Missed one that is computed again since it had none before, or had evicted it.
	FromDisk, Unkept, Missed bool
	// Again marks a partition that an earlier task had computed too, and
	// Recovery one computed only because of a fault.
	Again, Recovery bool
	// Restored marks a stored partition whose earlier block a fault had destroyed.
	Restored bool
	// Batches are the sizes of the first batches, where the JVM holds PySpark's batches.
	Batches []int
}

// Passage is one record leaving one RDD.
type Passage struct {
	RecordRef
	Record string
}

// RecordRef names a record by its place.
type RecordRef struct {
	RDD       int `json:"rdd"`
	Partition int `json:"partition"`
	Ordinal   int `json:"ordinal"`
}

// AccumulatorUpdate is what a successful task added, and the driver's value after it.
type AccumulatorUpdate struct {
	ID           int
	Name         string
	Added, Total string
	// Repeated marks an update from work that a fault made the cluster do again.
	Repeated bool
}

func (ClusterStarted) event() {}
func (TaskProgressed) event() {}
func (TaskEnded) event()      {}
