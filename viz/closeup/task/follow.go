package task

import (
	"cmp"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	maxStops  = 24
	maxAcross = 5
	rowPitch  = 54.0
	// gutter is the room for an RDD's name, left of its records.
	gutter = 112.0
)

// Trail shows the followed records with a row for each RDD, and tells their story a row at a time.
func Trail(model *run.Run, focus trace.Focus, trail []trace.TrailStop) picture.View {
	sheet, title := picture.NewSheet(), wording.FollowKey.With("key", picture.Brief(focus.Key))
	if focus.Record != nil {
		title = wording.FollowRecord.With()
	}
	if len(trail) == 0 {
		sheet.Frame(wording.NothingToFollow.With())
		return sheet.View(title, picture.Row)
	}
	stops, whole := around(trail), sheet.Group()
	sheet.Add(picture.Frame{Caption: overview(focus, trail), Records: slices.Concat(value.Mapped(trail, refs)...)})

	edges, boxes, y := sheet.Group(), map[trace.RecordRef]picture.Rect{}, 0.0
	for i, stop := range stops {
		rdd, shown := model.RDD(stop.RDD), chosen(stop)
		frame := sheet.Add(picture.Frame{Caption: caption(model, stop), Records: refs(stop)})
		whole.Box(picture.Area(1, y+1, picture.Width-2, 42), picture.Active).Only(frame)
		label := cmp.Or(rdd.Name, rdd.Operator, rdd.Label())
		if i > 0 && rdd.Name == "" && rdd.Operator == model.RDD(stops[i-1].RDD).Operator && rdd.Class != trace.PythonStep {
			label = rdd.Class
		}
		sheet.Fitted(picture.At(picture.Left+2, y+13), gutter-8, label, picture.Bold)
		sheet.Fitted(picture.At(picture.Left+2, y+31), gutter-8, place(stop, len(shown)), picture.Muted)
		for i, record := range shown {
			box := picture.Area(gutter, y+10, picture.Right-gutter, picture.Row).Column(i, len(shown), 4)
			spare := max(0, box.W-picture.Measure(record.Record, picture.Code)-16)
			box.X, box.W = box.X+spare/2, box.W-spare
			boxes[record.RecordRef] = box
			styles := []picture.Style{picture.Narrow, "followed"}
			if record.Relation == trace.Itself {
				styles = []picture.Style{picture.Active, picture.Thick, "followed"}
				title = wording.FollowThis.With("record", picture.Brief(record.Record))
			}
			sheet.Chip(box, record.Record, styles...).Opens(address.OfFollowed(trace.Focus{Record: &record.RecordRef}), wording.FollowThis.With("record", record.Record))
			for _, parent := range record.From {
				if from, drawn := boxes[parent]; drawn {
					drawEdge(edges, from, box, crossesShuffle(rdd, parent.RDD))
				}
			}
		}
		y += rowPitch
	}
	y -= 6
	y = sheet.NoteIfAny(y, wording.StopsHidden, len(trail)-len(stops))
	view := sheet.View(title, y)
	view.Related = keyLinks(trail)
	return view
}

// drawEdge bends an edge that passes other rows out to the side.
func drawEdge(on *picture.Shape, from, to picture.Rect, shuffled bool) {
	styles := []picture.Style{picture.Narrow}
	if shuffled {
		styles = []picture.Style{picture.Shuffle, picture.Dashed}
	}
	if to.Y-from.Y <= rowPitch {
		on.Drop(from.South(), to.North(), styles...)
		return
	}
	on.Curve(from.East(), picture.At(picture.Width+12, from.Bottom()), picture.At(picture.Width+12, to.Y), to.East(), styles...)
}

// around keeps the stops nearest to the record in focus.
func around(trail []trace.TrailStop) []trace.TrailStop {
	itself := slices.IndexFunc(trail, func(stop trace.TrailStop) bool { return slices.ContainsFunc(stop.Records, isItself) })
	from := max(0, min(itself-maxStops/2, len(trail)-maxStops))
	return trail[from:min(from+maxStops, len(trail))]
}

func isItself(record trace.FollowedRecord) bool { return record.Relation == trace.Itself }

// chosen is as many of a stop's records as can be read side by side.
func chosen(stop trace.TrailStop) []trace.FollowedRecord {
	widest := 0.0
	for _, record := range stop.Records {
		widest = max(widest, picture.Measure(record.Record, picture.Code)+8)
	}
	return stop.Records[:min(len(stop.Records), maxAcross, max(2, int((picture.Right-gutter)/widest)))]
}

func refs(stop trace.TrailStop) []trace.RecordRef {
	return value.Mapped(stop.Records, func(record trace.FollowedRecord) trace.RecordRef { return record.RecordRef })
}

func crossesShuffle(rdd *run.RDD, parent int) bool {
	return slices.ContainsFunc(rdd.Dependencies, func(d trace.Dependency) bool { return d.Parent == parent && d.Shuffle != nil })
}

func place(stop trace.TrailStop, shown int) string {
	if shown < stop.Count {
		return wording.ShownOf.With("shown", shown, "all", stop.Count)
	}
	return inPartitions(stop)
}

func inPartitions(stop trace.TrailStop) string {
	return wording.InPartitions.With("n", len(stop.Partitions), "list", phrase.List(stop.Partitions))
}
