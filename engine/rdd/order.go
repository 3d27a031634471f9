package rdd

import (
	"cmp"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// SortStable sorts records by a key that it works out once for each, and keeps ties in order.
// On ints, compare must be their natural order or its reverse. It returns the keys as they came, and their order.
func SortStable[K any](records []value.Value, keyOf func(value.Value) K, compare func(a, b K) int) (keys []K, positions []int32) {
	keys = value.Mapped(records, keyOf)
	if prefixes := prefixesOf(keys, compare); prefixes != nil {
		positions = OrderByPrefix(prefixes)
	} else {
		positions = value.Tabulated(len(keys), func(i int) int32 { return int32(i) })
		slices.SortFunc(positions, func(a, b int32) int { return cmp.Or(compare(keys[a], keys[b]), int(a-b)) })
	}
	unsorted := slices.Clone(records)
	for i, position := range positions {
		records[i] = unsorted[position]
	}
	return keys, positions
}

// prefixesOf is nil unless all keys are ints, which their prefixes then order.
func prefixesOf[K any](keys []K, compare func(a, b K) int) []uint64 {
	order, ok := any(compare).(func(a, b value.Value) int)
	if !ok {
		return nil
	}
	flip := uint64(1 << 63)
	if order(int64(0), int64(1)) > 0 {
		flip = ^flip
	}
	prefixes := make([]uint64, len(keys))
	for i, key := range keys {
		n, isInt := any(key).(int64)
		if !isInt {
			return nil
		}
		prefixes[i] = uint64(n) ^ flip
	}
	return prefixes
}

// KeyOrdering orders pairs by a function of their keys.
type KeyOrdering struct {
	By        func(key value.Value) value.Value
	Ascending bool
}

func (o *KeyOrdering) sorted(t Task, call trace.Span, records Records) Records {
	compare := jvm.Compare
	if !o.Ascending {
		compare = Reversed(compare)
	}
	return SortHeld(t, records, t.Memory(call).Collection(trace.ObjectSorter), func(record value.Value) value.Value { return o.By(keyOf(record)) }, compare)
}

// Reversed turns an order around.
func Reversed(compare func(a, b value.Value) int) func(a, b value.Value) int {
	return func(a, b value.Value) int { return compare(b, a) }
}
