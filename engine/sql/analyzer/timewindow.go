package analyzer

import (
	"slices"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
)

// inTimeWindows prepares the input of columns that call window(): a row without
// a time goes, and one that falls in several windows is copied for each.
func inTimeWindows(at ast.At, child logical.Plan, keys []expr.Expr, columns []expr.Named) (logical.Plan, []expr.Expr, []expr.Named) {
	all := slices.Concat(keys, expr.List(columns))
	for call := range expr.Find[*expr.Call](all...) {
		if call.Alternatives == nil {
			continue
		}
		window := expr.NewAttribute("window", call.Type(), true)
		expand := &logical.Expand{Unary: origin(at).Over(child), Columns: append([]*expr.Attribute{window}, child.Output()...)}
		for _, one := range call.Alternatives(call.Args) {
			expand.Projections = append(expand.Projections, append([]expr.Expr{one}, expr.List(child.Output())...))
		}
		written, copied := []expr.Expr{call}, []expr.Expr{window}
		return filter(at, expand, expr.IsNotNull(window)), expr.WithKeys(keys, written, copied), expr.WithKeys(columns, written, copied)
	}
	return filter(at, child, functions.HasTime(all...)), keys, columns
}
