package parquet

import (
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go/format"

	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
)

// Range returns what is known of a field's values without reading them. The path leads through structs.
// It is nil for what Spark pushes no filter to: a missing or nested field, one that is read as another type, and INT96.
func (g RowGroup) Range(path []string, t *types.Type) *logical.ColumnRange {
	f, p := g.file, g.file.root
	for _, name := range path {
		if p.kind != types.StructKind {
			return nil
		}
		if p = f.find(p, name); p == nil {
			return nil
		}
	}
	c := p.column
	if c == nil || c.Type.V == format.Int96 || c.unsigned() || t == types.Null || t == types.TimestampNTZ {
		return nil
	}
	decode := f.decoderOf(c, t)
	if decode == nil || t != types.Long && !t.IsInterval() && !f.columnType(c).Same(t) {
		return nil
	}
	chunk := &g.chunks[c.index].MetaData
	stats := chunk.Statistics
	least, greatest := stats.MinValue, stats.MaxValue
	// The older pair was found by comparing signed bytes.
	if least == nil && !c.holdsBytes() {
		least, greatest = stats.Min, stats.Max
	}
	known := &logical.ColumnRange{AllNull: stats.NullCount == chunk.NumValues, NoNull: c.deepest.definition == 0}
	if least != nil && greatest != nil && (c.width() == 0 || len(least) == c.width() && len(greatest) == c.width()) {
		known.NoNull = known.NoNull || stats.NullCount == 0 && f.countsNulls()
		if least, greatest := decode(least), decode(greatest); !isNaN(least) && !isNaN(greatest) {
			known.Least, known.Greatest = least, greatest
		}
	}
	if allFromDictionary(chunk) {
		known.Dictionary = func() []any {
			pages := (&reading{RowGroup: g}).open(c, decode)
			pages.nextPage()
			pages.need(pages.dictionary != nil)
			return pages.dictionary
		}
	}
	return known
}

func isNaN(v any) bool {
	f, ok := v.(float64)
	return ok && f != f
}

func allFromDictionary(chunk *format.ColumnMetaData) bool {
	isPlainData := func(pages format.PageEncodingStats) bool {
		return pages.PageType != format.DictionaryPage && pages.Encoding != firstDictionary && pages.Encoding != format.RLEDictionary
	}
	hasDictionary := slices.ContainsFunc(chunk.EncodingStats, func(pages format.PageEncodingStats) bool { return pages.PageType == format.DictionaryPage })
	return hasDictionary && !slices.ContainsFunc(chunk.EncodingStats, isPlainData)
}

// countsNulls reports whether a count of no nulls can be trusted. The decoded footer cannot tell 0 from a count that was left out.
func (f *File) countsNulls() bool {
	for _, writer := range []string{"parquet-mr", "parquet-cpp", "shufflescope"} {
		if strings.HasPrefix(f.footer.CreatedBy, writer) {
			return true
		}
	}
	return false
}
