package jvm

import (
	"cmp"
	"slices"

	"shufflescope/engine/value"
)

// HashMapOrder returns distinct keys, given in order of insertion, in the order
// that a java.util.HashMap iterates them. It does not model the trees that Java
// makes of long buckets in a table of 64 or more.
func HashMapOrder(keys []value.Value) []value.Value {
	const longestChain, smallestTreeTable = 8, 64
	capacity := 16
	bucket := func(key value.Value) int {
		hash := uint32(HashCode(key))
		return int(hash^hash>>16) & (capacity - 1)
	}
	for i, key := range keys {
		if capacity < smallestTreeTable {
			sharing := 0
			for _, earlier := range keys[:i] {
				if bucket(earlier) == bucket(key) {
					sharing++
				}
			}
			if sharing >= longestChain {
				capacity *= 2
			}
		}
		if 4*(i+1) > 3*capacity {
			capacity *= 2
		}
	}
	return slices.SortedStableFunc(slices.Values(keys), func(a, b value.Value) int { return cmp.Compare(bucket(a), bucket(b)) })
}
