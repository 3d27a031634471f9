package memory

import (
	"cmp"
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Task is Spark's TaskMemoryManager: it asks the pool for execution memory, and has the task's holders spill when there is none.
type Task struct {
	pool    *Pool
	held    int64
	holders []*holder
	// merging is set while a merge join reads two sorters side by side, so that neither can free its memory.
	merging bool
	facts   trace.TaskMemory
}

// NewTask starts the account of a task that has the JVM to itself.
func (p *Pool) NewTask() *Task {
	return &Task{pool: p, facts: trace.TaskMemory{Layout: &p.MemoryLayout, Sharing: 1}}
}

// ShareWith says how many tasks run in the JVM at once, this one among them. Once it holds memory, that is settled.
func (t *Task) ShareWith(tasks int) {
	if t.facts.Peak == 0 {
		t.facts.Sharing = max(tasks, 1)
	}
}

// Account is a task's memory as one operator sees it.
type Account struct {
	*Task
	Span trace.Span
}

// share is the most that the task may hold now.
func (t *Task) share() int64 { return (t.pool.Unified - t.pool.storage) / int64(t.facts.Sharing) }

// grant gives the task as much of what it wants as its share allows, after evicting what storage has borrowed.
func (t *Task) grant(bytes int64) int64 {
	p, wanted := t.pool, (t.held+bytes)*int64(t.facts.Sharing)
	if lacking := min(wanted+p.storage-p.Unified, p.storage-p.Protected); lacking > 0 {
		shortage := &trace.Shortage{Reason: trace.ForExecution, Wanted: wanted, Limit: p.Unified - p.storage}
		t.evict(p, lacking, trace.BlockMove{Shortage: shortage}, func(*Block) bool { return true })
	}
	granted := max(0, min(bytes, t.share()-t.held))
	t.held += granted
	t.facts.Peak = max(t.facts.Peak, t.held)
	return granted
}

// acquire is grant, with the task's other holders made to spill, the largest first, until there is enough.
func (h *holder) acquire(bytes int64) (got int64) {
	t := h.task
	for got = t.grant(bytes); got < bytes; got += t.grant(bytes - got) {
		others := value.Kept(t.holders, func(other *holder) bool { return other != h && other.yields && other.held > 0 && other.run.Records > 0 })
		if len(others) == 0 {
			break
		}
		slices.MaxFunc(others, func(a, b *holder) int { return cmp.Compare(a.held, b.held) }).spill(trace.Displaced, t.held+bytes-got, t.share())
	}
	h.held += got
	return got
}

// Merging runs a merge join, whose sorters keep their memory until it has ended.
func (t *Task) Merging(join func()) {
	outer, first := t.merging, len(t.holders)
	t.merging = true
	join()
	t.merging = outer
	for _, h := range t.holders[first:] {
		if h.drained {
			h.Release()
		}
	}
}

// Sent notes the size of the task's result.
func (t *Task) Sent(bytes int64) { t.facts.Sent = bytes }

// Finish returns what happened. Only now is it known how much memory would have been enough.
func (t *Task) Finish() trace.TaskMemory {
	// A structure that doubles needs its old room and its new one at once.
	const headroom = 3
	p := t.pool
	needed := value.Sum(t.holders, func(h *holder) int64 { return headroom * (max(h.facts.Taken.Bytes, h.facts.Expected.Bytes) + p.page) })
	enough := func(storage int64) []trace.Setting { return p.toUnify(needed*int64(t.facts.Sharing) + storage) }
	storage := p.storage
	for _, move := range t.facts.Blocks {
		if move.From == trace.InMemory {
			storage += move.Bytes
		}
	}
	for _, move := range t.facts.Blocks {
		if move.Shortage != nil && move.Shortage.Flip == nil {
			move.Shortage.Flip = enough(storage)
		}
	}
	for _, h := range t.holders {
		if short := h.facts.Shortage; short != nil && short.Flip == nil {
			short.Flip = h.flip(enough(storage))
		}
		if h.facts.Rest.Load = h.run; h.facts.Taken.Records > 0 || h.facts.Failed {
			t.facts.Holders = append(t.facts.Holders, h.facts)
		}
	}
	return t.facts
}
