package parquet

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/format"
	"pgregory.net/rapid"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func open(data []byte) *File {
	return Open("data", data, Reading{Rules: expr.SemanticsOf(&conf.Conf{}), Limit: 1 << 20})
}

func readAll(f *File) (rows []types.Row) {
	for _, group := range f.RowGroups() {
		rows = slices.AppendSeq(rows, group.Read(f.Schema(), nil))
	}
	return rows
}

// WithRowCount returns a file whose footer claims so many rows.
func WithRowCount(data []byte, rows int64) []byte {
	f := open(data)
	f.footer.RowGroups[0].NumRows = rows
	footer := marshal(&f.footer)
	return append(little.AppendUint32(slices.Concat(data, footer), uint32(len(footer))), magic...)
}

func drawType(t *rapid.T, depth int) *types.Type {
	nullable := rapid.Bool().Draw(t, "nullable")
	switch rapid.IntRange(0, 2+min(depth, 1)*3).Draw(t, "kind") {
	case 0:
		return types.Long
	case 1:
		return types.String
	case 2:
		return types.Boolean
	case 3:
		return types.ArrayOf(drawType(t, depth-1), nullable)
	case 4:
		return types.MapOf(types.String, drawType(t, depth-1), nullable)
	}
	return types.StructOf(types.Field{Name: "a", Type: drawType(t, depth-1), Nullable: nullable}, types.Field{Name: "b", Type: drawType(t, depth-1), Nullable: true})
}

// drawValue puts nulls also where the type allows none.
func drawValue(t *rapid.T, of *types.Type) any {
	n := rapid.IntRange(-1, 3).Draw(t, "n")
	list := func(of *types.Type) types.Array {
		return value.Mapped(make([]int, n), func(int) any { return drawValue(t, of) })
	}
	switch {
	case n < 0:
		return nil
	case of == types.Long:
		return int64(n)
	case of == types.String:
		return strings.Repeat("é", n)
	case of == types.Boolean:
		return n > 1
	case of.Kind == types.ArrayKind:
		return list(of.Element)
	case of.Kind == types.MapKind:
		return &types.Map{Keys: types.Array{"x", "y", "z"}[:n], Values: list(of.Element)}
	}
	return types.Row{drawValue(t, of.Fields[0].Type), drawValue(t, of.Fields[1].Type)}
}

func TestAnyNestingIsReadBackAcrossPagesAndRowGroups(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fields := []types.Field{{Name: "c", Type: drawType(t, 3)}}
		rows := rapid.SliceOf(rapid.Custom(func(t *rapid.T) types.Row { return types.Row{drawValue(t, fields[0].Type)} })).Draw(t, "rows")
		settings := Writing{
			Codec:    rapid.SampledFrom([]Codec{format.Uncompressed, format.Snappy, format.Zstd, format.Lz4, format.Lz4Raw}).Draw(t, "codec"),
			PageRows: rapid.Int64Range(0, 3).Draw(t, "page"), RowGroupRows: rapid.Int64Range(0, 7).Draw(t, "group"),
		}
		got := readAll(open(Write(fields, rows, settings)))
		if !slices.EqualFunc(got, rows, func(a, b types.Row) bool { return types.Compare(a, b) == 0 }) {
			t.Fatalf("got %v", got)
		}
	})
}

func TestRunsAreDecodedByTheLibrary(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := runWriter{width: rapid.IntRange(1, 20).Draw(t, "width")}
		var numbers []int32
		for _, repeats := range rapid.SliceOfN(rapid.IntRange(1, 20), 1, 200).Draw(t, "repeats") {
			numbers = append(numbers, slices.Repeat([]int32{rapid.Int32Range(0, 1<<w.width-1).Draw(t, "number")}, repeats)...)
		}
		for _, n := range numbers {
			w.add(n)
		}
		count := rapid.IntRange(1, len(numbers)).Draw(t, "count")
		runs, _ := trimRuns(w.finish(), w.width, count)
		if got, err := (&rle.Encoding{BitWidth: w.width}).DecodeInt32(nil, runs); err != nil || len(got) >= count+8 || !slices.Equal(got[:count], numbers[:count]) {
			t.Fatalf("got %v, %v", got, err)
		}
	})
}

func refusal(do func()) (refused *value.Exception) {
	defer func() {
		if thrown := recover(); thrown != nil {
			if refused, _ = thrown.(*value.Exception); refused == nil {
				panic(thrown)
			}
		}
	}()
	do()
	return nil
}

func TestASmallFileThatUnpacksHugelyIsRefused(t *testing.T) {
	for name, row := range map[string]any{"text": strings.Repeat("x", 9<<20), "nulls": make(types.Array, 300_000)} {
		of := types.String
		if name == "nulls" {
			of = types.ArrayOf(types.Long, true)
		}
		data := Write([]types.Field{{Name: name, Type: of}}, []types.Row{{row}}, Writing{Codec: format.Zstd})
		if refused := refusal(func() { readAll(open(data)) }); len(data) > 4000 || refused == nil || refused.Kind != value.KindLimit {
			t.Errorf("%s, in %d bytes: %v", name, len(data), refused)
		}
	}
}

func FuzzAnyFileIsReadOrRefused(f *testing.F) {
	names, _ := filepath.Glob("testdata/spark/*/*.parquet")
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		refusal(func() {
			file := open(data)
			fields := file.Schema()
			for _, group := range file.RowGroups() {
				for _, field := range fields {
					if known := group.Range([]string{field.Name}, field.Type); known != nil && known.Dictionary != nil {
						known.Dictionary()
					}
				}
				for row := range group.Read(fields, nil) {
					if len(row) != len(fields) {
						t.Fatalf("the row %v under %v", row, fields)
					}
				}
			}
		})
	})
}
