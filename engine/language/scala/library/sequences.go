package library

import (
	"slices"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

func checkIndex(of Value, index, length int) int {
	if index >= 0 && index < length {
		return index
	}
	err := value.Errorf("IndexOutOfBoundsException", "%d is out of bounds (min 0, max %d)", index, length-1)
	switch scala.ClassOf(of) {
	case scala.ArrayClass, scala.ArraySeqClass:
		err = value.Errorf("ArrayIndexOutOfBoundsException", "Index %d out of bounds for length %d", index, length)
	case scala.StringClass:
		err = value.Errorf("StringIndexOutOfBoundsException", "String index out of range: %d", index)
	case scala.ListClass:
		err = value.Errorf("IndexOutOfBoundsException", "%d", index)
	}
	if length == 0 && scala.ClassOf(of) == scala.ArrayClass {
		panic(err.WithHint("The array is empty. If it is args, give the program its arguments."))
	}
	panic(err.WithHint("Positions count from 0. If the items come from split, a line may have fewer fields than the others."))
}

// part is the items from one position until another, which are kept within the collection.
func part(c call, from, until int) Value {
	count := length(c)
	from = min(max(from, 0), count)
	until = min(max(until, from), count)
	switch self := c.Self.(type) {
	case *scala.Seq:
		return self.Slice(from, until)
	case *scala.Range:
		return &scala.Range{Start: self.Start + int64(from)*self.Step, End: self.Start + int64(until-1)*self.Step, Step: self.Step, Inclusive: true, Of: self.Of}
	}
	return like(c, c.In.Items(c.Self)[from:until])
}

func at(c call, position int) Value {
	if r, ok := c.Self.(*scala.Range); ok {
		return r.At(position)
	}
	return c.In.Items(c.Self)[position]
}

func joinedTo(c call, before, after []Value) Value {
	if s, ok := c.Self.(*scala.Seq); ok {
		return s.Joined(before, after)
	}
	return like(c, slices.Concat(before, c.In.Items(c.Self), after))
}

// sorted keeps equal items in their order.
func sorted(c call, key func(Value) Value, compare func(a, b Value) int) Value {
	keyed := value.Mapped(c.In.Items(c.Self), func(item Value) [2]Value { return [2]Value{key(item), item} })
	slices.SortStableFunc(keyed, func(a, b [2]Value) int { return compare(a[0], b[0]) })
	return like(c, value.Mapped(keyed, func(pair [2]Value) Value { return pair[1] }))
}

func init() {
	for _, class := range []*scala.Class{scala.IndexedClass, scala.SetClass, scala.MapClass, scala.IterableClass} {
		defineEnds(class)
	}
	scala.OptionClass.Def("head: A", func(c call) Value { return c.In.CallMethod(c.Self, "get") })
	scala.OptionClass.Def("headOption: Option[A]", func(c call) Value { return c.Self })

	seq := scala.IndexedClass
	seq.Def("apply(index: Int): A", func(c call) Value { return at(c, checkIndex(c.Self, c.Int(0), length(c))) })
	seq.Def("lift(index: Int): Option[A]", func(c call) Value { return firstOf(c.In.Each(part(c, c.Int(0), c.Int(0)+1))) })
	seq.Def("indices: Range[Int]", func(c call) Value { return newRange(integer(0), integer(length(c)), integer(1), false) })
	seq.Def("take(n: Int): CC[A]", func(c call) Value { return part(c, 0, c.Int(0)) })
	seq.Def("drop(n: Int): CC[A]", func(c call) Value { return part(c, c.Int(0), length(c)) })
	seq.Def("slice(from: Int, until: Int): CC[A]", func(c call) Value { return part(c, c.Int(0), c.Int(1)) })
	seq.Def("reverse: CC[A]", func(c call) Value {
		if r, ok := c.Self.(*scala.Range); ok && r.Len() > 0 {
			return &scala.Range{Start: whole(r.At(r.Len() - 1)), End: r.Start, Step: -r.Step, Inclusive: true, Of: r.Of}
		}
		return c.Like(backward(c))
	})
	seq.Def("reverseIterator: Iterator[A]", func(c call) Value { return c.In.NewIterator(backward(c)) })
	seq.Def("+:, ::, prepended[B](item: B): CC[Or[A, B]]", func(c call) Value { return joinedTo(c, c.Args, nil) })
	seq.Def(":+, appended[B](item: B): CC[Or[A, B]]", func(c call) Value { return joinedTo(c, nil, c.Args) })
	seq.Def("++:, :::, prependedAll[B](other: IterableOnce[B]): CC[Or[A, B]]", func(c call) Value { return joinedTo(c, c.Items(0), nil) })
	seq.Def("++, :++, appendedAll[B](other: IterableOnce[B]): CC[Or[A, B]]", func(c call) Value { return joinedTo(c, nil, c.Items(0)) })
	seq.Def("padTo(length: Int, item: A): CC[A]", func(c call) Value {
		return joinedTo(c, nil, slices.Repeat(c.Args[1:], scala.CheckSize(c.Int(0)-length(c))))
	})
	seq.Def("updated(index: Int, item: A): CC[A]", func(c call) Value {
		copied := slices.Clone(c.In.Items(c.Self))
		copied[checkIndex(c.Self, c.Int(0), len(copied))] = c.Args[1]
		return like(c, copied)
	})
	seq.Def("patch(from: Int, other: IterableOnce[A], replaced: Int): CC[A]", func(c call) Value {
		return c.Like(concat(c.In, part(c, 0, c.Int(0)), c.Args[1], part(c, c.Int(0)+c.Int(2), length(c))))
	})
	seq.Def("sorted(implicit ord: Ordering[A]): CC[A]", func(c call) Value { return sorted(c, rdd.Identity, c.Order(0)) })
	seq.Def("sortBy[B](f: A => B)(implicit ord: Ordering[B]): CC[A]", func(c call) Value { return sorted(c, c.Function(0), c.Order(1)) })
	seq.Def("sortWith(lt: (A, A) => Boolean): CC[A]", func(c call) Value { return sorted(c, rdd.Identity, fromLessThan(c.In, c.Args[0])) })
	seq.Def("combinations(n: Int): Iterator[CC[A]]", combinations)
	seq.Def("diff, intersect(other: Seq[_]): CC[A]", func(c call) Value {
		others := scala.NewTable(scala.HashMapClass)
		for _, item := range c.Items(0) {
			count, _ := others.Get(item)
			others.Put(item, append(asTuple(count), nil))
		}
		return c.Like(rdd.Filtered(c.Each(), func(item Value) bool {
			count, _ := others.Get(item)
			if len(asTuple(count)) > 0 {
				others.Put(item, asTuple(count)[1:])
			}
			return len(asTuple(count)) > 0 == (c.Name() == "intersect")
		}))
	})
	defineSearching(seq)
	scala.Def(scala.RangeClass, "by(step: _): This", func(r *scala.Range, c call) Value {
		return newRange(r.At(0), scala.Convert(r.End, r.Of), c.Args[0], r.Inclusive)
	})
}

func asTuple(v Value) value.Tuple {
	tuple, _ := v.(value.Tuple)
	return tuple
}

func defineEnds(class *scala.Class) {
	end := func(c call) Value {
		count, isOption := length(c), strings.HasSuffix(c.Name(), "Option")
		if count == 0 && isOption {
			return scala.None
		} else if count == 0 {
			panic(noSuchElement(c.Name() + " of empty " + strings.ToLower(scala.ClassOf(c.Self).Name)).WithHint("Test isEmpty first, or use headOption."))
		}
		item := at(c, map[byte]int{'h': 0, 'l': count - 1}[c.Name()[0]])
		if isOption {
			return scala.Some(item)
		}
		return item
	}
	class.Def("head, last: A", end)
	class.Def("headOption, lastOption: Option[A]", end)
	class.Def("tail, init: CC[A]", func(c call) Value {
		count := length(c)
		if count == 0 {
			panic(value.Errorf("UnsupportedOperationException", "%s of empty %s", c.Name(), strings.ToLower(scala.ClassOf(c.Self).Name)))
		} else if c.Name() == "tail" {
			return part(c, 1, count)
		}
		return part(c, 0, count-1)
	})
	class.Def("takeRight(n: Int): CC[A]", func(c call) Value { return part(c, length(c)-c.Int(0), length(c)) })
	class.Def("dropRight(n: Int): CC[A]", func(c call) Value { return part(c, 0, length(c)-c.Int(0)) })
}

func defineSearching(seq *scala.Class) {
	search := func(c call, test func(Value) bool) Value {
		all := c.In.Items(c.Self)
		if strings.HasPrefix(c.Name(), "last") {
			for i, item := range slices.Backward(all) {
				if test(item) {
					return integer(i)
				}
			}
			return integer(-1)
		}
		from := min(max(c.Int(1), 0), len(all))
		if i := slices.IndexFunc(all[from:], test); i >= 0 {
			return integer(from + i)
		}
		return integer(-1)
	}
	seq.Def("indexOf(item: _, from: Int = 0): Int", func(c call) Value { return search(c, equalTo(c.Args[0])) })
	seq.Def("lastIndexOf(item: _): Int", func(c call) Value { return search(c, equalTo(c.Args[0])) })
	seq.Def("indexWhere(p: A => Boolean, from: Int = 0): Int", func(c call) Value { return search(c, c.Test(0)) })
	seq.Def("lastIndexWhere(p: A => Boolean): Int", func(c call) Value { return search(c, c.Test(0)) })
	seq.Def("startsWith, endsWith(other: IterableOnce[_]): Boolean", func(c call) Value {
		other, from := c.Items(0), 0
		if c.Name() == "endsWith" {
			from = length(c) - len(other)
		}
		return slices.EqualFunc(c.In.Items(part(c, from, from+len(other))), other, scala.Equal)
	})
}

// combinations brings equal items together, and gives each choice once.
func combinations(c call) Value {
	all := c.In.Items(c.Self)
	position := func(item Value) int { return slices.IndexFunc(all, equalTo(item)) }
	pool := slices.SortedStableFunc(slices.Values(all), func(a, b Value) int { return position(a) - position(b) })
	var extend func(chosen, rest []Value, yield func(Value) bool) bool
	extend = func(chosen, rest []Value, yield func(Value) bool) bool {
		if c.In.Poll(); len(chosen) == c.Int(0) {
			return yield(like(c, chosen))
		}
		for i, item := range rest {
			if (i == 0 || !scala.Equal(item, rest[i-1])) && !extend(append(chosen, item), rest[i+1:], yield) {
				return false
			}
		}
		return true
	}
	return c.In.NewIterator(func(yield func(Value) bool) { extend(nil, pool, yield) })
}
