package library

import (
	"math/big"
	"strings"

	"github.com/cockroachdb/apd/v3"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/value"
)

// The classes of numbers of any size.
var (
	BigDecimalClass = scala.NewClass("scala.math.BigDecimal", scala.Serializable).Alias("scala.BigDecimal", "java.math.BigDecimal")
	BigIntClass     = scala.NewClass("scala.math.BigInt", scala.Serializable).Alias("scala.BigInt", "java.math.BigInteger")
)

// Big is a BigDecimal or a BigInt.
type Big struct {
	scala.Header
	Number *apd.Decimal
}

// NewBigDecimal is unscaled × 10^-scale.
func NewBigDecimal(unscaled *big.Int, scale int) Big {
	return Big{scala.Header{Of: BigDecimalClass}, apd.NewWithBigInt(new(apd.BigInt).SetMathBigInt(unscaled), int32(-scale))}
}

func bigOf(class *scala.Class, v Value) Big {
	if n, ok := v.(Big); ok {
		return Big{scala.Header{Of: class}, n.Number}
	}
	text, isText := v.(string)
	if !isText && !scala.IsNumber(v) {
		panic(scala.Mismatch(v, class.Name))
	} else if !isText {
		text = (*scala.Interpreter)(nil).ToString(jvm.Widened(v))
	}
	n, _, err := apd.NewFromString(text)
	if err != nil || n.Form != apd.Finite {
		panic(value.Errorf("NumberFormatException", "For input string: \"%s\"", text))
	}
	return Big{scala.Header{Of: class}, n}
}

func (n Big) Promoted(number Value) Value { return bigOf(n.Of, number) }
func (n Big) ForFormat() Value            { return n.Number }
func (n Big) Repr() string                { return n.String() }
func (n Big) HashCode() int32             { return jvm.ValueHash(n.float()) }

func (n Big) String() string {
	if n.Number.IsZero() {
		return strings.TrimPrefix(n.Number.String(), "-")
	}
	return n.Number.String()
}

func (n Big) float() float64 {
	x, _ := n.Number.Float64() // too large a one is infinite
	return x
}

func (n Big) Compare(other Value) (int, bool) {
	if _, isBig := other.(Big); !isBig && !scala.IsNumber(other) {
		return 0, false
	}
	return n.Number.Cmp(bigOf(n.Of, other).Number), true
}

func (n Big) Equal(other Value) bool {
	order, ok := n.Compare(other)
	return ok && order == 0
}

// operate keeps 34 digits of a BigDecimal, as Scala does, and all of a BigInt up to a limit.
func (n Big) operate(name string, other Value) Big {
	const decimal128, mostDigits = 34, 50_000
	context, operand, result := apd.BaseContext.WithPrecision(decimal128), bigOf(n.Of, other).Number, new(apd.Decimal)
	context.Rounding = apd.RoundHalfEven
	operations := map[string]func(result, a, b *apd.Decimal) (apd.Condition, error){"+": context.Add, "-": context.Sub, "*": context.Mul, "/": context.Quo, "%": context.Rem}
	if n.Of == BigIntClass {
		context.Precision, operations["/"] = mostDigits, context.QuoInteger
	}
	condition, err := operations[name](result, n.Number, operand)
	if operand.IsZero() && err != nil {
		panic(value.Errorf("ArithmeticException", "Division by zero"))
	} else if err != nil || n.Of == BigIntClass && condition.Rounded() {
		panic(value.OverLimit("a number has more than {{number .limit}} digits, which is the limit", "limit", mostDigits))
	}
	if preferred := n.Number.Exponent - operand.Exponent; name == "/" && n.Of == BigDecimalClass && !condition.Inexact() {
		if result.Reduce(result); result.Exponent > preferred {
			result = jvm.Rounded(result, int(-preferred), apd.RoundDown)
		}
	}
	return Big{n.Header, result}
}

func init() {
	roundings := map[string]apd.Rounder{
		"UP": apd.RoundUp, "DOWN": apd.RoundDown, "CEILING": apd.RoundCeiling, "FLOOR": apd.RoundFloor, "HALF_UP": apd.RoundHalfUp, "HALF_DOWN": apd.RoundHalfDown, "HALF_EVEN": apd.RoundHalfEven,
	}
	modes := scala.NewObject("scala.math.BigDecimal.RoundingMode").Alias("scala.BigDecimal.RoundingMode", "java.math.RoundingMode")
	for name := range roundings {
		modes.Val(name+": String", name)
		BigDecimalClass.Companion().Val("ROUND_"+name+": String", name)
	}
	scala.Def(BigDecimalClass, "setScale(scale: Int, mode: String = ()): BigDecimal", func(n Big, c call) Value {
		places := min(max(c.Int(0), -10_000), 10_000)
		if c.Given(1) {
			return Big{n.Header, jvm.Rounded(n.Number, places, roundings[c.Str(1)])}
		} else if scaled := jvm.Rounded(n.Number, places, apd.RoundDown); scaled.Cmp(n.Number) == 0 {
			return Big{n.Header, scaled}
		}
		panic(value.Errorf("ArithmeticException", "Rounding necessary").WithHint("Say how to round: setScale(2, BigDecimal.RoundingMode.HALF_UP)."))
	})
	for _, class := range []*scala.Class{BigDecimalClass, BigIntClass} {
		class.Companion().Def("apply, valueOf(number: _): "+class.Name, func(c call) Value { return bigOf(class, c.Args[0]) })
		class.Def("this(text: String)", func(c call) Value { return bigOf(class, c.Str(0)) })
		for operator, name := range map[string]string{"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "%": "remainder"} {
			scala.Def(class, operator+", "+name+"(other: _): This", func(n Big, c call) Value { return n.operate(operator, c.Args[0]) })
		}
		scala.Def(class, "pow(exponent: Int): This", func(n Big, c call) Value {
			return folded(counted(c, c.Int(0), func(int) Value { return n }), bigOf(class, integer(1)), func(a, b Value) Value { return a.(Big).operate("*", b) })
		})
		scala.Def(class, "unary_- : This", func(n Big, _ call) Value { return Big{n.Header, new(apd.Decimal).Neg(n.Number)} })
		scala.Def(class, "abs: This", func(n Big, _ call) Value { return Big{n.Header, new(apd.Decimal).Abs(n.Number)} })
		class.Def("<, <=, >, >=(other: _): Boolean", func(c call) Value { return scala.Holds(c.Name(), c.In.Compare(c.Self, c.Args[0])) })
		class.Def("compare, compareTo(other: _): Int", func(c call) Value { return integer(c.In.Compare(c.Self, c.Args[0])) })
		scala.Def(class, "toDouble, doubleValue: Double", func(n Big, _ call) Value { return n.float() })
		scala.Def(class, "toFloat, floatValue: Float", func(n Big, _ call) Value { return jvm.Float(n.float()) })
		for declaration, to := range map[string]*scala.Class{"toInt, intValue: Int": scala.IntClass, "toLong, longValue: Long": scala.LongClass} {
			scala.Def(class, declaration, func(n Big, _ call) Value {
				low := int64(jvm.Rounded(n.Number, 0, apd.RoundDown).Coeff.MathBigInt().Uint64())
				return scala.Convert(jvm.Long(low*int64(n.Number.Sign())), to)
			})
		}
	}
}
