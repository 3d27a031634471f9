package scheduler

import (
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

// taskSet is Spark's TaskSetManager: it sees the tasks of one attempt at a stage through.
type taskSet struct {
	job     *job
	stage   *stage
	readyMs float64
	// tries and failures are by partition. A task whose output is lost later has not failed.
	tries, failures map[int]int
	// runners has the last success of each partition, copies the speculative attempts, and held the events that wait for those.
	runners map[int]runner
	copies  []*trace.TaskEnded
	held    []trace.Event
	// worked has the tasks that have worked ahead, by partition, and shortestMs is the least time that one has taken.
	worked     map[int]*task
	shortestMs float64
}

// run ends early if a task cannot fetch its input.
func (set *taskSet) run(pending []int) *fetchFailure {
	if set.job.scheduler.speculates() {
		defer set.holdEvents()()
	}
	var done []int
	worksAhead := set.canWorkAhead()
	set.worked = map[int]*task{}
	for len(pending) > 0 {
		if set.job.scheduler.strike(set.momentOf(pending[0])) {
			lost := set.lostOf(done)
			done = slices.DeleteFunc(done, func(partition int) bool { return slices.Contains(lost, partition) })
			pending = append(lost, pending...)
		}
		if worksAhead && len(set.worked) == 0 {
			set.workAhead(pending)
		}
		if failure := set.runTask(pending[0]); failure != nil {
			return failure
		}
		done, pending = append(done, pending[0]), pending[1:]
	}
	set.speculate()
	return nil
}

func (set *taskSet) momentOf(partition int) workspace.Moment {
	return workspace.Moment{Job: set.job.id, LastRDD: &set.stage.last.ID, Task: &partition}
}

// lostOf finds the finished tasks whose files have gone with an executor. A ResultTask's result is safe with the driver.
func (set *taskSet) lostOf(done []int) []int {
	s, writes := set.job.scheduler, set.stage.writes
	lost := value.Kept(done, func(partition int) bool { return writes != nil && s.filesOf(writes).wasLost(partition) })
	if len(lost) > 0 {
		slices.Sort(lost)
		s.Emit(trace.TasksRequeued{Job: set.job.id, Stage: set.stage.id, Partitions: slices.Clone(lost)})
	}
	return lost
}

// runTask tries a task until it succeeds, or fails to fetch its input.
func (set *taskSet) runTask(partition int) *fetchFailure {
	j, s, patience := set.job, set.stage, set.job.scheduler.Patience
	readyMs := set.readyMs
	if set.tries[partition] > 0 { // it is run again only once its loss is known
		readyMs = s.endMs
	}
	for {
		t := set.taskAt(partition, j.scheduler.berthFor(s, partition, readyMs))
		thrown := t.run(j.scheduler.strikeTask(set.momentOf(partition)))
		set.tries[partition]++
		s.endMs, readyMs = max(s.endMs, t.event.EndMs), t.event.EndMs
		if took := t.event.EndMs - t.event.StartMs; set.shortestMs == 0 || took < set.shortestMs {
			set.shortestMs = took
		}
		outcome := t.event.Outcome
		if outcome == trace.TaskKilled || outcome == trace.TaskThrew && patience.RetriesErrors && t.event.Failure.Kind == trace.ProgramError {
			set.failures[partition]++
			t.event.Retried = set.failures[partition] < patience.TaskFailures
		}
		set.report(t)

		switch {
		case outcome == trace.TaskSucceeded:
			j.checkResults()
			return nil
		case outcome == trace.FetchFailed:
			return thrown.(*fetchFailure)
		case t.event.Retried:
		case outcome == trace.TaskThrew:
			panic(thrown)
		default:
			j.abort(trace.JobAborted{Reason: trace.TooManyTaskFailures, Stage: s.id, Partition: partition, Count: set.failures[partition]})
		}
	}
}
