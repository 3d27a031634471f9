package functions

import (
	"math"

	"github.com/cockroachdb/apd/v3"

	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

func init() {
	declare("round(col, scale=0)", "A number rounded to some digits after the point, with halves going away from zero.", `"height", 1`, rounding(apd.RoundHalfUp))
	declare("bround(col, scale=0)", "Like round, with halves going to the even digit.", `"height", 1`, rounding(apd.RoundHalfEven))
	declare("floor(col, scale=None)", "The largest whole number that is not above a number.", `"height"`, toWhole("FLOOR", math.Floor, apd.RoundFloor))
	declare("ceil(col, scale=None)", "The smallest whole number that is not below a number.", `"height"`, toWhole("CEIL", math.Ceil, apd.RoundCeiling))
	declare("ceiling(col, scale=None)", "Another name for ceil.", `"height", 1`, toWhole("ceiling", math.Ceil, apd.RoundCeiling))
}

// rounding works on the digits that a double prints, so 2.675 goes up though it is stored as a little less.
func rounding(mode apd.Rounder) builder {
	return func(c *Call) expr.Expr {
		places, hasScale := 0, c.typeOf(1) != types.Null
		if c.expect("number, int"); hasScale {
			places = int(min(max(c.constant(1, types.Integer).(int64), -400), 400))
		}
		t := c.typeOf(0)
		if whole := t.Precision - t.Scale + 1; t.Kind == types.DecimalKind && places < 0 {
			t = types.DecimalOf(max(whole, 1-places), 0)
		} else if t.Kind == types.DecimalKind {
			t = types.DecimalOf(whole+min(t.Scale, places), min(t.Scale, places))
		}
		back := c.converter(types.DecimalOf(1, 0), t)
		if t.Kind == types.DecimalKind {
			back = func(v any) any { return cast.Fit(v.(types.Decimal), t) }
		}
		return nullable(c.returning(t, true, func(v values) any {
			if !cast.Finite(v[0]) {
				return v[0]
			}
			return back(cast.Exact(v[0]).Round(places, mode))
		}))
	}
}

func toWhole(spelling string, floating func(float64) float64, mode apd.Rounder) builder {
	return func(c *Call) expr.Expr {
		c.expect("number, int")
		t := c.typeOf(0)
		switch {
		case len(c.Args) == 2:
			if t.IsFloating() {
				c.convert(0, types.DecimalOf(t.DefaultSize()*4-2, t.DefaultSize()*2-1))
			}
			c.convert(0, c.typeOf(0).AsDecimal())
			return rounding(mode)(c)
		case t.Kind == types.DecimalKind:
			whole := types.DecimalOf(t.Precision-t.Scale+min(t.Scale, 1), 0)
			return spelled(spelling, nullable(c.returning(whole, true, func(v values) any { return cast.Fit(cast.Exact(v[0]).Round(0, mode), whole) })))
		}
		return spelled(spelling, nullable(c.returning(types.Long, true, func(v values) any {
			switch f, isFloat := v[0].(float64); {
			case !isFloat:
				return v[0]
			case math.IsNaN(f):
				return int64(0)
			case f >= math.MaxInt64:
				return int64(math.MaxInt64)
			default:
				return int64(floating(max(f, math.MinInt64)))
			}
		})))
	}
}
