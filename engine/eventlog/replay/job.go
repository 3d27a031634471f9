package replay

import (
	"cmp"
	"slices"

	"shufflescope/engine/eventlog"
	"shufflescope/engine/trace"
)

// attempt is an attempt with its stage.
type attempt struct {
	*eventlog.Attempt
	stage *eventlog.Stage
}

// attemptsOf lists what a job ran, in the order it was submitted.
func attemptsOf(app *eventlog.Application, job *eventlog.Job) []attempt {
	var all []attempt
	for _, id := range job.Stages {
		for _, a := range app.Stages[id].Attempts {
			if a.Job == job.ID {
				all = append(all, attempt{a, app.Stages[id]})
			}
		}
	}
	slices.SortFunc(all, func(a, b attempt) int { return a.Sequence - b.Sequence })
	return all
}

func (s *shuffles) stagesOf(job *eventlog.Job) []trace.Stage {
	var stages []trace.Stage
	for _, id := range job.Stages {
		logged := s.app.Stages[id]
		stage := trace.Stage{
			ID: id, Kind: trace.ResultStage, LastRDD: logged.LastRDD, RDDs: logged.RDDs, Parents: logged.Parents,
			Tasks: s.app.RDDs[logged.LastRDD].Partitions,
		}
		if shuffle, ok := s.written[id]; ok {
			stage.Kind, stage.Shuffle = trace.ShuffleMapStage, shuffle
		} else if len(logged.Attempts) > 0 {
			stage.Tasks = logged.Attempts[0].Wanted
		}
		stages = append(stages, stage)
	}
	return stages
}

// skips explains the stages that a job did not need, children first. A stage that
// a failed or unfinished job never reached is not among them.
func (s *shuffles) skips(job *eventlog.Job) []trace.StageSkipped {
	ran, skipped, child := map[int]bool{}, map[int]bool{}, map[int]*eventlog.Stage{}
	for _, a := range attemptsOf(s.app, job) {
		ran[a.stage.ID] = true
	}
	var all []trace.StageSkipped
	for _, id := range slices.Backward(job.Stages) {
		reader := child[id]
		for _, parent := range s.app.Stages[id].Parents {
			if child[parent] == nil || ran[id] {
				child[parent] = s.app.Stages[id]
			}
		}
		if ran[id] || reader == nil {
			continue
		}
		skip := trace.StageSkipped{Job: job.ID, Stage: id, Reason: trace.OutputExists, Because: trace.UnloggedJob}
		writer := s.writers[s.written[id]]
		cached := slices.IndexFunc(reader.RDDs, func(id int) bool { return s.app.RDDs[id].Cached })
		switch {
		case writer != nil && writer.ID < job.ID:
			skip.Because = writer.ID
		case skipped[reader.ID]:
			skip.Reason, skip.Because = trace.ChildSkipped, reader.ID
		case !ran[reader.ID]:
			continue
		case cached >= 0:
			skip.Reason, skip.Because = trace.BehindCache, reader.RDDs[cached]
		}
		skipped[id], all = true, append(all, skip)
	}
	return all
}

func (p *player) playJob(job *eventlog.Job, call int, reason trace.JobReason) {
	attempts := attemptsOf(p.app, job)
	started := trace.JobStarted{Job: job.ID, Call: call, Reason: reason, Stages: p.shuffles.stagesOf(job), StartMs: p.ms(job.Start)}
	if len(started.Stages) > 0 {
		last := started.Stages[len(started.Stages)-1]
		started.RDD = last.LastRDD
		if last.Kind == trace.ShuffleMapStage {
			started.Reason = trace.ForQueryStage
		}
		started.Partitions = partitionsOf(slices.DeleteFunc(slices.Clone(attempts), func(a attempt) bool { return a.stage.ID != last.ID })...)
		started.Walk = p.walk(started.Stages)
	}
	p.sink(started)
	for _, skip := range p.shuffles.skips(job) {
		p.sink(skip)
	}
	for _, a := range attempts {
		p.playAttempt(job, a)
	}
	ended := trace.JobEnded{Job: job.ID, Failed: job.Failure != "", EndMs: p.ms(job.End)}
	ended.Log = &trace.LoggedJob{CallSite: job.CallSite, Failure: job.Failure, Unfinished: job.End == 0}
	p.sink(ended)
}

