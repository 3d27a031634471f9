package parquet

import (
	"encoding/binary"
	"math"
	"math/big"

	"github.com/parquet-go/parquet-go/format"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// decoder makes Spark's value of a stored one, which is in the plain encoding, without a length before it.
type decoder func(stored []byte) any

const (
	// julianEpoch is the Julian day of 1970-01-01. INT96 is the nanoseconds of a day, then its Julian number.
	julianEpoch = 2_440_588
	// Before these, Spark 2's calendar differs from today's.
	firstGregorianDay  = -141_427
	firstAgreedInstant = -2_208_988_800 * types.MicrosPerSecond
)

var little = binary.LittleEndian

// width is the bytes of each of a column's values, or 0 if they vary. A boolean is unpacked to a byte.
func (c *column) width() int {
	switch c.Type.V {
	case format.Boolean:
		return 1
	case format.Int32, format.Float:
		return 4
	case format.Int64, format.Double:
		return 8
	case format.Int96:
		return 12
	case format.FixedLenByteArray:
		return int(c.TypeLength.V)
	}
	return 0
}

// decoderOf returns nil unless Spark reads the column as that type, which may be wider than its own.
func (f *File) decoderOf(c *column, t *types.Type) decoder {
	stored := c.Type.V
	_, isDecimal := annotationOf(c.SchemaElement).(*format.DecimalType)
	switch {
	case t == types.Null:
		return func([]byte) any { return nil }
	case t.Kind == types.DecimalKind:
		return f.decimalDecoder(c, t)
	case stored == format.Boolean && t == types.Boolean:
		return func(b []byte) any { return b[0] != 0 }
	case stored == format.Float && t.IsFloating():
		return func(b []byte) any { return float64(math.Float32frombits(little.Uint32(b))) }
	case stored == format.Double && t == types.Double:
		return func(b []byte) any { return math.Float64frombits(little.Uint64(b)) }
	case t == types.String && c.holdsBytes() && !isDecimal:
		return func(b []byte) any { return string(b) }
	case t == types.Binary && c.holdsBytes():
		return func(b []byte) any { return value.Bytes(b) }
	case t.IsTime():
		return f.timeDecoder(c, t)
	}
	whole := wholeDecoder(c)
	switch {
	case stored == format.Int32 && t == types.Double:
		return func(b []byte) any { return float64(whole(b)) }
	case stored == format.Int32 && t == types.Byte:
		return func(b []byte) any { return int64(int8(whole(b))) }
	case stored == format.Int32 && t == types.Short:
		return func(b []byte) any { return int64(int16(whole(b))) }
	case stored == format.Int32 && (t.IsIntegral() || t.Kind == types.YearMonthKind), stored == format.Int64 && (t == types.Long || t.Kind == types.DayTimeKind):
		return func(b []byte) any { return whole(b) }
	}
	return nil
}

func (c *column) holdsBytes() bool {
	return c.Type.V == format.ByteArray || c.Type.V == format.FixedLenByteArray
}

func (c *column) unsigned() bool {
	whole, ok := annotationOf(c.SchemaElement).(*format.IntType)
	return ok && !whole.IsSigned
}

func wholeDecoder(c *column) func([]byte) int64 {
	switch {
	case c.Type.V == format.Int64:
		return func(b []byte) int64 { return int64(little.Uint64(b)) }
	case c.unsigned():
		return func(b []byte) int64 { return int64(little.Uint32(b)) }
	}
	return func(b []byte) int64 { return int64(int32(little.Uint32(b))) }
}

func (f *File) decimalDecoder(c *column, t *types.Type) decoder {
	whole, scale, digits := wholeDecoder(c), 0, 10
	unscaled := func(b []byte) *big.Int { return big.NewInt(whole(b)) }
	own, isDecimal := annotationOf(c.SchemaElement).(*format.DecimalType)
	switch {
	case c.holdsBytes() && isDecimal:
		unscaled = fromTwosComplement
	case c.Type.V == format.Int64 && c.unsigned():
		unscaled, digits = func(b []byte) *big.Int { return new(big.Int).SetUint64(little.Uint64(b)) }, 20
	case c.Type.V == format.Int64:
		digits = 20
	case c.Type.V != format.Int32:
		return nil
	}
	if isDecimal {
		scale, digits = int(own.Scale), int(own.Precision)-int(own.Scale)
	}
	if scale < 0 || t.Scale < scale || t.Precision-t.Scale < digits {
		return nil
	}
	return func(b []byte) any {
		n := types.Decimal{Unscaled: unscaled(b), Scale: scale}
		if n.Unscaled.BitLen() > 128 {
			panic(f.damaged(c))
		}
		if scale < t.Scale {
			n, _ = types.FitDecimal(n, t)
		}
		if n.Unscaled == nil {
			panic(f.damaged(c))
		}
		return n
	}
}

func fromTwosComplement(b []byte) *big.Int {
	n := new(big.Int).SetBytes(b)
	if len(b) > 0 && b[0] >= 0x80 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(8*len(b))))
	}
	return n
}

