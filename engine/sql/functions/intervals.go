package functions

import (
	"math"
	"slices"
	"time"

	"shufflescope/engine/jvm"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

var (
	dayInterval       = &types.Type{Kind: types.DayTimeKind, Units: "day"}
	dayTimeInterval   = &types.Type{Kind: types.DayTimeKind, Units: "day to second"}
	yearMonthInterval = &types.Type{Kind: types.YearMonthKind, Units: "year to month"}
)

func init() {
	declare("make_dt_interval(days=0, hours=0, mins=0, secs=0)", "A span of days, hours, minutes and seconds.", `F.lit(1), "age"`, func(c *Call) expr.Expr {
		c.expect("int, int, int, any")
		c.convert(3, types.DecimalOf(18, 6))
		return c.returning(dayTimeInterval, true, func(v values) any {
			minutes := (v.long(0)*24+v.long(1))*60 + v.long(2)
			fitInterval(float64(minutes)*60*types.MicrosPerSecond, dayTimeInterval)
			return minutes*60*types.MicrosPerSecond + v[3].(types.Decimal).Unscaled.Int64()
		})
	})
	declare("make_ym_interval(years=0, months=0)", "A span of years and months.", `"age"`, func(c *Call) expr.Expr {
		c.expect("int")
		return c.returning(yearMonthInterval, true, func(v values) any { return fitInterval(float64(v.long(0)*12+v.long(1)), yearMonthInterval) })
	}).Example = `F.col("born") + F.make_ym_interval("age")`
}

// intervalField extracts what is left for a unit once the larger ones are taken.
func intervalField(c *Call, name string) *expr.Call {
	i := slices.IndexFunc(types.IntervalUnits, func(unit types.IntervalUnit) bool { return unit.Name == name && unit.Kind == c.typeOf(1).Kind })
	switch {
	case i < 0:
		return nil
	case name == "year" || name == "day":
		return c.returning(types.Integer, true, func(v values) any { return v.long(1) / types.IntervalUnits[i].Size })
	}
	return c.returning(types.Byte, true, func(v values) any { return v.long(1) % types.IntervalUnits[i-1].Size / types.IntervalUnits[i].Size })
}

// timeArithmetic builds an operator on dates, timestamps or intervals. It returns nil for any others.
func timeArithmetic(c *Call) expr.Expr {
	a, b := c.typeOf(0), c.typeOf(1)
	adds := c.Name == "+" || c.Name == "-"
	switch {
	case c.Name == "+" && (b.IsTime() && !a.IsTime() || a.IsInterval() && b == types.String), c.Name == "*" && b.IsInterval() && !a.IsInterval():
		slices.Reverse(c.Args)
		return timeArithmetic(c)
	case adds && a == types.Date && (b.IsIntegral() || b == types.Null):
		return c.build(map[string]string{"+": "date_add", "-": "date_sub"}[c.Name], c.Args...)
	case adds && (b.IsInterval() && a.IsTime() || b.Kind == types.DayTimeKind && a == types.String):
		return shiftTime(c)
	case c.Name == "-" && (a.IsTime() || b.IsTime()):
		return timeBetween(c)
	case adds && a.IsInterval() && b.IsInterval():
		t := c.unify()
		return infix(c.compiled(t, true, expr.Binary(map[string]arithmetic{"+": plus, "-": minus}[c.Name].on(t))))
	case (c.Name == "*" || c.Name == "/") && a.IsInterval():
		return scaleInterval(c)
	}
	return nil
}

func infix(call *expr.Call) *expr.Call {
	call.Print = expr.Infix(call.Name)
	return call
}

// later adds an interval on the calendar of t's zone. A month later than January 31 is the last of
// February, and a day later is the same time on the clock, even if daylight saving makes that 23 hours.
func later(t time.Time, amount int64, interval *types.Type) time.Time {
	return stepsLater(t, amount, 1, interval)
}

// stepsLater adds an interval several times, without making whole days of its hours.
func stepsLater(t time.Time, amount, times int64, interval *types.Type) time.Time {
	if interval.Kind == types.DayTimeKind && t.Location() == time.UTC {
		return (types.MicrosOf(t) + types.Micros(amount*times)).Time()
	}
	clock := jvm.WallClock(t)
	if interval.Kind == types.DayTimeKind {
		moved := jvm.ResetClock(t, clock.AddDate(0, 0, int(amount/types.MicrosPerDay*times)))
		return time.UnixMicro(moved.UnixMicro() + amount%types.MicrosPerDay*times).In(t.Location())
	}
	first := clock.AddDate(0, int(amount*times), 1-t.Day())
	return jvm.ResetClock(t, first.AddDate(0, 0, min(t.Day(), lastDay(first).Day())-1))
}

func lastDay(t time.Time) time.Time { return t.AddDate(0, 1, 1-t.Day()).AddDate(0, 0, -1) }

// shiftTime keeps a date a date, unless the interval has hours. Text stays text.
func shiftTime(c *Call) expr.Expr {
	result, interval := c.typeOf(0), c.typeOf(1)
	if result == types.Date && interval.Kind == types.DayTimeKind && !interval.Same(dayInterval) {
		result = types.Timestamp
	}
	sign, spelling := int64(1), "%s + %s"
	if c.Name == "-" {
		sign, spelling = -1, "%s - %s"
	}
	if result == types.Date && interval.Same(dayInterval) {
		spelling = map[int64]string{1: "date_add(%s, extractansiintervaldays(%s))", -1: "date_add(%s, (- extractansiintervaldays(%s)))"}[sign]
	}
	if result != c.typeOf(0) || result == types.String {
		c.convert(0, types.Timestamp)
	}
	t, zone := c.typeOf(0), c.zoneOf(0)
	back := c.converter(t, result)
	return printed(c.returning(result, true, func(v values) any {
		return back(cast.FromTime(later(v.time(0).In(zone), sign*v.long(1), interval), t, zone))
	}), spelling, spelling)
}

// timeBetween subtracts what the clocks show, so from noon to noon is always a day.
func timeBetween(c *Call) expr.Expr {
	result, operands := dayTimeInterval, []*types.Type{c.typeOf(0), c.typeOf(1)}
	c.refuseText(1, operands[0])
	if operands[1] != types.Date {
		c.refuseText(0, operands[1])
	}
	switch {
	case slices.Contains(operands, types.TimestampNTZ):
		c.expect("timestamp_ntz")
	case slices.Contains(operands, types.Timestamp):
		c.expect("timestamp")
	default:
		result = dayInterval
		c.expect("date")
	}
	zone := c.zoneOf(0)
	return infix(c.returning(result, true, func(v values) any { return v.clock(0, zone).UnixMicro() - v.clock(1, zone).UnixMicro() }))
}

func scaleInterval(c *Call) expr.Expr {
	c.expect("any, number")
	result := dayTimeInterval
	if c.typeOf(0).Kind == types.YearMonthKind {
		result = yearMonthInterval
	}
	return infix(c.returning(result, true, func(v values) any {
		scaled := cast.Float(v[0]) * cast.Float(v[1])
		if c.Name == "/" {
			if cast.Float(v[1]) == 0 {
				panic(dividedByZero("INTERVAL_DIVIDED_BY_ZERO"))
			}
			scaled = cast.Float(v[0]) / cast.Float(v[1])
		}
		return fitInterval(math.Round(scaled), result)
	}))
}

// fitInterval fails if an amount is too large. Months are counted in an int, and microseconds in a long.
func fitInterval(amount float64, t *types.Type) int64 {
	if t.Kind == types.YearMonthKind && (amount < math.MinInt32 || amount > math.MaxInt32) || !(math.Abs(amount) < math.MaxInt64) {
		panic(overflow(t))
	}
	return int64(amount)
}
