package types

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"shufflescope/engine/value"
)

// Compare orders two values of one type. NULL is least, NaN is greatest and
// equal to itself, and strings go by their UTF-8 bytes.
func Compare(a, b any) int {
	if a == nil || b == nil {
		return cmp.Compare(bit(a != nil), bit(b != nil))
	}
	switch a := a.(type) {
	case int64:
		return cmp.Compare(a, b.(int64))
	case string:
		return cmp.Compare(a, b.(string))
	case float64:
		// cmp puts NaN first, so compare the negatives the other way round.
		return cmp.Compare(-b.(float64), -a)
	case bool:
		return cmp.Compare(bit(a), bit(b.(bool)))
	case Days:
		return cmp.Compare(a, b.(Days))
	case Micros:
		return cmp.Compare(a, b.(Micros))
	case Decimal:
		return a.cmp(b.(Decimal))
	case value.Bytes:
		return cmp.Compare(a, b.(value.Bytes))
	case Array:
		return slices.CompareFunc(a, b.(Array), Compare)
	case Row:
		return slices.CompareFunc(a, b.(Row), Compare)
	case *Map:
		return cmp.Or(Compare(a.Keys, b.(*Map).Keys), Compare(a.Values, b.(*Map).Values))
	}
	panic(fmt.Sprintf("types: %T is no SQL value", a))
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// AppendKey appends bytes that are equal just when two values of one type fall
// in the same group. They serve as the key of a Go map.
func AppendKey(key []byte, v any) []byte {
	if v == nil {
		return append(key, 0)
	}
	key = append(key, 1)
	switch v := v.(type) {
	case int64:
		return binary.LittleEndian.AppendUint64(key, uint64(v))
	case string:
		return append(binary.AppendUvarint(key, uint64(len(v))), v...)
	case float64:
		return binary.LittleEndian.AppendUint64(key, math.Float64bits(Normalize(v)))
	case bool:
		return append(key, byte(bit(v)))
	case Days:
		return binary.AppendVarint(key, int64(v))
	case Micros:
		return binary.AppendVarint(key, int64(v))
	case Decimal:
		return AppendKey(key, v.Trimmed())
	case value.Bytes:
		return AppendKey(key, string(v))
	case Array:
		return appendKeys(key, v)
	case Row:
		return appendKeys(key, v)
	case *Map:
		return appendKeys(appendKeys(key, v.Keys), v.Values)
	}
	panic(fmt.Sprintf("types: %T is no SQL value", v))
}

func appendKeys(key []byte, items []any) []byte {
	key = binary.AppendUvarint(key, uint64(len(items)))
	for _, item := range items {
		key = AppendKey(key, item)
	}
	return key
}

// Key returns AppendKey's bytes for one value.
func Key(v any) string { return string(AppendKey(nil, v)) }

// Normalize turns -0.0 into 0.0, and every NaN into Java's.
func Normalize(f float64) float64 {
	if f != f {
		return math.Float64frombits(0x7ff8000000000000)
	}
	if f == 0 {
		return 0
	}
	return f
}
