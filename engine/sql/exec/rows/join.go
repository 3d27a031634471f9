package rows

import (
	"slices"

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

// JoinTask is one task's share of a join.
type JoinTask struct {
	*physical.Join
	inputs    [2]Input
	condition func(types.Row) bool
	scratch   types.Row
	out       Reused
	pairs     int
	// tests is set if the join only asks whether each left row has a match.
	tests bool
	// yield takes the joined rows. Once it has had enough, the task is stopped.
	yield   func(value.Value) bool
	stopped bool
	// Watch is nil unless the task's moves are wanted.
	Watch *JoinWatch
}

// NewJoinTask prepares a task that hands its rows to yield. It never reads the Rows of an input that was broadcast.
func NewJoinTask(j *physical.Join, inputs [2]Input, yield func(value.Value) bool) *JoinTask {
	t := &JoinTask{Join: j, inputs: inputs, yield: yield}
	switch width := len(inputs[left].Columns); j.Type {
	case logical.LeftSemi, logical.LeftAnti:
		t.out = Reuse(width)
	case logical.Existence:
		t.out = Reuse(width + 1)
	default:
		t.out = Reuse(width + len(inputs[right].Columns))
	}
	t.tests = j.Type.OnlyTests()
	if j.Keys.Rest != nil {
		t.condition = expr.CompileCondition(j.Keys.Rest, slices.Concat(inputs[left].Columns, inputs[right].Columns), inputs[left].Env)
	}
	return t
}

// keeps reports whether a side's rows come out even without a partner.
func (t *JoinTask) keeps(side int) bool {
	return side == left && t.Type.KeepsLeft() || side == right && t.Type.KeepsRight()
}

// meet tests two rows whose keys are equal, and yields them if they match.
func (t *JoinTask) meet(p *pair) (matched bool) {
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
	if t.tests {
		t.emit(trace.JoinMatch, p, t.test(p[left].row, true))
	} else {
		t.emit(trace.JoinMatch, p, t.concatenate(p))
	}
	return true
}

// miss deals with a row that has turned out to have no partner.
func (t *JoinTask) miss(side int, row types.Row, position int) {
	p := alone(side, row, position)
	t.emit(trace.JoinUnmatched, &p, t.keeps(side) && t.concatenate(&p) || side == left && t.tests && t.test(row, false))
}

// emit ends a move. If that has filled in the output row, it is yielded.
func (t *JoinTask) emit(kind trace.JoinMoveKind, p *pair, filled bool) {
	if !filled {
		t.Watch.note(kind, p, nil)
		return
	}
	t.Watch.note(kind, p, t.out.Row)
	t.stopped = t.stopped || !t.yield(t.out.Record)
}

// test fills in what a semi, anti or existence join makes of a left row, if anything.
func (t *JoinTask) test(row types.Row, matched bool) (filled bool) {
	if copy(t.out.Row, row); t.Type == logical.Existence {
		t.out.Row[len(row)] = matched
		return true
	}
	return matched == (t.Type == logical.LeftSemi)
}

// concatenate fills in both rows, with nulls for one that is missing.
func (t *JoinTask) concatenate(p *pair) (filled bool) {
	if !p[left].exists || !p[right].exists {
		clear(t.out.Row)
	}
	copyFields(t.out.Row, p[left].row)
	copyFields(t.out.Row[len(t.inputs[left].Columns):], p[right].row)
	return true
}

// candidates are held rows that a streamed row may match: first, and each one's next, for as long as they are not -1.
type candidates struct {
	held  *Held
	first int
	next  func(position int) int
	// matched, if set, marks the held rows that have found a partner.
	matched []bool
}

// probe takes one streamed row through its candidates.
func (t *JoinTask) probe(side int, row types.Row, position int, c *candidates) {
	// Filling the pair field by field saves copying it for each row.
	var p pair
	streamed, held, found := &p[side], &p[1-side], false
	streamed.row, streamed.position, streamed.exists = row, position, true
	for at := c.first; at >= 0 && !t.stopped; at = c.next(at) {
		if held.row, held.position, held.exists = c.held.At(at), at, true; !t.meet(&p) {
			continue
		}
		if found = true; c.matched != nil {
			c.matched[at] = true
		}
		if t.tests {
			return
		}
	}
	if !found && !t.stopped {
		t.miss(side, row, position)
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
