package cluster

import (
	"slices"

	"shufflescope/engine/run"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// heading names the stages that start too close together on a timeline to have a label each.
type heading struct {
	x float64
	// first is the place of its first stage among all.
	first  int
	stages []int
}

func headingsOf(chart Gantt, stages [][]*run.Task) (headings []heading) {
	for i, tasks := range stages {
		next := heading{chart.X(tasks[0].StartMs), i, []int{tasks[0].Stage}}
		for len(headings) > 0 {
			last := headings[len(headings)-1]
			if min(next.x, next.left()) >= last.left()+last.width()+4 {
				break
			}
			next, headings = heading{min(last.x, next.x), last.first, append(last.stages, next.stages...)}, headings[:len(headings)-1]
		}
		headings = append(headings, next)
	}
	return headings
}

func (h heading) name() string {
	switch stages := slices.Compact(slices.Sorted(slices.Values(h.stages))); len(stages) {
	case 1:
		return wording.StageName.With("id", stages[0])
	case 2:
		return wording.TwoStages.With("first", stages[0], "second", stages[1])
	default:
		return wording.ManyStages.With("n", len(stages))
	}
}

func (h heading) width() float64 { return picture.Measure(h.name(), picture.Bold) }

// left is right of its rule, or left of it where the sheet ends.
func (h heading) left() float64 {
	if h.x+4+h.width() > picture.Width {
		return h.x - 4 - h.width()
	}
	return h.x + 4
}
