package shuffle

import (
	"math"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// toldProbes is the most comparisons of one key that get a frame each.
const toldProbes = 8

// searches shows the bounds as fences on a line of keys. The key with the
// longest search goes first, one comparison at a time.
func searches(partitioner trace.Partitioner, task *run.Task, routes []trace.Route) picture.View {
	longest := 0
	for i, route := range routes {
		if len(route.Probes) > len(routes[longest].Probes) {
			longest = i
		}
	}
	routes[0], routes[longest] = routes[longest], routes[0]

	sheet := picture.NewSheet()
	ranges := max(partitioner.Partitions, 1)
	strip := picture.Across(72, 30)
	fence := func(bound int) float64 { return strip.X + strip.W*float64(bound+1)/float64(ranges) }
	sheet.Box(strip, picture.Narrow)
	ruledOut := sheet.Slot()
	drawFences(sheet, strip, partitioner, fence)
	buckets := drawBuckets(sheet, strip.Bottom()+64, ranges, routes)
	work := sheet.Slot()

	// show draws a key above x, with the ranges outside (low, high] ruled out.
	show := func(frame int, key string, x float64, low, high int) *picture.Shape {
		out := ruledOut.At(frame)
		for _, part := range []picture.Rect{picture.Area(strip.X, strip.Y, fence(low)-strip.X, strip.H), picture.Area(fence(high), strip.Y, strip.Right()-fence(high), strip.H)} {
			if part.W > 0.5 {
				out.Bar(part, picture.Muted)
			}
		}
		now, width := work.At(frame), min(picture.Measure(key, picture.Code)+14, 200)
		chip := picture.Area(min(max(x-width/2, picture.Left), picture.Right-width), 30, width, picture.Row)
		now.Chip(chip, key, picture.Active, picture.Thick)
		now.Arrow(picture.At(x, chip.Bottom()), picture.At(x, strip.Y), picture.Active)
		return now
	}
	for i, route := range routes {
		low, high := -1, ranges-1
		for j, probe := range route.Probes {
			if probe.Above {
				low = max(low, probe.Index)
			} else {
				high = min(high, probe.Index)
			}
			if i > 0 || j >= toldProbes-1 && j < len(route.Probes)-1 {
				continue
			}
			frame := sheet.Add(picture.Frame{Caption: probeCaption(route, probe), InStory: j < 3})
			sign := map[bool]string{true: " > ", false: " ≤ "}[probe.Above]
			show(frame, route.Key, fence(probe.Index), low, high).
				Fitted(picture.At(picture.Width/2, 12), picture.Right-picture.Left, picture.Brief(route.Key)+sign+picture.Brief(probe.Bound), picture.Code, picture.Centred, "comparison")
		}
		at := route.Reducer
		if partitioner.Descending {
			at = ranges - 1 - at
		}
		frame := sheet.Add(picture.Frame{Caption: foundCaption(route, partitioner), InStory: i == 0})
		x := (fence(at-1) + fence(at)) / 2
		now := show(frame, route.Key, x, at-1, at)
		now.Fitted(picture.At(picture.Width/2, 12), picture.Right-picture.Left, between(route.Key, partitioner.Bounds, at), picture.Code, picture.Centred, "comparison")
		buckets.receive(sheet, now, frame, route, picture.At(x, strip.Bottom()))
	}
	return sheet.View(wording.SearchTitle.With("partition", task.Partition), buckets.bottom)
}

// drawFences labels as many bounds and ranges as there is room for.
func drawFences(sheet *picture.Sheet, strip picture.Rect, partitioner trace.Partitioner, fence func(int) float64) {
	pitch := fence(0) - fence(-1)
	every := int(math.Ceil(56 / pitch))
	for i := every - 1; i < len(partitioner.Bounds); i += every {
		room := min(pitch*float64(every)-6, 2*(picture.Width-fence(i)))
		sheet.Rule(picture.At(fence(i), strip.Y), picture.At(fence(i), strip.Bottom()+5), picture.Narrow, picture.Thick)
		sheet.Fitted(picture.At(fence(i), strip.Bottom()+16), room, partitioner.Bounds[i], picture.Code, picture.Centred, "bound")
	}
	for i := 0; i < partitioner.Partitions && pitch >= 22; i++ {
		number := i
		if partitioner.Descending {
			number = partitioner.Partitions - 1 - i
		}
		sheet.Text(picture.At(fence(i)-pitch/2, strip.Centre().Y), picture.Named(wording.RangeName, number, pitch), picture.Centred, picture.Bold)
	}
}

// between writes a key between the bounds of its range.
func between(key string, bounds []string, at int) string {
	text := picture.Brief(key)
	if at > 0 && at <= len(bounds) {
		text = picture.Brief(bounds[at-1]) + " < " + text
	}
	if at < len(bounds) {
		text += " ≤ " + picture.Brief(bounds[at])
	}
	return text
}

func probeCaption(route trace.Route, probe trace.Probe) string {
	if probe.Above {
		return wording.AboveBound.With("key", picture.Brief(route.Key), "bound", picture.Brief(probe.Bound))
	}
	return wording.WithinBound.With("key", picture.Brief(route.Key), "bound", picture.Brief(probe.Bound))
}

func foundCaption(route trace.Route, partitioner trace.Partitioner) string {
	search := wording.FoundLinear
	if route.Method == trace.ByBinarySearch {
		search = wording.FoundBinary
	}
	caption := search.With("key", picture.Brief(route.Key), "reducer", route.Reducer, "n", len(route.Probes))
	if partitioner.Descending {
		return phrase.Sentences(caption, wording.Descending.With())
	}
	return caption
}
