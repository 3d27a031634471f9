package frames

import (
	"shufflescope/engine/session"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// selecting holds the transformations that take a row at a time.
var selecting = methods[*frame]{
	"filter": filter, "where": filter, "drop": drop, "unpivot": unpivot, "melt": unpivot,
	"select": func(f *frame, c *call) any { return c.Select(f.Plan, c.named("cols"), false) },
	"selectExpr": func(f *frame, c *call) any {
		return c.Select(f.Plan, value.Mapped(c.texts("expr"), c.Expression), true)
	},
	"withColumn": func(f *frame, c *call) any {
		return c.WithColumns(f.Plan, ast.As(c.column(c.arg("col"), "col"), c.text("colName")))
	},
	"withColumns": func(f *frame, c *call) any {
		var added []*ast.Alias
		for name, column := range dictOf(spread(c.rest("colsMap")), "colsMap").All() {
			added = append(added, ast.As(c.column(column, "colsMap"), textArgument(name, "colsMap")))
		}
		return c.WithColumns(f.Plan, added...)
	},
	"withColumnRenamed": func(f *frame, c *call) any { return c.Renamed(f.Plan, c.text("existing"), c.text("new")) },
	"withColumnsRenamed": func(f *frame, c *call) any {
		p := f.Plan
		for existing, name := range dictOf(c.python.Args, "colsMap").All() {
			p = c.Renamed(p, textArgument(existing, "colsMap"), textArgument(name, "colsMap"))
		}
		return p
	},
	"toDF": func(f *frame, c *call) any {
		if names := c.rest("cols"); len(names) == 1 && value.TypeName(names[0]) == "list" {
			panic(wrongType("NOT_LIST_OF_STR", "cols", "names", names[0]).WithHint("Spread the list: toDF(*names)."))
		}
		return analyzer.Rename(c.At, f.Plan, c.texts("cols"))
	},
	"colRegex": func(f *frame, c *call) any { return &Column{c.ColumnsMatching(f.Plan, c.text("colName"), true)} },
	"scalar":   func(f *frame, c *call) any { return &Column{c.Scalar(f.Plan)} },
	"to": func(f *frame, c *call) any {
		return c.To(f.Plan, c.Type(c.arg("schema"), "schema").Fields)
	},
	"alias": func(f *frame, c *call) any {
		return &logical.SubqueryAlias{Unary: c.Origin().Over(f.Plan), Name: c.text("alias")}
	},
	"transform": func(f *frame, c *call) any {
		result := c.In.CallWith(c.arg("func"), append([]value.Value{f}, c.rest("args")...), c.keywords("kwargs"))
		if _, ok := result.(*frame); !ok {
			panic(value.Errorf("AssertionError", "The function of transform must return a DataFrame, but it returned a %s.", value.TypeName(result)))
		}
		return result
	},
}

// dictOf reads arguments that must be just one dict.
func dictOf(args []value.Value, parameter string) *value.Dict {
	if len(args) != 1 {
		panic(wrongType("NOT_DICT", parameter, "one dict", value.Tuple(args)))
	}
	return typed[*value.Dict](args[0], "NOT_DICT", parameter, "a dict")
}

func filter(f *frame, c *call) any {
	switch condition := c.arg("condition").(type) {
	case string:
		return c.Filter(f.Plan, c.Expression(condition), true)
	case *Column:
		return c.Filter(f.Plan, c.value(condition), false)
	}
	panic(wrongType("NOT_COLUMN_OR_STR", "condition", "a Column or str", c.arg("condition")).
		WithHint(`Compare a column, as in col("age") > 30, or write the whole condition as one string.`))
}

func drop(f *frame, c *call) any {
	return c.Drop(f.Plan, value.Mapped(c.rest("cols"), func(arg value.Value) session.Unwanted {
		if name, ok := arg.(string); ok {
			return session.Unwanted{Name: name}
		}
		return session.Unwanted{Name: value.Repr(arg), Column: c.Named(arg)}
	}))
}

func unpivot(f *frame, c *call) any {
	var values []ast.Expr
	if c.given("values") {
		values = c.allNamed([]value.Value{c.arg("values")})
	}
	return c.Analyzer.Unpivot(c.At, f.Plan, c.allNamed([]value.Value{c.arg("ids")}), values, c.text("variableColumnName"), c.text("valueColumnName"))
}
