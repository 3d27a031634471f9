// Package eventlog reads the event log of a real Spark application, as Spark
// 3.0 to 4.1 write it. It reads a stream, and keeps a few numbers for each task.
//
//	application.go  what is kept
//	forms.go        files, zips and codecs
//	codecs.go       the block streams of lz4, snappy and lzf
//	folder.go       the files of a rolling log, Spark's or Databricks'
//	lines.go        one event a line, and logs that are cut off or damaged
//	jobs.go         the events of jobs and stages
//	tasks.go        the events of tasks
//	gaps.go         events that Spark dropped
//	queries.go      the events of SQL queries
//	plans.go        their plans
//	secrets.go      what is never kept
//	replay          an Application as a trace, a list and a report
package eventlog

import (
	"bytes"
	"encoding/gob"
	"io"

	"github.com/klauspost/compress/zstd"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
)

// Application is what a log says of one Spark application. Its times are
// milliseconds since 1970, and 0 for an end that the log does not reach.
// A Sequence is the number of an event in the log.
type Application struct {
	Name, SparkVersion string
	// Notes say what the log lacks.
	Notes []string
	// Settings holds only the keys that verdicts rest on.
	Settings  map[string]string
	Executors []Executor
	Jobs      []*Job
	Stages    map[int]*Stage
	RDDs      map[int]*RDD
	Queries   []*Query
	// Metrics are the values of the plans' accumulators, by id.
	Metrics map[int64]Metric
	// LastTime is the latest time in the log.
	LastTime int64
}

// Executor is a process that ran tasks.
type Executor struct {
	ID    string
	Cores int
	// Added and Removed are 0 where the log does not tell. Reason is why it was removed.
	Added, Removed int64
	Reason         string
}

// NoQuery is the Query of a job that an RDD action started.
const NoQuery = -1

// Job is one job, with all its stages, whether they ran or not.
type Job struct {
	ID, Query int
	// Sequence is that of the last stage's end.
	Sequence int
	// CallSite is like "collect at wordcount.py:8".
	CallSite   string
	Stages     []int
	Start, End int64
	Failure    string
	// Broadcasts marks a job that says that it collects a join's small side.
	Broadcasts bool
	// Metrics are the accumulators that its stages reported, which tell whose operators it ran.
	Metrics []int64
}

// Stage is one stage, which several jobs may share.
type Stage struct {
	ID, LastRDD int
	// RDDs ascend by id.
	RDDs, Parents []int
	// WritesShuffle is known once one of its tasks has ended.
	WritesShuffle bool
	Attempts      []*Attempt
}

// Attempt is one submission of a stage.
type Attempt struct {
	Number, Job, Sequence int
	// Wanted is how many partitions it had to compute.
	Wanted     int
	Start, End int64
	Failure    string
	Tasks      []Task
}

// Task is one attempt at a task.
type Task struct {
	// Executor is an index into the application's.
	Partition, Attempt, Executor int32
	// LaunchMs and FetchMs are the parts of its time that went on starting and on waiting for blocks.
	LaunchMs, FetchMs int32
	Start, End        int64
	Metrics           trace.TaskMetrics
	// Trouble is nil for a task that succeeded.
	Trouble *Trouble
}

// Failed is false for a task that Spark killed because it no longer needed it, as in Spark's UI.
func (t *Task) Failed() bool { return t.Trouble != nil && t.Trouble.Outcome != trace.TaskKilled }

// Trouble is why a task did not succeed.
type Trouble struct {
	Outcome trace.TaskOutcome
	Message string
}

// RDD is one RDD, by what the log says of it.
type RDD struct {
	ID int
	// Name is its class, unless the program named it. Operator is the call or the plan's operator that made it.
	Name, Operator string
	// Scope is the same for RDDs that one call made.
	Scope      string
	Partitions int
	Parents    []int
	Cached     bool
}

// Query is one SQL execution.
type Query struct {
	ID          int
	Description string
	// CallSite is like "collect at sales.py:8", or only a method's name.
	CallSite   string
	Start, End int64
	Failure    string
	// Settings are those that its session had changed.
	Settings map[string]string
	Adaptive bool
	// Plans are the initial plan and each update of it.
	Plans []Plan
	// Subqueries have only Plans, Adaptive and Subqueries, and Spark's name for them as their Description.
	Subqueries []*Query
}

// Plan is a physical plan as it stood at one event.
type Plan struct {
	Sequence int
	Root     *Operator
}

// Operator is a node of a plan, without the wrappers for code generation and query stages.
type Operator struct {
	// Op is named as in trace.PlanNode, and Detail has no expression ids.
	Op, Detail string
	Join       *trace.PlanJoin
	Exchange   *trace.PlanExchange
	// DynamicPruning marks a scan whose partitions are filtered by a join's keys.
	DynamicPruning bool
	// Table is the last part of the path that a scan reads, and Filter the query's own condition on its partitions.
	Table, Filter string
	// StageKind is set on the top operator of query stage number Stage.
	StageKind trace.QueryStageKind
	Stage     int
	Metrics   []MetricRef
	Children  []*Operator
}

// MetricName is Spark's name for a metric of an operator.
type MetricName string

// The metrics that are kept.
const (
	OutputRows       MetricName = "number of output rows"
	DataSize         MetricName = "data size"
	RecordsWritten   MetricName = "shuffle records written"
	RecordsRead      MetricName = "records read"
	Partitions       MetricName = "number of partitions"
	PartitionsRead   MetricName = "number of partitions read"
	PartitionSizes   MetricName = "partition data size"
	SkewedPartitions MetricName = "number of skewed partitions"
	SkewedSplits     MetricName = "number of skewed partition splits"
	FilesRead        MetricName = "number of files read"
	FileBytesRead    MetricName = "size of files read"
	StaticFiles      MetricName = "static number of files read"
	StaticFileBytes  MetricName = "static size of files read"
	FilesWritten     MetricName = "number of written files"
	FileBytesWritten MetricName = "written output"
	FoldersWritten   MetricName = "number of dynamic part"
)

// MetricRef ties an operator to an accumulator.
type MetricRef struct {
	Name MetricName
	ID   int64
}

// ByDriver is the Job and the Stage of a metric that the driver reported.
const ByDriver = -1

// Metric is an accumulator's last value, and who reported it when.
type Metric struct {
	// Values has one value, except for PartitionSizes.
	Values               []int64
	Job, Stage, Sequence int
}

// maxDigestBytes bounds what a digest may expand to.
const maxDigestBytes = 512 << 20

// Digest returns the application in a few bytes a task, for a page to hold and
// send back. It is no stored format: only the same release reads it.
func (a *Application) Digest() []byte {
	var digest bytes.Buffer
	packer, _ := zstd.NewWriter(&digest, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20))
	if err := gob.NewEncoder(packer).Encode(a); err != nil {
		panic(err) // every field is plain data
	}
	_ = packer.Close() // a buffer takes all
	return digest.Bytes()
}

// FromDigest reads what Digest wrote.
func FromDigest(digest []byte) (*Application, error) {
	unpacker, _ := zstd.NewReader(bytes.NewReader(digest), zstd.WithDecoderConcurrency(1))
	defer unpacker.Close()
	var a Application
	if err := gob.NewDecoder(io.LimitReader(unpacker, maxDigestBytes)).Decode(&a); err != nil {
		return nil, phrase.Error("the event log must be opened again: {{.cause}}", "cause", err)
	}
	return &a, nil
}
