package plans

import (
	"cmp"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	drawnTasks = 3
	// drawnKeys is how many keys of each side show in the task that is looked into.
	drawnKeys = 3
)

// stage is a join's inputs, and under them its first tasks with a place for each side.
type stage struct {
	sheet *picture.Sheet
	on    *picture.Shape
	ran   trace.JoinRan
	// first is the number of the first of tasks.
	first int
	tasks []picture.Rect
}

var sideTones = [2]picture.Style{picture.Narrow, picture.Replan}

// drawTravel shows how the rows reach the tasks. It returns the y under it, and its last frame.
func drawTravel(sheet *picture.Sheet, on *picture.Shape, ran trace.JoinRan, executors int) (y float64, last int) {
	shown := max(1, min(ran.Tasks, drawnTasks))
	s := stage{sheet: sheet, on: on, ran: ran, first: max(0, min(ran.Task.Partition, ran.Tasks-shown))}
	for i := range shown {
		task := picture.Across(180, 128).Column(i, shown, 10)
		s.tasks = append(s.tasks, task)
		on.Box(task, picture.Muted)
		on.Text(task.South().Plus(0, -13), wording.JoinTask.With("n", s.first+i), picture.Centred, picture.Bold)
	}
	y = s.tasks[0].Bottom() + 8
	switch ran.Strategy {
	case trace.BroadcastHashJoin, trace.BroadcastNestedLoopJoin:
		y, last = s.broadcast(executors)
	case trace.CartesianProduct:
		last = s.exchange(wording.PairedUp.With("n", ran.Tasks), wording.PairLabel.With(), picture.Narrow)
	default:
		label := wording.ShuffleLabel.With("keys", strings.Join(ran.LeftKeys, ", "))
		placed := wording.BothShuffled
		if ran.Skew {
			placed = wording.SplitForSkew
		}
		if ran.InPlace[0] && ran.InPlace[1] {
			last = s.exchange(placed.With("keys", phrase.List(ran.LeftKeys), "n", ran.Tasks), wording.InPlaceLabel.With("keys", strings.Join(ran.LeftKeys, ", ")), picture.Narrow)
			break
		}
		if moved := slices.Index(ran.InPlace[:], false); ran.InPlace[1-moved] {
			label = wording.ShuffleOneLabel.With("side", wording.Side(trace.Sides[moved]))
		}
		last = s.exchange(placed.With("keys", phrase.List(ran.LeftKeys), "n", ran.Tasks), label, picture.Shuffle, picture.Dashed)
	}
	y = on.NoteIfAny(y, wording.TasksHidden, ran.Tasks-shown)
	return y, last
}

func (s stage) measured(side int) trace.Measured {
	return [2]trace.Measured{s.ran.Left, s.ran.Right}[side]
}

func (s stage) drawInput(box picture.Rect, side int, name wording.Phrase) {
	s.on.Box(box, sideTones[side])
	s.on.Text(box.North().Plus(0, 15), name.With("side", wording.Capital(wording.Side(trace.Sides[side]))), picture.Centred, picture.Bold, sideTones[side])
	s.on.Fitted(box.North().Plus(0, 35), box.W-4, amount(s.measured(side)), picture.Centred, "input")
}

// place is where a task holds its rows of one side.
func (s stage) place(task, side int) picture.Rect {
	box := s.tasks[task]
	return picture.Area(box.X+5, box.Y+6, box.W-10, box.H-32).Column(side, 2, 4)
}

// drawRows draws a task's rows of one side: by their first keys if the trace has them, or else as strokes.
func (s stage) drawRows(task, side int, heading string, known bool) *picture.Shape {
	box, rows := s.place(task, side), s.on.Group(sideTones[side])
	rows.Box(box)
	rows.Fitted(box.North().Plus(0, 12), box.W-2, heading, picture.Centred)
	listed := rowsOf(s.ran.Task, side)
	for i := range drawnKeys {
		row := picture.Area(box.X+4, box.Y+23, box.W-8, 22).Below(i, 1)
		if !known {
			rows.Heat(row.Inset(7), 0.3)
		} else if i < len(listed) {
			rows.Chip(row, cmp.Or(listed[i].Key, strings.Join(listed[i].Cells, ", ")), picture.Plain)
		}
	}
	return rows
}

func (s stage) drawShare(task, side int) {
	if s.first+task != s.ran.Task.Partition {
		s.drawRows(task, side, wording.APart.With(), false)
		return
	}
	heading := wording.Rows.With("n", [2]int{s.ran.Task.LeftCount, s.ran.Task.RightCount}[side])
	if picture.Measure(heading)+2 > s.place(task, side).W {
		heading = wording.APart.With()
	}
	s.drawRows(task, side, heading, true)
}

// exchange sends a part of both sides to every task.
func (s stage) exchange(caption, label string, styles ...picture.Style) int {
	frame := s.sheet.KeyFrame(caption)
	for side := range trace.Sides {
		input := picture.Across(2, 50).Column(side, 2, 40)
		s.drawInput(input, side, wording.SideName)
		line := styles
		if s.ran.InPlace[side] {
			line = []picture.Style{picture.Narrow}
		}
		for task := range s.tasks {
			s.on.Drop(input.Column(task, len(s.tasks), 0).South(), s.place(task, side).North(), line...)
			s.drawShare(task, side)
		}
	}
	width := min(picture.Measure(label)+24, 300)
	s.on.Tag(picture.Area((picture.Width-width)/2, 102, width, picture.Row+4), label, styles[0])
	return frame
}

// broadcast sends the built side to the driver, and from there all of it to
// every task. The other side is drawn under the tasks, since it does not move.
func (s stage) broadcast(executors int) (y float64, last int) {
	built := s.ran.Build.Index()
	collected := s.sheet.KeyFrame(wording.Collected.With("side", wording.Side(trace.Sides[built]), "amount", amount(s.measured(built))))
	sent := s.sheet.KeyFrame(wording.Broadcast.With("n", executors, "side", wording.Side(trace.Sides[1-built])))
	input, driver := picture.Area(picture.Width/2-100, 2, 200, 50), picture.Area(picture.Width/2-70, 90, 140, 34)
	staying := picture.Across(s.tasks[0].Bottom()+6, 50)
	s.drawInput(input, built, wording.SideName)
	s.drawInput(staying, 1-built, wording.SideStays)
	s.on.Arrow(input.South(), driver.North(), sideTones[built], picture.Thick).From(collected)
	s.on.Text(driver.North().Plus(10, -19), wording.CollectLabel.With(), picture.Muted)
	for task := range s.tasks {
		s.drawShare(task, 1-built)
		copied := s.place(task, built)
		s.on.Box(copied, picture.Muted, picture.Hollow, picture.Dashed).Until(sent - 1)
		s.on.Drop(driver.Column(task, len(s.tasks), 0).South(), copied.North(), sideTones[built], picture.Thick).From(sent)
		s.drawRows(task, built, wording.ACopy.With(), true).Arrives(sent, driver.Centre().X-copied.Centre().X, driver.Y-copied.Y)
	}
	s.on.Box(driver, picture.Plain, picture.Thick)
	s.on.Text(driver.Centre(), wording.Driver.With(), picture.Centred, picture.Bold)
	return staying.Bottom() + 8, sent
}
