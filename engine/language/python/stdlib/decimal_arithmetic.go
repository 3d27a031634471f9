package stdlib

import (
	"math/big"
	"strings"

	"github.com/cockroachdb/apd/v3"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

const maxPrecision = 1000

var roundings = map[string]apd.Rounder{
	"ROUND_HALF_EVEN": apd.RoundHalfEven, "ROUND_HALF_UP": apd.RoundHalfUp, "ROUND_HALF_DOWN": apd.RoundHalfDown, "ROUND_UP": apd.RoundUp,
	"ROUND_DOWN": apd.RoundDown, "ROUND_CEILING": apd.RoundCeiling, "ROUND_FLOOR": apd.RoundFloor, "ROUND_05UP": apd.Round05Up,
}

var contextClass = python.NewClass("decimal.Context")

// decimalContext says how results are rounded. As in PySpark, a task does not see the driver's.
type decimalContext struct {
	precision int
	rounding  apd.Rounder
}

func defaultContext() *decimalContext { return &decimalContext{28, apd.RoundHalfEven} }

func currentContext(in *interpreter) **decimalContext {
	return python.PerProcess(in, contextClass, func(int64) **decimalContext { return new(defaultContext()) })
}

func contextOf(in *interpreter) *decimalContext { return *currentContext(in) }

func (*decimalContext) Class() *python.Class { return contextClass }
func (*decimalContext) TypeName() string     { return "decimal.Context" }

func (x *decimalContext) CopyWith(*value.Copier) Value { return new(*x) }

func (x *decimalContext) set(name string, v Value) {
	switch name {
	case "prec":
		if python.ToInt(v) < 1 {
			panic(value.ValueError("valid range for prec is [1, MAX_PREC]"))
		} else if python.ToInt(v) > maxPrecision {
			panic(value.OverLimit("a Decimal would have more than {{.maxPrecision}} digits, which is the limit", "maxPrecision", maxPrecision))
		}
		x.precision = int(python.ToInt(v))
	case "rounding":
		if x.rounding = roundings[value.Str(v)]; x.rounding == "" {
			panic(value.TypeError("valid values for rounding are:\n  [ROUND_CEILING, ROUND_FLOOR, ROUND_UP, ROUND_DOWN,\n   ROUND_HALF_UP, ROUND_HALF_DOWN, ROUND_HALF_EVEN,\n   ROUND_05UP]"))
		}
	default:
		panic(python.Unsupported("setting Context.{{.name}}", "name", name))
	}
}

// with returns a copy, changed by a call's prec= and rounding=.
func (x decimalContext) with(c call) *decimalContext {
	for _, name := range []string{"prec", "rounding"} {
		if c.Given(c.Position(name)) {
			x.set(name, c.Arg(name))
		}
	}
	return &x
}

func localContext(c call) Value {
	current := currentContext(c.In)
	outer, inner := *current, as[*decimalContext](argOr(c, 0, *current), "a context").with(c)
	return &scope{
		enter: func() Value { *current = inner; return inner },
		leave: func(Value) bool { *current = outer; return false },
	}
}

func (x *decimalContext) apd() *apd.Context {
	return &apd.Context{Precision: uint32(x.precision), Rounding: x.rounding, MaxExponent: apd.MaxExponent, MinExponent: apd.MinExponent}
}

// checked returns the result of an operation, or throws for what Python traps.
func checked(operate func(result *apd.Decimal) (apd.Condition, error)) Decimal {
	result := new(apd.Decimal)
	switch condition, err := operate(result); {
	case condition.DivisionByZero():
		panic(decimalError("DivisionByZero", "DivisionByZero"))
	case condition.DivisionUndefined():
		panic(decimalError("InvalidOperation", "DivisionUndefined"))
	case condition.DivisionImpossible():
		panic(decimalError("InvalidOperation", "DivisionImpossible"))
	case condition.InvalidOperation():
		panic(decimalError("InvalidOperation", "InvalidOperation"))
	case err != nil || condition.Overflow() || condition.Underflow():
		panic(exponentTooLarge())
	}
	return decimalOf(result)
}

type (
	unaryOperation  = func(c *apd.Context, result, a *apd.Decimal) (apd.Condition, error)
	binaryOperation = func(c *apd.Context, result, a, b *apd.Decimal) (apd.Condition, error)
)

func (x *decimalContext) unary(operate unaryOperation, a Decimal) Decimal {
	return checked(func(result *apd.Decimal) (apd.Condition, error) { return operate(x.apd(), result, a.apd()) })
}

func (x *decimalContext) binary(operate binaryOperation, a, b Decimal) Decimal {
	return checked(func(result *apd.Decimal) (apd.Condition, error) { return operate(x.apd(), result, a.apd(), b.apd()) })
}

// trimmed drops zeros from the end, until the scale is the ideal one.
func (d Decimal) trimmed(ideal int) Decimal {
	for ten := big.NewInt(10); d.finite() && d.Scale > ideal; d.Scale-- {
		shorter, digit := new(big.Int).QuoRem(d.Unscaled, ten, new(big.Int))
		if digit.Sign() != 0 {
			break
		}
		d.Unscaled = shorter
	}
	return d
}

// divide shows an exact quotient with no more zeros than the operands call for.
func (x *decimalContext) divide(a, b Decimal) Decimal {
	quotient := x.binary((*apd.Context).Quo, a, b)
	if !a.finite() || !b.finite() {
		return quotient
	}
	if quotient = x.unary((*apd.Context).Round, quotient); new(big.Rat).Mul(quotient.exact(), b.exact()).Cmp(a.exact()) == 0 {
		return quotient.trimmed(a.Scale - b.Scale)
	}
	return quotient
}

func (x *decimalContext) squareRoot(a Decimal) Decimal {
	if a.apd().IsZero() {
		return a.rescaled((a.Scale+1)>>1, x.rounding)
	}
	nearest := decimalContext{x.precision, apd.RoundHalfEven}
	root := nearest.unary((*apd.Context).Sqrt, a)
	if root.finite() && new(big.Rat).Mul(root.exact(), root.exact()).Cmp(a.exact()) == 0 {
		return root.trimmed((a.Scale + 1) >> 1)
	}
	return root.significant(x.precision, x.rounding)
}

// power works a whole exponent out exactly, and then rounds once.
func (x *decimalContext) power(a, b Decimal) Decimal {
	if !a.finite() || !b.finite() || a.Unscaled.Sign() == 0 {
		return x.binary((*apd.Context).Pow, a, b)
	}
	n := b.exact()
	if size, _ := n.Float64(); !n.IsInt() || max(size, -size)*float64(a.Unscaled.BitLen()+max(a.Scale, -a.Scale)) > apd.MaxExponent {
		return x.binary((*apd.Context).Pow, a, b).significant(x.precision, x.rounding)
	}
	count := new(big.Int).Abs(n.Num())
	whole := Decimal{Unscaled: new(big.Int).Exp(a.Unscaled, count, nil), Scale: a.Scale * int(count.Int64())}
	if n.Sign() < 0 {
		return x.divide(toDecimal(int64(1)), whole)
	}
	return x.unary((*apd.Context).Round, whole)
}

func (x *decimalContext) quantize(d Decimal, scale int) Decimal {
	rounded := d.rescaled(scale, x.rounding)
	if d.form == apd.Infinite || rounded.apd().NumDigits() > int64(x.precision) {
		panic(decimalError("InvalidOperation", "InvalidOperation"))
	}
	return rounded
}

func decimalOperator(name string, operate func(x *decimalContext, a, b Decimal) Value) {
	operatorPair(decimalClass, name, func(in *interpreter, left, right Value) Value {
		a, ok := decimalOperand(left)
		if b, alsoOK := decimalOperand(right); ok && alsoOK {
			return operate(contextOf(in), a, b)
		}
		return python.NotImplemented
	})
}

func init() {
	type context = *apd.Context
	class := decimalClass
	for name, operate := range map[string]binaryOperation{
		"add": context.Add, "sub": context.Sub, "mul": context.Mul, "floordiv": context.QuoInteger, "mod": context.Rem,
	} {
		decimalOperator(name, func(x *decimalContext, a, b Decimal) Value { return x.binary(operate, a, b) })
	}
	decimalOperator("truediv", func(x *decimalContext, a, b Decimal) Value { return x.divide(a, b) })
	decimalOperator("pow", func(x *decimalContext, a, b Decimal) Value { return x.power(a, b) })
	decimalOperator("divmod", func(x *decimalContext, a, b Decimal) Value {
		return value.Tuple{x.binary(context.QuoInteger, a, b), x.binary(context.Rem, a, b)}
	})
	for name, operate := range map[string]unaryOperation{
		"__neg__": context.Neg, "__pos__": context.Round, "__abs__": context.Abs, "exp": context.Exp, "ln": context.Ln,
	} {
		python.MethodOf(class, name, "", func(d Decimal, c call) Value { return contextOf(c.In).unary(operate, d) })
	}
	python.MethodOf(class, "log10", "", func(d Decimal, c call) Value {
		if short := d.trimmed(-d.adjusted()); short.Unscaled.Cmp(big.NewInt(1)) == 0 {
			return toDecimal(int64(-short.Scale))
		}
		return contextOf(c.In).unary(context.Log10, d)
	})
	python.MethodOf(class, "sqrt", "", func(d Decimal, c call) Value { return contextOf(c.In).squareRoot(d) })
	python.MethodOf(class, "normalize", "", func(d Decimal, c call) Value {
		if d.Unscaled.Sign() == 0 {
			return d.rescaled(0, apd.RoundDown)
		}
		return contextOf(c.In).unary(context.Round, d).trimmed(-apd.MaxExponent)
	})
	python.MethodOf(class, "quantize", "exp, rounding=None, context=None", func(d Decimal, c call) Value {
		return as[*decimalContext](argOr(c, 2, contextOf(c.In)), "a context").with(c).quantize(d, toDecimal(c.Args[0]).Scale)
	})
	for _, name := range []string{"to_integral_value", "to_integral", "to_integral_exact"} {
		python.MethodOf(class, name, "rounding=None", func(d Decimal, c call) Value { return d.rescaled(min(d.Scale, 0), contextOf(c.In).with(c).rounding) })
	}
	python.MethodOf(class, "__round__", "ndigits=None, /", func(d Decimal, c call) Value {
		if c.Given(0) {
			return contextOf(c.In).quantize(d, int(c.Int(0)))
		}
		return value.Int(roundHalfEven(d.exact()))
	})
	python.MethodOf(class, "compare", "other", func(d Decimal, c call) Value { return contextOf(c.In).binary(context.Cmp, d, toDecimal(c.Args[0])) })
	class.Lacks("scaleb", "max", "min")

	contextClass.Constructor("prec=None, rounding=None", func(c call) Value { return defaultContext().with(c) })
	python.PropertyOf(contextClass, "prec", func(x *decimalContext) Value { return int64(x.precision) })
	python.PropertyOf(contextClass, "rounding", func(x *decimalContext) Value { return "ROUND_" + strings.ToUpper(string(x.rounding)) })
	python.ProcedureOf(contextClass, "__setattr__", "name, value, /", func(x *decimalContext, c call) { x.set(c.Str(0), c.Args[1]) })
	python.MethodOf(contextClass, "create_decimal", "num='0', /", func(x *decimalContext, c call) Value { return x.unary(context.Round, newDecimal(c.Args[0])) })
	contextClass.Lacks("traps", "flags", "Emax", "Emin", "copy", "add", "subtract", "multiply", "divide", "power", "sqrt", "clear_flags")
}
