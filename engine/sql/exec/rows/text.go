package rows

import (
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Text is a row as the trace shows it. A buffer that collects values is shown as their list.
func Text(record value.Value) string {
	row := slices.Clone(record.(types.Row))
	for i, v := range row {
		if buffer, ok := v.(expr.ObjectBuffer); ok {
			row[i], _ = buffer.Contents()
		}
	}
	return rdd.Text(row)
}

// cells is each of a row's values as the trace shows it, or nil for no row.
func cells(row types.Row) []string {
	if row == nil {
		return nil
	}
	return rdd.Texts(row)
}
