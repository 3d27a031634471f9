package rdd

import (
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// partitionMapping defines a MapPartitionsRDD. It has no partitioner, since the function might change the keys.
func (r *RDD) partitionMapping(operator string, origin *Origin, f func(t Task, partition int, records Records) Records) Definition {
	return Definition{
		Class: "MapPartitionsRDD", Operator: operator, Partitions: r.Partitions,
		Dependencies: []Dependency{OneToOne(r, trace.PerPartition)}, Functions: distinctOrigins(origin),
		Compute: func(t Task, partition int) Records { return f(t, partition, t.Iterator(r, partition)) },
	}
}

func (r *RDD) mapping(operator string, f Mapper) Definition {
	return r.partitionMapping(operator, f.Origin, func(t Task, _ int, records Records) Records {
		return Mapped(records, f.Open(t))
	})
}

func (r *RDD) expanding(operator string, f Expander) Definition {
	return r.partitionMapping(operator, f.Origin, func(t Task, _ int, records Records) Records {
		return Expanded(records, f.Open(t))
	})
}

// keepingPartitioner makes the RDD of an operator that cannot move a key.
func (r *RDD) keepingPartitioner(definition Definition) *RDD {
	definition.Partitioner, definition.KeepsKeys = r.Partitioner, true
	return r.context.New(definition)
}

// Map applies f to each record.
func (r *RDD) Map(f Mapper) *RDD { return r.context.New(r.mapping("map", f)) }

// FlatMap replaces each record with all that f makes of it.
func (r *RDD) FlatMap(f Expander) *RDD { return r.context.New(r.expanding("flatMap", f)) }

// Filter keeps the records that f accepts.
func (r *RDD) Filter(f Predicate) *RDD {
	definition := r.partitionMapping("filter", f.Origin, func(t Task, _ int, records Records) Records {
		return Filtered(records, f.Open(t))
	})
	definition.Ancestry = trace.Filtered
	return r.keepingPartitioner(definition)
}

// MapValues applies f to each pair's value. f never sees the key, so the partitioner still holds, where Map must
// forget it.
func (r *RDD) MapValues(f Mapper) *RDD {
	return r.keepingPartitioner(r.mapping("mapValues", Derive(f, func(f func(value.Value) value.Value) func(value.Value) value.Value {
		return func(record value.Value) value.Value {
			key, v := keyAndValue(record)
			return Pair(key, f(v))
		}
	})))
}

// FlatMapValues pairs each key with all that f makes of its value.
func (r *RDD) FlatMapValues(f Expander) *RDD {
	return r.keepingPartitioner(r.expanding("flatMapValues", Derive(f, func(f func(value.Value) Records) func(value.Value) Records {
		return func(record value.Value) Records {
			key, v := keyAndValue(record)
			return Mapped(f(v), func(made value.Value) value.Value { return Pair(key, made) })
		}
	})))
}

// KeyBy pairs f of each record with the record.
func (r *RDD) KeyBy(f Mapper) *RDD { return r.context.New(r.mapping("keyBy", KeyedBy(f))) }

// KeyedBy turns a key function into one that makes (key, record) pairs.
func KeyedBy(f Mapper) Mapper {
	return Derive(f, func(f func(value.Value) value.Value) func(value.Value) value.Value {
		return func(record value.Value) value.Value { return Pair(f(record), record) }
	})
}

// Keys keeps each pair's key.
func (r *RDD) Keys() *RDD { return r.context.New(r.mapping("keys", Builtin(keyOf))) }

// Values keeps each pair's value.
func (r *RDD) Values() *RDD { return r.context.New(r.mapping("values", Builtin(valueOf))) }

// MapPartitions hands f a whole partition. Spark must be told if f leaves the keys alone.
func (r *RDD) MapPartitions(operator string, f PartitionMapper, preservesPartitioning bool) *RDD {
	definition := r.partitionMapping(operator, f.Origin, func(t Task, partition int, records Records) Records {
		return f.Open(t)(partition, records)
	})
	definition.Ancestry = trace.FromPartition
	if preservesPartitioning {
		return r.keepingPartitioner(definition)
	}
	return r.context.New(definition)
}

// Glom makes one list of each partition.
func (r *RDD) Glom() *RDD { return r.MapPartitions("glom", Builtin(Glommed), false) }

// Glommed yields a partition's records as one list.
func Glommed(_ int, records Records) Records {
	return Single(value.NewList(slices.Collect(records)...))
}

// Transform makes a MapPartitionsRDD from a function of the engine's own, as a query's operators do.
// The function adjust, if given, may change its definition first.
func (r *RDD) Transform(operator string, f func(t Task, partition int, records Records) Records, adjust func(*Definition)) *RDD {
	return r.context.newAdjusted(r.partitionMapping(operator, nil, f), adjust)
}
