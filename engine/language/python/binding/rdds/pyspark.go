package rdds

import (
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/rdd"
	"shufflescope/engine/rdd/pyspark"
	"shufflescope/engine/value"
)

func pysparkMethods() methods[*pyspark.RDD] {
	type R = *pyspark.RDD
	place := func(r R, a arguments) rdd.Placement { return r.Place(a.partitions("numPartitions"), a.partitionFunc()) }
	return merged(
		narrowMethods[R](), wideMethods(place), joinMethods(R.Join),
		actionMethods[R](), extremeMethods[R](value.Compare), statisticsMethods[R](), samplingMethods[R](),
		resourceMethods(R.WithResources),
		storageMethods(storageLevel{memory: true}, R.Fused),
		methods[R]{
			"union":     func(r R, a arguments) any { return r.Union(other[R](a)) },
			"zip":       func(r R, a arguments) any { return r.Zip(other[R](a)) },
			"cartesian": func(r R, a arguments) any { return r.Cartesian(other[R](a)) },
			"cogroup":   func(r R, a arguments) any { return pyspark.CoGroup(a.partitions("numPartitions"), r, other[R](a)) },
			"groupWith": func(r R, a arguments) any {
				return pyspark.CoGroup(0, append([]R{r, other[R](a)}, others[R](a, a.Arg("others"))...)...)
			},
			"sortByKey": func(r R, a arguments) any {
				return r.SortByKey(a.flag("ascending"), a.partitions("numPartitions"), a.key("keyfunc"))
			},
			"repartitionAndSortWithinPartitions": func(r R, a arguments) any {
				return r.RepartitionAndSortWithinPartitions(place(r, a), a.flag("ascending"), a.key("keyfunc"))
			},
			"sample": func(r R, a arguments) any { return r.Sample(a.flag("withReplacement"), a.fraction(), a.seed()) },
			"takeOrdered": func(r R, a arguments) any {
				if a.whole("num") < 0 {
					panic(value.ValueError("top N cannot be negative."))
				}
				return r.TakeOrdered(a.whole("num"), a.key("key"), true)
			},
			"top": func(r R, a arguments) any { return r.TakeOrdered(a.whole("num"), a.key("key"), false) },
			"sum": func(r R, a arguments) any {
				sums := r.MapPartitions(a.operator, rdd.Builtin(func(_ int, records rdd.Records) rdd.Records {
					iterator := a.In.NewIterator(records)
					defer iterator.Close()
					return rdd.Single(a.In.Call1(a.In.Builtin("sum"), iterator))
				}), false)
				return rdd.Folded(slices.Values(sums.Collect()), int64(0), a.addition().Open(nil))
			},
			"countByKey":   func(r R, a arguments) any { return a.defaultCounts(r.CountByKey()) },
			"countByValue": func(r R, a arguments) any { return a.defaultCounts(r.CountByValue()) },
			"partitioner":  func(r R, _ arguments) any { return describePartitioner(r.Partitioner()) },
		},
	)
}

func (a arguments) defaultCounts(pairs []value.Value) *value.Dict {
	counts := a.dictOf(pairs)
	counts.Kind, counts.Factory = value.DefaultDict, a.In.Builtin("int")
	return counts
}

var portableHash = python.NewBuiltin("portable_hash", "x", func(c python.Call) value.Value { return pyspark.PortableHash(c.Args[0]) })

// Python returns what the pyspark runtime needs of the interpreter.
func Python(d *driver.Driver) pyspark.Python { return language{d} }

// language lends the interpreter to PySpark's own functions.
type language struct{ *driver.Driver }

func (l language) KeyAndValue(record value.Value) (key, v value.Value) {
	pair, isTuple := record.(value.Tuple)
	if !isTuple || len(pair) != 2 {
		l.needingPair(record, func() { pair = l.In.Unpack(record, 2) })
	}
	return pair[0], pair[1]
}

func (l language) Item(record value.Value, index int) (item value.Value) {
	if pair, isTuple := record.(value.Tuple); isTuple && index < len(pair) {
		return pair[index]
	}
	l.needingPair(record, func() { item = l.In.Index(record, int64(index)) })
	return item
}

// needingPair keeps the class of Python's error, and says what it means here.
func (l language) needingPair(record value.Value, takeApart func()) {
	if err := l.In.Try(takeApart); err != nil {
		if err.Kind != value.KindProgram {
			panic(err)
		}
		panic(rdd.NotAPair(err.Class, record))
	}
}

func (language) Group(values []value.Value) value.Value {
	return &group{python.Header{Type: groupClass}, value.NewList(values...)}
}
