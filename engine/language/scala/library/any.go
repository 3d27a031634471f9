// Package library is the part of Scala's and Java's libraries that Spark programs use. Importing it fills package scala's classes.
//
//	any.go, predef.go           what every value has, and what needs no import
//	numbers.go, bignumbers.go   the primitive numbers and math; BigInt and BigDecimal
//	strings.go, regex.go        String and StringBuilder; Regex
//	iterables.go, reductions.go what all collections can do
//	sequences.go, buffers.go, tables.go, factories.go   each kind's own methods, and how they are made
//	options.go, ordering.go, exceptions.go
//	random.go, system.go, dates.go, java.go
package library

import (
	"slices"
	"strings"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/value"
)

type (
	// Value is any Scala value.
	Value = scala.Value
	call  = scala.Call
)

func integer(n int) Value { return int64(n) }

// ClassValue is what getClass and classOf give.
type ClassValue struct{ Name string }

var classClass = scala.NewClass("java.lang.Class[A]", scala.Serializable)

func (ClassValue) Class() *scala.Class { return classClass }
func (c ClassValue) String() string    { return "class " + c.Name }

func init() {
	all := scala.AnyClass
	all.Def("toString: String", func(c call) Value { return c.In.UsualString(c.Self) })
	all.Def("hashCode: Int", func(c call) Value { return int64(c.In.UsualHash(c.Self)) })
	all.Def("## : Int", func(c call) Value { return int64(jvm.ValueHash(c.Self)) })
	all.Def("equals(other: _): Boolean", func(c call) Value { return scala.UsuallyEqual(c.Self, c.Args[0]) })
	all.Def("==, !=(other: _): Boolean", func(c call) Value { return scala.Equal(c.Self, c.Args[0]) == (c.Name() == "==") })
	all.Def("+(text: String): String", func(c call) Value { return c.In.ToString(c.Self) + c.Str(0) })
	all.Def("formatted(format: String): String", func(c call) Value { return c.In.Format(c.Str(0), []Value{c.Self}) })
	all.Def("getClass: Class[This]", getClass)
	// These are not called on the value, so null has them too.
	for _, class := range []*scala.Class{all, scala.NullClass} {
		class.Def("eq, ne(other: _): Boolean", func(c call) Value { return scala.Same(c.Self, c.Args[0]) == (c.Name() == "eq") })
		class.Def("->[B](value: B): (This, B)", func(c call) Value { return value.Tuple{c.Self, c.Args[0]} })
		class.Def("isInstanceOf[T]: Boolean", func(c call) Value {
			if c.TypeArg(0) == nil {
				panic(scala.Uninferred("the class that is tested for"))
			}
			return scala.IsInstance(c.Self, c.TypeArg(0))
		})
		class.Def("asInstanceOf[T]: T", asInstanceOf)
	}
	all.Def("synchronized[T](body: => T): T", func(c call) Value { return c.Force(0) })

	scala.Def(classClass, "getName, getCanonicalName, getTypeName: String", func(class ClassValue, _ call) Value { return class.Name })
	scala.Def(classClass, "getSimpleName: String", func(class ClassValue, _ call) Value { return class.Name[strings.LastIndex(class.Name, ".")+1:] })

	logic := map[string]func(a, b bool) bool{"&": func(a, b bool) bool { return a && b }, "|": func(a, b bool) bool { return a || b }, "^": func(a, b bool) bool { return a != b }}
	scala.Def(scala.BooleanClass, "&, &&, |, ||, ^(other: Boolean): Boolean", func(a bool, c call) Value { return logic[c.Name()[:1]](a, c.Bool(0)) })
	scala.Def(scala.BooleanClass, "unary_! : Boolean", func(a bool, _ call) Value { return !a })
	scala.Def(scala.SymbolClass, "name: String", func(s scala.Symbol, _ call) Value { return string(s) })
	scala.SymbolClass.Companion().Def("apply(name: String): Symbol", func(c call) Value { return scala.Symbol(c.Str(0)) })
	scala.AppClass.Def("args: Array[String]", func(c call) Value { return c.In.Arguments() })
	scala.AppClass.Def("main(args: Array[String]): Unit", scala.Nothing)
	defineProducts()
	defineFunctions()
}

func getClass(c call) Value {
	if s, ok := c.Self.(*scala.Seq); ok && s.Class() == scala.ListClass {
		return ClassValue{map[bool]string{false: "scala.collection.immutable.$colon$colon", true: "scala.collection.immutable.Nil$"}[len(s.Items) == 0]}
	}
	if scala.IsNumber(c.Self) && c.SelfType.Is(scala.NumberClass) {
		panic(scala.Unsupported("the class of a primitive number"))
	}
	return ClassValue{scala.JavaName(c.Self)}
}

// asInstanceOf converts a number only where the compiler sees that it is one.
func asInstanceOf(c call) Value {
	to := c.TypeArg(0)
	switch {
	case c.Self == nil:
		return to.Zero()
	case to.Is(scala.NumberClass) && to.Class != scala.NumberClass && c.SelfType.Is(scala.NumberClass):
		number, _ := to.Unboxed()
		return scala.Convert(c.Self, number.Class)
	case scala.IsInstance(c.Self, to) || to.Is(scala.SeqClass) && scala.ClassOf(c.Self).Inherits(scala.SeqClass):
		return c.Self
	case scala.IsNumber(c.Self) && to.Is(scala.NumberClass) && c.SelfType == nil:
		panic(scala.Uninferred("the type of the number that is cast"))
	}
	panic(castError(c.Self, to))
}

// castError is the JVM's for a value of another class.
func castError(v Value, to *scala.Type) *value.Exception {
	name := to.JavaName()
	if zero := to.Zero(); zero != nil {
		name = scala.JavaName(zero)
	}
	return value.Errorf("ClassCastException", "class %s cannot be cast to class %s", scala.JavaName(v), name).
		WithHint("A cast converts nothing. Use the value's own type, and then toInt, toDouble or toString.")
}

func fieldsOf(product Value) []Value {
	if tuple, ok := product.(value.Tuple); ok {
		return tuple
	}
	return product.(*scala.Instance).Fields()
}

func defineProducts() {
	product := scala.ProductClass
	product.Def("productIterator: Iterator[Any]", func(c call) Value { return c.In.NewIterator(slices.Values(fieldsOf(c.Self))) })
	product.Def("productArity: Int", func(c call) Value { return integer(len(fieldsOf(c.Self))) })
	product.Def("productElement(n: Int): Any", func(c call) Value { return fieldsOf(c.Self)[checkIndex(c.Self, c.Int(0), len(fieldsOf(c.Self)))] })
	product.Def("productPrefix: String", func(c call) Value { return scala.ClassOf(c.Self).Name })
	scala.Def(scala.TupleClass, "swap: (V, K)", func(pair value.Tuple, _ call) Value { return value.Tuple{scala.Pair(pair)[1], pair[0]} })
	for _, declaration := range []string{"1[A](a: A): Tuple[A]", "2[A, B](a: A, b: B): (A, B)", "3[A, B, C](a: A, b: B, c: C): (A, B, C)", "4[A, B, C, D](a: A, b: B, c: C, d: D): (A, B, C, D)"} {
		companion := scala.NewObject("scala.Tuple" + declaration[:1])
		companion.Def("apply"+declaration[1:], func(c call) Value { return value.Tuple(c.Args) })
		companion.Def("unapplySeq(tuple: Tuple): Option[_]", func(c call) Value {
			return scala.Some(scala.NewSeq(scala.ListClass, scala.Arg[value.Tuple](c, 0, "a tuple")))
		})
		scala.TupleClass.Def("this"+declaration[1:], func(c call) Value { return value.Tuple(c.Args) })
	}
}

func defineFunctions() {
	function := scala.FunctionClass
	function.Def("apply(args: _*)", func(c call) Value {
		return c.In.Call(scala.Cast[*scala.Function](c.Self, "a function of these arguments"), c.Items(0)...)
	})
	function.Def("isDefinedAt(x: _): Boolean", func(c call) Value { return c.In.IsDefinedAt(c.Self, c.Args[0]) })
	function.Def("andThen, compose(g: Function)", func(c call) Value {
		first, second := c.Self, c.Args[0]
		if c.Name() == "compose" {
			first, second = second, first
		}
		return scala.NewFunction(c.Name(), func(args ...Value) Value { return c.In.Call(args[1], c.In.Call(args[0], args[2:]...)) }, first, second)
	})
	function.Def("tupled", func(c call) Value {
		return scala.NewFunction(c.Name(), func(args ...Value) Value { return c.In.Call(args[0], scala.Cast[value.Tuple](args[1], "a tuple")...) }, c.Self)
	})
}
