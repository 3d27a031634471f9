package adaptive

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/physical"
)

func TestTheDriverSeesRoundedSizes(t *testing.T) {
	exact := rdd.MapOutputSizes{Blocks: [][]rdd.BlockSize{
		{{Reducer: 0, Bytes: 20}, {Reducer: 1, Bytes: 28}, {Reducer: 3, Bytes: 100}},
		{{Reducer: 3, Bytes: 1000}},
	}}
	if diff := cmp.Diff([]int64{21, 28, 0, 106 + 1051}, physical.ReportSizes(exact, 4, new(conf.Conf)).Partitions); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]int64{49, 49, 0, 49 + 1000}, physical.ReportSizes(exact, 2001, new(conf.Conf)).Partitions[:4]); diff != "" {
		t.Errorf("above 2000 reducers, a mapper reports its mean: %s", diff)
	}
}

func TestCoalescing(t *testing.T) {
	sizes := []int64{10, 50, 5, 60, 0, 0, 30, 8}
	packer := packer{Target: 50, MinSize: 20}
	want := []physical.Read{physical.WholeReducers(0, 2), physical.WholeReducers(2, 4), physical.WholeReducers(4, 8)}
	if diff := cmp.Diff(want, packer.Coalesce(sizes, [][]physical.Read{physical.EachReducer(len(sizes))})[0]); diff != "" {
		t.Error(diff)
	}
	if len(packer.Moves) != len(sizes) {
		t.Errorf("%d moves for %d reducers", len(packer.Moves), len(sizes))
	}
}

func TestSplitting(t *testing.T) {
	want := [][2]int{{0, 1}, {1, 2}, {2, 4}, {4, 6}}
	if diff := cmp.Diff(want, splitBlocks([]int64{30, 30, 30, 5, 60, 4}, 50, smallPieceFactor)); diff != "" {
		t.Error(diff)
	}
}

func TestReadingByMapper(t *testing.T) {
	want := []physical.Read{
		{Reducers: [2]int{0, 3}, Mappers: &[2]int{0, 1}}, {Reducers: [2]int{3, 5}, Mappers: &[2]int{0, 1}},
		{Reducers: [2]int{0, 3}, Mappers: &[2]int{1, 2}}, {Reducers: [2]int{3, 5}, Mappers: &[2]int{1, 2}},
	}
	if diff := cmp.Diff(want, byMapper(2, 5, 5)); diff != "" {
		t.Error(diff)
	}
}
