package stdlib

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/cockroachdb/apd/v3"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/format"
	"shufflescope/engine/value"
	"shufflescope/engine/value/numeric"
)

var (
	decimalClass      = python.NewClass("decimal.Decimal")
	decimalExceptions = []*python.Class{
		python.NewException("decimal.DecimalException", "ArithmeticError"),
		python.NewException("decimal.InvalidOperation", "DecimalException"),
		python.NewException("decimal.DivisionByZero", "DecimalException", "ZeroDivisionError"),
	}
	decimalTuple = builtinRecord("decimal.DecimalTuple", "DecimalTuple", "sign digits exponent")
)

// Decimal is a decimal.Decimal: Unscaled × 10^-Scale, if it is [Decimal.Finite].
type Decimal struct {
	Unscaled *big.Int
	Scale    int

	form apd.Form
	// negative is the sign of a zero or of an infinity.
	negative bool
}

// finite reports whether d is neither an infinity nor a NaN.
func (d Decimal) finite() bool { return d.form == apd.Finite }

// Digits returns Unscaled, and throws if d is not finite.
func (d Decimal) Digits() *big.Int {
	if !d.finite() {
		panic(python.Unsupported("{{.value}} where a finite number is needed", "value", d.Repr()))
	}
	return d.Unscaled
}

func (d Decimal) apd() *apd.Decimal {
	x := apd.NewWithBigInt(new(apd.BigInt).SetMathBigInt(d.Unscaled), int32(-d.Scale))
	x.Form, x.Negative = d.form, x.Negative || d.negative
	return x
}

func decimalOf(x *apd.Decimal) Decimal {
	d := Decimal{x.Coeff.MathBigInt(), int(-x.Exponent), x.Form, x.Negative}
	if x.Negative {
		d.Unscaled.Neg(d.Unscaled)
	}
	return d
}

// decimalOperand takes what a Decimal can be added to: another, or an int.
func decimalOperand(v Value) (Decimal, bool) {
	if n, ok := value.AsBig(v); ok {
		return Decimal{Unscaled: n}, true
	}
	d, ok := v.(Decimal)
	return d, ok
}

func toDecimal(v Value) Decimal {
	d, ok := decimalOperand(v)
	if !ok {
		panic(value.TypeError("conversion from %s to Decimal is not supported", value.TypeName(v)))
	}
	return d
}

var decimalSyntax = regexp.MustCompile(`(?i)^[+-]?(?:(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|inf(?:inity)?|nan)$`)

func newDecimal(v Value) Decimal {
	switch v := v.(type) {
	case string:
		text := strings.ReplaceAll(strings.TrimSpace(v), "_", "")
		if !decimalSyntax.MatchString(text) {
			panic(decimalError("InvalidOperation", "ConversionSyntax").WithHint("{{.name}} is not a number.", "name", value.ShortRepr(v, 40)))
		}
		x, _, err := apd.NewFromString(text)
		if err != nil {
			panic(exponentTooLarge())
		}
		return decimalOf(x)
	case float64:
		if !isFinite(v) {
			return newDecimal(value.FloatRepr(v))
		}
		return newDecimal(strconv.FormatFloat(v, 'f', new(big.Rat).SetFloat64(v).Denom().BitLen()-1, 64))
	case value.Tuple:
		panic(python.Unsupported("making a Decimal from a tuple"))
	}
	return toDecimal(v)
}

func decimalError(class, signal string) *value.Exception {
	return value.Errorf(class, "[<class 'decimal.%s'>]", signal)
}

func exponentTooLarge() *value.Exception {
	return python.Unsupported("a Decimal whose exponent is beyond ±{{.maxExponent}}", "maxExponent", apd.MaxExponent)
}

// Class returns decimal.Decimal.
func (Decimal) Class() *python.Class { return decimalClass }

// TypeName returns the name by which errors know the class.
func (Decimal) TypeName() string { return "decimal.Decimal" }

// Repr returns repr(d).
func (d Decimal) Repr() string { return "Decimal('" + d.Str() + "')" }

// Str returns str(d).
func (d Decimal) Str() string {
	x := d.apd()
	if d.Scale >= 0 && d.adjusted() >= -6 {
		return x.Text('f')
	}
	return x.Text('E')
}

// adjusted is the power of ten of the first digit.
func (d Decimal) adjusted() int { return int(d.apd().NumDigits()) - 1 - d.Scale }

func (d Decimal) float() float64 {
	f, _ := strconv.ParseFloat(d.Str(), 64) // too large is an infinity
	return f
}

// exact throws for an infinity or a NaN.
func (d Decimal) exact() *big.Rat {
	switch d.form {
	case apd.Infinite:
		panic(value.Errorf("OverflowError", "cannot convert Infinity to integer"))
	case apd.NaN:
		panic(value.ValueError("cannot convert NaN to integer"))
	}
	power := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(d.Scale, -d.Scale))), nil)
	if d.Scale < 0 {
		return new(big.Rat).SetInt(power.Mul(power, d.Unscaled))
	}
	return new(big.Rat).SetFrac(d.Unscaled, power)
}

// Hash returns hash(d).
func (d Decimal) Hash() int64 {
	if !d.finite() {
		return value.Hash(d.float())
	}
	return hashRational(d.exact())
}

func comparableDecimal(v Value) (Decimal, bool) {
	if f, ok := v.(float64); ok {
		return newDecimal(f), true
	}
	return decimalOperand(v)
}

// Equal reports d == other.
func (d Decimal) Equal(other Value) bool {
	e, ok := comparableDecimal(other)
	return ok && d.form != apd.NaN && e.form != apd.NaN && d.apd().Cmp(e.apd()) == 0
}

