package plans

import (
	"slices"
	"strings"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

const (
	gutter     = 64.0
	rowsTop    = 48.0
	rowPitch   = picture.Row + 3
	outputRows = 3
)

// bench lays a task's rows out in two columns, with their keys facing each other.
type bench struct {
	excerpt
	sheet    *picture.Sheet
	on       *picture.Shape
	ran      trace.JoinRan
	keyWidth float64
}

// drawBench shows the task's rows being made ready and then meeting. It returns the y under them.
func drawBench(sheet *picture.Sheet, on *picture.Shape, ran trace.JoinRan, part excerpt) float64 {
	b := bench{excerpt: part, sheet: sheet, on: on, ran: ran, keyWidth: 44}
	for side := range trace.Sides {
		b.keyWidth = max(b.keyWidth, min(picture.Measure(b.keyName(side))+6, 92))
		for _, row := range b.rows[side] {
			b.keyWidth = max(b.keyWidth, min(picture.Measure(rowsOf(ran.Task, side)[row].Key, picture.Code)+10, 92))
		}
	}
	arrived := sheet.Frame(wording.TaskHas.With("task", ran.Task.Partition, "left", ran.Task.LeftCount, "right", ran.Task.RightCount))
	ready := sheet.KeyFrame(readyCaption(ran))
	for side := range trace.Sides {
		b.drawSide(side, arrived, ready)
	}
	y := rowsTop + rowPitch*float64(max(len(b.rows[0]), len(b.rows[1]))) + picture.Row + 4
	y = on.Group().From(ready+1).Heading(y, wording.OutputHeading.With(), picture.Done)
	b.drawMoves(picture.Across(y, picture.Row))
	done := sheet.Frame(wording.JoinYields.With("tasks", ran.Tasks, "n", ran.Output.Rows))
	on.Text(picture.At(picture.Right, y-13), wording.InAll.With("n", ran.Output.Rows), picture.Ending, picture.Bold, "output-rows").From(done)
	return y + rowPitch*outputRows + 2
}

// slot is the place of a side's i-th row.
func (b bench) slot(side, i int) picture.Rect {
	return picture.Area(picture.Left+3, rowsTop, picture.Right-picture.Left-6, picture.Row).Column(side, 2, gutter).Below(i, rowPitch-picture.Row)
}

// box is the place of one of the task's rows, once the side is ready.
func (b bench) box(side, row int) picture.Rect { return b.slot(side, slices.Index(b.rows[side], row)) }

func (b bench) drawSide(side, arrived, ready int) {
	rows, column := rowsOf(b.ran.Task, side), b.slot(side, 0)
	name := wording.SideName.With("side", wording.Capital(wording.Side(trace.Sides[side])))
	b.on.Text(picture.At(column.X, 10), name, picture.Bold, sideTones[side]).Only(arrived)
	b.on.Fitted(picture.At(column.X, 10), column.W+20, roleOf(b.ran, side), picture.Bold, sideTones[side]).From(ready)
	key, cells := b.parts(side, column.Plus(0, -picture.Row-5))
	widths := b.widthsOf(side)
	if len(b.ran.LeftKeys) > 0 {
		b.on.Fitted(key.Centre(), key.W, b.keyName(side), picture.Centred, sideTones[side])
	}
	drawCells(b.on, cells, b.columnsOf(side), widths, picture.Muted)

	table := hashes(b.ran.Strategy) && side == b.ran.Build.Index()
	if table && len(b.rows[side]) > 0 {
		column.H = rowPitch*float64(len(b.rows[side])-1) + picture.Row
		b.on.Box(column.Inset(-4), sideTones[side], picture.Thick).From(ready)
	}
	arrival := slices.Clone(b.rows[side])
	slices.Sort(arrival)
	if b.ran.Strategy == trace.SortMergeJoin {
		slices.SortStableFunc(arrival, func(a, b int) int { return rows[a].Arrived - rows[b].Arrived })
	}
	for i, row := range b.rows[side] {
		shape := b.on.Group("join-row")
		if from := slices.Index(arrival, row); from != i {
			shape.Shift(0, 0, rowPitch*float64(from-i)).Shift(ready, 0, 0)
		}
		key, cells := b.parts(side, b.slot(side, i))
		if len(b.ran.LeftKeys) > 0 {
			shape.Chip(key, rows[row].Key, sideTones[side], "key")
		}
		if len(widths) > 0 {
			shape.Box(cells, picture.Plain)
			drawCells(shape, cells, b.besideKey(side, rows[row].Cells), widths, picture.Code)
		}
	}
	under := b.slot(side, len(b.rows[side])).West()
	if count := [2]int{b.ran.Task.LeftCount, b.ran.Task.RightCount}[side]; count == 0 {
		b.on.Text(under, wording.Empty.With(), picture.Muted)
	} else if count > len(b.rows[side]) {
		b.on.Text(under.Plus(0, 2), wording.AndMore.With("n", count-len(b.rows[side])), picture.Muted)
	}
}

// drawMoves gives each move a frame. Matches leave a line behind, and their rows scroll through the output.
func (b bench) drawMoves(output picture.Rect) {
	told, yielded := map[trace.JoinMoveKind]int{}, []*picture.Shape{}
	cursors, furthest := [2]*picture.Shape{}, [2]int{-1, -1}
	for _, move := range b.moves {
		told[move.Kind]++
		frame := b.sheet.Add(picture.Frame{Caption: moveCaption(b.ran, move), InStory: told[move.Kind] == 1})
		now := b.on.Group().Only(frame)
		for side, row := range touched(move) {
			if row >= 0 {
				now.Box(b.box(side, row).Inset(-1), picture.Active, picture.Hollow, picture.Thick)
				furthest[side] = max(furthest[side], row)
			} else if next := slices.IndexFunc(b.rows[side], func(row int) bool { return row > furthest[side] }); next >= 0 {
				row = b.rows[side][next] // it has moved on to the greater key, which shows that there is no partner
			}
			if row >= 0 {
				cursors[side] = b.moveCursor(cursors[side], frame, side, row)
			}
		}
		b.drawMeeting(now, frame, move)
		if move.Output == nil {
			continue
		}
		if len(yielded) == outputRows {
			yielded[0].Until(frame - 1)
			yielded = yielded[1:]
			for i, chip := range yielded {
				chip.Shift(frame, 0, rowPitch*float64(i))
			}
		}
		chip := b.on.Chip(output, strings.Join(move.Output, ", "), picture.Done, "joined")
		yielded = append(yielded, chip.From(frame).Shift(0, 0, -rowPitch).Shift(frame, 0, rowPitch*float64(len(yielded))))
	}
}

// moveCursor points at a row of a sort-merge join. Other algorithms have no cursors.
func (b bench) moveCursor(cursor *picture.Shape, frame, side, row int) *picture.Shape {
	if b.ran.Strategy != trace.SortMergeJoin {
		return nil
	}
	if cursor == nil {
		tip, towards := b.slot(0, 0).East().Plus(2, 0), 1.0
		if side == 1 {
			tip, towards = b.slot(1, 0).West().Plus(-2, 0), -1
		}
		cursor = b.on.Triangle(tip, tip.Plus(11*towards, -7), tip.Plus(11*towards, 7), sideTones[side], "cursor").From(frame)
	}
	return cursor.Shift(frame, 0, b.box(side, row).Y-rowsTop)
}

func (b bench) drawMeeting(now *picture.Shape, frame int, move trace.JoinMove) {
	if move.Left >= 0 && move.Right >= 0 {
		from, to := b.box(0, move.Left).East(), b.box(1, move.Right).West()
		if move.Kind == trace.JoinMatch {
			b.on.Rule(from, to, picture.Done, "match").From(frame)
			now.Rule(from, to, picture.Done, picture.Thick)
			return
		}
		now.Rule(from, to, picture.Broken, picture.Dashed)
		now.Cross(picture.Area((from.X+to.X)/2-5, (from.Y+to.Y)/2-5, 10, 10), picture.Broken, picture.Thick)
		return
	}
	if move.Kind != trace.JoinUnmatched {
		return
	}
	beside := b.box(1, move.Right).West().Plus(-25, -4)
	if move.Left >= 0 {
		beside = b.box(0, move.Left).East().Plus(17, -4)
	}
	b.on.Cross(picture.Area(beside.X, beside.Y, 8, 8), picture.Broken).From(frame)
}
