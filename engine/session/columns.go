package session

import (
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/explain"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// WithColumns puts each column in the place of those of its name, or else at the end.
func (c *Call) WithColumns(p logical.Plan, added ...*ast.Alias) logical.Plan {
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
	c.Written = &explain.Written{Inputs: []logical.Plan{p}, Added: added}
	return c.Project(p, items...)
}

// Renamed gives every column of one name another.
func (c *Call) Renamed(p logical.Plan, existing, name string) logical.Plan {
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
func (c *Call) warnOfAbsent(p logical.Plan, name string) {
	hint := phrase.DidYouMean(name, types.FieldNames(expr.Schema(p.Output())))
	c.Warn("There is no column '{{.name}}', so {{.operator}} does nothing with it.{{with .suggestion}} {{.}}{{end}}", "name", name, "operator", c.Operator, "suggestion", hint)
}

// To picks, orders and casts the columns as a schema has them.
func (c *Call) To(p logical.Plan, schema []types.Field) logical.Plan {
	return c.Project(p, value.Mapped(schema, func(field types.Field) ast.Expr {
		if field.Nullable && c.Semantics().FieldIndex(expr.Schema(p.Output()), field.Name) < 0 {
			return ast.As(ast.NewLiteral(c.At, nil, field.Type), field.Name)
		}
		if from := c.Resolved(p, []string{field.Name})[0].DataType; from == types.String && field.Type != types.String {
			panic(ast.Invalid("INVALID_COLUMN_OR_FIELD_DATA_TYPE", "`%s` is STRING, which `to` does not make %s.", field.Name, field.Type.SQL()).WithHint("Cast it first."))
		}
		return ast.As(c.cast(c.Exactly(field.Name), field.Type), field.Name)
	})...)
}

// Unwanted is one Column, which the program knows by Name, or else every column of that Name.
type Unwanted struct {
	Name   string
	Column ast.Expr
}

// Drop leaves columns out.
func (c *Call) Drop(p logical.Plan, unwanted []Unwanted) logical.Plan {
	kept, rules := slices.Clone(p.Output()), c.Semantics()
	for _, u := range unwanted {
		matches := func(column *expr.Attribute) bool { return rules.SameName(column.Name, u.Name) }
		if u.Column != nil {
			meant := c.Analyzer.ColumnMeantBy(p, u.Column)
			matches = func(column *expr.Attribute) bool { return meant != nil && column.ID == meant.ID }
		}
		if !slices.ContainsFunc(p.Output(), matches) {
			c.warnOfAbsent(p, u.Name)
		}
		kept = slices.DeleteFunc(kept, matches)
	}
	return c.Project(p, analyzer.Columns(c.At, kept)...)
}

// UnionByName matches the columns by name, where a union goes by position.
func (c *Call) UnionByName(left, right logical.Plan, allowMissing bool) logical.Plan {
	wanted := expr.Schema(left.Output())
	for _, field := range expr.Schema(right.Output()) {
		if c.Semantics().FieldIndex(wanted, field.Name) < 0 {
			wanted = append(wanted, field)
		}
	}
	inOrder := func(p logical.Plan, side string) logical.Plan {
		present := expr.Schema(p.Output())
		return c.Project(p, value.Mapped(wanted, func(field types.Field) ast.Expr {
			if c.Semantics().FieldIndex(present, field.Name) >= 0 {
				return c.Exactly(field.Name)
			}
			if !allowMissing {
				panic(ast.Invalid("_LEGACY_ERROR_TEMP_1201", "The %s DataFrame has no column `%s`.", side, field.Name).
					WithHint("Set allowMissingColumns to fill it with NULL."))
			}
			return ast.As(ast.NewLiteral(c.At, nil, field.Type), field.Name)
		})...)
	}
	right = inOrder(right, "second")
	if len(wanted) > len(left.Output()) {
		left = inOrder(left, "first")
	}
	return c.Analyzer.SetOperation(&ast.SetOperation{At: c.At, Operator: "UNION", All: true}, left, right)
}
