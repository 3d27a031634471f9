package scheduler

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"

	"shufflescope/engine/conf"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Speculation says when the driver starts a copy of a slow task. It cannot tell why a task is slow, so it bets that
// the machine is to blame. If the data is, the copy is just as slow, and has begun later.
type Speculation struct {
	Enabled              bool
	Quantile, Multiplier float64
	// ThresholdMs, unless 0, makes a task of a small stage slow however few have ended.
	MinRuntimeMs, ThresholdMs float64
	// With Efficiency, a task that reads at RateMultiplier of the others' rate is spared for LongRunFactor times as long.
	Efficiency                    bool
	RateMultiplier, LongRunFactor float64
}

// runner is a task that succeeded, as the driver times it.
type runner struct {
	*trace.TaskEnded
	// read counts the records that it reported reading: from shuffles, files and caches.
	read int
}

func (r runner) ms() float64 { return r.EndMs - r.StartMs }

func (t *task) runner(event *trace.TaskEnded) runner {
	r := runner{event, t.fetched}
	for _, o := range t.observers {
		if o.FromCache || len(o.rdd.Dependencies) == 0 && o.rdd.Class != "ParallelCollectionRDD" {
			r.read += o.Count
		}
	}
	return r
}

func (s *Scheduler) speculates() bool { return s.Speculation.Enabled && !s.Local }

// holdEvents keeps a task set's events back until its races are settled, since a copy can still cut a task short.
func (set *taskSet) holdEvents() (release func()) {
	s := set.job.scheduler
	emit := s.Emit
	s.Emit = func(event trace.Event) {
		if _, isProgress := event.(trace.TaskProgressed); isProgress {
			emit(event)
		} else {
			set.held = append(set.held, event)
		}
	}
	return func() {
		s.Emit = emit
		for _, event := range set.held {
			if task, isTask := event.(*trace.TaskEnded); isTask {
				event = *task
			}
			emit(event)
		}
	}
}

// report tells of a task's end, and keeps its times for speculation.
func (set *taskSet) report(t *task) {
	event := new(t.event)
	if event.Outcome == trace.TaskSucceeded {
		set.runners[event.Partition] = t.runner(event)
	}
	if s := set.job.scheduler; s.speculates() {
		s.Emit(event)
	} else {
		s.Emit(*event)
	}
}

// speculate looks back over the set's tasks as the driver would have watched them. Spark hands out
// copies only when no other task waits, so they change nothing about where the others ran.
func (set *taskSet) speculate() {
	s := set.job.scheduler
	byEnd := slices.SortedFunc(maps.Values(set.runners), func(a, b runner) int { return cmp.Or(cmp.Compare(a.EndMs, b.EndMs), a.Partition-b.Partition) })
	copied := false
	if s.speculates() {
		for _, slow := range set.slowTasks(byEnd) {
			copied = set.race(slow) || copied
		}
	}
	if copied {
		set.stage.endMs = slices.MaxFunc(byEnd, func(a, b runner) int { return cmp.Compare(a.EndMs, b.EndMs) }).EndMs
		for _, twin := range set.copies {
			set.stage.endMs = max(set.stage.endMs, twin.EndMs)
		}
	} else if verdict := set.whyNoCopy(byEnd); verdict != nil {
		s.Emit(*verdict)
	}
}

// suspect is a task that is due a copy from a time on.
type suspect struct {
	runner
	verdict trace.Speculated
	atMs    float64
}

// pace is what the driver knows of the tasks that have ended.
type pace struct {
	// durations ascend.
	durations []float64
	read, ms  float64
}

func (p *pace) add(r runner) {
	at, _ := slices.BinarySearch(p.durations, r.ms())
	p.durations, p.read, p.ms = slices.Insert(p.durations, at, r.ms()), p.read+float64(r.read), p.ms+r.ms()
}

func (p *pace) medianMs() float64 { return p.durations[len(p.durations)/2] }

