package ranges

import (
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// Contrast shows a range shuffle's partition sizes above those that hashing would have given.
func Contrast(output *trace.ShuffleOutput, partitioner trace.Partitioner) picture.View {
	const maxBars = 100
	ranged := output.Sizes()
	sheet, y := picture.NewSheet(), 0.0
	mostRanged, mostHashed := slices.Max(ranged), slices.Max(output.SizesIfHashed)
	for _, side := range []struct {
		name  string
		sizes []int
		tone  picture.Style
	}{
		{wording.ByRange.With(), ranged, picture.Shuffle},
		{wording.ByHash.With(), output.SizesIfHashed, picture.Narrow},
	} {
		bins := picture.BinsOf(len(side.sizes), maxBars)
		chart := picture.Chart{Area: picture.Across(sheet.Heading(y, side.name)+picture.Line, 110), Bars: bins.Count, Top: float64(max(mostRanged, mostHashed))}
		for i, size := range picture.Peaks(bins, side.sizes) {
			sheet.Bar(chart.Bar(i, size), side.tone).Tip(wording.ReducerTip.With("reducer", bins.Name(i), "n", int(size)))
			chart.Value(sheet.Shape, i, size, phrase.Number(int(size)), "size")
		}
		chart.NamedAxis(sheet.Shape, wording.PartitionNoun.With(), bins.First)
		if side.tone == picture.Shuffle && bins.Size == 1 {
			drawFences(sheet, chart, partitioner)
		}
		y = chart.Area.Bottom() + 32
	}
	if bins := picture.BinsOf(len(ranged), maxBars); bins.Size > 1 {
		y = sheet.Note(y, wording.BarsBinned.With("n", bins.Size))
	}
	sheet.KeyFrame(wording.RangeAgainstHash.With("ranged", mostRanged, "hashed", mostHashed))
	return sheet.View(wording.ContrastTitle.With(), y)
}

// drawFences stands each bound between the bars of the ranges that it parts, where there is room.
func drawFences(sheet *picture.Sheet, chart picture.Chart, partitioner trace.Partitioner) {
	gap := chart.Pitch() - chart.Bar(0, 0).W
	for i, bound := range partitioner.Bounds {
		if partitioner.Descending {
			i = len(partitioner.Bounds) - 1 - i
		}
		if x := chart.Area.X + chart.Pitch()*float64(i+1); picture.Measure(bound, picture.Code)+4 <= gap {
			sheet.Rule(picture.At(x, chart.Area.Centre().Y+10), picture.At(x, chart.Area.Bottom()), picture.Shuffle, picture.Dashed)
			sheet.Text(picture.At(x, chart.Area.Centre().Y), bound, picture.Code, picture.Centred, picture.Shuffle)
		}
	}
}
