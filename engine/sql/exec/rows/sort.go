package rows

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"shufflescope/engine/memory"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Comparer returns the order of two of the input's rows.
func Comparer(in Input, order []*expr.SortOrder) func(a, b value.Value) int {
	keys := expr.CompileEach(order, in.Columns, in.Env)
	return func(a, b value.Value) int {
		for i, key := range keys {
			if sign := order[i].Compare(key(a.(types.Row)), key(b.(types.Row))); sign != 0 {
				return sign
			}
		}
		return 0
	}
}

// Sort returns the partition's rows as they arrived, and their positions in sorted order.
// Like Spark, it sorts by a 64-bit prefix of the first key, and looks at the keys only on a tie.
func Sort(in Input, order []*expr.SortOrder, sorter *memory.Pages) (arrived *Held, positions []int32) {
	arrived = HoldIn(sorter, in)
	evaluators, first := expr.CompileEach(order, in.Columns, in.Env), order[0]
	decisive := len(order) == 1 && fitsPrefix(first.Type())

	entries, nulls := make([]rdd.SortEntry, arrived.Len()), 0
	var keys []any
	if !decisive {
		keys = make([]any, 0, len(order)*len(entries))
	}
	for i := range entries {
		row := arrived.At(i)
		key := evaluators[0](row)
		entries[i] = rdd.SortEntry{Prefix: prefixOf(key, first), Position: int32(i)}
		if !decisive {
			keys = append(keys, key)
			for _, evaluate := range evaluators[1:] {
				keys = append(keys, evaluate(row))
			}
		} else if key == nil {
			// Spark's radix sort swaps each null to the front, which changes the order of ties among the rest.
			entries[i], entries[nulls] = entries[nulls], entries[i]
			nulls++
		}
	}
	rdd.SortByPrefix(entries[nulls:])
	if !decisive {
		sortTies(entries, keys, order)
	}

	positions = make([]int32, len(entries))
	for i, e := range entries {
		positions[i] = e.Position
	}
	if !first.NullsFirst {
		positions = slices.Concat(positions[nulls:], positions[:nulls])
	}
	sorter.ShowRuns(positions, func(place int) string {
		return in.Env.Task.(rdd.Task).Notation().Text(evaluators[0](arrived.At(place)))
	})
	return arrived, positions
}

// sortTies orders each stretch of equal prefixes by the whole keys, which lie in keys row after row.
func sortTies(entries []rdd.SortEntry, keys []any, order []*expr.SortOrder) {
	compare := func(a, b rdd.SortEntry) int {
		sign := expr.CompareKeys(keys[int(a.Position)*len(order):], keys[int(b.Position)*len(order):], order)
		return cmp.Or(sign, cmp.Compare(a.Position, b.Position))
	}
	for first, end := 0, 0; first < len(entries); first = end {
		for end < len(entries) && entries[end].Prefix == entries[first].Prefix {
			end++
		}
		slices.SortFunc(entries[first:end], compare)
	}
}

func fitsPrefix(t *types.Type) bool {
	return t.Kind != types.StringKind && t.Kind != types.BinaryKind && !t.IsNested() && t.Precision <= 18
}

// prefixOf never orders two keys the wrong way round, though it may call them equal.
func prefixOf(key any, order *expr.SortOrder) (prefix uint64) {
	const sign = 1 << 63
	switch key := key.(type) {
	case nil:
		if order.NullsFirst {
			return 0
		}
		return math.MaxUint64
	case int64:
		prefix = uint64(key) ^ sign
	case string:
		var first [8]byte
		copy(first[:], key)
		prefix = binary.BigEndian.Uint64(first[:])
	case float64:
		prefix = math.Float64bits(types.Normalize(key))
		prefix ^= uint64(int64(prefix)>>63) | sign
	default:
		if t := order.Type(); fitsPrefix(t) {
			prefix = unsafeBits(key, t) ^ sign
		}
	}
	if order.Descending {
		return ^prefix
	}
	return prefix
}
