package python

import (
	"slices"

	"shufflescope/engine/value"
)

type keyed struct{ key, item Value }

// Sort sorts items as list.sort does. key is a function, or None.
func (in *Interpreter) Sort(items []Value, key Value, reverse bool) {
	order := make([]keyed, len(items))
	for i, item := range items {
		if order[i] = (keyed{item, item}); key != nil {
			order[i].key = in.Call1(key, item)
		}
	}
	if reverse {
		slices.Reverse(order)
	}
	in.mergeSort(order, make([]keyed, 0, len(order)/2))
	if reverse {
		slices.Reverse(order)
	}
	for i, k := range order {
		items[i] = k.item
	}
}

func (k keyed) before(other keyed) bool { return value.Compare(k.key, other.key) < 0 }

func (in *Interpreter) mergeSort(order, spare []keyed) {
	if in.Poll(); len(order) < 64 {
		insertionSort(order)
		return
	}
	right := order[len(order)/2:]
	in.mergeSort(order[:len(order)/2], spare)
	in.mergeSort(right, spare)
	left := append(spare, order[:len(order)/2]...)
	for i := 0; len(left) > 0; i++ {
		if in.Poll(); len(right) > 0 && right[0].before(left[0]) {
			order[i], right = right[0], right[1:]
		} else {
			order[i], left = left[0], left[1:]
		}
	}
}

// insertionSort makes the comparisons that CPython makes in a short list. They
// decide which pair a TypeError names, and where a NaN ends up.
func insertionSort(order []keyed) {
	if len(order) < 2 {
		return
	}
	sorted, falling := 2, order[1].before(order[0])
	for sorted < len(order) && order[sorted].before(order[sorted-1]) == falling {
		sorted++
	}
	if falling {
		slices.Reverse(order[:sorted])
	}
	for ; sorted < len(order); sorted++ {
		next, low, high := order[sorted], 0, sorted
		for low < high {
			if middle := (low + high) / 2; next.before(order[middle]) {
				high = middle
			} else {
				low = middle + 1
			}
		}
		copy(order[low+1:], order[low:sorted])
		order[low] = next
	}
}
