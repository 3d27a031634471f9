package session

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// Column is an expression as a program holds it.
type Column struct {
	Expr ast.Expr
	size
	// takesCases is set from when until otherwise.
	takesCases bool
}

// size measures a tree, which doubles each time that a column is combined with itself.
type size struct{ nodes, depth int }

const maxNodes, maxDepth = 50_000, 1000

// ExprOf takes a column as an argument of the call.
func (c *Call) ExprOf(column *Column) ast.Expr {
	c.taken = size{c.taken.nodes + column.nodes, max(c.taken.depth, column.depth)}
	return column.Expr
}

// NewColumn returns e, which is built from the columns that the call has taken.
func (c *Call) NewColumn(e ast.Expr) *Column {
	if c.taken.nodes > maxNodes || c.taken.depth > maxDepth {
		panic(value.OverLimit("a column's expression is past the limit of {{.maxNodes}} parts, nested {{.maxDepth}} deep", "maxNodes", maxNodes, "maxDepth", maxDepth).
			WithHint("Compute it in steps with withColumn, or use isin for many alternatives."))
	}
	return &Column{Expr: e, size: size{c.taken.nodes + 1, c.taken.depth + 1}}
}

// ColumnOf returns a column of this very plan, whatever else has that name later.
func (c *Call) ColumnOf(p logical.Plan, written ast.Expr) *Column {
	at := ast.At{Span: c.wholeSite()}
	defer at.Blame()
	name, ok := written.(*ast.Name)
	if !ok {
		star := *written.(*ast.Star)
		if star.Of == nil {
			star.From = p
		}
		return c.NewColumn(&star)
	}
	column, path := c.Analyzer.Lookup(p, name)
	var e ast.Expr = &ast.Bound{At: at, Column: column, From: p}
	for _, field := range path {
		e = ast.As(ast.NewCall(at, "getitem", e, c.constant(field)), field)
	}
	return c.NewColumn(e)
}

// ColumnsMatching returns the columns that fit a regular expression in backticks, if those are allowed. Any other name is one column's.
func (c *Call) ColumnsMatching(p logical.Plan, name string, allowed bool) *Column {
	if pattern, quoted := strings.CutPrefix(name, "`"); quoted && allowed {
		return c.NewColumn(&ast.Star{At: c.At, Matching: strings.TrimSuffix(pattern, "`")})
	}
	return c.ColumnOf(p, c.Name(name))
}

// When adds a case to those of an earlier when, or starts with it if that is nil.
func (c *Call) When(earlier *Column, condition, result ast.Expr) *Column {
	column := c.NewColumn(c.Fn("case", append(c.casesOf(earlier, "when"), condition, result)...))
	column.takesCases = true
	return column
}

// Otherwise ends the cases of a when.
func (c *Call) Otherwise(earlier *Column, result ast.Expr) *Column {
	return c.NewColumn(c.Fn("case", append(c.casesOf(earlier, "otherwise"), result)...))
}

func (c *Call) casesOf(earlier *Column, method string) []ast.Expr {
	if earlier == nil {
		return nil
	}
	if !earlier.takesCases {
		panic(value.Errorf("IllegalArgumentException", "%s() can only follow when(), and nothing can follow otherwise().", method))
	}
	c.taken = size{c.taken.nodes + earlier.nodes, max(c.taken.depth, earlier.depth-1)}
	return slices.Clip(earlier.Expr.(*ast.Call).Args)
}

// columnFunctions has the SQL function of each method of Column that is not named after it.
var columnFunctions = map[string]string{
	"eqNullSafe": "<=>", "getItem": "getitem", "getField": "getitem", "isin": "in", "bitwiseAND": "&", "bitwiseOR": "|", "bitwiseXOR": "^",
}

// ColumnMethod builds what a method of Column does, if its arguments are just expressions. The first is the column itself.
func (c *Call) ColumnMethod(name string, args ...ast.Expr) *Column {
	direction, nulls, _ := strings.Cut(name, "_nulls_")
	switch direction {
	case "asc", "desc":
		descending := direction == "desc"
		return c.NewColumn(&ast.Order{At: c.At, Child: args[0], Descending: descending, NullsFirst: nulls == "first" || nulls == "" && !descending})
	case "between":
		return c.NewColumn(c.Fn("and", c.Fn(">=", args[0], args[1]), c.Fn("<=", args[0], args[2])))
	}
	return c.NewColumn(c.Fn(cmp.Or(columnFunctions[name], strings.ToLower(name)), args...))
}

// IsIn tests whether a value, or each field of a struct, is among a DataFrame's rows.
func (c *Call) IsIn(tested ast.Expr, p logical.Plan) *Column {
	in := []ast.Expr{tested}
	if several, ok := tested.(*ast.Call); ok && several.Name == "struct" {
		in = several.Args
	}
	return c.NewColumn(&ast.Subquery{At: c.At, Query: &ast.Planned{Plan: p}, In: in})
}

// Scalar is the one value of a DataFrame.
func (c *Call) Scalar(p logical.Plan) *Column {
	return c.NewColumn(&ast.Subquery{At: c.At, Query: &ast.Planned{Plan: p}})
}

// Lambda has body build an expression from columns that stand for one to three parameters.
func (c *Call) Lambda(arity int, body func(params []*Column) ast.Expr) ast.Expr {
	names := value.Mapped([]string{"x", "y", "z"}[:arity], func(name string) string {
		c.lambdaParams++
		return name + "_" + strconv.Itoa(c.lambdaParams)
	})
	params := value.Mapped(names, func(name string) *Column { return &Column{Expr: &ast.Name{At: c.At, Parts: []string{name}}} })
	return &ast.Lambda{At: c.At, Params: names, Body: body(params)}
}
