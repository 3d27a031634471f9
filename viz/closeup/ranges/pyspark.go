package ranges

import (
	"fmt"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// PySparkBounds shows PySpark's sort: a plain sample, sorted, and cut at even positions.
func PySparkBounds(sampled trace.SortSampled) picture.View {
	const maxRows = 8
	sheet, size := picture.NewSheet(), sampled.Sample.Count
	sheet.KeyFrame(wording.PySparkSamples.With("n", sampled.Total, "f", picture.Decimal(sampled.Fraction), "size", size))
	y := drawFormula(sheet.Shape, 2, formula{wording.FractionName.With(), fmt.Sprintf("min(20 × %d / %d, 1)", sampled.Partitions, sampled.Total), picture.Decimal(sampled.Fraction)})
	y = sheet.Heading(y, wording.SortedSample.With())
	drawn := min(len(sampled.Sample.Records), picture.GridFor(picture.Across(y, 0), sampled.Sample.Records).Columns*maxRows)
	grid := picture.GridFor(picture.Across(y, 0), sampled.Sample.Records[:drawn])
	y = sheet.Sample(picture.Across(y, 0), sampled.Sample, drawn, picture.Plain) + 8
	for j, position := range sampled.Positions[:min(len(sampled.Positions), maxPicks)] {
		frame := sheet.Add(picture.Frame{InStory: j < 2, Caption: wording.PySparkPicks.With("j", j+1, "size", size, "p", sampled.Partitions, "position", position, "key", picture.Brief(sampled.Bounds[j]))})
		if position < drawn {
			sheet.Chip(grid.Cell(position), sampled.Bounds[j], picture.Shuffle, picture.Thick).From(frame)
		}
	}
	frame := sheet.KeyFrame(wording.PySparkBounds.With("p", sampled.Partitions))
	return sheet.View(wording.PySparkTitle.With(), drawBounds(sheet.Group().From(frame), y, sampled.Bounds))
}
