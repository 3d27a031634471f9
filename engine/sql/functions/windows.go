package functions

import (
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

var rowsSoFar = &expr.Frame{Start: expr.UnboundedPreceding}

func init() {
	declareAnalytic("row_number()", "A row's number in its window, from 1.", "", ranking(types.Integer, func(p *expr.Place) any { return int64(p.Index + 1) }))
	declareAnalytic("rank()", "A row's rank in its window, with gaps after ties.", "", ranking(types.Integer, func(p *expr.Place) any { return int64(p.FirstPeer + 1) }))
	declareAnalytic("dense_rank()", "A row's rank in its window, without gaps.", "", ranking(types.Integer, func(p *expr.Place) any { return int64(p.DenseRank) }))
	declareAnalytic("percent_rank()", "A row's rank in its window, from 0 to 1.", "", ranking(types.Double, func(p *expr.Place) any {
		return float64(p.FirstPeer) / float64(max(1, len(p.Rows)-1))
	}))
	declareAnalytic("cume_dist()", "The share of a window's rows that do not come after this one.", "", func(c *Call) expr.Expr {
		share := ranking(types.Double, func(p *expr.Place) any { return float64(p.PeersEnd) / float64(len(p.Rows)) })(c).(*expr.Analytic)
		share.FixedFrame = &expr.Frame{Range: true, Start: expr.UnboundedPreceding}
		return share
	})
	declareAnalytic("ntile(n=1)", "Which of n nearly equal buckets of its window a row is in.", "2", ntile)
	declareAnalytic("lag(col, offset=1, 'default=None)", "A value from an earlier row of the window.", `"name"`, neighbour(-1))
	declareAnalytic("lead(col, offset=1, 'default=None)", "A value from a later row of the window.", `"name", 2, "nobody"`, neighbour(1))
	declareAnalytic("nth_value(col, offset, ignoreNulls=False)", "A value from the nth row of the window's frame.", `"name", 2`, nthValue)
}

func declareAnalytic(signature string, summary phrase.Phrase, example string, build builder) {
	declare(signature, summary, example, build).Example += ".over(window)"
}

func (c *Call) analytic(f *expr.AnalyticFunction) expr.Expr {
	f.Name = c.Name
	return &expr.Analytic{AnalyticFunction: f, Args: c.Args}
}

func ranking(t *types.Type, rank func(*expr.Place) any) builder {
	return func(c *Call) expr.Expr {
		return c.analytic(&expr.AnalyticFunction{DataType: t, FixedFrame: rowsSoFar, At: func(p *expr.Place, _ []expr.Evaluator) any { return rank(p) }})
	}
}

// ntile gives the earlier buckets the rows that are left over.
func ntile(c *Call) expr.Expr {
	buckets := c.positive(0)
	return ranking(types.Integer, func(p *expr.Place) any {
		size, larger := len(p.Rows)/buckets, len(p.Rows)%buckets
		if p.Index < larger*(size+1) {
			return int64(p.Index/(size+1) + 1)
		}
		return int64((p.Index-larger)/size + 1)
	})(c)
}

func neighbour(direction int64) builder {
	return func(c *Call) expr.Expr {
		if len(c.Args) == 2 {
			c.Args = append(c.Args, expr.NewLiteral(nil, types.Null))
		}
		offset := direction * c.constant(1, types.Integer).(int64)
		if c.typeOf(2) != types.Null {
			c.convert(2, c.typeOf(0))
		}
		return c.analytic(&expr.AnalyticFunction{
			DataType: c.typeOf(0), CanBeNull: expr.AnyNullable(c.Args), FixedFrame: &expr.Frame{Start: offset, End: offset},
			At: func(p *expr.Place, args []expr.Evaluator) any {
				i := p.Index + int(offset)
				if c.IgnoreNulls && offset != 0 {
					i = skippingNulls(p.Rows, args[0], p.Index, int(offset))
				}
				if i < 0 || i >= len(p.Rows) {
					return args[2](p.Rows[p.Index])
				}
				return args[0](p.Rows[i])
			},
		})
	}
}

// skippingNulls returns the index that lies a number of values away, or one outside the rows.
func skippingNulls(rows []types.Row, valueOf expr.Evaluator, i, offset int) int {
	step := min(max(offset, -1), 1)
	for i += step; i >= 0 && i < len(rows); i += step {
		if valueOf(rows[i]) != nil {
			if offset -= step; offset == 0 {
				break
			}
		}
	}
	return i
}

func nthValue(c *Call) expr.Expr {
	n, ignoresNulls := c.positive(1), c.ignoresNulls(2)
	return c.analytic(&expr.AnalyticFunction{DataType: c.typeOf(0), CanBeNull: true, At: func(p *expr.Place, args []expr.Evaluator) any {
		frame, i := p.Rows[p.FrameStart:p.FrameEnd], n-1
		if ignoresNulls {
			i = skippingNulls(frame, args[0], -1, n)
		}
		if i >= len(frame) {
			return nil
		}
		return args[0](frame[i])
	}})
}

// GroupingBits reads one bit of a rollup's grouping id, or for bit -1 all of it.
func GroupingBits(name string, id expr.Expr, bit int) expr.Expr {
	c := &Call{Name: name, Args: []expr.Expr{id}}
	call := c.returning(types.Byte, true, func(v values) any { return v.long(0) >> bit & 1 })
	if bit < 0 {
		call = c.returning(types.Long, true, func(v values) any { return v[0] })
	}
	call.Print = func([]string, expr.Style) string { return name }
	return call
}
