package frames

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/jvm"
	"shufflescope/engine/language/python"
	"shufflescope/engine/language/python/binding/driver"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var groupedClass = python.NewClass("pyspark.sql.group.GroupedData")

// grouped is a DataFrame with keys, waiting for its aggregates.
type grouped struct {
	frame    *frame
	grouping ast.Grouping
	pivot    *ast.Pivot
	// shape is Spark's name for a grouping that is more than a groupBy.
	shape string
}

func (g *grouped) Class() *python.Class               { return groupedClass }
func (g *grouped) TypeName() string                   { return "GroupedData" }
func (g *grouped) source() *frame                     { return g.frame }
func (g *grouped) CopyWith(*value.Copier) value.Value { panic(driver.NotInTasks("a DataFrame")) }

func (g *grouped) Repr() string {
	keys := value.Mapped(g.grouping.Keys, func(key ast.Expr) string {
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
	"agg": func(f *frame, c *call) any { return agg(&grouped{frame: f}, c) }, "groupingSets": groupingSets,
}

func groupingSets(f *frame, c *call) any {
	g := &grouped{frame: f, shape: "GroupingSets", grouping: ast.Grouping{Keys: c.keys(f.Plan), Sets: [][]int{}}}
	name := func(key ast.Expr) string { return expr.Name(c.Project(f.Plan, key).Output()[0]) }
	names := value.Mapped(g.grouping.Keys, name)
	for _, set := range c.In.Items(c.arg("groupingSets")) {
		g.grouping.Sets = append(g.grouping.Sets, value.Mapped(c.allNamed(c.In.Items(set)), func(key ast.Expr) int {
			position := slices.Index(names, name(key))
			if position < 0 {
				panic(ast.Invalid("GROUPING_COLUMN_MISMATCH", "`%s` is in a grouping set, but not among the columns after the sets.", name(key)))
			}
			return position
		}))
	}
	return g
}

func groupingBy(shape string, sets func(keys int) [][]int) func(*frame, *call) any {
	return func(f *frame, c *call) any {
		g := &grouped{frame: f, shape: shape, grouping: ast.Grouping{Keys: c.keys(f.Plan)}}
		if sets != nil {
			g.grouping.Sets = sets(len(g.grouping.Keys))
		}
		return g
	}
}

func init() {
	bind(groupedClass, operators.GroupedData, methods[*grouped]{
		"agg": agg, "pivot": pivot,
		"sum": ofNumbers("sum"), "avg": ofNumbers("avg"), "mean": ofNumbers("avg"), "min": ofNumbers("min"), "max": ofNumbers("max"),
		"count": func(g *grouped, c *call) any { return g.aggregate(c, c.CountOfRows()) },
	})
	groupedClass.Lacks("apply", "applyInPandas", "applyInArrow", "applyInPandasWithState", "transformWithState", "transformWithStateInPandas", "cogroup")
}

func (g *grouped) aggregate(c *call, aggregates ...ast.Expr) logical.Plan {
	if g.pivot == nil {
		return c.Analyzer.Aggregate(c.At, g.frame.Plan, &g.grouping, slices.Concat(g.grouping.Keys, aggregates))
	}
	pivot := *g.pivot
	pivot.At, pivot.Aggregates = c.At, aggregates
	return c.Analyzer.Pivot(&pivot, g.frame.Plan, g.grouping.Keys)
}

func agg(g *grouped, c *call) any {
	args := c.rest("exprs")
	if len(args) == 0 {
		panic(value.Errorf("AssertionError", "exprs should not be empty"))
	}
	byName, isDict := args[0].(*value.Dict)
	if !isDict {
		return g.aggregate(c, value.Mapped(args, func(v value.Value) ast.Expr { return c.column(v, "exprs") })...)
	}
	// The dict reaches Spark as a Java HashMap, which decides the order of the columns.
	return g.aggregate(c, value.Mapped(jvm.HashMapOrder(c.In.Items(dictOf(args, "exprs"))), func(name value.Value) ast.Expr {
		function := strings.ToLower(textArgument(c.In.Index(byName, name), "exprs"))
		if usual, ok := map[string]string{"mean": "avg", "average": "avg", "std": "stddev", "size": "count"}[function]; ok {
			function = usual
		}
		return c.fn(function, c.Named(name))
	})...)
}

// ofNumbers aggregates the named columns, or else every numeric one.
func ofNumbers(function string) func(*grouped, *call) any {
	return func(g *grouped, c *call) any {
		names := c.texts("cols")
		if len(names) == 0 {
			numeric := slices.DeleteFunc(slices.Clone(g.frame.Plan.Output()), func(column *expr.Attribute) bool { return !column.DataType.IsNumeric() })
			return g.aggregate(c, value.Mapped(analyzer.Columns(c.At, numeric), func(column ast.Expr) ast.Expr { return c.fn(function, column) })...)
		}
		return g.aggregate(c, value.Mapped(names, func(name string) ast.Expr {
			if t := c.Project(g.frame.Plan, c.Name(name)).Output()[0].DataType; !t.IsNumeric() {
				panic(value.Errorf("AnalysisException", `"%s" is not a numeric column: it is %s.`, name, t.SQL()).
					WithHint(`Cast it, or read the file with inferSchema=True. agg(F.{{.function}}("{{.name}}")) also takes other types.`, "function", function, "name", name))
			}
			return c.fn(function, c.Name(name))
		})...)
	}
}

func pivot(g *grouped, c *call) any {
	if g.pivot != nil || g.grouping.Sets != nil {
		panic(value.Errorf("UnsupportedOperationException", "[UNSUPPORTED_FEATURE] pivot can only follow groupBy, and only once."))
	}
	pivoted := *g
	pivoted.shape = "Pivot"
	pivoted.pivot = &ast.Pivot{Column: c.Named(c.arg("pivot_col"))}
	if c.given("values") {
		pivoted.pivot.Values = value.Mapped(c.In.Items(c.arg("values")), c.value)
	} else {
		pivoted.pivot.Values = c.distinctValues(g.frame.Plan, pivoted.pivot.Column)
	}
	return &pivoted
}

// distinctValues runs the query by which a pivot finds its columns.
func (c *call) distinctValues(p logical.Plan, column ast.Expr) []ast.Expr {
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
