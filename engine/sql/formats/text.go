package formats

import (
	"iter"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/types"
)

var textColumns = []types.Field{{Name: "value", Type: types.String, Nullable: true}}

type textReader struct{ whole bool }

func newTextReader(o *options) (reader, layout) {
	whole := o.flag("wholetext", false)
	return textReader{whole}, layout{lineEnd: o.lineEnd(""), whole: whole, fixedCharset: true}
}

func (textReader) columns(in *input) []types.Field {
	if in.Schema == nil {
		return textColumns
	}
	checkTextColumns(in.Schema)
	return in.Schema
}

func checkTextColumns(columns []types.Field) {
	checkTypes("A text file", columns, func(t *types.Type) bool { return t == types.String })
	if len(columns) != 1 {
		panic(ast.Invalid("UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE", "A text file holds one column, and not %d.", len(columns)).WithHint("Join the columns with concat_ws, or use CSV."))
	}
}

func (r textReader) rows(d *document, _ []bool, from, to int64) iter.Seq[types.Row] {
	return func(yield func(types.Row) bool) {
		if r.whole {
			yield(types.Row{d.text})
			return
		}
		for _, line := range d.lines(from, to) {
			if !yield(types.Row{line}) {
				return
			}
		}
	}
}

func newTextEncoder(o *options, columns []types.Field) encoder {
	checkTextColumns(columns)
	return linesEncoder(o.lineEnd("\n"), nil, nil, func(row types.Row) (string, bool) {
		line, _ := row[0].(string)
		return line, true
	})
}
