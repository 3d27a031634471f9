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

// SmallSet is how many keys Scala's immutable Set and Map keep in the order that they came.
const SmallSet = 4

// ImmutableSetOrder returns distinct keys as Scala's immutable Set goes through them.
func ImmutableSetOrder(keys []value.Value) []value.Value {
	if len(keys) <= SmallSet {
		return keys
	}
	return TrieOrder(keys, ValueHash)
}

// TrieOrder is the order of Scala's immutable HashSet and HashMap: a trie of the hashes,
// five bits a level, whose lone entries come before its branches.
func TrieOrder[E any](entries []E, hashOf func(E) int32) []E {
	const levelBits = 5
	var walk func(ordered, entries []E, shift int) []E
	walk = func(ordered, entries []E, shift int) []E {
		if shift >= 32 {
			return append(ordered, entries...)
		}
		var slots [1 << levelBits][]E
		for _, entry := range entries {
			hash := uint32(hashOf(entry))
			hash += ^(hash << 9)
			hash ^= hash >> 14
			hash += hash << 4
			slot := (hash ^ hash>>10) >> shift % (1 << levelBits)
			slots[slot] = append(slots[slot], entry)
		}
		for _, slot := range slots {
			if len(slot) == 1 {
				ordered = append(ordered, slot[0])
			}
		}
		for _, slot := range slots {
			if len(slot) > 1 {
				ordered = walk(ordered, slot, shift+levelBits)
			}
		}
		return ordered
	}
	return walk(nil, entries, 0)
}
