package heap

import (
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	// The disk has room for runColumns runs. If there are more, the last column stands for the rest.
	runColumns = trace.ListedRuns
	runWidth   = 98.0
)

// Spill shows a holder fill up, write its runs to the disk, and merge them.
func Spill(task *run.Task, holder *trace.Holder) picture.View {
	sheet, estimated, first := picture.NewSheet(), holder.Kind.Estimated(), holder.Runs[0]
	height := 3*picture.Line + 10
	if len(first.Keys)+len(holder.Rest.Keys) > 0 {
		height += picture.Line * (trace.ListedKeys + 1)
	}
	tank := picture.Area(picture.Right-runWidth-8, 40, runWidth+8, height+picture.Row+6)
	disk := picture.Area(picture.Left, tank.Y, tank.X-picture.Left-10, tank.H)
	inTank := picture.Area(tank.X+4, tank.Y+picture.Row+2, runWidth, height)
	column := func(i int) picture.Rect {
		return picture.Area(disk.X+4, inTank.Y, disk.W-8, height).Column(i, runColumns, 5)
	}

	place := wording.MemoryLabel
	if holder.Kind.InPython() {
		place = wording.WorkerLabel
	}
	sheet.Text(picture.At(tank.Centre().X-12, 12), wording.SpillInput.With("records", records(holder.Taken.Records), "size", sizeOf(holder.Taken.Bytes, estimated)), picture.Ending)
	sheet.Arrow(picture.At(tank.Centre().X, 4), tank.North(), picture.Narrow, picture.Thick)
	sheet.Box(tank, picture.Plain, picture.Thick)
	sheet.Text(picture.At(tank.Centre().X, tank.Y+14), place.With(), picture.Bold, picture.Centred)
	sheet.Box(disk, picture.Muted)
	sheet.Text(picture.At(disk.X+8, disk.Y+14), wording.DiskLabel.With(), picture.Bold)

	full := sheet.KeyFrame(whyItSpills(task, holder))
	drawRun(sheet.Group(picture.Narrow).Only(full), inTank, "", trace.SortedRun{Load: first.Load}, false)
	leaves := sheet.KeyFrame(wording.SpillLeaves.With("order", wording.RunOrders[holder.Kind].With()))
	repeats := leaves
	if holder.RunCount > 1 {
		repeats = sheet.KeyFrame(wording.SpillRepeats.With("n", holder.RunCount-1, "records", records(holder.Spilled.Records), "size", sizeOf(holder.Spilled.Bytes, estimated)))
	}
	var sources []picture.Rect
	left := holder.Spilled
	for i, spilled := range holder.Runs {
		name, frame := wording.RunLabel.With("n", i+1), repeats
		if i == 0 {
			frame = leaves
		}
		if i == runColumns-1 && holder.RunCount > runColumns {
			name, spilled = wording.MoreRuns.With("n", holder.RunCount-i), trace.SortedRun{Load: left}
		}
		drawRun(sheet.Group(picture.Shuffle, "run").Arrives(frame, inTank.X-column(i).X, 0), column(i), name, spilled, true)
		sources, left = append(sources, column(i)), trace.Load{Records: left.Records - spilled.Records, Bytes: left.Bytes - spilled.Bytes}
	}

	ending, joining := wording.SpillMerges, wording.MergeLabel
	if holder.Rest.Records > 0 {
		ending, sources = wording.SpillMergesAll, append(sources, inTank)
	}
	if holder.Kind == trace.WindowBuffer || holder.Kind == trace.PythonMap {
		ending, joining = wording.SpillReadsBack, wording.ReadBackLabel
	}
	merges := sheet.KeyFrame(ending.With())
	if holder.Rest.Records > 0 {
		drawRun(sheet.Group(picture.Narrow).From(merges), inTank, "", holder.Rest, false)
	}
	return sheet.View(wording.SpillTitle.With("partition", task.Partition), drawMerge(sheet.Group().From(merges), merges, tank.Bottom()+40, sources, joining.With(), holder.Merged))
}

func whyItSpills(task *run.Task, holder *trace.Holder) string {
	short, first := holder.Shortage, holder.Runs[0]
	why := map[trace.ShortageReason]wording.Phrase{
		trace.ShareUsed: wording.SpillFull, trace.Displaced: wording.SpillDisplaced, trace.RecordsForced: wording.SpillForced, trace.WorkerFull: wording.SpillWorker,
	}[short.Reason]
	if short.Reason == trace.ShareUsed && (first.Bytes > short.Limit || short.Wanted == first.Bytes) {
		why = wording.SpillUnasked
	}
	return why.With("task", task.Partition, "records", records(first.Records), "holder", wording.Holders[holder.Kind].With(),
		"size", sizeOf(first.Bytes, holder.Kind.Estimated()), "wanted", size(short.Wanted), "limit", size(short.Limit))
}

func drawRun(on *picture.Shape, at picture.Rect, name string, sorted trace.SortedRun, isFile bool) {
	if isFile {
		on.File(at)
	} else {
		on.Box(at)
	}
	line := func(i int, text string, styles ...picture.Style) {
		on.Fitted(at.North().Plus(0, 14+picture.Line*float64(i)), at.W-6, text, append(styles, picture.Centred)...)
	}
	if name != "" {
		line(0, name, picture.Bold)
	}
	line(1, picture.Named(wording.RunRows, sorted.Records, at.W+12), picture.Plain)
	line(2, size(sorted.Bytes), picture.Muted)
	if len(sorted.Keys) > 0 {
		on.Rule(picture.At(at.X+8, at.Y+5+3*picture.Line), picture.At(at.Right()-8, at.Y+5+3*picture.Line))
	}
	for i, key := range sorted.Keys {
		line(3+i, key, picture.Code, picture.Plain, "head")
	}
	if 0 < len(sorted.Keys) && len(sorted.Keys) < sorted.Records {
		line(3+len(sorted.Keys), "…", picture.Muted)
	}
}

// drawMerge joins the runs, and returns the y under the first keys that come of it.
func drawMerge(on *picture.Shape, frame int, y float64, sources []picture.Rect, label string, keys []string) float64 {
	const width = 150.0
	merge := picture.Area((picture.Width-width)/2, y, width, picture.Row)
	for i, source := range sources {
		on.Drop(source.South(), merge.Column(i, len(sources), 0).North(), picture.Plain)
	}
	on.Tag(merge, label, picture.Active)
	on.Arrow(merge.South(), merge.South().Plus(0, 20), picture.Narrow, picture.Thick)
	y = merge.Bottom() + 24
	if len(keys) == 0 {
		return y
	}
	for i, key := range keys {
		at := picture.Area(picture.Left, y, picture.Right-picture.Left-18, picture.Row).Column(i, len(keys), 4)
		on.Chip(at, key, picture.Narrow, "merged").Arrives(frame, merge.Centre().X-at.Centre().X, merge.Y-at.Y)
	}
	on.Text(picture.At(picture.Right, y+picture.Row/2), "…", picture.Muted, picture.Ending)
	return y + picture.Row + 4
}
