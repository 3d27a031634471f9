package memory

import (
	"container/list"

	"shufflescope/engine/trace"
)

// Pool is the unified memory of one JVM. Storage may fill all of it that execution leaves free.
// Execution may take it back, down to a protected part, and is never evicted in turn.
type Pool struct {
	*Settings
	page    int64
	storage int64
	// blocks are those in memory, the least recently used first.
	blocks list.List
}

// NewPool returns the empty memory of a JVM with so many cores.
func (s *Settings) NewPool(cores int) *Pool {
	return &Pool{Settings: s, page: s.pageFor(max(cores, 1))}
}

// Block is one copy of a cached partition.
type Block struct {
	trace.CachedBlock
	Level Level
	// Size is what it takes in memory. On the disk it is always serialized.
	Size, DiskSize Size
	// Dropped is called if it is evicted and has no disk to go to.
	Dropped func()
	// Readers counts the passes over it that are under way, during which it cannot be evicted.
	Readers int

	pool  *Pool
	entry *list.Element
}

// Size is what a partition takes, and in how many pieces it comes.
type Size struct {
	Bytes    int64
	Elements int
}

// Store puts a new block where its level and the pool allow, which may be nowhere.
func (t *Task) Store(b *Block, in *Pool, replica bool) {
	b.pool = in
	var shortage *trace.Shortage
	if b.Level.Memory {
		shortage = t.unroll(b)
	}
	if b.Place != trace.InMemory {
		b.leaveMemory()
	}
	t.note(b, trace.BlockMove{Replica: replica, Shortage: shortage})
}

// Use makes a block the most recently used. One on the disk comes back into memory if it can.
func (t *Task) Use(b *Block) {
	switch {
	case b.Place == trace.InMemory:
		b.pool.blocks.MoveToBack(b.entry)
	case b.Level.Memory && b.pool == t.pool && t.unroll(b) == nil:
		t.note(b, trace.BlockMove{From: trace.OnDisk})
	}
}

// Remove frees a block's memory.
func (b *Block) Remove() {
	if b.Place == trace.InMemory {
		b.pool.blocks.Remove(b.entry)
		b.pool.storage -= b.Size.Bytes
	}
	b.Place = trace.Nowhere
}

func (b *Block) leaveMemory() {
	b.Remove()
	if b.Bytes = b.Size.Bytes; b.Level.Disk {
		b.Place, b.Bytes, b.Serialized = trace.OnDisk, b.DiskSize.Bytes, true
	}
}

func (t *Task) note(b *Block, move trace.BlockMove) {
	move.CachedBlock, move.Execution = b.CachedBlock, t.held
	t.facts.Blocks = append(t.facts.Blocks, move)
}

// unroll brings a block into memory. Nobody knows a partition's size before it has been computed, so Spark
// reserves a little, and looks every 16 elements whether to reserve half as much again as it has seen.
// Blocks that were evicted on the way stay evicted, even if this one does not fit in the end.
func (t *Task) unroll(b *Block) *trace.Shortage {
	const period, growth = 16, 1.5
	reserved := b.pool.unrollThreshold
	shortage := t.reserve(b, reserved)
	for seen := 1; shortage == nil && seen <= b.Size.Elements; seen += period {
		if size := b.Size.Bytes * int64(seen) / int64(b.Size.Elements); size >= reserved {
			reserved = int64(growth * float64(size))
			shortage = t.reserve(b, reserved)
		}
	}
	if shortage == nil && b.Size.Bytes > reserved {
		shortage = t.reserve(b, b.Size.Bytes)
	}
	if shortage == nil {
		b.Place, b.Bytes, b.Serialized = trace.InMemory, b.Size.Bytes, !b.Level.Deserialized
		b.entry, b.pool.storage = b.pool.blocks.PushBack(b), b.pool.storage+b.Bytes
	}
	return shortage
}

// reserve makes room for so many bytes of a block. Evicting its own RDD's blocks would only go round in a circle.
func (t *Task) reserve(b *Block, bytes int64) *trace.Shortage {
	p, room := b.pool, b.pool.Unified
	if p == t.pool {
		room -= t.held * int64(t.facts.Sharing)
	}
	if bytes <= room-p.storage {
		return nil
	}
	shortage := trace.Shortage{Reason: trace.BlockTooLarge, Wanted: bytes, Limit: room, Flip: p.toUnify(p.Unified - room + p.storage + 2*b.Size.Bytes + p.unrollThreshold)}
	if bytes > room {
		return &shortage
	}
	shortage.Reason, shortage.Limit = trace.ForBlock, room-p.storage
	if t.evict(p, bytes-shortage.Limit, trace.BlockMove{Shortage: new(shortage)}, func(other *Block) bool { return other.RDD != b.RDD }) {
		return nil
	}
	shortage.Reason = trace.NoneToEvict
	return &shortage
}

// evict frees so many bytes, from the least recently used block on. If it cannot free them all, it frees none.
func (t *Task) evict(p *Pool, bytes int64, why trace.BlockMove, may func(*Block) bool) bool {
	var victims []*Block
	for entry := p.blocks.Front(); entry != nil && bytes > 0; entry = entry.Next() {
		if b := entry.Value.(*Block); b.Readers == 0 && may(b) {
			victims, bytes = append(victims, b), bytes-b.Size.Bytes
		}
	}
	if bytes > 0 {
		return false
	}
	why.From = trace.InMemory
	for _, b := range victims {
		b.leaveMemory()
		if t.note(b, why); b.Place == trace.Nowhere {
			b.Dropped()
		}
	}
	return true
}
