package rdd

import (
	"fmt"
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Context is a SparkContext: it numbers RDDs and shuffles, and starts jobs.
type Context struct {
	Scheduler Scheduler
	Emit      trace.Sink
	Settings  Settings
	// Notation is how the trace writes records.
	Notation Notation
	// Serialize, if it is set, throws if Java could not serialize a record. It is shown the first that each task sends anywhere.
	Serialize func(record value.Value)
	// Call is the program's call that is being carried out.
	Call Call

	rdds, steps, shuffles, registeredShuffles int
	// earlierRDDs counts those of the SparkContexts that have stopped.
	earlierRDDs int
}

// Settings are the Spark settings that RDDs depend on, and Shufflescope's limit.
type Settings struct {
	DefaultParallelism int
	// ParallelismIsSet is whether spark.default.parallelism was given.
	ParallelismIsSet bool
	BypassThreshold  int
	// Serializer is that of the shuffles which choose none of their own.
	Serializer    string
	MaxPartitions int
}

// Call is one call of the Spark API.
type Call struct {
	ID       int
	Operator string
	File     string
	Span     trace.Span
	// Piecemeal is set if the driver drops each task's result before it takes the next.
	Piecemeal bool
}

// Scheduler runs jobs.
type Scheduler interface {
	// RunJob returns each task's result, in the order of the job's partitions.
	RunJob(job Job) []value.Value
	// RunMapStage runs a job that ends with the shuffle's map stage.
	RunMapStage(shuffle *ShuffleDependency) MapOutputSizes
	// CachedPartitions lists the RDD's partitions that have a cached block.
	CachedPartitions(r *RDD) []int
	DropCached(r *RDD)
	// CheckBroadcast throws if a table is too large to broadcast.
	CheckBroadcast(table trace.Load, limit int64, call trace.Span)
}

// Job asks for a function of some of an RDD's partitions.
type Job struct {
	RDD        *RDD
	Partitions []int
	// Task turns a partition into a result. A []value.Value is shown as records.
	Task   func(t Task, partition Records) value.Value
	Reason trace.JobReason
	Take   *trace.TakeRound
}

// MapOutputSizes is what the driver learns from a finished map stage.
type MapOutputSizes struct {
	// Blocks lists each mapper's non-empty blocks, by ascending reducer.
	Blocks [][]BlockSize
}

// BlockSize is the exact size of one mapper's block for a reducer.
type BlockSize struct {
	Reducer, Records int
	Bytes            int64
}

// Restart begins another SparkContext, in which Spark numbers the RDDs from 0 again.
func (c *Context) Restart(settings Settings) { c.Settings, c.earlierRDDs = settings, c.rdds }

// New adds an RDD to the lineage.
func (c *Context) New(definition Definition) *RDD {
	r := c.define(definition, c.rdds)
	c.rdds++
	c.Emit(r.describe())
	return r
}

// newAdjusted is New, after adjust, if it is given, has changed the definition.
func (c *Context) newAdjusted(definition Definition, adjust func(*Definition)) *RDD {
	if adjust != nil {
		adjust(&definition)
	}
	return c.New(definition)
}

// NewStep adds a PySpark step to the lineage. It takes none of Spark's ids.
func (c *Context) NewStep(definition Definition) *RDD {
	c.steps++
	definition.Class = trace.PythonStep
	r := c.define(definition, -c.steps)
	c.Emit(r.describe())
	return r
}

func (c *Context) define(definition Definition, id int) *RDD {
	c.CheckPartitions(definition.Partitions)
	if definition.Ancestry == "" {
		definition.Ancestry = trace.FromRecord
	}
	r := &RDD{Definition: definition, ID: id, SparkID: id - c.earlierRDDs, Span: c.Call.Span, context: c}
	r.callSite = fmt.Sprintf("%s at %s:%d", c.Call.Operator, c.Call.File, c.Call.Span.Line)
	for _, dependency := range r.Dependencies {
		r.Depth = max(r.Depth, dependency.Parent().Depth+1)
	}
	return r
}

// CheckPartitions refuses a partition count beyond the limit, before anything of that size is built.
func (c *Context) CheckPartitions(count int) {
	if count > c.Settings.MaxPartitions {
		panic(value.OverLimit("{{.count}} partitions are more than the limit of {{.maxPartitions}} for one RDD (--max-partitions)", "count", count, "maxPartitions", c.Settings.MaxPartitions).
			WithHint("Ask for fewer partitions."))
	}
}

// RunJob runs a job, and then writes the checkpoints that were waiting for one.
func (c *Context) RunJob(job Job) []value.Value {
	if job.Reason == "" {
		job.Reason = trace.ForAction
	}
	job.RDD.inspectLineage()
	if task := job.Task; c.serializes() {
		job.Task = func(t Task, partition Records) value.Value {
			result := task(t, partition)
			if records, several := result.([]value.Value); !several {
				c.Serialize(result)
			} else if len(records) > 0 {
				c.Serialize(records[0])
			}
			return result
		}
	}
	results := c.Scheduler.RunJob(job)
	job.RDD.writeCheckpoints()
	return results
}

// serializes is false under Kryo, which takes any class.
func (c *Context) serializes() bool {
	return c.Serialize != nil && c.Settings.Serializer != KryoSerializer
}

// RunMapStage writes a shuffle's map outputs in a job of their own, as adaptive execution does.
func (c *Context) RunMapStage(shuffle *ShuffleDependency) MapOutputSizes {
	shuffle.Register()
	shuffle.RDD.inspectLineage()
	return c.Scheduler.RunMapStage(shuffle)
}

// Run runs a job on all of the RDD's partitions.
func (r *RDD) Run(reason trace.JobReason, task func(t Task, partition Records) value.Value) []value.Value {
	return r.context.RunJob(Job{RDD: r, Partitions: Indexes(0, r.NumPartitions()), Task: task, Reason: reason})
}

// inspectLineage looks at every ancestor before a job, from the last RDD
// backwards. That is why the last shuffle of a chain has the lowest id.
func (r *RDD) inspectLineage() {
	visited := map[*RDD]bool{}
	for waiting := []*RDD{r}; len(waiting) > 0; {
		next := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if visited[next] || next.lineageInspected {
			continue
		}
		visited[next] = true
		next.NumPartitions()
		next.registerShuffles()
		for _, dependency := range next.Dependencies {
			waiting = append(waiting, dependency.Parent())
		}
	}
	for ancestor := range visited {
		ancestor.lineageInspected = true
	}
}

// Indexes lists the numbers in [from, until).
func Indexes(from, until int) []int {
	indexes := slices.Grow([]int{}, max(0, until-from))
	for i := from; i < until; i++ {
		indexes = append(indexes, i)
	}
	return indexes
}
