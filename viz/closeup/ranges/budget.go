// Package ranges draws how a sort finds its bounds, in the order that Spark does it.
//
//	budget.go     how many keys to sample
//	reservoir.go  one partition's reservoir, draw by draw
//	balance.go    imbalanced partitions, and the weights
//	bounds.go     from weighted candidates to bounds
//	contrast.go   the sizes that result, beside a hash partitioner's
//	pyspark.go    PySpark's simpler way
//	lab.go        a reservoir on its own, repeated until its fairness shows
package ranges

import (
	"fmt"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// formula is one line of working: a name, how it is computed, and its value.
type formula struct{ name, working, value string }

// drawFormula returns the y under it.
func drawFormula(on *picture.Shape, y float64, f formula) float64 {
	box := picture.Across(y, 50)
	on.Box(box, picture.Plain)
	on.Fitted(picture.At(box.X+8, y+14), box.W-100, f.name, picture.Muted)
	on.Fitted(picture.At(box.X+8, y+35), box.W-100, f.working, picture.Code)
	on.Text(box.East().Plus(-10, 0), "= "+f.value, picture.Large, picture.Bold, picture.Ending, picture.Narrow, "result")
	return box.Bottom() + 8
}

// Budget shows the sample's size, and each input partition's share of it.
func Budget(start trace.RangeSamplingStarted) picture.View {
	sheet, size := picture.NewSheet(), phrase.Number(int(start.SampleSize))
	sheet.KeyFrame(wording.SampleSize.With("p", start.Partitions, "each", start.KeysPerPartition, "size", size))
	y := drawFormula(sheet.Shape, 2, formula{wording.SampleSizeName.With(), fmt.Sprintf("min(%d × %d, 1000000)", start.KeysPerPartition, start.Partitions), size})
	y = drawRanges(sheet, y, start)

	frame := sheet.KeyFrame(wording.ShareSize.With("m", start.InputPartitions, "k", start.ReservoirSize))
	share := sheet.Group().From(frame)
	y = drawFormula(share, y+8, formula{wording.ShareName.With(), fmt.Sprintf("ceil(3 × %s / %d)", size, start.InputPartitions), phrase.Number(start.ReservoirSize)})
	const maxDrawn, maxSlots = 6, 120
	drawn, bottom := min(start.InputPartitions, maxDrawn), y
	for i := range drawn {
		box := picture.Across(y, 0).Column(i, drawn, 8)
		perRow, slots := int((box.W-8)/9), min(start.ReservoirSize, maxSlots)
		box.H = picture.Row + 4 + 9*float64((slots+perRow-1)/perRow)
		share.Box(box, picture.Narrow)
		share.Fitted(box.North().Plus(0, 12), box.W, wording.InputName.With("n", i), picture.Centred)
		for slot := range slots {
			share.Dot(picture.At(box.Centre().X+9*(float64(slot%perRow)-float64(perRow-1)/2), box.Y+picture.Row+4+9*float64(slot/perRow)), 3, picture.Narrow)
		}
		bottom = box.Bottom() + 6
	}
	note := wording.DotIsSlot.With()
	if start.ReservoirSize > maxSlots {
		note = phrase.Sentences(note, wording.SlotsShown.With("n", maxSlots, "k", start.ReservoirSize))
	}
	if drawn < start.InputPartitions {
		note = phrase.Sentences(note, wording.InputsDrawn.With("n", drawn, "all", start.InputPartitions))
	}
	return sheet.View(wording.BudgetTitle.With(), share.Note(bottom, note))
}

// drawRanges draws the ranges that are wanted, whose bounds are still unknown.
func drawRanges(sheet *picture.Sheet, y float64, start trace.RangeSamplingStarted) float64 {
	strip, drawn := picture.Across(y, 28), min(start.Partitions, 8)
	for i := range drawn {
		cell := strip.Column(i, drawn, 22)
		label := picture.Named(wording.RangeName, i, cell.W)
		if drawn < start.Partitions && i == drawn-1 {
			label = "…"
		}
		sheet.Tag(cell, label, picture.Shuffle)
		if i < drawn-1 {
			sheet.Text(cell.East().Plus(11, 0), "?", picture.Centred, picture.Bold, picture.Large, picture.Shuffle)
		}
	}
	return sheet.Note(strip.Bottom()+4, wording.BoundsWanted.With("n", start.Partitions-1, "p", start.Partitions))
}
