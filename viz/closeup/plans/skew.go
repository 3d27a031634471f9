package plans

import (
	"cmp"
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// Skew shows one side's reducers against the median and both thresholds, and then what becomes of the largest.
func Skew(v trace.Verdict) picture.View {
	sheet, sides := picture.NewSheet(), v.Skew.Sides
	at := subjectSide(v)
	side := sides[at]
	heading := reducersHeading(side.Sizes)
	if len(sides) > 1 {
		heading = wording.SideHeading.With("side", wording.Capital(wording.Side(trace.Sides[at])), "reducers", heading)
	}
	bins, largest := picture.BinsOf(len(side.Sizes), maxBars), slices.Max(side.Sizes)
	levels := levelsOf(v.Rule, side)
	chart := picture.Chart{Area: picture.Area(picture.Left, sheet.Heading(0, heading)+16, chartWidth-14, 132), Bars: bins.Count, Top: float64(largest)}
	for _, level := range levels {
		if level.Value <= 3*float64(largest) {
			chart.Top = max(chart.Top, level.Value)
		}
	}
	for i, size := range picture.Peaks(bins, side.Sizes) {
		if size > 0 {
			sheet.Bar(chart.Bar(i, size), picture.Narrow).Tip(wording.SizeTip.With("reducer", bins.Name(i), "size", wording.ByteSize(size)))
		}
	}
	skewed := 0
	for _, partition := range side.Partitions {
		if partition.Skewed {
			sheet.Bar(chart.Bar(bins.Of(partition.Reducer), float64(side.Sizes[partition.Reducer])), picture.Shuffle, "skewed")
			skewed++
		}
	}
	chart.Axis(sheet.Shape, bins.First)
	chart.Levels(sheet.Shape, levels...)
	tallest := chart.Bar(bins.Of(slices.Index(side.Sizes, largest)), float64(largest))
	label := wording.ByteSize(largest)
	half := picture.Measure(label, picture.Bold) / 2
	sheet.Text(picture.At(min(max(tallest.Centre().X, half), chart.Area.Right()-half), tallest.Y-10), label, picture.Centred, picture.Bold, picture.Haloed, "largest")
	y := chart.Area.Bottom() + 30
	if bins.Size > 1 {
		y = sheet.Note(y, wording.BarsBinned.With("n", bins.Size))
	}
	y = sheet.Note(y, wording.DriverSizes.With()) + 8

	title, opening := wording.SkewTitle.With(), wording.SkewOpening.With("n", skewed, "factor", picture.Decimal(side.Factor), "median", wording.ByteSize(side.Median), "threshold", wording.ByteSize(side.Threshold))
	if v.Rule == trace.RuleRebalance {
		title, opening = wording.RebalanceTitle.With(), wording.RebalanceOpening.With("n", skewed, "target", wording.ByteSize(side.Target))
	}
	partition := side.MostTelling()
	if v.Fired {
		sheet.KeyFrame(opening)
		return sheet.View(title, drawPieces(sheet, y, v, at, partition))
	}
	sheet.KeyFrame(wording.Verdict(v))
	if largest > 0 {
		y = drawBlocks(sheet.Shape, y, side, partition).Bottom() + 6
	}
	return sheet.View(title, y)
}

// subjectSide is the side that the verdict names, or else the one with the largest partition.
func subjectSide(v trace.Verdict) int {
	sides := v.Skew.Sides
	if len(sides) > 1 && (v.Side == trace.Right || v.Side == "" && slices.Max(sides[1].Sizes) > slices.Max(sides[0].Sizes)) {
		return 1
	}
	return 0
}

// levelsOf is the lines that a partition must pass, from the highest to the lowest.
func levelsOf(rule trace.Rule, side trace.SkewSide) []picture.Level {
	level := func(name string, size int64, tone picture.Style) picture.Level {
		return picture.Level{Value: float64(size), Name: name, Amount: wording.ByteSize(size), Tone: tone}
	}
	if rule == trace.RuleRebalance {
		return []picture.Level{level(wording.Target.With(), side.Target, picture.Replan)}
	}
	levels := []picture.Level{
		level(wording.Threshold.With(), side.Threshold, picture.Replan),
		level(wording.TimesMedian.With("factor", picture.Decimal(side.Factor)), side.FactorLimit, picture.Done),
		level(wording.Median.With(), side.Median, picture.Plain),
	}
	slices.SortStableFunc(levels, func(a, b picture.Level) int { return cmp.Compare(b.Value, a.Value) })
	return levels
}
