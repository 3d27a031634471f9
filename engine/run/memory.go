package run

import (
	"maps"
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Overrun is the driver's refusal of what it was sent.
type Overrun trace.DriverOverrun

// Cache follows the size and the place of each cached block.
type Cache struct {
	blocks   map[trace.CachedPartition]arrival
	arrivals int
	// listed is nil after a change.
	listed []trace.CachedBlock
}

type arrival struct {
	block  trace.CachedBlock
	number int
}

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
		for _, block := range r.Cache.Blocks() {
			if !e.Cached && block.RDD == e.RDD {
				r.Cache.Put(trace.CachedBlock{CachedPartition: block.CachedPartition})
			}
		}
	case trace.DriverOverrun:
		r.tell(Overrun(e))
	}
}

// Put notes where a block is now, which may be nowhere.
func (c *Cache) Put(block trace.CachedBlock) {
	if c.blocks == nil {
		c.blocks = map[trace.CachedPartition]arrival{}
	}
	c.arrivals++
	if c.blocks[block.CachedPartition], c.listed = (arrival{block, c.arrivals}), nil; block.Place == trace.Nowhere {
		delete(c.blocks, block.CachedPartition)
	}
}

// Blocks lists them in the order that they came to their places. The list never changes afterwards.
func (c *Cache) Blocks() []trace.CachedBlock {
	if c.listed == nil {
		inOrder := slices.SortedFunc(maps.Values(c.blocks), func(a, b arrival) int { return a.number - b.number })
		c.listed = value.Mapped(inOrder, func(a arrival) trace.CachedBlock { return a.block })
	}
	return c.listed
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
