package plans

import (
	"cmp"
	"slices"

	"shufflescope/engine/trace"
)

const maxRows, maxMoves = 7, 12

// excerpt is as much of a task as fits in a picture.
type excerpt struct {
	// rows index the task's left and right rows, in the order they are drawn.
	rows  [2][]int
	moves []trace.JoinMove
}

func rowsOf(task trace.JoinTask, side int) []trace.JoinRow {
	return [2][]trace.JoinRow{task.Left, task.Right}[side]
}

func touched(move trace.JoinMove) [2]int { return [2]int{move.Left, move.Right} }

// excerptOf takes moves in order for as long as their rows fit. It starts shortly before the first match.
func excerptOf(ran trace.JoinRan) (part excerpt) {
	moves := slices.DeleteFunc(slices.Clone(ran.Task.Moves), func(m trace.JoinMove) bool { return m.Kind == trace.JoinBuild })
	first := slices.IndexFunc(moves, func(m trace.JoinMove) bool { return m.Kind == trace.JoinMatch })
	for _, move := range moves[max(0, first-3):] {
		rows := part.rows
		for side, row := range touched(move) {
			if row >= 0 && !slices.Contains(rows[side], row) {
				rows[side] = append(rows[side], row)
			}
		}
		if len(part.moves) == maxMoves || max(len(rows[0]), len(rows[1])) > maxRows {
			break
		}
		part.rows, part.moves = rows, append(part.moves, move)
	}
	for side := range trace.Sides {
		part.fill(side, len(rowsOf(ran.Task, side)))
	}
	if hashes(ran.Strategy) {
		part.groupByKey(ran.Build.Index(), ran.Task)
	}
	return part
}

// fill adds the rows that follow those which the moves touch.
func (e *excerpt) fill(side, listed int) {
	from := 0
	if len(e.rows[side]) > 0 {
		from = slices.Min(e.rows[side])
	}
	for row := from; row < listed && len(e.rows[side]) < maxRows; row++ {
		if !slices.Contains(e.rows[side], row) {
			e.rows[side] = append(e.rows[side], row)
		}
	}
	slices.Sort(e.rows[side])
}

// groupByKey puts rows with one key together, as a hash table does.
func (e *excerpt) groupByKey(side int, task trace.JoinTask) {
	rows := rowsOf(task, side)
	firstWithKey := func(row int) int {
		return slices.IndexFunc(rows, func(other trace.JoinRow) bool { return other.Key == rows[row].Key })
	}
	slices.SortStableFunc(e.rows[side], func(a, b int) int { return cmp.Compare(firstWithKey(a), firstWithKey(b)) })
}
