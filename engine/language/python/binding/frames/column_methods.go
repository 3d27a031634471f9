package frames

import (
	"slices"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/phrase"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/value"
)

// A columnBuilder makes the result of a method or a function. A method's own column is its first argument.
type columnBuilder func(r *columnReader, args []value.Value) value.Value

// builderOf finds a builder in a table. Any other is the session's, for arguments that read makes expressions of.
func builderOf(table map[string]columnBuilder, name string, read func(*columnReader, value.Value) ast.Expr) columnBuilder {
	if build, ok := table[name]; ok {
		return build
	}
	return func(r *columnReader, args []value.Value) value.Value {
		return &Column{r.ColumnMethod(name, value.Mapped(args, func(arg value.Value) ast.Expr { return read(r, arg) })...)}
	}
}

func casting(try bool) columnBuilder {
	return func(r *columnReader, args []value.Value) value.Value {
		return r.Wrap(&ast.Cast{At: r.At, Child: r.value(args[0]), To: r.Type(args[1], "dataType"), Try: try})
	}
}

var columnMethods = map[string]columnBuilder{
	"alias": alias, "name": alias, "cast": casting(false), "astype": casting(false), "try_cast": casting(true),
	"transform": func(r *columnReader, args []value.Value) value.Value { return r.In.Call(args[1], args[0]) },
	"isin": func(r *columnReader, args []value.Value) value.Value {
		if options := args[1].(value.Tuple); len(options) == 1 {
			if f, ok := options[0].(*frame); ok {
				return &Column{r.IsIn(r.value(args[0]), f.Plan)}
			}
		}
		return r.call("in", value.Mapped(slices.Concat(args[:1], spread(args[1].(value.Tuple))), r.value)...)
	},
	"dropFields": func(r *columnReader, args []value.Value) value.Value {
		return r.call("dropfields", value.Mapped(slices.Concat(args[:1], args[1].(value.Tuple)), r.value)...)
	},
	"when": func(r *columnReader, args []value.Value) value.Value {
		return &Column{r.When(args[0].(*Column).Column, r.column(args[1], "condition"), r.value(args[2]))}
	},
	"otherwise": func(r *columnReader, args []value.Value) value.Value {
		return &Column{r.Otherwise(args[0].(*Column).Column, r.value(args[1]))}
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
		build := builderOf(columnMethods, operator.Name, (*columnReader).value)
		columnClass.Method(operator.Name, operator.Parameters(), func(c python.Call) value.Value {
			return build(newColumnReader(c.In), append([]value.Value{c.Self}, c.Args...))
		})
	}
	columnClass.Method("outer", "*args", func(python.Call) value.Value {
		panic(value.Unsupported("Shufflescope does not support Column.{{.name}}", "name", "outer"))
	})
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

// notCallable explains column.upper(): an unknown method reads as the field of a struct, which is then called.
func notCallable(self ast.Expr) *value.Exception {
	problem := value.TypeError("'Column' object is not callable")
	if call, ok := self.(*ast.Call); ok && call.Name == "getitem" {
		name := strings.Trim(session.Spelled(call.Args[1]), "'")
		if functions.Find(name) != nil {
			return problem.WithHint("{{.name}} is a function and not a method: write F.{{.name}}(column), with F for pyspark.sql.functions.", "name", name)
		}
		return problem.WithHint("A Column has no method {{.name}}. {{.suggestion}}", "name", name, "suggestion", phrase.DidYouMean(name, operators.Names(operators.Column)))
	}
	return problem
}
