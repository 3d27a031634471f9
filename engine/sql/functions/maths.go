package functions

import (
	"math"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/value/numeric"
)

func init() {
	for _, f := range []struct {
		name    string
		summary phrase.Phrase
		apply   func(float64) float64
	}{
		{"sqrt", "The square root.", math.Sqrt},
		{"cbrt", "The cube root.", math.Cbrt},
		{"exp", "e to a power.", exponential},
		{"expm1", "e to a power, less 1.", math.Expm1},
		{"sin", "The sine of an angle in radians.", numeric.Sin},
		{"cos", "The cosine of an angle in radians.", numeric.Cos},
		{"tan", "The tangent of an angle in radians.", numeric.Tan},
		{"cot", "The cotangent of an angle in radians.", func(x float64) float64 { return 1 / numeric.Tan(x) }},
		{"sec", "The secant of an angle in radians.", func(x float64) float64 { return 1 / numeric.Cos(x) }},
		{"csc", "The cosecant of an angle in radians.", func(x float64) float64 { return 1 / numeric.Sin(x) }},
		{"asin", "The angle with this sine.", numeric.Asin},
		{"acos", "The angle with this cosine.", numeric.Acos},
		{"atan", "The angle with this tangent.", numeric.Atan},
		{"sinh", "The hyperbolic sine.", sinh},
		{"cosh", "The hyperbolic cosine.", cosh},
		{"tanh", "The hyperbolic tangent.", tanh},
		{"asinh", "The inverse of sinh.", func(x float64) float64 { return naturalLog(x + math.Sqrt(float64(x*x)+1)) }},
		{"acosh", "The inverse of cosh.", func(x float64) float64 { return naturalLog(x + math.Sqrt(float64(x*x)-1)) }},
		{"atanh", "The inverse of tanh.", func(x float64) float64 { return (math.Log1p(x) - math.Log1p(-x)) / 2 }},
		{"degrees", "An angle in radians, as degrees.", func(x float64) float64 { return x * (180 / math.Pi) }},
		{"radians", "An angle in degrees, as radians.", func(x float64) float64 { return x * (math.Pi / 180) }},
		{"signum", "-1, 0 or 1, by a number's sign.", signum},
	} {
		declare(f.name+"(col)", f.summary, `F.col("height") - 1`, named(strings.ToUpper(f.name), ofDouble(f.apply)))
	}
	declare("sign(col)", "Another name for signum.", `"height"`, ofDouble(signum))
	declare("rint(col)", "The nearest whole number as a double, with halves going to the even one.", `"height"`, ofDouble(math.RoundToEven))
	declare("ln(col)", "The natural logarithm, or NULL unless the number is positive.", `"age"`, logarithm(0, naturalLog))
	declare("log10(col)", "The logarithm to base 10.", `"age"`, named("LOG10", logarithm(0, commonLog)))
	declare("log2(col)", "The logarithm to base 2.", `"age"`, named("LOG2", logarithm(0, func(x float64) float64 { return naturalLog(x) / math.Ln2 })))
	declare("log1p(col)", "The natural logarithm of 1 more than a number.", `"age"`, named("LOG1P", logarithm(-1, math.Log1p)))
	operator("log(base, x=None)", logToBase)
	inPython("log(arg1, arg2=None)", "The natural logarithm, or with two arguments that of the second to the base of the first.", `2.0, "age"`, func(c *Call) expr.Expr {
		if len(c.Args) == 1 {
			return c.build("ln", c.Args...)
		}
		return logToBase(c)
	})
	operator("power(a, b)", named("POWER", ofDoubles(numeric.Pow)))
	operator("pow(a, b)", ofDoubles(numeric.Pow))
	inPython("pow(col1, col2)", "A number to a power.", `"height", 2`, named("POWER", ofDoubles(numeric.Pow)))
	pythonName("pow"+pythonOnly, "power")
	declare("atan2(col1, col2)", "The angle of the point with this y and x.", `"height", 2`, named("ATAN2", ofDoubles(numeric.Atan2)))
	declare("hypot(col1, col2)", "The long side of a right triangle with these short ones.", `"age", 2`, named("HYPOT", ofDoubles(func(a, b float64) float64 { return numeric.Norm([]float64{a, b}) })))
	declare("pi()", "The number π.", "", named("PI", lenient("any -> double!", func(values) any { return math.Pi })))
	declare("e()", "The number e.", "", named("E", lenient("any -> double!", func(values) any { return math.E })))
	declare("factorial(col)", "The product of 1 to n, or NULL above 20.", `F.col("age") - 20`, typed("int -> long?", factorial))
	declare("width_bucket(v, min, max, numBucket)", "Which of some equal buckets between two bounds a number is in.", `"height", F.lit(1.5), F.lit(2), 5`,
		typed("double, double, double, long -> long?", widthBucket))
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
		c.Args = []expr.Expr{c.build("e"), c.Args[0]}
	}
	return spelled("LOG", c.shaped("double -> double?", true, func(v values) any {
		if v.double(0) <= 0 || v.double(1) <= 0 {
			return nil
		}
		return naturalLog(v.double(1)) / naturalLog(v.double(0))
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
