package rdd

import (
	"math"
	"math/bits"
	"slices"
)

// widestDigit keeps a pass's counts, and the places that it writes to, in the processor's cache.
const widestDigit = 11

// OrderByPrefix returns the positions of the prefixes from the least to the greatest, with ties as they came.
// A prefix is as much of a key's order as fits in a word. The list is used up.
func OrderByPrefix(prefixes []uint64) []int32 {
	if len(prefixes) == 0 {
		return nil
	}
	least := slices.Min(prefixes)
	span := slices.Max(prefixes) - least
	// An entry has half of a prefix above its position. Most keys differ in the lower half only.
	entries := prefixes
	if span > math.MaxUint32 {
		entries = make([]uint64, len(prefixes))
	}
	for position, prefix := range prefixes {
		entries[position] = (prefix-least)<<32 | uint64(position)
	}
	entries, spare := radixSort(entries, make([]uint64, len(entries)), min(bits.Len64(span), 32))
	if span > math.MaxUint32 {
		for i, entry := range entries {
			position := uint32(entry)
			entries[i] = (prefixes[position]-least)>>32<<32 | uint64(position)
		}
		entries, _ = radixSort(entries, spare, bits.Len64(span>>32))
	}
	positions := make([]int32, len(entries))
	for i, entry := range entries {
		positions[i] = int32(entry)
	}
	return positions
}

// radixSort deals entries out by each digit of the width bits above their positions, lowest first.
func radixSort(from, to []uint64, width int) (sorted, spare []uint64) {
	for shift, passes := 32, (width+widestDigit-1)/widestDigit; passes > 0; passes-- {
		digit := (32 + width - shift + passes - 1) / passes
		mask := uint64(1)<<digit - 1
		var next [1 << widestDigit]int32
		for _, entry := range from {
			next[entry>>(shift&63)&mask]++
		}
		var start int32
		for value, count := range next[:mask+1] {
			next[value], start = start, start+count
		}
		for _, entry := range from {
			place := &next[entry>>(shift&63)&mask]
			to[*place] = entry
			*place++
		}
		from, to, shift = to, from, shift+digit
	}
	return from, to
}
