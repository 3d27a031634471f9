package rows

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/sql/unsaferow"
)

const (
	fastMapGroups  = 1 << 16
	fastMapBuckets = 2 * fastMapGroups
)

// inFastMapOrder reorders groups that are in order of arrival. A partial
// HashAggregate keeps a small, fast table in front of its real one, and yields that
// first. A key gets into it unless it has a null, or its bucket and the next are taken.
func inFastMapOrder(groups []types.Row, phase *physical.Aggregate) []types.Row {
	if len(groups) < 2 || !usesFastMap(phase) {
		return groups
	}
	keyTypes := expr.Schema(expr.Attributes(phase.Keys))
	taken := make(map[uint64]bool, min(len(groups), fastMapGroups))
	fast, slow := groups[:0], []types.Row(nil)
	for _, group := range groups {
		key := group[:len(keyTypes)]
		bucket := fastHash(key, keyTypes) % fastMapBuckets
		if taken[bucket] {
			bucket = (bucket + 1) % fastMapBuckets
		}
		if len(fast) == fastMapGroups || taken[bucket] || slices.ContainsFunc(key, func(v any) bool { return v == nil }) {
			slow = append(slow, group)
		} else {
			fast, taken[bucket] = append(fast, group), true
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
		part := unsaferow.Bits(v, fields[i].Type)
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
