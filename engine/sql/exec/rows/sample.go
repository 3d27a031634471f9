package rows

import (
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
	random := jvm.NewWell(seeds.NextLong())
	return func(yield func(value.Value) bool) {
		for record := range in.Rows {
			for range random.Poisson(s.Upper - s.Lower) {
				if !yield(record) {
					return
				}
			}
		}
	}
}
