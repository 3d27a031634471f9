package join

import (
	"strings"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
	"shufflescope/viz/wording/say"
)

const drawnTasks = 3

// stage is the two inputs on top, and the join's first tasks below with a place for each side.
type stage struct {
	sheet  *picture.Sheet
	on     *picture.Shape
	ran    trace.JoinRan
	inputs [2]picture.Rect
	tasks  []picture.Rect
}

var sideTones = [2]picture.Style{picture.Narrow, picture.Replan}

// drawTravel shows how the rows reach the tasks. It returns the y under it, and its last frame.
func drawTravel(sheet *picture.Sheet, on *picture.Shape, ran trace.JoinRan, executors int) (y float64, last int) {
	s := stage{sheet: sheet, on: on, ran: ran}
	for i, measured := range []trace.Measured{ran.Left, ran.Right} {
		s.inputs[i] = picture.Across(2, 50).Column(i, 2, 40)
		on.Box(s.inputs[i], sideTones[i])
		on.Text(s.inputs[i].North().Plus(0, 15), say.SideName.With(picture.Capital(string(sides[i]))), picture.Centred, picture.Bold, sideTones[i])
		on.Fitted(s.inputs[i].North().Plus(0, 35), s.inputs[i].W-4, amount(measured), picture.Centred, "input")
	}
	shown := max(1, min(ran.Tasks, drawnTasks))
	for i := range shown {
		task := picture.Across(206, 62).Column(i, shown, 10)
		s.tasks = append(s.tasks, task)
		on.Box(task, picture.Muted)
		on.Text(task.South().Plus(0, -15), say.JoinTask.With(i), picture.Centred, picture.Bold)
	}
	switch ran.Strategy {
	case trace.BroadcastHashJoin, trace.BroadcastNestedLoopJoin:
		last = s.broadcast(executors)
	case trace.CartesianProduct:
		last = s.exchange(say.PairedUp.With(ran.Tasks), say.PairLabel.With(), picture.Narrow)
	default:
		label := say.ShuffleLabel.With(strings.Join(ran.LeftKeys, ", "))
		last = s.exchange(say.BothShuffled.With(wording.List(ran.LeftKeys), ran.Tasks), label, picture.Shuffle, picture.Dashed)
	}
	y = s.tasks[0].Bottom() + 8
	if ran.Tasks > shown {
		y = on.Note(y, say.TasksHidden.With(ran.Tasks-shown))
	}
	return y, last
}

// place is where a task holds its rows of one side.
func (s stage) place(task, side int) picture.Rect {
	box := s.tasks[task]
	return picture.Area(box.X+5, box.Y+6, box.W-10, picture.Row).Column(side, 2, 4)
}

// door is where an input's rows leave for a task.
func (s stage) door(task, side int) picture.Point {
	return s.inputs[side].Column(task, len(s.tasks), 0).South()
}

// exchange sends a part of both sides to every task.
func (s stage) exchange(caption, label string, styles ...picture.Style) int {
	frame := s.sheet.KeyFrame(caption)
	for task := range s.tasks {
		for side := range sides {
			s.on.Drop(s.door(task, side), s.place(task, side).North(), styles...)
			s.on.Tag(s.place(task, side), say.APart.With(), sideTones[side])
		}
	}
	width := min(picture.Measure(label)+24, 300)
	s.on.Tag(picture.Area((picture.Width-width)/2, 116, width, picture.Row+4), label, styles[0])
	return frame
}

// broadcast sends the built side to the driver, and from there all of it to every task.
func (s stage) broadcast(executors int) int {
	built := builtSide(s.ran.PlanJoin)
	size := []trace.Measured{s.ran.Left, s.ran.Right}[built]
	collected := s.sheet.KeyFrame(say.Collected.With(sides[built], amount(size)))
	sent := s.sheet.KeyFrame(say.Broadcast.With(executors, sides[1-built]))
	driver := picture.Area(s.inputs[built].Centre().X-70, 88, 140, 36)
	s.on.Arrow(s.inputs[built].South(), driver.North(), sideTones[built], picture.Thick).From(collected)
	s.on.Text(driver.North().Plus(10, -19), say.CollectLabel.With(), picture.Muted)
	for task := range s.tasks {
		stays, copied := s.place(task, 1-built), s.place(task, built)
		s.on.Drop(s.door(task, 1-built), stays.North(), sideTones[1-built])
		s.on.Tag(stays, say.APart.With(), sideTones[1-built])
		s.on.Drop(driver.Column(task, len(s.tasks), 0).South(), copied.North(), sideTones[built], picture.Thick).From(sent)
		s.on.Tag(copied, say.ACopy.With(), sideTones[built], picture.Thick, "copy").Arrives(sent, driver.Centre().X-copied.Centre().X, driver.Y-copied.Y)
	}
	s.on.Box(driver, picture.Plain, picture.Thick)
	s.on.Text(driver.Centre(), say.Driver.With(), picture.Centred, picture.Bold)
	return sent
}
