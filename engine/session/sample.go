package session

import (
	"slices"

	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// Sample keeps each row by chance.
func (c *Call) Sample(p logical.Plan, fraction float64, withReplacement bool, seed int64) logical.Plan {
	if !(fraction >= 0) || fraction > 1 && !withReplacement {
		panic(value.Errorf("IllegalArgumentException", "requirement failed: The fraction %v must be at least 0, and at most 1 without replacement.", fraction))
	}
	return &logical.Sample{Unary: c.Origin().Over(p), Upper: fraction, WithReplacement: withReplacement, Seed: seed}
}

// SampleBy draws a number for every row, and keeps the row if that is below the share of its key's stratum.
func (c *Call) SampleBy(p logical.Plan, key ast.Expr, strata []ast.Expr, shares []float64, seed int64) logical.Plan {
	cases := []ast.Expr{c.constant(false), c.constant(0.0)}
	for i, share := range shares {
		if !(share >= 0 && share <= 1) {
			panic(value.Errorf("IllegalArgumentException", "requirement failed: Fractions must be in [0, 1], but one is %v.", share))
		}
		cases = append(cases, c.Fn("<=>", key, strata[i]), c.constant(share))
	}
	return c.Analyzer.Filter(c.At, p, c.Fn("<", c.Fn("rand", ast.WholeNumber(c.At, seed)), c.Fn("case", append(cases, c.constant(0.0))...)))
}

// RandomSplit sorts each partition, so that every part draws the same number for a row. Some weight must be positive.
func (c *Call) RandomSplit(p logical.Plan, weights []float64, seed int64) []*Frame {
	orderable := slices.DeleteFunc(slices.Clone(p.Output()), func(column *expr.Attribute) bool { return !column.DataType.Orderable() })
	sorted, total, upper := c.Analyzer.Sort(c.At, p, analyzer.Columns(c.At, orderable), false), 0.0, 0.0
	for _, weight := range weights {
		total += weight
	}
	return value.Mapped(weights, func(weight float64) *Frame {
		lower := upper
		upper += weight / total
		return c.newFrame(&logical.Sample{Unary: c.Origin().Over(sorted), Lower: lower, Upper: upper, Seed: seed})
	})
}
