package numeric

import "math"

// log10 takes the power of two apart from the rest.
func log10(x float64) float64 {
	const log2High, log2Low = 0.30102999566361177, 3.694239077158931e-13
	rest, twos := math.Frexp(x)
	if twos > 0 {
		rest, twos = 2*rest, twos-1
	}
	return float64(float64(twos)*log2Low) + float64(math.Log10E*wideLog(rest).high) + float64(float64(twos)*log2High)
}

// Beyond ±lopsided, e^x and e^-x are too far apart for the smaller to count.
const lopsided = 22

func halfExp(x float64) float64 {
	if whole := Exp(x); isFinite(whole) {
		return whole / 2
	}
	return Exp(x/2) / 2 * Exp(x/2)
}

// Sinh returns the hyperbolic sine of x.
func Sinh(x float64) float64 {
	size := math.Abs(x)
	switch t := math.Expm1(size); {
	case size < 1:
		return math.Copysign((2*t-t*t/(t+1))/2, x)
	case size < lopsided:
		return math.Copysign((t+t/(t+1))/2, x)
	}
	return math.Copysign(halfExp(size), x)
}

// Cosh returns the hyperbolic cosine of x.
func Cosh(x float64) float64 {
	size := math.Abs(x)
	switch t := math.Expm1(size); {
	case size < math.Ln2/2:
		return 1 + t*t/(2*(1+t))
	case size < lopsided:
		return Exp(size)/2 + 0.5/Exp(size)
	}
	return halfExp(size)
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	size := math.Abs(x)
	if size >= 1 {
		return math.Copysign(1-2/(math.Expm1(2*size)+2), x)
	}
	t := math.Expm1(-2 * size)
	return math.Copysign(t/(t+2), x)
}
