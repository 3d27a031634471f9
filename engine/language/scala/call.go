package scala

import (
	"cmp"
	"iter"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// Call is a call of a method, as Go sees it. Args has one value for each parameter of all lists.
// That of a repeated parameter is a sequence.
type Call struct {
	In   *Interpreter
	Self Value
	Args []Value
	*site
	plan *plan
}

// Name is the method's.
func (c Call) Name() string { return c.plan.method.Name }

// Position finds a parameter by its name. It is -1 if this overload has none.
func (c Call) Position(name string) int {
	return slices.IndexFunc(c.plan.sources, func(s source) bool { return s.param.Name == name })
}

// Given is false for a parameter that was left out, or that this overload does not have.
func (c Call) Given(i int) bool { return i >= 0 && i < len(c.Args) && c.Args[i] != absent }

// ArgType is the type that was inferred for an argument, completed by what its value shows.
func (c Call) ArgType(i int) *Type {
	if s := c.plan.sources[i]; s.way == passed {
		return c.args[s.first].typ.Or(TypeOf(c.Args[i]))
	}
	return TypeOf(c.Args[i])
}

// TypeArg is what one of the method's type parameters stands for.
func (c Call) TypeArg(i int) *Type { return (&Type{Args: c.TypeArgs}).Arg(i) }

// Arg reads an argument of a Go type. What is required is its name in Scala.
func Arg[T any](c Call, i int, required string) T { return Cast[T](c.Args[i], required) }

// Cast is [Arg] for any value.
func Cast[T any](v Value, required string) T {
	held, ok := v.(T)
	if !ok {
		panic(Mismatch(v, required))
	}
	return held
}

// Pair is Cast for a tuple of two.
func Pair(v Value) value.Tuple {
	if pair, _ := v.(value.Tuple); len(pair) == 2 {
		return pair
	}
	panic(Mismatch(v, "a pair"))
}

// Str, Bool, Int, Long and Double read an argument, and widen a number.
func (c Call) Str(i int) string     { return Arg[string](c, i, "String") }
func (c Call) Bool(i int) bool      { return Arg[bool](c, i, "Boolean") }
func (c Call) Int(i int) int        { return int(Cast[int64](Widen(c.Args[i], IntClass), "Int")) }
func (c Call) Long(i int) int64     { return int64(Cast[jvm.Long](Widen(c.Args[i], LongClass), "Long")) }
func (c Call) Double(i int) float64 { return Cast[float64](Widen(c.Args[i], DoubleClass), "Double") }

// Items lists a collection or a repeated parameter. The result must not be changed.
func (c Call) Items(i int) []Value { return c.In.Items(c.Args[i]) }

// Each goes through the receiver.
func (c Call) Each() iter.Seq[Value] { return c.In.Each(c.Self) }

// Force evaluates an argument that was passed by name.
func (c Call) Force(i int) Value { return forced(c.Args[i]) }

// Function reads an argument that is a function of one value.
func (c Call) Function(i int) func(Value) Value {
	f := c.Args[i]
	return func(v Value) Value { return c.In.Call(f, v) }
}

// Test reads one that gives a Boolean.
func (c Call) Test(i int) func(Value) bool {
	f := c.Args[i]
	return func(v Value) bool { return Cast[bool](c.In.Call(f, v), "Boolean") }
}

// Order reads an Ordering, which is the natural one if it was left out.
func (c Call) Order(i int) func(a, b Value) int {
	if !c.Given(i) {
		return c.In.Compare
	}
	return c.In.OrderOf(c.Args[i])
}

// OrderOf calls an Ordering.
func (in *Interpreter) OrderOf(ordering Value) func(a, b Value) int {
	return func(a, b Value) int {
		return cmp.Compare(Cast[int64](in.CallMethod(ordering, "compare", a, b), "Int"), 0)
	}
}

// Procedure makes a method that returns Unit.
func Procedure[T any](do func(T, Call)) func(T, Call) Value {
	return func(self T, c Call) Value {
		do(self, c)
		return Unit
	}
}

// Chaining makes one that returns its receiver.
func Chaining[T any](do func(T, Call)) func(T, Call) Value {
	return func(self T, c Call) Value {
		do(self, c)
		return self
	}
}

// Nothing is a method that does nothing.
func Nothing(Call) Value { return Unit }
