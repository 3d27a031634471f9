package optimizer

import (
	"maps"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
)

// removeRedundantAliases turns a AS a into a, and has the operators above read that.
func removeRedundantAliases(p logical.Plan) logical.Plan {
	p, _ = withoutAliases(p, false)
	return p
}

// withoutAliases lets an operator yield a column twice, except below a union, whose other inputs may differ in those two.
func withoutAliases(original logical.Plan, inUnion bool) (logical.Plan, map[expr.ID]expr.Expr) {
	replaced := map[expr.ID]expr.Expr{}
	p := logical.MapChildren(original, func(child logical.Plan) logical.Plan {
		child, found := withoutAliases(child, inUnion || is[*logical.Union](original))
		maps.Copy(replaced, found)
		return child
	})
	if j, ok := p.(*logical.Join); ok && len(replaced) > 0 && sharesColumns(j.Left, j.Right) {
		return original, nil
	}
	if len(replaced) > 0 {
		p = substitute(p, replaced)
	}
	if is[*logical.Expand](p) || is[*logical.MapObjects](p) {
		return p, nil
	}
	if is[*logical.Generate](p) && len(replaced) > 0 {
		// It names the columns that it drops outside its expressions.
		return original, nil
	}
	if !is[*logical.Project](p) && !is[*logical.Aggregate](p) {
		return p, replaced
	}
	output := p.Output()
	return mapExpressions(p, func(e expr.Expr) expr.Expr {
		alias, ok := e.(*expr.Alias)
		if !ok {
			return e
		}
		column, ok := alias.Child.(*expr.Attribute)
		if !ok || column.Name != alias.Name || inUnion && expr.ReadsOnly(column, output) {
			return e
		}
		replaced[alias.ID], output = column, append(output, column)
		return column
	}), replaced
}
