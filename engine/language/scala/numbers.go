package scala

import (
	"cmp"
	"math"

	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// rank orders the numbers by what they widen to. It is 0 for any other class.
func rank(class *Class) int {
	switch class {
	case nil:
		return 0
	case IntClass:
		return 4
	case DoubleClass:
		return 7
	case LongClass:
		return 5
	case FloatClass:
		return 6
	case CharClass:
		return 3
	case ShortClass:
		return 2
	case ByteClass:
		return 1
	}
	return 0
}

// IsNumber reports whether a value is one of the JVM's primitive numbers.
func IsNumber(v Value) bool { return rank(ClassOf(v)) > 0 }

// Widen converts a number to a wider class, and leaves anything else as it is.
func Widen(v Value, to *Class) Value {
	if from := rank(ClassOf(v)); from > 0 && from < rank(to) {
		return Convert(v, to)
	}
	return v
}

// Convert is toInt and its like. As on the JVM, a fraction is dropped and a whole number wraps around.
func Convert(v Value, to *Class) Value {
	whole, isWhole := jvm.Widened(v).(int64)
	real := float64(whole)
	if !isWhole {
		real = Cast[float64](jvm.Widened(v), to.Name)
		switch limit := map[bool]float64{false: 1 << 31, true: 1 << 63}[to == LongClass]; {
		case real >= limit:
			whole = int64(uint64(limit) - 1)
		case real == real:
			whole = int64(max(real, -limit))
		}
	}
	switch to {
	case IntClass:
		return value.Box(int64(int32(whole)))
	case LongClass:
		return jvm.Long(whole)
	case DoubleClass:
		return real
	case FloatClass:
		return jvm.Float(real)
	case CharClass:
		return jvm.Char(whole)
	case ShortClass:
		return jvm.Short(whole)
	}
	return jvm.Byte(whole)
}

// operation is an operator on two whole numbers, and on two others if it has a meaning there. It gives a number or a bool.
type operation struct {
	whole func(a, b int64) int64
	real  func(a, b float64) float64
	holds func(order int) bool
}

var operations = map[string]*operation{
	"+":  {whole: func(a, b int64) int64 { return a + b }, real: func(a, b float64) float64 { return a + b }},
	"-":  {whole: func(a, b int64) int64 { return a - b }, real: func(a, b float64) float64 { return a - b }},
	"*":  {whole: func(a, b int64) int64 { return a * b }, real: func(a, b float64) float64 { return a * b }},
	"/":  {whole: func(a, b int64) int64 { return a / divisor(b) }, real: func(a, b float64) float64 { return a / b }},
	"%":  {whole: func(a, b int64) int64 { return a % divisor(b) }, real: math.Mod},
	"&":  {whole: func(a, b int64) int64 { return a & b }},
	"|":  {whole: func(a, b int64) int64 { return a | b }},
	"^":  {whole: func(a, b int64) int64 { return a ^ b }},
	"<":  {holds: func(order int) bool { return order < 0 }},
	"<=": {holds: func(order int) bool { return order <= 0 }},
	">":  {holds: func(order int) bool { return order > 0 }},
	">=": {holds: func(order int) bool { return order >= 0 }},
}

func divisor(n int64) int64 {
	if n == 0 {
		panic(value.Errorf("ArithmeticException", "/ by zero").WithHint("Test the divisor first."))
	}
	return n
}

// Operate applies an operator to any two values.
func (in *Interpreter) Operate(name string, a, b Value) Value {
	if IsNumber(a) {
		return in.operate(name, operations[name], a, b)
	}
	return in.CallMethod(a, name, b)
}

// Holds reports whether an order satisfies a comparison, such as <=.
func Holds(comparison string, order int) bool { return operations[comparison].holds(order) }

// operate works in the wider of the two classes, and in Int at least.
func (in *Interpreter) operate(name string, op *operation, a, b Value) Value {
	class := IntClass
	x, isInt := a.(int64)
	y, areInts := b.(int64)
	if !isInt || !areInts {
		if !IsNumber(b) {
			return in.operateOnOther(name, a, b)
		}
		for _, other := range [...]*Class{ClassOf(a), ClassOf(b)} {
			if rank(other) > rank(class) {
				class = other
			}
		}
		if class == DoubleClass || class == FloatClass {
			return op.onReals(name, jvm.Widened(Widen(a, class)).(float64), jvm.Widened(Widen(b, class)).(float64), class)
		}
		x, y = jvm.Widened(a).(int64), jvm.Widened(b).(int64)
	}
	switch {
	case op.holds != nil:
		return op.holds(cmp.Compare(x, y))
	case class == LongClass:
		return jvm.Long(op.whole(x, y))
	}
	return value.Box(int64(int32(op.whole(x, y))))
}

func (op *operation) onReals(name string, x, y float64, class *Class) Value {
	switch {
	case op.holds != nil:
		return x == x && y == y && op.holds(cmp.Compare(x, y))
	case op.real == nil:
		panic(Wrong("value %s is not a member of %s", name, class.Name))
	case class == FloatClass:
		return jvm.Float(op.real(x, y))
	}
	return op.real(x, y)
}

// Promoter is a number of the library's, such as a BigInt, that a primitive one can be converted to.
type Promoter interface{ Promoted(number Value) Value }

func (in *Interpreter) operateOnOther(name string, a, b Value) Value {
	if text, ok := b.(string); ok && name == "+" {
		return in.ToString(a) + text
	} else if big, ok := b.(Promoter); ok {
		return in.CallMethod(big.Promoted(a), name, b)
	}
	panic(Mismatch(b, ClassOf(a).Name))
}
