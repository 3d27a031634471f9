package adaptive

import (
	"cmp"
	"math"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

// skewVerdict speaks of the partition that came nearest to being split.
func skewVerdict(shown *trace.SkewSplit, join *physical.Join) verdict.V {
	at := 0
	if cmp.Or(cmp.Compare(progress(shown.Sides[1]), progress(shown.Sides[0])), cmp.Compare(slices.Max(shown.Sides[1].Sizes), slices.Max(shown.Sides[0].Sizes))) > 0 {
		at = 1
	}
	side := shown.Sides[at]
	subject := side.MostTelling()
	size := side.Sizes[subject.Reducer]
	times := float64(size) / float64(side.Median)

	// A reason that no setting cures comes before those that one would.
	standsOut := subject.Skewed || size > min(side.FactorLimit, 2*side.Median)
	var v verdict.V
	switch {
	case len(subject.Pieces) > 1:
		v = verdict.Yes(trace.SkewWasSplit).Count("reducer", subject.Reducer).Count("pieces", len(subject.Pieces)).Size("target", side.Target).
			By(conf.SkewThreshold.Entry).Flip(conf.SkewJoin.Entry, false)
	case standsOut && !side.Splittable:
		v = verdict.No(trace.SideUnsplittable).Text("type", string(join.Type))
	case standsOut && isOneBlock(subject):
		v = verdict.No(trace.OneBlock).Size("block", slices.Max(subject.Blocks))
	case subject.Skewed:
		v = toSplit(verdict.No(trace.UnderTarget).Size("target", side.Target).By(conf.AdvisoryPartitionSize.Entry), side, size)
	case size <= side.FactorLimit:
		v = toSplit(verdict.No(trace.UnderFactor).Ratio("factor", side.Factor).By(conf.SkewFactor.Entry), side, size)
	default:
		v = toSplit(verdict.No(trace.UnderThreshold).Size("threshold", side.Threshold).By(conf.SkewThreshold.Entry), side, size)
	}
	return v.On(trace.Sides[at]).Size("size", size).Ratio("times", times)
}

// progress counts the tests that a side's most telling partition has passed.
func progress(side trace.SkewSide) int {
	switch subject := side.MostTelling(); {
	case len(subject.Pieces) > 1:
		return 3
	case subject.Skewed:
		return 2
	case side.Sizes[subject.Reducer] > side.FactorLimit:
		return 1
	}
	return 0
}

// toSplit offers all the settings that stand between a partition and its split.
func toSplit(v verdict.V, side trace.SkewSide, size int64) verdict.V {
	if size <= side.FactorLimit {
		v = v.Flip(conf.SkewFactor.Entry, math.Floor(10*float64(size-1)/float64(side.Median))/10)
	}
	if size <= side.Threshold {
		v = v.Flip(conf.SkewThreshold.Entry, roundDown(size/2))
	}
	if size < 2*side.Target {
		v = v.Flip(conf.AdvisoryPartitionSize.Entry, roundDown(size/4))
	}
	return v
}

// roundDown gives a power of two, which reads well as a setting.
func roundDown(bytes int64) int64 { return 1 << int(math.Log2(float64(max(1, bytes)))) }
