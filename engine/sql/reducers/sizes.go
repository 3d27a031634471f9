// Package reducers is the arithmetic by which adaptive execution shares a
// finished shuffle's blocks among tasks. It knows nothing of plans.
//
//	sizes.go     the sizes that the driver sees
//	coalesce.go  packing small reducers together
//	split.go     cutting a large reducer between mappers
//	local.go     reading by mapper instead of by reducer
package reducers

import (
	"cmp"
	"math"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
)

// Read is the blocks that one task reads.
type Read = trace.ShuffleReadSpec

// Whole reads the reducers [from, until) from every mapper.
func Whole(from, until int) Read { return Read{Reducers: [2]int{from, until}} }

// Each is one task for each reducer, as without adaptive execution.
func Each(reducers int) []Read {
	reads := make([]Read, reducers)
	for reducer := range reads {
		reads[reducer] = Whole(reducer, reducer+1)
	}
	return reads
}

// Sizes is a finished shuffle as the driver sees it, which is not exactly.
type Sizes struct {
	// Partitions is each reducer's size.
	Partitions []int64
	// blocks lists each mapper's non-empty blocks, by ascending reducer.
	blocks [][]rdd.BlockSize
}

// Report passes exact block sizes through each mapper's MapStatus.
func Report(exact rdd.MapOutputSizes, reducers int, c *conf.Conf) *Sizes {
	sizes := &Sizes{Partitions: make([]int64, reducers)}
	averaged, accurateFrom := reducers > conf.HighlyCompressedThreshold.In(c), conf.AccurateBlockThreshold.In(c)
	for _, blocks := range exact.Blocks {
		blocks = slices.Clone(blocks)
		var small, smallBytes int64
		for _, block := range blocks {
			if block.Bytes < accurateFrom {
				small, smallBytes = small+1, smallBytes+block.Bytes
			}
		}
		for i := range blocks {
			block := &blocks[i]
			if averaged && block.Bytes < accurateFrom {
				block.Bytes = smallBytes / small
			} else {
				block.Bytes = rounded(block.Bytes)
			}
			sizes.Partitions[block.Reducer] += block.Bytes
		}
		sizes.blocks = append(sizes.blocks, blocks)
	}
	return sizes
}

// rounded is a size after its trip through one byte: a power of 1.1.
func rounded(size int64) int64 {
	const base = 1.1
	if size <= 1 {
		return size
	}
	return int64(math.Pow(base, min(255, math.Ceil(math.Log(float64(size))/math.Log(base)))))
}

// Mappers is how many map tasks wrote the shuffle.
func (s *Sizes) Mappers() int { return len(s.blocks) }

// Blocks is one reducer's size from each mapper.
func (s *Sizes) Blocks(reducer int) []int64 {
	column := make([]int64, len(s.blocks))
	for mapper := range column {
		for _, block := range s.within(mapper, [2]int{reducer, reducer + 1}) {
			column[mapper] = block.Bytes
		}
	}
	return column
}

func (s *Sizes) within(mapper int, reducers [2]int) []rdd.BlockSize {
	byReducer := func(block rdd.BlockSize, reducer int) int { return cmp.Compare(block.Reducer, reducer) }
	from, _ := slices.BinarySearchFunc(s.blocks[mapper], reducers[0], byReducer)
	until, _ := slices.BinarySearchFunc(s.blocks[mapper], reducers[1], byReducer)
	return s.blocks[mapper][from:until]
}

// Range is the rectangle of blocks that a read covers.
func Range(read Read, mappers int) rdd.BlockRange {
	blocks := rdd.BlockRange{MapperEnd: mappers, FirstReducer: read.Reducers[0], ReducerEnd: read.Reducers[1]}
	if read.Mappers != nil {
		blocks.FirstMapper, blocks.MapperEnd = read.Mappers[0], read.Mappers[1]
	}
	return blocks
}

// Loads sums what each task reads, where task i reads reads[s][i] of shuffle s.
func Loads(shuffles []*Sizes, reads [][]Read) []trace.TaskLoad {
	loads := make([]trace.TaskLoad, len(reads[0]))
	for s, sizes := range shuffles {
		for task, read := range reads[s] {
			load, blocks := &loads[task], Range(read, sizes.Mappers())
			load.Reducers = read.Reducers
			for mapper := blocks.FirstMapper; mapper < blocks.MapperEnd; mapper++ {
				for _, block := range sizes.within(mapper, read.Reducers) {
					load.Blocks++
					load.Records += block.Records
					load.Bytes += block.Bytes
				}
			}
		}
	}
	return loads
}

// Sum adds sizes up.
func Sum(sizes []int64) (total int64) {
	for _, size := range sizes {
		total += size
	}
	return total
}
