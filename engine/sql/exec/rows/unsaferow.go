package rows

import (
	"encoding/binary"
	"math"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

const (
	word = 8
	// A decimal of more than compactDigits gets wideDecimal bytes in a row, even if it is null, so that a sum can grow in place.
	compactDigits, wideDecimal = 18, 16
)

func padded(bytes int) int    { return (bytes + word - 1) / word * word }
func nullBits(fields int) int { return (fields + 63) / 64 * word }

func isWideDecimal(t *types.Type) bool {
	return t.Kind == types.DecimalKind && t.Precision > compactDigits
}

func isVariable(t *types.Type) bool {
	return t.Kind == types.StringKind || t.Kind == types.BinaryKind || t.IsNested() || isWideDecimal(t)
}

// UnsafeLayout is the binary form in which Spark SQL keeps and shuffles rows with certain columns.
//
// A row is a null bit for each field, rounded up to whole words; then a word for
// each field; then the values that do not fit a word, which that word points to.
type UnsafeLayout struct {
	fields []types.Field
	// fixed is the bytes that every row has, and variable lists the fields that add to them.
	fixed    int
	variable []int
	scratch  []byte
}

// UnsafeLayoutOf returns the layout of rows with these columns.
func UnsafeLayoutOf(columns []*expr.Attribute) *UnsafeLayout {
	l := &UnsafeLayout{fields: expr.Schema(columns), fixed: nullBits(len(columns)) + word*len(columns)}
	for i, column := range columns {
		if isWideDecimal(column.DataType) {
			l.fixed += wideDecimal
		} else if isVariable(column.DataType) {
			l.variable = append(l.variable, i)
		}
	}
	return l
}

// Size is the length of what Append would add.
func (l *UnsafeLayout) Size(row types.Row) int {
	if len(l.variable) == 0 {
		return l.fixed
	}
	return l.variableSize(row)
}

// FixedSize is the size of every row, if they all have the same.
func (l *UnsafeLayout) FixedSize() (bytes int, ok bool) { return l.fixed, len(l.variable) == 0 }

func (l *UnsafeLayout) variableSize(row types.Row) int {
	size := l.fixed
	for _, i := range l.variable {
		switch v := row[i].(type) {
		case nil:
		case string:
			size += padded(len(v))
		default:
			l.scratch = appendVariable(l.scratch[:0], v, l.fields[i].Type)
			size += padded(len(l.scratch))
		}
	}
	return size
}

// Append adds the row's bytes to data.
func (l *UnsafeLayout) Append(data []byte, row types.Row) []byte {
	return appendRow(data, row, l.fields)
}

func appendRow(data []byte, row types.Row, fields []types.Field) []byte {
	start := len(data)
	slots := start + nullBits(len(row))
	data = append(data, make([]byte, slots-start+word*len(row))...)
	for i, v := range row {
		t, end, slot := fields[i].Type, len(data), uint64(0)
		if number, ok := v.(int64); ok && t.Kind == types.LongKind {
			slot = uint64(number) // the commonest field, which every shuffled row passes through here
		} else if v == nil {
			data[start+i/8] |= 1 << (i % 8)
		} else {
			data, slot = place(data, start, v, t)
		}
		if isWideDecimal(t) {
			data, slot = append(data, make([]byte, end+wideDecimal-len(data))...), slot|uint64(end-start)<<32
		}
		binary.LittleEndian.PutUint64(data[slots+word*i:], slot)
	}
	return data
}

// appendArray writes the length, the null bits, and slots only as wide as the element type.
func appendArray(data []byte, items types.Array, t *types.Type) []byte {
	start, width := len(data), word
	if !isVariable(t) && t.Kind != types.NullKind {
		width = t.DefaultSize()
	}
	slots := start + word + nullBits(len(items))
	data = binary.LittleEndian.AppendUint64(data, uint64(len(items)))
	data = append(data, make([]byte, nullBits(len(items))+padded(width*len(items)))...)
	for i, item := range items {
		if item == nil {
			data[start+word+i/8] |= 1 << (i % 8)
			continue
		}
		var slot uint64
		data, slot = place(data, start, item, t)
		for b := range width {
			data[slots+width*i+b] = byte(slot >> (8 * b))
		}
	}
	return data
}

// place returns a value's slot: its bits, or the offset from start and the length of what it has appended.
func place(data []byte, start int, v any, t *types.Type) ([]byte, uint64) {
	if !isVariable(t) {
		return data, unsafeBits(v, t) & (math.MaxUint64 >> (64 - 8*t.DefaultSize()))
	}
	offset := len(data)
	data = appendVariable(data, v, t)
	length := len(data) - offset
	return append(data, make([]byte, padded(length)-length)...), uint64(offset-start)<<32 | uint64(length)
}

// unsafeBits is a value of fixed width as a Java long. It is 0 for any other value.
func unsafeBits(v any, t *types.Type) uint64 {
	switch v := v.(type) {
	case int64:
		return uint64(v)
	case float64:
		if t.Kind == types.FloatKind {
			return uint64(int32(math.Float32bits(float32(v))))
		}
		return math.Float64bits(v)
	case types.Days:
		return uint64(v)
	case types.Micros:
		return uint64(v)
	case types.Decimal:
		return uint64(v.Unscaled.Int64())
	case bool:
		if v {
			return 1
		}
	}
	return 0
}

func appendVariable(data []byte, v any, t *types.Type) []byte {
	switch v := v.(type) {
	case string:
		return append(data, v...)
	case value.Bytes:
		return append(data, v...)
	case types.Decimal:
		return append(data, v.UnscaledBytes()...)
	case types.Row:
		return appendRow(data, v, t.Fields)
	case types.Array:
		return appendArray(data, v, t.Element)
	case *types.Map:
		start := len(data)
		data = appendArray(append(data, make([]byte, word)...), v.Keys, t.Key)
		binary.LittleEndian.PutUint64(data[start:], uint64(len(data)-start-word))
		return appendArray(data, v.Values, t.Element)
	}
	items, arrayType := v.(expr.ObjectBuffer).Contents()
	return appendRow(data, types.Row{items}, []types.Field{{Type: arrayType}})
}
