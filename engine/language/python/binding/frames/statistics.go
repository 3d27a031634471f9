package frames

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var summarizing = methods[*frame]{
	"crosstab": crosstab, "approxQuantile": approxQuantile, "cov": ofTwoColumns("covar_samp"), "corr": ofTwoColumns("corr"),
	"stat": facade("DataFrameStatFunctions", map[string]string{
		"crosstab": "crosstab", "approxQuantile": "approxQuantile", "cov": "cov", "corr": "corr", "freqItems": "freqItems", "sampleBy": "sampleBy",
	}),
	"describe": func(f *frame, c *call) any {
		p := f.Plan
		if names := c.named("cols"); len(names) > 0 {
			p = c.Project(p, names...)
		}
		return c.summary(p, []string{"count", "mean", "stddev", "min", "max"})
	},
	"summary": func(f *frame, c *call) any {
		statistics := c.texts("statistics")
		if len(statistics) == 0 {
			statistics = []string{"count", "mean", "stddev", "min", "25%", "50%", "75%", "max"}
		}
		return c.summary(f.Plan, statistics)
	},
}

// summary computes every statistic of every number or text column in one aggregate, and unfolds that row.
func (c *call) summary(p logical.Plan, statistics []string) logical.Plan {
	described := slices.DeleteFunc(slices.Clone(p.Output()), func(column *expr.Attribute) bool {
		return !column.DataType.IsNumeric() && column.DataType != types.String
	})
	var items []ast.Expr
	for _, statistic := range statistics {
		items = append(items, c.value(statistic))
		for _, column := range described {
			items = append(items, c.Cast(c.statistic(statistic, column), types.String))
		}
	}
	results := c.Analyzer.Aggregate(c.At, p, &ast.Grouping{}, items)
	names := append([]string{"summary"}, types.FieldNames(expr.Schema(described))...)
	return &logical.Expand{
		Origin: c.Origin(), Child: results, Projections: slices.Collect(slices.Chunk(expr.List(results.Output()), len(names))),
		Columns: value.Mapped(names, func(name string) *expr.Attribute { return expr.NewAttribute(name, types.String, true) }),
	}
}

func (c *call) statistic(name string, column *expr.Attribute) ast.Expr {
	e := analyzer.Column(c.At, column)
	number := e
	if column.DataType == types.String {
		number = &ast.Cast{At: c.At, Child: e, To: types.Double, Try: true}
	}
	switch name = strings.ToLower(name); name {
	case "count", "min", "max", "approx_count_distinct":
		return c.fn(name, e)
	case "count_distinct":
		return &ast.Call{At: c.At, Name: "count", Args: []ast.Expr{e}, Distinct: true}
	case "mean":
		return c.fn("avg", number)
	case "stddev":
		return c.fn("stddev", number)
	}
	digits, isPercentile := strings.CutSuffix(name, "%")
	percent, err := strconv.ParseFloat(digits, 64)
	if !isPercentile || err != nil {
		panic(value.Errorf("IllegalArgumentException", "[UNRECOGNIZED_STATISTIC] There is no statistic '%s'.", name).
			WithHint("They are count, mean, stddev, min, max, count_distinct, and percentiles such as 75%."))
	}
	return c.fn("percentile_approx", number, c.value(percent/100))
}

func crosstab(f *frame, c *call) any {
	label := func(parameter string) ast.Expr {
		return c.fn("coalesce", c.Cast(c.Name(c.text(parameter)), types.String), c.value("null"))
	}
	g := &grouped{frame: f, grouping: ast.Grouping{Keys: []ast.Expr{ast.As(label("col1"), c.text("col1")+"_"+c.text("col2"))}}}
	g.pivot = &ast.Pivot{Column: label("col2"), Values: c.distinctValues(f.Plan, label("col2"))}
	counts, zeros := g.aggregate(c, c.CountOfRows()), map[expr.ID]value.Value{}
	for _, column := range counts.Output()[1:] {
		zeros[column.ID] = int64(0)
	}
	return c.filled(counts, zeros)
}

func (c *call) number(p logical.Plan, name string) ast.Expr {
	if t := c.Project(p, c.Name(name)).Output()[0].DataType; !t.IsNumeric() {
		panic(value.Errorf("IllegalArgumentException", "requirement failed: %s needs numbers, but `%s` is %s.", c.Operator, name, t.SQL()))
	}
	return c.Cast(c.Name(name), types.Double)
}

// ofTwoColumns counts NULL as 0, as Spark does here and not in the SQL functions.
func ofTwoColumns(function string) func(*frame, *call) any {
	return func(f *frame, c *call) any {
		if c.given("method") && c.text("method") != "pearson" {
			panic(value.Errorf("PySparkValueError", "[VALUE_NOT_PEARSON] The only method is 'pearson'."))
		}
		side := func(parameter string) ast.Expr {
			return c.fn("coalesce", c.number(f.Plan, c.text(parameter)), c.value(0.0))
		}
		whenNull := map[string]float64{"corr": math.NaN()}[function]
		return c.Collect(c.Project(f.Plan, c.fn("coalesce", c.fn(function, side("col1"), side("col2")), c.value(whenNull))))[0][0]
	}
}

func approxQuantile(f *frame, c *call) any {
	if c.In.ToFloat(c.arg("relativeError")) > 0 {
		c.Note("Shufflescope finds the exact quantiles. Spark's may differ by the relative error that you allow.")
	}
	shares := c.literal(value.NewList(value.Mapped(c.In.Items(c.arg("probabilities")), func(v value.Value) value.Value { return c.In.ToFloat(v) })...))
	row := c.Collect(c.Project(f.Plan, value.Mapped(c.texts("col"), func(name string) ast.Expr {
		return c.fn("percentile_approx", c.number(f.Plan, name), shares)
	})...))[0]
	lists := value.Mapped(row, func(quantiles any) value.Value {
		array, _ := quantiles.(types.Array)
		return schemas.Exporter(types.ArrayOf(types.Double, false))(array)
	})
	if _, justOne := c.arg("col").(string); justOne {
		return lists[0]
	}
	return value.NewList(lists...)
}
