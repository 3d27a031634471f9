package session

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Describe is the usual statistics of some columns, or of all if there are none.
func (c *Call) Describe(p logical.Plan, columns []ast.Expr) logical.Plan {
	if len(columns) > 0 {
		p = c.Project(p, columns...)
	}
	return c.Summary(p, []string{"count", "mean", "stddev", "min", "max"})
}

// Summary computes every statistic of every number or text column in one aggregate, and unfolds that row.
func (c *Call) Summary(p logical.Plan, statistics []string) logical.Plan {
	if len(statistics) == 0 {
		statistics = []string{"count", "mean", "stddev", "min", "25%", "50%", "75%", "max"}
	}
	described := slices.DeleteFunc(slices.Clone(p.Output()), func(column *expr.Attribute) bool {
		return !column.DataType.IsNumeric() && column.DataType != types.String
	})
	var items []ast.Expr
	for _, statistic := range statistics {
		items = append(items, c.constant(statistic))
		for _, column := range described {
			items = append(items, c.cast(c.statistic(statistic, column), types.String))
		}
	}
	results := c.Analyzer.Aggregate(c.At, p, &ast.Grouping{}, items)
	names := append([]string{"summary"}, types.FieldNames(expr.Schema(described))...)
	return &logical.Expand{
		Unary: c.Origin().Over(results), Projections: slices.Collect(slices.Chunk(expr.List(results.Output()), len(names))),
		Columns: value.Mapped(names, func(name string) *expr.Attribute { return expr.NewAttribute(name, types.String, true) }),
	}
}

func (c *Call) statistic(name string, column *expr.Attribute) ast.Expr {
	e := analyzer.Column(c.At, column)
	number := e
	if column.DataType == types.String {
		number = &ast.Cast{At: c.At, Child: e, To: types.Double, Try: true}
	}
	name = strings.ToLower(name)
	switch name {
	case "count", "min", "max", "approx_count_distinct":
		return c.Fn(name, e)
	case "count_distinct":
		return &ast.Call{At: c.At, Name: "count", Args: []ast.Expr{e}, Distinct: true}
	case "mean":
		return c.Fn("avg", number)
	case "stddev":
		return c.Fn("stddev", number)
	}
	digits, isPercentile := strings.CutSuffix(name, "%")
	percent, err := strconv.ParseFloat(digits, 64)
	if !isPercentile || err != nil {
		panic(value.Errorf("IllegalArgumentException", "[UNRECOGNIZED_STATISTIC] There is no statistic '%s'.", name).
			WithHint("They are count, mean, stddev, min, max, count_distinct, and percentiles such as 75%."))
	}
	return c.Fn("percentile_approx", number, c.constant(percent/100))
}

func (c *Call) number(p logical.Plan, name string) ast.Expr {
	if t := c.Project(p, c.Name(name)).Output()[0].DataType; !t.IsNumeric() {
		panic(value.Errorf("IllegalArgumentException", "requirement failed: %s needs numbers, but `%s` is %s.", c.Operator, name, t.SQL()))
	}
	return c.cast(c.Name(name), types.Double)
}

// Crosstab counts the rows for each pair of two columns' values.
func (c *Call) Crosstab(p logical.Plan, down, across string) logical.Plan {
	label := func(name string) ast.Expr {
		return c.Fn("coalesce", c.cast(c.Name(name), types.String), c.constant("null"))
	}
	counts := c.Aggregate(c.Pivot(GroupBy(p, ast.As(label(down), down+"_"+across)), label(across), nil), c.CountOfRows())
	zeros := map[expr.ID]ast.Expr{}
	for _, column := range counts.Output()[1:] {
		zeros[column.ID] = ast.WholeNumber(c.At, 0)
	}
	return c.FillNulls(counts, zeros)
}

// OfTwoColumns runs corr or covar_samp. It counts NULL as 0, as Spark does here and not in the SQL functions.
func (c *Call) OfTwoColumns(p logical.Plan, function, first, second string) any {
	side := func(name string) ast.Expr { return c.Fn("coalesce", c.number(p, name), c.constant(0.0)) }
	whenNull := map[string]float64{"corr": math.NaN()}[function]
	return c.Collect(c.Project(p, c.Fn("coalesce", c.Fn(function, side(first), side(second)), c.constant(whenNull))))[0][0]
}

// Quantiles returns an array of quantiles for each named column, or NULL for one without values.
func (c *Call) Quantiles(p logical.Plan, names []string, shares []float64, relativeError float64) types.Row {
	if !(relativeError >= 0) {
		panic(value.Errorf("PySparkValueError", "[NEGATIVE_VALUE] relativeError must be 0 or more.").WithHint("0 gives the exact quantiles."))
	}
	accuracy := ast.WholeNumber(c.At, int64(min(math.Ceil(1/relativeError), math.MaxInt32)))
	array := c.Fn("array", value.Mapped(shares, func(share float64) ast.Expr { return c.constant(share) })...)
	return c.Collect(c.Project(p, value.Mapped(names, func(name string) ast.Expr {
		return c.Fn("percentile_approx", c.number(p, name), array, accuracy)
	})...))[0]
}
