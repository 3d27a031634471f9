package stdlib

import (
	"math"
	"math/big"
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
	"shufflescope/engine/value/numeric"
)

func loadMath(_ *interpreter, m *module) {
	for name, constant := range map[string]float64{"pi": math.Pi, "e": math.E, "tau": 2 * math.Pi, "inf": math.Inf(1), "nan": math.NaN()} {
		m.Set(name, constant)
	}
	for name, fn := range realFunctions {
		m.Define(name, "x, /", func(c call) Value { return checkedReal(fn(c.Float(0)), name != "atanh", c.Float(0)) })
	}
	for name, fn := range map[string]func(x, y float64) float64{
		"atan2": numeric.Atan2, "copysign": math.Copysign, "fmod": math.Mod, "remainder": math.Remainder, "nextafter": math.Nextafter,
	} {
		m.Define(name, "x, y, /", func(c call) Value { return checkedReal(fn(c.Float(0), c.Float(1)), true, c.Float(0), c.Float(1)) })
	}
	m.Define("pow", "x, y, /", func(c call) Value {
		x, y := c.Float(0), c.Float(1)
		return checkedReal(numeric.Pow(x, y), x != 0, x, y)
	})
	m.Define("log", "x, base=..., /", func(c call) Value {
		if c.Omitted(1) {
			return logarithm(c, 0, math.E)
		}
		return c.In.Binary("/", logarithm(c, 0, math.E), logarithm(c, 1, math.E))
	})
	m.Define("log2", "x, /", func(c call) Value { return logarithm(c, 0, 2) })
	m.Define("log10", "x, /", func(c call) Value { return logarithm(c, 0, 10) })
	m.Define("isnan", "x, /", func(c call) Value { return math.IsNaN(c.Float(0)) })
	m.Define("isinf", "x, /", func(c call) Value { return math.IsInf(c.Float(0), 0) })
	m.Define("isfinite", "x, /", func(c call) Value { return isFinite(c.Float(0)) })
	m.Define("isclose", "a, b, *, rel_tol=1e-9, abs_tol=0.0", isClose)
	m.Define("modf", "x, /", func(c call) Value {
		whole, fraction := math.Modf(c.Float(0))
		if math.IsInf(whole, 0) {
			fraction = math.Copysign(0, whole)
		}
		return value.Tuple{fraction, whole}
	})
	m.Define("frexp", "x, /", func(c call) Value {
		mantissa, exponent := math.Frexp(c.Float(0))
		return value.Tuple{mantissa, int64(exponent)}
	})
	m.Define("ldexp", "x, i, /", func(c call) Value { return checkedReal(math.Ldexp(c.Float(0), int(c.Int(1))), true, c.Float(0)) })
	m.Define("fsum", "seq, /", func(c call) Value { return exactSum(floats(c.In, c.Args[0])) })
	m.Define("hypot", "*coordinates", func(c call) Value { return numeric.Norm(floats(c.In, c.Rest(0))) })
	m.Define("dist", "p, q, /", distance)
	m.Define("prod", "iterable, /, *, start=1", func(c call) Value {
		product := c.Args[1]
		for factor := range c.In.Iterate(c.Args[0]) {
			product = c.In.Binary("*", product, factor)
		}
		return product
	})
	defineRounding(m, "floor", math.Floor)
	defineRounding(m, "ceil", math.Ceil)
	defineRounding(m, "trunc", math.Trunc)
	defineIntegerMath(m)
	m.Lacks("lgamma", "ulp", "sumprod")
	m.Complete = true
}

