package pyspark

import (
	"shufflescope/engine/memory"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// dictTable is a Python dict, so keys leave in the order in which they first came.
type dictTable struct{ value.Dict }

func (d *dictTable) Entry(key value.Value) (*value.Value, bool) { return d.Slot(hashable(key)) }

// CombineByKey merges each partition's values, shuffles what is left, and merges
// again. With the right partitioner both merges still run, but nothing moves.
func (r *RDD) CombineByKey(aggregator *rdd.Aggregator, to rdd.Placement) *RDD {
	var shuffle *rdd.ShuffleDependency
	call := r.context.Call.Span
	merging := func(side rdd.ShuffleSide, merge func(rdd.Task, rdd.CombinerTable, *memory.Collection, rdd.Records, *rdd.MergeLog)) step {
		return step{
			operator: aggregator.Operator, functions: aggregator.Origins(), keepsPartition: true, ancestry: trace.FromKey,
			run: func(t rdd.Task, _ int, records rdd.Records) rdd.Records {
				var log *rdd.MergeLog
				if shuffle != nil {
					log = t.MergeLog(shuffle, side)
				}
				table, held := &dictTable{}, t.Memory(call).Collection(trace.PythonMap)
				merge(t, table, held, rdd.Mapped(records, r.asPair), log)
				return held.Drain(rdd.Pairs(table.All()))
			},
		}
	}
	moved, shuffle := r.then(merging(rdd.MapSide, aggregator.MergeValues)).partitionBy(to, nil)
	last := merging(rdd.ReduceSide, aggregator.MergeCombiners)
	if r.hasPartitioner(to.Partitioner) {
		last.reason, last.annotate = trace.AlreadyPartitioned, to.Annotate
	}
	return moved.then(last)
}

// asPair accepts any two items for a pair, as Python's unpacking does.
func (r *RDD) asPair(record value.Value) value.Value {
	if pair, ok := record.(value.Tuple); ok && len(pair) == 2 {
		return record
	}
	return rdd.Pair(r.context.Python.KeyAndValue(record))
}

// GroupByKey gathers lists on the map side too, so each key is sent once, but with all its values.
func (r *RDD) GroupByKey(to rdd.Placement) *RDD {
	return r.CombineByKey(rdd.Grouping(), to).MapValues(rdd.Builtin(r.group))
}

func (r *RDD) group(list value.Value) value.Value {
	return r.context.Python.Group(list.(*value.List).Items)
}

// GroupBy groups whole records by f of each.
func (r *RDD) GroupBy(f rdd.Mapper, to rdd.Placement) *RDD {
	return r.Map(rdd.KeyedBy(f)).GroupByKey(to)
}

// Distinct keeps one of each record. It always shuffles, since the map drops the partitioner.
func (r *RDD) Distinct(partitions int) *RDD {
	keyed := r.Map(withValue(nil))
	return keyed.CombineByKey(rdd.Reducing("reduceByKey", rdd.Builtin(rdd.KeepFirst)), keyed.Place(partitions, nil)).Keys()
}

// withValue turns each record into a key, so that keyed operators can serve for whole records.
func withValue(v value.Value) rdd.Mapper {
	return rdd.Builtin(func(record value.Value) value.Value { return rdd.Pair(record, v) })
}
