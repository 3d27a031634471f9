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
func SortStable[K any](records []value.Value, keyOf func(value.Value) K, compare func(a, b K) int) (keys []K, entries []SortEntry) {
	keys = value.Mapped(records, keyOf)
	entries, areInts := entriesOf(keys, compare)
	if areInts {
		SortByPrefix(entries)
	} else {
		slices.SortFunc(entries, func(a, b SortEntry) int {
			return cmp.Or(compare(keys[a.Position], keys[b.Position]), int(a.Position-b.Position))
		})
	}
	unsorted := slices.Clone(records)
	for i, entry := range entries {
		records[i] = unsorted[entry.Position]
	}
	return keys, entries
}

// SortEntry stands for a record while it is sorted.
type SortEntry struct {
	// Prefix is as much of the key's order as fits in a word.
	Prefix   uint64
	Position int32
}

// entriesOf also reports whether all keys are ints, which their prefixes then order.
func entriesOf[K any](keys []K, compare func(a, b K) int) (entries []SortEntry, areInts bool) {
	order, areInts := any(compare).(func(a, b value.Value) int)
	flip := uint64(1 << 63)
	if areInts && order(int64(0), int64(1)) > 0 {
		flip = ^flip
	}
	entries = make([]SortEntry, len(keys))
	for i, key := range keys {
		n, isInt := any(key).(int64)
		entries[i], areInts = SortEntry{uint64(n) ^ flip, int32(i)}, areInts && isInt
	}
	return entries, areInts
}

// SortByPrefix is a radix sort: it deals the entries out by each byte in which any two differ, lowest first.
func SortByPrefix(entries []SortEntry) {
	var differing uint64
	for _, e := range entries {
		differing |= e.Prefix ^ entries[0].Prefix
	}
	if differing == 0 {
		return
	}
	from, to := entries, make([]SortEntry, len(entries))
	for shift := 0; shift < 64; shift += 8 {
		if byte(differing>>shift) == 0 {
			continue
		}
		var next [256 + 1]int
		for _, e := range from {
			next[int(byte(e.Prefix>>shift))+1]++
		}
		for digit := range 256 {
			next[digit+1] += next[digit]
		}
		for _, e := range from {
			digit := byte(e.Prefix >> shift)
			to[next[digit]] = e
			next[digit]++
		}
		from, to = to, from
	}
	copy(entries, from)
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
