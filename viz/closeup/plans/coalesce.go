package plans

import (
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	maxBars = 200
	// toldMoves is how many reducers are packed one at a time.
	toldMoves = 16
	// chartWidth leaves room on the right for the names of a chart's lines.
	chartWidth = 330.0
)

// Coalescing shows reducers above and tasks below, on one scale. Each reducer's bar moves onto its task's stack.
func Coalescing(v trace.Verdict) picture.View {
	c, sheet := v.Coalescing, picture.NewSheet()
	bins, loads := picture.BinsOf(len(c.Sizes), maxBars), value.Mapped(c.After, func(load trace.TaskLoad) int64 { return load.Bytes })
	top := float64(slices.Max(append(slices.Clone(loads), slices.Max(c.Sizes))))
	if float64(c.Target) <= 3*top {
		top = max(top, float64(c.Target))
	}
	target := picture.Level{Value: float64(c.Target), Name: wording.Target.With(), Amount: wording.ByteSize(c.Target), Tone: picture.Replan}

	y := sheet.Heading(0, reducersHeading(c.Sizes))
	reducers := picture.Chart{Area: picture.Area(picture.Left, y+16, chartWidth, 110), Bars: bins.Count, Top: top}
	reducers.Levels(sheet.Shape, target)
	for i, size := range picture.Peaks(bins, c.Sizes) {
		if size > 0 {
			sheet.Bar(reducers.Bar(i, size), picture.Shuffle).Tip(wording.SizeTip.With("reducer", bins.Name(i), "size", wording.ByteSize(size)))
			reducers.Value(sheet.Shape, i, size, wording.ByteSize(size), "reducer-size")
		}
	}
	reducers.NamedAxis(sheet.Shape, wording.ReducerNoun.With(), bins.First)
	y = reducers.Area.Bottom() + 28
	if bins.Size > 1 {
		y = sheet.Note(y, wording.BarsBinned.With("n", bins.Size))
	}
	if !v.Fired || len(c.Tasks) == 0 {
		sheet.KeyFrame(wording.Verdict(v))
		return sheet.View(wording.CoalesceTitle.With(), sheet.Note(y, targetRule(c)))
	}

	sheet.KeyFrame(wording.CoalesceOpening.With("n", len(c.Sizes), "target", target.Amount))
	p := packing{sheet: sheet, of: c, reducers: reducers, bins: bins}
	p.tasks = picture.Chart{Area: picture.Area(picture.Left, y+picture.Row+20, chartWidth, 110), Bars: min(len(loads), maxBars), Top: top}
	if len(loads) < toldMoves && (slices.Contains(c.Moves, trace.PackFoldsBack) || value.CountOf(c.Moves, trace.PackOpens) >= len(loads)) {
		p.tasks.Bars++ // a last run may open, and then prove too small
	}
	p.tasks.Levels(sheet.Shape, target)
	p.tell()
	before, caption := max(len(c.Sizes), len(c.Before)), wording.Verdict(v)
	if before > len(c.Sizes) {
		caption = phrase.Sentences(caption, wording.CoalesceAfterSplit.With("before", before, "after", len(c.Tasks)))
	}
	done := sheet.KeyFrame(caption)
	p.finish(done, loads)
	sheet.Heading(y, wording.TasksHeading.With(), picture.Narrow)
	sheet.Text(picture.At(picture.Right, y+picture.Line/2), wording.TasksDrop.With("before", before, "after", len(c.Tasks)), picture.Bold, picture.Done, picture.Ending, "task-count").From(done)
	y = p.tasks.Area.Bottom() + 28
	y = sheet.NoteIfAny(y, wording.TasksHidden, len(loads)-maxBars)
	return sheet.View(wording.CoalesceTitle.With(), sheet.Note(y, targetRule(c)))
}

func reducersHeading(sizes []int64) string {
	if empty := value.CountOf(sizes, 0); empty > 0 {
		return wording.ReducersSomeEmpty.With("n", len(sizes), "empty", empty)
	}
	return wording.ReducersHeading.With("n", len(sizes))
}

func targetRule(c *trace.Coalescing) string {
	rule := wording.TargetRule
	if c.MinTasks == 1 {
		rule = wording.TargetUnshared
	}
	note := rule.With("advisory", wording.ByteSize(c.Advisory), "total", wording.ByteSize(value.Total(c.Sizes)), "tasks", c.MinTasks, "least", wording.ByteSize(c.MinSize))
	if len(c.Exchanges) > 1 {
		note = phrase.Sentences(note, wording.SizesSummed.With("n", len(c.Exchanges)))
	}
	return phrase.Sentences(note, wording.DriverSizes.With())
}
