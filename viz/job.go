package viz

import (
	"fmt"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz/cards"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/scene"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// shownSkips is how many of a job's skipped stages have steps of their own.
const shownSkips = 3

// jobTeller tells one job on its scene.
type jobTeller struct {
	*teller
	job *run.Job
	// brief jobs have no walk, and one step for all the tasks of a stage.
	brief   bool
	stages  int
	attempt *attempt
	// taskViews are the close-ups of the task being told that have no steps yet.
	taskViews []picture.View
	// quiet holds the changes of the stages that get no steps of their own.
	quiet       states
	quietStages int
}

func jobID(job int) string { return fmt.Sprintf("job/%d", job) }

func (b *teller) tellJob(job *run.Job, events []run.Change) {
	b.script.reach(&workspace.Moment{Job: job.Job})
	q := b.query()
	if b.script.spent() && q != nil && !q.silent && q.folds(job) {
		q.sumUpJob(job)
		return
	}
	if (b.script.spent() || q != nil && q.silent) && !b.source.mustShow(job) {
		b.untold = append(b.untold, job)
		return
	}
	if q != nil && q.folds(job) {
		b.script.inside = summaryID(job)
		defer func() {
			b.script.inside = ""
			q.sumUpJob(job)
		}()
	}
	b.graph = scene.Job(b.model, job, b.tints)
	b.script.show(&b.graph.Draft, nil)
	b.rounds[job.Span]++
	t := &jobTeller{teller: b, job: job, quiet: states{}}
	t.brief = b.rounds[job.Span] > fullRounds || b.script.count > fullSteps || job.Reason != trace.ForAction || q != nil
	for i, event := range events {
		if t.taskViews = nil; i+1 < len(events) {
			drawn, _ := events[i+1].(closeUpsDrawn)
			t.taskViews = drawn.views
		}
		b.source.tellInJob(t, event)
	}
}

func (t *jobTeller) tell(event run.Change) {
	switch e := event.(type) {
	case run.JobBegan:
		t.tellStart()
		t.tellSkips()
	case run.AttemptBegan:
		t.tellSubmitted(e.Attempt)
	case *run.Task:
		t.tellTask(e)
		if slices.ContainsFunc(t.taskViews, func(view picture.View) bool { return view.Kind == address.Spill && view.Frames[0].InStory }) {
			t.sumUpTasks()
		}
		t.tellCloseUps(t.taskViews)
	case run.AttemptOver:
		t.tellStageEnd(e.End)
	case *run.Fault:
		if t.attempt != nil {
			t.attempt.disturbed = true
			t.sumUpTasks()
		}
		t.tellFault(e)
	case run.Overrun:
		t.sumUpTasks()
	case run.Requeue:
		t.tellRequeued(e)
	case run.Rollback:
		t.tellRolledBack(e)
	case run.Abort:
		t.tellAborted(e)
	case run.Forgetting:
		t.tellForgotten(t.job, e)
	case run.JobOver:
		t.tellJobEnd()
	case closeUpsDrawn:
		if _, ofTask := e.Change.(*run.Task); !ofTask {
			t.tellCloseUps(e.views)
		}
	}
}

// step starts a step about the job. Path continues its address.
func (t *jobTeller) step(kind story.StepKind, path, caption string) story.Step {
	return story.Step{
		ID: jobID(t.job.Job) + path, Kind: kind, About: story.About{Job: &t.job.Job, Call: &t.job.Call},
		Caption: caption, Span: t.job.Span, Set: states{},
	}
}

// chapter names a part of the job. A brief job is a single chapter.
func (t *jobTeller) chapter(title string) string {
	if t.brief {
		return wording.JobChapter.With("job", t.job.Job)
	}
	return title
}

func (t *jobTeller) name(rdd int) string { return cards.Name(t.model, t.model.RDD(rdd)) }

func (t *jobTeller) spanOf(rdd int) trace.Span { return t.model.Call(t.model.RDD(rdd).Call).Span }

func (t *jobTeller) tellStart() {
	step := t.step(story.JobStarted, "", t.reason())
	step.Chapter, step.RDD = t.chapter(wording.CutChapter.With()), &t.job.RDD
	if len(t.job.Stages) == 0 {
		step.Caption = phrase.Sentences(step.Caption, wording.NoPartitions.With())
		t.script.add(step)
		return
	}
	final := t.job.Stages[len(t.job.Stages)-1]
	step.Subject = append(t.graph.Node(final.ID, final.LastRDD), t.graph.ExitNode(), t.graph.Exit().ID)
	if t.brief || len(t.job.Walk) == 0 {
		t.script.add(step)
		return
	}
	step.Caption = phrase.Sentences(step.Caption, t.once(wording.WalksBack))
	states(step.Set).put(story.Future, t.graph.Outline()...).put(story.Resting, step.Subject...).put(story.Resting, t.graph.Box(final.ID))
	t.script.add(step)
	t.tellWalk()
}

func (t *jobTeller) reason() string {
	job, operator := t.job, t.model.Call(t.job.Call).Operator
	switch job.Reason {
	case trace.ForSketch:
		if t.query() != nil || t.model.Call(job.Call).Action {
			return wording.StartsSortSample.With("job", job.Job)
		}
		return wording.StartsSketch.With("operator", operator, "job", job.Job)
	case trace.ForResample:
		return wording.StartsResample.With("job", job.Job)
	case trace.ForSortCount:
		return wording.StartsCount.With("operator", operator, "job", job.Job)
	case trace.ForSortSample:
		return wording.StartsSample.With("job", job.Job, "operator", operator)
	case trace.ForIndexes:
		return wording.StartsIndexes.With("operator", operator, "job", job.Job)
	case trace.ForCheckpoint:
		return wording.StartsSaving.With("job", job.Job, "rdd", t.name(job.RDD))
	case trace.ForQueryStage:
		return wording.StartsExchange.With("job", job.Job)
	case trace.ForBroadcast:
		return wording.StartsCollect.With("job", job.Job)
	case trace.ForSchema:
		return wording.StartsSchema.With("operator", operator, "job", job.Job)
	}
	switch take := job.Take; {
	case job.Logged() != nil:
		return wording.LoggedJob.With("site", job.Logged().CallSite, "job", job.Job)
	case t.model.RDD(job.RDD).Planned && t.query() != nil && take == nil:
		return wording.StartsResult.With("job", job.Job, "operator", operator)
	case take != nil && take.Scanned > 0:
		return wording.StartsNextTake.With("operator", operator, "found", take.Found, "wanted", take.Wanted, "job", job.Job, "n", len(job.Partitions))
	case take != nil && len(job.Partitions) < t.model.RDD(job.RDD).Partitions:
		return wording.StartsTake.With("operator", operator, "job", job.Job, "n", len(job.Partitions), "rdd", t.name(job.RDD))
	case !t.model.Call(job.Call).Action:
		return wording.StartsEarly.With("operator", operator, "job", job.Job)
	}
	return wording.StartsJob.With("operator", operator, "job", job.Job, "rdd", t.name(job.RDD))
}

func (t *jobTeller) tellSkips() {
	for i, skipped := range t.job.Skips[:min(len(t.job.Skips), shownSkips)] {
		stage := t.job.Stage(skipped.Stage)
		step := t.stageStep(story.StageSkipped, stage, "/skipped", cards.Skipped(t.model, skipped))
		step.Subject = []string{t.graph.Box(stage.ID)}
		told := t.job.Skips[i : i+1]
		if i == shownSkips-1 && len(t.job.Skips) > shownSkips {
			told = t.job.Skips[i:]
			step.Caption = phrase.Sentences(step.Caption, wording.MoreSkipped.With("n", len(told)-1))
		}
		for _, each := range told {
			t.markSkipped(step.Set, each)
		}
		if skipped.Reason == trace.BehindCache {
			step.Subject = append(step.Subject, t.graph.Copies(skipped.Because, nil)...)
		}
		t.script.add(step)
	}
}

func (t *jobTeller) markSkipped(set states, skipped trace.StageSkipped) {
	set.put(story.Skipped, t.graph.Box(skipped.Stage)).put(story.Skipped, t.graph.Members(skipped.Stage)...)
	for _, wire := range t.graph.Wires(t.job.Stage(skipped.Stage).Shuffle) {
		if skipped.Reason != trace.OutputExists {
			set.put(story.Skipped, wire.ID)
			continue
		}
		for mapper := range wire.Mappers {
			set.put(story.Written, wire.Output(mapper)...)
		}
	}
}

func (t *jobTeller) tellJobEnd() {
	t.sumUpStages()
	job, ran := t.job, len(run.StagesRun(t.job))
	step := t.step(story.JobEnded, "/end", wording.JobDone.With("job", job.Job, "stages", ran, "tasks", job.Work.Tasks, "records", job.Work.Shuffled))
	switch {
	case job.Work.Shuffled > 0:
	case job.Work.Largest > 0:
		step.Caption = wording.JobDoneReusing.With("job", job.Job, "stages", ran, "tasks", job.Work.Tasks)
	default:
		step.Caption = wording.JobDoneInPlace.With("job", job.Job, "stages", ran, "tasks", job.Work.Tasks)
	}
	step.Chapter = t.chapter(wording.ResultChapter.With())
	switch skipped := len(job.Stages) - ran; {
	case job.End.Failed:
		step.Caption = wording.JobAborted.With("job", job.Job)
	case skipped > 0:
		step.Caption = phrase.Sentences(step.Caption, wording.JobSkipped.With("n", skipped))
	}
	t.addEnd(step)
}

// addEnd adds the job's last step, unless its end is told on a query's plan.
func (t *jobTeller) addEnd(step story.Step) {
	if t.script.inside == "" {
		t.script.add(step)
	}
}
