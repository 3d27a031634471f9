package cluster

import (
	"math"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	maxSeatedExecutors = 4
	// An executor with more than maxSeatedCores has its cores counted, and not drawn one by one.
	maxSeatedCores = 32
	maxSeatedGPUs  = 8
	seatHeight     = 46.0
)

// Slots shows how a stage's tasks fit on the executors' cores and GPUs, and which of those stand idle.
func Slots(model *run.Run, stage *run.Stage) picture.View {
	sheet, machines, fit := picture.NewSheet(), model.Cluster, stage.Fit
	sheet.KeyFrame(phrase.Sentences(clusterCaption(machines), demandCaption(stage)))
	seated := sheet.KeyFrame(phrase.Sentences(wording.FitAtOnce.With("n", fit.AtOnce), idleCaption(machines, fit), spareCaption(machines, stage)))
	y, drawn := 2.0, min(machines.Executors, maxSeatedExecutors)
	for executor := range drawn {
		cores := value.CountOf(machines.Slots, executor)
		first := value.Kept(stage.Ran, func(task *run.Task) bool { return task.Executor == executor && !task.Speculative })
		first = first[:min(len(first), fit.Slots[executor])]
		box := picture.Across(y, picture.Row+seatHeight+10)
		if machines.GPUs > 0 {
			box.H += picture.Row + 8
		}
		sheet.Box(box, picture.Muted, "executor")
		name := wording.ExecutorName.With("n", executor)
		sheet.Text(picture.At(box.X+8, y+13), name, picture.Bold)
		sheet.Text(picture.At(box.X+14+picture.Measure(name, picture.Bold), y+13), equipment(cores, machines.GPUs), picture.Muted)
		row := picture.Area(box.X+6, y+picture.Row+3, box.W-12, seatHeight)
		if cores > maxSeatedCores {
			sheet.Group().From(seated).Paragraph(row, wording.CoresCounted.With("slots", fit.Slots[executor], "idle", cores-fit.Slots[executor]*fit.CPUs))
		} else {
			drawSeats(sheet, seated, row, cores, fit.CPUs, fit.Slots[executor], first)
		}
		drawGPUs(sheet, seated, picture.Area(row.X, row.Bottom()+6, row.W, picture.Row+2), machines.GPUs, fit.GPUs, first)
		y = box.Bottom() + 8
	}
	y = sheet.NoteIfAny(y, wording.ExecutorsHidden, machines.Executors-drawn)
	return sheet.View(wording.SlotsTitle.With("stage", stage.ID), sheet.Note(y, wording.SlotsKey.With()))
}

// drawSeats draws an executor's cores, and around them the slots with the first task that each ran.
func drawSeats(sheet *picture.Sheet, seated int, row picture.Rect, cores, cpus, slots int, first []*run.Task) {
	pitch, later := min(row.W/float64(cores), 66), sheet.Group().From(seated)
	span := func(from, n int) picture.Rect {
		return picture.Area(row.X+pitch*float64(from)+1.5, row.Y, pitch*float64(n)-3, row.H)
	}
	label := func(over picture.Rect, tone picture.Style, texts ...string) {
		if i := slices.IndexFunc(texts, func(text string) bool { return picture.Measure(text)+2 <= over.W }); i >= 0 {
			later.Text(over.North().Plus(0, 11), texts[i], picture.Centred, tone)
		}
	}
	for slot := range slots {
		if seat := span(slot*cpus, cpus); slot < len(first) {
			later.Box(seat, picture.Narrow, "slot")
			label(seat, picture.Plain, wording.TaskName.With("partition", first[slot].Partition), picture.Numbered(first[slot].Partition))
		} else {
			later.Box(seat, picture.Muted, picture.Hollow, picture.Dashed, "slot")
			label(seat, picture.Muted, wording.NoTask.With())
		}
	}
	label(span(slots*cpus, cores-slots*cpus), picture.Broken, wording.Idle.With())
	for core := range cores {
		side := min(pitch-7, 18)
		square := picture.Area(span(core, 1).Centre().X-side/2, row.Bottom()-22, side, 18)
		sheet.Bar(square, picture.Plain, picture.Hollow, picture.Edged, "core")
		if core >= slots*cpus {
			later.Hatch(square, picture.Broken)
		} else if core < len(first)*cpus {
			later.Bar(square, picture.Narrow)
		}
	}
}

