package pyspark

import (
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

type (
	function = func(value.Value) value.Value
	expander = func(value.Value) rdd.Records
)

// running adds a step whose work is f.
func (r *RDD) running(f rdd.PartitionMapper, s step) *RDD {
	s.functions = []*rdd.Origin{f.Origin}
	s.run = func(t rdd.Task, partition int, records rdd.Records) rdd.Records { return f.Open(t)(partition, records) }
	return r.then(s)
}

func (r *RDD) mapped(operator string, f rdd.Mapper, keepsPartition bool) *RDD {
	return r.running(rdd.Applying(f, rdd.Mapped), step{operator: operator, keepsPartition: keepsPartition})
}

func (r *RDD) expanded(operator string, f rdd.Expander, keepsPartition bool) *RDD {
	return r.running(rdd.Applying(f, rdd.Expanded), step{operator: operator, keepsPartition: keepsPartition})
}

// Map applies f to each record.
func (r *RDD) Map(f rdd.Mapper) *RDD { return r.mapped("map", f, false) }

// FlatMap replaces each record with all that f makes of it.
func (r *RDD) FlatMap(f rdd.Expander) *RDD { return r.expanded("flatMap", f, false) }

// Filter keeps the records that f accepts.
func (r *RDD) Filter(f rdd.Predicate) *RDD {
	return r.running(rdd.Applying(f, rdd.Filtered), step{operator: "filter", keepsPartition: true, ancestry: trace.Filtered})
}

// MapValues applies f to each record's second item, and keeps its first.
func (r *RDD) MapValues(f rdd.Mapper) *RDD {
	return r.mapped("mapValues", rdd.Derive(f, func(f function) function {
		return func(record value.Value) value.Value { return rdd.Pair(r.keyOf(record), f(r.valueOf(record))) }
	}), true)
}

// FlatMapValues pairs each key with all that f makes of its value.
func (r *RDD) FlatMapValues(f rdd.Expander) *RDD {
	return r.expanded("flatMapValues", rdd.Derive(f, func(f expander) expander {
		return func(record value.Value) rdd.Records {
			key := r.keyOf(record)
			return rdd.Mapped(f(r.valueOf(record)), func(made value.Value) value.Value { return rdd.Pair(key, made) })
		}
	}), true)
}

// KeyBy pairs f of each record with the record.
func (r *RDD) KeyBy(f rdd.Mapper) *RDD { return r.mapped("keyBy", rdd.KeyedBy(f), false) }

// Keys keeps each record's first item.
func (r *RDD) Keys() *RDD { return r.mapped("keys", rdd.Builtin(r.keyOf), false) }

// Values keeps each record's second item.
func (r *RDD) Values() *RDD { return r.mapped("values", rdd.Builtin(r.valueOf), false) }

func (r *RDD) keyOf(record value.Value) value.Value   { return r.context.Python.Item(record, 0) }
func (r *RDD) valueOf(record value.Value) value.Value { return r.context.Python.Item(record, 1) }

// MapPartitions hands f a whole partition. PySpark must be told if f leaves the keys alone.
func (r *RDD) MapPartitions(operator string, f rdd.PartitionMapper, preservesPartitioning bool) *RDD {
	return r.running(f, step{operator: operator, keepsPartition: preservesPartitioning, ancestry: trace.FromPartition})
}

// Glom makes one list of each partition.
func (r *RDD) Glom() *RDD { return r.MapPartitions("glom", rdd.Builtin(rdd.Glommed), false) }

// ZipWithIndex numbers the records, after a job that counts every partition.
func (r *RDD) ZipWithIndex() *RDD {
	starts := []int64{0}
	if r.NumPartitions() > 1 {
		for i, count := range r.partitionSizes(trace.ForIndexes) {
			starts = append(starts, starts[i]+count.(int64))
		}
	}
	return r.then(step{operator: "zipWithIndex", run: func(_ rdd.Task, partition int, records rdd.Records) rdd.Records {
		return rdd.Numbered(records, starts[partition], 1)
	}})
}

// ZipWithUniqueID needs no job: of n partitions, partition i hands out i, i + n, i + 2n and so on.
func (r *RDD) ZipWithUniqueID() *RDD {
	stride := int64(r.NumPartitions())
	return r.then(step{operator: "zipWithUniqueId", run: func(_ rdd.Task, partition int, records rdd.Records) rdd.Records {
		return rdd.Numbered(records, int64(partition), stride)
	}})
}
