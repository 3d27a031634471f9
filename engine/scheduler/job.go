package scheduler

import (
	"fmt"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
)

const (
	maxTaskFailures        = 4 // spark.task.maxFailures
	maxConsecutiveAttempts = 4 // spark.stage.maxConsecutiveAttempts
)

// job is one request, and the stages that it was cut into. Stages are forgotten
// when it ends; the files that they wrote stay with the scheduler.
type job struct {
	scheduler *Scheduler
	id        int
	request   rdd.Job

	// stages are in id order, so each comes after its ancestors.
	stages    []*stage
	mapStages map[*rdd.ShuffleDependency]*stage
	walk      []crossing
	results   map[int]value.Value
}

func (s *Scheduler) newJob(request rdd.Job) *job {
	s.checkDeadline()
	s.jobs++
	return &job{
		scheduler: s, id: s.jobs - 1, request: request,
		mapStages: map[*rdd.ShuffleDependency]*stage{}, results: map[int]value.Value{},
	}
}

func (j *job) final() *stage { return j.stages[len(j.stages)-1] }

func (j *job) run() {
	s := j.scheduler
	s.strike(workspace.Moment{Job: j.id})
	s.Emit(j.describe())

	ended := trace.JobEnded{Job: j.id, Failed: true}
	defer func() {
		ended.EndMs = s.cluster.waitForAll()
		s.Emit(ended)
	}()
	if len(j.stages) > 0 {
		for _, skip := range j.skips() {
			s.Emit(skip)
		}
		j.submit(j.final())
	}
	ended.Failed = false
}

// submit runs a stage until it has all its output, and first any parent that lacks some of its own.
func (j *job) submit(s *stage) {
	for len(j.missingPartitions(s)) > 0 {
		if parents := j.missingParents(s); len(parents) > 0 {
			for _, parent := range parents {
				j.submit(parent)
			}
			continue
		}
		// What breaks just before the stage starts may give a parent work again.
		if j.scheduler.strike(workspace.Moment{Job: j.id, LastRDD: &s.last.ID}) {
			continue
		}
		j.attempt(s)
	}
}

// missingPartitions lists the tasks that a stage still has to run. A map stage
// needs all its outputs, even if the job wants only one partition in the end.
func (j *job) missingPartitions(s *stage) []int {
	if s.writes != nil {
		return j.scheduler.filesOf(s.writes).missing()
	}
	return slices.DeleteFunc(slices.Clone(j.request.Partitions), func(partition int) bool {
		_, done := j.results[partition]
		return done
	})
}

// attempt runs the stage's missing tasks. It ends early if one of them cannot fetch its input.
func (j *job) attempt(s *stage) {
	if s.skipped && s.attempts == 0 {
		s.attempts = 1 // Spark counts the attempt that it skipped
	}
	partitions := j.missingPartitions(s)
	recovery := s.attempts > 0 || s.writes != nil && j.scheduler.filesOf(s.writes).hasLosses()
	j.scheduler.Emit(trace.StageSubmitted{Job: j.id, Stage: s.id, Attempt: s.attempts, Partitions: partitions, Recovery: recovery})

	readyMs := max(j.scheduler.cluster.now, s.endMs)
	for _, parent := range s.parents {
		readyMs = max(readyMs, parent.endMs)
	}
	ended := trace.StageEnded{Job: j.id, Stage: s.id, Attempt: s.attempts, Failed: true}
	defer func() {
		s.attempts++
		ended.EndMs = s.endMs
		j.scheduler.Emit(ended)
	}()

	for _, partition := range partitions {
		if failure := j.runTask(s, partition, readyMs); failure != nil {
			j.handleFetchFailure(s, failure)
			return
		}
	}
	s.failedAttempts, ended.Failed = 0, false
	if s.writes != nil && len(j.missingPartitions(s)) == 0 {
		ended.Output = j.scheduler.filesOf(s.writes).summarize()
	}
}

// runTask tries a task until it succeeds, or fails to fetch its input.
func (j *job) runTask(s *stage, partition int, readyMs float64) *fetchFailure {
	moment := workspace.Moment{Job: j.id, LastRDD: &s.last.ID, Task: &partition}
	j.scheduler.strike(moment)
	for attempt := 0; attempt < maxTaskFailures; attempt++ {
		t := j.newTask(s, partition, attempt, readyMs)
		thrown := t.run(j.scheduler.strikeTask(moment))
		s.endMs, readyMs = max(s.endMs, t.event.EndMs), t.event.EndMs
		j.scheduler.Emit(t.event)

		switch t.event.Outcome {
		case trace.TaskSucceeded:
			return nil
		case trace.FetchFailed:
			return thrown.(*fetchFailure)
		case trace.TaskThrew:
			// The program would throw again, so there is no point in a retry; local mode makes none either.
			panic(thrown)
		}
	}
	panic(aborted(fmt.Sprintf("task %d of stage %d failed %d times (spark.task.maxFailures)", partition, s.id, maxTaskFailures)))
}

// handleFetchFailure distrusts the executor that could not deliver. The loop in submit then runs what is missing.
func (j *job) handleFetchFailure(s *stage, failure *fetchFailure) {
	if !failure.alreadyKnown {
		forgotten := j.scheduler.forgetMapOutputs(failure.Executor)
		j.scheduler.Emit(trace.MapOutputsForgotten{Executor: failure.Executor, MapOutputs: forgotten})
	}
	j.scheduler.cluster.now = s.endMs + resubmitDelayMs
	if s.failedAttempts++; s.failedAttempts >= maxConsecutiveAttempts {
		panic(aborted(fmt.Sprintf("stage %d failed %d times in a row (spark.stage.maxConsecutiveAttempts)", s.id, s.failedAttempts)))
	}
}

func aborted(why string) error {
	return rdd.Error("RuntimeError", "Job aborted: "+why, "Spark gives up here too. Remove a fault to let the job finish.")
}

func (j *job) describe() trace.JobStarted {
	call := j.request.RDD.Context().Call
	started := trace.JobStarted{
		Job: j.id, Call: call.ID, Span: call.Span, RDD: j.request.RDD.ID, Partitions: j.request.Partitions,
		Reason: j.request.Reason, Take: j.request.Take, Walk: j.describeWalk(), StartMs: j.scheduler.cluster.now,
	}
	for _, s := range j.stages {
		started.Stages = append(started.Stages, j.describeStage(s))
	}
	return started
}
