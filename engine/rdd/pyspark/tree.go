package pyspark

import (
	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

// TreeAggregate is Aggregate with levels of shuffles between the tasks and the
// driver. Unlike Scala's, it does not round the partition count between levels.
func (r *RDD) TreeAggregate(zero value.Value, addRecord, merge rdd.Merger, depth int) value.Value {
	if r.NumPartitions() == 0 {
		return zero
	}
	partials := r.summarized(rdd.Folder(zero, addRecord))
	scale := float64(rdd.TreeScale(r.NumPartitions(), depth))
	for count := float64(r.NumPartitions()); count > scale+count/scale; {
		count /= scale
		keyed := partials.MapPartitions("mapPartitionsWithIndex", rdd.KeyedByBranch(int(count)), false)
		partials = keyed.CombineByKey(rdd.Reducing("reduceByKey", merge), keyed.Place(int(count), nil)).Values()
	}
	return partials.Reduce(merge)
}

// TreeReduce is TreeAggregate without a zero.
func (r *RDD) TreeReduce(f rdd.Merger, depth int) value.Value {
	merge := rdd.MergeOptional(f)
	optional := r.Map(rdd.Builtin(func(record value.Value) value.Value { return value.Tuple{record} }))
	return rdd.OnlyResult(optional.TreeAggregate(value.Tuple{}, merge, merge, depth))
}
