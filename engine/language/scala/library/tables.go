package library

import (
	"slices"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

var (
	sortedKeys = scala.SortedClass.Of()
	aSet, aMap = scala.SetClass.Of(scala.A), scala.MapClass.Of(scala.K, scala.V)

	treeSetClass        = scala.NewClass("scala.collection.immutable.TreeSet[A]", aSet, sortedKeys).Alias("scala.collection.immutable.SortedSet", "scala.collection.SortedSet")
	treeMapClass        = scala.NewClass("scala.collection.immutable.TreeMap[K, V]", aMap, sortedKeys).Alias("scala.collection.immutable.SortedMap", "scala.collection.SortedMap")
	listMapClass        = scala.NewClass("scala.collection.immutable.ListMap[K, V]", aMap)
	mapViewClass        = scala.NewClass("scala.collection.MapView[K, V]", scala.AnyClass.Of(), aMap)
	keySetClass         = scala.NewClass("scala.collection.immutable.HashMap.Set[A]", aSet)
	mutableTreeSetClass = scala.NewClass("scala.collection.mutable.TreeSet[A]", scala.MutableSetClass.Of(scala.A), sortedKeys).Alias("scala.collection.mutable.SortedSet")
	mutableTreeMapClass = scala.NewClass("scala.collection.mutable.TreeMap[K, V]", scala.MutableMapClass.Of(scala.K, scala.V), sortedKeys).Alias("scala.collection.mutable.SortedMap")
	linkedSetClass      = scala.NewClass("scala.collection.mutable.LinkedHashSet[A]", scala.MutableSetClass.Of(scala.A))
	linkedMapClass      = scala.NewClass("scala.collection.mutable.LinkedHashMap[K, V]", scala.MutableMapClass.Of(scala.K, scala.V))
)

type table = *scala.Table

// editing defines an edit twice: on a copy, and under the names after the bar, on a mutable table itself.
func editing(class, mutable *scala.Class, names, params, result string, edit func(t table, item Value)) {
	copying, inPlace, _ := strings.Cut(names, " | ")
	apply := func(t table, c call) {
		for _, item := range c.Items(0) {
			edit(t, item)
		}
	}
	scala.Def(class, copying+params+": "+result, func(t table, c call) Value { return scala.Chaining(apply)(t.Clone(), c) })
	scala.Def(mutable, inPlace+params+": This", scala.Chaining(apply))
}

func side(t table, i int) []Value {
	return value.Mapped(t.Items(), func(pair Value) Value { return pair.(value.Tuple)[i] })
}

func has(t table, key Value) bool {
	_, found := t.Get(key)
	return found
}

func init() {
	defineSets(scala.SetClass, scala.MutableSetClass)
	defineMaps(scala.MapClass, scala.MutableMapClass)
	for _, mutable := range []*scala.Class{scala.MutableSetClass, scala.MutableMapClass} {
		scala.Def(mutable, "clear(): Unit", scala.Procedure(func(t table, _ call) { *t = *scala.NewTable(t.Class()) }))
		scala.Def(mutable, "clone: This", func(t table, _ call) Value { return t.Clone() })
	}
}

func defineSets(set, mutable *scala.Class) {
	editing(set, mutable, "+, incl | +=, addOne", "(items: A*)", "This", table.Add)
	editing(set, mutable, "++, |, union, concat | ++=, addAll", "(other: IterableOnce[A])", "This", table.Add)
	editing(set, mutable, "-, excl | -=", "(items: A*)", "This", table.Remove)
	editing(set, mutable, "--, &~, diff | --=", "(other: IterableOnce[A])", "This", table.Remove)
	scala.Def(set, "contains, apply(item: A): Boolean", func(t table, c call) Value { return has(t, c.Args[0]) })
	set.Def("&, intersect(other: immutable.Set[A]): This", func(c call) Value { return c.Like(rdd.Filtered(c.Each(), c.Test(0))) })
	set.Def("subsetOf(other: immutable.Set[A]): Boolean", func(c call) Value { return !slices.ContainsFunc(c.In.Items(c.Self), not(c.Test(0))) })
	scala.Def(mutable, "add, remove(item: A): Boolean", func(t table, c call) Value {
		before := t.Len()
		map[string]func(Value){"add": t.Add, "remove": t.Remove}[c.Name()](c.Args[0])
		return t.Len() != before
	})
}

func defineMaps(class, mutable *scala.Class) {
	editing(class, mutable, "+ | +=, addOne", "(pairs: (K, V)*)", "This", table.Add)
	editing(class, mutable, "++, concat | ++=, addAll", "(other: IterableOnce[(K, V)])", "This", table.Add)
	editing(class, mutable, "-, removed | -=", "(keys: K*)", "This", table.Remove)
	editing(class, mutable, "-- | --=", "(keys: IterableOnce[K])", "This", table.Remove)
	scala.Def(class, "updated(key: K, value: V): This", func(t table, c call) Value { return scala.Chaining(put)(t.Clone(), c) })
	scala.Def(class, "contains, isDefinedAt(key: K): Boolean", func(t table, c call) Value { return has(t, c.Args[0]) })
	scala.Def(class, "get(key: K): Option[V]", func(t table, c call) Value { return scala.Optional(t.Get(c.Args[0])) })
	scala.Def(class, "getOrElse[B](key: K, default: => B): Or[V, B]", func(t table, c call) Value { return orElse(t, c, func() Value { return c.Force(1) }) })
	scala.Def(class, "apply(key: K): V", func(t table, c call) Value {
		return orElse(t, c, func() Value {
			if t.Default == nil {
				panic(noSuchElement("key not found: " + c.In.ToString(c.Args[0])).WithHint("Use getOrElse(key, default), or get, which gives an Option."))
			}
			return c.In.Call(t.Default, c.Args[0])
		})
	})
	scala.Def(class, "withDefault(f: K => V): This", func(t table, c call) Value { return withDefault(t, c.Args[0]) })
	scala.Def(class, "withDefaultValue(value: V): This", func(t table, c call) Value {
		return withDefault(t, scala.NewFunction("default", func(args ...Value) Value { return args[0] }, c.Args[0]))
	})
	scala.Def(class, "keys, keySet: immutable.Set[K]", func(t table, c call) Value {
		if !t.Class().Inherits(scala.SortedClass) {
			return c.In.Build(keySetClass, side(t, 0))
		}
		keys := c.In.Build(treeSetClass, side(t, 0)).(table)
		keys.Order = t.Order
		return keys
	})
	scala.Def(class, "values: Iterable[V]", func(t table, _ call) Value { return scala.NewSeq(scala.IterableClass, side(t, 1)) })
	scala.Def(class, "keysIterator: Iterator[K]", func(t table, c call) Value { return c.In.NewIterator(slices.Values(side(t, 0))) })
	scala.Def(class, "valuesIterator: Iterator[V]", func(t table, c call) Value { return c.In.NewIterator(slices.Values(side(t, 1))) })
	scala.Def(class, "view: MapView[K, V]", func(t table, c call) Value { return c.In.Build(mapViewClass, t.Items()) })
	scala.Def(class, "mapValues[W](f: V => W): MapView[K, W]", func(t table, c call) Value {
		return c.In.Build(mapViewClass, value.Mapped(t.Items(), func(pair Value) Value { return value.Tuple{asTuple(pair)[0], c.In.Call(c.Args[0], asTuple(pair)[1])} }))
	})
	scala.Def(class, "filterKeys(p: K => Boolean): MapView[K, V]", func(t table, c call) Value {
		return c.In.Build(mapViewClass, value.Kept(t.Items(), func(pair Value) bool { return c.Test(0)(asTuple(pair)[0]) }))
	})
	class.Def("transform[W](f: (K, V) => W): immutable.Map[K, W]", func(c call) Value {
		return c.Like(rdd.Mapped(c.Each(), func(pair Value) Value { return value.Tuple{asTuple(pair)[0], c.In.Call(c.Args[0], asTuple(pair)...)} }))
	})

	scala.Def(mutable, "update(key: K, value: V): Unit", scala.Procedure(put))
	scala.Def(mutable, "put(key: K, value: V): Option[V]", func(t table, c call) Value {
		defer put(t, c)
		return scala.Optional(t.Get(c.Args[0]))
	})
	scala.Def(mutable, "remove(key: K): Option[V]", func(t table, c call) Value {
		defer t.Remove(c.Args[0])
		return scala.Optional(t.Get(c.Args[0]))
	})
	scala.Def(mutable, "getOrElseUpdate(key: K, default: => V): V", func(t table, c call) Value {
		return orElse(t, c, func() Value {
			v := c.Force(1)
			t.Put(c.Args[0], v)
			return v
		})
	})
}

func put(t table, c call) { t.Put(c.Args[0], c.Args[1]) }

func orElse(t table, c call, otherwise func() Value) Value {
	if v, found := t.Get(c.Args[0]); found {
		return v
	}
	return otherwise()
}

func withDefault(t table, f Value) Value {
	t = t.Clone()
	t.Default = f
	return t
}
