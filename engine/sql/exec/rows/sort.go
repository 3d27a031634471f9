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
func Sort(in Input, order []*expr.SortOrder, sorter *memory.Pages) (arrived *Packed, positions []int32) {
	arrived = &Packed{cells: make([]cell, 0, in.Expected*len(in.Columns))}
	layout, key, first := UnsafeLayoutOf(in.Columns), NewKey(value.Mapped(order, func(o *expr.SortOrder) expr.Expr { return o.Child }), in), order[0]
	decisive := len(order) == 1 && fitsPrefix(first.Type())

	prefixes := make([]uint64, 0, in.Expected)
	var keys Held
	var nulls []int32
	in.Rows(func(record value.Value) bool {
		row := record.(types.Row)
		sorter.Add(layout.Size(row))
		if complete := key.Read(row); !decisive {
			keys.Add(key.Values)
		} else if !complete {
			nulls = append(nulls, int32(len(prefixes)))
		}
		if len(prefixes) == cap(prefixes) {
			prefixes = slices.Grow(prefixes, len(prefixes))
		}
		prefixes = append(prefixes, prefixOf(key.Values[0], first))
		arrived.Add(row)
		return true
	})
	switch {
	case !decisive:
		positions = rdd.OrderByPrefix(slices.Clone(prefixes))
		sortTies(positions, prefixes, &keys, order)
	case nulls == nil:
		positions = rdd.OrderByPrefix(prefixes)
	case first.NullsFirst:
		positions = append(nulls, orderBeside(nulls, prefixes)...)
	default:
		positions = append(orderBeside(nulls, prefixes), nulls...)
	}
	sorter.ShowRuns(positions, func(place int) string {
		key.Read(arrived.At(place))
		return in.Env.Task.(rdd.Task).Notation().Text(key.Values[0])
	})
	return arrived, positions
}

// orderBeside sorts the keys that are not null. Spark's radix sort swaps each null to the front, which changes the order of their ties.
func orderBeside(nulls []int32, prefixes []uint64) []int32 {
	places := value.Tabulated(len(prefixes), func(i int) int32 { return int32(i) })
	for front, at := range nulls {
		places[at], prefixes[at] = places[front], prefixes[front]
	}
	return value.Mapped(rdd.OrderByPrefix(prefixes[len(nulls):]), func(i int32) int32 { return places[len(nulls)+int(i)] })
}

// sortTies orders each stretch of equal prefixes by the whole keys.
func sortTies(positions []int32, prefixes []uint64, keys *Held, order []*expr.SortOrder) {
	compare := func(a, b int32) int {
		return cmp.Or(expr.CompareKeys(keys.At(int(a)), keys.At(int(b)), order), cmp.Compare(a, b))
	}
	for first, end := 0, 0; first < len(positions); first = end {
		for end < len(positions) && prefixes[positions[end]] == prefixes[positions[first]] {
			end++
		}
		slices.SortFunc(positions[first:end], compare)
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
