package jvm

import "math"

// Well is Apache Commons' WELL19937c generator, which is behind Spark's Poisson draws.
type Well struct {
	state [624]uint32
	index int
}

// NewWell seeds a Well.
func NewWell(seed int64) *Well {
	w := &Well{}
	w.state[0], w.state[1] = uint32(seed>>32), uint32(seed)
	for i := 2; i < len(w.state); i++ {
		earlier := int32(w.state[i-2])
		w.state[i] = uint32(1812433253*(earlier^earlier>>30)) + uint32(i)
	}
	return w
}

func (w *Well) next() uint32 {
	const topBit = 1 << 31
	at := func(offset int) *uint32 { return &w.state[(w.index+offset+len(w.state))%len(w.state)] }
	a := *at(0) ^ *at(0)<<25 ^ *at(70) ^ *at(70)>>27
	b := *at(179)>>9 ^ *at(449) ^ *at(449)>>1
	*at(0) = a ^ b
	drawn := (*at(-1)&topBit | *at(-2)&^topBit) ^ a ^ a<<9 ^ b ^ b<<21 ^ *at(0) ^ *at(0)>>21
	*at(-1), *at(-2) = drawn, *at(-2)&topBit
	w.index = (w.index + len(w.state) - 1) % len(w.state)
	drawn ^= drawn << 7 & 0xe46e1700
	return drawn ^ drawn<<15&0x9b868000
}

func (w *Well) nextDouble() float64 {
	high := uint64(w.next() >> 6)
	return float64(high<<26|uint64(w.next()>>6)) / (1 << 52)
}

// Poisson counts the uniform draws whose product stays above e^-mean. From a mean of 40 Commons has another method, and other numbers.
func (w *Well) Poisson(mean float64) (count int) {
	for left := mean + math.Log(w.nextDouble()); left >= 0; left += math.Log(w.nextDouble()) {
		count++
	}
	return count
}
