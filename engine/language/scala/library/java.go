package library

import (
	"slices"

	"shufflescope/engine/language/scala"
)

// JavaListClass is java.util.List.
var JavaListClass = scala.NewClass("java.util.ArrayList[A]", scala.BufferClass.Of(scala.A)).Alias("java.util.List", "java.util.LinkedList", "java.util.Collection")

// WrappedMapClass is a Java map as Scala sees it.
var WrappedMapClass = scala.NewClass("scala.collection.convert.Map[K, V]", scala.MutableMapClass.Of(scala.K, scala.V))

func init() {
	for _, class := range []*scala.Class{JavaListClass, scala.JavaHashSetClass, scala.JavaHashMapClass} {
		class.Def("this()", func(c call) Value { return c.In.Build(class, nil) })
	}
	JavaListClass.Def("this(capacity: Int)", func(c call) Value { return c.In.Build(JavaListClass, nil) })
	JavaListClass.Def("this(items: IterableOnce[A])", func(c call) Value { return c.In.Build(JavaListClass, slices.Clone(c.Items(0))) })
	scala.Def(JavaListClass, "add(item: A): Boolean", func(s *scala.Seq, c call) Value {
		s.Items = append(s.Items, c.Args[0])
		return true
	})
	JavaListClass.Def("get(index: Int): A", func(c call) Value { return c.In.CallMethod(c.Self, "apply", c.Args[0]) })
	JavaListClass.Def("forEach[U](f: A => U): Unit", func(c call) Value { return c.In.CallMethod(c.Self, "foreach", c.Args[0]) })

	hashMap := scala.JavaHashMapClass
	scala.Def(hashMap, "get(key: K): V", func(t table, c call) Value { return orElse(t, c, c.Result.Zero) })
	scala.Def(hashMap, "getOrDefault(key: K, default: V): V", func(t table, c call) Value { return orElse(t, c, func() Value { return c.Args[1] }) })
	scala.Def(hashMap, "containsKey(key: K): Boolean", func(t table, c call) Value { return has(t, c.Args[0]) })
	scala.Def(hashMap, "put(key: K, value: V): V", func(t table, c call) Value {
		defer put(t, c)
		return orElse(t, c, c.Result.Zero)
	})
	scala.Def(hashMap, "keySet: java.util.ArrayList[K]", func(t table, _ call) Value { return scala.NewSeq(JavaListClass, side(t, 0)) })
	scala.Def(hashMap, "values: java.util.ArrayList[V]", func(t table, _ call) Value { return scala.NewSeq(JavaListClass, side(t, 1)) })

	arrays := scala.NewObject("java.util.Arrays")
	arrays.Def("asList[A](items: A*): java.util.ArrayList[A]", func(c call) Value { return c.In.Build(JavaListClass, slices.Clone(c.Items(0))) })
	arrays.Def("toString(items: Array[_]): String", func(c call) Value { return joined(c.In, c.Args[0], "[", ", ", "]") })

	// The converters' imports are accepted, and their two methods are always there.
	scala.NewObject("scala.jdk.CollectionConverters").Alias("scala.collection.JavaConverters")
	convert := func(from, to *scala.Class, declaration string) {
		from.Def(declaration, func(c call) Value { return c.In.Build(to, slices.Clone(c.In.Items(c.Self))) })
	}
	convert(scala.SeqClass, JavaListClass, "asJava: java.util.ArrayList[A]")
	convert(scala.MapClass, hashMap, "asJava: java.util.HashMap[K, V]")
	convert(JavaListClass, scala.BufferClass, "asScala: Buffer[A]")
	convert(hashMap, WrappedMapClass, "asScala: mutable.Map[K, V]")
	convert(scala.JavaHashSetClass, keySetClass, "asScala: immutable.Set[A]")
	scala.IteratorClass.Def("asScala, asJava: This", func(c call) Value { return c.Self })
}
