package rdds

import (
	"shufflescope/engine/jvm"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// coreMethods carries out each of PySpark's methods by Scala's of the same name.
func coreMethods() methods[*rdd.RDD] {
	type R = *rdd.RDD
	join := func(left, right R, kind rdd.JoinKind, partitions int) R {
		return left.Join(right, kind, rdd.Place(partitions, left, right))
	}
	return merged(
		narrowMethods[R](), wideMethods(placeInCore), joinMethods(join),
		actionMethods[R](), extremeMethods[R](jvm.Compare), statisticsMethods[R](), samplingMethods[R](),
		resourceMethods(func(r R, profile *trace.Demand) { r.Profile = profile }),
		storageMethods(storageLevel{memory: true, deserialized: true}, func(r R) R { return r }),
		methods[R]{
			"union":     func(r R, a arguments) any { return r.Context().Union(r, other[R](a)) },
			"zip":       func(r R, a arguments) any { return r.Zip(other[R](a), nil) },
			"cartesian": func(r R, a arguments) any { return r.Cartesian(other[R](a), nil) },
			"cogroup": func(r R, a arguments) any {
				return rdd.CoGroup(rdd.Place(a.partitions("numPartitions"), r, other[R](a)), r, other[R](a))
			},
			"groupWith": func(r R, a arguments) any {
				inputs := append([]R{r, other[R](a)}, others[R](a, a.Arg("others"))...)
				return rdd.CoGroup(rdd.Place(0, inputs...), inputs...)
			},
			"sample": func(r R, a arguments) any {
				if a.fraction() > 1 && !a.flag("withReplacement") {
					panic(value.ValueError("Sampling fraction (%v) must be on interval [0, 1]", a.fraction()))
				}
				return r.Sample(a.flag("withReplacement"), a.fraction(), a.seed())
			},
			"sortByKey": func(r R, a arguments) any {
				return r.SortByKeyIn(a.key("keyfunc").Open(nil), a.flag("ascending"), a.partitions("numPartitions"))
			},
			"repartitionAndSortWithinPartitions": func(r R, a arguments) any {
				return r.RepartitionAndSortWithinPartitions(placeInCore(r, a), &rdd.KeyOrdering{By: a.key("keyfunc").Open(nil), Ascending: a.flag("ascending")})
			},
			"takeOrdered":  func(r R, a arguments) any { return r.TakeOrdered(a.whole("num"), a.order(jvm.Compare)) },
			"top":          func(r R, a arguments) any { return r.TakeOrdered(a.whole("num"), a.order(rdd.Reversed(jvm.Compare))) },
			"sum":          func(r R, a arguments) any { return r.Aggregate(int64(0), a.addition(), a.addition()) },
			"countByKey":   func(r R, a arguments) any { return a.sortedCounts(r.CountByKey()) },
			"countByValue": func(r R, a arguments) any { return a.sortedCounts(r.CountByValue()) },
			"partitioner":  func(r R, _ arguments) any { return describePartitioner(r.Partitioner) },
		},
	)
}

func placeInCore(r *rdd.RDD, a arguments) rdd.Placement {
	to := rdd.Place(a.partitions("numPartitions"), r)
	if f := a.partitionFunc(); f != nil {
		to.Partitioner = &rdd.FunctionPartitioner{Class: "FunctionPartitioner", Partitions: to.NumPartitions(), Function: *f}
	}
	return to
}

// sortedCounts puts the keys in order where they have one, since a Scala map's own order means nothing.
func (a arguments) sortedCounts(pairs []value.Value) *value.Dict {
	a.In.Try(func() { rdd.SortStable(pairs, rdd.Identity, value.Compare) })
	return a.dictOf(pairs)
}
