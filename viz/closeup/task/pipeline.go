// Package task draws the inside of one task: its records passing, one at a
// time, through every operator of the stage.
package task

import (
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/history"
	"shufflescope/viz/wording/say"
)

const (
	maxStations = 10
	maxPassages = 36
	// toldPassages is the most that the story stops at.
	toldPassages  = 6
	stationWidth  = 262.0
	stationHeight = 52.0
	stationGap    = 12.0
)

// station is one RDD of the task, which has room for one record.
type station struct {
	rdd      *history.RDD
	computed trace.ComputedPartition
	box      picture.Rect
}

func (s station) hand() picture.Rect {
	return picture.Area(s.box.X+8, s.box.Y+23, s.box.W-16, picture.Row)
}

// Pipeline shows the task's operators as stations, and beside them the order
// in which they work: a sawtooth, since each record goes all the way down
// before the next is read.
func Pipeline(run *history.Run, task *trace.TaskEnded) picture.View {
	sheet := picture.NewSheet()
	stations, hidden := stationsOf(run, task)
	place := map[int]int{}
	for i, s := range stations {
		place[s.rdd.ID] = i
	}
	passages := slices.DeleteFunc(slices.Clone(task.Passages), func(p trace.Passage) bool {
		_, drawn := place[p.RDD]
		return !drawn
	})
	passages = passages[:min(len(passages), maxPassages)]
	lane := picture.Area(stationWidth+22, 0, picture.Right-stationWidth-28, 0)
	exit := drawStations(sheet, stations, lane, task)

	pitch := min(22, lane.W/float64(max(len(passages)-1, 1)))
	trail, hand := sheet.Group(picture.Narrow), sheet.Slot()
	var last picture.Point
	firstLap := true
	for i, passage := range passages {
		here := stations[place[passage.RDD]]
		var before *trace.Passage
		if i > 0 {
			before = &passages[i-1]
		}
		frame := sheet.Add(picture.Frame{
			Caption: passageCaption(stations, here, before, passage),
			InStory: firstLap && i < toldPassages,
			Records: []trace.RecordRef{passage.RecordRef},
		})
		dot := picture.At(lane.X+pitch*float64(i), here.box.Centre().Y)
		step, held := trail.Group().From(frame), hand.At(frame)
		chip := held.Chip(here.hand(), passage.Record, picture.Active, picture.Thick, "in-hand")
		switch {
		case before == nil:
		case isParent(here.rdd, before.RDD):
			chip.Arrives(frame, 0, stations[place[before.RDD]].box.Y-here.box.Y)
			step.Rule(last, dot)
		default:
			firstLap = false
			step.Rule(last, dot, picture.Muted, picture.Dashed, "hatch")
		}
		step.Dot(dot, 3.5)
		held.Dot(dot, 6, picture.Active)
		last = dot
	}

	totals := hand.At(sheet.KeyFrame(closingCaption(task, stations)))
	for _, s := range stations {
		totals.Fitted(s.hand().West(), s.hand().W, fate(s.computed), picture.Muted, "fate")
	}
	y := exit.Bottom() + 6
	if moves := movesIn(stations); moves > len(passages) {
		y = sheet.Note(y, say.MovesShown.With(len(passages), moves))
	}
	if hidden > 0 {
		y = sheet.Note(y, say.StationsHidden.With(hidden))
	}
	return sheet.View(say.TaskTitle.With(task.Partition, task.Stage), y)
}

// stationsOf has one station an RDD, though a task can read several of its partitions.
func stationsOf(run *history.Run, task *trace.TaskEnded) (stations []station, hidden int) {
	place := map[int]int{}
	for _, computed := range task.Computed {
		if i, seen := place[computed.RDD]; seen {
			stations[i].computed.Count += computed.Count
			continue
		}
		place[computed.RDD] = len(stations)
		stations = append(stations, station{rdd: run.RDD(computed.RDD), computed: computed})
	}
	if hidden = max(0, len(stations)-maxStations); hidden > 0 {
		stations = slices.Delete(stations, maxStations/2, maxStations/2+hidden)
	}
	for i := range stations {
		stations[i].box = picture.Area(picture.Left+10, picture.Row, stationWidth-10, stationHeight).Below(i, stationGap)
	}
	return stations, hidden
}

// drawStations returns the box where records leave the task.
func drawStations(sheet *picture.Sheet, stations []station, lane picture.Rect, task *trace.TaskEnded) picture.Rect {
	sheet.Text(picture.At(picture.Left+10, 10), say.RecordInHand.With(), picture.Muted)
	sheet.Text(picture.At(lane.X-4, 10), say.OrderOfWork.With(), picture.Muted)
	exit := picture.Area(picture.Left+10, picture.Row+float64(len(stations))*(stationHeight+stationGap), stationWidth-10, picture.Row+2)
	for i, s := range stations {
		tone := picture.Plain
		if s.computed.FromCache || s.computed.Stored {
			tone = picture.Done
		}
		box := sheet.Group("station")
		box.Box(s.box, tone)
		box.Fitted(picture.At(s.box.X+8, s.box.Y+12), s.box.W-16, stationName(s.rdd), picture.Bold)
		if len(s.rdd.Functions) > 0 {
			box.Tip(s.rdd.Functions[0].Text)
		}
		sheet.Rule(picture.At(lane.X-6, s.box.Centre().Y), picture.At(picture.Right, s.box.Centre().Y), picture.Muted, "hatch")
		for j, parent := range stations[:i] {
			if from, to := parent.box.West(), s.box.West(); j < i-1 && isParent(s.rdd, parent.rdd.ID) {
				sheet.Curve(from, from.Plus(-14, 0), to.Plus(-16, -14), to, picture.Narrow)
			} else if isParent(s.rdd, parent.rdd.ID) {
				sheet.Arrow(parent.box.South(), s.box.North(), picture.Narrow)
			}
		}
	}
	destination, tone := say.ToTheDriver.With(), picture.Narrow
	if task.Write != nil {
		destination, tone = say.ToShuffleFile.With(), picture.Shuffle
	}
	sheet.Arrow(exit.North().Plus(0, -stationGap), exit.North(), tone)
	sheet.Tag(exit, destination, tone)
	return exit
}

func stationName(rdd *history.RDD) string {
	if rdd.Name != "" {
		return rdd.Name + " = " + rdd.Operator
	}
	if rdd.Class == trace.PythonStep || rdd.Operator == "" {
		return rdd.SparkName()
	}
	return rdd.Operator + " · " + rdd.SparkName()
}

func isParent(child *history.RDD, parent int) bool {
	return slices.ContainsFunc(child.Dependencies, func(d trace.Dependency) bool {
		return d.Parent == parent && d.Shuffle == nil
	})
}

func movesIn(stations []station) (moves int) {
	for _, s := range stations {
		moves += s.computed.Count
	}
	return moves
}
