package session

import (
	"math"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
)

// DropNulls keeps the rows in which at least so many of some columns have a value.
func (c *Call) DropNulls(p logical.Plan, checked []*expr.Attribute, least int) logical.Plan {
	return c.Analyzer.Filter(c.At, p, &ast.Call{At: c.At, Args: analyzer.Columns(c.At, checked), Build: atLeastNotNull(least)})
}

// atLeastNotNull counts NaN as null.
func atLeastNotNull(least int) func([]expr.Expr) expr.Expr {
	function := &expr.Function{Name: "atleastnnonnulls", IsNullable: expr.Never, Compile: expr.Variadic(false, func(args []any) any {
		present := 0
		for _, v := range args[1:] {
			if number, isFloat := v.(float64); v != nil && !(isFloat && math.IsNaN(number)) {
				present++
			}
		}
		return present >= least
	})}
	return func(args []expr.Expr) expr.Expr {
		return &expr.Call{Function: function, DataType: types.Boolean, Args: append([]expr.Expr{expr.NewLiteral(int64(least), types.Long)}, args...)}
	}
}

// rewritten replaces the columns for which change returns an expression.
func (c *Call) rewritten(p logical.Plan, change func(column *expr.Attribute, e ast.Expr) ast.Expr) logical.Plan {
	items := c.All(p)
	for i, column := range p.Output() {
		if changed := change(column, items[i]); changed != nil {
			items[i] = ast.As(changed, column.Name)
		}
	}
	return c.Project(p, items...)
}

// FillNulls puts each column's filler in the place of NULL and NaN.
func (c *Call) FillNulls(p logical.Plan, fillers map[expr.ID]ast.Expr) logical.Plan {
	return c.rewritten(p, func(column *expr.Attribute, e ast.Expr) ast.Expr {
		filler, ok := fillers[column.ID]
		if !ok {
			return nil
		}
		if column.DataType.IsFloating() {
			e = c.Fn("nanvl", e, ast.NewLiteral(c.At, nil, column.DataType))
		}
		return c.Fn("coalesce", e, c.cast(filler, column.DataType))
	})
}

// Replace puts each replacement in the place of its old value, in the chosen columns.
func (c *Call) Replace(p logical.Plan, chosen []*expr.Attribute, old, replacements []ast.Expr) logical.Plan {
	return c.rewritten(p, func(column *expr.Attribute, e ast.Expr) ast.Expr {
		if expr.IndexOf(chosen, column.ID) < 0 {
			return nil
		}
		var cases []ast.Expr
		for i, v := range old {
			cases = append(cases, c.Fn("=", e, v), c.cast(replacements[i], column.DataType))
		}
		return c.Fn("case", append(cases, e)...)
	})
}

// Alike reports whether a value's type, which may be nil, is of a column's sort: a number, text or a boolean.
// Filling and replacing pass over the other columns.
func Alike(t, column *types.Type) bool {
	return t != nil && (t == column || t.IsNumeric() && column.IsNumeric())
}
