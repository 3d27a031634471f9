// Package scheduler is Spark's DAGScheduler and the cluster under it: it cuts a
// job into stages, and runs each stage's tasks on modelled executors.
//
//	stage.go      the stage cutter, and which stages can be skipped
//	job.go        running stages, parents first, and again after a fetch failure
//	taskset.go    the tasks of one attempt at a stage, and their retries
//	recovery.go   what a fetch failure costs, and when Spark gives up
//	task.go       one attempt at one partition
//	ahead.go      using the real machine's other cores
//	observe.go    what a task notes about the records that pass through it
//	flow.go       which of its RDDs feed which
//	mapoutput.go  the shuffle files that executors hold
//	write.go, fetch.go   the two ends of a shuffle
//	reducers.go   the sizes of a finished shuffle
//	hotkeys.go    the keys that make a reducer large
//	cache.go      cached partitions
//	memory.go     whose memory a task has, and what it sends the driver
//	cluster.go    executors, their cores and the cost model; gpu.go has their GPUs
//	demand.go     what a stage's tasks hold, and how many fit at once
//	speculation.go   copies of slow tasks
//	fault.go      breaking things
//	evaluate.go   looking into an RDD after the program has ended
//	ancestry/     following a record
//
// Tasks take effect one at a time, in order, so that a run repeats. The
// modelled clock has them run side by side.
package scheduler

import (
	"context"

	"shufflescope/engine/memory"
	"shufflescope/engine/phrase"
	"shufflescope/engine/rdd"
	"shufflescope/engine/scheduler/ancestry"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// Config is what a Scheduler needs from its run.
type Config struct {
	Machines
	Speculation Speculation
	Faults      []workspace.Fault
	Patience    Patience
	Focus       trace.Focus
	Emit        trace.Sink
	// Memory, unless nil, replaces Spark's defaults.
	Memory *memory.Settings
	// Diagnose is given what a task threw, where, and the call to blame if the
	// program's own code did not throw it. It returns what the action throws in turn.
	Diagnose func(thrown any, place trace.TaskPlace, call trace.Span) (*trace.Failure, any)
	// EnterTask, if set, is called as each task starts, with how often its job has started it before.
	EnterTask func(task trace.TaskRef, repeats int) (leave func())
}

// Scheduler implements rdd.Scheduler.
type Scheduler struct {
	ctx context.Context
	Config

	cluster  *cluster
	shuffles map[*rdd.ShuffleDependency]*shuffleFiles
	cache    map[*rdd.RDD]map[int]*cachedBlock
	// pools has the memory of each JVM, and unkept the partitions for which it has had no room.
	pools  map[int]*memory.Pool
	unkept map[partitionID]bool
	// lostBlocks are the cached partitions that a fault dropped, and computed all that a task has computed.
	lostBlocks map[partitionID]bool
	computed   map[*rdd.RDD][]bool
	struck     map[int]bool
	ancestry   *ancestry.Recorder

	jobs, stages int
	// running is the task that is running now, if any.
	running *task
	// evaluation is set once the program has ended, and nothing counts any more.
	evaluation evaluation
}

type partitionID struct {
	rdd   *rdd.RDD
	index int
}

// New returns a scheduler with idle, empty executors.
func New(ctx context.Context, config Config) *Scheduler {
	s := &Scheduler{
		ctx: ctx, Config: config, cluster: newCluster(config.Machines),
		shuffles: map[*rdd.ShuffleDependency]*shuffleFiles{}, cache: map[*rdd.RDD]map[int]*cachedBlock{},
		pools: map[int]*memory.Pool{}, unkept: map[partitionID]bool{},
		lostBlocks: map[partitionID]bool{}, computed: map[*rdd.RDD][]bool{}, struck: map[int]bool{},
	}
	if s.Memory == nil {
		s.Memory = memory.Defaults()
	}
	if config.Focus.Record != nil || config.Focus.Key != "" {
		s.ancestry = ancestry.NewRecorder()
	}
	return s
}

// RunJob runs a job's stages, and returns its tasks' results.
func (s *Scheduler) RunJob(request rdd.Job) []value.Value {
	j := s.newJob(request)
	if len(request.Partitions) > 0 {
		j.cut(request.RDD, nil)
	}
	j.run()
	return value.Mapped(request.Partitions, func(partition int) value.Value { return j.results[partition] })
}

// RunMapStage runs a job whose last stage writes the shuffle.
func (s *Scheduler) RunMapStage(shuffle *rdd.ShuffleDependency) rdd.MapOutputSizes {
	j := s.newJob(rdd.Job{RDD: shuffle.RDD, Partitions: rdd.Indexes(0, shuffle.RDD.Partitions), Reason: trace.ForQueryStage})
	if len(j.request.Partitions) > 0 {
		j.mapStage(shuffle)
	}
	j.run()
	return s.filesOf(shuffle).sizes()
}

// RunningTask returns the task that is running, or nil on the driver.
func (s *Scheduler) RunningTask() rdd.Task {
	if s.running == nil {
		return nil
	}
	return s.running
}

// Finish reports what only the end of the run can tell, and returns the modelled time that it took.
func (s *Scheduler) Finish() (modelledMs float64) {
	s.dropUnstruckFaults()
	if s.ancestry != nil {
		s.Emit(s.ancestry.Follow(s.Focus))
		s.ancestry = nil
	}
	return s.cluster.now
}

func (s *Scheduler) checkDeadline() {
	if value.Yield(); s.ctx.Err() != nil {
		panic(value.OverLimit(phrase.Worded, "text", context.Cause(s.ctx)))
	}
}
