package cluster

import (
	"math"
	"slices"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// narrowestBar is the width below which a slot's consecutive tasks are drawn as one bar.
const narrowestBar = 7.0

// Gantt places tasks on slots over time.
type Gantt struct {
	Area picture.Rect
	// Slots are the ones drawn, from the top down.
	Slots        []int
	FromMs, ToMs float64
	// NamesStages has each bar say its stage too.
	NamesStages bool
}

// X is where a time lies.
func (g Gantt) X(ms float64) float64 {
	return g.Area.X + g.Area.W*(ms-g.FromMs)/max(g.ToMs-g.FromMs, 1)
}

// Lane is the box of the i-th slot that is drawn.
func (g Gantt) Lane(i int) picture.Rect {
	height := g.Area.H / float64(len(g.Slots))
	return picture.Area(g.Area.X, g.Area.Y+height*float64(i), g.Area.W, height*0.86)
}

// Box is where a task lies, if its slot is drawn.
func (g Gantt) Box(task *run.Task) (box picture.Rect, drawn bool) {
	i := slices.Index(g.Slots, task.Slot)
	lane := g.Lane(i)
	return picture.Area(g.X(task.StartMs), lane.Y, g.X(task.EndMs)-g.X(task.StartMs), lane.H), i >= 0
}

// Axis draws the empty lanes, and the times under them.
func (g Gantt) Axis(on *picture.Shape) {
	for i := range g.Slots {
		on.Heat(g.Lane(i), 0.1, picture.Muted)
	}
	base, span := g.Area.Bottom(), max(g.ToMs-g.FromMs, 1)
	for ms, step := 0.0, picture.Nice(span/6); ms <= span; ms += step {
		x, label := g.X(g.FromMs+ms), Duration(ms)
		on.Rule(picture.At(x, base), picture.At(x, base+4), picture.Muted)
		if ms == 0 {
			label = "0"
		} else if step >= 1000 {
			label = wording.Seconds.With("n", picture.Decimal(ms/1000))
		}
		if x+picture.Measure(label)/2 <= picture.Width {
			on.Text(picture.At(x, base+14), label, picture.Centred, picture.Muted)
		}
	}
}

// Draw draws tasks, each divided by what its time went on. It passes those
// that are wide enough to stand alone to decorate.
func (g Gantt) Draw(on *picture.Shape, tasks []*run.Task, decorate func(task *run.Task, bar *picture.Shape, box picture.Rect)) (merged bool) {
	open := map[int]*run.Task{}
	for _, task := range tasks {
		box, drawn := g.Box(task)
		if !drawn {
			continue
		}
		g.drawHeld(on, task, box)
		stretch := open[task.Slot]
		if stretch != nil && (box.W >= narrowestBar || g.X(task.StartMs)-g.X(stretch.EndMs) > 1) {
			g.bar(on, stretch)
			stretch = nil
		}
		switch {
		case box.W >= narrowestBar:
			decorate(task, g.bar(on, task), box)
		case stretch == nil:
			stretch = &run.Task{TaskEnded: trace.TaskEnded{Stage: task.Stage, Slot: task.Slot, StartMs: task.StartMs, EndMs: task.EndMs, Cost: task.Cost}}
		default:
			stretch.EndMs, stretch.Cost, merged = task.EndMs, sum(stretch.Cost, task.Cost), true
			if g.X(stretch.EndMs)-g.X(stretch.StartMs) >= narrowestBar {
				g.bar(on, stretch)
				stretch = nil
			}
		}
		open[task.Slot] = stretch
	}
	for _, slot := range g.Slots {
		if stretch := open[slot]; stretch != nil {
			g.bar(on, stretch)
		}
	}
	return merged
}

// drawHeld marks the lanes of a task's other cores.
func (g Gantt) drawHeld(on *picture.Shape, task *run.Task, box picture.Rect) {
	tone := picture.Narrow
	if 2*task.Cost.Sleep > task.Cost.Total() {
		tone = sleepTone
	}
	for _, core := range task.Cores {
		if i := slices.Index(g.Slots, core); i >= 0 && core != task.Slot && box.W >= 1 {
			on.Heat(picture.Area(box.X, g.Lane(i).Y, box.W-0.5, box.H), 0.3, tone, "held")
		}
	}
}

func sum(a, b trace.TaskCost) trace.TaskCost {
	return trace.TaskCost{Launch: a.Launch + b.Launch, Compute: a.Compute + b.Compute, Fetch: a.Fetch + b.Fetch, Spill: a.Spill + b.Spill, Sleep: a.Sleep + b.Sleep}
}

var costTones = []picture.Style{picture.Muted, picture.Shuffle, picture.Narrow, picture.Replan, sleepTone}

const sleepTone = picture.Done

// bar names a task that stands alone on its widest part, where the name hides the least.
func (g Gantt) bar(on *picture.Shape, task *run.Task) *picture.Shape {
	box, _ := g.Box(task)
	box.W = max(box.W-1, 0.8)
	bar, x := on.Group("task-bar"), box.X
	var widest picture.Rect
	for i, ms := range []float64{task.Cost.Launch, task.Cost.Fetch, task.Cost.Compute, task.Cost.Spill, task.Cost.Sleep} {
		if part := picture.Area(x, box.Y, box.W*ms/task.Cost.Total(), box.H); part.W >= 0.1 {
			bar.Bar(part, costTones[i])
			if x = part.Right(); part.W > widest.W {
				widest = part
			}
		}
	}
	if box.W < 2*narrowestBar {
		return bar
	}
	bar.Bar(box, picture.Hollow, picture.Edged)
	labels := []string{wording.TaskName.With("partition", task.Partition), picture.Numbered(task.Partition)}
	if g.NamesStages {
		labels = []string{wording.StageTaskName.With("stage", task.Stage, "partition", task.Partition), wording.StageTaskShort.With("stage", task.Stage, "partition", task.Partition)}
	}
	if task.Speculative {
		labels = []string{wording.CopyName.With("partition", task.Partition), wording.CopyShort.With("partition", task.Partition)}
	}
	for _, label := range labels {
		if width := picture.Measure(label) + 6; width+10 <= widest.W && box.H >= picture.Line+2 {
			bar.Tag(picture.Area(widest.Centre().X-width/2, box.Centre().Y-9, width, 18), label, picture.Plain)
			break
		}
	}
	return bar
}

// DrawPrices states the cost model as the legend of the bars, and returns the y under it.
func DrawPrices(on *picture.Shape, y float64, costs trace.CostModel, more ...picture.Key) float64 {
	for i, price := range []string{
		wording.PriceLaunch.With("ms", costs.PerTask),
		wording.PriceFetch.With("file", costs.PerFile, "ms", costs.Remote),
		wording.PriceCompute.With("ms", costs.Produced),
		wording.PriceSpill.With("ms", costs.Spilled),
	} {
		y = on.Legend(y, picture.Key{Label: price, Tone: costTones[i]}) - 2
	}
	for _, key := range more {
		y = on.Legend(y, key) - 2
	}
	return on.Note(y+2, wording.PricedAs.With("n", costs.StandsFor))
}

// Duration writes a modelled time.
func Duration(ms float64) string {
	if ms >= 10_000 {
		return wording.Seconds.With("n", picture.Decimal(ms/1000))
	}
	if ms >= 100 {
		ms = math.Round(ms)
	}
	return wording.Milliseconds.With("n", picture.Decimal(math.Round(10*ms)/10))
}
