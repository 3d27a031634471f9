package scheduler

import (
	"cmp"
	"maps"
	"slices"

	"shufflescope/engine/memory"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// cachedBlock is one cached partition. It is forgotten with its last copy.
type cachedBlock struct {
	copies   []*memory.Block
	elements []value.Value
}

// throughCache reads a partition's block. If there is none, it first computes and stores the whole partition, even for
// a task that wants only one record. A block is all of a partition or absent, so a later task can trust it.
func (t *task) throughCache(o *observer) rdd.Records {
	s, id := t.scheduler, partitionID{o.rdd, o.Partition}
	block := s.cache[o.rdd][o.Partition]
	if block == nil {
		block = &cachedBlock{}
		o.Partial, o.Restored, o.Missed = false, s.lostBlocks[id], s.unkept[id]
		wasRestoring, earlier := t.restoring, len(t.opened)
		t.restoring = wasRestoring || o.Restored
		for element := range o.observe(t.compute(o)) {
			block.elements = append(block.elements, value.Copy(element))
		}
		t.restoring = wasRestoring
		// Reading the block back is no second computation.
		o.Times, o.produced = o.Times-1, 0
		// Spark unrolls a block as it computes it, when those that it is made from are still being read.
		sources := t.opened[earlier:]
		addReaders(sources, 1)
		t.store(id, block)
		addReaders(sources, -1)
		if o.Stored, o.Unkept = len(block.copies) > 0, len(block.copies) == 0; o.Unkept {
			o.Restored = false
			return rdd.Copies(block.elements)
		}
	}
	nearest := block.copies[max(0, slices.IndexFunc(block.copies, func(b *memory.Block) bool { return b.Executor == t.event.Executor }))]
	if !o.Stored && !o.FromCache {
		o.FromCache, o.FromDisk, o.Again = true, nearest.Place == trace.OnDisk, false
		if nearest.Executor != t.event.Executor {
			t.event.Cost.Fetch += fetchCost(len(block.elements), false, true)
		}
		t.memory.Use(nearest)
	}
	nearest.Readers++
	t.reading, t.opened = append(t.reading, nearest), append(t.opened, nearest)
	return func(yield func(value.Value) bool) {
		rdd.Copies(block.elements)(yield)
		if at := slices.Index(t.reading, nearest); at >= 0 {
			nearest.Readers--
			t.reading = slices.Delete(t.reading, at, at+1)
		}
	}
}

func addReaders(blocks []*memory.Block, readers int) {
	for _, b := range blocks {
		b.Readers += readers
	}
}

// store offers a block to the task's executor, and its further copies to the next ones. Spark picks those at random.
func (t *task) store(id partitionID, block *cachedBlock) {
	s, level := t.scheduler, id.rdd.Level()
	size := id.rdd.BlockSize(block.elements, !level.Deserialized, s.Memory)
	onDisk := size
	if level.Disk && level.Deserialized {
		onDisk = id.rdd.BlockSize(block.elements, true, s.Memory)
	}
	for replica := range min(level.Copies, s.jvms()) {
		executor := (t.event.Executor + replica) % s.cluster.executors
		b := &memory.Block{Level: level, Size: size, DiskSize: onDisk}
		b.CachedPartition = trace.CachedPartition{RDD: id.rdd.ID, Partition: id.index, Executor: executor}
		b.Serialized, b.Estimated = !level.Deserialized, id.rdd.Columns == nil
		b.Dropped = func() { s.unkept[id] = s.dropCopy(id, b) }
		if t.memory.Store(b, s.poolOf(executor), replica > 0); b.Place == trace.Nowhere {
			break
		}
		block.copies = append(block.copies, b)
	}
	delete(s.lostBlocks, id)
	if s.unkept[id] = len(block.copies) == 0; s.unkept[id] {
		return
	}
	if s.cache[id.rdd] == nil {
		s.cache[id.rdd] = map[int]*cachedBlock{}
	}
	s.cache[id.rdd][id.index] = block
}

// dropCopy reports whether it was the last.
func (s *Scheduler) dropCopy(id partitionID, dropped *memory.Block) (wasLast bool) {
	block := s.cache[id.rdd][id.index]
	dropped.Remove()
	if block.copies = slices.DeleteFunc(block.copies, func(b *memory.Block) bool { return b == dropped }); len(block.copies) == 0 {
		delete(s.cache[id.rdd], id.index)
	}
	return len(block.copies) == 0
}

func (s *Scheduler) cachedRDDs() []*rdd.RDD {
	return slices.SortedFunc(maps.Keys(s.cache), func(a, b *rdd.RDD) int { return cmp.Compare(a.ID, b.ID) })
}

// dropCopies drops those that hit picks, and tells of each.
func (s *Scheduler) dropCopies(hit func(trace.CachedPartition) bool, dropped func(id partitionID, at trace.CachedPartition, wasLast bool)) {
	for _, r := range s.cachedRDDs() {
		for _, partition := range s.CachedPartitions(r) {
			id := partitionID{r, partition}
			for _, b := range value.Kept(s.cache[r][partition].copies, func(b *memory.Block) bool { return hit(b.CachedPartition) }) {
				dropped(id, b.CachedPartition, s.dropCopy(id, b))
			}
		}
	}
}

// loseBlocks destroys the copies that a fault hits.
func (s *Scheduler) loseBlocks(hit func(trace.CachedPartition) bool) (lost []trace.CachedPartition) {
	s.dropCopies(hit, func(id partitionID, at trace.CachedPartition, wasLast bool) {
		s.lostBlocks[id], lost = wasLast, append(lost, at)
	})
	return lost
}

// preferredExecutor is the one that has cached the partition, or the nearest one that it is made from.
func (s *Scheduler) preferredExecutor(last *rdd.RDD, partition int) int {
	if len(s.cache) == 0 {
		return anyExecutor
	}
	visited := map[partitionID]bool{}
	for waiting := []partitionID{{last, partition}}; len(waiting) > 0; waiting = waiting[1:] {
		next := waiting[0]
		if block := s.cache[next.rdd][next.index]; block != nil {
			return block.copies[0].Executor
		}
		for _, dependency := range next.rdd.Dependencies {
			narrow, ok := dependency.(*rdd.NarrowDependency)
			if !ok {
				continue
			}
			for _, index := range narrow.GetParents(next.index) {
				if parent := (partitionID{narrow.RDD, index}); !visited[parent] {
					visited[parent], waiting = true, append(waiting, parent)
				}
			}
		}
	}
	return anyExecutor
}

// CachedPartitions lists the RDD's partitions that have a block, in ascending order.
func (s *Scheduler) CachedPartitions(r *rdd.RDD) []int { return slices.Sorted(maps.Keys(s.cache[r])) }

// DropCached drops all of the RDD's blocks.
func (s *Scheduler) DropCached(r *rdd.RDD) {
	for _, block := range s.cache[r] {
		for _, b := range block.copies {
			b.Remove()
		}
	}
	delete(s.cache, r)
	ofRDD := func(id partitionID, _ bool) bool { return id.rdd == r }
	maps.DeleteFunc(s.lostBlocks, ofRDD)
	maps.DeleteFunc(s.unkept, ofRDD)
}
