package cluster

import (
	"cmp"
	"maps"
	"slices"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	maxRows = 32
	// MeasuredTasks narrower than this are drawn as one bar with their neighbours.
	narrowestMeasuredBar = 3.0
	barGap               = 1.0
	maxLegend            = 8
	maxMarks             = 200
)

// MeasuredTimeline draws a job's tasks, of which there must be one or more, at the times when they ran.
func MeasuredTimeline(model *run.Run, job *run.Job) picture.View {
	tasks := slices.SortedStableFunc(slices.Values(job.Tasks), func(a, b *run.Task) int { return cmp.Compare(a.StartMs, b.StartMs) })
	places, tones := map[int]int{}, map[int]picture.Style{}
	var legend []picture.Key
	endMs := job.End.EndMs
	for _, task := range tasks {
		places[task.Slot], endMs = 0, max(endMs, task.EndMs)
		if tones[task.Stage] == "" {
			tones[task.Stage] = picture.Series(len(tones))
			legend = append(legend, picture.Key{Label: wording.StageName.With("id", task.Stage), Tone: tones[task.Stage]})
		}
	}
	slots := slices.Sorted(maps.Keys(places))
	rows := picture.BinsOf(len(slots), maxRows)
	for i, slot := range slots {
		places[slot] = rows.Of(i)
	}
	chart := Gantt{Slots: make([]int, rows.Count), FromMs: job.StartMs, ToMs: endMs}
	chart.Area = picture.Area(64, 8, picture.Right-64, min(36*float64(rows.Count), 288))

	sheet := picture.NewSheet()
	chart.Axis(sheet.Shape)
	for row, last, free := 0, -1, 0.0; row < rows.Count; row++ {
		if executor, y := model.Cluster.Slots[slots[row*rows.Size]], chart.Lane(row).Centre().Y; executor != last && y >= free {
			sheet.Fitted(picture.At(picture.Left, y), 58, model.Log.Executors[executor], picture.Muted)
			last, free = executor, y+picture.Line
		}
	}
	boxOf := func(task *run.Task) picture.Rect {
		lane, x := chart.Lane(places[task.Slot]), chart.X(task.StartMs)
		return picture.Area(x, lane.Y, max(chart.X(task.EndMs)-x-barGap, 0.8), lane.H)
	}
	drawBars(sheet, tasks, boxOf, tones)

	legend = legend[:min(len(legend), maxLegend)]
	failed := slices.DeleteFunc(slices.Clone(tasks), func(t *run.Task) bool { return t.Outcome == trace.TaskSucceeded })
	for _, task := range failed[:min(len(failed), maxMarks)] {
		sheet.Cross(boxOf(task), picture.Plain)
	}
	slowest := slices.MaxFunc(tasks, byDuration)
	sheet.Box(boxOf(slowest), picture.Plain, picture.Hollow, picture.Thick)
	finding := wording.MeasuredSlowest.With("task", slowest.Partition, "stage", slowest.Stage, "time", wording.RealTime(slowest.EndMs-slowest.StartMs))
	sheet.Frame(finding)

	y := sheet.Note(sheet.Legend(chart.Area.Bottom()+28, legend...), wording.MeasuredLanes.With())
	if rows.Size > 1 {
		y = sheet.Note(y, wording.MeasuredFolded.With("cores", len(slots), "rows", rows.Count))
	}
	y = sheet.NoteIfAny(y, wording.MeasuredFailed, len(failed))
	view := sheet.View(wording.MeasuredTimeline.With("job", job.Job), y)
	view.About = picture.Subject{Job: &job.Job}
	return view
}

// drawBars merges a row's tasks where they overlap or are too narrow, so that the picture's size is bounded.
func drawBars(sheet *picture.Sheet, tasks []*run.Task, boxOf func(*run.Task) picture.Rect, tones map[int]picture.Style) {
	type bar struct {
		picture.Rect
		first *run.Task
		tasks int
	}
	var bars []*bar
	open := map[float64]*bar{}
	for _, task := range tasks {
		box := boxOf(task)
		last := open[box.Y]
		if last != nil && (box.X < last.X+narrowestMeasuredBar || last.first.Stage == task.Stage && last.first.Slot != task.Slot && box.X < last.Right()) {
			last.W, last.tasks = max(last.W, box.Right()-last.X), last.tasks+1
			continue
		}
		if last != nil && last.first.Slot == task.Slot {
			// A core starts its next task before the driver has logged the end of the last.
			last.W = min(last.W, box.X-last.X-barGap)
		}
		open[box.Y] = &bar{box, task, 1}
		bars = append(bars, open[box.Y])
	}
	for _, b := range bars {
		shape := sheet.Bar(b.Rect, tones[b.first.Stage])
		if task := b.first; b.tasks == 1 {
			shape.Tip(wording.TaskTip.With("partition", task.Partition, "stage", task.Stage, "time", wording.RealTime(task.EndMs-task.StartMs)))
			if label := picture.Numbered(task.Stage) + "." + picture.Numbered(task.Partition); b.H >= picture.Line && picture.Measure(label)+6 < b.W {
				sheet.Text(b.West().Plus(3, 0), label, picture.Haloed)
			}
		}
	}
}
