package core

import (
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/library"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

func init() {
	def("collect(): Array[A]", func(r *rdd.RDD, _ call) any { return r.Collect() })
	def("count(): Long", func(r *rdd.RDD, _ call) any { return jvm.Long(r.Count()) })
	def("take(num: Int): Array[A]", func(r *rdd.RDD, c call) any { return r.Take(c.Int(0), trace.ForAction) })
	def("isEmpty(): Boolean", func(r *rdd.RDD, _ call) any { return len(r.Take(1, trace.ForAction)) == 0 })
	def("first(): A", func(r *rdd.RDD, _ call) any {
		for _, record := range r.Take(1, trace.ForAction) {
			return record
		}
		panic(value.Errorf("UnsupportedOperationException", "empty collection").WithHint("take(1) returns an empty array instead."))
	})
	def("takeOrdered, top(num: Int)(implicit ord: Ordering[A]): Array[A]", func(r *rdd.RDD, c call) any { return r.TakeOrdered(c.Int(0), c.order(c.Name() == "top")) })
	def("min, max()(implicit ord: Ordering[A]): A", func(r *rdd.RDD, c call) any { return r.Reduce(rdd.Lesser(c.order(c.Name() == "max"))) })
	def("takeSample(withReplacement: Boolean, num: Int, seed: Long = ()): Array[A]", func(r *rdd.RDD, c call) any {
		if c.Int(1) < 0 {
			panic(value.Errorf("IllegalArgumentException", "requirement failed: Negative number of elements requested"))
		}
		return r.TakeSample(c.Bool(0), c.Int(1), c.seed())
	})
	def("toLocalIterator: Iterator[A]", func(r *rdd.RDD, c call) any {
		var records []value.Value
		for partition := range r.NumPartitions() {
			records = append(records, r.CollectPartition(partition)...)
		}
		return c.In.NewIterator(slices.Values(records))
	})

	def("reduce(f: (A, A) => A): A", func(r *rdd.RDD, c call) any { return r.Reduce(c.merger("f")) })
	def("treeReduce(f: (A, A) => A, depth: Int = 2): A", func(r *rdd.RDD, c call) any { return r.TreeReduce(c.merger("f"), c.depth()) })
	def("fold(zeroValue: A)(op: (A, A) => A): A", func(r *rdd.RDD, c call) any {
		op := c.merger("op")
		return r.Aggregate(c.Args[0], op, op)
	})
	def("aggregate[U](zeroValue: U)(seqOp: (U, A) => U, combOp: (U, U) => U): U", func(r *rdd.RDD, c call) any {
		return r.Aggregate(c.Args[0], c.merger("seqOp"), c.merger("combOp"))
	})
	def("treeAggregate[U](zeroValue: U)(seqOp: (U, A) => U, combOp: (U, U) => U, depth: Int = 2): U", func(r *rdd.RDD, c call) any {
		return r.TreeAggregate(c.Args[0], c.merger("seqOp"), c.merger("combOp"), c.depth())
	})

	def("foreach(f: A => Unit): Unit", func(r *rdd.RDD, c call) any {
		r.ForEachPartition(rdd.Derive(c.Mapper(c.Args[0]), func(f func(value.Value) value.Value) func(rdd.Records) {
			return func(records rdd.Records) { rdd.CountRecords(nil, rdd.Mapped(records, f)) }
		}))
		return scala.Unit
	})
	def("foreachPartition(f: Iterator[A] => Unit): Unit", func(r *rdd.RDD, c call) any {
		r.ForEachPartition(rdd.Derive(c.Mapper(c.Args[0]), func(f func(value.Value) value.Value) func(rdd.Records) {
			return func(records rdd.Records) {
				iterator := c.In.NewIterator(records)
				defer iterator.Close()
				f(iterator)
			}
		}))
		return scala.Unit
	})
	def("saveAsTextFile(path: String, codec: Class[_] = ()): Unit", saveAsTextFile)
	scala.NewClass("org.apache.hadoop.io.compress.GzipCodec")

	counts := func(c call, pairs []value.Value) any {
		return c.In.Build(scala.MapClass, value.Mapped(pairs, inValues(asLong)))
	}
	def("countByValue(): immutable.Map[A, Long]", func(r *rdd.RDD, c call) any { return counts(c, r.CountByValue()) })
	keyed("countByKey(): immutable.Map[K, Long]", func(r *rdd.RDD, c call) any { return counts(c, r.CountByKey()) })
	keyed("collectAsMap(): immutable.Map[K, V]", func(r *rdd.RDD, _ call) any {
		pairs, table := r.Collect(), scala.NewTable(scala.MutableHashMapClass)
		table.Expect(len(pairs))
		for _, pair := range pairs {
			table.Add(pair)
		}
		return table
	})
	keyed("reduceByKeyLocally(func: (V, V) => V): immutable.Map[K, V]", func(r *rdd.RDD, c call) any {
		f := c.merger("func")
		partials := r.MapPartitions(c.Name(), rdd.Applying(f, reducedByKey), false).Collect()
		return c.In.Build(library.WrappedMapClass, slices.Collect(reducedByKey(slices.Values(partials), f.Open(nil))))
	})
	keyed("lookup(key: K): Seq[V]", func(r *rdd.RDD, c call) any {
		if r.Partitioner != nil {
			return scala.NewSeq(scala.ListClass, r.Lookup(c.Args[0]))
		}
		return scala.NewSeq(scala.ArraySeqClass, r.Lookup(c.Args[0]))
	})
}

func (c call) order(reversed bool) rdd.Order {
	compare := c.Order(c.Position("ord"))
	if reversed {
		compare = rdd.Reversed(compare)
	}
	return rdd.Builtin(compare)
}

func (c call) depth() int {
	depth := c.Int(c.Position("depth"))
	if depth < 1 {
		panic(value.Errorf("IllegalArgumentException", "requirement failed: Depth must be greater than or equal to 1 but got %d.", depth))
	}
	return depth
}

func reducedByKey(pairs rdd.Records, merge func(a, b value.Value) value.Value) rdd.Records {
	table := scala.NewTable(scala.JavaHashMapClass)
	for record := range pairs {
		pair := scala.Pair(record)
		if earlier, found := table.Get(pair[0]); found {
			table.Put(pair[0], merge(earlier, pair[1]))
		} else {
			table.Add(pair)
		}
	}
	return slices.Values(table.Items())
}

func saveAsTextFile(r *rdd.RDD, c call) any {
	var codec *string
	if c.Given(1) {
		codec = new(scala.Arg[library.ClassValue](c.Call, 1, "Class").Name)
	}
	c.SaveText(c.Str(0), codec, func(write rdd.PartitionMapper) {
		r.MapPartitions(c.Name(), rdd.Derive(write, func(write func(int, rdd.Records) rdd.Records) func(int, rdd.Records) rdd.Records {
			return func(partition int, records rdd.Records) rdd.Records {
				return write(partition, rdd.Mapped(records, func(record value.Value) value.Value { return c.In.ToString(record) }))
			}
		}), false).Collect()
	})
	return scala.Unit
}
