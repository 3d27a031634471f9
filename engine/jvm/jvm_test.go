package jvm

import (
	"slices"
	"testing"

	"shufflescope/engine/value"
)

func TestHashCodesEqualTheJVMs(t *testing.T) {
	for _, c := range []struct {
		key  value.Value
		want int32
	}{
		{"héllo😀", 291564465},
		{2.0, 1073741824},
		{value.Tuple{int64(1), int64(2)}, 1316541600},
		{value.Tuple{int64(1), 2.0}, 1316541600},
		{value.Tuple{int64(0), "a"}, -620570139},
		{value.Tuple{"a", int64(1), true}, -305872452},
	} {
		if got := HashCode(c.key); got != c.want {
			t.Errorf("HashCode(%s) = %d, want %d", value.Repr(c.key), got, c.want)
		}
	}
}

func TestRandomNumbersEqualSparks(t *testing.T) {
	zero := NewXORShift(0)
	got := []any{zero.NextDouble(), zero.NextDouble(), NewXORShift(42).NextInt(10), NewXORShift(42).NextInt(8), Byteswap32(1)}
	want := []any{0.7604953758285915, 0.5234194256885571, 9, 1, int32(-1875198074)}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTableYieldsKeysInSlotOrder(t *testing.T) {
	table := NewTable[bool]()
	for key := range int64(10) {
		table.Entry(key)
	}
	var got []int64
	for key := range table.All() {
		got = append(got, key.(int64))
	}
	if want := []int64{4, 0, 1, 6, 3, 7, 9, 8, 5, 2}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
