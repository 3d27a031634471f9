package library

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/value"
	"shufflescope/engine/value/numeric"
)

var numberClasses = []*scala.Class{scala.ByteClass, scala.ShortClass, scala.CharClass, scala.IntClass, scala.LongClass, scala.FloatClass, scala.DoubleClass}

// real is any primitive number as a Double.
func real(v Value) float64 { return scala.Convert(v, scala.DoubleClass).(float64) }

func whole(v Value) int64 { return scala.Cast[int64](jvm.Widened(v), "Int") }

func isWhole(v Value) bool {
	_, ok := jvm.Widened(v).(int64)
	return ok
}

// promoted is the class in which arithmetic on a number is done.
func promoted(v Value) *scala.Class { return scala.ClassOf(scala.Widen(v, scala.IntClass)) }

func init() {
	number := scala.NumberClass
	operate := func(c call) Value { return c.In.Operate(c.Name(), c.Self, c.Args[0]) }
	number.Def("+, -, *, /, %, &, |, ^[B](other: B): Wider[This, B]", operate)
	number.Def("<, <=, >, >=(other: _): Boolean", operate)
	number.Def("<<, >>, >>>(count: Int): Wider[This, This]", shift)
	number.Def("unary_+ : Wider[This, This]", func(c call) Value { return scala.Widen(c.Self, scala.IntClass) })
	number.Def("unary_- : Wider[This, This]", func(c call) Value { return c.In.Operate("*", c.Self, int64(-1)) })
	number.Def("unary_~ : Wider[This, This]", func(c call) Value { return c.In.Operate("^", c.Self, int64(-1)) })
	for _, class := range numberClasses {
		number.Def("to"+class.Name+", "+strings.ToLower(class.Name)+"Value: "+class.Name, func(c call) Value { return scala.Convert(c.Self, class) })
	}
	number.Def("abs: This", func(c call) Value { return abs(c.Self) })
	number.Def("max, min[B](other: B): Wider[This, B]", func(c call) Value { return extreme(c, c.Self, c.Args[0]) })
	number.Def("compare, compareTo(other: _): Int", func(c call) Value { return integer(c.In.Compare(c.Self, c.Args[0])) })
	number.Def("signum: Int", func(c call) Value { return scala.Convert(sign(c.Self), scala.IntClass) })
	number.Def("sign: This", func(c call) Value { return sign(c.Self) })
	number.Def("isNaN: Boolean", func(c call) Value { return math.IsNaN(real(c.Self)) })
	number.Def("isInfinite, isInfinity: Boolean", func(c call) Value { return math.IsInf(real(c.Self), 0) })
	number.Def("floor: This", func(c call) Value { return scala.Convert(math.Floor(real(c.Self)), scala.ClassOf(c.Self)) })
	number.Def("ceil: This", func(c call) Value { return scala.Convert(math.Ceil(real(c.Self)), scala.ClassOf(c.Self)) })
	scala.DoubleClass.Def("round: Long", func(c call) Value { return round(c.Self) })
	scala.FloatClass.Def("round: Int", func(c call) Value { return round(c.Self) })
	for name, base := range map[string]int{"toBinaryString": 2, "toOctalString": 8, "toHexString": 16} {
		number.Def(name+": String", func(c call) Value { return digits(c.Self, base) })
		scala.Box("Integer").Companion().Def(name+"(n: Int): String", func(c call) Value { return digits(c.Args[0], base) })
	}
	number.Def("to, until[B](end: B, step: _ = 1): Range[Wider[This, B]]", func(c call) Value { return newRange(c.Self, c.Args[0], c.Args[1], c.Name() == "to") })
	scala.CharClass.Def("to, until(end: Char): Range[Char]", func(c call) Value { return newRange(c.Self, c.Args[0], int64(1), c.Name() == "to") })
	defineLimits()
	defineChars()
	defineMath(scala.NewObject("scala.math").Alias("java.lang.Math"))
}

func shift(c call) Value {
	class, n, count := promoted(c.Self), whole(c.Self), whole(c.Args[0])&63
	unsigned := uint64(n)
	if class == scala.IntClass {
		count, unsigned = count&31, uint64(uint32(n))
	}
	return scala.Convert(jvm.Long(map[string]int64{"<<": n << count, ">>": n >> count, ">>>": int64(unsigned >> count)}[c.Name()]), class)
}

