package jvm

import (
	"math/bits"

	"shufflescope/engine/value"
)

// Mix folds one 32-bit word into a Murmur3 state.
func Mix(state, word int32) int32 {
	return int32(bits.RotateLeft32(uint32(state^scrambled(word)), 13)*5 + 0xE6546B64)
}

func scrambled(word int32) int32 {
	return int32(bits.RotateLeft32(uint32(word)*0xCC9E2D51, 15) * 0x1B873593)
}

// Finish turns a Murmur3 state into the hash of an input of the given length.
func Finish(state int32, length int) int32 {
	h := uint32(state) ^ uint32(length)
	h = (h ^ h>>16) * 0x85EBCA6B
	h = (h ^ h>>13) * 0xC2B2AE35
	return int32(h ^ h>>16)
}

// Byteswap32 scatters a small number over all 32 bits. Spark seeds samplers with it.
func Byteswap32(v int32) int32 {
	const multiplier = 0x9E3775CD
	return int32(bits.ReverseBytes32(uint32(v)*multiplier) * multiplier)
}

// NonNegativeMod is the remainder from 0 to n−1, even for a negative x.
func NonNegativeMod(x int64, n int) int {
	remainder := int(value.Remainder(x, int64(n)))
	if remainder < 0 {
		remainder += n
	}
	return remainder
}
