package pyspark

import (
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

type merger = func(a, b value.Value) value.Value

// Collect brings every record to the driver. Every other action is a step and then a Collect.
func (r *RDD) Collect() []value.Value { return r.collect(trace.ForAction) }

func (r *RDD) collect(reason trace.JobReason) []value.Value { return r.JVM().CollectFor(reason) }

// CollectPartition brings one partition to the driver.
func (r *RDD) CollectPartition(partition int) []value.Value {
	return r.JVM().CollectPartition(partition)
}

// summarized adds the step in which an action does its work on each partition.
func (r *RDD) summarized(f rdd.PartitionMapper) *RDD {
	return r.MapPartitions(r.context.Call.Operator, f, false)
}

// Count has each task count its own records.
func (r *RDD) Count() int64 { return r.count(trace.ForAction) }

func (r *RDD) count(reason trace.JobReason) int64 {
	return value.Sum(r.partitionSizes(reason), func(size value.Value) int64 { return size.(int64) })
}

func (r *RDD) partitionSizes(reason trace.JobReason) []value.Value {
	return r.MapPartitions("count", rdd.Builtin(func(_ int, records rdd.Records) rdd.Records {
		return rdd.Single(rdd.CountRecords(nil, records))
	}), false).collect(reason)
}

// Reduce merges each partition's records in its task, and the tasks' results on the driver.
func (r *RDD) Reduce(f rdd.Merger) value.Value {
	partials := r.summarized(rdd.Applying(f, func(records rdd.Records, merge merger) rdd.Records {
		return slices.Values(rdd.Reduced(records, merge))
	})).Collect()
	return rdd.ReducePartials(partials, f)
}

// Aggregate starts from zero in each partition, and once more on the driver. With one function it is fold.
func (r *RDD) Aggregate(zero value.Value, addRecord, merge rdd.Merger) value.Value {
	return rdd.Folded(slices.Values(r.summarized(rdd.Folder(zero, addRecord)).Collect()), zero, merge.Open(nil))
}

// ForEachPartition runs f for its effects, which happen on the executors.
func (r *RDD) ForEachPartition(f rdd.Closure[func(rdd.Records)]) {
	r.summarized(rdd.Applying(f, func(records rdd.Records, f func(rdd.Records)) rdd.Records {
		f(records)
		return rdd.Copies(nil)
	})).Collect()
}

// CountByValue returns (record, count) pairs. Unlike Scala's it shuffles nothing: the driver adds up the tasks' dicts.
func (r *RDD) CountByValue() []value.Value {
	counts := r.summarized(rdd.Builtin(func(_ int, records rdd.Records) rdd.Records {
		return addCounts(rdd.Mapped(records, withValue(int64(1)).Open(nil)))
	})).Collect()
	return slices.Collect(addCounts(slices.Values(counts)))
}

func addCounts(pairs rdd.Records) rdd.Records {
	table := &dictTable{}
	rdd.Reducing("count", rdd.Builtin(rdd.AddCounts)).MergeValues(nil, table, nil, pairs, nil)
	return rdd.Pairs(table.All())
}

// CountByKey returns (key, count) pairs.
func (r *RDD) CountByKey() []value.Value { return r.Keys().CountByValue() }

// Lookup returns a key's values. With a partitioner, one task is enough.
func (r *RDD) Lookup(key value.Value) []value.Value {
	values := r.Filter(rdd.Builtin(func(record value.Value) bool { return value.Equal(r.keyOf(record), key) })).Values()
	if r.partitioner == nil {
		return values.Collect()
	}
	return values.CollectPartition(r.partitioner.Open(nil)(key))
}
