package rows

import (
	"encoding/hex"
	"strings"
	"testing"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

func TestARowIsNullBitsThenSlotsThenText(t *testing.T) {
	layout := UnsafeLayoutOf([]*expr.Attribute{{DataType: types.Integer}, {DataType: types.Long}, {DataType: types.String}, {DataType: types.ArrayOf(types.Short, true)}})
	row := types.Row{int64(-2), nil, "abc", types.Array{int64(1), nil}}
	want := strings.Join([]string{
		"0200000000000000",
		"feffffff00000000", "0000000000000000", "0300000028000000", "1800000030000000",
		"6162630000000000",
		"0200000000000000", "0200000000000000", "0100000000000000",
	}, "")
	if got := hex.EncodeToString(layout.Append(nil, row)); got != want || layout.Size(row) != len(want)/2 {
		t.Errorf("got %s, of size %d", got, layout.Size(row))
	}
}
