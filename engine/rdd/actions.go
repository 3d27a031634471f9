package rdd

import (
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Collect brings every record to the driver.
func (r *RDD) Collect() []value.Value { return r.CollectFor(trace.ForAction) }

// CollectFor is Collect as a part of something else.
func (r *RDD) CollectFor(reason trace.JobReason) []value.Value {
	return Concatenate(r.Run(reason, r.Gather))
}

// Gather is the task that sends its records to the driver.
func (r *RDD) Gather(_ Task, partition Records) value.Value {
	if r.Unpack != nil {
		partition = Unbatched(partition, r.Unpack)
	}
	return slices.Collect(partition)
}

// CollectPartition brings one partition to the driver.
func (r *RDD) CollectPartition(partition int) []value.Value {
	return Concatenate(r.context.RunJob(Job{RDD: r, Partitions: []int{partition}, Task: r.Gather}))
}

// Concatenate joins the results of tasks that each returned records.
func Concatenate(results []value.Value) (records []value.Value) {
	for _, result := range results {
		records = append(records, result.([]value.Value)...)
	}
	return records
}

// Count has each task count its own records.
func (r *RDD) Count() int64 {
	return value.Sum(r.Run(trace.ForAction, CountRecords), func(count value.Value) int64 { return count.(int64) })
}

// CountRecords is the task that counts its partition.
func CountRecords(_ Task, records Records) value.Value {
	var count int64
	for range records {
		count++
	}
	return count
}

// Reduce merges each partition's records in its task, and the tasks' results on the driver.
func (r *RDD) Reduce(f Merger) value.Value {
	partials := Concatenate(r.Run(trace.ForAction, func(t Task, records Records) value.Value {
		return Reduced(records, f.Open(t))
	}))
	return ReducePartials(partials, f)
}

// ReducePartials is the driver's part of a reduce.
func ReducePartials(partials []value.Value, f Merger) value.Value {
	result := Reduced(slices.Values(partials), f.Open(nil))
	if len(result) == 0 {
		panic(value.ValueError("Can not reduce() empty RDD").WithHint("Check isEmpty() first, or use fold with a zero value."))
	}
	return result[0]
}

// Reduced merges the records into one, or none if there are none.
func Reduced(records Records, merge func(a, b value.Value) value.Value) (result []value.Value) {
	for record := range records {
		if result == nil {
			result = []value.Value{record}
		} else {
			result[0] = merge(result[0], record)
		}
	}
	return result
}

// Aggregate starts from zero in each partition, and once more on the driver. With one function it is fold.
func (r *RDD) Aggregate(zero value.Value, addRecord, merge Merger) value.Value {
	partials := r.Run(trace.ForAction, func(t Task, records Records) value.Value {
		return Folded(records, zero, addRecord.Open(t))
	})
	return Folded(slices.Values(partials), zero, merge.Open(nil))
}

// Folded merges the records into a copy of zero.
func Folded(records Records, zero value.Value, merge func(a, b value.Value) value.Value) value.Value {
	result := value.Copy(zero)
	for record := range records {
		result = merge(result, record)
	}
	return result
}

// ForEachPartition runs f for its effects, which happen on the executors.
func (r *RDD) ForEachPartition(f Closure[func(Records)]) {
	r.Run(trace.ForAction, func(t Task, records Records) value.Value {
		f.Open(t)(records)
		return []value.Value(nil)
	})
}

// CountByKey returns (key, count) pairs, by way of a reduceByKey.
func (r *RDD) CountByKey() []value.Value {
	ones := r.MapValues(Builtin(func(value.Value) value.Value { return int64(1) }))
	return ones.CombineByKey(Reducing("reduceByKey", Builtin(AddCounts)), Place(0, ones)).Collect()
}

// AddCounts adds two int64s.
func AddCounts(a, b value.Value) value.Value { return a.(int64) + b.(int64) }

// CountByValue returns (record, count) pairs.
func (r *RDD) CountByValue() []value.Value { return r.Map(Builtin(withNull)).CountByKey() }

// Lookup returns a key's values. With a partitioner, one task is enough.
func (r *RDD) Lookup(key value.Value) []value.Value {
	hasKey := func(record value.Value) bool { return jvm.EqualInValue(keyOf(record), key) }
	if r.Partitioner == nil {
		return r.Filter(Builtin(hasKey)).Map(Builtin(valueOf)).Collect()
	}
	return Concatenate(r.context.RunJob(Job{
		RDD: r, Partitions: []int{r.Partitioner.Open(nil)(key)},
		Task: func(_ Task, records Records) value.Value {
			return slices.Collect(Mapped(Filtered(records, hasKey), valueOf))
		},
	}))
}
