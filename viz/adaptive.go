package viz

import (
	"fmt"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/cards"
	"shufflescope/viz/scene"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// tellCreated tells, as one step, the query stages that were made together.
func (q *queryTeller) tellCreated() {
	created := q.created
	if q.created = nil; len(created) == 0 || q.plan == nil {
		return
	}
	before, root := q.plan.Root, created[len(created)-1].Plan
	q.turnTo("stages", wording.RunningHeading.With(), root)
	changes := cards.Compare(before, root)
	step := q.step(story.QueryStageMade, fmt.Sprintf("/stage/%d/created", created[0].Stage), phrase.Sentences(cards.Created(created), changes.Text))
	step.Chapter = q.chapter(wording.AdaptChapter)
	q.markChanged(&step, changes.Nodes)
	for _, stage := range created {
		step.Subject = append(step.Subject, q.plan.Box(stage.Stage), story.OperatorID(stage.Node))
	}
	q.script.add(step)
}

// tellMeasured tells how a stage's measured size replaces its estimate.
func (q *queryTeller) tellMeasured(ended trace.QueryStageEnded) {
	q.tellCreated()
	q.ran[ended.Stage] = true
	q.turnTo("measured", wording.RunningHeading.With(), ended.Plan)
	step := q.step(story.QueryStageRan, fmt.Sprintf("/stage/%d", ended.Stage), cards.Measurement(ended))
	step.Node, step.Subject = ended.Node, []string{story.OperatorID(ended.Node), q.plan.Output(ended.Node)}
	q.script.add(step)
}

func (q *queryTeller) tellReplanned(planned trace.QueryPlanned) {
	before := q.plan.Root
	q.replans++
	changes := cards.Compare(before, planned.Plan)
	if changes.Text == "" && q.once(wording.ReplansAlike) == "" {
		return
	}
	q.turnTo("replanned", wording.RunningHeading.With(), planned.Plan)
	step := q.step(story.Replanned, fmt.Sprintf("/replan/%d", q.replans), wording.ReplansAlike.With())
	if changes.Text != "" {
		step.Caption = phrase.Sentences(wording.Replans.With(), changes.Text)
	}
	q.markChanged(&step, changes.Nodes)
	q.script.add(step)
}

// tellPruning sends a join's keys to the scan that they prune.
func (q *queryTeller) tellPruning(pruned trace.PartitionsPruned) {
	q.tellCreated()
	if len(pruned.Dynamic) == 0 || q.plan == nil {
		return
	}
	for _, keys := range pruned.Dynamic {
		q.pruning = append(q.pruning, scene.KeyFlow{From: keys.From, To: pruned.Node})
	}
	q.turnTo("pruning", q.plan.Heading, q.plan.Root)
	keys := pruned.Dynamic[0]
	step := q.step(story.KeysSent, "/pruning/"+pruned.Node, wording.KeysFlow.With("n", keys.Keys.Count, "column", keys.Column, "table", pruned.Table))
	step.Node, step.Subject = pruned.Node, []string{story.OperatorID(pruned.Node), story.OperatorID(keys.From)}
	for _, keys := range pruned.Dynamic {
		step.Moves = append(step.Moves, story.Move{
			Edge: scene.KeyFlow{From: keys.From, To: pruned.Node}.Edge(), Count: keys.Keys.Count,
			Records: keys.Keys.Records[:min(len(keys.Keys.Records), movedRecords)],
		})
	}
	q.script.add(step)
}

// folds is whether a job is told as one step on the plan, which opens to the job's own steps.
// The story stays on the plan unless something goes wrong.
func (q *queryTeller) folds(job *run.Job) bool {
	return q.plan != nil && job.Untroubled() && !slices.ContainsFunc(job.Tasks, (*run.Task).ShortOfMemory)
}

func summaryID(job *run.Job) string { return jobID(job.Job) + "/end" }

// sumUpJob shows a job on the plan: the operators that it ran, and the stages that hold them.
func (q *queryTeller) sumUpJob(job *run.Job) {
	step := q.step(story.JobSummed, "", cards.QueryJob(job))
	step.ID, step.Job = summaryID(job), &job.Job
	step.Subject = q.plan.RunBy(job, q.ran, q.adaptive)
	states(step.Set).put(story.Running, step.Subject...)
	if job.Logged() != nil {
		addMeasurements(&step, job)
	}
	q.script.add(step)
}
