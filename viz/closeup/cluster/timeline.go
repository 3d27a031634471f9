package cluster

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
	maxLanes = 16
	// maxStageFrames is how many of a job's stages appear one by one.
	maxStageFrames = 12
)

// Timeline shows a job's tasks in waves over the slots, a stage at a time, and ends on what held it up.
func Timeline(model *run.Run, job *run.Job) picture.View {
	sheet := picture.NewSheet()
	longest := slices.MaxFunc(job.Tasks, byDuration)
	chart := Gantt{Slots: lanes(model, longest.Slot), FromMs: job.StartMs, ToMs: job.End.EndMs}
	names := max(64, picture.Measure(wording.LaneName.With("n", slices.Max(model.Cluster.Slots)))+12)
	chart.Area = picture.Area(names, picture.Row, picture.Right-names, float64(len(chart.Slots))*min(max(200/float64(len(chart.Slots)), 17), 40))
	chart.Axis(sheet.Shape)
	drawExecutors(sheet, model, chart)

	stages := byStage(job.Tasks)
	for i := range stages {
		chart.NamesStages = chart.NamesStages || stillRunning(stages, i) != nil
	}
	merged, frame, headings := false, 0, headingsOf(chart, stages)
	for i, tasks := range stages {
		if i < maxStageFrames {
			frame = sheet.Frame(wavesCaption(tasks[0].Of.Fit.AtOnce, tasks, stillRunning(stages, i)))
		}
		group := sheet.Group().From(frame)
		if len(headings) > 0 && headings[0].first == i {
			group.Rule(picture.At(headings[0].x, 3), picture.At(headings[0].x, chart.Area.Bottom()), picture.Plain)
			group.Text(picture.At(headings[0].left(), 10), headings[0].name(), picture.Bold)
			headings = headings[1:]
		}
		merged = chart.Draw(group, tasks, func(task *run.Task, bar *picture.Shape, box picture.Rect) {
			bar.Opens(address.OfTask(address.Task, address.Ref(task)), wording.TaskTip.With("partition", task.Partition, "stage", task.Stage, "time", Duration(task.EndMs-task.StartMs)))
			if task.Outcome == trace.TaskOutrun {
				end := picture.Area(box.Right()-min(box.H, box.W), box.Y, min(box.H, box.W), box.H)
				bar.Box(end, picture.Broken)
				bar.Cross(end.Inset(end.W/4), picture.Broken, picture.Thick)
			} else if task.Outcome != trace.TaskSucceeded {
				bar.Cross(box.Inset(1), picture.Broken, picture.Thick)
			} else if task.RecoveryMs > 0 {
				bar.Box(box, picture.Broken, picture.Hollow, picture.Thick)
			}
		}) || merged
	}

	finding, culprit := diagnose(model, stages)
	frame = sheet.KeyFrame(phrase.Sentences(wording.JobTook.With("time", Duration(job.End.EndMs-job.StartMs)), finding))
	if culprit != nil {
		if box, drawn := chart.Box(culprit); drawn {
			sheet.Box(box.Inset(-1), picture.Plain, picture.Hollow, picture.Thick, "culprit").Only(frame)
		}
	}
	drawSpeculations(sheet, chart, job)
	var sleep []picture.Key
	if slices.ContainsFunc(job.Tasks, func(t *run.Task) bool { return t.Cost.Sleep > 0 }) {
		sleep = []picture.Key{{Label: wording.PriceSleep.With(), Tone: sleepTone}}
	}
	y := DrawPrices(sheet.Shape, chart.Area.Bottom()+32, model.Cluster.Costs, sleep...)
	for _, key := range timelineKeys {
		if slices.ContainsFunc(job.Tasks, key.explains) {
			y = sheet.Note(y, key.text.With())
		}
	}
	if chart.NamesStages {
		y = sheet.Note(y, wording.StageTaskKey.With())
	}
	if merged {
		y = sheet.Note(y, wording.TasksMerged.With())
	}
	y = sheet.NoteIfAny(y, wording.SlotsHidden, len(model.Cluster.Slots)-len(chart.Slots))
	return sheet.View(wording.TimelineTitle.With("job", job.Job), y)
}

// timelineKeys each stand under a timeline that has a task which they explain.
var timelineKeys = []struct {
	text     wording.Phrase
	explains func(*run.Task) bool
}{
	{wording.IdleLaneKey, func(t *run.Task) bool { return t.Of.Fit.IdleCores > 0 || len(t.Cores) > 1 }},
	{wording.HeldKey, func(t *run.Task) bool { return len(t.Cores) > 1 }},
	{wording.OutrunKey, func(t *run.Task) bool { return t.Outcome == trace.TaskOutrun }},
	{wording.FailureKey, func(t *run.Task) bool { return t.Outcome != trace.TaskSucceeded && t.Outcome != trace.TaskOutrun }},
	{wording.RecoveryKey, func(t *run.Task) bool { return t.Outcome == trace.TaskSucceeded && t.RecoveryMs > 0 }},
}

