package cluster

import (
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	maxBars = 80
	// A task is skewed if it takes in skewFactor times the median, and at least skewBytes.
	skewFactor = 5
	skewBytes  = 64 << 10
)

// quantity is something that each task has an amount of.
type quantity struct {
	name  wording.Phrase
	tone  picture.Style
	of    func(*run.Task) int64
	write func(float64) string
}

var quantities = []quantity{
	{wording.MeasuredTime, picture.Done, func(t *run.Task) int64 { return int64(t.EndMs - t.StartMs) }, wording.RealTime},
	{wording.TimeInGC, picture.Broken, func(t *run.Task) int64 { return t.Metrics.GCMs }, wording.RealTime},
	{wording.MeasuredInput, picture.Narrow, func(t *run.Task) int64 { return t.Metrics.InputBytes }, wording.ByteSize[float64]},
	{wording.MeasuredFetched, picture.Shuffle, func(t *run.Task) int64 { return t.Metrics.LocalBytes + t.Metrics.RemoteBytes }, wording.ByteSize[float64]},
	{wording.MeasuredWritten, picture.Shuffle, func(t *run.Task) int64 { return t.Metrics.WrittenBytes }, wording.ByteSize[float64]},
	{wording.MeasuredSpilled, picture.Replan, func(t *run.Task) int64 { return t.Metrics.SpilledBytes }, wording.ByteSize[float64]},
}

// MeasuredTasks charts a stage's successful tasks, of which there must be one or more.
func MeasuredTasks(tasks []*run.Task) picture.View {
	tasks = slices.SortedFunc(slices.Values(tasks), func(a, b *run.Task) int { return a.Partition - b.Partition })
	sheet, bins, y := picture.NewSheet(), picture.BinsOf(len(tasks), maxBars), 0.0
	label := func(bin int) string { return picture.Numbered(tasks[bin*bins.Size].Partition) }
	for _, q := range quantities {
		all := value.Mapped(tasks, q.of)
		largest, median := float64(slices.Max(all)), medianTask(all)
		if largest <= 0 {
			continue
		}
		y = sheet.Heading(y, q.name.With())
		chart := picture.Chart{Area: picture.Area(picture.Left, y+8, 330, 64), Bars: bins.Count, Top: largest}
		for i, peak := range picture.Peaks(bins, all) {
			sheet.Bar(chart.Bar(i, peak), q.tone).Tip(wording.MeasuredTip.With("task", label(i), "amount", q.write(peak)))
		}
		chart.Axis(sheet.Shape, label)
		chart.Levels(sheet.Shape,
			picture.Level{Value: largest, Name: wording.MeasuredLargest.With(), Amount: q.write(largest), Tone: picture.Muted},
			picture.Level{Value: median, Name: wording.Median.With(), Amount: q.write(median), Tone: picture.Plain})
		y = chart.Area.Bottom() + 32
	}
	if bins.Size > 1 {
		y = sheet.Note(y, wording.MeasuredBinned.With("n", bins.Size))
	}
	title := wording.MeasuredTasks.With("stage", tasks[0].Stage)
	sheet.Frame(phrase.Sentences(title+".", MeasuredSkew(tasks)))
	view := sheet.View(title, y)
	view.About = picture.Subject{Job: &tasks[0].Job, Stage: &tasks[0].Stage}
	return view
}

// MeasuredSkew points out a task that takes in far more than the others, if there is one.
func MeasuredSkew(tasks []*run.Task) string {
	all := value.Mapped(tasks, func(t *run.Task) int64 {
		return t.Metrics.InputBytes + t.Metrics.LocalBytes + t.Metrics.RemoteBytes
	})
	largest, median := slices.Max(all), medianTask(all)
	if largest < skewBytes || float64(largest) < skewFactor*median {
		return ""
	}
	return wording.MeasuredSkew.With("stage", tasks[0].Stage, "task", tasks[slices.Index(all, largest)].Partition, "size", wording.ByteSize(largest), "median", wording.ByteSize(median))
}

// medianTask is the amount of one task, as Spark's UI picks it, and never the mean of two.
func medianTask(amounts []int64) float64 {
	return float64(slices.Sorted(slices.Values(amounts))[len(amounts)/2])
}