// drawGPUs draws an executor's GPUs, each filled by the shares that the first tasks held.
func drawGPUs(sheet *picture.Sheet, seated int, row picture.Rect, gpus int, demand float64, first []*run.Task) {
	drawn, later := min(gpus, maxSeatedGPUs), sheet.Group().From(seated)
	for gpu := range drawn {
		box := row.Column(gpu, drawn, 6)
		name := picture.Named(wording.GPUName, gpu, box.W)
		x := box.X + picture.Measure(name) + 12
		sheet.Box(box, picture.Plain, picture.Hollow, "gpu")
		sheet.Text(box.West().Plus(6, 0), name)
		room := box.Right() - 3 - x
		holders := value.Kept(first, func(task *run.Task) bool { return slices.Contains(task.GPUs, gpu) })
		if len(holders) == 0 && picture.Measure(wording.Idle.With()) <= room {
			later.Text(picture.At(x+room/2, box.Centre().Y), wording.Idle.With(), picture.Broken, picture.Centred)
		}
		for i, task := range holders[:min(len(holders), int(math.Ceil(1/max(demand, 0.01))))] {
			width := room * min(demand, 1)
			share := picture.Area(x+width*float64(i), box.Y+3, max(width-2, 0.5), box.H-6)
			later.Box(share, picture.Done)
			for _, text := range []string{wording.TaskName.With("partition", task.Partition), picture.Numbered(task.Partition)} {
				if picture.Measure(text)+4 <= share.W {
					later.Text(share.Centre(), text, picture.Centred, picture.Plain)
					break
				}
			}
		}
	}
}

func equipment(cores, gpus int) string {
	if gpus == 0 {
		return wording.Cores.With("n", cores)
	}
	return wording.CoresAndGPUs.With("cores", cores, "gpus", gpus)
}

func clusterCaption(machines trace.ClusterStarted) string {
	return wording.ClusterHas.With("executors", machines.Executors, "equipment", equipment(machines.Cores, machines.GPUs*machines.Executors))
}

func demandCaption(stage *run.Stage) string {
	fit, held := stage.Fit, wording.Cores.With("n", stage.Fit.CPUs)
	keys := []string{conf.TaskCPUs.Name}
	switch {
	case fit.GPUs >= 1:
		held, keys = equipment(fit.CPUs, int(fit.GPUs)), append(keys, conf.TaskGPUs.Name)
	case fit.GPUs > 0:
		held, keys = wording.CoresAndShare.With("cores", fit.CPUs, "share", fit.GPUs), append(keys, conf.TaskGPUs.Name)
	}
	if fit.ByProfile {
		return wording.HoldsByProfile.With("stage", stage.ID, "held", held)
	}
	return wording.HoldsByKeys.With("stage", stage.ID, "held", held, "keys", phrase.List(keys))
}

// idleCaption says why some cores can take no task of a stage. It is empty if all can.
func idleCaption(machines trace.ClusterStarted, fit trace.Fit) string {
	switch {
	case fit.IdleCores == 0:
		return ""
	case fit.Limit == trace.LimitedByGPUs:
		return wording.IdleForGPUs.With("idle", fit.IdleCores, "cores", machines.Cores)
	}
	return wording.IdleLeftOver.With("idle", fit.IdleCores, "cores", machines.Cores, "cpus", fit.CPUs)
}

// spareCaption names what the stage leaves unused, though it could have it.
func spareCaption(machines trace.ClusterStarted, stage *run.Stage) string {
	tasks := len(stage.Attempts[0].Partitions)
	switch {
	case len(stage.Attempts) == 1 && tasks < stage.Fit.AtOnce:
		return wording.SlotsSpare.With("n", tasks, "spare", stage.Fit.AtOnce-tasks)
	case machines.GPUs > 0 && stage.Fit.GPUs == 0:
		return wording.GPUsSpare.With()
	case stage.Fit.IdleCores == 0:
		return wording.NoCoreIdle.With()
	}
	return ""
}
