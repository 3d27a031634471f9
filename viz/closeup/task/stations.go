package task

import (
	"slices"
	"strings"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	maxStations = 10
	// roomyStations is the most stations that still have room for their functions.
	roomyStations = 5
	stationLeft   = picture.Left + 10
	stationWidth  = 268.0
	stationHeight = 51.0
	stationGap    = 11.0
)

// station is one RDD of the task, which has room for one record.
type station struct {
	rdd            *run.RDD
	name, function string
	computed       trace.ComputedPartition
	box            picture.Rect
}

// line is a task's stations, each after those that it reads from.
type line []station

func (s station) hand() picture.Rect {
	return picture.Area(s.box.X+8, s.box.Bottom()-picture.Row-4, s.box.W-16, picture.Row)
}

func (s station) reads(parent station) bool {
	return slices.ContainsFunc(s.rdd.Dependencies, func(d trace.Dependency) bool {
		return d.Parent == parent.rdd.ID && d.Shuffle == nil
	})
}

func (l line) readerOf(at int) (station, bool) {
	for _, s := range l[at+1:] {
		if s.reads(l[at]) {
			return s, true
		}
	}
	return station{}, false
}

// lineOf has one station an RDD, though a task can read several of its partitions.
func lineOf(model *run.Run, task *run.Task) (l line, hidden int) {
	place := map[int]int{}
	for _, computed := range task.Computed {
		if i, seen := place[computed.RDD]; seen {
			l[i].computed.Count += computed.Count
			l[i].computed.Gathered = l[i].computed.Gathered || computed.Gathered
			continue
		}
		place[computed.RDD] = len(l)
		rdd := model.RDD(computed.RDD)
		l = append(l, station{rdd: rdd, name: stationName(model, rdd), computed: computed})
	}
	l = l.branchByBranch(place)
	if hidden = max(0, len(l)-maxStations); hidden > 0 {
		l = slices.Delete(l, maxStations/2, maxStations/2+hidden)
	}
	y := picture.Row
	for i := range l {
		s := &l[i]
		s.box = picture.Area(stationLeft, y, stationWidth, stationHeight)
		if len(s.rdd.Functions) > 0 && len(l) <= roomyStations {
			s.function = strings.Join(strings.Fields(s.rdd.Functions[0].Text), " ")
			s.box.H += picture.Line
		}
		y = s.box.Bottom() + stationGap
	}
	return l, hidden
}

// branchByBranch keeps each side of a join or a union together, so that arrows do not cross.
func (l line) branchByBranch(place map[int]int) (ordered line) {
	var visit func(rdd int)
	visit = func(rdd int) {
		i, waiting := place[rdd]
		if !waiting {
			return
		}
		delete(place, rdd)
		for _, dependency := range l[i].rdd.Dependencies {
			visit(dependency.Parent)
		}
		ordered = append(ordered, l[i])
	}
	for _, s := range slices.Backward(l) {
		visit(s.rdd.ID)
	}
	return ordered
}

// stationName is the RDD's name in the diagram, or for one inside an operator, that of the inner operator.
func stationName(model *run.Run, rdd *run.RDD) string {
	called := model.Call(rdd.Call).Operator
	switch {
	case rdd.Wrapped != nil:
		return rdd.SparkName()
	case rdd.Name != "":
		return rdd.Name + " = " + called
	case rdd.Returned || rdd.Planned || rdd.Class == trace.PythonStep:
		return rdd.Label()
	}
	inner := rdd.Operator
	if inner == called {
		inner = rdd.SparkName()
	}
	if name := wording.StationInside.With("rdd", inner, "operator", called); picture.Measure(name, picture.Bold) <= stationWidth-16 {
		return name
	}
	return inner
}

// draw returns the box where records leave the task.
func (l line) draw(sheet *picture.Sheet, lane picture.Rect, task *run.Task) picture.Rect {
	sheet.Text(picture.At(stationLeft, 10), wording.RecordInHand.With(), picture.Muted)
	sheet.Text(picture.At(lane.X-6, 10), wording.OrderOfWork.With(), picture.Muted)
	exit := picture.Area(stationLeft, picture.Row, stationWidth, picture.Row+2)
	for i, s := range l {
		tone := picture.Plain
		if s.computed.FromCache || s.computed.Stored {
			tone = picture.Done
		}
		box := sheet.Group("station")
		box.Box(s.box, tone)
		box.Fitted(picture.At(s.box.X+8, s.box.Y+12), s.box.W-16, s.name, picture.Bold)
		if s.function != "" {
			box.Fitted(picture.At(s.box.X+8, s.box.Y+30), s.box.W-12, s.function, picture.Code, picture.Muted)
		}
		sheet.Rule(picture.At(lane.X-6, s.hand().Centre().Y), picture.At(picture.Right, s.hand().Centre().Y), picture.Muted, "hatch")
		for j, parent := range l[:i] {
			if from, to := parent.box.West(), s.box.West(); j < i-1 && s.reads(parent) {
				sheet.Curve(from, from.Plus(-14, 0), to.Plus(-16, -14), to, picture.Narrow)
			} else if s.reads(parent) {
				sheet.Arrow(parent.box.South(), s.box.North(), picture.Narrow)
			}
		}
		exit.Y = s.box.Bottom() + stationGap
	}
	destination, tone := wording.ToTheDriver.With(), picture.Narrow
	if task.Write != nil {
		destination, tone = wording.ToShuffleFile.With(), picture.Shuffle
	}
	sheet.Arrow(exit.North().Plus(0, -stationGap), exit.North(), tone)
	sheet.Tag(exit, destination, tone)
	return exit
}

// records is how many times a record left a station.
func (l line) records() int {
	return value.Sum(l, func(s station) int { return s.computed.Count })
}
