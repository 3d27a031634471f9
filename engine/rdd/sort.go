package rdd

import (
	"shufflescope/engine/jvm"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// keysPerRange is how many keys a sort samples for each partition that it wants.
const keysPerRange = 20

// SortByKey sends each key to its range, and has each reducer sort its own. The partitions in turn are then in order,
// with no merge in one place. For 0 partitions it asks for as many as the RDD has.
func (r *RDD) SortByKey(ascending bool, partitions int) *RDD {
	to := r.placeLike(partitions)
	to.Partitioner = r.NewRangePartitioner(RangeRequest{
		Partitions: to.NumPartitions(), KeysPerPartition: keysPerRange,
		KeyOf: keyOf, Compare: jvm.Compare, Show: Text, Descending: !ascending,
	})
	ordering := jvm.Compare
	if !ascending {
		ordering = Reversed(ordering)
	}
	ifHashed := func(record value.Value) int {
		return jvm.NonNegativeMod(int64(jvm.HashCode(keyOf(record))), to.NumPartitions())
	}
	return r.shuffleTo(to, "sortByKey", ShuffleDependency{KeyOrdering: ordering, Reason: trace.Sorting, IfHashed: ifHashed})
}

// SortBy sorts whole records by f of each.
func (r *RDD) SortBy(f Mapper, ascending bool, partitions int) *RDD {
	return r.KeyBy(f).SortByKey(ascending, partitions).Values()
}

// RepartitionAndSortWithinPartitions sorts each partition as part of the shuffle.
func (r *RDD) RepartitionAndSortWithinPartitions(to Placement) *RDD {
	const operator = "repartitionAndSortWithinPartitions"
	if !r.HasPartitioner(to.Partitioner) {
		return r.shuffleTo(to, operator, ShuffleDependency{KeyOrdering: jvm.Compare})
	}
	return r.inPlace(to, operator, trace.Moved, nil, func(_ Task, records Records) Records {
		return sortedByKey(records, jvm.Compare)
	})
}