// walk crosses each dependency of a job, from its last stage back.
func (p *player) walk(stages []trace.Stage) []trace.WalkStep {
	writers := map[int]int{}
	for _, stage := range slices.Backward(stages) {
		if stage.Kind == trace.ShuffleMapStage {
			writers[stage.Shuffle] = stage.ID
		}
	}
	var steps []trace.WalkStep
	for _, stage := range slices.Backward(stages) {
		for _, id := range slices.Backward(stage.RDDs) {
			for i, d := range p.shuffles.dependencies(p.app.RDDs[id]) {
				if d.Shuffle == nil {
					steps = append(steps, trace.WalkStep{Stage: stage.ID, RDD: id, Dependency: i})
				} else if writer, ok := writers[d.Shuffle.ID]; ok {
					steps = append(steps, trace.WalkStep{Stage: stage.ID, RDD: id, Dependency: i, ParentStage: &writer})
				}
			}
		}
	}
	return steps
}

func partitionsOf(attempts ...attempt) []int {
	var partitions []int
	for _, a := range attempts {
		for _, task := range a.Tasks {
			partitions = append(partitions, int(task.Partition))
		}
	}
	slices.Sort(partitions)
	return slices.Compact(partitions)
}

func (p *player) playAttempt(job *eventlog.Job, a attempt) {
	shuffle, writes := p.shuffles.written[a.stage.ID]
	writer := p.shuffles.writers[shuffle]
	recovery := a.Number > 0 || writes && writer != nil && writer.ID < job.ID
	p.sink(trace.StageSubmitted{Job: job.ID, Stage: a.stage.ID, Attempt: a.Number, Partitions: partitionsOf(a), Recovery: recovery})
	counted := p.countedIn(a.stage)
	for i := range a.Tasks {
		task := &a.Tasks[i]
		ended := trace.TaskEnded{
			Job: job.ID, Stage: a.stage.ID, StageAttempt: a.Number, Partition: int(task.Partition), Attempt: int(task.Attempt),
			Outcome: trace.TaskSucceeded, Executor: int(task.Executor), Slot: p.slots[task],
			StartMs: p.ms(task.Start), EndMs: p.ms(task.End), Metrics: &task.Metrics,
			Cost: trace.TaskCost{Launch: float64(task.LaunchMs), Fetch: float64(task.FetchMs)},
		}
		ended.Cost.Compute = max(0, ended.EndMs-ended.StartMs-ended.Cost.Total())
		switch written := int(task.Metrics.WrittenRecords); {
		case task.Trouble != nil:
			ended.Outcome = task.Trouble.Outcome
			ended.Failure = &trace.Failure{Kind: trace.ProgramError, Message: cmp.Or(task.Trouble.Message, string(ended.Outcome))}
		case writes:
			ended.Write = &trace.ShuffleWrite{Shuffle: shuffle, RecordsIn: written, Written: written}
		}
		for _, rows := range counted {
			ended.Computed = append(ended.Computed, trace.ComputedPartition{RDD: rows.rdd, Partition: ended.Partition, Sample: trace.Sample{Count: int(rows.of(ended.Metrics))}})
		}
		p.sink(ended)
	}
	p.sink(trace.StageEnded{Job: job.ID, Stage: a.stage.ID, Failed: a.Failure != "" || a.End == 0, Ms: p.ms(a.End) - p.ms(a.Start)})
}

// rowCount is an RDD whose rows one of a task's metrics counts exactly.
type rowCount struct {
	rdd int
	of  func(*trace.TaskMetrics) int64
}

func (p *player) countedIn(stage *eventlog.Stage) (counted []rowCount) {
	last := p.app.RDDs[stage.LastRDD]
	sources := slices.DeleteFunc(slices.Clone(stage.RDDs), func(id int) bool {
		return !slices.ContainsFunc(p.app.RDDs[id].Parents, func(parent int) bool { return p.shuffles.wide[edge{id, parent}] })
	})
	if len(sources) == 1 && p.app.RDDs[sources[0]].Name == "ShuffledRowRDD" && p.app.RDDs[sources[0]].Partitions == last.Partitions {
		counted = append(counted, rowCount{sources[0], func(m *trace.TaskMetrics) int64 { return m.ReadRecords }})
	}
	if feedsExchange(last) {
		counted = append(counted, rowCount{last.ID, func(m *trace.TaskMetrics) int64 { return m.WrittenRecords }})
	}
	return counted
}