// judge says how long a task must have run to get a copy, given those that have ended. That is never, if too few have.
func (set *taskSet) judge(r runner, ended pace) trace.Speculated {
	rules, tasks := set.job.scheduler.Speculation, len(set.runners)
	v := trace.Speculated{
		Job: set.job.id, Stage: set.stage.id, Partition: r.Partition, DueMs: math.Inf(1),
		Ended: len(ended.durations), Needed: max(int(min(rules.Quantile, 2)*float64(tasks)), 1), Key: conf.SpeculationMultiplier.Name,
	}
	switch {
	case v.Ended >= v.Needed:
		v.MedianMs = ended.medianMs()
		if v.SlowMs = rules.Multiplier * v.MedianMs; v.SlowMs < rules.MinRuntimeMs {
			v.MedianMs, v.SlowMs, v.Key = 0, rules.MinRuntimeMs, conf.SpeculationMinRuntime.Name
		}
		if v.DueMs = v.SlowMs; rules.Efficiency && float64(r.read)/r.ms() >= rules.RateMultiplier*ended.read/ended.ms {
			v.DueMs *= max(rules.LongRunFactor, 1)
		}
	case rules.ThresholdMs > 0 && tasks <= slices.Max(set.stage.fit.Slots):
		v.SlowMs, v.DueMs, v.Key = rules.ThresholdMs, rules.ThresholdMs, conf.SpeculationThreshold.Name
	}
	return v
}

// slowTasks finds the tasks that become due while they run, the earliest first. The median moves with each task that ends.
func (set *taskSet) slowTasks(byEnd []runner) (slow []suspect) {
	waiting := slices.SortedStableFunc(slices.Values(byEnd), func(a, b runner) int { return cmp.Compare(a.StartMs, b.StartMs) })
	var running []runner
	var ended pace
	nowMs := set.readyMs
	for _, next := range byEnd {
		for ; len(waiting) > 0 && waiting[0].StartMs < next.EndMs; waiting = waiting[1:] {
			running = append(running, waiting[0])
		}
		running = slices.DeleteFunc(running, func(r runner) bool {
			verdict := set.judge(r, ended)
			atMs := max(nowMs, r.StartMs+verdict.DueMs)
			if atMs < next.EndMs {
				slow = append(slow, suspect{r, verdict, atMs})
			}
			return atMs < next.EndMs || r == next
		})
		ended.add(next)
		nowMs = next.EndMs
	}
	slices.SortStableFunc(slow, func(a, b suspect) int { return cmp.Compare(a.atMs, b.atMs) })
	return slow
}

// race starts a copy on another machine, if one has room in time. Whichever ends first counts, and the other is killed.
func (set *taskSet) race(slow suspect) (started bool) {
	s, first := set.job.scheduler, slow.TaskEnded
	at := s.cluster.place(slow.atMs, set.stage.fit.Demand, func(executor int) bool { return executor != first.Executor })
	if at == nil || at.startMs >= first.EndMs {
		return false
	}
	twin, undo := set.runCopy(first, at)
	set.copies, slow.verdict.Outcome = append(set.copies, twin), trace.CopyLost
	if twin.Outcome == trace.TaskSucceeded && twin.EndMs < first.EndMs {
		slow.verdict.Outcome, twin.Accumulators = trace.CopyWon, first.Accumulators
		s.outrun(first, twin.EndMs)
	} else if undo(); twin.Outcome == trace.TaskSucceeded || twin.EndMs > first.EndMs {
		s.outrun(twin, first.EndMs)
	}
	s.Emit(slow.verdict)
	s.Emit(twin)
	return true
}

// runCopy really runs a task again only if it slept: all else that it pays for follows from its records, and so repeats.
func (set *taskSet) runCopy(first *trace.TaskEnded, at *berth) (twin *trace.TaskEnded, undo func()) {
	j, partition := set.job, first.Partition
	t := j.newTask(set.stage, partition, set.tries[partition], at)
	t.event.Speculative = true
	set.tries[partition]++
	if first.Cost.Sleep == 0 {
		t.event.Outcome, t.event.Cost, t.event.EndMs = trace.TaskSucceeded, first.Cost, at.startMs+first.Cost.Total()
		j.scheduler.cluster.hold(&t.event, set.stage.fit.Demand)
		return &t.event, func() {}
	}

	result := j.results[partition]
	undo = func() { j.results[partition] = result }
	if set.stage.writes != nil {
		files := j.scheduler.filesOf(set.stage.writes)
		output := files.outputs[partition]
		undo = func() { files.register(output, j.id) }
	}
	j.scheduler.hideBlocksOf(first)
	if thrown := t.run(false); t.event.Outcome == trace.TaskThrew && t.event.Failure.Kind != trace.ProgramError {
		panic(thrown)
	}
	return new(t.event), undo
}

