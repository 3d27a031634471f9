package rdd

import (
	"math"

	"shufflescope/engine/jvm"
)

const (
	// Up to this fraction it is cheaper to draw the gaps between kept items.
	largestGapFraction = 0.4
	smallestGapDraw    = 5e-11
)

// bernoulli returns a function that says, item after item, whether to keep it.
func bernoulli(fraction float64, seed int64) func() bool {
	random := jvm.NewXORShift(seed)
	switch {
	case fraction <= 0 || fraction >= 1:
		return func() bool { return fraction >= 1 }
	case fraction > largestGapFraction:
		return func() bool { return random.NextDouble() <= fraction }
	}
	drawGap := func() float64 {
		return math.Floor(math.Log(max(random.NextDouble(), smallestGapDraw)) / math.Log1p(-fraction))
	}
	gap := drawGap()
	return func() bool {
		if gap > 0 {
			gap--
			return false
		}
		gap = drawGap()
		return true
	}
}
