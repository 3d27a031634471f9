package plans

import (
	"slices"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/cluster"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const maxLanes = 8

// Saving sets the modelled timeline of a stage's tasks without a rule above the one with it.
func Saving(machines trace.ClusterStarted, before, after []trace.TaskLoad) picture.View {
	sheet := picture.NewSheet()
	slow, slowMs := schedule(machines, before)
	fast, fastMs := schedule(machines, after)
	without := sheet.Frame(wording.SavingBefore.With("n", len(before), "time", cluster.Duration(slowMs)))
	outcome := wording.SavingAfter
	if fastMs >= slowMs || cluster.Duration(fastMs) == cluster.Duration(slowMs) {
		outcome = wording.SavingNothing
	}
	with := sheet.KeyFrame(outcome.With("before", len(before), "after", len(after), "slow", cluster.Duration(slowMs), "fast", cluster.Duration(fastMs)))

	chart := cluster.Gantt{ToMs: max(slowMs, fastMs)}
	chart.Slots = value.Tabulated(min(machines.AtOnce, maxLanes), func(slot int) int { return slot })
	draw := func(on *picture.Shape, y float64, heading string, tasks []*run.Task, endMs float64) float64 {
		chart.Area = picture.Area(picture.Left+16, on.Heading(y, heading, "duration"), picture.Right-picture.Left-20, min(104, 32*float64(len(chart.Slots))))
		chart.Axis(on)
		on.Upright(chart.Area.West().Plus(-12, 0), wording.SlotsAxis.With(), picture.Muted)
		chart.Draw(on, tasks, func(*run.Task, *picture.Shape, picture.Rect) {})
		on.Rule(picture.At(chart.X(endMs), chart.Area.Y-3), picture.At(chart.X(endMs), chart.Area.Bottom()), picture.Plain, picture.Thick)
		return chart.Area.Bottom() + 32
	}
	y := draw(sheet.Group().From(without), 0, wording.WithoutRule.With("n", len(before), "time", cluster.Duration(slowMs)), slow, slowMs)
	y = draw(sheet.Group().From(with), y, wording.WithRule.With("n", len(after), "time", cluster.Duration(fastMs)), fast, fastMs)
	return sheet.View(wording.SavingTitle.With(), sheet.Note(cluster.DrawPrices(sheet.Shape, y, machines.Costs), wording.SavingModel.With()))
}

// schedule prices tasks as if every block were remote, and gives each in turn the slot that is free first.
func schedule(machines trace.ClusterStarted, loads []trace.TaskLoad) (tasks []*run.Task, endMs float64) {
	freeMs, prices := make([]float64, max(machines.AtOnce, 1)), machines.Costs
	for partition, load := range loads {
		task := &run.Task{TaskEnded: trace.TaskEnded{Partition: partition, Slot: slices.Index(freeMs, slices.Min(freeMs)), Cost: trace.TaskCost{
			Launch:  prices.PerTask,
			Fetch:   prices.PerFile*float64(load.Files) + prices.Of(load.Records, prices.Remote),
			Compute: prices.Of(load.Records, prices.Produced),
		}}}
		task.StartMs = freeMs[task.Slot]
		task.EndMs = task.StartMs + task.Cost.Total()
		freeMs[task.Slot], tasks = task.EndMs, append(tasks, task)
	}
	return tasks, slices.Max(freeMs)
}