func (f *File) timeDecoder(c *column, t *types.Type) decoder {
	version, bySpark := f.property(sparkVersionKey)
	_, oldCalendar := f.property(oldCalendarKey)
	oldCalendar = oldCalendar || bySpark && version < "3"
	since := func(first, n int64) int64 {
		if oldCalendar && n < first {
			panic(value.Unsupported("Shufflescope does not support dates before 1582 or times before 1900 in Spark 2's calendar, which {{.name}} has", "name", f.name))
		}
		return n
	}
	whole, annotation := wholeDecoder(c), annotationOf(c.SchemaElement)
	_, isDate := annotation.(*format.DateType)
	stamp, _ := annotation.(*format.TimestampType)
	switch stored := c.Type.V; {
	case stored == format.Int32 && t == types.Date:
		return func(b []byte) any { return types.Days(since(firstGregorianDay, whole(b))) }
	case stored == format.Int32 && t == types.TimestampNTZ && isDate:
		return func(b []byte) any { return types.Micros(since(firstGregorianDay, whole(b)) * types.MicrosPerDay) }
	case stored == format.Int96 && t.IsTimestamp():
		return func(b []byte) any {
			day := int64(int32(little.Uint32(b[8:]))) - julianEpoch
			return types.Micros(since(firstAgreedInstant, day*types.MicrosPerDay+int64(little.Uint64(b))/1000))
		}
	case stored == format.Int64 && t.IsTimestamp() && stamp != nil && stamp.Unit.Value != nil && stamp.Unit.Value.Duration().Microseconds() > 0:
		unit := stamp.Unit.Value.Duration().Microseconds()
		return func(b []byte) any { return types.Micros(since(firstAgreedInstant, whole(b)*unit)) }
	}
	return nil
}

// appendStored appends a value as a decoder takes it.
func (c *column) appendStored(b []byte, v any) []byte {
	var whole int64
	switch v := v.(type) {
	case string:
		return append(b, v...)
	case value.Bytes:
		return append(b, v...)
	case bool:
		if v {
			return append(b, 1)
		}
		return append(b, 0)
	case float64:
		if v != v {
			v = types.Normalize(v)
		}
		if c.Type.V == format.Float {
			return little.AppendUint32(b, math.Float32bits(float32(v)))
		}
		return little.AppendUint64(b, math.Float64bits(v))
	case types.Decimal:
		if c.Type.V == format.FixedLenByteArray {
			wrapped := new(big.Int).Mod(v.Unscaled, new(big.Int).Lsh(big.NewInt(1), uint(8*c.width())))
			return append(b, wrapped.FillBytes(make([]byte, c.width()))...)
		}
		whole = v.Unscaled.Int64()
	case types.Micros:
		if whole = int64(v); c.Type.V == format.Int96 {
			day := floorDiv(whole, types.MicrosPerDay)
			return little.AppendUint32(little.AppendUint64(b, uint64(whole-day*types.MicrosPerDay)*1000), uint32(day+julianEpoch))
		}
		whole = floorDiv(whole, c.LogicalType.Value.(*format.TimestampType).Unit.Value.Duration().Microseconds())
	case types.Days:
		whole = int64(v)
	case int64:
		whole = v
	}
	if c.Type.V == format.Int32 {
		return little.AppendUint32(b, uint32(whole))
	}
	return little.AppendUint64(b, uint64(whole))
}

func floorDiv(n, by int64) int64 {
	if n%by < 0 {
		return n/by - 1
	}
	return n / by
}
