package heap

import (
	"cmp"
	"fmt"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// A gauge has frames for so many of a stage's moments, and beyond those for the first of each sort.
const mostMoments = 12

// moment is one change to a JVM's memory.
type moment struct {
	jvm   int
	task  *run.Task
	moves []trace.BlockMove
	// held is what the task holds by then, and runs how many it has spilled.
	held int64
	runs int

	// Every moment changes the gauges, but only those that are drawn have a frame.
	drawn bool
	// teaches names the sort of moment, if the story should stop at the first such.
	teaches      string
	caption, tag string
}

func (g *gauges) apply(m moment) {
	for _, move := range m.moves {
		g.cache.Put(move.CachedBlock)
	}
	if m.jvm == g.jvmOf(m.task.Executor) {
		g.work[m.jvm], g.runs[m.jvm] = execution{m.task, m.held}, g.runs[m.jvm]+m.runs
	}
}

func (g *gauges) momentsOf(attempt *run.Attempt) (moments []moment) {
	taught := map[string]bool{}
	for _, task := range attempt.Tasks {
		for _, m := range g.momentsIn(task) {
			m.task, m.drawn = task, len(moments) < mostMoments || m.teaches != "" && !taught[m.teaches]
			taught[m.teaches], moments = true, append(moments, m)
		}
	}
	return moments
}

func (g *gauges) momentsIn(task *run.Task) (moments []moment) {
	jvm := g.jvmOf(task.Executor)
	for _, computed := range task.Computed {
		if block := (trace.CachedPartition{RDD: computed.RDD, Partition: computed.Partition}); computed.Missed {
			moments = append(moments, moment{
				jvm: jvm, teaches: "missed", tag: wording.TagMissed.With("block", g.label(block)),
				caption: wording.BlockMissed.With("task", task.Partition, "block", g.name(block), "n", computed.Count),
			})
		}
	}
	// The peak is told as soon as execution has evicted all that it will.
	moves, forExecution := task.Memory.Blocks, 0
	for i, move := range moves {
		if move.Shortage != nil && move.Shortage.Reason == trace.ForExecution {
			forExecution = i + 1
		}
	}
	moments = append(moments, g.moved(task, moves[:forExecution])...)
	if task.Memory.Peak > 0 && len(task.Memory.Holders) > 0 {
		moments = append(moments, peak(task, jvm))
	}
	return append(moments, g.moved(task, moves[forExecution:])...)
}

func peak(task *run.Task, jvm int) moment {
	inJVM := value.Kept(task.Memory.Holders, func(h trace.Holder) bool { return !h.Kind.InPython() })
	largest := slices.MaxFunc(append(inJVM, trace.Holder{}), func(a, b trace.Holder) int { return cmp.Compare(a.Taken.Bytes, b.Taken.Bytes) })
	m := moment{jvm: jvm, held: task.Memory.Peak, runs: value.Sum(inJVM, func(h trace.Holder) int { return h.RunCount }), teaches: "holds"}
	m.caption = wording.TaskHolds.With("task", task.Partition, "size", size(m.held), "holder", wording.Holders[largest.Kind].With())
	if n := task.Memory.Sharing; n > 1 {
		m.caption = phrase.Sentences(m.caption, wording.TaskShares.With("n", n))
	}
	if m.runs > 0 {
		m.teaches, m.caption = "spills", phrase.Sentences(m.caption, wording.TaskMustSpill.With("n", m.runs))
	}
	return m
}

// moved makes a moment of each move, and one of the evictions that one request caused.
func (g *gauges) moved(task *run.Task, moves []trace.BlockMove) (moments []moment) {
	for len(moves) > 0 {
		first, n := moves[0], 1
		for n < len(moves) && first.From == trace.InMemory && moves[n].Shortage == first.Shortage {
			n++
		}
		m := moment{jvm: g.jvmOf(first.Executor), moves: moves[:n], held: first.Execution}
		if first.From == trace.InMemory {
			g.wordEviction(&m, task)
		} else {
			g.wordStoring(&m, task, first)
		}
		moments, moves = append(moments, m), moves[n:]
	}
	return moments
}

func (g *gauges) name(block trace.CachedPartition) string {
	return wording.BlockName.With("partition", block.Partition, "rdd", g.model.RDD(block.RDD).Label())
}

func (g *gauges) wordStoring(m *moment, task *run.Task, move trace.BlockMove) {
	block, bytes, short := g.name(move.CachedPartition), sizeOf(move.Bytes, move.Estimated), move.Shortage
	m.teaches = fmt.Sprint("stores ", move.Place, move.From, move.Replica)
	if move.Place != trace.InMemory {
		m.tag = g.label(move.CachedPartition)
	}
	switch {
	case move.Replica && move.Place == trace.Nowhere:
		m.caption = wording.BlockNotCopied.With("executor", move.Executor, "block", block)
	case move.Replica:
		m.caption = wording.BlockCopied.With("executor", move.Executor, "block", block)
	case short != nil:
		why, then := wording.BlockTooLarge, wording.BlockToDisk
		if short.Reason == trace.NoneToEvict {
			why = wording.BlockNoVictim
		}
		if move.Place == trace.Nowhere {
			then, m.tag = wording.BlockUnkept, wording.TagRefused.With("block", m.tag, "size", size(move.Bytes))
		}
		m.caption = phrase.Sentences(why.With("task", task.Partition, "wanted", size(short.Wanted), "block", block, "limit", size(short.Limit)), then.With())
	case move.From == trace.OnDisk:
		m.caption = wording.BlockReadBack.With("task", task.Partition, "block", block)
	case move.Place == trace.OnDisk:
		m.caption = wording.BlockOnDisk.With("task", task.Partition, "block", block, "size", bytes)
	case move.Serialized:
		m.caption = wording.BlockSerialized.With("task", task.Partition, "block", block, "size", bytes)
	default:
		m.caption = wording.BlockStored.With("task", task.Partition, "block", block, "size", bytes)
	}
}

func (g *gauges) wordEviction(m *moment, task *run.Task) {
	first, short := m.moves[0], m.moves[0].Shortage
	why := wording.EvictsForTasks.With("wanted", size(short.Wanted), "limit", size(short.Limit))
	if short.Reason == trace.ForBlock {
		why = wording.EvictsForBlock.With("task", task.Partition, "wanted", size(short.Wanted), "limit", size(short.Limit))
	}
	evicted := wording.EvictedOne.With("block", g.name(first.CachedPartition))
	if m.tag = g.label(first.CachedPartition); len(m.moves) > 1 {
		evicted, m.tag = wording.EvictedMany.With("n", len(m.moves)), wording.DiskBlocks.With("n", len(m.moves))
	}
	fate := wording.EvictedMixed
	switch len(value.Kept(m.moves, func(move trace.BlockMove) bool { return move.Place == trace.OnDisk })) {
	case 0:
		fate, m.tag = wording.EvictedAway, wording.TagEvicted.With("block", m.tag)
	case len(m.moves):
		fate = wording.EvictedToDisk
	}
	m.teaches, m.caption = "evicts "+string(short.Reason), phrase.Sentences(why, fate.With("evicted", evicted))
}

func executes(attempt *run.Attempt) bool {
	return slices.ContainsFunc(attempt.Tasks, func(task *run.Task) bool { return task.Memory.Peak > 0 })
}

func (g *gauges) closing(attempt *run.Attempt) string {
	sentences := []string{wording.GaugeCloses.With("stage", attempt.Stage)}
	if executes(attempt) {
		sentences = append(sentences, wording.GaugeFreed.With())
	}
	inMemory, onDisk := value.Split(g.cache.Blocks(), func(b trace.CachedBlock) bool { return b.Place == trace.InMemory })
	if len(inMemory) > 0 {
		sentences = append(sentences, wording.GaugeKept.With("n", len(inMemory)))
	}
	if len(onDisk) > 0 {
		sentences = append(sentences, wording.GaugeKeptOnDisk.With("n", len(onDisk)))
	}
	return phrase.Sentences(sentences...)
}

// Matters reports whether a task's use of the JVM's memory is worth a stop in the story: it is short, or a good part of it is used.
func Matters(task *run.Task) bool {
	const goodPart = 10
	return slices.ContainsFunc(task.Memory.Blocks, func(move trace.BlockMove) bool {
		return move.Shortage != nil || move.Replica || move.Place == trace.OnDisk || move.Bytes*goodPart > task.Memory.Layout.Unified
	}) || task.Memory.Peak > 0 && (task.Spilled > 0 || task.Memory.Peak*goodPart > task.Memory.Layout.Unified)
}

// Remedies are the settings that would end the first of the shortages.
func Remedies(shortages ...*trace.Shortage) []picture.Remedy {
	for _, short := range shortages {
		if short == nil {
			continue
		}
		label := wording.MakeRoom
		if short.Reason == trace.ResultsLarge || short.Reason == trace.TableLarge || short.Reason == trace.RecordsForced {
			label = wording.RaiseLimit
		}
		return []picture.Remedy{{Label: label.With(), Settings: short.Flip}}
	}
	return nil
}
