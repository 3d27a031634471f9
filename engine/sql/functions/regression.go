package functions

import (
	"math"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

// The functions fit a line y = slope × x + intercept to the rows that have both.
func init() {
	const example = `"height", "age"`
	ofCompleteRows := func(name string, summary phrase.Phrase, aggregate string, column int) {
		declareAggregate(name+"(y, x)", summary, example, func(c *Call) expr.Expr {
			c.expect("number")
			called := name + "(" + expr.Name(c.Args[0]) + ", " + expr.Name(c.Args[1]) + ")"
			complete := expr.And(expr.IsNotNull(c.Args[0]), expr.IsNotNull(c.Args[1]))
			return calledAs(called, c.build(aggregate, c.build("if", complete, c.Args[column], expr.NewLiteral(nil, types.Null))).(*expr.Aggregate))
		})
	}
	ofCompleteRows("regr_count", "The number of rows that have both values.", "count", 0)
	ofCompleteRows("regr_avgy", "The mean of y, over the rows that have both values.", "avg", 0)
	ofCompleteRows("regr_avgx", "The mean of x, over the rows that have both values.", "avg", 1)

	declareAggregate("regr_syy(y, x)", "The sum of the squares of y's deviations.", example, fitting(func(p pairs) any { return p.ySquares }))
	declareAggregate("regr_sxx(y, x)", "The sum of the squares of x's deviations.", example, fitting(func(p pairs) any { return p.xSquares }))
	declareAggregate("regr_sxy(y, x)", "The sum of the products of the two deviations.", example, paired(4, func(p pairs) any { return p.product }))
	declareAggregate("regr_slope(y, x)", "The slope of the line that fits best.", example, fitting(func(p pairs) any { return ratio(p.product, p.xSquares) }))
	declareAggregate("regr_intercept(y, x)", "The value at x = 0 of the line that fits best.", example, fitting(func(p pairs) any {
		if p.xSquares == 0 {
			return nil
		}
		return p.yMean - rounded(p.product/p.xSquares*p.xMean)
	}))
	declareAggregate("regr_r2(y, x)", "The share of y's variance that the line that fits best explains.", example, paired(6, func(p pairs) any {
		switch ySquares, xSquares := p.xSquares, p.ySquares; { // y is the first of the pair
		case xSquares == 0:
			return nil
		case ySquares == 0:
			return 1.0
		}
		root := p.product / math.Sqrt(p.xSquares*p.ySquares)
		return root * root
	}))
}

// fitting is paired for the arguments (y, x), with the squares summed as a variance's are, which decides the last digit.
func fitting(result func(pairs) any) builder {
	add := func(d doubles, v values) doubles {
		p, y, x := asPairs(d), v.double(0), v.double(1)
		dx, dy := x-p.xMean, y-p.yMean
		xStep, yStep := dx/(p.n+1), dy/(p.n+1)
		xMean, yMean := p.xMean+xStep, p.yMean+yStep
		return doubles{p.n + 1, xMean, yMean, p.product + rounded(dx*(y-yMean)), p.xSquares + rounded(dx*(dx-xStep)), p.ySquares + rounded(dy*(dy-yStep))}
	}
	return func(c *Call) expr.Expr {
		return overDoubles(c, pairFields, add, mergePairs, func(d doubles) any { return result(asPairs(d)) })
	}
}
