package jvm

import "math/bits"

// XORShift is Spark's XORShiftRandom.
type XORShift struct{ state uint64 }

// NewXORShift hashes the seed, so that neighbouring seeds give unrelated numbers.
func NewXORShift(seed int64) *XORShift {
	first, second := bits.ReverseBytes32(uint32(seed>>32)), bits.ReverseBytes32(uint32(seed))
	hash := func(start int32) int32 { return Finish(Mix(Mix(start, int32(first)), int32(second)), 8) }
	low := hash(0x3C074A61)
	return &XORShift{uint64(hash(low))<<32 | uint64(uint32(low))}
}

func (r *XORShift) next(count int) int64 {
	r.state ^= r.state << 21
	r.state ^= r.state >> 35
	r.state ^= r.state << 4
	return int64(r.state & (1<<count - 1))
}

// NextDouble draws from [0, 1).
func (r *XORShift) NextDouble() float64 {
	high := r.next(26)
	return float64(high<<27+r.next(27)) / (1 << 53)
}

// NextInt draws from [0, n).
func (r *XORShift) NextInt(n int) int { return Below(n, func() int64 { return r.next(31) }) }

// NextInt32 draws any 32-bit number.
func (r *XORShift) NextInt32() int32 { return int32(r.next(32)) }

// Below is how Java draws from [0, n), given a source of 31 bits.
func Below(n int, next func() int64) int {
	bound := int64(n)
	if bound&(bound-1) == 0 {
		return int(bound * next() >> 31)
	}
	for {
		// A draw from the last, incomplete run of n numbers would favour small results.
		if drawn := next(); drawn-drawn%bound+bound-1 < 1<<31 {
			return int(drawn % bound)
		}
	}
}

// Random is java.util.Random.
type Random struct{ state uint64 }

const (
	randomMultiplier = 0x5DEECE66D
	randomMask       = 1<<48 - 1
)

// NewRandom seeds a Random.
func NewRandom(seed int64) *Random {
	return &Random{(uint64(seed) ^ randomMultiplier) & randomMask}
}

func (r *Random) next() int32 {
	r.state = (r.state*randomMultiplier + 11) & randomMask
	return int32(r.state >> 16)
}

// NextLong draws any 64-bit number.
func (r *Random) NextLong() int64 {
	high := r.next()
	return int64(high)<<32 + int64(r.next())
}

// NextInt32 draws any 32-bit number.
func (r *Random) NextInt32() int32 { return r.next() }

// NextInt draws from [0, n).
func (r *Random) NextInt(n int) int {
	return Below(n, func() int64 { return r.NextBits(31) })
}

// NextBits draws a number of so many bits, fewer than 32.
func (r *Random) NextBits(count int) int64 { return int64(uint32(r.next()) >> (32 - count)) }

// NextDouble draws from [0, 1).
func (r *Random) NextDouble() float64 {
	high := r.NextBits(26)
	return float64(high<<27+r.NextBits(27)) / (1 << 53)
}
