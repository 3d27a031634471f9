package jvm

import (
	"math/bits"
	"slices"

	"shufflescope/engine/value"
)

// HashMapOrder returns distinct keys, given in order of insertion, in the order
// that a java.util.HashMap iterates them. It does not model the trees that Java
// makes of long buckets in a table of 64 or more.
func HashMapOrder(keys []value.Value) []value.Value {
	const longestChain, smallestTreeTable = 8, 64
	capacity := 16
	for i, key := range keys {
		if capacity < smallestTreeTable {
			sharing := 0
			for _, earlier := range keys[:i] {
				if bucket(earlier, capacity) == bucket(key, capacity) {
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
	return BucketOrder(keys, capacity)
}

// BucketOrder orders keys as a HashMap does whose table has at least some buckets.
func BucketOrder(keys []value.Value, buckets int) []value.Value {
	capacity := 1 << bits.Len(uint(max(buckets, 1)-1))
	return slices.SortedStableFunc(slices.Values(keys), func(a, b value.Value) int { return bucket(a, capacity) - bucket(b, capacity) })
}

func bucket(key value.Value, capacity int) int {
	hash := uint32(HashCode(key))
	return int(hash^hash>>16) & (capacity - 1)
}
