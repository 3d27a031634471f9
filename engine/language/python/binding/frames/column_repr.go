package frames

import (
	"slices"
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/value"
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
		if text, ok := e.Value.(string); ok {
			return "'" + text + "'"
		}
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
		return describeCall(e.Name, value.Mapped(e.Args, describe))
	}
	return "(subquery)"
}

func describeCall(name string, args []string) string {
	switch name {
	case "getitem":
		return args[0] + "[" + args[1] + "]"
	case "!=":
		return "!(" + describeCall("=", args) + ")"
	case "case":
		text := "CASE"
		for ; len(args) > 1; args = args[2:] {
			text += " WHEN " + args[0] + " THEN " + args[1]
		}
		if len(args) == 1 {
			text += " ELSE " + args[0]
		}
		return text + " END"
	case "isnull":
		name = "isNull"
	case "isnotnull":
		name = "isNotNull"
	case "not":
		name = "!"
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}
