package library

import (
	"cmp"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/rdd"
)

// ordering is one that the library makes. The program's own are instances with a compare.
type ordering struct {
	// compare is nil for the natural one.
	compare func(a, b Value) int
}

func (*ordering) Class() *scala.Class { return madeOrderingClass }

var (
	madeOrderingClass = scala.NewClass("scala.math.Ordering.Made[A]", scala.OrderingClass.Of(scala.A))
	natural           = &ordering{}
)

func fromLessThan(in *scala.Interpreter, less Value) func(a, b Value) int {
	return func(a, b Value) int {
		if scala.Cast[bool](in.Call(less, a, b), "Boolean") {
			return -1
		} else if in.Call(less, b, a) == true {
			return 1
		}
		return 0
	}
}

func by(key func(Value) Value, compare func(a, b Value) int) func(a, b Value) int {
	return func(a, b Value) int { return compare(key(a), key(b)) }
}

func init() {
	class, companion := scala.OrderingClass, scala.OrderingClass.Companion()
	class.Implicit = natural
	scala.Def(madeOrderingClass, "compare(a: A, b: A): Int", func(o *ordering, c call) Value {
		if o.compare == nil {
			return integer(c.In.Compare(c.Args[0], c.Args[1]))
		}
		return integer(o.compare(c.Args[0], c.Args[1]))
	})
	class.Def("reverse, reversed: Ordering[A]", func(c call) Value { return &ordering{rdd.Reversed(c.In.OrderOf(c.Self))} })
	class.Def("on[B](f: B => A): Ordering[B]", func(c call) Value { return &ordering{by(c.Function(0), c.In.OrderOf(c.Self))} })
	class.Def("orElseBy[B](f: A => B)(implicit ord: Ordering[B]): Ordering[A]", func(c call) Value {
		first, second := c.In.OrderOf(c.Self), by(c.Function(0), c.Order(1))
		return &ordering{func(a, b Value) int { return cmp.Or(first(a, b), second(a, b)) }}
	})
	for name, comparison := range map[string]string{"lt": "<", "lteq": "<=", "gt": ">", "gteq": ">="} {
		class.Def(name+"(a: A, b: A): Boolean", func(c call) Value { return scala.Holds(comparison, c.In.OrderOf(c.Self)(c.Args[0], c.Args[1])) })
	}
	for _, name := range []string{"Int", "Long", "Double", "Float", "String", "Char", "Boolean"} {
		companion.Val(name+": Ordering["+name+"]", natural)
	}
	madeOrderingClass.Val("TotalOrdering, IeeeOrdering: Ordering[A]", natural)
	companion.Def("apply[A](implicit ord: Ordering[A]): Ordering[A]", func(c call) Value { return &ordering{c.Order(0)} })
	companion.Def("by[A, B](f: A => B)(implicit ord: Ordering[B]): Ordering[A]", func(c call) Value { return &ordering{by(c.Function(0), c.Order(1))} })
	companion.Def("fromLessThan[A](lt: (A, A) => Boolean): Ordering[A]", func(c call) Value { return &ordering{fromLessThan(c.In, c.Args[0])} })
	companion.Def("Tuple2[A, B](implicit first: Ordering[A], second: Ordering[B]): Ordering[(A, B)]", func(c call) Value {
		return &ordering{func(a, b Value) int {
			return cmp.Or(c.Order(0)(scala.Pair(a)[0], scala.Pair(b)[0]), c.Order(1)(scala.Pair(a)[1], scala.Pair(b)[1]))
		}}
	})

	scala.OrderedClass.Def("<, <=, >, >=(other: A): Boolean", func(c call) Value { return scala.Holds(c.Name(), c.In.Compare(c.Self, c.Args[0])) })
	scala.OrderedClass.Def("compareTo(other: A): Int", func(c call) Value { return integer(c.In.Compare(c.Self, c.Args[0])) })
}
