package rows

import (
	"math"
	"slices"
	"testing"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/types"
)

func TestPackedRowsComeBackAsTheyWere(t *testing.T) {
	fields := []any{nil, int64(0), int64(-1), int64(1<<29 - 1), int64(1 << 29), int64(-1 << 29), int64(-1<<29 - 1), int64(1 << 32), int64(math.MinInt64), 0.5, "text", true}
	var packed Packed
	var added []types.Row
	var backward []int32
	for _, a := range fields {
		for _, b := range fields {
			backward, added = slices.Insert(backward, 0, int32(len(added))), append(added, types.Row{a, b})
			packed.Add(types.Row{a, b})
		}
	}
	same := func(got any, want types.Row) bool { return slices.Equal(got.(types.Row), want) }
	if got := rdd.All(Copied(packed.Elements())); !slices.EqualFunc(got, added, same) {
		t.Errorf("in order, the rows are %v", got)
	}
	slices.Reverse(added)
	if got := rdd.All(Copied(packed.InOrder(backward))); !slices.EqualFunc(got, added, same) {
		t.Errorf("backward, the rows are %v", got)
	}
}
