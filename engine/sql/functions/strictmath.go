package functions

import "math"

// Spark takes exp and the logarithms from Java's StrictMath, whose results are fixed to the last bit
// and are not always the nearest: exp(1) is 2.7182818284590455. These use its method and coefficients.

const (
	ln2High, ln2Low           = 6.93147180369123816490e-01, 1.90821492927058770002e-10
	log10Of2High, log10Of2Low = 3.01029995663611771306e-01, 3.69423907715893078616e-13
)

// series returns x·(a + x·(b + …)).
func series(x float64, coefficients ...float64) float64 {
	if len(coefficients) == 0 {
		return 0
	}
	return rounded(x * (coefficients[0] + series(x, coefficients[1:]...)))
}

// exponential splits x into k·ln 2 and a small rest, for which it has a polynomial.
func exponential(x float64) float64 {
	if !(math.Abs(x) < 750) {
		return math.Exp(x)
	}
	k := math.Round(x * math.Log2E)
	high, low := x-rounded(k*ln2High), rounded(k*ln2Low)
	rest := high - low
	c := rest - series(rest*rest, 1.66666666666666019037e-01, -2.77777777770155933842e-03, 6.61375632143793436117e-05, -1.65339022054652515390e-06, 4.13813679705723846039e-08)
	return math.Ldexp(1-((low-rest*c/(2-c))-high), int(k))
}

// naturalLog splits x into a power of two and 1 + f, which lies between √½ and √2.
func naturalLog(x float64) float64 {
	if !(x > 0) || math.IsInf(x, 1) {
		return math.Log(x)
	}
	fraction, twos := math.Frexp(x)
	leading := math.Float64bits(fraction) >> 32 & 0xfffff
	if leading < 0x6a09c {
		fraction, twos = fraction*2, twos-1
	}
	f, high, low := fraction-1, rounded(float64(twos)*ln2High), rounded(float64(twos)*ln2Low)
	s := f / (2 + f)
	square := s * s
	odd := rounded(square * (6.666666666666735130e-01 + series(square*square, 2.857142874366239149e-01, 1.818357216161805012e-01, 1.479819860511658591e-01)))
	tail := odd + series(square*square, 3.999999999940941908e-01, 2.222219843214978396e-01, 1.531383769920937332e-01)
	if leading >= 0x6147a && leading <= 0x6b851 {
		half := rounded(0.5 * f * f)
		return high - ((half - (rounded(s*(half+tail)) + low)) - f)
	}
	return high - ((rounded(s*(f-tail)) - low) - f)
}

func commonLog(x float64) float64 {
	fraction, twos := math.Frexp(x)
	if twos > 0 {
		fraction, twos = fraction*2, twos-1
	}
	return rounded(float64(twos)*log10Of2Low) + rounded(math.Log10E*naturalLog(fraction)) + rounded(float64(twos)*log10Of2High)
}

// Beyond this, e to the power of -x no longer shows in a hyperbolic function.
const hyperbolicReach = 22

func sinh(x float64) float64 {
	t, half := math.Expm1(math.Abs(x)), math.Copysign(0.5, x)
	if math.Abs(x) < 1 {
		return half * (2*t - t*t/(t+1))
	} else if math.Abs(x) < hyperbolicReach {
		return half * (t + t/(t+1))
	}
	return half * exponential(math.Abs(x))
}

func cosh(x float64) float64 {
	if t := math.Expm1(math.Abs(x)); math.Abs(x) < math.Ln2/2 {
		return 1 + t*t/(2*(1+t))
	}
	t := exponential(math.Abs(x))
	return t/2 + 0.5/t
}

func tanh(x float64) float64 {
	if t := math.Expm1(-2 * math.Abs(x)); math.Abs(x) < 1 {
		return math.Copysign(t/(t+2), x)
	}
	return math.Copysign(1-2/(math.Expm1(2*math.Abs(x))+2), x)
}
