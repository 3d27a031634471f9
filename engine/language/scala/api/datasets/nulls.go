package datasets

import (
	"strings"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var (
	nullsClass      = scala.NewClass(sqlPackage + "DataFrameNaFunctions")
	statisticsClass = scala.NewClass(sqlPackage + "DataFrameStatFunctions")
)

// facet is df.na or df.stat.
type facet struct {
	scala.Header
	*dataset
}

func (f facet) Class() *scala.Class { return f.Of }
func (f facet) Type() *scala.Type   { return f.Of.Of() }

func init() {
	offer(datasetClass, operators.DataFrame, methods[*dataset]{
		{"na: DataFrameNaFunctions", func(d *dataset, _ *call) any { return facet{scala.Header{Of: nullsClass}, d} }},
		{"stat: DataFrameStatFunctions", func(d *dataset, _ *call) any { return facet{scala.Header{Of: statisticsClass}, d} }},
		{"describe(cols: String*): DataFrame", func(d *dataset, c *call) any { return c.Describe(d.Plan, c.columns(0)) }},
		{"summary(statistics: String*): DataFrame", func(d *dataset, c *call) any { return c.Summary(d.Plan, c.texts(0)) }},
	})
	offer(nullsClass, operators.DataFrame, methods[facet]{
		{`drop(how: String = "any", cols: Seq[String] = all): DataFrame`, dropNulls},
		{"drop(minNonNulls: Int, cols: Seq[String] = all): DataFrame", dropNulls},
		{"drop(cols: IterableOnce[String]): DataFrame", func(f facet, c *call) any {
			checked := c.Resolved(f.Plan, c.texts(0))
			return c.DropNulls(f.Plan, checked, len(checked))
		}},
		{"fill(valueMap: Map[String, Any]): DataFrame", func(f facet, c *call) any {
			fillers := map[expr.ID]ast.Expr{}
			for _, pair := range c.pairs(c.arg(0)) {
				fillers[c.Resolved(f.Plan, []string{asText(pair[0])})[0].ID] = c.value(pair[1])
			}
			return c.FillNulls(f.Plan, fillers)
		}},
		{"fill(value: Any, cols: Seq[String] = all): DataFrame", func(f facet, c *call) any {
			fillers := map[expr.ID]ast.Expr{}
			for _, column := range columnsFor(c.arg(0), c.Resolved(f.Plan, c.texts(1))) {
				fillers[column.ID] = c.value(scala.Widen(c.arg(0), scala.LongClass))
			}
			return c.FillNulls(f.Plan, fillers)
		}},
		{"replace(cols: Any, replacement: Map[Any, Any]): DataFrame", replace},
	})
	offer(statisticsClass, operators.DataFrame, methods[facet]{
		{"cov(col1: String, col2: String): Double", func(f facet, c *call) any { return c.OfTwoColumns(f.Plan, "covar_samp", c.text(0), c.text(1)) }},
		{`corr(col1: String, col2: String, method: String = "pearson"): Double`, func(f facet, c *call) any {
			if c.text(2) != "pearson" {
				panic(value.Errorf("IllegalArgumentException", "requirement failed: The only method is pearson."))
			}
			return c.OfTwoColumns(f.Plan, "corr", c.text(0), c.text(1))
		}},
		{"crosstab(col1: String, col2: String): DataFrame", func(f facet, c *call) any { return c.Crosstab(f.Plan, c.text(0), c.text(1)) }},
		{"approxQuantile(col: String, probabilities: Array[Double], relativeError: Double): Array[Double]", func(f facet, c *call) any { return quantiles(f, c)[0] }},
		{"approxQuantile(cols: Array[String], probabilities: Array[Double], relativeError: Double): Array[Array[Double]]", func(f facet, c *call) any {
			return arrayOf(quantiles(f, c))
		}},
		{"sampleBy(col: Any, fractions: Map[Any, Double], seed: Long): DataFrame", func(f facet, c *call) any {
			strata, shares := []ast.Expr{}, []float64{}
			for _, pair := range c.pairs(c.arg(1)) {
				strata, shares = append(strata, c.value(pair[0])), append(shares, scala.Cast[float64](scala.Widen(pair[1], scala.DoubleClass), "Double"))
			}
			return c.SampleBy(f.Plan, c.named(c.arg(0)), strata, shares, c.seed())
		}},
	})
}

func dropNulls(f facet, c *call) any {
	checked := c.Resolved(f.Plan, c.texts(1))
	how, isHow := c.arg(0).(string)
	if !isHow {
		return c.DropNulls(f.Plan, checked, c.given.Int(0))
	}
	least, ok := map[string]int{"any": len(checked), "all": 1}[strings.ToLower(how)]
	if !ok {
		panic(value.Errorf("IllegalArgumentException", "how (%s) must be 'any' or 'all'", how).WithHint(`To look at some columns only, list them: Seq("name").`))
	}
	return c.DropNulls(f.Plan, checked, least)
}

// columnsFor keeps those that are of a value's sort: numbers, text or booleans.
func columnsFor(v Value, columns []*expr.Attribute) []*expr.Attribute {
	return value.Kept(columns, func(column *expr.Attribute) bool { return session.Alike(plainTypes[scala.ClassOf(v)], column.DataType) })
}

func replace(f facet, c *call) any {
	pairs, names := c.pairs(c.arg(1)), value.Mapped(c.flattened(c.arg(0)), asText)
	if len(pairs) == 0 || len(names) == 0 {
		return f.Plan
	} else if c.arg(0) == "*" {
		names = nil
	}
	side := func(i int) []ast.Expr {
		return value.Mapped(pairs, func(pair value.Tuple) ast.Expr { return c.value(pair[i]) })
	}
	return c.Replace(f.Plan, columnsFor(pairs[0][0], c.Resolved(f.Plan, names)), side(0), side(1))
}

func quantiles(f facet, c *call) []Value {
	return value.Mapped(c.Quantiles(f.Plan, value.Mapped(c.flattened(c.arg(0)), asText), c.doubles(1), c.given.Double(2)), func(found any) Value {
		array, _ := found.(types.Array)
		return arrayOf(array)
	})
}