// Compare orders d and any number.
func (d Decimal) Compare(other Value) (int, bool) {
	e, ok := comparableDecimal(other)
	if !ok {
		return 0, false
	} else if d.form == apd.NaN || e.form == apd.NaN {
		panic(decimalError("InvalidOperation", "InvalidOperation"))
	}
	return d.apd().Cmp(e.apd()), true
}

// rescaled returns d with so many decimal places, however many digits that takes.
func (d Decimal) rescaled(scale int, rounding apd.Rounder) Decimal {
	if !d.finite() {
		return d
	} else if scale < apd.MinExponent || scale > apd.MaxExponent {
		panic(exponentTooLarge())
	}
	return Decimal{Unscaled: numeric.Shifted(d.Unscaled, scale-d.Scale, rounding), Scale: scale, negative: d.apd().Negative}
}

// Truncated returns int(d).
func (d Decimal) Truncated() Value { return d.whole(apd.RoundDown) }

func (d Decimal) whole(rounding apd.Rounder) Value {
	return value.Int(d.rescaled(0, rounding).exact().Num())
}

// significant returns d with exactly so many digits.
func (d Decimal) significant(count int, rounding apd.Rounder) Decimal {
	rounded := d.rescaled(count-1-d.adjusted(), rounding)
	return rounded.rescaled(count-1-rounded.adjusted(), rounding)
}

func (d Decimal) format(c call) Value {
	rounding := contextOf(c.In).rounding
	return format.Numeric(d, c.Str(0), func(code rune, precision int) string {
		shown, suffix := d, ""
		switch code {
		case '%':
			shown.Scale, suffix = d.Scale-2, "%"
			fallthrough
		case 'f', 'F':
			if precision >= 0 {
				shown = shown.rescaled(precision, rounding)
			}
			return shown.rescaled(max(shown.Scale, 0), rounding).apd().Text('f') + suffix
		case 'e', 'E':
			if precision >= 0 && d.apd().IsZero() {
				return fmt.Sprintf("%.*f%c%+d", precision, d.float(), code, precision-d.Scale)
			} else if precision >= 0 {
				shown = d.significant(precision+1, rounding)
			}
			return shown.apd().Text(byte(code))
		case 'g', 'G', 'n', 0:
			if precision >= 0 && int64(precision) < d.apd().NumDigits() {
				shown = d.significant(max(precision, 1), rounding)
			}
			if code == 'g' || code == 'n' {
				return strings.Replace(shown.Str(), "E", "e", 1)
			}
			return shown.Str()
		}
		panic(value.ValueError("invalid format string"))
	})
}

func loadDecimal(_ *interpreter, m *module) {
	export(m, decimalClass, contextClass, decimalTuple.Type)
	export(m, decimalExceptions...)
	for name := range roundings {
		m.Set(name, name)
	}
	m.Define("getcontext", "", func(c call) Value { return contextOf(c.In) })
	m.Define("setcontext", "context, /", python.ReturningNone(func(c call) { *currentContext(c.In) = as[*decimalContext](c.Args[0], "a context") }))
	m.Define("localcontext", "ctx=None, *, prec=None, rounding=None", localContext)
}

func init() {
	class := decimalClass
	class.Constructor("value='0'", func(c call) Value { return newDecimal(c.Args[0]) })
	class.Static("from_float", "f, /", func(c call) Value { return newDecimal(c.Args[0]) })
	python.MethodOf(class, "__format__", "spec, /", Decimal.format)
	python.GetterOf(class, "__float__", func(d Decimal) Value { return d.float() })
	python.GetterOf(class, "__bool__", func(d Decimal) Value { return !d.apd().IsZero() })
	for name, rounding := range map[string]apd.Rounder{"__int__": apd.RoundDown, "__trunc__": apd.RoundDown, "__floor__": apd.RoundFloor, "__ceil__": apd.RoundCeiling} {
		python.GetterOf(class, name, func(d Decimal) Value { return d.whole(rounding) })
	}
	python.GetterOf(class, "is_nan", func(d Decimal) Value { return d.form == apd.NaN })
	python.GetterOf(class, "is_infinite", func(d Decimal) Value { return d.form == apd.Infinite })
	python.GetterOf(class, "is_finite", func(d Decimal) Value { return d.finite() })
	python.GetterOf(class, "is_zero", func(d Decimal) Value { return d.apd().IsZero() })
	python.GetterOf(class, "is_signed", func(d Decimal) Value { return d.apd().Negative })
	python.GetterOf(class, "adjusted", func(d Decimal) Value { return int64(d.adjusted()) })
	python.GetterOf(class, "copy_abs", func(d Decimal) Value { return decimalOf(new(apd.Decimal).Abs(d.apd())) })
	python.GetterOf(class, "as_integer_ratio", func(d Decimal) Value { return value.Tuple{value.Int(d.exact().Num()), value.Int(d.exact().Denom())} })
	python.GetterOf(class, "as_tuple", func(d Decimal) Value {
		if !d.finite() {
			panic(python.Unsupported("as_tuple of {{.text}}", "text", d.Str()))
		}
		sign, places := int64(0), value.Mapped([]byte(d.apd().Coeff.String()), func(digit byte) Value { return int64(digit - '0') })
		if math.Signbit(d.float()) {
			sign = 1
		}
		return decimalTuple.holding(value.Tuple{sign, value.Tuple(places), int64(-d.Scale)})
	})
	class.Lacks("to_eng_string", "copy_sign", "copy_negate", "fma", "logb", "remainder_near", "same_quantum", "compare_total", "next_plus", "next_minus")
}
