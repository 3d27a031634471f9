package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/phrase"

	"shufflescope/engine/conf"
	"shufflescope/engine/jvm"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/explain"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Grouped is a DataFrame with keys, waiting for its aggregates.
type Grouped struct {
	ast.Grouping
	plan  logical.Plan
	pivot *ast.Pivot
	// shape is Spark's name for a grouping that is more than a groupBy.
	shape string
}

// NeedsAggregates is for a program that takes one for a DataFrame.
const NeedsAggregates phrase.Phrase = "groupBy only chooses the keys. Say what to compute for each group, with .count() or .agg(…), before .{{.name}}."

// GroupBy groups by the keys. Without any, all the rows are one group.
func GroupBy(p logical.Plan, keys ...ast.Expr) Grouped {
	return Grouped{Grouping: ast.Grouping{Keys: keys}, plan: p}
}

// Group is groupBy, rollup or cube, whichever the call is.
func (c *Call) Group(p logical.Plan, keys []ast.Expr) Grouped {
	g := GroupBy(p, keys...)
	switch c.Operator {
	case "rollup":
		g.shape, g.Sets = "Rollup", ast.Rollup(len(keys))
	case "cube":
		g.shape, g.Sets = "Cube", ast.Cube(len(keys))
	}
	return g
}

// GroupingSets groups by each of some sets of the keys.
func (c *Call) GroupingSets(p logical.Plan, keys []ast.Expr, sets [][]ast.Expr) Grouped {
	g := Grouped{Grouping: ast.Grouping{Keys: keys, Sets: [][]int{}}, plan: p, shape: "GroupingSets"}
	name := func(key ast.Expr) string { return expr.Name(c.Project(p, key).Output()[0]) }
	names := value.Mapped(keys, name)
	for _, set := range sets {
		g.Sets = append(g.Sets, value.Mapped(set, func(key ast.Expr) int {
			position := slices.Index(names, name(key))
			if position < 0 {
				panic(ast.Invalid("GROUPING_COLUMN_MISMATCH", "`%s` is in a grouping set, but not among the columns after the sets.", name(key)))
			}
			return position
		}))
	}
	return g
}

// Aggregate yields each group's keys with its aggregates.
func (c *Call) Aggregate(g Grouped, aggregates ...ast.Expr) logical.Plan {
	if g.pivot == nil {
		return c.Analyzer.Aggregate(c.At, g.plan, &g.Grouping, slices.Concat(g.Keys, aggregates))
	}
	return c.Analyzer.Pivot(&ast.Pivot{At: c.At, Column: g.pivot.Column, Values: g.pivot.Values, Aggregates: aggregates}, g.plan, g.Keys)
}

// Agg is Aggregate for the aggregates that the program itself has spelled.
func (c *Call) Agg(g Grouped, aggregates ...ast.Expr) logical.Plan {
	if g.pivot == nil && g.Sets == nil {
		c.Written = &explain.Written{Inputs: []logical.Plan{g.plan}, Keys: g.Keys, Aggregates: aggregates}
	}
	return c.Aggregate(g, aggregates...)
}

// AggregateNumbers aggregates the named columns, or else every numeric one.
func (c *Call) AggregateNumbers(g Grouped, function string, names []string) logical.Plan {
	if len(names) == 0 {
		numeric := slices.DeleteFunc(slices.Clone(g.plan.Output()), func(column *expr.Attribute) bool { return !column.DataType.IsNumeric() })
		return c.Aggregate(g, value.Mapped(analyzer.Columns(c.At, numeric), func(column ast.Expr) ast.Expr { return c.Fn(function, column) })...)
	}
	return c.Aggregate(g, value.Mapped(names, func(name string) ast.Expr {
		if t := c.Project(g.plan, c.Name(name)).Output()[0].DataType; !t.IsNumeric() {
			panic(value.Errorf("AnalysisException", `"%s" is not a numeric column: it is %s.`, name, t.SQL()).
				WithHint(`Cast it, or read the file with the option inferSchema. The function {{.function}}("{{.name}}"), inside agg, also takes other types.`, "function", function, "name", name))
		}
		return c.Fn(function, c.Name(name))
	})...)
}

