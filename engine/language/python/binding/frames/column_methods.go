package frames

import (
	"slices"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/phrase"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/value"
)

// A columnBuilder makes the result of a method or a function. A method's own column is its first argument.
type columnBuilder func(r *columnReader, args []value.Value) value.Value

// applying calls a SQL function, and takes any argument but a Column as a constant.
func applying(function string) columnBuilder {
	return func(r *columnReader, args []value.Value) value.Value {
		return r.call(function, value.Mapped(args, r.value)...)
	}
}

func ordering(descending, nullsFirst bool) columnBuilder {
	return func(r *columnReader, args []value.Value) value.Value {
		return r.Wrap(&ast.Order{At: r.At, Child: r.Named(args[0]), Descending: descending, NullsFirst: nullsFirst})
	}
}

// orderings are both methods and functions.
var orderings = map[string]columnBuilder{
	"asc": ordering(false, true), "asc_nulls_first": ordering(false, true), "asc_nulls_last": ordering(false, false),
	"desc": ordering(true, false), "desc_nulls_first": ordering(true, true), "desc_nulls_last": ordering(true, false),
}

func casting(try bool) columnBuilder {
	return func(r *columnReader, args []value.Value) value.Value {
		return r.Wrap(&ast.Cast{At: r.At, Child: r.value(args[0]), To: r.Type(args[1], "dataType"), Try: try})
	}
}

var columnMethods = map[string]columnBuilder{
	"alias": alias, "name": alias, "cast": casting(false), "astype": casting(false), "try_cast": casting(true),
	"isNull": applying("isnull"), "isNotNull": applying("isnotnull"), "isNaN": applying("isnan"), "eqNullSafe": applying("<=>"),
	"like": applying("like"), "ilike": applying("ilike"), "rlike": applying("rlike"), "contains": applying("contains"),
	"startswith": applying("startswith"), "endswith": applying("endswith"), "substr": applying("substr"),
	"getItem": applying("getitem"), "getField": applying("getitem"),
	"between": func(r *columnReader, args []value.Value) value.Value {
		bounds := value.Mapped(args, r.value)
		return r.call("and", ast.NewCall(r.At, ">=", bounds[0], bounds[1]), ast.NewCall(r.At, "<=", bounds[0], bounds[2]))
	},
	"bitwiseAND": applying("&"), "bitwiseOR": applying("|"), "bitwiseXOR": applying("^"),
	"transform": func(r *columnReader, args []value.Value) value.Value { return r.In.Call(args[1], args[0]) },
	"isin": func(r *columnReader, args []value.Value) value.Value {
		if options := args[1].(value.Tuple); len(options) == 1 {
			if frame, ok := options[0].(interface{ AsSubquery() ast.Query }); ok {
				tested := []ast.Expr{r.value(args[0])}
				if several, ok := tested[0].(*ast.Call); ok && several.Name == "struct" {
					tested = several.Args
				}
				return r.Wrap(&ast.Subquery{At: r.At, Query: frame.AsSubquery(), In: tested})
			}
		}
		return r.call("in", value.Mapped(slices.Concat(args[:1], spread(args[1].(value.Tuple))), r.value)...)
	},
	"withField": applying("withfield"),
	"dropFields": func(r *columnReader, args []value.Value) value.Value {
		return r.call("dropfields", value.Mapped(slices.Concat(args[:1], args[1].(value.Tuple)), r.value)...)
	},
	"when": func(r *columnReader, args []value.Value) value.Value {
		return r.when(r.cases(args[0], "when"), args[1], args[2])
	},
	"otherwise": func(r *columnReader, args []value.Value) value.Value {
		return r.call("case", append(r.cases(args[0], "otherwise"), r.value(args[1]))...)
	},
	"over": func(r *columnReader, args []value.Value) value.Value {
		spec, ok := args[1].(*windowSpec)
		if !ok {
			panic(value.Errorf("PySparkTypeError", "[NOT_WINDOWSPEC] Argument `window` should be a WindowSpec, got %s.", value.TypeName(args[1])).
				WithHint(`Make one as in Window.partitionBy("city").orderBy("age").`))
		}
		return r.Wrap(&ast.Over{At: r.At, Function: r.value(args[0]), Window: &spec.Window})
	},
}

func init() {
	for _, operator := range operators.Of(operators.Column) {
		build := builderOf(columnMethods, operator.Name)
		columnClass.Method(operator.Name, operator.Parameters(), func(c python.Call) value.Value {
			return build(newColumnReader(c.In), append([]value.Value{c.Self}, c.Args...))
		})
	}
	columnClass.Method("outer", "*args", func(python.Call) value.Value {
		panic(value.Unsupported("Shufflescope does not support Column.{{.name}}", "name", "outer"))
	})
}

func builderOf(table map[string]columnBuilder, name string) columnBuilder {
	if build, ok := orderings[name]; ok {
		return build
	}
	return table[name]
}

func alias(r *columnReader, args []value.Value) value.Value {
	names := value.Mapped(args[1].(value.Tuple), value.Str)
	if len(names) == 0 {
		panic(value.TypeError("alias() needs a name"))
	}
	if r.In.Truth(args[2]) {
		schemas.DropMetadata(r.In, "Shufflescope's columns carry no metadata, so alias takes only the name.")
	}
	return r.Wrap(&ast.Alias{At: r.At, Child: r.value(args[0]), Names: names})
}

func (r *columnReader) when(earlier []ast.Expr, condition, result value.Value) *Column {
	column := r.call("case", append(earlier, r.column(condition, "condition"), r.value(result))...)
	column.takesCases = true
	return column
}

// cases returns the conditions and results that a when has so far.
func (r *columnReader) cases(self value.Value, method string) []ast.Expr {
	if !self.(*Column).takesCases {
		panic(value.Errorf("IllegalArgumentException", "%s() can only follow when(), and nothing can follow otherwise().", method))
	}
	earlier := self.(*Column)
	r.size = size{earlier.nodes, earlier.depth - 1}
	return slices.Clip(earlier.Expr.(*ast.Call).Args)
}

// notCallable explains column.upper(): an unknown method reads as the field of a struct, which is then called.
func notCallable(self ast.Expr) *value.Exception {
	problem := value.TypeError("'Column' object is not callable")
	if call, ok := self.(*ast.Call); ok && call.Name == "getitem" {
		name := strings.Trim(describe(call.Args[1]), "'")
		if functions.Find(name) != nil {
			return problem.WithHint("{{.name}} is a function and not a method: write F.{{.name}}(column), with F for pyspark.sql.functions.", "name", name)
		}
		return problem.WithHint("A Column has no method {{.name}}. {{.suggestion}}", "name", name, "suggestion", phrase.DidYouMean(name, operators.Names(operators.Column)))
	}
	return problem
}
