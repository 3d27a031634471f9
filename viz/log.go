package viz

import (
	"maps"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/cards"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/cluster"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/closeup/plans"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// An event log has no records to move, so its stages are told by what they measured.

// toldFailures is how many of a stage's failed attempts have steps of their own.
const toldFailures = 3

// notableGC is the one part in so many of its tasks' time from which a stage's garbage is told of, as Spark's UI marks it.
const notableGC = 10

func (t *jobTeller) tellLogged(event run.Change) {
	switch e := event.(type) {
	case run.JobBegan:
		t.tell(e)
	case run.AttemptBegan:
		t.stages++
		t.attempt = &attempt{Attempt: e.Attempt}
	case run.AttemptOver:
		t.tellLoggedStage(t.attempt, *e.End)
	case run.JobOver:
		t.tellLoggedEnd(*e.End)
	}
}

func (t *jobTeller) tellLoggedStage(a *attempt, ended trace.StageEnded) {
	var succeeded, failed, killed []*run.Task
	box, outcome := t.graph.Box(a.Stage), states{}
	for _, task := range a.Tasks {
		if task.Outcome == trace.TaskKilled {
			killed = append(killed, task)
			continue
		}
		if task.Outcome != trace.TaskSucceeded {
			failed = append(failed, task)
			continue
		}
		succeeded = append(succeeded, task)
		outcome.put(story.Done, t.graph.Cell(a.Stage, a.Of.LastRDD, task.Partition))
		for _, computed := range task.Computed {
			outcome.put(story.Done, t.graph.Cell(a.Stage, computed.RDD, computed.Partition))
		}
		if task.Write == nil {
			outcome.put(story.Done, t.graph.ExitCell(task.Partition))
		}
	}
	switch {
	case !ended.Failed:
		outcome.put(story.Done, box).put(story.Done, t.graph.Nodes(a.Stage)...)
	case !t.job.Unfinished():
		outcome.put(story.Failed, box)
	}
	if t.stages > toldStages && a.Of.Kind != trace.ResultStage && !ended.Failed {
		t.quietStages++
		maps.Copy(t.quiet, outcome)
		return
	}
	t.sumUpStages()

	step := t.stageStep(story.StageSubmitted, a.Of, "", wording.LoggedSubmits.With("stage", a.Stage, "kind", a.Of.Kind, "n", a.Of.Tasks))
	if a.Recovery {
		step.Caption = wording.LoggedRetry.With("stage", a.Stage)
	}
	step.Chapter, step.Subject = t.chapter(wording.StageChapter.With("stage", a.Stage)), []string{box}
	states(step.Set).put(story.Running, box).put(story.Resting, t.graph.Members(a.Stage)...)
	t.script.add(step)
	t.tellLoggedFailures(failed)
	if len(killed) > 0 {
		step = t.stageStep(story.TasksRan, a.Of, "/killed", wording.LoggedKill.With("n", len(killed), "stage", a.Stage, "reason", killed[0].Failure.Message))
		for _, task := range killed {
			states(step.Set).put(story.Skipped, t.graph.Cell(a.Stage, a.Of.LastRDD, task.Partition))
		}
		step.Subject = append(slices.Sorted(maps.Keys(step.Set)), box)
		t.script.add(step)
	}
	if len(succeeded) == 0 {
		t.script.amend(outcome)
		return
	}
	step = t.stageStep(story.TasksRan, a.Of, "/tasks", t.measurements(succeeded, ended))
	step.Set, step.Subject = outcome, []string{box}
	view := cluster.MeasuredTasks(succeeded)
	view.Tab, view.About.Stage = wording.StageChapter.With("stage", a.Stage), &a.Stage
	step.CloseUp = t.send(view, address.Measured, t.job.Job, a.Stage, a.StageSubmitted.Attempt)
	t.script.add(step)
}

func (t *jobTeller) tellLoggedFailures(failed []*run.Task) {
	for i, task := range failed[:min(len(failed), toldFailures)] {
		step := t.taskStep(story.TaskFailed, task, "/failed")
		step.Caption = wording.LoggedFailure.With("task", task.Partition, "stage", task.Stage, "attempt", task.Attempt+1, "reason", task.Failure.Message)
		if task.Outcome == trace.FetchFailed {
			step.Caption = wording.LoggedFetch.With("task", task.Partition, "stage", task.Stage)
		}
		if i == toldFailures-1 && len(failed) > toldFailures {
			step.Caption = phrase.Sentences(wording.LoggedFailures.With("n", len(failed)), step.Caption)
		}
		step.Subject = []string{t.graph.Cell(task.Stage, t.attempt.Of.LastRDD, task.Partition)}
		states(step.Set).put(story.Failed, step.Subject...)
		t.script.add(step)
	}
}

func (t *jobTeller) measurements(tasks []*run.Task, ended trace.StageEnded) string {
	var sum trace.TaskMetrics
	for _, task := range tasks {
		m := task.Metrics
		sum.RunMs, sum.GCMs = sum.RunMs+m.RunMs, sum.GCMs+m.GCMs
		sum.InputRecords, sum.InputBytes = sum.InputRecords+m.InputRecords, sum.InputBytes+m.InputBytes
		sum.ReadRecords, sum.LocalBytes = sum.ReadRecords+m.ReadRecords, sum.LocalBytes+m.LocalBytes+m.RemoteBytes
		sum.WrittenRecords, sum.WrittenBytes = sum.WrittenRecords+m.WrittenRecords, sum.WrittenBytes+m.WrittenBytes
		sum.SpilledBytes += m.SpilledBytes
	}
	sentences := []string{wording.LoggedTasks.With("n", len(tasks), "time", wording.RealTime(ended.Ms))}
	if ended.Failed && t.attempt.StageSubmitted.Attempt == 0 && len(tasks) < t.attempt.Of.Tasks {
		sentences[0] = wording.LoggedSomeTasks.With("n", len(tasks), "all", t.attempt.Of.Tasks, "time", wording.RealTime(ended.Ms))
	}
	add := func(moved wording.Phrase, records, bytes int64) {
		if bytes > 0 {
			sentences = append(sentences, moved.With("records", records, "size", wording.ByteSize(bytes)))
		}
	}
	add(wording.LoggedInput, sum.InputRecords, sum.InputBytes)
	add(wording.LoggedReads, sum.ReadRecords, sum.LocalBytes)
	add(wording.LoggedWrites, sum.WrittenRecords, sum.WrittenBytes)
	if sum.GCMs > 0 && notableGC*sum.GCMs >= sum.RunMs {
		sentences = append(sentences, wording.LoggedGC.With("share", min((100*sum.GCMs+sum.RunMs/2)/max(sum.RunMs, 1), 100)))
	}
	if sum.SpilledBytes > 0 {
		sentences = append(sentences, wording.LoggedSpill.With("size", wording.ByteSize(sum.SpilledBytes)))
	}
	if t.model.RDD(t.attempt.Of.LastRDD).CountsBatches && t.stages == 1 {
		sentences = append(sentences, wording.LoggedBatches.With())
	}
	return phrase.Sentences(append(sentences, cluster.MeasuredSkew(tasks))...)
}

func (t *jobTeller) tellLoggedEnd(ended trace.JobEnded) {
	t.sumUpStages()
	took := wording.RealTime(ended.EndMs - t.job.StartMs)
	step := t.step(story.JobEnded, "/end", wording.LoggedJobDone.With("job", t.job.Job, "time", took))
	step.Chapter = t.chapter(wording.ResultChapter.With())
	switch {
	case ended.Log.Unfinished:
		step.Chapter, step.Caption = t.chapter(wording.CutOffChapter.With()), wording.LoggedJobIsCut.With("time", took, "job", t.job.Job)
	case ended.Failed:
		step.Chapter, step.Caption = t.chapter(wording.FailedChapter.With()), wording.LoggedJobFails.With("job", t.job.Job, "time", took, "reason", ended.Log.Failure)
	default:
		states(step.Set).put(story.Done, t.graph.ExitNode())
	}
	if len(t.job.Tasks) == 0 {
		t.addEnd(step)
		return
	}
	timeline := cluster.MeasuredTimeline(t.model, t.job)
	if t.job.Succeeded() {
		step.Caption = phrase.Sentences(step.Caption, timeline.Frames[0].Caption)
	}
	timeline.Tab = wording.TimelineTab.With()
	step.CloseUp = t.send(timeline, address.Timeline, t.job.Job)
	t.addEnd(step)
}

// send sends a close-up, whose size counts against the story's, and returns its id.
func (t *jobTeller) send(view picture.View, kind picture.Kind, numbers ...int) string {
	view.ID, view.Kind = picture.ID(kind, numbers...), kind
	view.GroupName, view.About.Job = wording.JobGroup.With("job", t.job.Job), &t.job.Job
	view.Group = view.GroupName
	t.out(story.Part{CloseUp: &view})
	t.script.sceneBytes += len(view.SVG)
	return view.ID
}

// addMeasurements gives the step that sums up a query's job its time, its timeline and any skew.
func addMeasurements(step *story.Step, job *run.Job) {
	if len(job.Tasks) == 0 {
		return
	}
	skew := ""
	for _, stage := range job.Stages {
		if len(stage.Ran) > 0 && skew == "" {
			skew = cluster.MeasuredSkew(stage.Ran)
		}
	}
	step.Caption = phrase.Sentences(step.Caption, wording.LoggedJobTakes.With("time", wording.RealTime(job.Ms())), skew)
	step.CloseUp = picture.ID(address.Timeline, job.Job)
}

// tellInferred tells the verdicts that were inferred for the plan on screen.
func (q *queryTeller) tellInferred() {
	for _, verdict := range q.inferred {
		step := q.step(story.RuleApplied, "/inferred/"+string(verdict.Rule), wording.Verdict(verdict))
		step.Node, step.Subject = verdict.Node, []string{story.OperatorID(verdict.Node)}
		q.script.add(step)
	}
	q.inferred = nil
}

// tellScans tells what each scan of a partitioned table has read, on the final plan.
func (q *queryTeller) tellScans(final *trace.PlanNode) {
	scans := 0
	final.Walk(func(node *trace.PlanNode) {
		if node.Scan == nil || node.Scan.Log == nil {
			return
		}
		view := plans.LoggedScan(node.Scan)
		view.ID, view.Kind, view.Tab = picture.ID(address.Pruning, q.Query, scans), address.Pruning, wording.PruningTab.With()
		view.GroupName, view.About = cards.QueryTitle(q.QueryStarted), picture.Subject{Query: &q.Query, Node: node.ID}
		q.out(story.Part{CloseUp: &view})
		q.script.sceneBytes, scans = q.script.sceneBytes+len(view.SVG), scans+1
		step := q.step(story.KeysSent, "/pruning/"+node.ID, view.Frames[0].Caption)
		step.Node, step.Subject, step.CloseUp = node.ID, []string{story.OperatorID(node.ID)}, view.ID
		q.script.add(step)
	})
}

// tellStopped ends a query that has no result, on the plan as it then stood.
func (q *queryTeller) tellStopped(stopped trace.QueryStopped) {
	q.tellCreated()
	title := cards.QueryTitle(q.QueryStarted)
	step := q.step(story.QueryEnded, "/end", wording.LoggedQueryIsCut.With("title", title))
	step.Chapter, step.Subject = q.chapter(wording.CutOffChapter), []string{q.plan.Exit}
	if stopped.Failure != "" {
		step.Chapter, step.Caption = q.chapter(wording.FailedChapter), wording.LoggedQueryFails.With("title", title, "reason", stopped.Failure)
		q.plan.Root.Walk(func(node *trace.PlanNode) {
			if node.Stage != nil && !q.ran[*node.Stage] {
				states(step.Set).put(story.Failed, q.plan.Box(*node.Stage))
			}
		})
	}
	q.script.add(step)
}
