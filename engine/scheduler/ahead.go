package scheduler

import (
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"shufflescope/engine/rdd"
)

// This file is about the real machine, and not about Spark. Tasks that share nothing do their work ahead of
// their turn, on all real cores. Each is then booked in its turn, so the trace is that of one core.

// canWorkAhead reports whether the stage's tasks touch nothing that another might.
func (set *taskSet) canWorkAhead() bool {
	s, stage := set.job.scheduler, set.stage
	spark := stage.last.Context()
	// Cached blocks compete for memory, and a language's own way to show or check a record needs its interpreter.
	isPlain := len(s.Faults) == 0 && len(s.cache) == 0 && s.ancestry == nil && s.evaluation == nil && spark.Notation == nil && spark.Serialize == nil
	return isPlain && runtime.GOMAXPROCS(0) > 1 && stage.fit.Demand.GPUs == 0 && stage.writes != nil && stage.writes.Isolated &&
		!slices.ContainsFunc(stage.rdds, func(r *rdd.RDD) bool { return !r.Isolated || r.Cached() })
}

// workAhead does the work of the next wave of tasks.
func (set *taskSet) workAhead(pending []int) {
	wave := set.nextWave(pending)
	if len(wave) < 2 {
		return
	}
	for _, parent := range set.stage.parents {
		set.job.scheduler.filesOf(parent.writes).arrange()
	}
	onAllCores(len(wave), len(wave), func(i int, isCaller bool) {
		// Its turn will find the same fault again, and knows what to do about it.
		defer func() {
			if recover() != nil {
				wave[i].ahead = nil
			}
		}()
		wave[i].ahead.quiet = !isCaller
		wave[i].work()
	})
	for _, t := range wave {
		set.worked[t.event.Partition] = t
	}
}

// nextWave foresees where the next tasks will run, if none of them is shorter than all before it.
func (set *taskSet) nextWave(pending []int) (wave []*task) {
	s := set.job.scheduler
	defer copy(s.cluster.freeMs, slices.Clone(s.cluster.freeMs))
	for _, partition := range pending {
		at := s.berthFor(set.stage, partition, set.readyMs)
		if len(wave) > 0 && at.startMs > wave[0].event.StartMs+set.shortestMs {
			break
		}
		t := set.job.newTask(set.stage, partition, 0, at)
		t.ahead, wave = &ahead{}, append(wave, t)
		for _, core := range at.cores {
			s.cluster.freeMs[core] = math.Inf(1)
		}
	}
	return wave
}

// taskAt returns the task whose work is done, or else a new one. Of its berth, only the executor has a part in that work.
func (set *taskSet) taskAt(partition int, at *berth) *task {
	t := set.worked[partition]
	delete(set.worked, partition)
	if t == nil || t.ahead == nil || t.event.Executor != at.executor {
		return set.job.newTask(set.stage, partition, set.tries[partition], at)
	}
	t.event.Slot, t.event.Cores, t.event.StartMs = at.cores[0], at.cores, at.startMs
	return t
}

// ahead is what a task keeps while it works before its turn.
type ahead struct {
	// inTurn is what it has put off.
	inTurn []func()
	// quiet is set on any goroutine but the run's own, which alone may emit.
	quiet bool
}

func (t *task) InTurn(change func()) {
	if t.ahead == nil {
		change()
	} else {
		t.ahead.inTurn = append(t.ahead.inTurn, change)
	}
}

// takeTurn makes the changes that were put off.
func (t *task) takeTurn() {
	changes := t.ahead.inTurn
	t.ahead = nil
	for _, change := range changes {
		change()
	}
}

// onAllCores does so many pieces of work, on up to so many real cores. Only the caller's own piece may panic.
func onAllCores(pieces, cores int, work func(piece int, isCaller bool)) {
	var taken atomic.Int64
	take := func(isCaller bool) {
		for next := int(taken.Add(1)); next <= pieces; next = int(taken.Add(1)) {
			work(next-1, isCaller)
		}
	}
	var helpers sync.WaitGroup
	defer helpers.Wait()
	for range min(runtime.GOMAXPROCS(0), cores) - 1 {
		helpers.Go(func() { take(false) })
	}
	take(true)
}
