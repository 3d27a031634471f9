package scheduler

import (
	"iter"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// smallShuffle is the most records for which every reducer's keys are counted.
const smallShuffle = 5000

// summarize adds up the matrix's columns, and finds the keys that make them large.
func (f *shuffleFiles) summarize() *trace.ShuffleOutput {
	output := &trace.ShuffleOutput{Shuffle: f.shuffle.ID, Reducers: make([]trace.ReducerSize, f.shuffle.Partitioner.NumPartitions())}
	total, largest := 0, 0
	for reducer := range output.Reducers {
		size := &output.Reducers[reducer]
		size.Records = value.Sum(f.column(reducer), func(b *block) int { return b.Records })
		total += size.Records
		if size.Records > output.Reducers[largest].Records {
			largest = reducer
		}
	}
	// Round robin has no keys worth naming.
	if f.shuffle.Reason != trace.RoundRobin {
		for reducer := range output.Reducers {
			if size := &output.Reducers[reducer]; total <= smallShuffle || reducer == largest {
				size.TopKeys = f.mostFrequentKeys(reducer, size.Records)
			}
		}
	}
	if f.shuffle.IfHashed != nil {
		output.SizesIfHashed = make([]int, len(output.Reducers))
		for _, file := range f.outputs {
			for _, b := range file.ifHashed {
				output.SizesIfHashed[b.Reducer] += b.Records
			}
		}
	}
	return output
}

func (f *shuffleFiles) routed(reducer int) iter.Seq[value.Value] {
	return func(yield func(value.Value) bool) {
		for _, b := range f.column(reducer) {
			for record := range f.shuffle.Routed(b.Elements()) {
				if !yield(record) {
					return
				}
			}
		}
	}
}

// hashTally counts where hashing would have sent the records that a sort's mapper writes.
type hashTally struct {
	shuffle *rdd.ShuffleDependency
	counts  []int
}

// newHashTally returns nil for any other shuffle.
func newHashTally(shuffle *rdd.ShuffleDependency) *hashTally {
	if shuffle.IfHashed == nil {
		return nil
	}
	return &hashTally{shuffle, make([]int, shuffle.Partitioner.NumPartitions())}
}

func (h *hashTally) add(element value.Value) {
	if !h.shuffle.Presorted() {
		h.counts[h.shuffle.IfHashed(element)]++
		return
	}
	for _, record := range h.shuffle.RDD.Unpack(element) {
		h.counts[h.shuffle.IfHashed(record)]++
	}
}

func (h *hashTally) sizes() (blocks []rdd.BlockSize) {
	for reducer := 0; h != nil && reducer < len(h.counts); reducer++ {
		if h.counts[reducer] > 0 {
			blocks = append(blocks, rdd.BlockSize{Reducer: reducer, Records: h.counts[reducer]})
		}
	}
	return blocks
}
