package rdd

import (
	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// Sample keeps each record with the given chance. Each partition has a seed of
// its own, so the same records in the same order give the same sample.
func (r *RDD) Sample(fraction float64, seed int64) *RDD {
	random, seeds := jvm.NewRandom(seed), make([]int64, r.Partitions)
	for partition := range seeds {
		seeds[partition] = random.NextLong()
	}
	definition := r.partitionMapping("sample", nil, func(_ Task, partition int, records Records) Records {
		keep := bernoulli(fraction, seeds[partition])
		return Filtered(records, func(value.Value) bool { return keep() })
	})
	definition.Class, definition.Show = "PartitionwiseSampledRDD", r.Show
	definition.OrderSensitive = true
	return r.keepingPartitioner(definition)
}
