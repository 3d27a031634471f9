package library

import (
	"slices"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/rdd"
	"shufflescope/engine/value"
)

func merger(c call, i int) func(a, b Value) Value {
	return func(a, b Value) Value { return c.In.Call(c.Args[i], a, b) }
}

func flipped(merge func(a, b Value) Value) func(a, b Value) Value {
	return func(a, b Value) Value { return merge(b, a) }
}

func folded(each items, total Value, merge func(a, b Value) Value) Value {
	for item := range each {
		total = merge(total, item)
	}
	return total
}

func backward(c call) items {
	all := slices.Clone(c.In.Items(c.Self))
	slices.Reverse(all)
	return slices.Values(all)
}

// first is an Option of the first item.
func first(found []Value) *scala.Seq {
	if len(found) == 0 {
		return scala.None
	}
	return scala.Some(found[0])
}

func firstOf(each items) *scala.Seq { return first(slices.Collect(rdd.First(each, 1))) }

func noSuchElement(message string) *value.Exception {
	return value.Errorf("NoSuchElementException", "%s", message)
}

// only is the result of a reduction, or for a method that ends in Option, an Option of it.
func only(c call, result []Value) Value {
	if strings.HasSuffix(c.Name(), "Option") {
		return first(result)
	} else if len(result) == 0 {
		name := strings.NewReplacer("reduceLeft", "reduceLeft", "reduceRight", "reduceRight", "reduce", "reduceLeft").Replace(c.Name())
		panic(value.Errorf("UnsupportedOperationException", "empty.%s", name).WithHint("The collection is empty, as a partition may be. Test isEmpty first, or use foldLeft."))
	}
	return result[0]
}

func joined(in *scala.Interpreter, collection Value, start, separator, end string) string {
	var text strings.Builder
	between := ""
	isMap := scala.ClassOf(collection).Inherits(scala.MapClass)
	for item := range in.Each(collection) {
		if isMap {
			item = in.ToString(asTuple(item)[0]) + " -> " + in.ToString(asTuple(item)[1])
		}
		text.WriteString(between + in.ToString(item))
		value.CheckText(text.Len())
		between = separator
	}
	return start + text.String() + end
}

func init() {
	all := scala.IterableOnceClass
	all.Def("size, length: Int", func(c call) Value { return integer(length(c)) })
	all.Def("isEmpty, nonEmpty: Boolean", func(c call) Value { return firstOf(c.Each()) == scala.None == (c.Name() == "isEmpty") })
	all.Def("count(p: A => Boolean): Int", func(c call) Value { return rdd.CountRecords(nil, rdd.Filtered(c.Each(), c.Test(0))) })
	all.Def("find(p: A => Boolean): Option[A]", func(c call) Value { return firstOf(rdd.Filtered(c.Each(), c.Test(0))) })
	all.Def("collectFirst[B](pf: A => B): Option[B]", func(c call) Value { return firstOf(collected(c.In, c.Each(), c.Args[0])) })
	all.Def("exists(p: A => Boolean): Boolean", func(c call) Value { return firstOf(rdd.Filtered(c.Each(), c.Test(0))) != scala.None })
	all.Def("forall(p: A => Boolean): Boolean", func(c call) Value { return firstOf(rdd.Filtered(c.Each(), not(c.Test(0)))) == scala.None })
	all.Def("contains(item: _): Boolean", func(c call) Value { return firstOf(rdd.Filtered(c.Each(), equalTo(c.Args[0]))) != scala.None })
	all.Def("sameElements(other: IterableOnce[_]): Boolean", func(c call) Value { return slices.EqualFunc(c.In.Items(c.Self), c.Items(0), scala.Equal) })
	all.Def(`mkString(separator: String = ""): String`, func(c call) Value { return joined(c.In, c.Self, "", c.Str(0), "") })
	all.Def("mkString(start: String, sep: String, end: String): String", func(c call) Value { return joined(c.In, c.Self, c.Str(0), c.Str(1), c.Str(2)) })

	foldLeft := func(c call) Value { return folded(c.Each(), c.Args[0], merger(c, 1)) }
	all.Def("foldLeft, /:[B](z: B)(op: (B, A) => B): B", foldLeft)
	all.Def("fold(z: A)(op: (A, A) => A): A", foldLeft)
	all.Def("aggregate[B](z: B)(seqop: (B, A) => B, combop: (B, B) => B): B", foldLeft)
	all.Def(`foldRight, :\[B](z: B)(op: (A, B) => B): B`, func(c call) Value { return folded(backward(c), c.Args[0], flipped(merger(c, 1))) })
	reduce := func(c call) Value { return only(c, rdd.Reduced(c.Each(), merger(c, 0))) }
	all.Def("reduce, reduceLeft(op: (A, A) => A): A", reduce)
	all.Def("reduceOption, reduceLeftOption(op: (A, A) => A): Option[A]", reduce)
	all.Def("reduceRight(op: (A, A) => A): A", func(c call) Value { return only(c, rdd.Reduced(backward(c), flipped(merger(c, 0)))) })
	all.Def("sum: A", func(c call) Value { return total(c, "+", 0) })
	all.Def("product: A", func(c call) Value { return total(c, "*", 1) })

	natural := func(c call) Value { return extremeBy(c, rdd.Identity, c.Order(0)) }
	all.Def("min, max(implicit ord: Ordering[A]): A", natural)
	all.Def("minOption, maxOption(implicit ord: Ordering[A]): Option[A]", natural)
	all.Def("minBy, maxBy[B](f: A => B)(implicit ord: Ordering[B]): A", func(c call) Value { return extremeBy(c, c.Function(0), c.Order(1)) })
}

func equalTo(wanted Value) func(Value) bool {
	return func(item Value) bool { return scala.Equal(item, wanted) }
}

func length(c call) int {
	switch collection := c.Self.(type) {
	case interface{ Len() int }:
		return collection.Len()
	case *scala.Iterator:
		return int(rdd.CountRecords(nil, c.Each()).(int64))
	}
	return len(c.In.Items(c.Self))
}

// total needs the elements' type if there are none, since 0, 0L and 0.0 differ.
func total(c call, operator string, neutral int64) Value {
	if reduced := rdd.Reduced(c.Each(), func(a, b Value) Value { return c.In.Operate(operator, a, b) }); reduced != nil {
		if _, isText := reduced[0].(string); isText {
			panic(scala.Mismatch(reduced[0], "a number"))
		}
		return reduced[0]
	}
	if number, _ := c.Result.Unboxed(); scala.IsNumber(number.Zero()) {
		return scala.Convert(neutral, number.Class)
	}
	panic(scala.Uninferred("what kind of number this empty collection holds"))
}

// extremeBy keeps the first of equals.
func extremeBy(c call, key func(Value) Value, compare func(a, b Value) int) Value {
	if strings.HasPrefix(c.Name(), "max") {
		compare = rdd.Reversed(compare)
	}
	var best []Value
	var least Value
	for item := range c.Each() {
		if k := key(item); best == nil || compare(k, least) < 0 {
			best, least = []Value{item}, k
		}
	}
	return only(c, best)
}
