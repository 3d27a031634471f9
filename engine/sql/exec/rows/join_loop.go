package rows

import (
	"slices"

	"shufflescope/engine/sql/types"
)

// Loop tries each streamed row with every held row. That is a nested loop join, and a cartesian product.
func (t *JoinTask) Loop(heldSide int, held *Held) {
	streamed, end, position := 1-heldSide, held.Len(), 0
	t.Watch.holds(heldSide, held)
	every := &candidates{held: held, first: min(0, end-1), next: upTo(&end)}
	for record := range t.inputs[streamed].Rows {
		if t.probe(streamed, record.(types.Row), position, every); t.stopped {
			return
		}
		position++
	}
}

// Mark notes in matched which of a nested loop's broadcast rows have a partner in this task.
func (t *JoinTask) Mark(held *Held, matched []bool) {
	side := t.Build.Index()
	if !t.tests {
		// An outer join goes through its pairs again, and that is the pass to show.
		t.Watch = nil
	}
	t.Watch.holds(side, held)
	t.yield = func(any) bool { return true }
	position := 0
	for record := range t.inputs[1-side].Rows {
		p := alone(1-side, record.(types.Row), position)
		for at := range matched {
			if p[side] = (placed{held.At(at), at, true}); !matched[at] {
				matched[at] = t.meet(&p)
			}
		}
		if position++; !slices.Contains(matched, false) {
			return
		}
	}
}

// Leftovers yields what the driver adds once all tasks have marked the broadcast rows.
func (t *JoinTask) Leftovers(held *Held, matched []bool) {
	side := t.Build.Index()
	for at := range matched {
		if !matched[at] {
			t.miss(side, held.At(at), at)
		} else if t.tests && t.test(held.At(at), true) {
			t.yield(t.out.Record)
		}
	}
}
