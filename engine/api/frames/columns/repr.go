package columns

import (
	"cmp"
	"slices"
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
)

// describe spells an expression that has not been resolved, as a Column's repr does.
func describe(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Name:
		return strings.Join(e.Parts, ".")
	case *ast.Bound:
		return e.Column.Name
	case *ast.Star:
		return strings.Join(append(slices.Clip(e.Of), "*"), ".")
	case *ast.Literal:
		return expr.Name(e.Literal)
	case *ast.Alias:
		return describe(e.Child) + " AS " + strings.Join(e.Names, ", ")
	case *ast.Cast:
		return "CAST(" + describe(e.Child) + " AS " + e.To.SQL() + ")"
	case *ast.Order:
		return describe(e.Child) + map[bool]string{false: " ASC", true: " DESC"}[e.Descending] + map[bool]string{false: " NULLS LAST", true: " NULLS FIRST"}[e.NullsFirst]
	case *ast.Over:
		return describe(e.Function) + " OVER (…)"
	case *ast.Lambda:
		return "(" + strings.Join(e.Params, ", ") + ") -> " + describe(e.Body)
	case *ast.Call:
		return cmp.Or(map[string]string{"isnull": "isNull", "isnotnull": "isNotNull", "not": "!"}[e.Name], e.Name) + "(" + strings.Join(Each(e.Args, describe), ", ") + ")"
	}
	return "(subquery)"
}
