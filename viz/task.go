package viz

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz/cards"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// movedRecords is how many records a move shows.
const movedRecords = 3

func (t *jobTeller) taskStep(kind story.StepKind, task *run.Task, path string) story.Step {
	step := t.stageStep(kind, task.Of, fmt.Sprintf("/task/%d%s", task.Partition, path), "")
	step.Partition = &task.Partition
	return step
}

func (t *jobTeller) tellTask(task *run.Task) {
	a := t.attempt
	if a == nil || a.Stage != task.Stage {
		return
	}
	t.script.reachOnce(workspace.Moment{Job: t.job.Job, LastRDD: &a.Of.LastRDD, Task: &task.Partition})
	if task.Outcome != trace.TaskSucceeded {
		t.sumUpTasks()
		t.tellFailedTask(task)
		return
	}
	fetching, running, leaving := t.fetching(task), t.running(task), t.leaving(task)
	if task.Partition == t.lead {
		if task.Write != nil {
			leaving.Caption = phrase.Sentences(leaving.Caption, t.once(wording.BlocksWait))
		}
		closeUps := [][]picture.Kind{{address.Fetch, address.Merge}, {address.Task}, nil}
		for i, step := range []story.Step{fetching, running, leaving} {
			if step.Caption != "" {
				t.script.add(step)
			}
			t.tellViews(closeUps[i]...)
		}
		return
	}

	whole := t.taskStep(story.TaskRan, task, "")
	if whole.Caption = wording.WholeResult.With("task", task.Partition, "result", result(task)); task.Write != nil {
		whole.Caption = wording.WholeMapTask.With("task", task.Partition, "records", task.Write.Written, "blocks", len(task.Write.Blocks))
	}
	whole.Caption = phrase.Sentences(whole.Caption, t.cacheNews(task), spillNews(task))
	wave := 0
	for _, part := range []story.Step{fetching, running, leaving} {
		maps.Copy(whole.Set, part.Set)
		whole.Subject = append(whole.Subject, part.Subject...)
		first := wave
		for _, move := range part.Moves {
			move.Wave += first
			wave = max(wave, move.Wave+1)
			whole.Moves = append(whole.Moves, move)
		}
	}
	if t.lead >= 0 && len(a.Partitions) <= toldTasks {
		whole.Inside = t.script.foreseen(a.summary.ID)
		t.script.add(whole)
	}
	a.others = append(a.others, task)
	maps.Copy(a.summary.Set, whole.Set)
	a.summary.Moves = mergeMoves(a.summary.Moves, whole.Moves)
}

// mergeMoves adds moves to a step's, and makes one of those that share an edge.
func mergeMoves(moves, added []story.Move) []story.Move {
	for _, move := range added {
		switch i := slices.IndexFunc(moves, func(m story.Move) bool { return m.Edge == move.Edge && m.Leg == move.Leg }); {
		case i >= 0:
			moves[i].Count += move.Count
		case len(moves) < mostMoves:
			moves = append(moves, move)
		}
	}
	return moves
}

func (t *jobTeller) move(step *story.Step, edge string, records trace.Sample, leg story.Leg, wave int) {
	if records.Count == 0 || edge == "" {
		return
	}
	move := story.Move{Edge: edge, Wave: wave, Count: records.Count, Leg: leg}
	if i := slices.IndexFunc(step.Moves, func(m story.Move) bool { return m.Edge == edge }); i < 0 {
		move.Records = records.Records[:min(len(records.Records), movedRecords)]
		for _, record := range move.Records {
			move.Tints = append(move.Tints, t.graph.Tint(record))
		}
	}
	step.Moves = mergeMoves(step.Moves, []story.Move{move})
}

// fetching is the step in which a task reads its shuffles. It has no caption if there are none.
func (t *jobTeller) fetching(task *run.Task) story.Step {
	step := t.taskStep(story.TaskFetched, task, "/fetch")
	for _, read := range task.Reads {
		index := slices.IndexFunc(t.model.RDD(read.RDD).Dependencies, func(d trace.Dependency) bool { return d.Shuffle != nil && d.Shuffle.ID == read.Shuffle })
		wire, writes := t.graph.Wire(task.Stage, read.RDD, max(0, index)), t.model.Shuffle(read.Shuffle).Writes
		for _, fetch := range read.Fetches {
			if wire.ID == "" {
				continue
			}
			edge, block := wire.Edge(fetch.Mapper, task.Reader(read, fetch)), trace.Sample{Count: fetch.Records}
			if wire.Bundled && len(step.Moves) > 0 && step.Moves[len(step.Moves)-1].Edge == edge {
				step.Moves[len(step.Moves)-1].Count += fetch.Records
				continue
			}
			if write := writes[fetch.Mapper]; write != nil {
				if at, found := slices.BinarySearchFunc(write.Blocks, fetch.Reducer, func(b trace.Block, reducer int) int { return b.Reducer - reducer }); found {
					block = write.Blocks[at].Sample
				}
			}
			step.Set[edge] = story.Done
			t.move(&step, edge, block, story.FromDisk, 0)
		}
		// What a reader yields is shown as soon as its blocks have come, unless it has other parents too.
		for _, computed := range task.Computed {
			if computed.RDD == read.RDD {
				step.Subject = append(step.Subject, t.graph.HostCell(task.Stage, computed.RDD, computed.Partition))
				if t.onlyShuffled(computed.RDD) {
					states(step.Set).put(story.Done, t.graph.Cell(task.Stage, computed.RDD, computed.Partition))
				}
			}
		}
		step.Shuffle, step.Span = &read.Shuffle, t.spanOf(read.RDD)
	}
	step.Caption = t.fetchCaption(task)
	return step
}

