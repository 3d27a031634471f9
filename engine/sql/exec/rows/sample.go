package rows

import (
	"math"

	"shufflescope/engine/jvm"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// Sample keeps rows at random. The draws depend only on the seed and the partition.
func Sample(in Input, s *logical.Sample) rdd.Records {
	if !s.WithReplacement {
		random := jvm.NewXORShift(s.Seed + int64(in.Env.Partition))
		return rdd.Filtered(in.Rows, func(value.Value) bool {
			draw := random.NextDouble()
			return s.Lower <= draw && draw < s.Upper
		})
	}
	seeds := jvm.NewRandom(s.Seed)
	for range in.Env.Partition {
		seeds.NextLong()
	}
	random := newWell(seeds.NextLong())
	return func(yield func(value.Value) bool) {
		for record := range in.Rows {
			// A Poisson draw is the number of uniform draws whose product stays above e^-mean.
			for left := s.Upper - s.Lower + math.Log(random.nextDouble()); left >= 0; left += math.Log(random.nextDouble()) {
				if !yield(record) {
					return
				}
			}
		}
	}
}

// well is the WELL19937c generator, which is behind Spark's Poisson draws.
type well struct {
	state [624]uint32
	index int
}

func newWell(seed int64) *well {
	w := &well{}
	w.state[0], w.state[1] = uint32(seed>>32), uint32(seed)
	for i := 2; i < len(w.state); i++ {
		earlier := int32(w.state[i-2])
		w.state[i] = uint32(1812433253*(earlier^earlier>>30)) + uint32(i)
	}
	return w
}

func (w *well) next() uint32 {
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

func (w *well) nextDouble() float64 {
	high := uint64(w.next() >> 6)
	return float64(high<<26|uint64(w.next()>>6)) / (1 << 52)
}
