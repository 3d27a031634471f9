package functions

import (
	"math/bits"
	"strings"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// A bitmap counts different numbers exactly: each number has a bucket, and a bit in that bucket's bitmap.
const bitmapBytes, bitmapBits = 4096, 8 * 4096

func init() {
	declare("bitmap_bucket_number(col)", "The bitmap that a number belongs in.", `"age"`, typed("long -> long", func(v values) any {
		if n := v.long(0); n > 0 {
			return 1 + (n-1)/bitmapBits
		}
		return v.long(0) / bitmapBits
	}))
	declare("bitmap_bit_position(col)", "A number's bit within its bitmap.", `"age"`, typed("long -> long", func(v values) any {
		if n := v.long(0); n > 0 {
			return (n - 1) % bitmapBits
		}
		return -v.long(0) % bitmapBits
	}))
	declare("bitmap_count(col)", "The number of a bitmap's bits that are set.", `F.unhex(F.lit("F1"))`, typed("binary -> long", func(v values) any {
		return int64(value.Sum(v.bytes(0), bits.OnesCount8))
	}))
	or, and := func(a, b byte) byte { return a | b }, func(a, b byte) byte { return a & b }
	declareAggregate("bitmap_construct_agg(col)", "A bitmap with the bits at a group's positions set.", `F.bitmap_bit_position("age")`, combiningBitmaps("long", 0, or))
	declareAggregate("bitmap_or_agg(col)", "The bits that any of a group's bitmaps has.", `F.unhex(F.hex("age"))`, combiningBitmaps("binary", 0, or))
	declareAggregate("bitmap_and_agg(col)", "The bits that all of a group's bitmaps have.", `F.unhex(F.hex("age"))`, combiningBitmaps("binary", 0xFF, and))
}

func combiningBitmaps(takes string, start byte, combine func(a, b byte) byte) builder {
	add := func(buffer types.Row, args []any) {
		bitmap := []byte(buffer[0].(value.Bytes))
		switch v := args[0].(type) {
		case int64:
			if v < 0 || v >= bitmapBits {
				panic(failure("ArrayIndexOutOfBoundsException", "INVALID_BITMAP_POSITION", "A bitmap has no position %d.", v).WithHint("Take the position from bitmap_bit_position."))
			}
			bitmap[v/8] |= 1 << (v % 8)
		case value.Bytes:
			for i, b := range []byte(v + value.Bytes(make([]byte, max(0, bitmapBytes-len(v)))))[:bitmapBytes] {
				bitmap[i] = combine(bitmap[i], b)
			}
		}
		buffer[0] = value.Bytes(bitmap)
	}
	return func(c *Call) expr.Expr {
		c.expect(takes)
		return c.aggregate(&expr.Aggregator{
			DataType: types.Binary, Buffer: []types.Field{{Name: "bitmap", Type: types.Binary}},
			Init:   func(buffer types.Row) { buffer[0] = value.Bytes(strings.Repeat(string([]byte{start}), bitmapBytes)) },
			Update: add, Merge: func(buffer, other types.Row) { add(buffer, other) }, Result: firstField,
		})
	}
}
