package ranges

import (
	"fmt"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const maxInputs = 8

// Balance shows which partitions are too large for their reservoirs, and what a sampled key weighs.
func Balance(start trace.RangeSamplingStarted, sketched trace.RangeSketched) picture.View {
	sheet, k := picture.NewSheet(), float64(start.ReservoirSize)
	sheet.KeyFrame(wording.Fraction.With("n", sketched.Total, "f", picture.Decimal(sketched.Fraction)))
	y := drawFormula(sheet.Shape, 2, formula{wording.FractionName.With(), fmt.Sprintf("min(%d / %d, 1)", int(start.SampleSize), sketched.Total), picture.Decimal(sketched.Fraction)})

	var imbalanced []int
	most := k
	for _, reservoir := range sketched.Reservoirs {
		most = max(most, sketched.Fraction*float64(reservoir.Count))
		if reservoir.Imbalanced {
			imbalanced = append(imbalanced, reservoir.Partition)
		}
	}
	tested := sheet.KeyFrame(balanceCaption(start, sketched, imbalanced))
	weighed := sheet.KeyFrame(wording.Weights.With())

	const pitch = 44.0
	shown := worthShowing(sketched.Reservoirs)
	bars := picture.Area(74, y+picture.Row+2, 230, pitch*float64(len(shown)))
	line := bars.X + bars.W*k/most
	test, weights := sheet.Group().From(tested), sheet.Group().From(weighed)
	test.Text(picture.At(min(line, bars.Right()), y+10), wording.ReservoirLine.With("k", start.ReservoirSize), picture.Centred, picture.Bold)
	weights.Text(picture.At(picture.Right, y+10), wording.WeightHeading.With(), picture.Ending, picture.Bold)
	for i, reservoir := range shown {
		row, fair := bars.Y+pitch*float64(i), sketched.Fraction*float64(reservoir.Count)
		tone, sign := picture.Narrow, "≤"
		weight := fmt.Sprintf("%d/%d = %s", reservoir.Count, reservoir.Kept, picture.Decimal(reservoir.Weight))
		if reservoir.Imbalanced {
			tone, sign, weight = picture.Shuffle, ">", "1/f = "+picture.Decimal(1/sketched.Fraction)
		}
		bar := picture.Area(bars.X, row+2, max(1, bars.W*fair/most), 16)
		sheet.Fitted(bar.West().Plus(-8, 0), bars.X-8, wording.InputName.With("n", reservoir.Partition), picture.Ending, picture.Bold)
		sheet.Text(picture.At(bars.X, row+29), wording.KeyCount.With("n", reservoir.Count)).Only(0)
		sheet.Bar(bar, picture.Muted).Only(0)
		test.Text(picture.At(bars.X, row+29), fmt.Sprintf("f × %s = %s %s k", wording.KeyCount.With("n", reservoir.Count), picture.Decimal(fair), sign), tone, picture.Haloed, "inequality")
		test.Box(picture.Area(bar.X, bar.Y, line-bar.X, bar.H), picture.Muted)
		test.Bar(bar, tone)
		test.Rule(picture.At(line, bar.Y-3), picture.At(line, bar.Bottom()+1), picture.Plain, picture.Thick)
		if reservoir.Count > 0 {
			weights.Fitted(picture.At(picture.Right, row+10), 128, weight, picture.Ending, tone, "weight")
		}
	}
	y = test.Legend(bars.Bottom()+4,
		picture.Key{Label: wording.ReservoirSuffices.With(), Tone: picture.Narrow},
		picture.Key{Label: wording.SampledAgain.With(), Tone: picture.Shuffle})
	y = sheet.NoteIfAny(y, wording.InputsHidden, len(sketched.Reservoirs)-len(shown))
	return sheet.View(wording.BalanceTitle.With(), y)
}

// worthShowing keeps the largest partitions, in their own order.
func worthShowing(all []trace.Reservoir) []trace.Reservoir {
	largest := slices.SortedStableFunc(slices.Values(all), func(a, b trace.Reservoir) int { return b.Count - a.Count })
	return slices.SortedFunc(slices.Values(largest[:min(len(all), maxInputs)]), func(a, b trace.Reservoir) int { return a.Partition - b.Partition })
}

func balanceCaption(start trace.RangeSamplingStarted, sketched trace.RangeSketched, imbalanced []int) string {
	if len(imbalanced) == 0 {
		return wording.Balanced.With("k", start.ReservoirSize)
	}
	first := sketched.Reservoirs[imbalanced[0]]
	return wording.Imbalanced.With("n", len(imbalanced), "list", phrase.List(imbalanced), "count", first.Count, "fair", picture.Decimal(sketched.Fraction*float64(first.Count)), "k", start.ReservoirSize)
}
