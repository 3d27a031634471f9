package rows

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
)

const (
	fastMapGroups  = 1 << 16
	fastMapBuckets = 2 * fastMapGroups
)

// fastMapOrder is the order in which an aggregate yields its groups. A partial
// HashAggregate keeps a small, fast table in front of its real one, and yields that
// first. A key gets into it unless it has a null, or its bucket and the next are taken.
func fastMapOrder(groups *Held, phase *physical.Aggregate) []int32 {
	positions := groups.Positions()
	if len(positions) < 2 || !usesFastMap(phase) {
		return positions
	}
	keyTypes := expr.Schema(expr.Attributes(phase.Keys))
	var taken [fastMapBuckets / 64]uint64
	isTaken := func(bucket uint64) bool { return taken[bucket/64]>>(bucket%64)&1 == 1 }
	fast, slow := positions[:0], []int32(nil)
	for _, position := range positions {
		key := groups.At(int(position))[:len(keyTypes)]
		bucket := fastHash(key, keyTypes) % fastMapBuckets
		if isTaken(bucket) {
			bucket = (bucket + 1) % fastMapBuckets
		}
		if len(fast) == fastMapGroups || isTaken(bucket) || slices.ContainsFunc(key, func(v any) bool { return v == nil }) {
			slow = append(slow, position)
		} else {
			fast = append(fast, position)
			taken[bucket/64] |= 1 << (bucket % 64)
		}
	}
	return append(fast, slow...)
}

func usesFastMap(phase *physical.Aggregate) bool {
	for _, key := range phase.Keys {
		if t := key.Type(); t.IsNested() || t.Kind == types.BinaryKind || t.Kind == types.NullKind {
			return false
		}
	}
	for _, call := range phase.Calls {
		if call.Mode == physical.Final || slices.ContainsFunc(call.Buffer, func(f types.Field) bool { return !fitsPrefix(f.Type) }) {
			return false
		}
	}
	return phase.Kind == physical.HashAggregate
}

func fastHash(key types.Row, fields []types.Field) (hash uint64) {
	const golden = int32(-0x61c88647)
	for i, v := range key {
		part := unsafeBits(v, fields[i].Type)
		if text, ok := v.(string); ok {
			var h int32
			for _, b := range []byte(text) {
				h = (h ^ golden) + int32(int8(b)) + h<<6 + int32(uint32(h)>>2)
			}
			part = uint64(h)
		}
		hash = uint64(int64(hash)^int64(golden)) + part + hash<<6 + hash>>2
	}
	return hash
}
