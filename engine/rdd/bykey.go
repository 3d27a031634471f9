package rdd

import (
	"shufflescope/engine/jvm"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// PartitionBy moves each pair to its key's partition, unless it is there already. The RDD remembers its partitioner,
// which spares later operators on those keys their shuffle.
func (r *RDD) PartitionBy(to Placement) *RDD {
	if r.HasPartitioner(to.Partitioner) {
		return r
	}
	return r.shuffleTo(to, "partitionBy", ShuffleDependency{})
}

// shuffleTo completes the dependency, and returns the ShuffledRDD behind it.
func (r *RDD) shuffleTo(to Placement, operator string, shuffle ShuffleDependency) *RDD {
	shuffle.RDD, shuffle.Partitioner = r, to.Partitioner
	if shuffle.Reason == "" {
		shuffle.Reason = r.whyShuffled()
	}
	return r.context.NewShuffle(shuffle).Shuffled(operator, func(d *Definition) { d.Annotate = to.Annotate })
}

// inPlace is an operator that needs no shuffle, because each key is already where it is wanted.
func (r *RDD) inPlace(to Placement, operator string, ancestry trace.Ancestry, functions []*Origin, f func(Task, Records) Records) *RDD {
	definition := r.partitionMapping(operator, nil, func(t Task, _ int, records Records) Records { return f(t, records) })
	definition.Dependencies = []Dependency{OneToOne(r, trace.AlreadyPartitioned)}
	definition.Ancestry, definition.Functions, definition.Annotate = ancestry, functions, to.Annotate
	return r.keepingPartitioner(definition)
}

// CombineByKey is behind reduceByKey, foldByKey and aggregateByKey too. Each map
// task merges its own values first, so that it writes one record a key.
func (r *RDD) CombineByKey(aggregator *Aggregator, to Placement) *RDD {
	return r.aggregateByKey(aggregator, to, true)
}

// GroupByKey does not combine on the map side: a group is no smaller than its values.
func (r *RDD) GroupByKey(to Placement) *RDD { return r.aggregateByKey(Grouping(), to, false) }

func (r *RDD) aggregateByKey(aggregator *Aggregator, to Placement, mapSideCombine bool) *RDD {
	if !r.HasPartitioner(to.Partitioner) {
		return r.shuffleTo(to, aggregator.Operator, ShuffleDependency{Aggregator: aggregator, MapSideCombine: mapSideCombine})
	}
	call := r.context.Call.Span
	return r.inPlace(to, aggregator.Operator, trace.FromKey, aggregator.Origins(), func(t Task, records Records) Records {
		table, held := jvm.NewTable[value.Value](), t.Memory(call).Collection(trace.ObjectMap)
		aggregator.MergeValues(t, table, held, records, nil)
		return merged(table, held)
	})
}

// GroupBy groups whole records by f of each.
func (r *RDD) GroupBy(f Mapper, to Placement) *RDD { return r.Map(KeyedBy(f)).GroupByKey(to) }

// Distinct keeps one of each record. If the RDD has a partitioner, equal records already share a partition.
func (r *RDD) Distinct(partitions int) *RDD {
	to := r.placeLike(partitions)
	if r.Partitioner != nil && to.NumPartitions() == r.Partitions {
		return r.inPlace(to, "distinct", trace.Moved, nil, func(_ Task, records Records) Records {
			table := jvm.NewTable[value.Value]()
			for record := range records {
				table.Entry(record)
			}
			return Mapped(Pairs(table.All()), keyOf)
		})
	}
	keepFirst := Reducing("reduceByKey", Builtin(KeepFirst))
	return r.Map(Builtin(withNull)).CombineByKey(keepFirst, to).Map(Builtin(keyOf))
}

// placeLike hashes into the given number of partitions or, for 0, into as many as the RDD has.
func (r *RDD) placeLike(partitions int) Placement {
	if partitions > 0 {
		return Given(HashPartitioner(partitions))
	}
	choice := trace.PartitionerChoice{Rule: trace.ChoiceInputCount, From: r.ID}
	return Placement{HashPartitioner(r.Partitions), choice}
}
