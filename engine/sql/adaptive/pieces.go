package adaptive

import (
	"slices"

	"shufflescope/engine/sql/physical"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// cut finds the side's partitions that are above limit, and cuts them into pieces if it may.
// If there are none, it lists the largest.
func cut(side *trace.SkewSide, sizes *physical.ShuffleSizes, limit int64, smallFactor float64) {
	for reducer, size := range side.Sizes {
		if size > limit {
			partition := trace.SkewedPartition{Reducer: reducer, Skewed: true, Blocks: sizes.Blocks(reducer)}
			if side.Splittable {
				partition.Pieces = splitBlocks(partition.Blocks, side.Target, smallFactor)
			}
			side.Partitions = append(side.Partitions, partition)
		}
	}
	if len(side.Partitions) == 0 {
		largest := slices.Index(side.Sizes, slices.Max(side.Sizes))
		side.Partitions = []trace.SkewedPartition{{Reducer: largest, Blocks: sizes.Blocks(largest)}}
	}
}

// piecesByReducer lists the reads that each of a side's reducers becomes.
func piecesByReducer(side trace.SkewSide) [][]physical.Read {
	pieces := value.Tabulated(len(side.Sizes), func(reducer int) []physical.Read { return reducerPieces(reducer, nil) })
	for _, partition := range side.Partitions {
		pieces[partition.Reducer] = reducerPieces(partition.Reducer, partition.Pieces)
	}
	return pieces
}

// isOneBlock reports whether most of a partition comes from one mapper, so that no cut could share it out.
func isOneBlock(partition trace.SkewedPartition) bool {
	return 4*slices.Max(partition.Blocks) > 3*value.Total(partition.Blocks)
}
