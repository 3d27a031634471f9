package core

import (
	"fmt"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/api/host"
	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

// keyed defines a method that only an RDD of pairs has.
func keyed(declaration string, run func(r *rdd.RDD, c call) any) {
	def(declaration, func(r *rdd.RDD, c call) any {
		element := c.element()
		if isPair := element.Is(scala.TupleClass) && len(element.Args) == 2; !isPair && element.Known() {
			panic(host.NeedsPairs(fmt.Sprintf("value %s is not a member of RDD[%s]", c.Name(), element)))
		} else if element.Arg(0).Is(scala.ArrayClass) && (c.Position("numPartitions") >= 0 || c.Position("partitioner") >= 0) {
			panic(value.Errorf("SparkException", "HashPartitioner cannot partition array keys.").WithHint("An array's hash is its address. Make the key a List, with toList."))
		}
		return run(r, c)
	})
}

// placed defines a method twice: with an optional number of partitions in place of the @, and with a partitioner.
func placed(define func(string, func(*rdd.RDD, call) any), declaration string, run func(r *rdd.RDD, c call) any) {
	define(strings.Replace(declaration, "@", "numPartitions: Int = ()", 1), run)
	define(strings.Replace(declaration, "@", "partitioner: Partitioner", 1), run)
}

func (c call) place(inputs ...*rdd.RDD) rdd.Placement {
	if i := c.Position("partitioner"); i >= 0 {
		return rdd.Given(c.partitioner(c.Args[i]))
	}
	return rdd.Place(c.partitions("numPartitions"), inputs...)
}

func (c call) merger(name string) rdd.Merger { return c.Merger(c.Args[c.Position(name)]) }

// asGroup is Spark's CompactBuffer, which prints as a Seq.
func asGroup(values value.Value) value.Value {
	return scala.NewSeq(scala.SeqClass, values.(*value.List).Items)
}

func init() {
	keyed("keys: RDD[K]", func(r *rdd.RDD, _ call) any { return r.Keys() })
	keyed("values: RDD[V]", func(r *rdd.RDD, _ call) any { return r.Values() })
	keyed("mapValues[U](f: V => U): RDD[(K, U)]", func(r *rdd.RDD, c call) any { return r.MapValues(c.Mapper(c.Args[0])) })
	keyed("flatMapValues[U](f: V => IterableOnce[U]): RDD[(K, U)]", func(r *rdd.RDD, c call) any { return r.FlatMapValues(c.Expander(c.Args[0])) })
	keyed("partitionBy(partitioner: Partitioner): RDD[(K, V)]", func(r *rdd.RDD, c call) any { return r.PartitionBy(c.place()) })
	placed(keyed, "groupByKey(@): RDD[(K, Iterable[V])]", func(r *rdd.RDD, c call) any { return retyped(r.GroupByKey(c.place(r)), inValues(asGroup)) })

	reduce := func(r *rdd.RDD, c call) any {
		return r.CombineByKey(rdd.Reducing(c.Name(), c.merger("func")), c.place(r))
	}
	keyed("reduceByKey(func: (V, V) => V, numPartitions: Int = ()): RDD[(K, V)]", reduce)
	keyed("reduceByKey(partitioner: Partitioner, func: (V, V) => V): RDD[(K, V)]", reduce)
	placed(keyed, "foldByKey(zeroValue: V, @)(func: (V, V) => V): RDD[(K, V)]", func(r *rdd.RDD, c call) any {
		f := c.merger("func")
		return r.CombineByKey(rdd.Folding(c.Name(), c.Args[0], f, f), c.place(r))
	})
	placed(keyed, "aggregateByKey[U](zeroValue: U, @)(seqOp: (U, V) => U, combOp: (U, U) => U): RDD[(K, U)]", func(r *rdd.RDD, c call) any {
		return r.CombineByKey(rdd.Folding(c.Name(), c.Args[0], c.merger("seqOp"), c.merger("combOp")), c.place(r))
	})
	placed(keyed, "combineByKey[C](createCombiner: V => C, mergeValue: (C, V) => C, mergeCombiners: (C, C) => C, @): RDD[(K, C)]", func(r *rdd.RDD, c call) any {
		aggregator := &rdd.Aggregator{Operator: c.Name(), CreateCombiner: c.Mapper(c.Args[0]), MergeValue: c.Merger(c.Args[1]), MergeCombiner: c.Merger(c.Args[2])}
		return r.CombineByKey(aggregator, c.place(r))
	})

	keyed("sortByKey(ascending: Boolean = true, numPartitions: Int = ())(implicit ord: Ordering[K]): RDD[(K, V)]", func(r *rdd.RDD, c call) any {
		return r.SortByKeyIn(c.keyOrder(), c.Bool(0), c.partitions("numPartitions"))
	})
	keyed("repartitionAndSortWithinPartitions(partitioner: Partitioner)(implicit ord: Ordering[K]): RDD[(K, V)]", func(r *rdd.RDD, c call) any {
		return r.RepartitionAndSortWithinPartitions(c.place(), &rdd.KeyOrdering{By: c.keyOrder(), Ascending: true})
	})
	keyed("filterByRange(lower: K, upper: K)(implicit ord: Ordering[K]): RDD[(K, V)]", func(r *rdd.RDD, c call) any {
		return r.FilterByRange(c.Args[0], c.Args[1], c.keyOrder())
	})
	keyed("subtractByKey[W](other: RDD[(K, W)], numPartitions: Int = ()): RDD[(K, V)]", func(r *rdd.RDD, c call) any {
		return r.SubtractByKey(c.other(0), c.partitions("numPartitions"))
	})
	keyed("sampleByKey(withReplacement: Boolean, fractions: immutable.Map[K, Double], seed: Long = ()): RDD[(K, V)]", func(r *rdd.RDD, c call) any {
		fractions := value.Copy(c.Args[1])
		return r.SampleByKey(c.Bool(0), func(key value.Value) float64 { return real(c.In.Call(fractions, key)) }, c.seed())
	})
	defineJoins()
}

func defineJoins() {
	cogroup := func(_ *rdd.RDD, c call) any {
		c.other(0)
		return retyped(rdd.CoGroup(c.place(c.inputs()...), c.inputs()...), inValues(func(groups value.Value) value.Value {
			return value.Tuple(value.Mapped(groups.(value.Tuple), asGroup))
		}))
	}
	placed(keyed, "cogroup, groupWith[W](other: RDD[(K, W)], @): RDD[(K, (Iterable[V], Iterable[W]))]", cogroup)
	placed(keyed, "cogroup, groupWith[W, X](other1: RDD[(K, W)], other2: RDD[(K, X)], @): RDD[(K, (Iterable[V], Iterable[W], Iterable[X]))]", cogroup)
	placed(keyed, "cogroup, groupWith[W, X, Y](other1: RDD[(K, W)], other2: RDD[(K, X)], other3: RDD[(K, Y)], @): RDD[(K, (Iterable[V], Iterable[W], Iterable[X], Iterable[Y]))]", cogroup)

	for declaration, kind := range map[string]rdd.JoinKind{
		"join%s(V, W)": {}, "leftOuterJoin%s(V, Option[W])": {KeepsLeft: true},
		"rightOuterJoin%s(Option[V], W)": {KeepsRight: true}, "fullOuterJoin%s(Option[V], Option[W])": {KeepsLeft: true, KeepsRight: true},
	} {
		kind.Optional = func(v value.Value, exists bool) value.Value { return scala.Optional(v, exists) }
		placed(keyed, fmt.Sprintf(declaration, "[W](other: RDD[(K, W)], @): RDD[(K, ")+")]", func(r *rdd.RDD, c call) any {
			return r.Join(c.other(0), kind, c.place(r, c.other(0)))
		})
	}
}

// orderedKey is a key under an Ordering.
type orderedKey struct {
	key     value.Value
	compare func(a, b value.Value) int
}

func (k *orderedKey) Compare(other value.Value) (int, bool) {
	return k.compare(k.key, other.(*orderedKey).key), true
}

// keyOrder gives what a key is sorted as: itself, if it is a number or a string in its natural order.
func (c call) keyOrder() func(key value.Value) value.Value {
	i := c.Position("ord")
	compare, isNatural := c.Order(i), !c.Given(i)
	return func(key value.Value) value.Value {
		if _, isText := key.(string); isNatural && (isText || scala.IsNumber(key)) {
			return key
		} else if key == nil && isNatural {
			panic(scala.NullPointer())
		}
		return &orderedKey{key, compare}
	}
}
