package rdd

import (
	"cmp"
	"math"
	"slices"

	"shufflescope/engine/value"
)

// SortStable sorts records by a key that it works out once for each, and keeps ties in order.
// On ints, compare must be their natural order or its reverse.
func SortStable[K any](records []value.Value, keyOf func(value.Value) K, compare func(a, b K) int) {
	keys := make([]K, len(records))
	for i, record := range records {
		keys[i] = keyOf(record)
	}
	positions, ok := orderOfSmallInts(keys, compare)
	if !ok {
		positions = Indexes(0, len(keys))
		slices.SortFunc(positions, func(a, b int) int { return cmp.Or(compare(keys[a], keys[b]), a-b) })
	}
	unsorted := slices.Clone(records)
	for i, position := range positions {
		records[i] = unsorted[position]
	}
}

// orderOfSmallInts packs each key with its position into one word, which sorts several times faster.
func orderOfSmallInts[K any](keys []K, compare func(a, b K) int) (positions []int, ok bool) {
	natural, ok := any(compare).(func(a, b value.Value) int)
	if !ok {
		return nil, false
	}
	sign := int64(natural(int64(1), int64(0)))
	words := make([]int64, len(keys))
	for i, key := range keys {
		n, isInt := any(key).(int64)
		if !isInt || n < -math.MaxInt32 || n > math.MaxInt32 {
			return nil, false
		}
		words[i] = sign*n<<32 | int64(i)
	}
	slices.Sort(words)
	positions = make([]int, len(words))
	for i, word := range words {
		positions[i] = int(uint32(word))
	}
	return positions, true
}

func sortedByKey(records Records, compare func(a, b value.Value) int) Records {
	sorted := slices.Collect(records)
	SortStable(sorted, keyOf, compare)
	return slices.Values(sorted)
}

// Reversed turns an order around.
func Reversed(compare func(a, b value.Value) int) func(a, b value.Value) int {
	return func(a, b value.Value) int { return compare(b, a) }
}
