package trace

// A trace that was read from a Spark event log holds only what the log does.
// Its times are real: milliseconds since the first job shown. It has no program,
// so its spans are zero, and no records, blocks, fetches, partitioners or logical plans.

// LogSource marks a trace as read from an event log.
type LogSource struct {
	// Executors are Spark's names for them.
	Executors []string
}

// LoggedJob is what a log says of a job besides its stages.
type LoggedJob struct {
	// CallSite is like "collect at wordcount.py:8".
	CallSite, Failure string
	// Unfinished marks a job whose end the log does not reach.
	Unfinished bool
}

// LoggedQuery is what a log says of a query as it starts.
type LoggedQuery struct {
	// Execution is Spark's id for it. A subquery has that of the query that it serves.
	Execution int
	// Ms is the execution's duration, as Spark's UI has it. It is 0 for a subquery.
	Ms float64
}

// LoggedScan is what a log says of a scan of a partitioned table.
type LoggedScan struct {
	// Filter is the query's own condition on the partitions.
	Table, Filter string
	Files, Bytes  int64
	// These are what the filter had left, if a join's keys could then prune more.
	FilesBeforeKeys, BytesBeforeKeys int64
}

// QueryStopped closes a query that failed, or, without a Failure, one whose end the log does not reach.
type QueryStopped struct {
	Query   int
	Failure string
}

func (QueryStopped) event() {}

// UnloggedJob is the Because of a stage that was skipped for a job that the log lacks.
const UnloggedJob = -1

// Logged is the reason for a dependency of which only the kind is known. Its
// Shuffle has an ID and a number of partitions, and a NarrowDependency may have no Parents.
const Logged DependencyReason = "logged"

// The reasons of inferred verdicts, where a log holds too little for the planner's own.
const (
	LoggedPacking Reason = "logged-packing" // reducers, tasks, total
	LoggedSplit   Reason = "logged-split"   // side, partitions, pieces, factor, key, threshold
	LoggedNoSkew  Reason = "logged-no-skew" // size, key, threshold
)

// TaskMetrics is what Spark measured of a task, for a trace from a log.
type TaskMetrics struct {
	// Input is what it read from files and cached blocks.
	InputRecords, InputBytes int64
	// ReadRecords, LocalBytes and RemoteBytes are what it fetched from all its shuffles.
	ReadRecords, LocalBytes, RemoteBytes int64
	WrittenRecords, WrittenBytes         int64
	SpilledBytes                         int64
	// OutputBytes are those of the files that it wrote. PeakMemoryBytes is of its sorts, joins and aggregations.
	OutputBytes, PeakMemoryBytes int64
	// GCMs is how long its JVM collected garbage during its RunMs.
	RunMs, GCMs int64
}
