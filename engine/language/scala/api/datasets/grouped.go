package datasets

import (
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/value"
)

var groupedClass = scala.NewClass(sqlPackage + "RelationalGroupedDataset")

// grouped is a Dataset with keys, waiting for its aggregates.
type grouped struct {
	of *dataset
	session.Grouped
}

func (g *grouped) Class() *scala.Class { return groupedClass }
func (g *grouped) source() *dataset    { return g.of }
func (g *grouped) String() string      { return "RelationalGroupedDataset: " + g.Outline() }

func init() {
	groupBy := func(d *dataset, c *call) any {
		return &grouped{d, c.Group(d.Plan, value.Mapped(c.rest(0), func(key Value) ast.Expr {
			if name, ok := key.(string); ok {
				return c.ColumnOf(d.Plan, c.Name(name)).Expr
			}
			return c.onlyColumn(key)
		}))}
	}
	aggOfAll := func(d *dataset, c *call) any { return agg(&grouped{d, session.GroupBy(d.Plan)}, c) }
	offer(datasetClass, operators.DataFrame, methods[*dataset]{
		{"groupBy, rollup, cube(cols: Any*): RelationalGroupedDataset", groupBy},
		{"groupBy, rollup, cube(col1: String, cols: String*): RelationalGroupedDataset", groupBy},
		{"groupingSets(groupingSets: Seq[Seq[Column]], cols: Any*): RelationalGroupedDataset", func(d *dataset, c *call) any {
			sets := value.Mapped(c.given.Items(0), func(set Value) []ast.Expr { return value.Mapped(c.flattened(set), c.named) })
			return &grouped{d, c.GroupingSets(d.Plan, c.columns(1), sets)}
		}},
		{"agg(exprs: Any*): DataFrame", aggOfAll},
		{"agg(expr: Any, exprs: Any*): DataFrame", aggOfAll},
	})
	offer(groupedClass, "", methods[*grouped]{{"show, select, filter, where, orderBy, sort, collect(args: Any = none, more: Any = none): Nothing", func(_ *grouped, c *call) any {
		panic(scala.Wrong("value %s is not a member of RelationalGroupedDataset", c.Operator).WithHint(session.NeedsAggregates, "name", c.Operator))
	}}})
	offer(groupedClass, operators.GroupedData, methods[*grouped]{
		{"agg(exprs: Any*): DataFrame", agg},
		{"agg(expr: Any, exprs: Any*): DataFrame", agg},
		{"count(): DataFrame", func(g *grouped, c *call) any { return c.Agg(g.Grouped, c.CountOfRows()) }},
		{"sum, avg, mean, min, max(colNames: String*): DataFrame", func(g *grouped, c *call) any {
			return c.AggregateNumbers(g.Grouped, strings.Replace(c.Operator, "mean", "avg", 1), c.texts(0))
		}},
		{"pivot(pivotColumn: Any, values: Seq[Any] = found): RelationalGroupedDataset", func(g *grouped, c *call) any {
			var values []ast.Expr
			if c.has(1) {
				values = value.Mapped(c.given.Items(1), c.value)
			}
			return &grouped{g.of, c.Pivot(g.Grouped, c.named(c.arg(0)), values)}
		}},
	})
}

// agg takes columns, or pairs of a column's name and a function's.
func agg(g *grouped, c *call) any {
	given := c.rest(0)
	if len(given) == 0 || scala.ClassOf(given[0]) != scala.TupleClass {
		items, _ := c.aggregates(g.of, given)
		return c.Agg(g.Grouped, items...)
	}
	return c.Aggregate(g.Grouped, value.Mapped(c.pairs(arrayOf(given)), func(pair value.Tuple) ast.Expr { return c.AggregateNamed(asText(pair[1]), c.named(pair[0])) })...)
}
