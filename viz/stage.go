package viz

import (
	"fmt"
	"maps"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

const (
	// Of a job's stages, the first fullStages follow a task in detail, and toldStages get steps at all.
	fullStages = 6
	toldStages = 24
	// Up to toldTasks tasks of a stage have steps of their own.
	toldTasks = 8
	// mostMoves bounds the moves of a step that sums tasks up.
	mostMoves = 96
)

// attempt is the telling of one attempt at a stage: one task in detail, the others summed up.
type attempt struct {
	*run.Attempt
	// silent attempts get no steps, unless something fails.
	silent bool
	// disturbed is set once a fault has struck between its tasks.
	disturbed bool
	// summary stands for the other tasks.
	summary story.Step
	others  []*run.Task
}

func (t *jobTeller) stageStep(kind story.StepKind, stage *run.Stage, path, caption string) story.Step {
	step := t.step(kind, fmt.Sprintf("/stage/%d%s", stage.LastRDD, path), caption)
	step.Stage, step.LastRDD = &stage.ID, &stage.LastRDD
	if stage.Kind == trace.ShuffleMapStage {
		step.Shuffle = &stage.Shuffle
		if span := t.spanOf(t.model.Shuffle(stage.Shuffle).Child); span.Line > 0 && t.job.Reason != trace.ForQueryStage {
			step.Span = span
		}
	}
	return step
}

func (t *jobTeller) tellSubmitted(submitted *run.Attempt) {
	stage := submitted.Of
	t.stages++
	a := &attempt{Attempt: submitted}
	a.silent = t.stages > toldStages && stage.Kind != trace.ResultStage && !submitted.Recovery
	a.summary = t.stageStep(story.TasksRan, stage, "/tasks", "")
	t.attempt, t.lead = a, -1
	if a.silent {
		t.quietStages++
		return
	}
	t.sumUpStages()
	if !t.brief && t.stages <= fullStages || submitted.Recovery && t.script.count < fullSteps {
		t.lead = t.leadTask(submitted)
	}
	t.script.reachOnce(workspace.Moment{Job: t.job.Job, LastRDD: &stage.LastRDD})

	step := t.stageStep(story.StageSubmitted, stage, "", t.submission(a))
	step.Chapter, step.Subject = t.chapter(wording.StageChapter.With("stage", stage.ID)), []string{t.graph.Box(stage.ID)}
	set := states(step.Set).put(story.Running, step.Subject...)
	for _, id := range t.graph.Members(stage.ID) {
		if t.script.scenes[t.graph.ID][id] == story.Skipped {
			set[id] = story.Resting
		}
	}
	for _, partition := range submitted.Partitions {
		set.put(story.Running, t.graph.HostCell(stage.ID, stage.LastRDD, partition))
	}
	t.markExistingOutput(set, a)
	t.markCached(set, stage)
	t.script.add(step)
}

func (t *jobTeller) submission(a *attempt) string {
	task, count := "ShuffleMapTask", len(a.Partitions)
	if a.Of.Kind == trace.ResultStage {
		task = "ResultTask"
	}
	switch {
	case a.Recovery && count > 1 && count == t.model.RDD(a.Of.LastRDD).Partitions:
		return wording.SubmitsWhole.With("stage", a.Stage, "n", count)
	case a.Recovery:
		return wording.SubmitsAgain.With("stage", a.Stage, "n", count, "partitions", phrase.List(a.Partitions))
	case count < t.model.RDD(a.Of.LastRDD).Partitions:
		return wording.SubmitsSome.With("stage", a.Stage, "kind", a.Of.Kind, "n", count, "task", task, "partitions", phrase.List(a.Partitions), "rdd", t.name(a.Of.LastRDD))
	case t.model.RDD(a.Of.LastRDD).Planned || a.Of.Kind == trace.ResultStage && t.model.Origin(t.model.RDD(a.Of.LastRDD)).Inner():
		return wording.SubmitsPlanned.With("stage", a.Stage, "kind", a.Of.Kind, "operators", t.chain(a.Of.ID, a.Of.RDDs), "n", count)
	case t.name(a.Of.LastRDD) != t.model.RDD(a.Of.LastRDD).Label() && a.Of.Kind == trace.ResultStage:
		return wording.SubmitsOver.With("stage", a.Stage, "kind", a.Of.Kind, "n", count, "task", task, "rdd", t.name(a.Of.LastRDD))
	}
	return wording.SubmitsAll.With("stage", a.Stage, "kind", a.Of.Kind, "n", count, "task", task, "rdd", t.name(a.Of.LastRDD))
}

// markExistingOutput shows the files of the map tasks that need not run again.
func (t *jobTeller) markExistingOutput(set states, a *attempt) {
	if a.Of.Kind != trace.ShuffleMapStage || !a.Recovery {
		return
	}
	for _, wire := range t.graph.Wires(a.Of.Shuffle) {
		set.put(story.Resting, wire.ID)
		for mapper := range wire.Mappers {
			if !wire.Bundled && !slices.Contains(a.Partitions, mapper) {
				set.put(story.Written, wire.Output(mapper)...)
			}
		}
	}
}

// markCached shows the partitions that are in the cache before the stage starts.
func (t *jobTeller) markCached(set states, stage *run.Stage) {
	stored := map[string]bool{}
	for _, task := range stage.Ran {
		for _, computed := range task.Computed {
			id := t.graph.Cell(stage.ID, computed.RDD, computed.Partition)
			if stored[id] = stored[id] || computed.Stored; computed.FromCache && !stored[id] {
				set.put(story.Cached, id, t.graph.HostCell(stage.ID, computed.RDD, computed.Partition))
			}
		}
	}
}

// leadTask picks the first task that takes in records and yields some, or else the first that comes nearest.
func (t *jobTeller) leadTask(submitted *run.Attempt) int {
	lead, best := -1, 0
	for _, task := range submitted.Tasks {
		if task.Partition >= trace.SampledPartitions ||
			!slices.ContainsFunc(task.Computed, func(c trace.ComputedPartition) bool { return c.Count > 0 }) {
			continue
		}
		if merit := 1 + min(task.Intake, 1) + min(task.Computed[len(task.Computed)-1].Count, 1); merit > best {
			lead, best = task.Partition, merit
		}
	}
	return lead
}

// sumUpTasks tells the tasks that have been gathered, as one step.
func (t *jobTeller) sumUpTasks() {
	a := t.attempt
	if len(a.others) == 0 {
		return
	}
	if a.silent {
		maps.Copy(t.quiet, a.summary.Set)
	} else {
		a.summary.Caption, a.summary.Subject = phrase.Sentences(a.othersCaption(t.lead), t.othersCacheNews()), []string{t.graph.Box(a.Stage)}
		t.script.add(a.summary)
	}
	a.summary, a.others = t.stageStep(story.TasksRan, a.Of, "/tasks", ""), nil
}

func (a *attempt) othersCaption(told int) string {
	lead := slices.IndexFunc(a.Tasks, func(task *run.Task) bool { return task.Partition == told && task.Outcome == trace.TaskSucceeded })
	switch {
	case len(a.others) == 1 && a.others[0].Speculative:
		return wording.CopyCounts.With("task", a.others[0].Partition, "executor", a.others[0].Executor)
	case lead < 0 || a.disturbed || len(a.others)+1 < len(a.Partitions):
		return wording.SomeTasks.With("n", len(a.others))
	case slices.ContainsFunc(a.others, func(task *run.Task) bool { return conductOf(task) != conductOf(a.Tasks[lead]) }):
		return wording.UnlikeTasks.With("n", len(a.others))
	case len(a.others) == 1:
		return wording.OtherTask.With()
	}
	return wording.OtherTasks.With("n", len(a.others))
}

// conduct is what a caption says of a task, beside its path and its counts.
type conduct struct {
	readsCacheOf, stores                    string
	restores, stops, misses, unkept, spills bool
}

func conductOf(task *run.Task) (c conduct) {
	read, stored := map[int]bool{}, map[int]bool{}
	for _, computed := range task.Computed {
		if computed.FromCache {
			read[computed.RDD] = true
		}
		if computed.Stored {
			stored[computed.RDD] = true
		}
		c.restores, c.stops = c.restores || computed.Restored, c.stops || computed.Stopped
		c.misses, c.unkept = c.misses || computed.Missed, c.unkept || computed.Unkept
	}
	c.readsCacheOf, c.stores, c.spills = fmt.Sprint(read), fmt.Sprint(stored), task.Spilled > 0
	return c
}

// othersCacheNews says what the tasks that are summed up found in the cache, what they missed there, and whether they spilled.
func (t *jobTeller) othersCacheNews() string {
	var restored []string
	read, missed, spillers := map[[2]int]bool{}, 0, 0
	for _, task := range t.attempt.others {
		spillers += min(task.Spilled, 1)
		for _, computed := range task.Computed {
			if computed.Missed {
				missed++
			}
			if computed.FromCache {
				read[[2]int{computed.RDD, computed.Partition}] = true
			}
			if computed.Restored {
				restored = append(restored, wording.Recomputes.With("task", task.Partition, "partition", computed.Partition, "rdd", t.name(computed.RDD)))
			}
		}
	}
	if len(restored) > 1 {
		restored = []string{wording.SomeRecomputed.With("n", len(restored))}
	}
	if len(read) > 0 {
		restored = append(restored, wording.SomeFromCache.With("n", len(read)))
	}
	if missed > 0 {
		restored = append(restored, wording.SomeMissed.With("n", missed))
	}
	if spillers > 0 {
		restored = append(restored, wording.SomeSpill.With("n", spillers))
	}
	return phrase.Sentences(restored...)
}

func (t *jobTeller) tellStageEnd(ended *trace.StageEnded) {
	a := t.attempt
	if a == nil || a.Stage != ended.Stage {
		return
	}
	box := t.graph.Box(a.Stage)
	done := states{}.put(story.Done, box).put(story.Done, t.graph.Nodes(a.Stage)...)
	if a.Of.ID == t.job.Stages[len(t.job.Stages)-1].ID {
		done.put(story.Done, t.graph.ExitNode())
		if a.Of.Kind == trace.ShuffleMapStage {
			done.put(story.Done, t.graph.ExitCells()...)
		}
	}
	t.sumUpTasks()
	switch {
	case ended.Failed:
		return
	case a.silent:
		maps.Copy(t.quiet, done)
		return
	case ended.Output == nil:
		t.script.amend(done)
		return
	}
	records := 0
	for _, reducer := range ended.Output.Reducers {
		records += reducer.Records
	}
	step := t.stageStep(story.StageEnded, a.Of, "/end", wording.MapStageDone.With("stage", a.Stage, "records", records, "files", t.model.RDD(a.Of.LastRDD).Partitions))
	step.Set, step.Subject = done, []string{box}
	for _, wire := range t.graph.Wires(a.Of.Shuffle) {
		if !wire.Bundled && t.script.inside == "" {
			step.Caption = phrase.Sentences(step.Caption, t.once(wording.WidthsShow))
		}
	}
	t.script.add(step)
}

// sumUpStages tells the stages that got no steps, as one.
func (t *jobTeller) sumUpStages() {
	if t.quietStages > 0 {
		step := t.step(story.TasksRan, "/stages/onward", wording.MoreStages.With("n", t.quietStages))
		step.Set = t.quiet
		t.script.add(step)
		t.quiet, t.quietStages = states{}, 0
	}
}
