package datasets

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var functionsObject = scala.NewObject(sqlPackage + "functions")

// functionNames has the names that only Scala has for a function.
var functionNames = map[string]string{"create_map": "map", "negative": "negate"}

// takingDoubles are the functions for which Scala makes a Double of any number.
var takingDoubles = []string{"pow", "atan2", "hypot", "log"}

func init() {
	ordering := func(_ Value, c *call) any { return columnOf(c.ColumnMethod(c.Operator, c.named(c.arg(0)))) }
	offer(functionsObject, operators.Functions, methods[Value]{
		{"col, column(colName: String): Column", byName},
		{"lit(literal: Any): Column", func(_ Value, c *call) any { return c.column(c.value(c.arg(0))) }},
		{"typedLit, typedlit[T](literal: T): Column", func(_ Value, c *call) any {
			return c.column(c.literal(c.arg(0), c.given.TypeArg(0).Or(c.given.ArgType(0))))
		}},
		{"expr(expr: String): Column", func(_ Value, c *call) any { return c.column(c.Expression(c.text(0))) }},
		{"when(condition: Any, value: Any): Column", func(_ Value, c *call) any { return columnOf(c.When(nil, c.onlyColumn(c.arg(0)), c.value(c.arg(1)))) }},
		{"asc, desc, asc_nulls_first, asc_nulls_last, desc_nulls_first, desc_nulls_last(columnName: String): Column", ordering},
		{"not, grouping, grouping_id(cols: Any*): Column", func(_ Value, c *call) any { return c.column(c.Fn(c.Operator, c.columns(0)...)) }},
		{"call_function, call_udf, callUDF(funcName: String, cols: Any*): Column", func(_ Value, c *call) any { return c.column(c.Fn(c.text(0), c.columns(1)...)) }},
		{"broadcast[T](df: Dataset[T]): Dataset[T]", func(_ Value, c *call) any { return c.in.CallMethod(c.arg(0), "hint", "broadcast") }},
		// Unlike PySpark, Scala takes these letters as they are, and not as a column's name.
		{"trim, ltrim, rtrim(e: Any, trimString: String): Column", func(_ Value, c *call) any {
			return c.column(c.Fn(functionNamed(c.Operator).Key, c.named(c.arg(0)), c.value(c.arg(1))))
		}},
		{"count(columnName: String): TypedColumn[Any, Long]", func(_ Value, c *call) any {
			return &column{Column: c.NewColumn(c.Fn("count", c.named(c.arg(0)))), element: scala.LongClass.Of()}
		}},
	})
	for _, f := range functions.Public() {
		if _, isSpecial := operators.Find(operators.Functions, f.Name); !isSpecial {
			offer(functionsObject, "", methods[Value]{{declarationOf(f), func(_ Value, c *call) any { return c.apply(f) }}})
		}
	}
	functionsObject.Lacks(functions.Lacking()...)
}

func functionNamed(name string) *functions.Function {
	all := functions.Public()
	return all[slices.IndexFunc(all, func(f *functions.Function) bool { return f.Name == name })]
}

// declarationOf takes a function's parameters from its one declaration. Each can be a column or a constant.
func declarationOf(f *functions.Function) string {
	params := value.Mapped(f.Params, func(p functions.Param) string {
		name := "`" + cmp.Or(map[string]string{"ignorenulls": "ignoreNulls", "default": "defaultValue"}[p.Name], p.Name) + "`: "
		switch {
		case p.Variadic:
			return name + "Any*"
		case slices.Contains([]string{"f", "merge", "finish", "comparator"}, p.Name):
			name += "Function"
		default:
			name += "Any"
		}
		if p.Default != "" {
			name += " = usual"
		}
		return name
	})
	return strings.TrimSuffix(f.Name+", "+functionNames[f.Name], ", ") + "(" + strings.Join(params, ", ") + "): Column"
}

func (c *call) apply(f *functions.Function) any {
	last := len(f.Params) - 1
	for last >= 0 && !c.has(last) {
		last--
	}
	var args []ast.Expr
	for i, p := range f.Params[:last+1] {
		switch {
		case p.Variadic:
			for _, v := range c.given.Items(i) {
				args = append(args, c.argument(p, v))
			}
		case c.has(i) && slices.Contains(takingDoubles, f.Name):
			args = append(args, c.argument(p, scala.Widen(c.arg(i), scala.DoubleClass)))
		case c.has(i):
			args = append(args, c.argument(p, c.arg(i)))
		case p.Default == "None":
			args = append(args, c.value(nil))
		default:
			args = append(args, ast.NewLiteral(c.At, p.Fallback().Value, p.Fallback().Type()))
		}
	}
	return c.column(c.Fn(f.Key, args...))
}

func (c *call) argument(param functions.Param, v Value) ast.Expr {
	switch v := v.(type) {
	case string:
		if !param.Constant && strconv.Quote(v) != param.Default {
			return c.Name(v)
		}
	case dataType:
		return c.value(types.DDL(v.of))
	case *scala.Function:
		return c.Lambda(min(max(len(v.Type().Args)-1, 1), 3), func(params []*session.Column) ast.Expr {
			return c.onlyColumn(c.in.Call(v, value.Mapped(params, columnOf)...))
		})
	case *scala.Table:
		if v.IsMap() && param.Name == "options" {
			return c.Fn("map", value.Mapped(slices.Concat(c.pairs(v)...), c.value)...)
		}
	}
	return c.value(v)
}
