package memory

import (
	"iter"

	"shufflescope/engine/conf"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// holder is a structure in which a task keeps records. When it spills, it sorts them, writes them
// to the disk as a run, and starts again empty. At the end it merges the runs as it reads them.
type holder struct {
	task *Task
	// held is its execution memory, and run what it has taken since it last spilled.
	held int64
	run  trace.Load
	// yields is set while it can be made to spill for another holder.
	yields, drained bool
	// keys counts the distinct keys of a map, and returned is the fraction of one that has come back since the spill.
	keys     int
	returned float64
	facts    trace.Holder
}

func (a Account) open(h *holder, kind trace.HolderKind) {
	h.task, h.facts.Kind, h.facts.Span = a.Task, kind, a.Span
	a.Task.holders = append(a.Task.holders, h)
}

func (h *holder) take(records int, bytes int64) {
	h.run.Records, h.run.Bytes = h.run.Records+records, h.run.Bytes+bytes
	h.facts.Taken.Records, h.facts.Taken.Bytes = h.facts.Taken.Records+records, h.facts.Taken.Bytes+bytes
}

func (h *holder) free(bytes int64) {
	h.held, h.task.held = h.held-bytes, h.task.held-bytes
}

func (h *holder) spill(why trace.ShortageReason, wanted, limit int64) {
	f := &h.facts
	if f.Shortage == nil {
		f.Shortage = &trace.Shortage{Reason: why, Wanted: wanted, Limit: limit}
	}
	if f.RunCount++; len(f.Runs) < trace.ListedRuns {
		f.Runs = append(f.Runs, trace.SortedRun{Load: h.run, Keys: f.Rest.Keys})
	}
	f.Spilled.Records, f.Spilled.Bytes = f.Spilled.Records+h.run.Records, f.Spilled.Bytes+h.run.Bytes
	h.run, f.Rest.Keys = trace.Load{}, nil
	h.free(h.held)
}

// Spilled reports whether any of its records have gone to the disk.
func (h *holder) Spilled() bool { return h.facts.RunCount > 0 }

// isBack reports whether a key that a map has seen before left with a spill, and so takes room again.
// It goes by the share of the keys that have left, which is cheaper than remembering which.
func (h *holder) isBack(present int) bool {
	if h.returned += 1 - float64(present)/float64(h.keys); h.returned < 1 {
		return false
	}
	h.returned--
	return true
}

// Release frees its memory, once its records have been read.
func (h *holder) Release() {
	h.drained = true
	if !h.task.merging || h.facts.Kind != trace.RowSorter {
		h.free(h.held)
	}
}

// Drain yields what the holder has made of its records, and then releases it.
func (h *holder) Drain(records iter.Seq[value.Value]) iter.Seq[value.Value] {
	h.yields = true
	return func(yield func(value.Value) bool) {
		records(yield)
		h.Release()
	}
}

// ShowRuns notes the first keys of a sort's runs. Sorted has each record's place in the input, in the order of the keys.
func (h *holder) ShowRuns(sorted []int32, key func(place int) string) {
	if !h.Spilled() {
		return
	}
	firstOf := func(from, until, most int) (keys []string) {
		for i := 0; i < len(sorted) && len(keys) < min(most, until-from); i++ {
			if place := int(sorted[i]); from <= place && place < until {
				keys = append(keys, key(place))
			}
		}
		return keys
	}
	f, from := &h.facts, 0
	for i, run := range f.Runs {
		f.Runs[i].Keys, from = firstOf(from, from+run.Records, trace.ListedKeys), from+run.Records
	}
	f.Rest.Keys, f.Merged = firstOf(f.Spilled.Records, len(sorted), trace.ListedKeys), firstOf(0, len(sorted), trace.ListedKeys+1)
}

func (h *holder) flip(enough []trace.Setting) []trace.Setting {
	switch h.facts.Shortage.Reason {
	case trace.RecordsForced:
		return []trace.Setting{{Key: conf.ForceSpillRecords.Name, Value: conf.ForceSpillRecords.Default}}
	case trace.WorkerFull:
		return atLeast(conf.WorkerMemory.Name, idleWorker+2*h.facts.Taken.Bytes)
	}
	return enough
}

func (h *holder) fail(shortage trace.Shortage, err *value.Exception) {
	h.facts.Failed, h.facts.Shortage = true, &shortage
	panic(err)
}

// NeedList is needWhole for a list. A short one is not worth measuring.
func (a Account) NeedList(items []value.Value) {
	if len(items) > sampledItems {
		a.needWhole(trace.Load{Records: len(items), Bytes: Objects.OfAll(items)})
	}
}

// needWhole fails the task if one key's values, which no spill can part, are larger than the heap.
func (a Account) needWhole(group trace.Load) {
	p := a.pool
	if group.Bytes <= p.realHeap {
		return
	}
	h := &holder{}
	a.open(h, trace.ObjectGroup)
	h.take(group.Records, group.Bytes)
	h.fail(trace.Shortage{Reason: trace.HeapFull, Wanted: group.Bytes, Limit: p.realHeap, Flip: atLeast(p.realHeapKey, 2*group.Bytes)},
		p.thrown("OutOfMemoryError", "java.lang.OutOfMemoryError: Java heap space. One key's %d values take about %s, and the heap has %s.", group.Records, sized(group.Bytes), sized(p.realHeap)).
			WithHint("A group cannot spill, and more partitions do not divide it. Reduce the values as they come, as reduceByKey and sum do, or salt the key."))
}
