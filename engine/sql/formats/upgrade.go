package formats

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math"
	"slices"

	"shufflescope/engine/sql/parquet"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Earlier releases wrote this line in place of Parquet, then a checksum, a line of JSON with the columns, and the rows.
const standInMark = "Shufflescope's stand-in for Parquet, which other programs cannot read\n"

// standInTypes are by the numbers that those files have.
var standInTypes = map[types.Kind]*types.Type{
	0: types.Null, 1: types.Boolean, 2: types.Byte, 3: types.Short, 4: types.Integer, 5: types.Long, 7: types.Float, 8: types.Double,
	9: types.String, 10: types.Binary, 11: types.Date, 12: types.Timestamp, 18: types.TimestampNTZ,
	6: {Kind: types.DecimalKind}, 13: {Kind: types.DayTimeKind}, 14: {Kind: types.YearMonthKind},
	15: {Kind: types.ArrayKind}, 16: {Kind: types.MapKind}, 17: {Kind: types.StructKind},
}

// Upgraded returns real Parquet for a file that an earlier release wrote in its place. Any other file, or a damaged one, stays as it is.
func Upgraded(file []byte) (upgraded []byte) {
	rest, marked := bytes.CutPrefix(file, []byte(standInMark))
	if !marked {
		return file
	}
	checksum, rest, _ := bytes.Cut(rest, []byte("\n"))
	line, data, _ := bytes.Cut(rest, []byte("\n"))
	var header struct {
		Columns []types.Field
		Rows    int
	}
	if string(checksum) != fmt.Sprint(crc32.ChecksumIEEE(rest)) || json.Unmarshal(line, &header) != nil || len(header.Columns) == 0 {
		return file
	}
	defer func() {
		if recover() != nil { // The rows are not what the header says.
			upgraded = file
		}
	}()
	columns, stored := standInType(&types.Type{Kind: 17, Fields: header.Columns}).Fields, standIn(data)
	var rows []types.Row
	for range header.Rows {
		rows = append(rows, value.Mapped(columns, func(column types.Field) any { return stored.value(column.Type) }))
	}
	codec, _, _ := parquet.CodecNamed("snappy")
	return parquet.Write(columns, rows, parquet.Writing{Codec: codec})
}

func standInType(stored *types.Type) *types.Type {
	if stored == nil {
		return nil
	}
	known := standInTypes[stored.Kind]
	if !known.IsNested() && !known.IsInterval() && known.Kind != types.DecimalKind {
		return known
	}
	t := *stored
	t.Kind, t.Key, t.Element, t.Fields = known.Kind, standInType(t.Key), standInType(t.Element), slices.Clone(t.Fields)
	for i := range t.Fields {
		t.Fields[i].Type = standInType(t.Fields[i].Type)
	}
	return &t
}

// standIn is the rows that are still to be read.
type standIn []byte

func (s *standIn) take(count int) (taken []byte) {
	taken, *s = (*s)[:count], (*s)[count:]
	return taken
}

func (s *standIn) count() int {
	n, size := binary.Uvarint(*s)
	s.take(size)
	return int(min(n, math.MaxInt32))
}

func (s *standIn) list(typeAt func(i int) *types.Type) []any {
	list := []any{}
	for i := range s.count() {
		list = append(list, s.value(typeAt(i)))
	}
	return list
}

func (s *standIn) value(t *types.Type) any {
	if s.take(1)[0] == 0 {
		return nil
	}
	switch t.Kind {
	case types.StringKind:
		return string(s.take(s.count()))
	case types.BinaryKind:
		return value.Bytes(s.value(types.String).(string))
	case types.BooleanKind:
		return s.take(1)[0] == 1
	case types.FloatKind, types.DoubleKind:
		return math.Float64frombits(binary.LittleEndian.Uint64(s.take(8)))
	case types.DateKind, types.TimestampKind, types.TimestampNTZKind:
		n, size := binary.Varint(*s)
		if s.take(size); t == types.Date {
			return types.Days(n)
		}
		return types.Micros(n)
	case types.DecimalKind:
		n, _ := types.ParseDecimal(s.value(types.String).(string))
		n, _ = types.FitDecimal(n, types.DecimalOf(t.Precision, t.Scale))
		return n
	case types.ArrayKind:
		return types.Array(s.list(func(int) *types.Type { return t.Element }))
	case types.StructKind:
		return types.Row(s.list(func(i int) *types.Type { return t.Fields[i].Type }))
	case types.MapKind:
		return &types.Map{Keys: s.list(func(int) *types.Type { return t.Key }), Values: s.list(func(int) *types.Type { return t.Element })}
	}
	return int64(binary.LittleEndian.Uint64(s.take(8)))
}
