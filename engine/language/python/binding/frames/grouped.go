package frames

import (
	"cmp"
	"fmt"
	"strings"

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
	// shape is Spark's name for a grouping that is more than a groupBy.
	shape string
}

func (g *grouped) Class() *python.Class               { return groupedClass }
func (g *grouped) TypeName() string                   { return "GroupedData" }
func (g *grouped) source() *frame                     { return g.frame }
func (g *grouped) CopyWith(*value.Copier) value.Value { panic(driver.NotInTasks("a DataFrame")) }

func (g *grouped) Repr() string {
	keys := value.Mapped(g.Keys, func(key ast.Expr) string {
		switch key := key.(type) {
		case *ast.Name:
			return key.Parts[len(key.Parts)-1]
		case *ast.Bound:
			return withType(key.Column)
		case *ast.Alias:
			return key.Names[0]
		}
		return "…"
	})
	fields := value.Mapped(g.frame.Plan.Output(), withType)
	noun := "fields"
	if len(fields) == 3 {
		noun = "field"
	}
	return fmt.Sprintf("GroupedData[grouping expressions: [%s], value: [%s], type: %s]", firstTwo(keys, "field(s)"), firstTwo(fields, noun), cmp.Or(g.shape, "GroupBy"))
}

func firstTwo(items []string, noun string) string {
	if len(items) <= 2 {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s, %s ... %d more %s", items[0], items[1], len(items)-2, noun)
}

var grouping = methods[*frame]{
	"groupBy": groupingBy("", nil), "groupby": groupingBy("", nil), "rollup": groupingBy("Rollup", ast.Rollup), "cube": groupingBy("Cube", ast.Cube),
	"agg": func(f *frame, c *call) any { return agg(&grouped{Grouped: session.GroupBy(f.Plan)}, c) }, "groupingSets": groupingSets,
}

func groupingSets(f *frame, c *call) any {
	keys, sets := c.keys(f.Plan), value.Mapped(c.In.Items(c.arg("groupingSets")), c.In.Items)
	return &grouped{f, c.GroupingSets(f.Plan, keys, value.Mapped(sets, c.allNamed)), "GroupingSets"}
}

func groupingBy(shape string, sets func(keys int) [][]int) func(*frame, *call) any {
	return func(f *frame, c *call) any {
		g := &grouped{f, session.GroupBy(f.Plan, c.keys(f.Plan)...), shape}
		if sets != nil {
			g.Sets = sets(len(g.Keys))
		}
		return g
	}
}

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
		function := strings.ToLower(textArgument(c.In.Index(byName, name), "exprs"))
		if usual, ok := map[string]string{"mean": "avg", "average": "avg", "std": "stddev", "size": "count"}[function]; ok {
			function = usual
		}
		return c.Fn(function, c.Named(name))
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
	return &grouped{g.frame, c.Pivot(g.Grouped, column, values), "Pivot"}
}
