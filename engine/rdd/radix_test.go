package rdd

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"shufflescope/engine/value"
)

func TestPrefixesOfAnyWidthSortStably(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for width := range 65 {
		least := random.Uint64() >> width << width
		distinct := value.Tabulated(300, func(int) uint64 { return least + random.Uint64()>>(64-width) })
		prefixes := value.Tabulated(1000, func(int) uint64 { return distinct[random.IntN(len(distinct))] })
		want := value.Tabulated(len(prefixes), func(i int) int32 { return int32(i) })
		slices.SortStableFunc(want, func(a, b int32) int { return cmp.Compare(prefixes[a], prefixes[b]) })
		if !slices.Equal(OrderByPrefix(prefixes), want) {
			t.Errorf("prefixes of %d bits are out of order", width)
		}
	}
}
