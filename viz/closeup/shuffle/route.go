// Package shuffle draws the inside of a shuffle, in the order that records meet it.
//
//	route.go   a key's hash, remainder and bucket
//	search.go  a key's way among a range partitioner's bounds
//	table.go   combining values by key, on either side
//	matrix.go  every mapper's block for every reducer
//	fetch.go   one reducer's column, and what it makes of it
//	sizes.go   how evenly the reducers are loaded
package shuffle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const maxRoutes = 12

// Routes shows how the keys of one map task find their buckets.
func Routes(task *run.Task) picture.View {
	routes, partitioner := chosenRoutes(task.Write.Routes), *task.Write.Partitioner
	if method := routes[0].Method; method == trace.ByLinearSearch || method == trace.ByBinarySearch {
		return searches(partitioner, task, routes)
	}
	sheet, partitions := picture.NewSheet(), partitioner.Partitions
	firstNegative := slices.IndexFunc(routes, func(r trace.Route) bool { return r.Hash < 0 })
	rows := 3
	if slices.ContainsFunc(routes, corrected) {
		rows = 4
	} else if routes[0].Method == trace.ByGetPartition {
		rows = 2
	}
	row := func(i int) picture.Rect { return picture.Area(128, 4, picture.Right-128, picture.Row+4).Below(i, 14) }
	buckets := drawBuckets(sheet, row(rows-1).Bottom()+40, partitions, routes)
	work := sheet.Slot()
	for i, route := range routes {
		frame := sheet.Add(picture.Frame{Caption: routeCaption(route, partitions), InStory: i == 0 || i == firstNegative})
		lines := [][2]string{
			{wording.KeyLabel.With(), route.Key},
			{hashName(route, partitioner), strconv.FormatInt(route.Hash, 10)},
			{wording.RemainderLabel.With(), remainder(route, partitions, row(0).W)},
		}
		if corrected(route) {
			lines = append(lines, [2]string{wording.CorrectionLabel.With(), fmt.Sprintf("%d + %d = %d", route.Remainder, partitions, route.Reducer)})
		}
		lines = lines[:min(len(lines), rows)]
		sum := work.At(frame)
		for j, line := range lines {
			sum.Fitted(row(j).West().Plus(-10, 0), row(j).X-10, line[0], picture.Ending, picture.Muted)
			sum.Chip(row(j), line[1], []picture.Style{picture.Active, picture.Plain, picture.Plain, picture.Replan}[j], "working")
			if j > 0 {
				sum.Arrow(row(j-1).South(), row(j).North(), picture.Muted)
			}
		}
		buckets.receive(sheet, sum, frame, route, row(len(lines)-1).South())
	}
	return sheet.View(wording.RouteTitle.With("partition", task.Partition), buckets.bottom)
}

// chosenRoutes keeps the first few, and among them a negative hash if there is one.
func chosenRoutes(all []trace.Route) []trace.Route {
	routes := slices.Clone(all[:min(len(all), maxRoutes)])
	if i := slices.IndexFunc(all, corrected); i >= maxRoutes {
		routes[maxRoutes-1] = all[i]
	}
	return routes
}

// corrected is whether the JVM's remainder is negative. Python's never is.
func corrected(route trace.Route) bool {
	return route.Remainder < 0 && route.Method != trace.ByPortableHash
}

func hashName(route trace.Route, partitioner trace.Partitioner) string {
	if route.Method == trace.ByFunction {
		return cmp.Or(partitioner.Function, wording.YourFunction.With())
	}
	return string(route.Method)
}

func remainder(route trace.Route, partitions int, room float64) string {
	result := int64(route.Reducer)
	if corrected(route) {
		result = route.Remainder
	}
	if sum := fmt.Sprintf("%d %% %d = %d", route.Hash, partitions, result); picture.Measure(sum, picture.Code) <= room-6 {
		return sum
	}
	return fmt.Sprintf("… %% %d = %d", partitions, result)
}

func routeCaption(route trace.Route, partitions int) string {
	key := picture.Brief(route.Key)
	hash := wording.Hashes.With("method", route.Method, "key", key, "hash", route.Hash)
	if route.Method == trace.ByFunction {
		hash = wording.FunctionGives.With("result", route.Hash, "key", key)
	} else if route.Modelled {
		hash = wording.HashModelled.With("key", key, "hash", route.Hash)
	}
	switch {
	case route.Method == trace.ByGetPartition:
		return wording.PartitionerGives.With("key", key, "reducer", route.Reducer)
	case route.Dealt:
		return wording.DealtInTurn.With("key", key, "n", partitions, "reducer", route.Reducer)
	case corrected(route):
		return phrase.Sentences(hash, wording.RemainderCorrected.With("n", partitions, "remainder", route.Remainder, "reducer", route.Reducer))
	case route.Hash < 0 && route.Method == trace.ByPortableHash:
		return phrase.Sentences(hash, wording.RemainderInPython.With("n", partitions, "reducer", route.Reducer))
	}
	return phrase.Sentences(hash, wording.RemainderIs.With("n", partitions, "reducer", route.Reducer))
}

// buckets are the reducers' boxes, which fill with keys.
type buckets struct {
	boxes  map[int]picture.Rect
	filled map[int]int
	bottom float64
}

// drawBuckets draws all of a few buckets; of many, those that the routes use.
func drawBuckets(sheet *picture.Sheet, y float64, partitions int, routes []trace.Route) *buckets {
	const few = 4
	keys, deepest := map[int]int{}, 1
	for reducer := 0; reducer < partitions && partitions <= few; reducer++ {
		keys[reducer] = 0
	}
	for _, route := range routes {
		keys[route.Reducer]++
		deepest = max(deepest, keys[route.Reducer])
	}
	columns := min(len(keys), few)
	grid := picture.Grid{First: picture.Across(y, picture.Row+4+float64(deepest)*(picture.Row+2)).Column(0, columns, 6), Columns: columns, Gap: 6}
	b := &buckets{boxes: map[int]picture.Rect{}, filled: map[int]int{}, bottom: grid.Bottom(len(keys)) + 6}
	for i, reducer := range slices.Sorted(maps.Keys(keys)) {
		box := grid.Cell(i)
		b.boxes[reducer] = box
		sheet.Box(box, picture.Shuffle)
		sheet.Fitted(box.North().Plus(0, 13), box.W, wording.BucketName.With("n", reducer), picture.Centred, picture.Bold, picture.Shuffle)
	}
	if len(keys) < partitions {
		b.bottom = sheet.Note(b.bottom, wording.BucketsHidden.With("shown", len(keys), "all", partitions))
	}
	return b
}

// receive drops a key into its bucket for good, and points at it in this frame.
func (b *buckets) receive(sheet *picture.Sheet, now *picture.Shape, frame int, route trace.Route, from picture.Point) {
	box := b.boxes[route.Reducer]
	chip := picture.Area(box.X+4, box.Y+picture.Row+2, box.W-8, picture.Row).Below(b.filled[route.Reducer], 2)
	b.filled[route.Reducer]++
	now.Drop(from, box.North(), picture.Shuffle, picture.Thick)
	now.Box(box, picture.Shuffle, picture.Hollow, picture.Thick)
	sheet.Chip(chip, route.Key, picture.Plain, "routed").Arrives(frame, from.X-chip.Centre().X, from.Y-chip.Y).Opens(followKey(route.Key))
}

// followKey is the id and the label of the view of all the records with a key.
func followKey(key string) (id, label string) {
	return address.OfFollowed(trace.Focus{Key: key}), wording.FollowKey.With("key", key)
}
