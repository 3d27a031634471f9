package physical

import (
	"math"

	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Read is the blocks that one task reads.
type Read = trace.ShuffleReadSpec

// WholeReducers reads the reducers [from, until) from every mapper.
func WholeReducers(from, until int) Read { return Read{Reducers: [2]int{from, until}} }

// EachReducer is one task for each reducer, as without adaptive execution.
func EachReducer(reducers int) []Read {
	return value.Tabulated(reducers, func(reducer int) Read { return WholeReducers(reducer, reducer+1) })
}

// ShuffleSizes is a finished shuffle as the driver sees it, which is not exactly.
type ShuffleSizes struct {
	// Partitions is each reducer's size.
	Partitions []int64
	// columns lists each reducer's non-empty blocks, by ascending mapper.
	columns [][]block
	mappers int
}

type block struct {
	mapper, records int
	bytes           int64
}

// ReportSizes passes exact block sizes through each mapper's MapStatus.
func ReportSizes(exact rdd.MapOutputSizes, reducers int, c *conf.Conf) *ShuffleSizes {
	sizes := &ShuffleSizes{Partitions: make([]int64, reducers), columns: make([][]block, reducers), mappers: len(exact.Blocks)}
	averaged, accurateFrom := reducers > conf.HighlyCompressedThreshold.In(c), conf.AccurateBlockThreshold.In(c)
	for mapper, blocks := range exact.Blocks {
		var small, smallBytes int64
		for _, b := range blocks {
			if b.Bytes < accurateFrom {
				small, smallBytes = small+1, smallBytes+b.Bytes
			}
		}
		for _, b := range blocks {
			reported := rounded(b.Bytes)
			if averaged && b.Bytes < accurateFrom {
				reported = smallBytes / small
			}
			sizes.Partitions[b.Reducer] += reported
			sizes.columns[b.Reducer] = append(sizes.columns[b.Reducer], block{mapper, b.Records, reported})
		}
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
func (s *ShuffleSizes) Mappers() int { return s.mappers }

// Blocks is one reducer's size from each mapper.
func (s *ShuffleSizes) Blocks(reducer int) []int64 {
	column := make([]int64, s.mappers)
	for _, b := range s.columns[reducer] {
		column[b.mapper] = b.bytes
	}
	return column
}

// BlocksOf is the rectangle of blocks that a read covers.
func BlocksOf(read Read, mappers int) rdd.BlockRange {
	blocks := rdd.BlockRange{MapperEnd: mappers, FirstReducer: read.Reducers[0], ReducerEnd: read.Reducers[1]}
	if read.Mappers != nil {
		blocks.FirstMapper, blocks.MapperEnd = read.Mappers[0], read.Mappers[1]
	}
	return blocks
}

// TaskLoads sums what each task reads, where task i reads reads[s][i] of shuffle s.
func TaskLoads(shuffles []*ShuffleSizes, reads [][]Read) []trace.TaskLoad {
	loads := make([]trace.TaskLoad, len(reads[0]))
	for s, sizes := range shuffles {
		for task, read := range reads[s] {
			load, blocks := &loads[task], BlocksOf(read, sizes.Mappers())
			files := map[int]bool{}
			for _, column := range sizes.columns[blocks.FirstReducer:blocks.ReducerEnd] {
				for _, b := range column {
					if blocks.FirstMapper <= b.mapper && b.mapper < blocks.MapperEnd {
						files[b.mapper], load.Records, load.Bytes = true, load.Records+b.records, load.Bytes+b.bytes
					}
				}
			}
			load.Files += len(files)
		}
	}
	return loads
}
