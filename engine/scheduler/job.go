package scheduler

import (
	"slices"

	"shufflescope/engine/memory"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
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
	received  memory.Results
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
		if s.attempts >= j.scheduler.Patience.StageAttempts {
			j.abort(trace.JobAborted{Reason: trace.TooManyAttempts, Stage: s.id, Count: s.attempts})
		}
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
	j.rollBack(s)
	if s.starts == nil {
		s.starts = map[int]int{}
	}
	s.last.Determinism() // Spark settles it now, whatever is checkpointed later
	partitions := j.missingPartitions(s)
	recovery := s.attempts > 0 || s.writes != nil && j.scheduler.filesOf(s.writes).hasLosses()
	j.scheduler.Emit(trace.StageSubmitted{Job: j.id, Stage: s.id, Attempt: s.attempts, Partitions: partitions, Recovery: recovery})

	readyMs := max(j.scheduler.cluster.now, s.endMs)
	for _, parent := range s.parents {
		readyMs = max(readyMs, parent.endMs)
	}
	ended := trace.StageEnded{Job: j.id, Stage: s.id, Failed: true}
	defer func() {
		s.attempts++
		j.scheduler.Emit(ended)
	}()

	set := &taskSet{job: j, stage: s, readyMs: readyMs, tries: map[int]int{}, failures: map[int]int{}, runners: map[int]runner{}}
	if failure := set.run(partitions); failure != nil {
		j.handleFetchFailure(s, failure)
		return
	}
	s.failedAttempts, ended.Failed = 0, false
	if s.writes != nil && len(j.missingPartitions(s)) == 0 {
		ended.Output = j.scheduler.filesOf(s.writes).summarize()
	}
}

func (j *job) describe() trace.JobStarted {
	call := j.request.RDD.Context().Call
	return trace.JobStarted{
		Job: j.id, Call: call.ID, Span: call.Span, RDD: j.request.RDD.ID, Partitions: j.request.Partitions,
		Reason: j.request.Reason, Take: j.request.Take, Walk: j.describeWalk(), StartMs: j.scheduler.cluster.now,
		Stages: value.Mapped(j.stages, j.describeStage),
	}
}
