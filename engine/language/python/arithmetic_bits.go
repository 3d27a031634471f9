package python

import (
	"math/big"

	"shufflescope/engine/value"
)

// andBits, orBits and xorBits return a & b, a | b and a ^ b.
var (
	andBits = bitwise(func(x, y int64) int64 { return x & y }, (*big.Int).And)
	orBits  = bitwise(func(x, y int64) int64 { return x | y }, (*big.Int).Or)
	xorBits = bitwise(func(x, y int64) int64 { return x ^ y }, (*big.Int).Xor)
)

func bitwise(small func(x, y int64) int64, large func(z, x, y *big.Int) *big.Int) func(a, b value.Value) (value.Value, bool) {
	return func(a, b value.Value) (value.Value, bool) {
		x, first := value.AsInt(a)
		y, second := value.AsInt(b)
		if !first || !second {
			return exactly(large, a, b)
		}
		if _, isBool := a.(bool); isBool {
			if _, isBool := b.(bool); isBool {
				return small(x, y) != 0, true
			}
		}
		return value.Box(small(x, y)), true
	}
}

// invertBits returns ~v.
func invertBits(v value.Value) (value.Value, bool) { return xorBits(v, int64(-1)) }

// shiftLeft returns a << b.
func shiftLeft(a, b value.Value) (value.Value, bool) {
	if x, y, ok := smalls(a, b); ok && y >= 0 && y < int64(63-magnitude(x)) {
		return value.Box(x << y), true
	}
	return exactly(func(z, x, y *big.Int) *big.Int { return z.Lsh(x, shift(y)) }, a, b)
}

// shiftRight returns a >> b.
func shiftRight(a, b value.Value) (value.Value, bool) {
	if x, y, ok := smalls(a, b); ok && y >= 0 {
		return value.Box(x >> y), true
	}
	return exactly(func(z, x, y *big.Int) *big.Int { return z.Rsh(x, shift(y)) }, a, b)
}

// shift cuts a count to one that already moves any int out of range.
func shift(count *big.Int) uint {
	if count.Sign() < 0 {
		panic(value.ValueError("negative shift count"))
	}
	f, _ := count.Float64()
	return uint(min(f, maxBits+1))
}