func (t *jobTeller) fetchCaption(task *run.Task) string {
	switch {
	case len(task.Reads) == 0:
		return ""
	case task.Fetched == 0:
		return wording.FetchesNothing.With("task", task.Partition)
	case len(task.Reads) == 1:
		return wording.Fetches.With("task", task.Partition, "records", task.Fetched, "blocks", len(task.Reads[0].Fetches))
	}
	var shares []string
	for _, read := range task.Reads {
		share, named := wording.ShareOf, t.model.Origin(t.model.RDD(t.model.Shuffle(read.Shuffle).Parent))
		if reader := t.model.RDD(read.RDD); named.Name == "" && reader.Name != "" { // two inputs without names may read alike
			share, named = wording.ShareFor, reader
		}
		shares = append(shares, share.With("records", read.Records(), "blocks", len(read.Fetches), "rdd", named.Label()))
	}
	return wording.FetchesSeveral.With("task", task.Partition, "n", len(shares), "shares", phrase.List(shares))
}

func (t *jobTeller) onlyShuffled(rdd int) bool {
	return !slices.ContainsFunc(t.model.RDD(rdd).Dependencies, func(d trace.Dependency) bool { return d.Shuffle == nil })
}

// running is the step in which records pass through the stage's operators.
func (t *jobTeller) running(task *run.Task) story.Step {
	step := t.taskStep(story.TaskRan, task, "")
	type at struct{ rdd, partition int }
	waves, contents := map[at]int{}, map[at]trace.Sample{}
	for _, computed := range task.Computed {
		here, cell := at{computed.RDD, computed.Partition}, t.graph.Cell(task.Stage, computed.RDD, computed.Partition)
		contents[here] = computed.Sample
		if cell == "" {
			continue
		}
		step.Set[cell], step.Subject = story.Done, append(step.Subject, cell)
		if computed.FromCache || computed.Stored {
			states(step.Set).put(story.Cached, cell, t.graph.HostCell(task.Stage, computed.RDD, computed.Partition))
		}
		for i, d := range t.model.RDD(computed.RDD).Dependencies {
			if d.Shuffle != nil || computed.FromCache {
				continue
			}
			for _, parent := range d.ParentsOf(computed.Partition) {
				from := at{d.Parent, parent}
				waves[here] = max(waves[here], waves[from]+1)
				t.move(&step, t.graph.Wire(task.Stage, computed.RDD, i).Edge(parent, computed.Partition), contents[from], story.WholeEdge, waves[from])
			}
		}
	}
	for _, move := range task.Memory.Blocks {
		if move.From == trace.InMemory && move.Place == trace.Nowhere {
			states(step.Set).put(story.Lost, t.graph.Copies(move.RDD, &move.Partition)...)
		}
	}
	if len(task.Computed) > 0 && task.Partition == t.lead {
		step.Caption, step.Span = t.pipelineCaption(task), t.spanOf(task.Computed[len(task.Computed)-1].RDD)
	}
	return step
}

func (t *jobTeller) pipelineCaption(task *run.Task) string {
	var passed []int
	var gathering []string
	var again, holds, early string
	stores := false
	for _, computed := range task.Computed {
		r := t.model.RDD(computed.RDD)
		passed, stores = append(passed, r.ID), stores || computed.Stored || computed.Unkept
		if operator := cards.Operator(t.model, r); computed.Gathered && !slices.Contains(gathering, operator) && !r.Maker.Action {
			gathering = append(gathering, operator)
			holds = wording.HoldsInput.With("operators", phrase.List(gathering), "n", len(gathering))
		}
		if computed.Again && !computed.Recovery && r.Returned {
			again = wording.ComputesAgain.With("rdd", t.name(r.ID))
		}
		if computed.Stopped {
			early = wording.StopsEarly.With()
		}
	}
	last, cache := task.Computed[len(task.Computed)-1], t.cacheNews(task)
	if cache != "" {
		again = ""
	}
	var main string
	switch chain := t.chain(task.Stage, passed); {
	case !strings.Contains(chain, arrow) && last.FromCache:
		main = wording.ReadsOne.With("task", task.Partition, "n", last.Count)
	case !strings.Contains(chain, arrow):
		main = wording.ComputesOne.With("task", task.Partition, "partition", last.Partition, "rdd", t.name(last.RDD), "n", last.Count)
	case stores || holds != "":
		main = phrase.Sentences(wording.PullsThrough.With("task", task.Partition, "chain", chain, "n", last.Count), holds)
	default:
		main = wording.Pipelines.With("task", task.Partition, "chain", chain, "n", last.Count)
	}
	return phrase.Sentences(main, cache, again, early, spillNews(task))
}

