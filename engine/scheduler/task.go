package scheduler

import (
	"cmp"
	"math"
	"slices"
	"time"

	"shufflescope/engine/memory"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// task is one attempt at one partition of a stage. It implements rdd.Task, and
// fills in its own trace event as it goes.
type task struct {
	event     trace.TaskEnded
	scheduler *Scheduler
	job       *job
	stage     *stage
	watch
	memory *memory.Task
	// opened are the cached blocks that it has read from, and reading those that it has not finished.
	opened, reading []*memory.Block

	locals    map[any]any
	mergeLogs map[shuffleEnd]*rdd.MergeLog
	onSuccess []func() trace.AccumulatorUpdate
	// written and fetched count the records that went through shuffles, and fetchable all that are in those that it read from.
	written, fetched, fetchable int
	// redo is set if an earlier task had done this work, and a fault destroyed its output.
	redo bool
	// restoring is set while it computes a cached partition that a fault destroyed. What follows that is new work.
	restoring bool
	// ahead is set from when it starts to work before its turn, until that has come.
	ahead *ahead
}

type shuffleEnd struct {
	shuffle *rdd.ShuffleDependency
	side    rdd.ShuffleSide
}

func (j *job) newTask(s *stage, partition, attempt int, at *berth) *task {
	scheduler := j.scheduler
	scheduler.checkDeadline()
	t := &task{scheduler: scheduler, job: j, stage: s, event: trace.TaskEnded{
		Job: j.id, Stage: s.id, StageAttempt: s.attempts, Partition: partition, Attempt: attempt,
		Executor: at.executor, Slot: at.cores[0], Cores: at.cores, GPUs: at.gpus, StartMs: at.startMs,
	}}
	t.redo = s.writes != nil && scheduler.filesOf(s.writes).wasLost(partition)
	t.memory = scheduler.poolOf(t.event.Executor).NewTask()
	t.shareMemory(math.Inf(1))
	t.startWatching()
	return t
}

// run carries the task out, and returns what it threw, if anything.
func (t *task) run(killed bool) (thrown any) {
	if enter := t.scheduler.EnterTask; enter != nil {
		defer enter(t.ref(), t.stage.starts[t.event.Partition])()
	}
	t.stage.starts[t.event.Partition]++
	t.scheduler.running = t
	defer func() {
		t.scheduler.running = nil
		thrown = recover()
		if thrown != nil {
			thrown = t.fail(thrown)
		}
		t.finish()
	}()
	if killed {
		t.event.Outcome = trace.TaskKilled
		return nil
	}

	if t.ahead == nil {
		t.work()
	} else {
		t.takeTurn()
	}
	t.event.Outcome = trace.TaskSucceeded
	t.updateAccumulators()
	return nil
}

// work pulls the partition's records through the stage, into shuffle blocks or the action's function.
func (t *task) work() {
	records := t.Iterator(t.stage.last, t.event.Partition)
	if t.stage.writes != nil {
		t.write(t.stage.writes, records)
	} else {
		result := t.job.request.Task(t, records)
		t.job.results[t.event.Partition], t.event.Result = result, t.describeResult(result)
		t.job.receive(t, result)
	}
}

func (t *task) ref() trace.TaskRef {
	return trace.TaskRef{Job: t.job.id, LastRDD: t.stage.last.ID, Partition: t.event.Partition}
}

func (t *task) fail(thrown any) any {
	if failure, ok := thrown.(*fetchFailure); ok {
		t.event.Outcome, t.event.Missing = trace.FetchFailed, &failure.MapOutput
		return failure
	}
	place, call := t.whereItThrew()
	t.event.Outcome = trace.TaskThrew
	t.event.Failure, thrown = t.scheduler.Diagnose(thrown, place, call)
	return thrown
}

func (t *task) updateAccumulators() {
	if t.scheduler.evaluation != nil || t.event.Speculative { // a copy's partition has been counted
		return
	}
	for _, apply := range t.onSuccess {
		t.event.Accumulators = append(t.event.Accumulators, apply())
	}
}

// finish completes the event, and moves the slot's clock on by the task's price.
func (t *task) finish() {
	e := &t.event
	slices.SortStableFunc(t.observers, func(a, b *observer) int { return cmp.Compare(a.rdd.Depth, b.rdd.Depth) })
	e.Computed = slices.Grow(e.Computed, len(t.observers))
	for _, o := range t.observers {
		e.Computed = append(e.Computed, o.ComputedPartition)
		t.scheduler.noteComputed(o)
		price := costs.Of(o.produced, costs.Produced)
		e.Cost.Compute += price
		if o.Recovery {
			e.RecoveryMs += price
		}
	}
	for end, log := range t.mergeLogs {
		if index := slices.IndexFunc(e.Reads, func(read trace.ShuffleRead) bool { return read.Shuffle == end.shuffle.ID }); index >= 0 && end.side == rdd.ReduceSide {
			e.Reads[index].Merges = log.Merges
		}
	}

	addReaders(t.reading, -1)
	e.Memory = t.memory.Finish()
	e.Spilled = value.Sum(e.Memory.Holders, func(h trace.Holder) int { return h.Spilled.Records })
	e.Cost.Launch = costs.PerTask
	e.Cost.Compute += costs.Of(t.written, costs.Produced)
	e.Cost.Spill = costs.Of(e.Spilled, costs.Spilled)
	if t.redo || e.Outcome == trace.TaskKilled || e.Outcome == trace.FetchFailed {
		e.RecoveryMs = e.Cost.Total()
	}
	e.EndMs = e.StartMs + e.Cost.Total()
	t.scheduler.cluster.hold(e, t.stage.fit.Demand)
}

func (t *task) describeResult(result value.Value) trace.Sample {
	records, ok := result.([]value.Value)
	show := t.stage.last.Text
	if !ok {
		records, show = []value.Value{result}, t.Notation().Text
	}
	return trace.Sample{Count: len(records), Records: value.Mapped(records[:min(len(records), t.sampleSize(t.event.Partition))], show)}
}

// Iterator is Spark's RDD.iterator: the cached block if there is one, and otherwise compute.
func (t *task) Iterator(r *rdd.RDD, partition int) rdd.Records {
	o := t.observerOf(r, partition)
	if r.Cached() {
		return o.observe(t.throughCache(o))
	}
	return o.observe(t.compute(o))
}

func (t *task) compute(o *observer) rdd.Records {
	value.Yield()
	outer, wasRecovering := t.computing, t.recovering
	t.computing, t.recovering = o.rdd, o.Recovery
	records := o.rdd.Compute(t, o.Partition)
	t.computing, t.recovering = outer, wasRecovering
	return records
}

func (t *task) Unpacked(r *rdd.RDD, partition int) rdd.Records {
	records := t.Iterator(r, partition)
	if r.Unpack == nil {
		return records
	}
	return t.observerOf(r, partition).unbatch(records)
}

func (t *task) Partition() int { return t.event.Partition }
func (t *task) Stage() int     { return t.event.Stage }
func (t *task) Attempt() int   { return t.event.Attempt }
func (t *task) Poll()          { t.scheduler.checkDeadline() }
func (t *task) CountCall()     { t.event.FunctionCalls++ }

func (t *task) Holds() (cores int, gpus []int) { return len(t.event.Cores), t.event.GPUs }

func (t *task) Sleep(duration time.Duration) {
	t.event.Cost.Sleep += float64(duration) / float64(time.Millisecond)
}

func (t *task) OnSuccess(apply func() trace.AccumulatorUpdate) {
	repeated := t.redo || t.restoring
	t.onSuccess = append(t.onSuccess, func() trace.AccumulatorUpdate {
		update := apply()
		update.Repeated = repeated
		return update
	})
}

func (t *task) Local(key any, create func() any) any {
	if t.locals[key] == nil {
		if t.locals == nil {
			t.locals = map[any]any{}
		}
		t.locals[key] = create()
	}
	return t.locals[key]
}

func (t *task) Notation() rdd.Notation { return t.stage.last.Context().Notation }

func (t *task) MergeLog(shuffle *rdd.ShuffleDependency, side rdd.ShuffleSide) *rdd.MergeLog {
	if t.mergeLogs == nil {
		t.mergeLogs = map[shuffleEnd]*rdd.MergeLog{}
	}
	log := &rdd.MergeLog{Limit: t.detail, Notation: t.Notation()}
	t.mergeLogs[shuffleEnd{shuffle, side}] = log
	return log
}
