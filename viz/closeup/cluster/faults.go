package cluster

import (
	"shufflescope/engine/trace"
	"shufflescope/engine/workspace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/history"
	"shufflescope/viz/wording"
	"shufflescope/viz/wording/say"
)

const pilesToBreak = 8

// Breakable shows the machines just before a moment, with a button on everything that can be broken.
func Breakable(run *history.Run, stock *Stock, moment workspace.Moment, next trace.TaskRef) picture.View {
	sheet := picture.NewSheet()
	blocks, hidden := stock.newest(pilesToBreak)
	stageID := -1
	for _, stage := range run.Job(next.Job).Stages {
		if stage.LastRDD == next.LastRDD {
			stageID = stage.ID
		}
	}
	sheet.Text(picture.At(picture.Left, 16), say.NextTask.With(next.Partition, stageID, next.Job))
	button := func(y float64) picture.Rect { return picture.Area(picture.Right-102, y, 96, picture.Row) }
	failure := workspace.Fault{Kind: workspace.FailTask, At: workspace.Moment{Job: next.Job, LastRDD: &next.LastRDD, Task: &next.Partition}}
	sheet.Tag(button(4), say.FailIt.With(), picture.Broken).Breaks(failure, FaultName(run, failure))

	f := drawFloor(sheet, run, picture.Across(38, 0), blocks)
	for executor, box := range f.boxes {
		loss := workspace.Fault{Kind: workspace.LoseExecutor, At: moment, Executor: executor}
		sheet.Tag(picture.Area(button(0).X, box.Y+3, 96, picture.Row-3), say.LoseIt.With(), picture.Broken).Breaks(loss, FaultName(run, loss))
		if len(f.shelves[executor]) == 0 {
			sheet.Text(f.shelf(executor, 0, 0).West(), say.HoldsNothing.With(), picture.Muted)
		}
	}
	f.stock(picture.Right-picture.Left-16, func([]block) *picture.Shape { return sheet.Shape }, func(b block, tile *picture.Shape, _ picture.Rect) {
		loss := workspace.Fault{Kind: workspace.LoseMapOutput, At: moment, Shuffle: b.id, Partition: b.partition}
		if b.cached {
			loss = workspace.Fault{Kind: workspace.LoseCachedPartition, At: moment, RDD: b.id, Partition: b.partition}
		}
		tile.Breaks(loss, FaultName(run, loss))
	})
	sheet.Frame(say.ChooseFault.With())
	return sheet.View(say.BreakTitle.With(), f.drawLegend(sheet, f.bottom(), hidden))
}

// FaultName says what a fault does, as a command.
func FaultName(run *history.Run, fault workspace.Fault) string {
	switch fault.Kind {
	case workspace.LoseCachedPartition:
		return say.LoseCached.With(fault.Partition, run.RDD(fault.RDD).Label())
	case workspace.LoseMapOutput:
		return say.LoseOutput.With(fault.Partition, pile{id: fault.Shuffle}.name(run))
	case workspace.LoseExecutor:
		return say.LoseExecutor.With(fault.Executor)
	}
	if fault.At.Task == nil {
		return say.FailNextTask.With()
	}
	return say.FailTask.With(*fault.At.Task)
}

// Damage shows the machines with what a fault destroys struck out. The stock must not know of it yet.
func Damage(run *history.Run, stock *Stock, struck trace.FaultStruck) picture.View {
	sheet := picture.NewSheet()
	blocks, hidden := stock.newest(pilesToBreak)
	lost := map[block]bool{}
	for _, b := range blocksOf(struck.MapOutputs, struck.Cached) {
		lost[b] = true
	}
	f := drawFloor(sheet, run, picture.Across(2, 0), blocks)
	if struck.Fault.Kind == workspace.LoseExecutor {
		box := f.boxes[struck.Fault.Executor]
		sheet.Hatch(box, picture.Broken)
		sheet.Box(box, picture.Broken, picture.Hollow, picture.Thick)
		sheet.Text(picture.At(box.Right()-8, box.Y+13), say.Lost.With(), picture.Broken, picture.Bold, picture.Ending, picture.Haloed)
	}
	f.stock(picture.Right-picture.Left-16, func([]block) *picture.Shape { return sheet.Shape }, func(b block, tile *picture.Shape, at picture.Rect) {
		if lost[b] {
			tile.Cross(at.Inset(-1), picture.Broken, "lost")
			tile.Box(at.Inset(-2), picture.Broken, picture.Hollow, picture.Thick)
		}
	})
	sheet.KeyFrame(damageCaption(struck))
	return sheet.View(FaultName(run, struck.Fault), f.drawLegend(sheet, f.bottom(), hidden))
}

func damageCaption(struck trace.FaultStruck) string {
	var gone []string
	if n := len(struck.MapOutputs); n > 0 {
		gone = append(gone, say.MapOutputs.With(n))
	}
	if n := len(struck.Cached); n > 0 {
		gone = append(gone, say.CachedPartitions.With(n))
	}
	if len(gone) == 0 {
		return say.NoDamage.With()
	}
	return say.Damage.With(wording.List(gone))
}

// Stale has no picture. Its caption is the notice that a fault no longer fits the program.
func Stale(run *history.Run, dropped trace.FaultDropped) picture.View {
	sheet, name := picture.NewSheet(), FaultName(run, dropped.Fault)
	notice := say.MomentGone
	if dropped.MomentReached {
		notice = say.TargetGone
	}
	sheet.Frame(notice.With(name))
	return sheet.View(name, 1)
}
