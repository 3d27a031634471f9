package run

import (
	"maps"
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Pile is the blocks of one shuffle, or of one cached RDD.
type Pile struct {
	Cached bool
	// ID is the shuffle's or the RDD's.
	ID int
}

// Block is one map output or cached partition.
type Block struct {
	Pile
	Partition, Executor int
}

// Stock follows where the map outputs and cached partitions are.
type Stock struct {
	// piles are in the order they were begun.
	piles []Pile
	// owners has the executors of each partition. Only a cached one can have several.
	owners map[Pile]map[int][]int
}

func (s *Stock) add(event trace.Event) {
	switch e := event.(type) {
	case trace.TaskEnded:
		for _, made := range (&Task{TaskEnded: e}).Stored() {
			s.put(made)
		}
		for _, move := range e.Memory.Blocks {
			if move.Place == trace.Nowhere {
				s.remove([]Block{cachedBlock(move.CachedPartition)})
			}
		}
	case trace.StorageChanged:
		if !e.Cached {
			clear(s.owners[Pile{Cached: true, ID: e.RDD}])
		}
	case trace.FaultStruck:
		s.remove((&Fault{FaultStruck: e}).Lost())
	case trace.StageRolledBack:
		s.remove(blocksOf(e.MapOutputs))
	case trace.MapOutputsForgotten:
		s.remove(blocksOf(e.MapOutputs))
	}
}

func (s *Stock) put(b Block) {
	if s.owners == nil {
		s.owners = map[Pile]map[int][]int{}
	}
	if s.owners[b.Pile] == nil {
		s.owners[b.Pile], s.piles = map[int][]int{}, append(s.piles, b.Pile)
	}
	s.owners[b.Pile][b.Partition] = append(s.otherCopies(b), b.Executor)
}

func (s *Stock) otherCopies(b Block) (executors []int) {
	return value.Kept(s.owners[b.Pile][b.Partition], func(executor int) bool { return b.Cached && executor != b.Executor })
}

func (s *Stock) remove(blocks []Block) {
	for _, b := range blocks {
		if others := s.otherCopies(b); len(others) > 0 {
			s.owners[b.Pile][b.Partition] = others
		} else {
			delete(s.owners[b.Pile], b.Partition)
		}
	}
}

// Foremost lists the blocks of at most limit piles, and counts the others.
// The oldest shuffles are left out first, since a cached RDD is meant to be read again.
func (s *Stock) Foremost(limit int) (blocks []Block, hidden int) {
	held := slices.DeleteFunc(slices.Clone(s.piles), func(p Pile) bool { return len(s.owners[p]) == 0 })
	for ; len(held) > limit; hidden++ {
		// The newest half stays, for it is what the running stage reads and writes.
		oldest := max(0, slices.IndexFunc(held[:len(held)-limit/2], func(p Pile) bool { return !p.Cached }))
		held = slices.Delete(held, oldest, oldest+1)
	}
	for _, p := range held {
		for _, partition := range slices.Sorted(maps.Keys(s.owners[p])) {
			for _, executor := range s.owners[p][partition] {
				blocks = append(blocks, Block{p, partition, executor})
			}
		}
	}
	return blocks, hidden
}

// Stored lists the blocks that the task left on its executor, and their copies on others.
func (t *Task) Stored() (made []Block) {
	for _, move := range t.Memory.Blocks {
		if move.From == trace.Nowhere && move.Place != trace.Nowhere {
			made = append(made, cachedBlock(move.CachedPartition))
		}
	}
	if t.Write != nil && t.Outcome == trace.TaskSucceeded {
		made = append(made, Block{Pile{ID: t.Write.Shuffle}, t.Partition, t.Executor})
	}
	return made
}

// assess sorts the cached partitions that a fault strikes by whether it takes all their copies. The stock must not know of it yet.
func (s *Stock) assess(struck trace.FaultStruck) *Fault {
	fault, taken := &Fault{FaultStruck: struck}, map[[2]int]int{}
	key := func(of trace.CachedPartition) [2]int { return [2]int{of.RDD, of.Partition} }
	var partitions []trace.CachedPartition
	for _, lost := range struck.Cached {
		if taken[key(lost)]++; taken[key(lost)] == 1 {
			partitions = append(partitions, lost)
		}
	}
	fault.Survived, fault.Gone = value.Split(partitions, func(lost trace.CachedPartition) bool {
		return len(s.otherCopies(cachedBlock(lost))) >= taken[key(lost)]
	})
	return fault
}

// Lost lists the blocks that the fault destroyed.
func (f *Fault) Lost() []Block {
	blocks := blocksOf(f.MapOutputs)
	for _, partition := range f.Cached {
		blocks = append(blocks, cachedBlock(partition))
	}
	return blocks
}

func cachedBlock(of trace.CachedPartition) Block {
	return Block{Pile{Cached: true, ID: of.RDD}, of.Partition, of.Executor}
}

func blocksOf(outputs []trace.MapOutput) (blocks []Block) {
	return value.Mapped(outputs, func(output trace.MapOutput) Block {
		return Block{Pile{ID: output.Shuffle}, output.Mapper, output.Executor}
	})
}
