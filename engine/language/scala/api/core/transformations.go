package core

import (
	"fmt"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

type function = func(...value.Value) value.Value

func asLong(n value.Value) value.Value { return jvm.Long(n.(int64)) }

func init() {
	def("map[U](f: A => U): RDD[U]", func(r *rdd.RDD, c call) any { return r.Map(c.Mapper(c.Args[0])) })
	def("flatMap[U](f: A => IterableOnce[U]): RDD[U]", func(r *rdd.RDD, c call) any { return r.FlatMap(c.Expander(c.Args[0])) })
	def("filter, withFilter(f: A => Boolean): RDD[A]", func(r *rdd.RDD, c call) any { return r.Filter(c.Predicate(c.Args[0])) })
	def("keyBy[B](f: A => B): RDD[(B, A)]", func(r *rdd.RDD, c call) any { return r.KeyBy(c.Mapper(c.Args[0])) })
	def("collect[U](f: A => U): RDD[U]", func(r *rdd.RDD, c call) any {
		return r.Filter(rdd.Derive(c.Ship(c.Args[0]), func(f value.Value) func(value.Value) bool {
			return func(record value.Value) bool { return c.In.IsDefinedAt(f, record) }
		})).Map(c.Mapper(c.Args[0]))
	})
	def("glom(): RDD[Array[A]]", func(r *rdd.RDD, _ call) any {
		return retyped(r.Glom(), func(all value.Value) value.Value { return scala.NewSeq(scala.ArrayClass, all.(*value.List).Items) })
	})
	def("mapPartitions[U](f: Iterator[A] => Iterator[U], preservesPartitioning: Boolean = false): RDD[U]", mapPartitions)
	def("mapPartitionsWithIndex[U](f: (Int, Iterator[A]) => Iterator[U], preservesPartitioning: Boolean = false): RDD[U]", mapPartitions)

	def("union, ++(other: RDD[A]): RDD[A]", func(r *rdd.RDD, c call) any {
		both := r.Context().Union(r, c.other(0))
		if at := r.Context().Call; c.Name() == "++" { // as the JVM spells it
			both.SetCallSite(fmt.Sprintf("$plus$plus at %s:%d", at.File, at.Span.Line))
		}
		return both
	})
	def("cartesian[U](other: RDD[U]): RDD[(A, U)]", func(r *rdd.RDD, c call) any { return r.Cartesian(c.other(0), nil) })
	def("zip[U](other: RDD[U]): RDD[(A, U)]", func(r *rdd.RDD, c call) any {
		return c.zipped(func(inputs []*rdd.RDD) *rdd.RDD { return r.Zip(inputs[1], nil) })
	})
	def("zipPartitions[B, U](rdd2: RDD[B], preservesPartitioning: Boolean = false)(f: (Iterator[A], Iterator[B]) => Iterator[U]): RDD[U]", zipPartitions)
	def("zipPartitions[B, C, U](rdd2: RDD[B], rdd3: RDD[C], preservesPartitioning: Boolean = false)(f: (Iterator[A], Iterator[B], Iterator[C]) => Iterator[U]): RDD[U]", zipPartitions)
	def("zipWithIndex(): RDD[(A, Long)]", func(r *rdd.RDD, _ call) any { return retyped(r.ZipWithIndex(), inValues(asLong)) })
	def("zipWithUniqueId(): RDD[(A, Long)]", func(r *rdd.RDD, _ call) any { return retyped(r.ZipWithUniqueID(), inValues(asLong)) })

	def("repartition(numPartitions: Int): RDD[A]", func(r *rdd.RDD, c call) any { return r.Repartition(c.partitions("numPartitions")) })
	def("coalesce(numPartitions: Int, shuffle: Boolean = false): RDD[A]", func(r *rdd.RDD, c call) any {
		if c.Bool(1) {
			return r.Repartition(c.partitions("numPartitions"))
		}
		return r.Coalesce(c.partitions("numPartitions"))
	})
	def("distinct(numPartitions: Int = ()): RDD[A]", func(r *rdd.RDD, c call) any { return r.Distinct(c.partitions("numPartitions")) })
	def("subtract(other: RDD[A], numPartitions: Int = ()): RDD[A]", func(r *rdd.RDD, c call) any { return r.Subtract(c.other(0), c.partitions("numPartitions")) })
	placed(def, "intersection(other: RDD[A], @): RDD[A]", func(r *rdd.RDD, c call) any { return r.IntersectionIn(c.other(0), c.place) })
	placed(def, "groupBy[B](f: A => B, @): RDD[(B, Iterable[A])]", func(r *rdd.RDD, c call) any {
		return retyped(r.GroupBy(c.Mapper(c.Args[0]), c.place(r)), inValues(asGroup))
	})
	def("sortBy[B](f: A => B, ascending: Boolean = true, numPartitions: Int = ())(implicit ord: Ordering[B]): RDD[A]", func(r *rdd.RDD, c call) any {
		return r.KeyBy(c.Mapper(c.Args[0])).SortByKeyIn(c.keyOrder(), c.Bool(1), c.partitions("numPartitions")).Values()
	})

	def("sample(withReplacement: Boolean, fraction: Double, seed: Long = ()): RDD[A]", func(r *rdd.RDD, c call) any {
		if fraction := c.Double(1); !(fraction >= 0) || fraction > 1 && !c.Bool(0) {
			panic(value.Errorf("IllegalArgumentException", "requirement failed: Sampling fraction (%s) must be on interval [0, 1]", c.In.ToString(fraction)))
		}
		return r.Sample(c.Bool(0), c.Double(1), c.seed())
	})
	def("randomSplit(weights: Array[Double], seed: Long = ()): Array[RDD[A]]", func(r *rdd.RDD, c call) any {
		weights := value.Mapped(c.Items(0), real)
		if len(weights) == 0 || slices.Min(weights) < 0 || slices.Max(weights) == 0 {
			panic(value.Errorf("IllegalArgumentException", "requirement failed: Weights must be nonnegative, and their sum positive"))
		}
		return value.Mapped(r.RandomSplit(weights, c.seed()), func(part *rdd.RDD) value.Value { return New(c.Driver, part, c.element()) })
	})
	Class.LacksOnly("cleanShuffleDependencies", "getCheckpointFile", "mapPartitionsWithEvaluator", "zipPartitionsWithEvaluator", "combineByKeyWithClassTag",
		"saveAsHadoopFile", "saveAsHadoopDataset", "saveAsNewAPIHadoopFile", "saveAsNewAPIHadoopDataset", "takeAsync", "foreachPartitionAsync",
		"pipe", "barrier", "countApprox", "countApproxDistinct", "countApproxDistinctByKey", "countByKeyApprox", "countByValueApprox", "sumApprox", "meanApprox",
		"sampleByKeyExact", "saveAsObjectFile", "saveAsSequenceFile", "toJavaRDD", "foreachAsync", "countAsync", "collectAsync", "iterator", "compute")
}

func real(v value.Value) float64 {
	return scala.Cast[float64](scala.Widen(v, scala.DoubleClass), "Double")
}

func mapPartitions(r *rdd.RDD, c call) any {
	return r.MapPartitions(c.Name(), rdd.Derive(c.Caller(c.Args[0]), func(f function) func(int, rdd.Records) rdd.Records {
		return func(partition int, records rdd.Records) rdd.Records {
			if c.Name() == "mapPartitions" {
				return c.OverIterators(f, nil, records)
			}
			return c.OverIterators(f, []value.Value{int64(partition)}, records)
		}
	}), c.Bool(1))
}

// zipped makes an RDD of inputs whose partitions must be equally many. Spark notices if they are not only once it looks at them.
func (c call) zipped(zip func(inputs []*rdd.RDD) *rdd.RDD) *rdd.RDD {
	c.other(0)
	inputs := c.inputs()
	counts := value.Mapped(inputs, func(input *rdd.RDD) value.Value { return int64(input.Partitions) })
	if len(value.Distinct(counts)) == 1 {
		return zip(inputs)
	}
	return rdd.ZipPartitions(inputs, rdd.Closure[func([]rdd.Records) rdd.Records]{}, false).Doomed(
		value.Errorf("IllegalArgumentException", "Can't zip RDDs with unequal numbers of partitions: %s", c.In.ToString(scala.NewSeq(scala.ListClass, counts))).
			WithHint("Give both the same partition count, or number them with zipWithIndex and join."))
}

func zipPartitions(_ *rdd.RDD, c call) any {
	f := rdd.Derive(c.Caller(c.Args[c.Position("f")]), func(f function) func([]rdd.Records) rdd.Records {
		return func(partitions []rdd.Records) rdd.Records { return c.OverIterators(f, nil, partitions...) }
	})
	return c.zipped(func(inputs []*rdd.RDD) *rdd.RDD {
		return rdd.ZipPartitions(inputs, f, c.Bool(c.Position("preservesPartitioning")))
	})
}
