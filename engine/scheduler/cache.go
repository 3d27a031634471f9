package scheduler

import (
	"maps"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

// cachedBlock is one partition in an executor's memory.
type cachedBlock struct {
	executor int
	elements []value.Value
}

// throughCache reads a partition's block. If there is none, it first computes and stores the whole partition, even for
// a task that wants only one record. A block is all of a partition or absent, so a later task can trust it.
func (t *task) throughCache(o *observer) rdd.Records {
	s := t.scheduler
	block := s.cache[o.rdd][o.Partition]
	switch {
	case block == nil:
		block = &cachedBlock{executor: t.event.Executor}
		o.Stored, o.Partial, o.Restored = true, false, s.lostBlocks[partitionID{o.rdd, o.Partition}]
		wasRestoring := t.restoring
		t.restoring = wasRestoring || o.Restored
		for element := range o.observe(t.compute(o)) {
			block.elements = append(block.elements, value.Copy(element))
		}
		t.restoring = wasRestoring
		// Reading the block back is no second computation.
		o.Times, o.produced = o.Times-1, 0
		if s.cache[o.rdd] == nil {
			s.cache[o.rdd] = map[int]*cachedBlock{}
		}
		s.cache[o.rdd][o.Partition] = block
		delete(s.lostBlocks, partitionID{o.rdd, o.Partition})
	case !o.Stored && !o.FromCache:
		o.FromCache, o.Again = true, false
		if block.executor != t.event.Executor {
			t.event.Cost.Fetch += fetchCost(len(block.elements), false, true)
		}
	}
	return rdd.Copies(block.elements)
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
			return block.executor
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
	delete(s.cache, r)
	maps.DeleteFunc(s.lostBlocks, func(id partitionID, _ bool) bool { return id.rdd == r })
}
