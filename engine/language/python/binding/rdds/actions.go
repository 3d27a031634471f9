package rdds

import (
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/rdd"
	"shufflescope/engine/session"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

func actionMethods[R session.Dataset[R]]() methods[R] {
	return methods[R]{
		"collect": func(r R, _ arguments) any { return r.Collect() },
		"count":   func(r R, _ arguments) any { return r.Count() },
		"take":    func(r R, a arguments) any { return r.Take(a.whole("num"), trace.ForAction) },
		"isEmpty": func(r R, _ arguments) any { return len(r.Take(1, trace.ForAction)) == 0 },
		"first": func(r R, _ arguments) any {
			for _, record := range r.Take(1, trace.ForAction) {
				return record
			}
			panic(value.ValueError("RDD is empty").WithHint("take(1) returns an empty list instead."))
		},
		"reduce": func(r R, a arguments) any { return r.Reduce(a.merger("f")) },
		"fold": func(r R, a arguments) any {
			op := a.merger("op")
			return r.Aggregate(a.Arg("zeroValue"), op, op)
		},
		"aggregate": func(r R, a arguments) any {
			return r.Aggregate(a.Arg("zeroValue"), a.merger("seqOp"), a.merger("combOp"))
		},
		"treeReduce": func(r R, a arguments) any { return r.TreeReduce(a.merger("f"), a.depth()) },
		"treeAggregate": func(r R, a arguments) any {
			return r.TreeAggregate(a.Arg("zeroValue"), a.merger("seqOp"), a.merger("combOp"), a.depth())
		},
		"lookup":       func(r R, a arguments) any { return r.Lookup(a.Arg("key")) },
		"collectAsMap": func(r R, a arguments) any { return a.dictOf(r.Collect()) },
		"reduceByKeyLocally": func(r R, a arguments) any {
			f := a.merger("func")
			partials := r.MapPartitions(a.operator, rdd.Applying(f, a.reducedByKey), false).Collect()
			return a.dictOf(slices.Collect(a.reducedByKey(slices.Values(partials), f.Open(nil))))
		},
		"toLocalIterator": func(r R, a arguments) any {
			var records []value.Value
			for partition := range r.NumPartitions() {
				records = append(records, r.CollectPartition(partition)...)
			}
			return a.In.NewIterator(slices.Values(records))
		},
		"foreach": func(r R, a arguments) any {
			r.ForEachPartition(rdd.Derive(a.mapper("f"), func(f function) func(rdd.Records) {
				return func(records rdd.Records) {
					for record := range records {
						f(record)
					}
				}
			}))
			return nil
		},
		"foreachPartition": func(r R, a arguments) any {
			r.ForEachPartition(rdd.Derive(a.mapper("f"), func(f function) func(rdd.Records) {
				return func(records rdd.Records) {
					iterator := a.In.NewIterator(records)
					defer iterator.Close()
					// A generator does nothing until it is read.
					if returned := f(iterator); a.In.IsIterable(returned) {
						rdd.CountRecords(nil, a.In.Iterate(returned))
					}
				}
			}))
			return nil
		},
		"saveAsTextFile": python.Procedure(saveAsTextFile[R]),
		"histogram":      histogram[R],
	}
}

func (a arguments) depth() int {
	depth := a.whole("depth")
	if depth < 1 {
		panic(value.ValueError("Depth cannot be smaller than 1 but got %d.", depth))
	}
	return depth
}

func (a arguments) dictOf(pairs []value.Value) *value.Dict {
	dict := value.NewDict()
	for _, pair := range pairs {
		dict.Set(language{a.driver}.KeyAndValue(pair))
	}
	return dict
}

func (a arguments) reducedByKey(pairs rdd.Records, merge merger) rdd.Records {
	dict := value.NewDict()
	for pair := range pairs {
		key, v := language{a.driver}.KeyAndValue(pair)
		slot, existed := dict.Slot(key)
		if existed {
			v = merge(*slot, v)
		}
		*slot = v
	}
	return rdd.Pairs(dict.All())
}

func (a arguments) addition() rdd.Merger {
	return rdd.Builtin(func(x, y value.Value) value.Value { return a.In.Binary("+", x, y) })
}

// order compares records by the optional key function.
func (a arguments) order(compare func(x, y value.Value) int) rdd.Order {
	return rdd.Derive(a.key("key"), func(key function) func(x, y value.Value) int {
		return func(x, y value.Value) int { return compare(key(x), key(y)) }
	})
}

// extremeMethods are min and max, given the runtime's order of values.
func extremeMethods[R session.Dataset[R]](compare func(x, y value.Value) int) methods[R] {
	return methods[R]{
		"min": func(r R, a arguments) any { return r.Reduce(rdd.Lesser(a.order(compare))) },
		"max": func(r R, a arguments) any { return r.Reduce(rdd.Lesser(a.order(rdd.Reversed(compare)))) },
	}
}

func saveAsTextFile[R session.Dataset[R]](r R, a arguments) {
	folder := a.text("path")
	var codec *string
	if a.given("compressionCodecClass") {
		codec = new(a.text("compressionCodecClass"))
	}
	a.driver.SaveText(folder, codec, func(write rdd.PartitionMapper) { r.MapPartitions(a.operator, write, false).Collect() })
}
