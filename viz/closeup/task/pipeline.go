// Package task draws the inside of one task: its records passing, one at a
// time, through every operator of the stage.
//
//	pipeline.go  the view, a frame for each move
//	stations.go  the task's RDDs as a line of stations
//	moves.go     which records move together
//	captions.go  what each move means
//	follow*.go   one record's family tree, or one key's records, from task to task
package task

import (
	"shufflescope/engine/run"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	maxMoves = 36
	// toldMoves is the most that the story stops at.
	toldMoves = 5
)

// Pipeline shows the task's operators as stations, and beside them the order
// in which they work: a sawtooth, since each record goes all the way down
// before the next is read.
func Pipeline(model *run.Run, task *run.Task) picture.View {
	sheet := picture.NewSheet()
	l, hidden := lineOf(model, task)
	moves := l.moves(task.Passages)
	moves = moves[:min(len(moves), maxMoves)]
	lane := picture.Area(stationLeft+stationWidth+18, 0, picture.Right-stationLeft-stationWidth-24, 0)
	exit := l.draw(sheet, lane, task)

	// A station keeps showing what it gave for as long as those after it work on that.
	gave := make([]*picture.Shape, len(l))
	forget := func(frame, from int) {
		for i := from; i < len(gave); i++ {
			if gave[i] != nil {
				gave[i].Until(frame - 1)
				gave[i] = nil
			}
		}
	}
	pitch := min(22, lane.W/float64(max(len(moves)-1, 1)))
	trail, behind, hand := sheet.Group(picture.Narrow), sheet.Group(), sheet.Slot()
	var last picture.Point
	firstLap, drawn := true, 0
	for i, m := range moves {
		here := l[m.at]
		frame := sheet.Add(picture.Frame{
			Caption: l.caption(moves[:i], m), InStory: firstLap && i < toldMoves,
			Records: m.refs(), Span: model.Call(here.rdd.Call).Span,
		})
		forget(frame, m.at)
		gave[m.at] = behind.Chip(here.hand(), m.text(), picture.Muted).From(frame + 1)
		dot := picture.At(lane.X+pitch*float64(i), here.hand().Centre().Y)
		step, held := trail.Group().From(frame), hand.At(frame)
		chip := held.Chip(here.hand(), m.text(), picture.Active, picture.Thick, "in-hand")
		switch {
		case i == 0:
		case here.reads(l[moves[i-1].at]):
			chip.Arrives(frame, 0, l[moves[i-1].at].hand().Y-here.hand().Y)
			step.Rule(last, dot)
		default:
			firstLap = false
			step.Rule(last, dot, picture.Muted, picture.Dashed, "hatch")
		}
		step.Dot(dot, min(3.5, max(2, pitch/2)))
		held.Dot(dot, 6, picture.Active)
		last, drawn = dot, drawn+len(m.passages)
	}

	end := sheet.KeyFrame(l.closingCaption(task))
	forget(end, 0)
	totals := hand.At(end)
	for _, s := range l {
		totals.Fitted(s.hand().West(), s.hand().W, s.fate(), picture.Narrow, "fate")
	}
	y := exit.Bottom() + 6
	if l.records() > drawn {
		y = sheet.Note(y, wording.MovesShown.With("shown", drawn, "all", l.records()))
	}
	y = sheet.NoteIfAny(y, wording.StationsHidden, hidden)
	return sheet.View(wording.TaskTitle.With("partition", task.Partition, "stage", task.Stage), y)
}
