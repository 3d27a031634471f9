package session

import (
	"slices"
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/value"
)

// Spelled spells an expression that has not been resolved, as a Column prints itself.
func Spelled(e ast.Expr) string {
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
		return Spelled(e.Child) + " AS " + strings.Join(e.Names, ", ")
	case *ast.Cast:
		return "CAST(" + Spelled(e.Child) + " AS " + e.To.SQL() + ")"
	case *ast.Order:
		return Spelled(e.Child) + map[bool]string{false: " ASC", true: " DESC"}[e.Descending] + map[bool]string{false: " NULLS LAST", true: " NULLS FIRST"}[e.NullsFirst]
	case *ast.Over:
		return Spelled(e.Function) + " OVER (…)"
	case *ast.Lambda:
		return "(" + strings.Join(e.Params, ", ") + ") -> " + Spelled(e.Body)
	case *ast.Call:
		return spelledCall(e.Name, value.Mapped(e.Args, Spelled))
	}
	return "(subquery)"
}

func spelledCall(name string, args []string) string {
	switch name {
	case "getitem":
		return args[0] + "[" + args[1] + "]"
	case "!=":
		return "!(" + spelledCall("=", args) + ")"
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