// cacheNews tells the last partition that a task read from the cache, and the last that it put there.
func (t *jobTeller) cacheNews(task *run.Task) string {
	var read, stored, restored string
	for _, computed := range task.Computed {
		switch {
		case computed.FromDisk:
			read = wording.ReadsDisk.With("partition", computed.Partition, "rdd", t.name(computed.RDD))
		case computed.Missed:
			restored = wording.MissesCache.With("partition", computed.Partition, "rdd", t.name(computed.RDD))
		case computed.Unkept:
			stored = wording.CannotStore.With("partition", computed.Partition, "rdd", t.name(computed.RDD))
		case computed.FromCache:
			read = wording.ReadsCache.With("partition", computed.Partition, "rdd", t.name(computed.RDD))
		case computed.Restored:
			restored = wording.Restores.With("partition", computed.Partition, "rdd", t.name(computed.RDD))
		case computed.Stored:
			stored = wording.StoresCache.With("partition", computed.Partition, "rdd", t.name(computed.RDD))
		}
	}
	return phrase.Sentences(read, cmp.Or(restored, stored))
}

func spillNews(task *run.Task) string {
	if task.Spilled == 0 {
		return ""
	}
	return wording.TaskSpills.With("n", task.Spilled)
}

const arrow = " → "

// chain names those of a stage's RDDs that have nodes of their own. Where branches meet, it lists all before that without arrows.
func (t *jobTeller) chain(stage int, rdds []int) string {
	var names []string
	branched, last := 0, 0
	for i, id := range rdds {
		r := t.model.RDD(id)
		name := cards.Operator(t.model, r)
		switch {
		case i == 0 && r.Wrapped != nil: // read from the cache
			name = r.Label()
		case t.graph.Folded(stage, id) || slices.Contains(rdds[:i], id):
			continue
		case r.Returned || r.Name != "" || t.model.IsMapSide(r):
			name = t.name(id)
		}
		if names = append(names, name); len(names) > 1 && !t.model.Feeds(last, id) {
			branched = len(names)
		}
		last = id
	}
	if branched > 0 {
		names = slices.Replace(names, 0, branched, phrase.List(names[:branched]))
	}
	const longest = 5
	names = slices.Compact(names)
	if len(names) > longest {
		names = slices.Replace(names, 2, len(names)-2, "…")
	}
	return strings.Join(names, arrow)
}

// leaving is the step in which a task writes its shuffle file, or answers the driver.
func (t *jobTeller) leaving(task *run.Task) story.Step {
	stage := t.attempt.Of
	cell := t.graph.HostCell(task.Stage, stage.LastRDD, task.Partition)
	if task.Write == nil {
		step, arrival := t.taskStep(story.TaskReturned, task, "/result"), t.graph.ExitCell(task.Partition)
		step.Caption, step.Subject = wording.Returns.With("task", task.Partition, "result", result(task)), []string{cell, arrival}
		if states(step.Set).put(story.Done, arrival); len(task.Computed) == 0 {
			states(step.Set).put(story.Done, cell)
		}
		t.move(&step, t.graph.Exit().Edge(task.Partition, task.Partition), task.Result, story.WholeEdge, 0)
		return step
	}

	step, write := t.taskStep(story.TaskWrote, task, "/write"), task.Write
	shuffle := t.model.Shuffle(write.Shuffle)
	step.Caption, step.Subject = wording.Writes.With("task", task.Partition, "records", write.Written, "blocks", len(write.Blocks)), []string{cell}
	if shuffle.MapSideCombine && write.RecordsIn > write.Written {
		step.Caption = wording.WritesCombined.With("task", task.Partition, "in", write.RecordsIn, "out", write.Written, "blocks", len(write.Blocks))
	}
	if len(task.Computed) == 0 {
		states(step.Set).put(story.Done, cell)
	}
	for _, wire := range t.graph.Wires(write.Shuffle) {
		states(step.Set).put(story.Written, wire.Output(task.Partition)...)
		if wire.Bundled {
			t.move(&step, wire.Edge(0, 0), trace.Sample{Count: write.Written}, story.ToDisk, 0)
			continue
		}
		for _, block := range write.Blocks {
			t.move(&step, wire.BlockEdge(task.Partition, block.Reducer), block.Sample, story.ToDisk, 0)
		}
	}
	return step
}

// result says in a few words what a ResultTask sent.
func result(task *run.Task) string {
	switch sent := task.Result; {
	case sent.Count == 0:
		return wording.NoResult.With()
	case sent.Count == 1 && len(sent.Records) == 1:
		return sent.Records[0]
	}
	return wording.RecordCount.With("n", task.Result.Count)
}
