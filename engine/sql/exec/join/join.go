// Package join holds the algorithms by which one task joins its rows.
//
//	join.go    what they share: the condition, and the rows that each join type yields
//	hash.go    build a table of one side, and probe it with the other
//	merge.go   two cursors over sorted sides
//	loop.go    try every pair
//	slots.go   the order of a hash table's unmatched rows
//	watch.go   a task's first moves, for the trace
//	costs.go   what each strategy would have moved
package join

import (
	"slices"

	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// A join's inputs.
const left, right = 0, 1

const pairsBetweenPolls = 1 << 14

// placed is an input row and its position in the task. The zero value is no row.
type placed struct {
	row      types.Row
	position int
	exists   bool
}

// pair has a row of each input, or of only one.
type pair [2]placed

func alone(side int, row types.Row, position int) (p pair) {
	p[side] = placed{row, position, true}
	return p
}

// Task is one task's share of a join.
type Task struct {
	*physical.Join
	inputs    [2]rows.Input
	condition func(types.Row) bool
	scratch   types.Row
	slab      rows.Slab
	pairs     int
	// Yield takes the joined rows. Once it has had enough, the task is stopped.
	yield   func(value.Value) bool
	stopped bool
	// Watch is nil unless the task's moves are wanted.
	Watch *Watch
}

// NewTask prepares a task that hands its rows to yield. It never reads the Rows of an input that was broadcast.
func NewTask(j *physical.Join, inputs [2]rows.Input, yield func(value.Value) bool) *Task {
	t := &Task{Join: j, inputs: inputs, yield: yield}
	if j.Keys.Rest != nil {
		t.condition = expr.CompileCondition(j.Keys.Rest, slices.Concat(inputs[left].Columns, inputs[right].Columns), inputs[left].Env)
	}
	return t
}

// keeps reports whether a side's rows come out even without a partner.
func (t *Task) keeps(side int) bool {
	return side == left && t.Type.KeepsLeft() || side == right && t.Type.KeepsRight()
}

// meet tests two rows whose keys are equal, and yields them if they match.
func (t *Task) meet(p pair) (matched bool) {
	if t.pairs++; t.pairs%pairsBetweenPolls == 0 {
		t.inputs[left].Env.Poll()
	}
	if t.condition != nil {
		t.scratch = append(append(t.scratch[:0], p[left].row...), p[right].row...)
		if !t.condition(t.scratch) {
			t.Watch.note(trace.JoinReject, p, nil)
			return false
		}
	}
	var made types.Row
	switch t.Type {
	case logical.LeftSemi, logical.LeftAnti, logical.Existence:
		made = t.tested(p[left].row, true)
	default:
		made = t.concatenated(p)
	}
	t.emit(trace.JoinMatch, p, made)
	return true
}

// miss deals with a row that has turned out to have no partner.
func (t *Task) miss(side int, p pair) {
	var made types.Row
	if t.keeps(side) {
		made = t.concatenated(p)
	} else if side == left && t.Type.OnlyTests() {
		made = t.tested(p[left].row, false)
	}
	t.emit(trace.JoinUnmatched, p, made)
}

func (t *Task) emit(kind trace.JoinMoveKind, p pair, made types.Row) {
	t.Watch.note(kind, p, made)
	if made != nil && !t.stopped {
		t.stopped = !t.yield(made)
	}
}

// tested is what a semi, anti or existence join yields for a left row: nil for nothing.
func (t *Task) tested(row types.Row, matched bool) types.Row {
	switch {
	case t.Type == logical.Existence:
		return append(slices.Clip(row), matched)
	case matched != (t.Type == logical.LeftSemi):
		return nil
	case row == nil:
		return types.Row{}
	}
	return row
}

// concatenated pads a missing side with nulls.
func (t *Task) concatenated(p pair) types.Row {
	leftWidth := len(t.inputs[left].Columns)
	made := t.slab.Row(leftWidth + len(t.inputs[right].Columns))
	copy(made, p[left].row)
	copy(made[leftWidth:], p[right].row)
	return made
}

// candidates are held rows that a streamed row may match: first, and each one's next, for as long as they are not -1.
type candidates struct {
	held  []types.Row
	first int
	next  func(position int) int
	// matched, if set, marks the held rows that have found a partner.
	matched []bool
}

// probe takes one streamed row through its candidates.
func (t *Task) probe(side int, p pair, c *candidates) {
	found := false
	for at := c.first; at >= 0 && !t.stopped; at = c.next(at) {
		if p[1-side] = (placed{c.held[at], at, true}); !t.meet(p) {
			continue
		}
		if found = true; c.matched != nil {
			c.matched[at] = true
		}
		if t.Type.OnlyTests() {
			return
		}
	}
	if p[1-side] = (placed{}); !found && !t.stopped {
		t.miss(side, p)
	}
}

// upTo is the next of candidates that lie side by side, before end.
func upTo(end *int) func(int) int {
	return func(position int) int {
		if position+1 < *end {
			return position + 1
		}
		return -1
	}
}
