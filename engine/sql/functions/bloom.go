package functions

import (
	"encoding/binary"
	"fmt"
	"iter"
	"math"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// A bloom filter sets a few bits for each key. A key that finds one of its bits clear was never added. Here the filter
// is the number of bits for each key, and then the bits.
const bloomHeader = 4

// BloomFilterOf aggregates a key's values into a filter of some bits, which suits so many keys. Without rows it is NULL.
func BloomFilterOf(key expr.Expr, keys, bits int64) expr.Expr {
	filter := Build("collect_list", Build("xxhash64", key)).(*expr.Aggregate)
	list, own := filter.Aggregator, *filter.Aggregator
	own.Name, own.Variant, own.DataType, own.CanBeNull = "bloom_filter_agg", fmt.Sprint(keys, bits), types.Binary, true
	own.Print = func(args []string, _ expr.Style) string {
		return fmt.Sprintf("bloom_filter_agg(%s, %d, %d, 0, 0)", args[0], keys, bits)
	}
	own.Result = func(buffer types.Row) any {
		hashes := list.Result(buffer).(types.Array)
		if len(hashes) == 0 {
			return nil
		}
		perKey, data := uint32(max(1, math.Round(float64(bits)/float64(keys)*math.Ln2))), make([]byte, bloomHeader+(bits+63)/64*8)
		binary.BigEndian.PutUint32(data, perKey)
		for _, hash := range hashes {
			for at, bit := range bloomBits(hash, perKey, len(data)) {
				data[at] |= bit
			}
		}
		return value.Bytes(data)
	}
	return &expr.Aggregate{Aggregator: &own, Args: filter.Args}
}

// MightContain tests a key against such a filter.
func MightContain(filter, key expr.Expr) expr.Expr {
	return &expr.Call{Function: mightContain, Args: []expr.Expr{filter, Build("xxhash64", key)}, DataType: types.Boolean}
}

// TestsBloom is whether a condition has a [MightContain] in it.
func TestsBloom(condition expr.Expr) bool {
	return expr.Any(func(call *expr.Call) bool { return call.Function == mightContain }, condition)
}

var mightContain = &expr.Function{Name: "might_contain", IsNullable: expr.Always, Compile: expr.Binary(func(filter, hash any) any {
	data := filter.(value.Bytes)
	for at, bit := range bloomBits(hash, binary.BigEndian.Uint32([]byte(data[:bloomHeader])), len(data)) {
		if data[at]&bit == 0 {
			return false
		}
	}
	return true
})}

// bloomBits yields the byte and the mask of each of a key's bits. They are Spark's, so the same strangers get through.
func bloomBits(hash any, count uint32, length int) iter.Seq2[int64, byte] {
	return func(yield func(int64, byte) bool) {
		first := types.Hash(hash, types.Long, 0)
		place, stride := int64(first)*math.MaxInt32, int64(types.Hash(hash, types.Long, first))
		for range count {
			place += stride
			if bit := max(place, ^place) % int64(8*(length-bloomHeader)); !yield(bloomHeader+bit/8, 1<<(bit%8)) {
				return
			}
		}
	}
}
