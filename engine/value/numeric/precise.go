// Package numeric has the numbers that must equal CPython's to the last digit:
// the real functions, rounded decimals (shift.go), and the random module's draws (twister.go).
//
// CPython uses the C library's exp, log, pow and trigonometry, which nearly always
// return the float closest to the truth. Go's are often one bit away, and a printed
// float shows it. These work with twice the precision (wide.go), and round once.
// Where the C library is less exact, stepwise.go rounds at the same steps as it does.
package numeric

import "math"

// inverseFactorials are the coefficients of the series for exp, sin and cos.
var inverseFactorials = func() (table [24]wide) {
	table[0] = wideOne
	for n := 1; n < len(table); n++ {
		table[n] = table[n-1].over(wide{high: float64(n)})
	}
	return table
}()

// series sums x^k / (first + k × step)! over k.
func series(x wide, first, step int) (sum wide) {
	for n := len(inverseFactorials) - step + first; n >= 0; n -= step {
		sum = sum.times(x).plus(inverseFactorials[n])
	}
	return sum
}

func (a wide) exp() wide {
	twos := math.Round(a.high / math.Ln2)
	rest := series(a.minus(wideLn2.times(wide{high: twos})), 0, 1)
	return wide{math.Ldexp(rest.high, int(twos)), math.Ldexp(rest.low, int(twos))}
}

// wideLog improves Go's answer by a step of Newton's method.
func wideLog(x float64) wide {
	fraction, twos := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, twos = 2*fraction, twos-1
	}
	guess := math.Log(fraction)
	step := wide{high: -guess}.exp().times(wide{high: fraction}).minus(wideOne)
	return wideLn2.times(wide{high: float64(twos)}).plus(exactlyPlus(guess, step.high))
}

// Exp returns e to the power x.
func Exp(x float64) float64 {
	if !(math.Abs(x) < 750) {
		return math.Exp(x)
	}
	return wide{high: x}.exp().high
}

// Log takes a positive x, and the base 2, 10 or e.
func Log(x, base float64) float64 {
	switch {
	case !isFinite(x):
		return x
	case base == 2:
		return wideLog(x).over(wideLn2).high
	case base == 10:
		return log10(x)
	}
	return wideLog(x).high
}

// Pow returns x to the power y.
func Pow(x, y float64) float64 {
	rough := math.Pow(x, y)
	if !isFinite(rough) || rough == 0 || !isFinite(x) || !isFinite(y) || y == 0 || y == 2 || math.Abs(x) == 1 {
		return rough
	}
	return math.Copysign(wideLog(math.Abs(x)).times(wide{high: y}).exp().high, rough)
}

// reducible reports whether the digits of π that are kept here are enough for an angle.
func reducible(angle float64) bool { return angle != 0 && math.Abs(angle) < 1e9 }

func sinCos(angle float64) (sin, cos wide) {
	quarters := wide{high: math.Round(angle / wideHalfPi.high)}
	rest := wide{high: angle}
	for _, part := range [...]float64{wideHalfPi.high, wideHalfPi.low, halfPiTail} {
		rest = rest.minus(quarters.times(wide{high: part}))
	}
	square := wide{}.minus(rest.times(rest))
	sin, cos = rest.times(series(square, 1, 2)), series(square, 0, 2)
	for range int64(quarters.high) & 3 {
		sin, cos = cos, wide{}.minus(sin)
	}
	return sin, cos
}

// Sin returns the sine of x.
func Sin(x float64) float64 {
	if !reducible(x) {
		return math.Sin(x)
	}
	sin, _ := sinCos(x)
	return sin.high
}

// Cos returns the cosine of x.
func Cos(x float64) float64 {
	if !reducible(x) {
		return math.Cos(x)
	}
	_, cos := sinCos(x)
	return cos.high
}

// Tan returns the tangent of x.
func Tan(x float64) float64 {
	if !reducible(x) {
		return math.Tan(x)
	}
	sin, cos := sinCos(x)
	return sin.over(cos).high
}

// direction returns the angle of the point (x, y), by turning Go's answer through what is left over.
func direction(y, x wide) float64 {
	guess := math.Atan2(y.high, x.high)
	if !reducible(guess) || !isFinite(x.high) || !isFinite(y.high) || x.high == 0 {
		return guess
	}
	sin, cos := sinCos(guess)
	return guess + y.times(cos).minus(x.times(sin)).high/(x.high*cos.high+y.high*sin.high)
}

// otherLeg completes a right triangle whose hypotenuse is 1.
func otherLeg(leg float64) wide { return exactlyPlus(1, -leg).times(exactlyPlus(1, leg)).root() }

// Atan2 returns the angle of the point (x, y).
func Atan2(y, x float64) float64 { return direction(wide{high: y}, wide{high: x}) }

// Atan returns the arctangent of x.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Asin returns the arcsine of x.
func Asin(x float64) float64 { return direction(wide{high: x}, otherLeg(x)) }

// Acos returns the arccosine of x.
func Acos(x float64) float64 { return direction(otherLeg(x), wide{high: x}) }

// Norm returns the length of a vector.
func Norm(coordinates []float64) float64 {
	largest := 0.0
	for _, x := range coordinates {
		if math.IsInf(x, 0) {
			return math.Inf(1)
		}
		largest = max(largest, math.Abs(x))
	}
	if largest == 0 || math.IsNaN(largest) {
		return largest
	}
	_, exponent := math.Frexp(largest)
	var squares wide
	for _, x := range coordinates {
		scaled := wide{high: math.Ldexp(x, -exponent)}
		squares = squares.plus(scaled.times(scaled))
	}
	return math.Ldexp(squares.root().high, exponent)
}

func isFinite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }
