package functions

import (
	"math"
	"strings"

	"github.com/shopspring/decimal"

	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

func init() {
	for _, f := range []struct {
		name, summary string
		apply         func(float64) float64
	}{
		{"sqrt", "The square root.", math.Sqrt},
		{"cbrt", "The cube root.", math.Cbrt},
		{"exp", "e to a power.", math.Exp},
		{"expm1", "e to a power, less 1.", math.Expm1},
		{"sin", "The sine of an angle in radians.", math.Sin},
		{"cos", "The cosine of an angle in radians.", math.Cos},
		{"tan", "The tangent of an angle in radians.", math.Tan},
		{"cot", "The cotangent of an angle in radians.", func(x float64) float64 { return 1 / math.Tan(x) }},
		{"sec", "The secant of an angle in radians.", func(x float64) float64 { return 1 / math.Cos(x) }},
		{"csc", "The cosecant of an angle in radians.", func(x float64) float64 { return 1 / math.Sin(x) }},
		{"asin", "The angle with this sine.", math.Asin},
		{"acos", "The angle with this cosine.", math.Acos},
		{"atan", "The angle with this tangent.", math.Atan},
		{"sinh", "The hyperbolic sine.", math.Sinh},
		{"cosh", "The hyperbolic cosine.", math.Cosh},
		{"tanh", "The hyperbolic tangent.", math.Tanh},
		{"asinh", "The inverse of sinh.", func(x float64) float64 { return math.Log(x + math.Sqrt(float64(x*x)+1)) }},
		{"acosh", "The inverse of cosh.", func(x float64) float64 { return math.Log(x + math.Sqrt(float64(x*x)-1)) }},
		{"atanh", "The inverse of tanh.", func(x float64) float64 { return (math.Log1p(x) - math.Log1p(-x)) / 2 }},
		{"degrees", "An angle in radians, as degrees.", func(x float64) float64 { return x * (180 / math.Pi) }},
		{"radians", "An angle in degrees, as radians.", func(x float64) float64 { return x * (math.Pi / 180) }},
		{"signum", "-1, 0 or 1, by a number's sign.", signum},
	} {
		declare(f.name+"(col)", f.summary, `F.col("height") - 1`, named(strings.ToUpper(f.name), ofDouble(f.apply)))
	}
	declare("sign(col)", "Another name for signum.", `"height"`, ofDouble(signum))
	declare("rint(col)", "The nearest whole number as a double, with halves going to the even one.", `"height"`, ofDouble(math.RoundToEven))
	declare("ln(col)", "The natural logarithm, or NULL unless the number is positive.", `"age"`, logarithm(0, math.Log))
	declare("log10(col)", "The logarithm to base 10.", `"age"`, named("LOG10", logarithm(0, math.Log10)))
	declare("log2(col)", "The logarithm to base 2.", `"age"`, named("LOG2", logarithm(0, func(x float64) float64 { return math.Log(x) / math.Ln2 })))
	declare("log1p(col)", "The natural logarithm of 1 more than a number.", `"age"`, named("LOG1P", logarithm(-1, math.Log1p)))
	operator("log(base, x=None)", logToBase)
	inPython("log(arg1, arg2=None)", "The natural logarithm, or with two arguments that of the second to the base of the first.", `2.0, "age"`, func(c *Call) expr.Expr {
		if len(c.Args) == 1 {
			return Build("ln", c.Args...)
		}
		return logToBase(c)
	})
	operator("power(a, b)", named("POWER", ofDoubles(math.Pow)))
	operator("pow(a, b)", ofDoubles(math.Pow))
	inPython("pow(col1, col2)", "A number to a power.", `"height", 2`, named("POWER", ofDoubles(math.Pow)))
	pythonName("pow"+pythonOnly, "power")
	declare("atan2(col1, col2)", "The angle of the point with this y and x.", `"height", 2`, named("ATAN2", ofDoubles(math.Atan2)))
	declare("hypot(col1, col2)", "The long side of a right triangle with these short ones.", `"age", 2`, named("HYPOT", ofDoubles(math.Hypot)))
	declare("pi()", "The number π.", "", named("PI", lenient("any -> double!", func(values) any { return math.Pi })))
	declare("e()", "The number e.", "", named("E", lenient("any -> double!", func(values) any { return math.E })))
	declare("factorial(col)", "The product of 1 to n, or NULL above 20.", `F.col("age") - 20`, typed("int -> long?", factorial))
	declare("width_bucket(v, min, max, numBucket)", "Which of some equal buckets between two bounds a number is in.", `"height", F.lit(1.5), F.lit(2), 5`,
		typed("double, double, double, long -> long?", widthBucket))

	declare("round(col, scale=0)", "A number rounded to some digits after the point, with halves going away from zero.", `"height", 1`, rounding(decimal.Decimal.Round))
	declare("bround(col, scale=0)", "Like round, with halves going to the even digit.", `"height", 1`, rounding(decimal.Decimal.RoundBank))
	declare("floor(col, scale=None)", "The largest whole number that is not above a number.", `"height"`, toWhole("FLOOR", math.Floor, decimal.Decimal.RoundFloor))
	declare("ceil(col, scale=None)", "The smallest whole number that is not below a number.", `"height"`, toWhole("CEIL", math.Ceil, decimal.Decimal.RoundCeil))
	declare("ceiling(col, scale=None)", "Another name for ceil.", `"height", 1`, toWhole("ceiling", math.Ceil, decimal.Decimal.RoundCeil))
}

func ofDouble(apply func(float64) float64) builder {
	return typed("double -> double?", func(v values) any { return apply(v.double(0)) })
}

func ofDoubles(apply func(a, b float64) float64) builder {
	return typed("double -> double", func(v values) any { return apply(v.double(0), v.double(1)) })
}

func signum(x float64) float64 {
	if x == 0 || math.IsNaN(x) {
		return x
	}
	return math.Copysign(1, x)
}

func logarithm(asymptote float64, apply func(float64) float64) builder {
	return typed("double -> double?", func(v values) any {
		if v.double(0) <= asymptote {
			return nil
		}
		return apply(v.double(0))
	})
}

func logToBase(c *Call) expr.Expr {
	if len(c.Args) == 1 {
		c.Args = []expr.Expr{Build("e"), c.Args[0]}
	}
	return spelled("LOG", c.shaped("double -> double?", true, func(v values) any {
		if v.double(0) <= 0 || v.double(1) <= 0 {
			return nil
		}
		return math.Log(v.double(1)) / math.Log(v.double(0))
	}))
}

func factorial(v values) any {
	if v.long(0) < 0 || v.long(0) > 20 {
		return nil
	}
	product := int64(1)
	for n := range v.long(0) {
		product *= n + 1
	}
	return product
}

func widthBucket(v values) any {
	x, from, to, count := v.double(0), v.double(1), v.double(2), v.long(3)
	place := float64(count) * (x - from) / (to - from)
	if count <= 0 || from == to || math.IsNaN(place) {
		return nil
	}
	return int64(min(max(math.Floor(place), -1), float64(count))) + 1
}

// rounding works on the digits that a double prints, so 2.675 goes up though it is stored as a little less.
func rounding(round func(n decimal.Decimal, places int32) decimal.Decimal) builder {
	return func(c *Call) expr.Expr {
		c.expect("number, int")
		t, places := c.typeOf(0), int(min(max(c.constant(1, types.Integer).(int64), -400), 400))
		if whole := t.Precision - t.Scale + 1; t.Kind == types.DecimalKind && places < 0 {
			t = types.DecimalOf(max(whole, 1-places), 0)
		} else if t.Kind == types.DecimalKind {
			t = types.DecimalOf(whole+min(t.Scale, places), min(t.Scale, places))
		}
		exact, back := cast.Exact, cast.Converter(types.DecimalOf(1, 0), t)
		if t.Kind == types.DecimalKind {
			back = func(v any) any { return cast.Fit(v.(types.Decimal).Number, t) }
		} else if t == types.Float {
			exact = func(v any) decimal.Decimal { return decimal.NewFromFloat32(float32(v.(float64))) }
		}
		return nullable(c.returning(t, true, func(v values) any {
			if !cast.Finite(v[0]) {
				return v[0]
			}
			return back(types.Decimal{Number: round(exact(v[0]), int32(places))})
		}))
	}
}

func toWhole(spelling string, floating func(float64) float64, exact func(decimal.Decimal, int32) decimal.Decimal) builder {
	return func(c *Call) expr.Expr {
		c.expect("number, int")
		t := c.typeOf(0)
		switch {
		case len(c.Args) == 2:
			if t.IsFloating() {
				c.convert(0, types.DecimalOf(t.DefaultSize()*4-2, t.DefaultSize()*2-1))
			}
			c.convert(0, c.typeOf(0).AsDecimal())
			return rounding(exact)(c)
		case t.Kind == types.DecimalKind:
			whole := types.DecimalOf(t.Precision-t.Scale+min(t.Scale, 1), 0)
			return spelled(spelling, nullable(c.returning(whole, true, func(v values) any { return cast.Fit(exact(cast.Exact(v[0]), 0), whole) })))
		}
		return spelled(spelling, nullable(c.returning(types.Long, true, func(v values) any {
			switch f, isFloat := v[0].(float64); {
			case !isFloat:
				return v[0]
			case math.IsNaN(f):
				return int64(0)
			case f >= math.MaxInt64:
				return int64(math.MaxInt64)
			default:
				return int64(floating(max(f, math.MinInt64)))
			}
		})))
	}
}
