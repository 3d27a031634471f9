package cluster

import (
	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/workspace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const pilesToBreak = 8

// Breakable shows the machines just before a moment, with a button on everything that can be broken.
func Breakable(model *run.Run, moment workspace.Moment, next *run.Task) picture.View {
	sheet := picture.NewSheet()
	blocks, hidden := model.Stock.Foremost(pilesToBreak)
	sheet.Text(picture.At(picture.Left, 16), wording.NextTask.With("partition", next.Partition, "stage", next.Stage, "job", next.Job))
	button := func(y float64) picture.Rect { return picture.Area(picture.Right-102, y, 96, picture.Row) }
	failure := workspace.Fault{Kind: workspace.FailTask, At: workspace.Moment{Job: next.Job, LastRDD: &next.Of.LastRDD, Task: &next.Partition}}
	sheet.Tag(button(4), wording.FailIt.With(), picture.Broken).Breaks(failure, FaultName(model, failure))

	f := drawFloor(sheet, model, picture.Across(38, 0), blocks)
	for executor, box := range f.boxes {
		loss := workspace.Fault{Kind: workspace.LoseExecutor, At: moment, Executor: executor}
		sheet.Tag(picture.Area(button(0).X, box.Y+3, 96, picture.Row-3), wording.LoseIt.With(), picture.Broken).Breaks(loss, FaultName(model, loss))
		if len(f.shelves[executor]) == 0 {
			sheet.Text(f.shelf(executor, 0, 0).West(), wording.HoldsNothing.With(), picture.Muted)
		}
	}
	f.stock(picture.Right-picture.Left-16, func([]run.Block) *picture.Shape { return sheet.Shape }, func(b run.Block, tile *picture.Shape, _ picture.Rect) {
		loss := workspace.Fault{Kind: workspace.LoseMapOutput, At: moment, Shuffle: b.ID, Partition: b.Partition}
		if b.Cached {
			loss = workspace.Fault{Kind: workspace.LoseCachedPartition, At: moment, RDD: b.ID, Partition: b.Partition}
		}
		tile.Breaks(loss, FaultName(model, loss))
	})
	sheet.Frame(wording.ChooseFault.With())
	return sheet.View(wording.BreakTitle.With(), f.drawLegend(sheet, f.bottom(), hidden))
}

// FaultName says what a fault does, as a command.
func FaultName(model *run.Run, fault workspace.Fault) string {
	switch fault.Kind {
	case workspace.LoseCachedPartition:
		return wording.LoseCached.With("partition", fault.Partition, "rdd", model.RDD(fault.RDD).Label())
	case workspace.LoseMapOutput:
		return wording.LoseOutput.With("mapper", fault.Partition, "shuffle", pileName(model, run.Pile{ID: fault.Shuffle}))
	case workspace.LoseExecutor:
		return wording.LoseExecutor.With("n", fault.Executor)
	}
	if fault.At.Task == nil {
		return wording.FailNextTask.With()
	}
	return wording.FailTask.With("partition", *fault.At.Task)
}

// Damage shows the machines with what a fault destroys struck out. The stock must not know of it yet.
func Damage(model *run.Run, struck *run.Fault) picture.View {
	sheet := picture.NewSheet()
	blocks, hidden := model.Stock.Foremost(pilesToBreak)
	lost := map[run.Block]bool{}
	for _, b := range struck.Lost() {
		lost[b] = true
	}
	f := drawFloor(sheet, model, picture.Across(2, 0), blocks)
	if struck.Fault.Kind == workspace.LoseExecutor {
		box := f.boxes[struck.Fault.Executor]
		sheet.Hatch(box, picture.Broken)
		sheet.Box(box, picture.Broken, picture.Hollow, picture.Thick)
		sheet.Text(picture.At(box.Right()-8, box.Y+13), wording.Lost.With(), picture.Broken, picture.Bold, picture.Ending, picture.Haloed)
	}
	f.stock(picture.Right-picture.Left-16, func([]run.Block) *picture.Shape { return sheet.Shape }, func(b run.Block, tile *picture.Shape, at picture.Rect) {
		if lost[b] {
			tile.Cross(at.Inset(-1), picture.Broken, "lost")
			tile.Box(at.Inset(-2), picture.Broken, picture.Hollow, picture.Thick)
		}
	})
	caption := damageCaption(struck)
	if struck.Fault.Kind == workspace.LoseExecutor && model.Cluster.ShuffleService {
		caption = phrase.Sentences(wording.FilesServed.With(), caption)
	}
	sheet.KeyFrame(caption)
	return sheet.View(FaultName(model, struck.Fault), f.drawLegend(sheet, f.bottom(), hidden))
}

func damageCaption(struck *run.Fault) string {
	var gone []string
	if n := len(struck.MapOutputs); n > 0 {
		gone = append(gone, wording.MapOutputs.With("n", n))
	}
	if n := len(struck.Gone); n > 0 {
		gone = append(gone, wording.CachedPartitions.With("n", n))
	}
	caption := wording.NoDamage.With()
	if len(gone) > 0 {
		caption = wording.Damage.With("what", phrase.List(gone))
	}
	if n := len(struck.Survived); n > 0 {
		return phrase.Sentences(wording.CopiesLeft.With("n", n), caption)
	}
	return caption
}

// Stale has no picture. Its caption is the notice that a fault no longer fits the program.
func Stale(model *run.Run, dropped run.StaleFault) picture.View {
	name, notice := FaultName(model, dropped.Fault), wording.MomentGone
	if dropped.MomentReached {
		notice = wording.TargetGone
	}
	return picture.Notice(name, notice.With("name", name))
}
