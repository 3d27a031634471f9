package rows

import (
	"iter"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// MapObjects gives the function the whole partition, or each run of rows that have the same key.
func MapObjects(in Input, m *logical.MapObjects) rdd.Records {
	apply := m.Open(in.Env)
	inputsOf, keyOf := expr.CompileRow(m.Inputs, in.Columns, in.Env), expr.CompileRow(m.Keys, in.Columns, in.Env)
	return func(yield func(value.Value) bool) {
		pass := func(key types.Row, rows iter.Seq[types.Row]) bool {
			for row := range apply(key, rows) {
				if !yield(row) {
					return false
				}
			}
			return true
		}
		if m.Keys == nil {
			pass(nil, func(yield func(types.Row) bool) {
				in.Rows(func(record value.Value) bool { return yield(inputsOf(record.(types.Row))) })
			})
			return
		}
		var key types.Row
		var group []types.Row
		for record := range in.Rows {
			if next := keyOf(record.(types.Row)); group == nil || types.Compare(next, key) != 0 {
				if group != nil && !pass(key, slices.Values(group)) {
					return
				}
				key, group = next, nil
			}
			group = append(group, inputsOf(record.(types.Row)))
		}
		if group != nil {
			pass(key, slices.Values(group))
		}
	}
}
