package functions

import (
	"math"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// moments are a count, a mean, and the sums of the deviations' powers from the second on.
type moments struct{ n, mean, m2, m3, m4 float64 }

// pairs are the same for two columns, with the sum of the products of their deviations.
type pairs struct{ n, xMean, yMean, product, xSquares, ySquares float64 }

func init() {
	sample := func(m moments) any { return ratio(m.m2, m.n-1) }
	population := func(m moments) any { return m.m2 / m.n }
	declareAggregate("var_samp(col)", "The variance of a sample.", `"height"`, central(3, sample))
	declareAggregate("var_pop(col)", "The variance of a whole population.", `"height"`, central(3, population))
	declareAggregate("stddev_samp(col)", "The standard deviation of a sample.", `"height"`, central(3, rootOf(sample)))
	declareAggregate("stddev_pop(col)", "The standard deviation of a whole population.", `"height"`, central(3, rootOf(population)))
	synonyms("var_samp", "variance")
	synonyms("stddev_samp", "stddev", "std")
	declareAggregate("skewness(col)", "How far a group's values lean to one side.", `"age"`, central(4, func(m moments) any {
		return ratio(math.Sqrt(m.n)*m.m3, math.Sqrt(m.m2*m.m2*m.m2))
	}))
	declareAggregate("kurtosis(col)", "How much heavier a group's tails are than a normal distribution's.", `"height"`, central(5, func(m moments) any {
		if m.m2 == 0 {
			return nil
		}
		return m.n*m.m4/(m.m2*m.m2) - 3
	}))
	declareAggregate("covar_samp(col1, col2)", "The covariance of a sample.", `"age", "height"`, paired(4, func(p pairs) any { return ratio(p.product, p.n-1) }))
	declareAggregate("covar_pop(col1, col2)", "The covariance of a whole population.", `"age", "height"`, paired(4, func(p pairs) any { return p.product / p.n }))
	declareAggregate("corr(col1, col2)", "Pearson's correlation of two columns.", `"age", "height"`, correlation)
}

func correlation(c *Call) expr.Expr {
	fail := c.onBadValue()
	return paired(6, func(p pairs) any {
		switch {
		case p.n == 1:
			return nil
		case p.xSquares*p.ySquares == 0:
			return fail(dividedByZero(divideByZero))
		}
		return p.product / math.Sqrt(p.xSquares*p.ySquares)
	})(c)
}

func ratio(a, b float64) any {
	if b == 0 {
		return nil
	}
	return a / b
}

func rootOf(variance func(moments) any) func(moments) any {
	return func(m moments) any {
		if v, ok := variance(m).(float64); ok {
			return math.Sqrt(v)
		}
		return nil
	}
}

// doubles is a buffer's fields, the first of which counts rows.
type doubles [6]float64

func load(buffer types.Row) (d doubles) {
	for i, v := range buffer {
		d[i] = v.(float64)
	}
	return d
}

func (d doubles) store(buffer types.Row) {
	for i := range buffer {
		buffer[i] = d[i]
	}
}

// overDoubles builds an aggregate that skips rows with a NULL, and is NULL without rows.
func overDoubles(c *Call, names []string, add func(doubles, values) doubles, merge func(a, b doubles) doubles, result func(doubles) any) expr.Expr {
	c.expect("double")
	fields := value.Mapped(names, func(name string) types.Field { return types.Field{Name: name, Type: types.Double} })
	return c.aggregate(&expr.Aggregator{
		DataType: types.Double, CanBeNull: true, Buffer: fields, Init: doubles{}.store,
		Update: func(buffer types.Row, args []any) {
			if !hasNull(args) {
				add(load(buffer), args).store(buffer)
			}
		},
		Merge: func(buffer, other types.Row) {
			if other[0] != 0.0 {
				merge(load(buffer), load(other)).store(buffer)
			}
		},
		Result: func(buffer types.Row) any {
			if buffer[0] == 0.0 {
				return nil
			}
			return result(load(buffer))
		},
	})
}

// rounded keeps a processor from fusing a product with the sum that follows, which Java never does.
func rounded(product float64) float64 { return float64(product) }

func asMoments(d doubles) moments { return moments{d[0], d[1], d[2], d[3], d[4]} }

// central uses the one-pass formulas of Welford and Pébay. The order of their operations decides the last digit.
func central(size int, result func(moments) any) builder {
	add := func(d doubles, v values) doubles {
		m := asMoments(d)
		delta := v.double(0) - m.mean
		step := delta / (m.n + 1)
		square, stepSquare := delta*delta, step*step
		m2 := m.m2 + rounded(delta*(delta-step))
		m3 := m.m3 - rounded(3*step*m2) + rounded(delta*(square-stepSquare))
		m4 := m.m4 - rounded(4*step*m3) - rounded(6*stepSquare*m2) + rounded(delta*(rounded(delta*square)-rounded(step*stepSquare)))
		return doubles{m.n + 1, m.mean + step, m2, m3, m4}
	}
	merge := func(left, right doubles) doubles {
		a, b := asMoments(left), asMoments(right)
		delta := b.mean - a.mean
		step := delta / (a.n + b.n)
		return doubles{
			a.n + b.n, a.mean + rounded(step*b.n), a.m2 + b.m2 + rounded(delta*step*a.n*b.n),
			a.m3 + b.m3 + step*step*delta*a.n*b.n*(a.n-b.n) + 3*step*(a.n*b.m2-b.n*a.m2),
			a.m4 + b.m4 + step*step*step*delta*a.n*b.n*(a.n*a.n-a.n*b.n+b.n*b.n) + 6*step*step*(a.n*a.n*b.m2+b.n*b.n*a.m2) + 4*step*(a.n*b.m3-b.n*a.m3),
		}
	}
	return func(c *Call) expr.Expr {
		return overDoubles(c, []string{"n", "avg", "m2", "m3", "m4"}[:size], add, merge, func(d doubles) any { return result(asMoments(d)) })
	}
}

func asPairs(d doubles) pairs { return pairs{d[0], d[1], d[2], d[3], d[4], d[5]} }

func paired(size int, result func(pairs) any) builder {
	add := func(d doubles, v values) doubles {
		p, x, y := asPairs(d), v.double(0), v.double(1)
		dx, dy := x-p.xMean, y-p.yMean
		xMean, yMean := p.xMean+dx/(p.n+1), p.yMean+dy/(p.n+1)
		return doubles{p.n + 1, xMean, yMean, p.product + rounded(dx*(y-yMean)), p.xSquares + rounded(dx*(x-xMean)), p.ySquares + rounded(dy*(y-yMean))}
	}
	return func(c *Call) expr.Expr {
		return overDoubles(c, pairFields[:size], add, mergePairs, func(d doubles) any { return result(asPairs(d)) })
	}
}

var pairFields = []string{"n", "xAvg", "yAvg", "ck", "xMk", "yMk"}

func mergePairs(left, right doubles) doubles {
	a, b := asPairs(left), asPairs(right)
	dx, dy := b.xMean-a.xMean, b.yMean-a.yMean
	xStep, yStep := dx/(a.n+b.n), dy/(a.n+b.n)
	return doubles{
		a.n + b.n, a.xMean + rounded(xStep*b.n), a.yMean + rounded(yStep*b.n), a.product + b.product + rounded(dx*yStep*a.n*b.n),
		a.xSquares + b.xSquares + rounded(dx*xStep*a.n*b.n), a.ySquares + b.ySquares + rounded(dy*yStep*a.n*b.n),
	}
}
