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
	return r.SortByKeyIn(Identity, ascending, partitions)
}

// SortByKeyIn is SortByKey in the order of a function of the keys, as under Scala's Ordering.by.
func (r *RDD) SortByKeyIn(by func(key value.Value) value.Value, ascending bool, partitions int) *RDD {
	to := r.placeLike(partitions)
	to.Partitioner = r.KeyRanges(by, ascending, to.NumPartitions())
	ifHashed := func(record value.Value) int {
		return jvm.NonNegativeMod(int64(jvm.HashCode(keyOf(record))), to.NumPartitions())
	}
	return r.shuffleTo(to, "sortByKey", ShuffleDependency{KeyOrdering: &KeyOrdering{by, ascending}, Reason: trace.Sorting, IfHashed: ifHashed})
}

// KeyRanges is new RangePartitioner(partitions, r).
func (r *RDD) KeyRanges(by func(key value.Value) value.Value, ascending bool, partitions int) *RangePartitioner {
	return r.NewRangePartitioner(RangeRequest{
		Partitions: partitions, KeysPerPartition: keysPerRange,
		KeyOf: keyOf, Compare: func(a, b value.Value) int { return jvm.Compare(by(a), by(b)) }, Show: r.context.Notation.Text, Descending: !ascending,
	})
}

// SortBy sorts whole records by f of each.
func (r *RDD) SortBy(f Mapper, ascending bool, partitions int) *RDD {
	return r.KeyBy(f).SortByKey(ascending, partitions).Values()
}

// RepartitionAndSortWithinPartitions sorts each partition as part of the shuffle.
func (r *RDD) RepartitionAndSortWithinPartitions(to Placement, ordering *KeyOrdering) *RDD {
	const operator = "repartitionAndSortWithinPartitions"
	if !r.HasPartitioner(to.Partitioner) {
		return r.shuffleTo(to, operator, ShuffleDependency{KeyOrdering: ordering})
	}
	call := r.context.Call.Span
	return r.inPlace(to, operator, trace.Moved, nil, func(t Task, records Records) Records {
		return ordering.sorted(t, call, records)
	})
}

// FilterByRange keeps the keys from lower to upper. If the RDD is in ranges, only the partitions that can hold those are read.
func (r *RDD) FilterByRange(lower, upper value.Value, by func(key value.Value) value.Value) *RDD {
	if ranges, ok := r.Partitioner.(*RangePartitioner); ok {
		first, last := ranges.Open(nil)(lower), ranges.Open(nil)(upper)
		r = r.pruned(Indexes(min(first, last), max(first, last)+1))
	}
	return r.Filter(Builtin(func(record value.Value) bool {
		key := by(keyOf(record))
		return jvm.Compare(key, by(lower)) >= 0 && jvm.Compare(key, by(upper)) <= 0
	}))
}
