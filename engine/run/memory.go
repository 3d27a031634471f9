package run

import (
	"slices"

	"shufflescope/engine/trace"
)

// Overrun is the driver's refusal of what it was sent.
type Overrun trace.DriverOverrun

// Cache follows the size and the place of each cached block.
type Cache struct {
	// moves only grows, so a copy of a Cache stays as it was, and costs nothing.
	moves []trace.CachedBlock
}

// wholeRDD stands for all partitions, in the move that unpersists them.
const wholeRDD = -1

// Keeping is what became of a cached RDD's blocks.
type Keeping struct {
	// Missed counts the partitions that were computed again since memory had no room to keep them, and MissedRecords their records.
	Missed, MissedRecords int
	// Shortage is the last that cost a block its place.
	Shortage *trace.Shortage
}

func (r *Run) addToMemory(event trace.Event) {
	switch e := event.(type) {
	case trace.TaskEnded:
		for _, move := range e.Memory.Blocks {
			r.Cache.Put(move.CachedBlock)
			if move.Shortage != nil {
				r.RDD(move.RDD).Keeping.Shortage = move.Shortage
			}
		}
		for _, computed := range e.Computed {
			if kept := &r.RDD(computed.RDD).Keeping; computed.Missed {
				kept.Missed, kept.MissedRecords = kept.Missed+1, kept.MissedRecords+computed.Count
			}
		}
	case trace.FaultStruck:
		for _, lost := range e.Cached {
			r.Cache.Put(trace.CachedBlock{CachedPartition: lost})
		}
	case trace.StorageChanged:
		if !e.Cached {
			r.Cache.Put(trace.CachedBlock{CachedPartition: trace.CachedPartition{RDD: e.RDD, Partition: wholeRDD}})
		}
	case trace.DriverOverrun:
		r.tell(Overrun(e))
	}
}

// Put notes where a block is now, which may be nowhere.
func (c *Cache) Put(block trace.CachedBlock) { c.moves = append(c.moves, block) }

// Blocks lists them in the order that they came to their places.
func (c *Cache) Blocks() (blocks []trace.CachedBlock) {
	moved, dropped := map[trace.CachedPartition]bool{}, map[int]bool{}
	for _, block := range slices.Backward(c.moves) {
		if block.Partition == wholeRDD {
			dropped[block.RDD] = true
		} else if !moved[block.CachedPartition] && !dropped[block.RDD] && block.Place != trace.Nowhere {
			blocks = append(blocks, block)
		}
		moved[block.CachedPartition] = true
	}
	slices.Reverse(blocks)
	return blocks
}

// Spiller is the holder that spilled the most, or nil if none did.
func (t *Task) Spiller() (most *trace.Holder) {
	for i, holder := range t.Memory.Holders {
		if holder.RunCount > 0 && (most == nil || holder.Spilled.Bytes > most.Spilled.Bytes) {
			most = &t.Memory.Holders[i]
		}
	}
	return most
}

// OutOfMemory is the holder for which the task failed, or nil.
func (t *Task) OutOfMemory() *trace.Holder {
	if at := slices.IndexFunc(t.Memory.Holders, func(holder trace.Holder) bool { return holder.Failed }); at >= 0 {
		return &t.Memory.Holders[at]
	}
	return nil
}

// ShortOfMemory reports whether the task spilled, or a block found no room or had to make some.
func (t *Task) ShortOfMemory() bool {
	return t.Spilled > 0 || slices.ContainsFunc(t.Memory.Blocks, func(move trace.BlockMove) bool { return move.Shortage != nil })
}
