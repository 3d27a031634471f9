package rdd

import (
	"math"

	"shufflescope/engine/jvm"
)

// poisson returns a function that says, item after item, how many copies to keep.
func poisson(mean float64, seed int64) func() int {
	switch {
	case mean <= 0:
		return func() int { return 0 }
	case mean > largestGapFraction:
		random := jvm.NewWell(seed)
		return func() int { return random.Poisson(mean) }
	}
	random, none := jvm.NewXORShift(seed), math.Exp(-mean)
	drawGap := func() float64 { return math.Floor(math.Log(max(random.NextDouble(), smallestGapDraw)) / -mean) }
	gap := drawGap()
	return func() int {
		if gap > 0 {
			gap--
			return 0
		}
		// The item after a gap has one copy at least, so its first draw is from above the chance of none.
		copies := 0
		for product := none + (1-none)*random.NextDouble(); copies == 0 || product > none; product *= random.NextDouble() {
			copies++
		}
		gap = drawGap()
		return copies
	}
}