// stillRunning is a task of an earlier stage that has not ended when stage number i starts, if there is one.
func stillRunning(stages [][]*run.Task, i int) *run.Task {
	for _, earlier := range slices.Backward(stages[:i]) {
		for _, task := range earlier {
			if task.Stage != stages[i][0].Stage && task.EndMs > stages[i][0].StartMs {
				return task
			}
		}
	}
	return nil
}

func wavesCaption(slots int, tasks []*run.Task, beside *run.Task) string {
	tasks = value.Kept(tasks, func(task *run.Task) bool { return !task.Speculative })
	if beside != nil {
		return wording.StageShares.With("stage", tasks[0].Stage, "other", beside.Stage, "n", len(tasks))
	}
	return wording.StageWaves.With("stage", tasks[0].Stage, "n", len(tasks), "slots", slots, "waves", (len(tasks)+slots-1)/slots)
}

// drawExecutors brackets the lanes of each executor.
func drawExecutors(sheet *picture.Sheet, model *run.Run, chart Gantt) {
	first := 0
	for i, slot := range chart.Slots {
		executor := model.Cluster.Slots[slot]
		if i+1 < len(chart.Slots) && model.Cluster.Slots[chart.Slots[i+1]] == executor {
			continue
		}
		x, top, bottom := chart.Area.X-6, chart.Lane(first).Y, chart.Lane(i).Bottom()
		sheet.Line([]picture.Point{picture.At(x+3, top), picture.At(x, top), picture.At(x, bottom), picture.At(x+3, bottom)}, picture.Muted)
		sheet.Fitted(picture.At(x-4, (top+bottom)/2), x-4, wording.LaneName.With("n", executor), picture.Muted, picture.Ending)
		first = i + 1
	}
}

// lanes picks the slots to draw, which include the one given, and orders them by executor.
func lanes(model *run.Run, including int) []int {
	slots := value.Tabulated(min(len(model.Cluster.Slots), maxLanes), func(i int) int { return i })
	slots[len(slots)-1] = max(including, len(slots)-1)
	slices.SortStableFunc(slots, func(a, b int) int { return model.Cluster.Slots[a] - model.Cluster.Slots[b] })
	return slots
}

func byDuration(a, b *run.Task) int { return cmp.Compare(a.EndMs-a.StartMs, b.EndMs-b.StartMs) }

// byStage cuts a job's tasks wherever another attempt at a stage begins.
func byStage(tasks []*run.Task) (stages [][]*run.Task) {
	for i, task := range tasks {
		if i == 0 || task.Stage != tasks[i-1].Stage || task.StageAttempt != tasks[i-1].StageAttempt {
			stages = append(stages, nil)
		}
		stages[len(stages)-1] = append(stages[len(stages)-1], task)
	}
	return stages
}

// diagnose names what costs the most in the job's longest stage, and the task to blame if there is one.
func diagnose(model *run.Run, stages [][]*run.Task) (string, *run.Task) {
	span := func(tasks []*run.Task) float64 {
		return slices.MaxFunc(tasks, func(a, b *run.Task) int { return cmp.Compare(a.EndMs, b.EndMs) }).EndMs - tasks[0].StartMs
	}
	tasks := slices.MaxFunc(stages, func(a, b []*run.Task) int { return cmp.Compare(span(a), span(b)) })
	sorted := slices.SortedStableFunc(slices.Values(tasks), byDuration)
	slowest, others := sorted[len(sorted)-1], sorted[:max(1, len(sorted)-1)]
	median := (others[len(others)/2].Cost.Total() + others[(len(others)-1)/2].Cost.Total()) / 2
	var total trace.TaskCost
	for _, task := range tasks {
		total = sum(total, task.Cost)
	}
	slots, stage, ratio := slowest.Of.Fit.AtOnce, slowest.Stage, slowest.Cost.Total()/median
	spilled := ""
	if slowest.Spilled > 0 {
		spilled = wording.Spills.With("partition", slowest.Partition, "n", slowest.Spilled)
	}
	switch {
	case ratio >= 2 && slowest.Cost.Total() >= span(tasks)/2:
		return phrase.Sentences(wording.Straggler.With("partition", slowest.Partition, "stage", stage, "ratio", picture.Decimal(ratio)), spilled), slowest
	case len(tasks) > slots && slowest.Of.Fit.IdleCores > 0:
		if len(stages) == 1 {
			return idleCaption(model.Cluster, slowest.Of.Fit), nil
		}
		return phrase.Sentences(wording.LongestStage.With("stage", stage), idleCaption(model.Cluster, slowest.Of.Fit)), nil
	case len(tasks) > 2*slots && total.Launch > total.Total()/4:
		return wording.TooMany.With("stage", stage, "share", int(100*total.Launch/total.Total()), "n", len(tasks)), nil
	case 2*len(tasks) <= slots && total.Launch < total.Total()/2:
		return phrase.Sentences(wording.TooFew.With("stage", stage, "n", len(tasks), "idle", slots-len(tasks), "slots", slots), spilled), nil
	case spilled != "":
		return spilled, slowest
	case len(stages) > 1:
		return wording.Barrier.With(), nil
	case len(tasks) == 1:
		return "", nil
	}
	return wording.NoBarrier.With(), nil
}
