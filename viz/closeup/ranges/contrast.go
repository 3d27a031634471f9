package ranges

import (
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
	"shufflescope/viz/wording/say"
)

// Contrast shows a range shuffle's partition sizes above those that hashing would have given.
func Contrast(output *trace.ShuffleOutput) picture.View {
	const maxBars = 100
	ranged := make([]int, len(output.Reducers))
	for i, reducer := range output.Reducers {
		ranged[i] = reducer.Records
	}
	sheet, y := picture.NewSheet(), 0.0
	mostRanged, mostHashed := slices.Max(ranged), slices.Max(output.SizesIfHashed)
	for _, side := range []struct {
		name  string
		sizes []int
		tone  picture.Style
	}{
		{say.ByRange.With(), ranged, picture.Shuffle},
		{say.ByHash.With(), output.SizesIfHashed, picture.Narrow},
	} {
		bins := picture.BinsOf(len(side.sizes), maxBars)
		chart := picture.Chart{Area: picture.Across(sheet.Heading(y, side.name)+picture.Line, 110), Bars: bins.Count, Top: float64(max(mostRanged, mostHashed))}
		for i, size := range picture.Peaks(bins, side.sizes) {
			sheet.Bar(chart.Bar(i, size), side.tone).Tip(say.ReducerTip.With(bins.Name(i), int(size)))
			chart.Value(sheet.Shape, i, size, wording.Number(int(size)), "size")
		}
		chart.Axis(sheet.Shape, bins.First)
		y = chart.Area.Bottom() + 32
	}
	if bins := picture.BinsOf(len(ranged), maxBars); bins.Size > 1 {
		y = sheet.Note(y, say.BarsBinned.With(bins.Size))
	}
	sheet.KeyFrame(say.RangeAgainstHash.With(mostRanged, mostHashed))
	return sheet.View(say.ContrastTitle.With(), y)
}
