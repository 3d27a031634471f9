package numeric

import "math"

// wide is the number high + low, where high is the float closest to it.
type wide struct{ high, low float64 }

var (
	wideOne    = wide{high: 1}
	wideLn2    = wide{math.Ln2, 2.3190468138462996e-17}
	wideHalfPi = wide{math.Pi / 2, 6.123233995736766e-17}
)

// halfPiTail is what wideHalfPi leaves out.
const halfPiTail = -1.4973849048591698e-33

func exactlyPlus(a, b float64) wide {
	sum := a + b
	share := sum - a
	return wide{sum, (a - (sum - share)) + (b - share)}
}

func (a wide) plus(b wide) wide {
	sum := exactlyPlus(a.high, b.high)
	return exactlyPlus(sum.high, sum.low+a.low+b.low)
}

func (a wide) minus(b wide) wide { return a.plus(wide{-b.high, -b.low}) }

func (a wide) times(b wide) wide {
	product := float64(a.high * b.high)
	return exactlyPlus(product, math.FMA(a.high, b.high, -product)+a.high*b.low+a.low*b.high)
}

func (a wide) over(b wide) wide {
	guess := a.high / b.high
	return exactlyPlus(guess, a.minus(b.times(wide{high: guess})).high/b.high)
}

func (a wide) root() wide {
	guess := wide{high: math.Sqrt(a.high)}
	if guess.high == 0 {
		return guess
	}
	return exactlyPlus(guess.high, a.minus(guess.times(guess)).high/(2*guess.high))
}
