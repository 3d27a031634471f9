package shuffle

import (
	"fmt"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	maxBars = 100
	maxKeys = 4
	// skewedRatio is how many medians make a reducer worth pointing at.
	skewedRatio = 2
)

// load is how a shuffle's records fall to its reducers.
type load struct {
	sizes          []int
	largest, empty int
	median         float64
}

func loadOf(output *trace.ShuffleOutput) load {
	sizes := output.Sizes()
	return load{sizes: sizes, largest: slices.Index(sizes, slices.Max(sizes)), empty: value.CountOf(sizes, 0), median: value.Median(sizes)}
}

// Skewed is whether one reducer gets several times the median, and more than a handful.
func Skewed(output *trace.ShuffleOutput) bool {
	l := loadOf(output)
	return l.sizes[l.largest] > trace.SampledRecords && float64(l.sizes[l.largest]) >= skewedRatio*l.median
}

// Sizes shows the reducers as bars against their median, and the keys that fill the largest.
func Sizes(output *trace.ShuffleOutput) picture.View {
	l, sheet := loadOf(output), picture.NewSheet()
	bins, most := picture.BinsOf(len(l.sizes), maxBars), l.sizes[l.largest]
	chart := picture.Chart{Area: picture.Area(picture.Left, 22, 350, 170), Bars: bins.Count, Top: float64(most)}
	top := output.Reducers[l.largest].TopKeys
	bars, line := sheet.Group(), sheet.Group()
	hot := Skewed(output) && len(top) > 0
	for i, size := range picture.Peaks(bins, l.sizes) {
		bars.Bar(chart.Bar(i, size), picture.Narrow).Tip(wording.ReducerTip.With("reducer", bins.Name(i), "n", int(size)))
		if i == bins.Of(l.largest) && hot {
			bars.Bar(chart.Bar(i, float64(top[0].Count)), picture.Shuffle)
		}
		chart.Value(sheet.Shape, i, size, phrase.Number(int(size)), "size")
	}
	chart.NamedAxis(sheet.Shape, wording.ReducerNoun.With(), bins.First)
	chart.Levels(line, picture.Level{Value: l.median, Name: wording.Median.With(), Amount: picture.Decimal(l.median), Tone: picture.Plain})
	y := chart.Area.Bottom() + 30
	if bins.Size > 1 {
		y = sheet.Note(y, wording.BarsBinned.With("n", bins.Size))
	}
	if len(top) > 0 {
		y = sheet.Heading(y+4, wording.KeysOfLargest.With("reducer", l.largest))
		y = drawKeys(sheet, y, top[:min(len(top), maxKeys)], most, hot)
	}
	sheet.KeyFrame(sizesCaption(l, Skewed(output), top))
	return sheet.View(wording.SizesTitle.With(), y)
}

func drawKeys(sheet *picture.Sheet, y float64, keys []trace.KeyCount, records int, hot bool) float64 {
	for i, key := range keys {
		tone := picture.Narrow
		if i == 0 && hot {
			tone = picture.Shuffle
		}
		chip := picture.Area(picture.Left, y, 130, picture.Row)
		sheet.Chip(chip, key.Key, picture.Plain, "hot-key").Opens(followKey(key.Key))
		bar := picture.Area(chip.Right()+8, y+4, max(2, 170*float64(key.Count)/float64(records)), picture.Row-8)
		sheet.Bar(bar, tone)
		sheet.Text(bar.East().Plus(6, 0), fmt.Sprintf("%s (%d%%)", phrase.Number(key.Count), (200*key.Count+records)/(2*records)))
		y += picture.Row + 3
	}
	return y
}

func sizesCaption(l load, skewed bool, top []trace.KeyCount) string {
	most := l.sizes[l.largest]
	switch {
	case len(l.sizes) == 1:
		return wording.OneReducer.With("n", most)
	case l.median > 0 && !skewed:
		return wording.Even.With("n", most, "median", picture.Decimal(l.median))
	}
	skew := wording.MostlyEmpty.With("empty", l.empty, "all", len(l.sizes), "n", most)
	if l.median > 0 {
		skew = wording.Skewed.With("reducer", l.largest, "n", most, "ratio", picture.Decimal(float64(most)/l.median))
	}
	switch {
	case len(top) == 0 || !skewed:
		return skew
	case 2*top[0].Count >= most:
		return phrase.Sentences(skew, wording.HotKey.With("key", picture.Brief(top[0].Key), "n", top[0].Count))
	}
	return phrase.Sentences(skew, wording.ManyKeys.With("n", top[0].Count))
}
