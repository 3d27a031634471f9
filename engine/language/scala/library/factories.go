package library

import (
	"slices"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/value"
)

func init() {
	for class, built := range map[*scala.Class]*scala.Class{
		scala.IterableClass: scala.ListClass, scala.SeqClass: scala.ListClass, scala.IndexedSeqClass: scala.VectorClass, scala.BufferClass: scala.ArrayBufferClass,
		scala.MutableSetClass: scala.MutableHashSetClass, scala.MutableMapClass: scala.MutableHashMapClass,
	} {
		defineFactory(class, built)
	}
	for _, class := range []*scala.Class{
		scala.ListClass, scala.VectorClass, scala.ArrayClass, scala.ArraySeqClass, scala.ArrayBufferClass, listBufferClass, queueClass, scala.IteratorClass,
		scala.SetClass, scala.HashSetClass, scala.MutableHashSetClass, treeSetClass, mutableTreeSetClass, linkedSetClass,
		scala.MapClass, scala.HashMapClass, scala.MutableHashMapClass, treeMapClass, mutableTreeMapClass, linkedMapClass, listMapClass,
	} {
		defineFactory(class, class)
	}
	scala.NewConstant(scala.NewSeq(scala.ListClass, nil), "scala.Nil", "scala.collection.immutable.Nil")
	for name, class := range map[string]string{"::": "immutable.List", "+:": "Seq"} {
		scala.NewObject("scala."+name).Def("unapply[A](list: "+class+"[A]): Option[(A, "+class+"[A])]", func(c call) Value { return splitEnd(c, "head", "tail") })
	}
	scala.NewObject("scala.:+").Def("unapply[A](list: Seq[A]): Option[(Seq[A], A)]", func(c call) Value { return splitEnd(c, "init", "last") })

	ranges := scala.RangeClass.Companion()
	ranges.Def("apply, inclusive(start: Int, end: Int, step: Int = 1): Range[Int]", func(c call) Value { return newRange(c.Args[0], c.Args[1], c.Args[2], c.Name() == "inclusive") })

	scala.ArrayClass.Def("this(length: Int)", func(c call) Value { return zeros(c, c.Args) })
	scala.ArrayClass.Companion().Def("ofDim[A](n: Int): Array[A]", func(c call) Value { return zeros(c, c.Args) })
	scala.ArrayClass.Companion().Def("ofDim[A](rows: Int, columns: Int): Array[Array[A]]", func(c call) Value { return zeros(c, c.Args) })
}

func splitEnd(c call, left, right string) Value {
	if len(c.Items(0)) == 0 {
		return scala.None
	}
	return scala.Some(value.Tuple{c.In.CallMethod(c.Args[0], left), c.In.CallMethod(c.Args[0], right)})
}

func zeros(c call, sizes []Value) Value {
	if c.TypeArg(0) == nil || c.TypeArg(0).Class == nil {
		panic(scala.Uninferred("what this array holds"))
	}
	return filled(c, scala.ArrayClass, sizes, nil, func([]Value) Value { return c.TypeArg(0).Zero() })
}

// filled makes a collection for each size, one inside the other. The item is told its positions.
func filled(c call, class *scala.Class, sizes, positions []Value, item func(positions []Value) Value) Value {
	if len(positions) == len(sizes) {
		return item(positions)
	}
	return build(c, class, counted(c, scala.CheckSize(int(whole(sizes[len(positions)]))), func(i int) Value {
		return filled(c, class, sizes, append(positions, integer(i)), item)
	}))
}

func build(c call, class *scala.Class, each items) Value {
	if class == scala.IteratorClass {
		return c.In.NewIterator(each)
	}
	made := c.In.Build(class, slices.Collect(each))
	if t, ok := made.(table); ok {
		t.Order = c.Order(c.Position("ord"))
	}
	return made
}

// defineFactory gives a class's companion the ways to make one. In its declarations, # stands for the class.
func defineFactory(class, built *scala.Class) {
	params, element := "["+strings.Join(class.Params, ", ")+"]", "A"
	if len(class.Params) == 2 {
		element = "(K, V)"
	}
	ordering := ""
	if class.Inherits(scala.SortedClass) {
		ordering = "(implicit ord: Ordering[" + class.Params[0] + "])"
	}
	def := func(declaration string, run func(call) Value) {
		class.Companion().Def(strings.ReplaceAll(declaration, "#", class.Qualified), run)
	}
	empty := func(c call) Value { return build(c, built, slices.Values([]Value{})) }
	given := func(c call) Value { return build(c, built, c.In.Each(c.Args[0])) }
	def("apply"+params+"(items: "+element+"*)"+ordering+": #"+params, given)
	def("from"+params+"(items: IterableOnce["+element+"])"+ordering+": #"+params, given)
	def("empty"+params+ordering+": #"+params, empty)
	if class.Inherits(scala.BufferClass) {
		class.Def("this(capacity: Int = 16)", empty)
	} else if strings.Contains(class.Name, "Hash") || ordering != "" {
		class.Def("this()"+ordering, empty)
	}
	if len(class.Params) == 2 {
		return
	}
	def("unapplySeq[A](items: #[A]): Option[#[A]]", func(c call) Value { return scala.Some(c.Args[0]) })
	def("concat[A](parts: IterableOnce[A]*): #[A]", func(c call) Value { return build(c, built, concat(c.In, c.Items(0)...)) })
	def("range[A](start: A, end: A, step: _ = 1): #[A]", func(c call) Value {
		return build(c, built, c.In.Each(newRange(c.Args[0], c.Args[1], c.Args[2], false)))
	})
	repeat := func(c call) Value {
		last := len(c.Args) - 1
		return filled(c, built, c.Args[:last], nil, func(positions []Value) Value {
			if c.Name() == "fill" {
				return c.Force(last)
			}
			return c.In.Call(c.Args[last], positions...)
		})
	}
	def("fill[A](n: Int)(item: => A): #[A]", repeat)
	def("fill[A](rows: Int, columns: Int)(item: => A): #[#[A]]", repeat)
	def("tabulate[A](n: Int)(f: Int => A): #[A]", repeat)
	def("tabulate[A](rows: Int, columns: Int)(f: (Int, Int) => A): #[#[A]]", repeat)
}
