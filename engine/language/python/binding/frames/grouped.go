package frames

import (
	"shufflescope/engine/jvm"
	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/value"
)

var groupedClass = python.NewClass("pyspark.sql.group.GroupedData")

// grouped is a DataFrame with keys, waiting for its aggregates.
type grouped struct {
	frame *frame
	session.Grouped
}

func (g *grouped) Class() *python.Class               { return groupedClass }
func (g *grouped) TypeName() string                   { return "GroupedData" }
func (g *grouped) source() *frame                     { return g.frame }
func (g *grouped) CopyWith(*value.Copier) value.Value { panic(driver.NotInTasks("a DataFrame")) }

func (g *grouped) Repr() string { return "GroupedData" + g.Outline() }

var grouping = methods[*frame]{
	"groupBy": groupBy, "groupby": groupBy, "rollup": groupBy, "cube": groupBy,
	"agg": func(f *frame, c *call) any { return agg(&grouped{Grouped: session.GroupBy(f.Plan)}, c) }, "groupingSets": groupingSets,
}

func groupingSets(f *frame, c *call) any {
	keys, sets := c.keys(f.Plan), value.Mapped(c.In.Items(c.arg("groupingSets")), c.In.Items)
	return &grouped{f, c.GroupingSets(f.Plan, keys, value.Mapped(sets, c.allNamed))}
}

func groupBy(f *frame, c *call) any { return &grouped{f, c.Group(f.Plan, c.keys(f.Plan))} }

func init() {
	bind(groupedClass, operators.GroupedData, methods[*grouped]{
		"agg": agg, "pivot": pivot,
		"sum": ofNumbers("sum"), "avg": ofNumbers("avg"), "mean": ofNumbers("avg"), "min": ofNumbers("min"), "max": ofNumbers("max"),
		"count": func(g *grouped, c *call) any { return c.Agg(g.Grouped, c.CountOfRows()) },
	})
	groupedClass.Lacks("apply", "applyInPandas", "applyInArrow", "applyInPandasWithState", "transformWithState", "transformWithStateInPandas", "cogroup")
}

func agg(g *grouped, c *call) any {
	args := c.rest("exprs")
	if len(args) == 0 {
		panic(value.Errorf("AssertionError", "exprs should not be empty"))
	}
	byName, isDict := args[0].(*value.Dict)
	if !isDict {
		return c.Agg(g.Grouped, value.Mapped(args, func(v value.Value) ast.Expr { return c.column(v, "exprs") })...)
	}
	// The dict reaches Spark as a Java HashMap, which decides the order of the columns.
	return c.Aggregate(g.Grouped, value.Mapped(jvm.HashMapOrder(c.In.Items(dictOf(args, "exprs"))), func(name value.Value) ast.Expr {
		return c.AggregateNamed(textArgument(c.In.Index(byName, name), "exprs"), c.Named(name))
	})...)
}

func ofNumbers(function string) func(*grouped, *call) any {
	return func(g *grouped, c *call) any { return c.AggregateNumbers(g.Grouped, function, c.texts("cols")) }
}

func pivot(g *grouped, c *call) any {
	column, values := c.Named(c.arg("pivot_col")), []ast.Expr(nil)
	if c.given("values") {
		values = value.Mapped(c.In.Items(c.arg("values")), c.value)
	}
	return &grouped{g.frame, c.Pivot(g.Grouped, column, values)}
}
