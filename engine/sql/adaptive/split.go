package adaptive

import (
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/value"
)

const (
	// smallPieceFactor is the share of the target below which a skewed join's piece joins its neighbour.
	smallPieceFactor = 0.2
	// mergedFactor is how far over the target two pieces may go by merging.
	mergedFactor = 1.2
)

// splitBlocks cuts one reducer's blocks into ranges of mappers of about target bytes. It never divides a block. A
// block is the least that a reducer can fetch.
func splitBlocks(blocks []int64, target int64, smallFactor float64) (pieces [][2]int) {
	var last int64
	addChunk := func(from, until int, size int64) {
		small := float64(target) * smallFactor
		if len(pieces) > 0 && (float64(last+size) < float64(target)*mergedFactor || float64(size) < small || float64(last) < small) {
			pieces[len(pieces)-1][1] = until
			last += size
			return
		}
		pieces, last = append(pieces, [2]int{from, until}), size
	}
	start, size := 0, int64(0)
	for mapper, block := range blocks {
		if mapper > 0 && size+block > target {
			addChunk(start, mapper, size)
			start, size = mapper, 0
		}
		size += block
	}
	addChunk(start, len(blocks), size)
	return pieces
}

// reducerPieces is one read for each piece of a reducer. A single piece is the whole reducer.
func reducerPieces(reducer int, pieces [][2]int) []physical.Read {
	if len(pieces) < 2 {
		return []physical.Read{physical.WholeReducers(reducer, reducer+1)}
	}
	return value.Mapped(pieces, func(mappers [2]int) physical.Read {
		return physical.Read{Reducers: [2]int{reducer, reducer + 1}, Mappers: &mappers}
	})
}

// medianSize counts empty partitions too, and is at least 1.
func medianSize(sizes []int64) int64 {
	return max(1, int64(value.Median(sizes)))
}
