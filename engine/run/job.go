package run

import (
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Job is one job.
type Job struct {
	trace.JobStarted
	// Stages are in id order, so the final one is last.
	Stages []*Stage
	// Attempts and Tasks are those of all its stages, in the order that they ran.
	Attempts []*Attempt
	Tasks    []*Task
	Work     Work
	// Skips are in the order that the scheduler found them.
	Skips []trace.StageSkipped
	// Speculations are the verdicts on its slow tasks.
	Speculations []trace.Speculated
	// Struck is whether a fault came while it ran. The rest is what the scheduler did about one.
	Struck, Requeued, RolledBack bool
	Abort                        *Abort
	// End is nil until the job has ended.
	End *trace.JobEnded
}

// Stage is one stage of one job.
type Stage struct {
	trace.Stage
	// Skip is set if the stage need not run. A fault may make it run after all.
	Skip     *trace.StageSkipped
	Attempts []*Attempt
	// Ran are its tasks, of all its attempts.
	Ran  []*Task
	Work Work
}

// Attempt is one attempt at a stage.
type Attempt struct {
	trace.StageSubmitted
	Of    *Stage
	Tasks []*Task
	// Cache is as it found it.
	Cache Cache
	// End is nil until the attempt has ended.
	End *trace.StageEnded
}

// Task is one attempt at a task.
type Task struct {
	trace.TaskEnded
	Of *Stage
	// Fetched counts its records from shuffles. Intake adds those from its source and from the cache.
	Fetched, Intake int
}

// Fault is one that has struck.
type Fault struct {
	trace.FaultStruck
	// Gone has the cached partitions of which no copy is left, and Survived those that another executor still has.
	Gone, Survived []trace.CachedPartition
}

func (r *Run) addToJob(event trace.Event) {
	switch e := event.(type) {
	case trace.JobStarted:
		r.startJob(e)
	case trace.StageSkipped:
		job := r.Job(e.Job)
		job.Stage(e.Stage).Skip, job.Skips = &e, append(job.Skips, e)
	case trace.StageSubmitted:
		job := r.Job(e.Job)
		attempt := &Attempt{StageSubmitted: e, Of: job.Stage(e.Stage), Cache: r.Cache}
		job.Attempts, attempt.Of.Attempts = append(job.Attempts, attempt), append(attempt.Of.Attempts, attempt)
		r.tell(AttemptBegan{attempt})
	case trace.TaskProgressed:
		r.tell(Progress(e))
	case trace.TaskEnded:
		r.addTask(e)
	case trace.Speculated:
		r.Job(e.Job).Speculations = append(r.Job(e.Job).Speculations, e)
	case trace.StageEnded:
		r.endAttempt(e)
	case trace.JobEnded:
		r.Job(e.Job).End = &e
		r.tell(JobOver{r.Job(e.Job)})
	default:
		r.addToRecovery(event)
	}
}

func (r *Run) addToRecovery(event trace.Event) {
	switch e := event.(type) {
	case trace.FaultStruck:
		if job := r.running(); job != nil {
			job.Struck = true
		}
		r.Faults = append(r.Faults, r.Stock.assess(e))
		r.tell(r.Faults[len(r.Faults)-1])
	case trace.FaultDropped:
		r.tell(StaleFault(e))
	case trace.MapOutputsForgotten:
		r.tell(Forgetting(e))
	case trace.TasksRequeued:
		r.Job(e.Job).Requeued = true
		r.tell(Requeue(e))
	case trace.StageRolledBack:
		r.Job(e.Job).RolledBack = true
		r.tell(Rollback(e))
	case trace.JobAborted:
		r.Job(e.Job).Abort = new(Abort(e))
		r.tell(Abort(e))
	}
}

func (r *Run) startJob(started trace.JobStarted) {
	job, call := &Job{JobStarted: started}, r.Call(started.Call)
	job.Stages = value.Mapped(started.Stages, func(stage trace.Stage) *Stage { return &Stage{Stage: stage} })
	job.JobStarted.Stages = nil // a loop's jobs have a stage for each round before them, so one copy is enough
	r.jobs[job.Job], r.Jobs, call.Jobs = job, append(r.Jobs, job), append(call.Jobs, job)
	for _, query := range r.open {
		query.Jobs = append(query.Jobs, job)
	}
	r.tell(JobBegan{job})
}

func (r *Run) addTask(ended trace.TaskEnded) {
	job := r.Job(ended.Job)
	task := &Task{TaskEnded: ended, Of: job.Stage(ended.Stage)}
	succeeded := task.Outcome == trace.TaskSucceeded
	for _, computed := range task.Computed {
		rdd := r.RDD(computed.RDD)
		if computed.FromCache || len(rdd.Dependencies) == 0 {
			task.Intake += computed.Count
		}
		rdd.count(computed, task.Of, succeeded && job.Reason == trace.ForAction)
	}
	for _, read := range task.Reads {
		shuffle, byReducer := r.Shuffle(read.Shuffle), map[int]int{}
		for _, fetch := range read.Fetches {
			task.Fetched += fetch.Records
			byReducer[fetch.Reducer] += fetch.Records
			shuffle.LargestRead = max(shuffle.LargestRead, byReducer[fetch.Reducer])
		}
	}
	task.Intake += task.Fetched
	if task.Write != nil && succeeded {
		r.Shuffle(task.Write.Shuffle).Writes[task.Partition] = task.Write
	}

	job.Tasks, task.Of.Ran = append(job.Tasks, task), append(task.Of.Ran, task)
	if attempt := task.Of.latest(); attempt != nil {
		attempt.Tasks = append(attempt.Tasks, task)
	}
	work := workOf(task)
	for _, sum := range []*Work{&task.Of.Work, &job.Work, &r.Work} {
		sum.add(work)
	}
	r.tell(task)
}

func (r *RDD) count(computed trace.ComputedPartition, in *Stage, forAction bool) {
	part := r.Parts[computed.Partition]
	if part == nil {
		part = &Part{}
		r.Parts[computed.Partition] = part
	}
	if computed.Count > part.Count {
		part.Sample = computed.Sample
	}
	if computed.FromCache {
		return
	}
	times := max(1, computed.Times)
	part.Computed, part.Produced = part.Computed+times, part.Produced+times*computed.Count
	if forAction && !computed.Partial && !computed.Recovery && part.lastPass != in {
		part.Passes, part.lastPass = part.Passes+1, in
	}
}

func (r *Run) endAttempt(ended trace.StageEnded) {
	if ended.Output != nil {
		shuffle := r.Shuffle(ended.Output.Shuffle)
		// Under adaptive execution, the RDD that will read the shuffle, and describe it, does not exist yet.
		shuffle.Output, shuffle.Partitioner.Partitions = ended.Output, max(shuffle.Partitioner.Partitions, len(ended.Output.Reducers))
	}
	if attempt := r.Job(ended.Job).Stage(ended.Stage).latest(); attempt != nil {
		attempt.End = &ended
		r.tell(AttemptOver{attempt})
	}
}

// Job finds a job by its id.
func (r *Run) Job(id int) *Job {
	if r.jobs[id] == nil {
		return &Job{JobStarted: trace.JobStarted{Job: id}}
	}
	return r.jobs[id]
}

// running is the job that has started and not ended, or nil.
func (r *Run) running() *Job {
	if len(r.Jobs) == 0 || r.Jobs[len(r.Jobs)-1].End != nil {
		return nil
	}
	return r.Jobs[len(r.Jobs)-1]
}

// Stage finds one of the job's stages by Spark's id.
func (j *Job) Stage(id int) *Stage {
	if at, found := slices.BinarySearchFunc(j.Stages, id, func(stage *Stage, id int) int { return stage.ID - id }); found {
		return j.Stages[at]
	}
	return &Stage{Stage: trace.Stage{ID: id}}
}

// Succeeded is whether the job is known to have reached its result.
func (j *Job) Succeeded() bool { return j.End != nil && !j.End.Failed && !j.Unfinished() }

// Unfinished is whether an event log stops before the job does.
func (j *Job) Unfinished() bool { return j.Logged() != nil && j.Logged().Unfinished }

// Logged is what Spark's log says of the job, or nil for a job that ran here.
func (j *Job) Logged() *trace.LoggedJob {
	if j.End == nil {
		return nil
	}
	return j.End.Log
}

// Untroubled is whether the job succeeded with no fault and no failed task.
func (j *Job) Untroubled() bool {
	return j.Succeeded() && !j.Struck && !slices.ContainsFunc(j.Tasks, func(t *Task) bool { return t.Outcome != trace.TaskSucceeded })
}

// Ms is how long the job took, or 0 while it runs.
func (j *Job) Ms() float64 {
	if j.End == nil {
		return 0
	}
	return j.End.EndMs - j.StartMs
}

// Skipped is whether the stage did not need to run, and did not.
func (s *Stage) Skipped() bool { return s.Skip != nil && len(s.Attempts) == 0 }

func (s *Stage) latest() *Attempt {
	if len(s.Attempts) == 0 {
		return nil
	}
	return s.Attempts[len(s.Attempts)-1]
}

// Reader is the partition, of the RDD that reads, for which the task fetched a
// block. Adaptive execution can make it differ from the block's reducer.
func (t *Task) Reader(read trace.ShuffleRead, fetch trace.Fetch) int {
	partition := t.Partition
	for _, computed := range t.Computed {
		if computed.RDD != read.RDD {
			continue
		}
		partition = computed.Partition
		if partition == fetch.Reducer {
			break
		}
	}
	return partition
}
