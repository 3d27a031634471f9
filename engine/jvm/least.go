package jvm

import (
	"iter"
	"math/bits"
	"slices"
)

// Least returns the k least items, ascending. It gathers up to 2k and then
// drops the greater half by quickselect, which is not stable: that is how the
// JVM's takeOrdered chooses among ties.
func Least[T any](items iter.Seq[T], k int, compare func(a, b T) int) []T {
	var kept []T
	var threshold T
	for item := range items {
		switch {
		case len(kept) < k:
			if len(kept) == 0 || compare(item, threshold) > 0 {
				threshold = item
			}
			kept = append(kept, item)
		case compare(item, threshold) < 0:
			kept = append(kept, item)
			if len(kept) == 2*k {
				from := selectLeast(kept, k, compare)
				kept = kept[:k]
				threshold = slices.MaxFunc(kept[from:], compare)
			}
		}
	}
	slices.SortStableFunc(kept, compare)
	return kept[:min(k, len(kept))]
}

// selectLeast moves the k least items to the front. The greatest of them is at or after the position returned.
func selectLeast[T any](items []T, k int, compare func(a, b T) int) (from int) {
	left, right := 0, len(items)-1
	for rounds := 3 * bits.Len(uint(right-1)); left < right; {
		pivot := left + partition(items[left:right+1], compare)
		if pivot == k {
			break
		}
		if pivot > k {
			right = pivot - 1
		} else {
			left, from = max(pivot, left+1), pivot
		}
		rounds--
		if rounds <= 0 {
			slices.SortStableFunc(items[left:right+1], compare)
			break
		}
	}
	return from
}

// partition puts the items below the middle one before it, and returns its new position.
func partition[T any](items []T, compare func(a, b T) int) int {
	last, below := len(items)-1, 0
	pivot := items[len(items)/2]
	items[len(items)/2] = items[last]
	for i := range last {
		if compare(items[i], pivot) < 0 {
			items[i], items[below] = items[below], items[i]
			below++
		}
	}
	items[last], items[below] = items[below], pivot
	return below
}

// MergeLeast merges two ascending lists and keeps the k least. On a tie the lists take turns.
func MergeLeast[T any](a, b []T, k int, compare func(a, b T) int) []T {
	var merged []T
	// The list that has just been taken from goes next only if it is strictly less.
	waiting, taken := a, b
	for len(merged) < k && len(waiting)+len(taken) > 0 {
		if len(taken) == 0 || len(waiting) > 0 && compare(taken[0], waiting[0]) >= 0 {
			waiting, taken = taken, waiting
		}
		merged, taken = append(merged, taken[0]), taken[1:]
	}
	return merged
}
