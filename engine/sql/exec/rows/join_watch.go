package rows

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
)

const mostMoves = 4 * trace.DetailedRecords

// JoinWatch keeps a few of a task's moves, and the rows that they touch. If the first
// ones bring no match, it starts again. A nil Watch keeps nothing.
type JoinWatch struct {
	// Arrival gives the position that each of a side's rows had before it was sorted, if it was.
	Arrival [2][]int32
	// Matched is set once the moves include a match.
	Matched bool

	notation rdd.Notation
	moves    []move
	touched  [2]map[int]types.Row
	held     [2]*Held
	counts   [2]int
	full     bool
}

type move struct {
	kind   trace.JoinMoveKind
	pair   pair
	output types.Row
}

// NewJoinWatch returns a Watch without moves.
func NewJoinWatch(notation rdd.Notation) *JoinWatch {
	return &JoinWatch{notation: notation, touched: [2]map[int]types.Row{{}, {}}}
}

func (w *JoinWatch) holds(side int, all *Held) {
	if w != nil {
		w.held[side], w.counts[side] = all, all.Len()
	}
}

func (w *JoinWatch) note(kind trace.JoinMoveKind, p *pair, output types.Row) {
	if w == nil {
		return
	}
	for side := range p {
		if p[side].exists {
			w.counts[side] = max(w.counts[side], p[side].position+1)
		}
	}
	if !w.full {
		w.add(move{kind, *p, output})
	}
}

func (w *JoinWatch) add(m move) {
	if len(w.moves) == mostMoves || w.lacksRoom(left, m.pair) || w.lacksRoom(right, m.pair) {
		if w.full = w.Matched; w.full {
			return
		}
		w.moves = w.moves[:0]
		clear(w.touched[left])
		clear(w.touched[right])
	}
	for side, p := range m.pair {
		if _, known := w.touched[side][p.position]; p.exists && !known {
			w.touched[side][p.position] = slices.Clone(p.row)
		}
	}
	m.output = slices.Clone(m.output)
	w.moves, w.Matched = append(w.moves, m), w.Matched || m.kind == trace.JoinMatch
}

func (w *JoinWatch) lacksRoom(side int, p pair) bool {
	_, known := w.touched[side][p[side].position]
	return p[side].exists && !known && len(w.touched[side]) == trace.DetailedRecords
}

// Describe puts what the task's Watch has kept into the trace's form.
func (t *JoinTask) Describe() trace.JoinTask {
	w := t.Watch
	task := trace.JoinTask{Partition: t.inputs[left].Env.Partition, LeftCount: w.counts[left], RightCount: w.counts[right]}
	var listed [2][]int
	for side := range listed {
		for at := 0; w.held[side] != nil && at < w.held[side].Len() && len(w.touched[side]) < trace.DetailedRecords; at++ {
			w.touched[side][at] = w.held[side].At(at)
		}
		listed[side] = slices.Sorted(maps.Keys(w.touched[side]))
	}
	task.Left, task.Right = t.describeRows(left, listed[left]), t.describeRows(right, listed[right])

	var moves []move
	if built := t.Build.Index(); t.Strategy == trace.BroadcastHashJoin || t.Strategy == trace.ShuffledHashJoin {
		for _, at := range listed[built] {
			moves = append(moves, move{kind: trace.JoinBuild, pair: alone(built, nil, at)})
		}
	}
	for _, m := range append(moves, w.moves...) {
		places := [2]int{-1, -1}
		for side, p := range m.pair {
			if p.exists {
				places[side] = slices.Index(listed[side], p.position)
			}
		}
		task.Moves = append(task.Moves, trace.JoinMove{Kind: m.kind, Left: places[left], Right: places[right], Output: w.cells(m.output)})
	}
	return task
}

func (t *JoinTask) describeRows(side int, positions []int) (described []trace.JoinRow) {
	w, key, arrived := t.Watch, NewKey(t.KeysOf(side), t.inputs[side]), slices.Clone(positions)
	if arrival := w.Arrival[side]; arrival != nil {
		slices.SortFunc(arrived, func(a, b int) int { return cmp.Compare(arrival[a], arrival[b]) })
	}
	for _, at := range positions {
		row := w.touched[side][at]
		key.Read(row)
		described = append(described, trace.JoinRow{
			Key: strings.Join(w.cells(key.Values), ", "), Cells: w.cells(row), Arrived: slices.Index(arrived, at),
		})
	}
	return described
}