// Pivot spreads each aggregate over a column's values. If those are nil, a query finds them now.
func (c *Call) Pivot(g Grouped, column ast.Expr, values []ast.Expr) Grouped {
	if g.pivot != nil || g.Sets != nil {
		panic(value.Errorf("UnsupportedOperationException", "[UNSUPPORTED_FEATURE] pivot can only follow groupBy, and only once."))
	}
	if values == nil {
		values = c.distinctValues(g.plan, column)
	}
	g.pivot, g.shape = &ast.Pivot{Column: column, Values: values}, "Pivot"
	return g
}

// distinctValues runs the query by which a pivot finds its columns.
func (c *Call) distinctValues(p logical.Plan, column ast.Expr) []ast.Expr {
	maxPivotValues := conf.PivotMaxValues.In(c.Conf)
	p = c.Project(p, column)
	p = c.Limit(analyzer.Deduplicate(c.At, p, p.Output()), maxPivotValues+1)
	rows := c.Collect(c.Analyzer.Sort(c.At, p, c.All(p), true))
	if len(rows) > maxPivotValues {
		panic(value.Errorf("AnalysisException", "The pivot column has more than %d different values, each of which would be a column.", maxPivotValues).
			WithHint("List the values that you want, or raise {{.name}}.", "name", conf.PivotMaxValues.Name))
	}
	return value.Mapped(rows, func(row types.Row) ast.Expr { return ast.NewLiteral(c.At, row[0], p.Output()[0].DataType) })
}

// Distinct keeps one row for each value of some columns. Spark passes their names through
// a Scala Set, whose order is that in which they are hashed, and so decides where each row goes.
func (c *Call) Distinct(p logical.Plan, columns []*expr.Attribute) logical.Plan {
	var names []value.Value
	for _, column := range columns {
		if !slices.Contains(names, value.Value(column.Name)) {
			names = append(names, column.Name)
		}
	}
	var keys []*expr.Attribute
	for _, name := range jvm.ImmutableSetOrder(names) {
		keys = append(keys, value.Kept(columns, func(column *expr.Attribute) bool { return name == column.Name })...)
	}
	return analyzer.Deduplicate(c.At, p, keys)
}

// Outline is how the grouping prints, after the name of its class.
func (g Grouped) Outline() string {
	keys := value.Mapped(g.Keys, func(key ast.Expr) string {
		switch key := key.(type) {
		case *ast.Name:
			return key.Parts[len(key.Parts)-1]
		case *ast.Bound:
			return WithType(key.Column)
		case *ast.Alias:
			return key.Names[0]
		}
		return "…"
	})
	return fmt.Sprintf("[grouping expressions: [%s], value: [%s], type: %s]", firstTwo(keys, "field(s)"), Outline(g.plan), cmp.Or(g.shape, "GroupBy"))
}

// Outline is a plan's first columns, as Scala prints a Dataset.
func Outline(p logical.Plan) string {
	fields, noun := value.Mapped(p.Output(), func(column *expr.Attribute) string { return column.Name + ": " + outlineOf(column.DataType) }), "fields"
	if len(fields) == 3 {
		noun = "field"
	}
	return firstTwo(fields, noun)
}

func outlineOf(t *types.Type) string {
	if t.Kind != types.StructKind {
		return t.String()
	}
	return "struct<" + Outline(&logical.LocalRelation{Columns: expr.NewAttributes(t.Fields)}) + ">"
}

func firstTwo(items []string, noun string) string {
	if len(items) <= 2 {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s, %s ... %d more %s", items[0], items[1], len(items)-2, noun)
}

// WithType is a column's name and type, as a DataFrame prints them.
func WithType(column *expr.Attribute) string { return column.Name + ": " + column.DataType.String() }

// AggregateNamed calls the function that agg knows by a name, such as "mean".
func (c *Call) AggregateNamed(function string, column ast.Expr) ast.Expr {
	function = strings.ToLower(function)
	return c.Fn(cmp.Or(map[string]string{"mean": "avg", "average": "avg", "std": "stddev", "size": "count"}[function], function), column)
}
