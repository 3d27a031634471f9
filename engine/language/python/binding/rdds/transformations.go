package rdds

import (
	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/value"
)

func narrowMethods[R session.Dataset[R]]() methods[R] {
	return methods[R]{
		"map": func(r R, a arguments) any {
			if a.flag("preservesPartitioning") {
				return r.MapPartitions("map", rdd.Applying(a.mapper("f"), rdd.Mapped), true)
			}
			return r.Map(a.mapper("f"))
		},
		"flatMap": func(r R, a arguments) any {
			if a.flag("preservesPartitioning") {
				return r.MapPartitions("flatMap", rdd.Applying(a.expander("f"), rdd.Expanded), true)
			}
			return r.FlatMap(a.expander("f"))
		},
		"filter":        func(r R, a arguments) any { return r.Filter(a.predicate("f")) },
		"mapValues":     func(r R, a arguments) any { return r.MapValues(a.mapper("f")) },
		"flatMapValues": func(r R, a arguments) any { return r.FlatMapValues(a.expander("f")) },
		"keyBy":         func(r R, a arguments) any { return r.KeyBy(a.mapper("f")) },
		"keys":          func(r R, _ arguments) any { return r.Keys() },
		"values":        func(r R, _ arguments) any { return r.Values() },
		"glom":          func(r R, _ arguments) any { return r.Glom() },
		"mapPartitions": func(r R, a arguments) any {
			return r.MapPartitions(a.operator, a.partitionMapper("f", false), a.flag("preservesPartitioning"))
		},
		"mapPartitionsWithIndex": func(r R, a arguments) any {
			return r.MapPartitions(a.operator, a.partitionMapper("f", true), a.flag("preservesPartitioning"))
		},
		"zipWithIndex":    func(r R, _ arguments) any { return r.ZipWithIndex() },
		"zipWithUniqueId": func(r R, _ arguments) any { return r.ZipWithUniqueID() },
		"coalesce": func(r R, a arguments) any {
			if a.flag("shuffle") {
				return r.Repartition(a.requiredPartitions("numPartitions"))
			}
			return r.Coalesce(a.requiredPartitions("numPartitions"))
		},
	}
}

// wideMethods are given the runtime's way from numPartitions and partitionFunc to a partitioner.
func wideMethods[R session.Dataset[R]](place func(R, arguments) rdd.Placement) methods[R] {
	combining := func(aggregator func(a arguments) *rdd.Aggregator) func(R, arguments) any {
		return func(r R, a arguments) any { return r.CombineByKey(aggregator(a), place(r, a)) }
	}
	return methods[R]{
		"reduceByKey": combining(func(a arguments) *rdd.Aggregator { return rdd.Reducing(a.operator, a.merger("func")) }),
		"foldByKey": combining(func(a arguments) *rdd.Aggregator {
			f := a.merger("func")
			return rdd.Folding(a.operator, a.Arg("zeroValue"), f, f)
		}),
		"aggregateByKey": combining(func(a arguments) *rdd.Aggregator {
			return rdd.Folding(a.operator, a.Arg("zeroValue"), a.merger("seqFunc"), a.merger("combFunc"))
		}),
		"combineByKey": combining(func(a arguments) *rdd.Aggregator {
			return &rdd.Aggregator{
				Operator: a.operator, CreateCombiner: a.mapper("createCombiner"),
				MergeValue: a.merger("mergeValue"), MergeCombiner: a.merger("mergeCombiners"),
			}
		}),
		"groupByKey":    func(r R, a arguments) any { return r.GroupByKey(place(r, a)) },
		"groupBy":       func(r R, a arguments) any { return r.GroupBy(a.mapper("f"), place(r, a)) },
		"partitionBy":   func(r R, a arguments) any { return r.PartitionBy(place(r, a)) },
		"repartition":   func(r R, a arguments) any { return r.Repartition(a.requiredPartitions("numPartitions")) },
		"distinct":      func(r R, a arguments) any { return r.Distinct(a.partitions("numPartitions")) },
		"intersection":  func(r R, a arguments) any { return r.Intersection(other[R](a)) },
		"subtract":      func(r R, a arguments) any { return r.Subtract(other[R](a), a.partitions("numPartitions")) },
		"subtractByKey": func(r R, a arguments) any { return r.SubtractByKey(other[R](a), a.partitions("numPartitions")) },
		"sortBy": func(r R, a arguments) any {
			return r.SortBy(a.mapper("keyfunc"), a.flag("ascending"), a.partitions("numPartitions"))
		},
	}
}

func joinMethods[R any](join func(left, right R, kind rdd.JoinKind, partitions int) R) methods[R] {
	joins := methods[R]{}
	for name, kind := range map[string]rdd.JoinKind{
		"join": {}, "leftOuterJoin": {KeepsLeft: true}, "rightOuterJoin": {KeepsRight: true}, "fullOuterJoin": {KeepsLeft: true, KeepsRight: true},
	} {
		joins[name] = func(r R, a arguments) any { return join(r, other[R](a), kind, a.partitions("numPartitions")) }
	}
	return joins
}

// fraction reads the share that a sample is to keep.
func (a arguments) fraction() float64 {
	fraction := a.Float(a.Position("fraction"))
	if !(fraction >= 0) {
		panic(value.ValueError("Fraction must be nonnegative.").WithHint("0.1 keeps about one record in ten."))
	}
	return fraction
}
