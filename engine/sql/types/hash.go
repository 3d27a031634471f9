package types

import (
	"math"
	"math/big"

	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// HashSeed starts the hash of a row. Each column's hash is the seed of the next.
const HashSeed = 42

// Hash returns Spark's Murmur3 hash of a value. A NULL leaves the seed as it is.
func Hash(v any, t *Type, seed int32) int32 {
	switch v := v.(type) {
	case int64:
		if t.Kind == LongKind || t.Kind == DayTimeKind {
			return hashLong(uint64(v), seed)
		}
		return hashInt(uint32(v), seed)
	case string:
		return HashBytes(v, seed)
	case float64:
		if t.Kind == FloatKind {
			return hashInt(math.Float32bits(float32(Normalize(v))), seed)
		}
		return hashLong(math.Float64bits(Normalize(v)), seed)
	case bool:
		return hashInt(uint32(bit(v)), seed)
	case Days:
		return hashInt(uint32(v), seed)
	case Micros:
		return hashLong(uint64(v), seed)
	case Decimal:
		if t.Precision <= 18 {
			return hashLong(uint64(v.Unscaled.Int64()), seed)
		}
		return HashBytes(v.UnscaledBytes(), seed)
	case value.Bytes:
		return HashBytes(v, seed)
	case Array:
		for _, element := range v {
			seed = Hash(element, t.Element, seed)
		}
	case Row:
		for i, field := range v {
			seed = Hash(field, t.Fields[i].Type, seed)
		}
	case *Map:
		for i, key := range v.Keys {
			seed = Hash(v.Values[i], t.Element, Hash(key, t.Key, seed))
		}
	}
	return seed
}

// UnscaledBytes returns the decimal's digits in the shortest big-endian two's complement.
func (d Decimal) UnscaledBytes() []byte {
	n := d.Unscaled
	if n.Sign() >= 0 {
		return n.FillBytes(make([]byte, n.BitLen()/8+1))
	}
	size := new(big.Int).Not(n).BitLen()/8 + 1
	return new(big.Int).Add(n, new(big.Int).Lsh(big.NewInt(1), uint(8*size))).FillBytes(make([]byte, size))
}

// HashBytes hashes text or bytes. Unlike standard Murmur3, Spark gives each
// byte after the last whole word a round of its own.
func HashBytes[T ~string | ~[]byte](data T, seed int32) int32 {
	h, i := seed, 0
	for ; i+4 <= len(data); i += 4 {
		h = jvm.Mix(h, int32(data[i])|int32(data[i+1])<<8|int32(data[i+2])<<16|int32(data[i+3])<<24)
	}
	for ; i < len(data); i++ {
		h = jvm.Mix(h, int32(int8(data[i])))
	}
	return jvm.Finish(h, len(data))
}

func hashInt(v uint32, seed int32) int32 { return jvm.Finish(jvm.Mix(seed, int32(v)), 4) }

func hashLong(v uint64, seed int32) int32 {
	return jvm.Finish(jvm.Mix(jvm.Mix(seed, int32(v)), int32(v>>32)), 8)
}
