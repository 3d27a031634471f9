package library

import (
	"iter"
	"math"
	"slices"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

type items = iter.Seq[Value]

// transform defines a method that makes a collection like its receiver. On an iterator it does nothing until that is read.
func transform(declaration string, made func(c call, each items) items) {
	scala.IterableOnceClass.Def(declaration, func(c call) Value { return c.Like(made(c, c.Each())) })
}

// stepping makes items from a step that is given each in turn, and says whether to go on.
func stepping(each items, step func(item Value, yield func(Value) bool) bool) items {
	return func(yield func(Value) bool) { each(func(item Value) bool { return step(item, yield) }) }
}

func not(test func(Value) bool) func(Value) bool { return func(v Value) bool { return !test(v) } }

func dropWhile(each items, test func(Value) bool) items {
	dropping := true
	return rdd.Filtered(each, func(item Value) bool {
		dropping = dropping && test(item)
		return !dropping
	})
}

func drop(each items, count int) items {
	return dropWhile(each, func(Value) bool {
		count--
		return count >= 0
	})
}

// collected is collect: a partial function's results, where it has one.
func collected(in *scala.Interpreter, each items, f Value) items {
	return stepping(each, func(item Value, yield func(Value) bool) bool {
		result, defined := in.CallPartial(f, item)
		return !defined || yield(result)
	})
}

func concat(in *scala.Interpreter, collections ...Value) items {
	return rdd.Expanded(slices.Values(collections), in.Each)
}

func distinctBy(each items, key func(Value) Value) items {
	seen := scala.NewTable(scala.HashSetClass)
	return rdd.Filtered(each, func(item Value) bool {
		before := seen.Len()
		seen.Add(key(item))
		return seen.Len() > before
	})
}

func init() {
	transform("map[B](f: A => B): CC[B]", func(c call, each items) items { return rdd.Mapped(each, c.Function(0)) })
	transform("flatMap[B](f: A => IterableOnce[B]): CC[B]", func(c call, each items) items { return rdd.Expanded(rdd.Mapped(each, c.Function(0)), c.In.Each) })
	transform("flatten: CC[E]", func(c call, each items) items { return rdd.Expanded(each, c.In.Each) })
	transform("filter(p: A => Boolean): CC[A]", func(c call, each items) items { return rdd.Filtered(each, c.Test(0)) })
	transform("filterNot(p: A => Boolean): CC[A]", func(c call, each items) items { return rdd.Filtered(each, not(c.Test(0))) })
	transform("collect[B](pf: A => B): CC[B]", func(c call, each items) items { return collected(c.In, each, c.Args[0]) })
	transform("take(n: Int): CC[A]", func(c call, each items) items { return rdd.First(each, c.Int(0)) })
	transform("drop(n: Int): CC[A]", func(c call, each items) items { return drop(each, c.Int(0)) })
	transform("slice(from: Int, until: Int): CC[A]", func(c call, each items) items { return drop(rdd.First(each, c.Int(1)), c.Int(0)) })
	transform("dropWhile(p: A => Boolean): CC[A]", func(c call, each items) items { return dropWhile(each, c.Test(0)) })
	transform("takeWhile(p: A => Boolean): CC[A]", func(c call, each items) items {
		return stepping(each, func(item Value, yield func(Value) bool) bool { return c.Test(0)(item) && yield(item) })
	})
	transform("++, concat, union[B](other: IterableOnce[B]): CC[Or[A, B]]", func(c call, _ items) items { return concat(c.In, c.Self, c.Args[0]) })
	transform("distinct: CC[A]", func(_ call, each items) items { return distinctBy(each, rdd.Identity) })
	transform("distinctBy[B](f: A => B): CC[A]", func(c call, each items) items { return distinctBy(each, c.Function(0)) })
	transform("zipWithIndex: CC[(A, Int)]", func(_ call, each items) items { return rdd.Numbered(each, 0, 1) })
	text("zipWithIndex: IndexedSeq[(Char, Int)]", func(_ string, c call) Value {
		return c.In.Build(scala.VectorClass, slices.Collect(rdd.Numbered(c.Each(), 0, 1)))
	})
	transform("zip[B](other: IterableOnce[B]): CC[(A, B)]", func(c call, each items) items {
		other, isIterator := c.Args[0].(*scala.Iterator)
		if !isIterator {
			other = c.In.NewIterator(c.In.Each(c.Args[0]))
		}
		return stepping(each, func(item Value, yield func(Value) bool) bool {
			partner, more := other.Next()
			return more && yield(value.Tuple{item, partner})
		})
	})
	transform("scanLeft, scan[B](z: B)(op: (B, A) => B): CC[B]", func(c call, each items) items {
		total := c.Args[0]
		return concat(c.In, scala.Some(total), c.In.NewIterator(rdd.Mapped(each, func(item Value) Value {
			total = c.In.Call(c.Args[1], total, item)
			return total
		})))
	})
	all := scala.IterableOnceClass
	all.Def("withFilter(p: A => Boolean): CC[A]", func(c call) Value {
		filtered := c.In.NewIterator(rdd.Filtered(c.Each(), c.Test(0)))
		if filtered.Becomes = c.Self; scala.ClassOf(c.Self) == scala.IteratorClass {
			filtered.Becomes = c.Self.(*scala.Iterator).Becomes
		}
		return filtered
	})
	all.Def("foreach[U](f: A => U): Unit", func(c call) Value {
		for item := range c.Each() {
			c.In.Call(c.Args[0], item)
		}
		return scala.Unit
	})
	all.Def("grouped(size: Int): Iterator[CC[A]]", func(c call) Value { return windows(c, c.Int(0), c.Int(0)) })
	all.Def("sliding(size: Int, step: Int = 1): Iterator[CC[A]]", func(c call) Value { return windows(c, c.Int(0), c.Int(1)) })
	defineSplitting(all)
	defineConversions(all)
	defineIterators(scala.IteratorClass)
}

func like(c call, items []Value) Value { return c.In.Like(c.Self, slices.Values(items), nil) }

func windows(c call, size, step int) Value {
	if size < 1 || step < 1 {
		panic(value.Errorf("IllegalArgumentException", "requirement failed: size=%d and step=%d, but both must be positive", size, step))
	}
	made := func(window []Value) Value {
		if scala.ClassOf(c.Self) == scala.IteratorClass {
			return scala.NewSeq(scala.ArraySeqClass, slices.Clone(window))
		}
		return like(c, window)
	}
	return c.In.NewIterator(func(yield func(Value) bool) {
		var window []Value
		skipped, isNew := 0, false
		for item := range c.Each() {
			if skipped > 0 {
				skipped--
			} else if window, isNew = append(window, item), true; len(window) == size {
				if !yield(made(window)) {
					return
				}
				window, skipped, isNew = window[min(step, size):], step-size, false
			}
		}
		if isNew {
			yield(made(window))
		}
	})
}

func defineSplitting(all *scala.Class) {
	halves := func(c call, isFirst func(Value) bool) Value {
		yes, no := value.Split(c.In.Items(c.Self), isFirst)
		return value.Tuple{like(c, yes), like(c, no)}
	}
	all.Def("partition(p: A => Boolean): (CC[A], CC[A])", func(c call) Value { return halves(c, c.Test(0)) })
	all.Def("span(p: A => Boolean): (CC[A], CC[A])", func(c call) Value {
		holds := true
		return halves(c, func(item Value) bool {
			holds = holds && c.Test(0)(item)
			return holds
		})
	})
	all.Def("splitAt(n: Int): (CC[A], CC[A])", func(c call) Value {
		position := 0
		return halves(c, func(Value) bool {
			position++
			return position <= c.Int(0)
		})
	})
	all.Def("unzip: (CC[K], CC[V])", func(c call) Value {
		pairs := c.In.Items(c.Self)
		side := func(i int) Value {
			return like(c, value.Mapped(pairs, func(pair Value) Value { return scala.Pair(pair)[i] }))
		}
		return value.Tuple{side(0), side(1)}
	})
	all.Def("transpose: CC[CC[E]]", func(c call) Value {
		var columns [][]Value
		for row := range c.Each() {
			for i, item := range c.In.Items(row) {
				if i == len(columns) {
					columns = append(columns, nil)
				}
				columns[i] = append(columns[i], item)
			}
		}
		return like(c, value.Mapped(columns, func(column []Value) Value { return like(c, column) }))
	})
	all.Def("groupBy[B](f: A => B): immutable.Map[B, CC[A]]", func(c call) Value {
		groups := grouped(c, scala.HashMapClass, func(group []Value) Value { return like(c, group) })
		if scala.ClassOf(c.Self) == scala.StringClass {
			return c.In.Build(scala.MapClass, c.In.Items(groups))
		}
		return groups
	})
	all.Def("groupMap[B, C](key: A => B)(f: A => C): immutable.Map[B, CC[C]]", func(c call) Value {
		return grouped(c, scala.MapClass, func(group []Value) Value { return like(c, value.Mapped(group, c.Function(1))) })
	})
	all.Def("groupMapReduce[B, C](key: A => B)(f: A => C)(reduce: (C, C) => C): immutable.Map[B, C]", func(c call) Value {
		return grouped(c, scala.MapClass, func(group []Value) Value {
			return rdd.Reduced(rdd.Mapped(slices.Values(group), c.Function(1)), merger(c, 2))[0]
		})
	})
}

// grouped gathers in a mutable HashMap, as Scala does, whose order a small result keeps.
func grouped(c call, class *scala.Class, finish func([]Value) Value) Value {
	groups, result := scala.NewTable(scala.MutableHashMapClass), scala.NewTable(class)
	for item := range c.Each() {
		key := c.In.Call(c.Args[0], item)
		group, found := groups.Get(key)
		if !found {
			group = &value.List{}
			groups.Put(key, group)
		}
		group.(*value.List).Items = append(group.(*value.List).Items, item)
	}
	for _, pair := range groups.Items() {
		result.Put(pair.(value.Tuple)[0], finish(pair.(value.Tuple)[1].(*value.List).Items))
	}
	return result
}

func defineConversions(all *scala.Class) {
	for declaration, class := range map[string]*scala.Class{
		"toList: immutable.List[A]": scala.ListClass, "toVector: Vector[A]": scala.VectorClass, "toArray: Array[A]": scala.ArrayClass,
		"toBuffer: Buffer[A]": scala.ArrayBufferClass, "toSet: immutable.Set[A]": scala.SetClass, "toMap: immutable.Map[K, V]": scala.MapClass,
	} {
		all.Def(declaration, func(c call) Value {
			if t, ok := c.Self.(*scala.Table); ok && (t.Class() == scala.HashMapClass || t.Class() == scala.HashSetClass) && t.Class().Inherits(class) {
				return t
			}
			return c.In.Build(class, slices.Clone(c.In.Items(c.Self)))
		})
	}
	sequence := func(c call, wanted, otherwise *scala.Class) Value {
		class := scala.ClassOf(c.Self)
		if class.Inherits(wanted) && !class.Inherits(scala.BufferClass) || class == scala.StringClass {
			return c.Self
		} else if class == scala.ArrayClass {
			otherwise = scala.ArraySeqClass
		}
		return scala.NewSeq(otherwise, slices.Clone(c.In.Items(c.Self)))
	}
	all.Def("toSeq: Seq[A]", func(c call) Value { return sequence(c, scala.SeqClass, scala.ListClass) })
	all.Def("toIndexedSeq: IndexedSeq[A]", func(c call) Value { return sequence(c, scala.IndexedSeqClass, scala.VectorClass) })
	all.Def("toIterable: Iterable[A]", func(c call) Value { return sequence(c, scala.IterableClass, scala.ListClass) })
	all.Def("iterator, toIterator, buffered: Iterator[A]", func(c call) Value {
		if scala.ClassOf(c.Self) == scala.IteratorClass {
			return c.Self
		}
		return c.In.NewIterator(c.Each())
	})
	all.Lacks("par", "view", "toStream", "to", "lazyZip", "zipAll", "unzip3", "permutations", "scanRight", "tails", "inits", "tapEach", "minByOption", "maxByOption")
}

func defineIterators(class *scala.Class) {
	scala.Def(class, "hasNext, nonEmpty, isEmpty: Boolean", func(it *scala.Iterator, c call) Value {
		_, more := it.Peek()
		return more != (c.Name() == "isEmpty")
	})
	scala.Def(class, "next, head: A", func(it *scala.Iterator, c call) Value {
		item, more := map[string]func() (Value, bool){"next": it.Next, "head": it.Peek}[c.Name()]()
		if !more {
			panic(noSuchElement("next on empty iterator").WithHint("A partition can be empty. Test hasNext first."))
		}
		return item
	})
	companion := class.Companion()
	companion.Def("single[A](item: A): Iterator[A]", func(c call) Value { return c.In.NewIterator(slices.Values(c.Args)) })
	companion.Def("from(start: Int, step: Int = 1): Iterator[Int]", func(c call) Value {
		return endless(c, func(i int) Value { return int64(int32(c.Int(0) + i*c.Int(1))) })
	})
	companion.Def("continually[A](item: => A): Iterator[A]", func(c call) Value { return endless(c, func(int) Value { return c.Force(0) }) })
	companion.Def("iterate[A](start: A)(f: A => A): Iterator[A]", func(c call) Value {
		current := c.Args[0]
		return endless(c, func(i int) Value {
			if i > 0 {
				current = c.In.Call(c.Args[1], current)
			}
			return current
		})
	})
}

func endless(c call, item func(position int) Value) Value {
	return c.In.NewIterator(counted(c, math.MaxInt, item))
}

func counted(c call, count int, item func(position int) Value) items {
	return func(yield func(Value) bool) {
		for i := 0; i < count && yield(item(i)); i++ {
			c.In.Poll()
		}
	}
}
