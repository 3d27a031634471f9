package rows

import (
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// InBatches adds the results of UDFs that take whole columns. It holds rows back until it has a batch of them.
func InBatches(in Input, udfs []expr.Expr) rdd.Records {
	size := udfs[0].(*expr.Call).Batched.Rows
	computers := value.Mapped(udfs, func(udf expr.Expr) func([]types.Row) []any { return compileColumn(udf, in) })
	return func(yield func(value.Value) bool) {
		var batch []types.Row
		send := func() bool {
			results := value.Mapped(computers, func(compute func([]types.Row) []any) []any { return compute(batch) })
			for i, row := range batch {
				for _, column := range results {
					row = append(row, column[i])
				}
				if !yield(row) {
					return false
				}
			}
			batch = nil
			return true
		}
		for record := range in.Rows {
			if batch = append(batch, slices.Clone(record.(types.Row))); len(batch) == size && !send() {
				return
			}
		}
		if len(batch) > 0 {
			send()
		}
	}
}

// compileColumn returns the function that computes an expression for all of a batch.
func compileColumn(e expr.Expr, in Input) func([]types.Row) []any {
	if !expr.IsBatched(e) {
		compute := expr.CompileRow([]expr.Expr{e}, in.Columns, in.Env)
		return func(batch []types.Row) []any {
			return value.Mapped(batch, func(row types.Row) any { return compute(row)[0] })
		}
	}
	call := e.(*expr.Call).Batched.Compile(in.Env)
	args := value.Mapped(e.Children(), func(arg expr.Expr) func([]types.Row) []any { return compileColumn(arg, in) })
	return func(batch []types.Row) []any {
		return call(value.Mapped(args, func(arg func([]types.Row) []any) []any { return arg(batch) }), len(batch))
	}
}
