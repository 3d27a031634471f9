package rows

import (
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Text shows rows in the trace. A buffer that collects values is shown as their list.
func Text(notation rdd.Notation) func(record value.Value) string {
	return func(record value.Value) string {
		row := slices.Clone(record.(types.Row))
		for i, v := range row {
			if buffer, ok := v.(expr.ObjectBuffer); ok {
				row[i], _ = buffer.Contents()
			}
		}
		return notation.Text(row)
	}
}

// cells is each of a row's values as the trace shows it, or nil for no row.
func (w *JoinWatch) cells(row types.Row) []string {
	if row == nil {
		return nil
	}
	return value.Mapped(row, w.notation.Text)
}
