package types

import (
	"encoding/binary"
	"math"

	"shufflescope/engine/value"
)

// ReadKey undoes AppendKey, and takes the value's bytes off the front of data.
func ReadKey(data *string, t *Type) any {
	take := func(count int) (taken string) {
		taken, *data = (*data)[:count], (*data)[count:]
		return taken
	}
	varint := func() uint64 {
		n, size := binary.Uvarint([]byte((*data)[:min(len(*data), binary.MaxVarintLen64)]))
		take(size)
		return n
	}
	items := func(typeAt func(i int) *Type) []any {
		list := make([]any, varint())
		for i := range list {
			list[i] = ReadKey(data, typeAt(i))
		}
		return list
	}
	if take(1) == "\x00" {
		return nil
	}
	switch t.Kind {
	case StringKind:
		return take(int(varint()))
	case BinaryKind:
		return value.Bytes(ReadKey(data, String).(string))
	case BooleanKind:
		return take(1) == "\x01"
	case FloatKind, DoubleKind:
		return math.Float64frombits(binary.LittleEndian.Uint64([]byte(take(8))))
	case DateKind, TimestampKind, TimestampNTZKind:
		zigzag := varint()
		n := int64(zigzag>>1) ^ -int64(zigzag&1)
		if t == Date {
			return Days(n)
		}
		return Micros(n)
	case DecimalKind:
		n, _ := ParseDecimal(ReadKey(data, String).(string))
		fitted, _ := FitDecimal(n, t)
		return fitted
	case ArrayKind:
		return Array(items(func(int) *Type { return t.Element }))
	case StructKind:
		return Row(items(func(i int) *Type { return t.Fields[i].Type }))
	case MapKind:
		return &Map{items(func(int) *Type { return t.Key }), items(func(int) *Type { return t.Element })}
	}
	return int64(binary.LittleEndian.Uint64([]byte(take(8))))
}

// Interned returns a decoded type with this package's variables for its parts, so that == works on them.
func (t *Type) Interned() *Type {
	if t == nil {
		return nil
	}
	for _, plain := range []*Type{Null, Boolean, Byte, Short, Integer, Long, Float, Double, String, Binary, Date, Timestamp, TimestampNTZ} {
		if t.Kind == plain.Kind {
			return plain
		}
	}
	interned := *t
	interned.Key, interned.Element, interned.Fields = t.Key.Interned(), t.Element.Interned(), nil
	for _, field := range t.Fields {
		interned.Fields = append(interned.Fields, Field{field.Name, field.Type.Interned(), field.Nullable})
	}
	return &interned
}
