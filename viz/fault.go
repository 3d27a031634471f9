package viz

import (
	"fmt"
	"maps"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/engine/workspace"
	"shufflescope/viz/cards"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

func (b *teller) tellFault(struck *run.Fault) {
	fault := struck.Fault
	step := story.Step{ID: fmt.Sprintf("fault/%d", struck.Index), Kind: story.FaultStruck, About: story.About{Job: &fault.At.Job}}
	switch fault.Kind {
	case workspace.LoseCachedPartition:
		step.Caption = wording.LostCached.With("partition", fault.Partition, "rdd", cards.Name(b.model, b.model.RDD(fault.RDD)))
	case workspace.LoseMapOutput:
		step.Caption = wording.LostMapOutput.With("mapper", fault.Partition)
	case workspace.LoseExecutor:
		step.Caption = wording.LostExecutor.With("executor", fault.Executor, "files", len(struck.MapOutputs), "cached", len(struck.Cached))
		if n := len(struck.Survived); n > 0 {
			step.Caption = phrase.Sentences(step.Caption, wording.CopiesLeft.With("n", n))
		}
	default:
		step.Caption = wording.TaskDoomed.With()
	}
	b.addLosses(step, struck.MapOutputs, struck.Gone)
}

func (b *teller) tellForgotten(job *run.Job, forgotten run.Forgetting) {
	b.addLosses(story.Step{
		ID: jobID(job.Job) + "/forgotten", Kind: story.Forgotten, About: story.About{Job: &job.Job},
		Caption: wording.Distrusts.With("executor", forgotten.Executor, "n", len(forgotten.MapOutputs)),
	}, forgotten.MapOutputs, nil)
}

func (t *jobTeller) tellRequeued(requeued run.Requeue) {
	stage := t.job.Stage(requeued.Stage)
	caption := wording.Requeues.With("n", len(requeued.Partitions), "tasks", phrase.List(requeued.Partitions), "stage", stage.ID)
	step := t.stageStep(story.Forgotten, stage, "/requeued", caption)
	for _, partition := range requeued.Partitions {
		step.Subject = append(step.Subject, t.graph.HostCell(stage.ID, stage.LastRDD, partition))
	}
	states(step.Set).put(story.Running, step.Subject...)
	t.script.add(step)
}

func (t *jobTeller) tellRolledBack(rolled run.Rollback) {
	caption := phrase.Sentences(wording.Indeterminate.With("stage", rolled.Stage), wording.RollsBack.With("n", len(rolled.MapOutputs)))
	t.addLosses(t.stageStep(story.Forgotten, t.job.Stage(rolled.Stage), "/rollback", caption), rolled.MapOutputs, nil)
}

func (t *jobTeller) tellAborted(aborted run.Abort) {
	step := t.step(story.TaskFailed, "/aborted", "")
	switch aborted.Reason {
	case trace.CannotRollBack:
		step.Caption = phrase.Sentences(wording.Indeterminate.With("stage", aborted.Stage), wording.CannotRollBack.With("n", aborted.Count))
	case trace.TooManyTaskFailures:
		step.Caption = wording.OutOfTaskTries.With("task", aborted.Partition, "stage", aborted.Stage, "n", aborted.Count)
	case trace.TooManyFetchFailures:
		step.Caption = wording.OutOfFetchTries.With("stage", aborted.Stage, "n", aborted.Count)
	case trace.TooManyAttempts:
		step.Caption = wording.OutOfAttempts.With("stage", aborted.Stage, "n", aborted.Count)
	}
	step.Subject = []string{t.graph.Box(aborted.Stage)}
	if aborted.Reason != trace.CannotRollBack { // there it is the stage's reader that failed
		states(step.Set).put(story.Failed, step.Subject...)
	}
	t.script.add(step)
}

// addLosses adds a step that strikes out what is gone.
func (b *teller) addLosses(step story.Step, outputs []trace.MapOutput, cached []trace.CachedPartition) {
	if b.graph != nil {
		for _, output := range outputs {
			for _, wire := range b.graph.Wires(output.Shuffle) {
				step.Subject = append(step.Subject, wire.Output(output.Mapper)...)
			}
		}
		for _, block := range cached {
			step.Subject = append(step.Subject, b.graph.Copies(block.RDD, &block.Partition)...)
		}
	}
	if len(step.Subject) > 0 {
		b.script.scene = b.graph.ID // a query's plan does not show files and partitions
	}
	step.Set = states{}.put(story.Lost, step.Subject...)
	b.script.add(step)
}

func (t *jobTeller) tellFailedTask(task *run.Task) {
	step := t.taskStep(story.TaskFailed, task, "/failed")
	cell, box := t.graph.HostCell(task.Stage, t.attempt.Of.LastRDD, task.Partition), t.graph.Box(task.Stage)
	step.Caption, step.Subject = wording.TaskKilled.With("task", task.Partition, "executor", task.Executor), []string{cell}
	switch {
	case task.Outcome == trace.TaskOutrun && task.Speculative:
		step.Caption = wording.CopyOutrun.With("task", task.Partition, "executor", task.Executor)
		t.script.add(step)
		return
	case task.Outcome == trace.TaskOutrun:
		step.Caption = wording.TaskOutrun.With("task", task.Partition, "executor", task.Executor)
		t.script.add(step)
		return
	case task.Outcome == trace.TaskKilled && task.Retried:
		step.Caption = phrase.Sentences(step.Caption, wording.TaskRetried.With())
	case task.Retried:
		bare := trace.Failure{Type: task.Failure.Type, Message: task.Failure.Message}
		step.Caption, step.Span = phrase.Sentences(wording.ErrorRetried.With(), wording.TaskThrew.With("task", task.Partition, "stage", task.Stage, "failure", bare.Error())), task.Failure.Span
	case task.Missing != nil:
		step.Caption = wording.TaskFetchFails.With("task", task.Partition, "mapper", task.Missing.Mapper, "executor", task.Missing.Executor, "stage", task.Stage)
		step.Set[box] = story.Failed
	case task.Failure != nil:
		bare := trace.Failure{Type: task.Failure.Type, Message: task.Failure.Message}
		step.Caption, step.Span = wording.TaskThrew.With("task", task.Partition, "stage", task.Stage, "failure", bare.Error()), task.Failure.Span
		step.Set[box] = story.Failed
		if place := task.Failure.Task; place != nil && place.Record != "" {
			step.Caption = wording.TaskThrewOn.With("task", task.Partition, "stage", task.Stage, "record", place.Record, "failure", bare.Error())
			t.showUpTo(&step, task, place.RDD)
		}
	}
	if task.OutOfMemory() != nil {
		t.showFetched(&step, *task)
	}
	states(step.Set).put(story.Failed, cell)
	t.script.add(step)
}

// showFetched shows the shuffles that a failed task had read to their end. Of the others it has no true count.
func (t *jobTeller) showFetched(step *story.Step, task run.Task) {
	task.Reads = value.Kept(task.Reads, func(read trace.ShuffleRead) bool {
		return slices.ContainsFunc(task.Computed, func(c trace.ComputedPartition) bool { return c.RDD == read.RDD && c.Count == read.Records() })
	})
	maps.Copy(step.Set, t.fetching(&task).Set)
}

// showUpTo shows what a failed task had computed, as far as the RDD whose record it failed on.
func (t *jobTeller) showUpTo(step *story.Step, task *run.Task, rdd int) {
	for _, computed := range task.Computed {
		if t.model.RDD(computed.RDD).Order <= t.model.RDD(rdd).Order {
			cell := t.graph.Cell(task.Stage, computed.RDD, computed.Partition)
			states(step.Set).put(story.Done, cell)
			step.Subject = append(step.Subject, cell)
		}
	}
}