func digits(n Value, base int) string {
	if scala.ClassOf(n) == scala.LongClass {
		return strconv.FormatUint(uint64(whole(n)), base)
	}
	return strconv.FormatUint(uint64(uint32(whole(n))), base)
}

func abs(n Value) Value {
	if isWhole(n) {
		return scala.Convert(jvm.Long(max(whole(n), -whole(n))), promoted(n))
	}
	return scala.Convert(math.Abs(real(n)), promoted(n))
}

func sign(n Value) Value {
	if x := real(n); x > 0 || x < 0 {
		return scala.Convert(math.Copysign(1, x), promoted(n))
	}
	return n
}

func extreme(c call, a, b Value) Value {
	a, b = scala.Widen(a, promoted(b)), scala.Widen(b, promoted(a))
	if math.IsNaN(real(b)) || !math.IsNaN(real(a)) && c.In.Compare(b, a) > 0 == (c.Name() == "max") {
		return b
	}
	return a
}

// round takes a half upward, even below zero.
func round(n Value) Value {
	class, x := scala.LongClass, real(n)
	if promoted(n) == scala.FloatClass || promoted(n) == scala.IntClass {
		class = scala.IntClass
	}
	if x-math.Floor(x) >= 0.5 {
		return scala.Convert(math.Ceil(x), class)
	}
	return scala.Convert(math.Floor(x), class)
}

func newRange(start, end, step Value, inclusive bool) *scala.Range {
	if !isWhole(start) || !isWhole(end) || !isWhole(step) {
		panic(scala.Wrong("a range needs whole numbers").WithHint("Scala 2.13 has no range of Doubles. Map a range of Ints, as in (0 to 10).map(_ / 10.0)."))
	} else if whole(step) == 0 {
		panic(value.Errorf("IllegalArgumentException", "step cannot be 0."))
	}
	r := &scala.Range{Start: whole(start), End: whole(end), Step: whole(step), Inclusive: inclusive, Of: scala.ClassOf(scala.Widen(start, scala.ClassOf(end)))}
	if math.Abs(real(end)-real(start))/math.Abs(real(step)) > 1<<32 {
		panic(value.Errorf("IllegalArgumentException", "More than Int.MaxValue elements."))
	}
	return r
}

func defineLimits() {
	for class, limits := range map[*scala.Class][2]Value{
		scala.IntClass: {int64(math.MinInt32), int64(math.MaxInt32)}, scala.LongClass: {jvm.Long(math.MinInt64), jvm.Long(math.MaxInt64)},
		scala.ShortClass: {jvm.Short(math.MinInt16), jvm.Short(math.MaxInt16)}, scala.ByteClass: {jvm.Byte(math.MinInt8), jvm.Byte(math.MaxInt8)},
		scala.DoubleClass: {-math.MaxFloat64, math.MaxFloat64}, scala.FloatClass: {jvm.Float(-math.MaxFloat32), jvm.Float(math.MaxFloat32)},
	} {
		class.Companion().Val("MinValue: "+class.Name, limits[0])
		class.Companion().Val("MaxValue: "+class.Name, limits[1])
		box := scala.Box(strings.Replace(class.Name, "Int", "Integer", 1))
		box.Companion().Val("MAX_VALUE: "+class.Name, limits[1])
		if isWhole(limits[0]) {
			box.Companion().Val("MIN_VALUE: "+class.Name, limits[0])
		}
		parse := func(c call) Value {
			if text, ok := c.Args[0].(string); ok {
				return parsed(text, class, 10)
			}
			return scala.Convert(c.Args[0], class)
		}
		box.Companion().Def("parse"+class.Name+"(text: String, radix: Int = 10): "+class.Name, func(c call) Value { return parsed(c.Str(0), class, c.Int(1)) })
		box.Companion().Def("valueOf(number: _): "+box.Qualified, parse)
		box.Companion().Def("compare(a: _, b: _): Int", func(c call) Value { return integer(c.In.Compare(c.Args[0], c.Args[1])) })
		box.Def("this(number: _)", parse)
	}
	for name, x := range map[string]float64{"NaN": math.NaN(), "PositiveInfinity": math.Inf(1), "NegativeInfinity": math.Inf(-1), "MinPositiveValue": math.SmallestNonzeroFloat64} {
		scala.DoubleClass.Companion().Val(name+": Double", x)
	}
}

