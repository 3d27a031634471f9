package frames

import (
	"slices"

	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/suggest"
	"shufflescope/engine/value"
)

// selecting holds the transformations that take a row at a time.
var selecting = methods[*frame]{
	"filter": filter, "where": filter, "drop": drop, "unpivot": unpivot, "melt": unpivot,
	"select": func(f *frame, c *call) any { return c.Project(f.Plan, c.named("cols")...) },
	"selectExpr": func(f *frame, c *call) any {
		return c.Project(f.Plan, value.Mapped(c.texts("expr"), c.Expression)...)
	},
	"withColumn": func(f *frame, c *call) any {
		return c.withColumns(f.Plan, ast.As(c.column(c.arg("col"), "col"), c.text("colName")))
	},
	"withColumns": func(f *frame, c *call) any {
		var added []*ast.Alias
		for name, column := range dictOf(spread(c.rest("colsMap")), "colsMap").All() {
			added = append(added, ast.As(c.column(column, "colsMap"), textArgument(name, "colsMap")))
		}
		return c.withColumns(f.Plan, added...)
	},
	"withColumnRenamed": func(f *frame, c *call) any { return c.renamed(f.Plan, c.text("existing"), c.text("new")) },
	"withColumnsRenamed": func(f *frame, c *call) any {
		p := f.Plan
		for existing, name := range dictOf(c.python.Args, "colsMap").All() {
			p = c.renamed(p, textArgument(existing, "colsMap"), textArgument(name, "colsMap"))
		}
		return p
	},
	"toDF": func(f *frame, c *call) any {
		if names := c.rest("cols"); len(names) == 1 && value.TypeName(names[0]) == "list" {
			panic(wrongType("NOT_LIST_OF_STR", "cols", "names", names[0]).WithHint("Spread the list: toDF(*names)."))
		}
		return analyzer.Rename(c.At, f.Plan, c.texts("cols"))
	},
	"colRegex": func(f *frame, c *call) any { return f.matching(c.columnReader, c.text("colName")) },
	"scalar":   func(f *frame, c *call) any { return c.Wrap(&ast.Subquery{At: c.At, Query: f.AsSubquery()}) },
	"to": func(f *frame, c *call) any {
		return c.Project(f.Plan, value.Mapped(c.Type(c.arg("schema"), "schema").Fields, func(field types.Field) ast.Expr {
			if field.Nullable && c.Semantics().FieldIndex(f.Fields(), field.Name) < 0 {
				return ast.As(ast.NewLiteral(c.At, nil, field.Type), field.Name)
			}
			if from := c.Resolved(f.Plan, []string{field.Name})[0].DataType; from == types.String && field.Type != types.String {
				panic(ast.Invalid("INVALID_COLUMN_OR_FIELD_DATA_TYPE", "`%s` is STRING, which `to` does not make %s.", field.Name, field.Type.SQL()).WithHint("Cast it first."))
			}
			return ast.As(c.Cast(c.Exactly(field.Name), field.Type), field.Name)
		})...)
	},
	"alias": func(f *frame, c *call) any {
		return &logical.SubqueryAlias{Origin: c.Origin(), Name: c.text("alias"), Child: f.Plan}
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
	dict, ok := args[0].(*value.Dict)
	if !ok {
		panic(wrongType("NOT_DICT", parameter, "a dict", args[0]))
	}
	return dict
}

func filter(f *frame, c *call) any {
	switch condition := c.arg("condition").(type) {
	case string:
		return c.Analyzer.Filter(c.At, f.Plan, c.Expression(condition))
	case *Column:
		return c.Analyzer.Filter(c.At, f.Plan, c.value(condition))
	}
	panic(wrongType("NOT_COLUMN_OR_STR", "condition", "a Column or str", c.arg("condition")).
		WithHint(`Compare a column, as in col("age") > 30, or write the whole condition as one string.`))
}

// withColumns puts each column in the place of those of its name, or else at the end.
func (c *call) withColumns(p logical.Plan, added ...*ast.Alias) logical.Plan {
	items, existing, rules := c.All(p), p.Output(), c.Semantics()
	for _, column := range added {
		replaced := false
		for i, old := range existing {
			if rules.SameName(old.Name, column.Names[0]) {
				items[i], replaced = column, true
			}
		}
		if !replaced {
			items = append(items, column)
		}
	}
	return c.Project(p, items...)
}

func (c *call) renamed(p logical.Plan, existing, name string) logical.Plan {
	items, found, rules := c.All(p), false, c.Semantics()
	for i, column := range p.Output() {
		if rules.SameName(column.Name, existing) {
			items[i], found = ast.As(items[i], name), true
		}
	}
	if !found {
		c.warnOfAbsent(p, existing)
		return p
	}
	return c.Project(p, items...)
}

// warnOfAbsent is for the methods in which Spark passes over an unknown column without a word.
func (c *call) warnOfAbsent(p logical.Plan, name string) {
	hint := suggest.Hint(name, types.FieldNames(expr.Schema(p.Output())))
	c.Warn("There is no column '{{.name}}', so {{.operator}} does nothing with it.{{with .suggestion}} {{.}}{{end}}", "name", name, "operator", c.Operator, "suggestion", hint)
}

func drop(f *frame, c *call) any {
	kept, rules := slices.Clone(f.Plan.Output()), c.Semantics()
	for _, arg := range c.rest("cols") {
		var unwanted func(*expr.Attribute) bool
		var described string
		if name, ok := arg.(string); ok {
			described, unwanted = name, func(column *expr.Attribute) bool { return rules.SameName(column.Name, name) }
		} else {
			meant := c.Analyzer.ColumnMeantBy(f.Plan, c.Named(arg))
			described, unwanted = value.Repr(arg), func(column *expr.Attribute) bool { return meant != nil && column.ID == meant.ID }
		}
		if !slices.ContainsFunc(f.Plan.Output(), unwanted) {
			c.warnOfAbsent(f.Plan, described)
		}
		kept = slices.DeleteFunc(kept, unwanted)
	}
	return c.Project(f.Plan, analyzer.Columns(c.At, kept)...)
}

func unpivot(f *frame, c *call) any {
	var values []ast.Expr
	if c.given("values") {
		values = c.allNamed([]value.Value{c.arg("values")})
	}
	return c.Analyzer.Unpivot(c.At, f.Plan, c.allNamed([]value.Value{c.arg("ids")}), values, c.text("variableColumnName"), c.text("valueColumnName"))
}