var realFunctions = map[string]func(float64) float64{
	"sqrt": math.Sqrt, "cbrt": math.Cbrt, "fabs": math.Abs, "erf": math.Erf, "erfc": math.Erfc, "gamma": math.Gamma,
	"exp": numeric.Exp, "exp2": func(x float64) float64 { return numeric.Pow(2, x) }, "expm1": math.Expm1, "log1p": math.Log1p,
	"sin": numeric.Sin, "cos": numeric.Cos, "tan": numeric.Tan, "asin": numeric.Asin, "acos": numeric.Acos, "atan": numeric.Atan,
	"sinh": numeric.Sinh, "cosh": numeric.Cosh, "tanh": numeric.Tanh, "asinh": math.Asinh, "acosh": math.Acosh, "atanh": math.Atanh,
	"degrees": func(x float64) float64 { return x * (180 / math.Pi) },
	"radians": func(x float64) float64 { return x * (math.Pi / 180) },
}

func isFinite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

func domainError() *value.Exception { return value.ValueError("math domain error") }

// checkedReal turns a NaN or an infinity that the arguments did not bring with them into an exception.
func checkedReal(result float64, canOverflow bool, args ...float64) float64 {
	switch {
	case isFinite(result) || slices.ContainsFunc(args, math.IsNaN):
		return result
	case math.IsNaN(result):
		panic(domainError())
	case slices.ContainsFunc(args, func(x float64) bool { return math.IsInf(x, 0) }):
		return result
	case canOverflow && args[0] != 0 && args[0] != -1:
		panic(value.Errorf("OverflowError", "math range error"))
	}
	panic(domainError())
}

// logarithm also takes an int that is too large for a float.
func logarithm(c call, i int, base float64) float64 {
	if n, ok := c.Args[i].(*big.Int); ok && n.Sign() > 0 && n.BitLen() > 1023 {
		mantissa := new(big.Float)
		exponent := new(big.Float).SetInt(n).MantExp(mantissa)
		fraction, _ := mantissa.Float64()
		return numeric.Log(fraction, base) + float64(numeric.Log(2, base)*float64(exponent))
	}
	x := c.Float(i)
	if x <= 0 {
		panic(domainError())
	}
	return numeric.Log(x, base)
}

func defineRounding(m *module, name string, round func(float64) float64) {
	m.Define(name, "x, /", func(c call) Value {
		switch x := c.Args[0].(type) {
		case int64, *big.Int:
			return x
		case python.Object:
			if own, ok := c.In.LookupAttr(x, "__"+name+"__"); ok {
				return c.In.Call(own)
			}
		}
		rounded := round(c.Float(0))
		if math.Abs(rounded) < 1<<62 {
			return int64(rounded)
		}
		return c.In.Call(c.In.Builtin("int"), rounded)
	})
}

func isClose(c call) Value {
	a, b, relative, absolute := c.Float(0), c.Float(1), c.Float(2), c.Float(3)
	if relative < 0 || absolute < 0 {
		panic(value.ValueError("tolerances must be non-negative"))
	}
	return a == b || isFinite(a) && isFinite(b) && math.Abs(a-b) <= max(relative*max(math.Abs(a), math.Abs(b)), absolute)
}

func floats(in *interpreter, iterable Value) []float64 {
	return value.Mapped(in.Items(iterable), in.ToFloat)
}

// everyBit is enough precision to add any floats without rounding.
const everyBit = 2200

// exactSum rounds only once, at the end.
func exactSum(terms []float64) float64 {
	sum, special := new(big.Float).SetPrec(everyBit), 0.0
	for _, term := range terms {
		if isFinite(term) {
			sum.Add(sum, big.NewFloat(term))
		} else {
			special += term
		}
	}
	total, _ := sum.Float64()
	switch {
	case math.IsNaN(special) && !slices.ContainsFunc(terms, math.IsNaN):
		panic(value.ValueError("-inf + inf in fsum"))
	case special != 0:
		return special
	case !isFinite(total):
		panic(value.Errorf("OverflowError", "intermediate overflow in fsum"))
	}
	return total
}

func distance(c call) Value {
	p, q := floats(c.In, c.Args[0]), floats(c.In, c.Args[1])
	if len(p) != len(q) {
		panic(value.ValueError("both points must have the same number of dimensions"))
	}
	for i := range p {
		p[i] -= q[i]
	}
	return numeric.Norm(p)
}
