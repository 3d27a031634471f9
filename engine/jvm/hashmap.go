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

// ImmutableSetOrder returns distinct keys as Scala's immutable Set goes through them. It keeps up to four in
// their order. More go into a trie of their hashes, five bits a level, whose lone keys come before its branches.
func ImmutableSetOrder(keys []value.Value) []value.Value {
	const smallSet, levelBits = 4, 5
	var walk func(keys []value.Value, shift int) []value.Value
	walk = func(keys []value.Value, shift int) (ordered []value.Value) {
		if shift >= 32 {
			return keys
		}
		var slots [1 << levelBits][]value.Value
		for _, key := range keys {
			hash := uint32(HashCode(key))
			hash += ^(hash << 9)
			hash ^= hash >> 14
			hash += hash << 4
			slot := (hash ^ hash>>10) >> shift % (1 << levelBits)
			slots[slot] = append(slots[slot], key)
		}
		var below []value.Value
		for _, slot := range slots {
			if len(slot) > 1 {
				below = append(below, walk(slot, shift+levelBits)...)
			} else {
				ordered = append(ordered, slot...)
			}
		}
		return append(ordered, below...)
	}
	if len(keys) <= smallSet {
		return keys
	}
	return walk(keys, 0)
}