// hideBlocksOf drops what a task has cached, which a copy that starts before its end cannot read.
func (s *Scheduler) hideBlocksOf(task *trace.TaskEnded) {
	isStoring := func(move trace.BlockMove) bool { return move.From == trace.Nowhere }
	stored := value.Kept(task.Memory.Blocks, isStoring)
	s.dropCopies(func(block trace.CachedPartition) bool {
		return slices.ContainsFunc(stored, func(move trace.BlockMove) bool { return move.CachedPartition == block })
	}, func(partitionID, trace.CachedPartition, bool) {})
	task.Memory.Blocks = slices.DeleteFunc(task.Memory.Blocks, isStoring)
}

// outrun kills a task, because another attempt at its partition has ended.
func (s *Scheduler) outrun(task *trace.TaskEnded, atMs float64) {
	s.cluster.release(task, atMs)
	task.Cost = task.Cost.Times((atMs - task.StartMs) / task.Cost.Total())
	task.EndMs, task.Outcome = atMs, trace.TaskOutrun
	task.Write, task.Result, task.Accumulators, task.Failure, task.Missing = nil, trace.Sample{}, nil, nil, nil
}

// whyNoCopy explains a straggler that got no copy. While speculation is off, it speaks only of one that slept, which a copy might not.
func (set *taskSet) whyNoCopy(byEnd []runner) *trace.Speculated {
	if len(byEnd) < 2 {
		return nil
	}
	s, slowest := set.job.scheduler, slices.MaxFunc(byEnd, func(a, b runner) int { return cmp.Compare(a.ms(), b.ms()) })
	if !s.Speculation.Enabled && slowest.Cost.Sleep == 0 {
		return nil
	}
	var ended pace
	for _, r := range value.Kept(byEnd, func(r runner) bool { return r.EndMs < slowest.EndMs }) {
		ended.add(r)
	}
	if len(ended.durations) == 0 || slowest.ms() < 2*ended.medianMs() {
		return nil
	}
	v := set.judge(slowest, ended)
	flip := func(key *conf.Entry, to string) {
		v.Key, v.Flip = key.Name, append(v.Flip, trace.Setting{Key: key.Name, Value: to})
	}
	switch {
	case s.Local:
		v.Outcome, v.Key = trace.SpeculationIsLocal, conf.Master.Name
	case !s.Speculation.Enabled:
		v.Outcome = trace.SpeculationOff
		flip(conf.Speculation.Entry, "true")
	case math.IsInf(v.DueMs, 1):
		v.Outcome = trace.TooFewEnded
		flip(conf.SpeculationQuantile.Entry, strconv.FormatFloat(math.Floor(100*float64(v.Ended)/float64(len(byEnd)))/100, 'f', -1, 64))
	case v.DueMs < slowest.ms():
		v.Outcome, v.Key = trace.NoOtherMachine, conf.ExecutorInstances.Name
	default:
		v.Outcome = trace.NotSlowEnough
		if v.DueMs > v.SlowMs {
			flip(conf.SpeculationEfficiency.Entry, "false")
		}
		if s.Speculation.MinRuntimeMs >= slowest.ms() {
			flip(conf.SpeculationMinRuntime.Entry, "0ms")
		}
		if s.Speculation.Multiplier*ended.medianMs() >= slowest.ms() {
			flip(conf.SpeculationMultiplier.Entry, "1.5")
		}
	}
	if math.IsInf(v.DueMs, 1) {
		v.DueMs = 0
	}
	return &v
}