func defineChars() {
	char, companion := scala.CharClass, scala.CharClass.Companion()
	for name, test := range map[string]func(rune) bool{
		"isDigit": unicode.IsDigit, "isLetter": unicode.IsLetter, "isUpper, isUpperCase": unicode.IsUpper, "isLower, isLowerCase": unicode.IsLower,
		"isWhitespace": unicode.IsSpace, "isSpaceChar": func(r rune) bool { return unicode.In(r, unicode.Z) },
		"isLetterOrDigit": func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) },
	} {
		char.Def(name+": Boolean", func(c call) Value { return test(rune(whole(c.Self))) })
		companion.Def(name+"(c: Char): Boolean", func(c call) Value { return test(rune(whole(c.Args[0]))) })
	}
	for name, convert := range map[string]func(rune) rune{"toUpper, toUpperCase": unicode.ToUpper, "toLower, toLowerCase": unicode.ToLower} {
		char.Def(name+": Char", func(c call) Value { return jvm.Char(convert(rune(whole(c.Self)))) })
		companion.Def(name+"(c: Char): Char", func(c call) Value { return jvm.Char(convert(rune(whole(c.Args[0])))) })
	}
	char.Def("asDigit: Int", func(c call) Value {
		if digit, err := strconv.ParseInt(c.In.ToString(c.Self), 36, 0); err == nil {
			return digit
		}
		return int64(-1)
	})
}

func defineMath(object *scala.Class) {
	object.Val("Pi, PI: Double", math.Pi)
	object.Val("E: Double", math.E)
	for name, f := range map[string]func(float64) float64{
		"sqrt": math.Sqrt, "cbrt": math.Cbrt, "floor": math.Floor, "ceil": math.Ceil, "rint": math.RoundToEven, "exp": numeric.Exp,
		"log": func(x float64) float64 { return numeric.Log(x, math.E) }, "log10": func(x float64) float64 { return numeric.Log(x, 10) }, "log1p": math.Log1p,
		"sin": numeric.Sin, "cos": numeric.Cos, "tan": numeric.Tan, "asin": numeric.Asin, "acos": numeric.Acos, "atan": numeric.Atan,
		"sinh": numeric.Sinh, "cosh": numeric.Cosh, "tanh": numeric.Tanh,
		"toRadians": func(x float64) float64 { return x * (math.Pi / 180) }, "toDegrees": func(x float64) float64 { return x * (180 / math.Pi) },
	} {
		object.Def(name+"(x: Double): Double", func(c call) Value { return f(c.Double(0)) })
	}
	for name, f := range map[string]func(a, b float64) float64{"pow": numeric.Pow, "atan2": numeric.Atan2, "hypot": func(a, b float64) float64 { return numeric.Norm([]float64{a, b}) }} {
		object.Def(name+"(x: Double, y: Double): Double", func(c call) Value { return f(c.Double(0), c.Double(1)) })
	}
	object.Def("abs[A](x: A): Wider[A, A]", func(c call) Value { return abs(c.Args[0]) })
	object.Def("signum[A](x: A): Wider[A, A]", func(c call) Value { return sign(c.Args[0]) })
	object.Def("max, min[A, B](x: A, y: B): Wider[A, B]", func(c call) Value { return extreme(c, c.Args[0], c.Args[1]) })
	object.Def("round(x: Float): Int", func(c call) Value { return round(c.Args[0]) })
	object.Def("round(x: Double): Long", func(c call) Value { return round(c.Args[0]) })
	object.Def("floorMod, floorDiv[A, B](x: A, y: B): Wider[A, B]", func(c call) Value {
		x, y := c.Args[0], c.Args[1]
		remainder := c.In.Operate("%", x, y)
		if whole(remainder) != 0 && whole(remainder) < 0 != (whole(y) < 0) {
			remainder = c.In.Operate("+", remainder, y)
		}
		if c.Name() == "floorMod" {
			return remainder
		}
		return c.In.Operate("/", c.In.Operate("-", x, remainder), y)
	})
	object.Def("random: Double", func(c call) Value { return sharedRandom(c.In).NextDouble() })
}
