package frames

import (
	"shufflescope/engine/language/python/binding/frames/schemas"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var summarizing = methods[*frame]{
	"approxQuantile": approxQuantile, "cov": ofTwoColumns("covar_samp"), "corr": ofTwoColumns("corr"),
	"stat": facade("DataFrameStatFunctions", map[string]string{
		"crosstab": "crosstab", "approxQuantile": "approxQuantile", "cov": "cov", "corr": "corr", "freqItems": "freqItems", "sampleBy": "sampleBy",
	}),
	"describe": func(f *frame, c *call) any { return c.Describe(f.Plan, c.named("cols")) },
	"summary":  func(f *frame, c *call) any { return c.Summary(f.Plan, c.texts("statistics")) },
	"crosstab": func(f *frame, c *call) any { return c.Crosstab(f.Plan, c.text("col1"), c.text("col2")) },
}

func ofTwoColumns(function string) func(*frame, *call) any {
	return func(f *frame, c *call) any {
		if c.given("method") && c.text("method") != "pearson" {
			panic(value.Errorf("PySparkValueError", "[VALUE_NOT_PEARSON] The only method is 'pearson'."))
		}
		return c.OfTwoColumns(f.Plan, function, c.text("col1"), c.text("col2"))
	}
}

func approxQuantile(f *frame, c *call) any {
	shares := value.Mapped(c.In.Items(c.arg("probabilities")), c.In.ToFloat)
	row := c.Quantiles(f.Plan, c.texts("col"), shares, c.In.ToFloat(c.arg("relativeError")))
	lists := value.Mapped(row, func(quantiles any) value.Value {
		array, _ := quantiles.(types.Array)
		return schemas.Exporter(types.ArrayOf(types.Double, false))(array)
	})
	if _, justOne := c.arg("col").(string); justOne {
		return lists[0]
	}
	return value.NewList(lists...)
}
