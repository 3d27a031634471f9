package scheduler

import (
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Patience says when Spark gives a job up.
type Patience struct {
	// TaskFailures is how often one task may fail. Local mode retries a task that raises only if RetriesErrors.
	TaskFailures  int
	RetriesErrors bool
	// FetchFailures is how often in a row a stage may fail, and StageAttempts how often it may run in all.
	FetchFailures, StageAttempts int
}

// handleFetchFailure distrusts the executor that could not deliver. The loop in submit then runs what is missing. Its
// other files have probably gone too, and finding that out one failure at a time would take an attempt for each.
func (j *job) handleFetchFailure(s *stage, failure *fetchFailure) {
	if !failure.alreadyKnown {
		forgotten := j.scheduler.forgetMapOutputs(failure.Executor)
		j.scheduler.Emit(trace.MapOutputsForgotten{Executor: failure.Executor, MapOutputs: forgotten})
	}
	s.failedAttempts++
	if s.failedAttempts >= j.scheduler.Patience.FetchFailures {
		j.abort(trace.JobAborted{Reason: trace.TooManyFetchFailures, Stage: s.id, Count: s.failedAttempts})
	}
	j.abortIfTooLate(j.stages[slices.IndexFunc(j.stages, func(writer *stage) bool { return writer.writes != nil && writer.writes.ID == failure.Shuffle })])
	j.scheduler.cluster.now = s.endMs
}

func (s *stage) isIndeterminate() bool {
	return s.writes != nil && s.writes.Determinism() == rdd.Indeterminate
}

// rollBack prepares a stage that must run again. If it is indeterminate, a new
// file may hold records that an old one holds too, so none of the old can stay.
// Each later map stage is indeterminate as well, and is rolled back in its turn.
func (j *job) rollBack(s *stage) {
	if !s.isIndeterminate() {
		return
	}
	if s.attempts > 0 {
		j.abortIfTooLate(s)
	}
	if discarded := j.scheduler.filesOf(s.writes).forget(func(*mapOutput) bool { return true }); len(discarded) > 0 {
		j.scheduler.Emit(trace.StageRolledBack{Job: j.id, Stage: s.id, MapOutputs: discarded})
	}
}

// abortIfTooLate gives up if an indeterminate stage must run again after the driver has
// taken results that rest on its old files. A result, unlike a file, cannot be taken back.
func (j *job) abortIfTooLate(s *stage) {
	if s.isIndeterminate() && len(j.results) > 0 {
		j.abort(trace.JobAborted{Reason: trace.CannotRollBack, Stage: s.id, Count: len(j.results)})
	}
}

func (j *job) abort(event trace.JobAborted) {
	event.Job = j.id
	j.scheduler.Emit(event)
	why, hint := "", phrase.Say("Spark gives up here too. Remove a fault to let the job finish.")
	switch event.Reason {
	case trace.TooManyTaskFailures:
		why = phrase.Say("task {{.partition}} of stage {{.stage}} failed {{.count}} times (spark.task.maxFailures)", "partition", event.Partition, "stage", event.Stage, "count", event.Count)
	case trace.TooManyFetchFailures:
		why = phrase.Say("stage {{.stage}} failed {{.count}} times in a row (spark.stage.maxConsecutiveAttempts)", "stage", event.Stage, "count", event.Count)
	case trace.TooManyAttempts:
		why = phrase.Say("stage {{.stage}} has had {{.count}} attempts (spark.stage.maxAttempts)", "stage", event.Stage, "count", event.Count)
	case trace.CannotRollBack:
		why = phrase.Say("stage {{.stage}} has indeterminate output and must run again, but the results that were made from it cannot be rolled back", "stage", event.Stage)
		hint = phrase.Say("Spark gives up here too. Checkpoint the RDD, and run an action on it, before you repartition or sample it.")
	}
	panic(&value.Exception{Class: "RuntimeError", Message: phrase.Say("Job aborted: {{.why}}", "why", why), Hint: hint})
}
