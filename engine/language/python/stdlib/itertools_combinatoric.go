package stdlib

import (
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

// selections steps through tuples of items. Each slot has a position in its pool, and advance moves the positions on.
func selections(positions []int, pool func(slot int) []Value, advance func() bool) step {
	started := false
	return func() (Value, bool) {
		if started && !advance() {
			return nil, false
		}
		started = true
		chosen := make(value.Tuple, len(positions))
		for slot, position := range positions {
			chosen[slot] = pool(slot)[position]
		}
		return chosen, true
	}
}

func product(c call) step {
	if c.Int(1) < 0 {
		panic(value.ValueError("repeat argument cannot be negative"))
	}
	python.CheckItems(c.Int(1))
	python.CheckItems(c.Int(1) * int64(len(c.Rest(0))))
	pools := slices.Repeat(value.Mapped(c.Rest(0), c.In.Items), int(c.Int(1)))
	if slices.ContainsFunc(pools, func(pool []Value) bool { return len(pool) == 0 }) {
		return finished
	}
	positions := make([]int, len(pools))
	return selections(positions, func(slot int) []Value { return pools[slot] }, func() bool {
		for slot, pool := range slices.Backward(pools) {
			if positions[slot] = (positions[slot] + 1) % len(pool); positions[slot] > 0 {
				return true
			}
		}
		return false
	})
}

func selectionSize(r Value) int {
	if python.ToInt(r) < 0 {
		panic(value.ValueError("r must be non-negative"))
	}
	python.CheckItems(python.ToInt(r))
	return int(python.ToInt(r))
}

// combinations keeps each position at least gap beyond the one before it.
func combinations(c call, gap int) step {
	pool, size := c.In.Items(c.Args[0]), selectionSize(c.Args[1])
	if size > 0 && gap*(size-1) >= len(pool) {
		return finished
	}
	positions := make([]int, size)
	restart := func(from, position int) {
		for slot := from; slot < size; slot++ {
			positions[slot] = position + gap*(slot-from)
		}
	}
	restart(0, 0)
	return selections(positions, func(int) []Value { return pool }, func() bool {
		for slot, position := range slices.Backward(positions) {
			if position+gap*(size-1-slot) < len(pool)-1 {
				restart(slot, position+1)
				return true
			}
		}
		return false
	})
}

func permutations(c call) step {
	pool := c.In.Items(c.Args[0])
	size := selectionSize(argOr(c, 1, int64(len(pool))))
	if size > len(pool) {
		return finished
	}
	order := make([]int, len(pool))
	for i := range order {
		order[i] = i
	}
	return selections(order[:size], func(int) []Value { return pool }, func() bool {
		// With the unused positions descending, the next arrangement of them all changes a used one.
		slices.Reverse(order[size:])
		pivot, successor := len(order)-2, len(order)-1
		for pivot >= 0 && order[pivot] > order[pivot+1] {
			pivot--
		}
		if pivot < 0 {
			return false
		}
		for order[successor] < order[pivot] {
			successor--
		}
		order[pivot], order[successor] = order[successor], order[pivot]
		slices.Reverse(order[pivot+1:])
		return true
	})
}
