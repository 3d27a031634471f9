package functions

import (
	"math"
	"slices"
	"strings"
	"time"

	"shufflescope/engine/jvm"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

// timeFields are the parts of a date or a timestamp, under the names that extract takes.
var timeFields = []struct {
	function, of string
	summary      phrase.Phrase
	names        string
	get          func(time.Time) int
}{
	{"year", "date", "The year.", "year y years yr yrs", time.Time.Year},
	{"quarter", "date", "The quarter of the year, from 1.", "quarter qtr", func(t time.Time) int { return (int(t.Month()) + 2) / 3 }},
	{"month", "date", "The month, from 1.", "month mon mons months", func(t time.Time) int { return int(t.Month()) }},
	{"weekofyear", "date", "The ISO week of the year.", "week w weeks", func(t time.Time) int { _, week := t.ISOWeek(); return week }},
	{"dayofmonth", "date", "The day of the month.", "day d days", time.Time.Day},
	{"dayofyear", "date", "The day of the year.", "doy", time.Time.YearDay},
	{"dayofweek", "date", "The day of the week, from 1 for Sunday.", "dayofweek dow", func(t time.Time) int { return int(t.Weekday()) + 1 }},
	{"weekday", "date", "The day of the week, from 0 for Monday.", "", sinceMonday},
	{"hour", "clock", "The hour of the day.", "hour h hours hr hrs", time.Time.Hour},
	{"minute", "clock", "The minute of the hour.", "minute m min mins minutes", time.Time.Minute},
	{"second", "clock", "The second of the minute.", "", time.Time.Second},
}

func init() {
	for _, f := range timeFields {
		declare(f.function+"(col)", f.summary, `"seen"`, func(c *Call) expr.Expr {
			if f.of == "date" {
				return c.timeField(f.of, 0, f.get)
			}
			return c.namingZone(c.timeField(f.of, 0, f.get))
		})
	}
	synonyms("dayofmonth", "day")
	declare("monthname(col)", "The first three letters of the month's name.", `"born"`, typed("date -> string", func(v values) any { return v.time(0).Format("Jan") }))
	declare("dayname(col)", "The first three letters of the weekday's name.", `"born"`, typed("date -> string", func(v values) any { return v.time(0).Format("Mon") }))
	declare("extract(field, source)", "A part of a date or a time, by its name.", `F.lit("YEAR"), "seen"`, extract)
	synonyms("extract", "date_part", "datepart")

	declare("current_date()", "Today, on the run's own clock.", "", now(types.Date))
	declare("current_timestamp()", "This moment, on the run's own clock.", "", now(types.Timestamp))
	declare("localtimestamp()", "What the session's clocks show at this moment, without their zone.", "", now(types.TimestampNTZ))
	synonyms("current_date", "curdate")
	synonyms("current_timestamp", "now")
	declare("current_timezone()", "The session's time zone.", "", func(c *Call) expr.Expr {
		c.noteZone()
		return c.shaped("any -> string!", false, func(values) any { return c.Rules.ZoneName })
	})

	declare("date_add(start, days)", "The date some days later.", `"born", 30`, addDays(1))
	declare("date_sub(start, days)", "The date some days earlier.", `"born", 30`, addDays(-1))
	declare("dateadd(start, days)", "Another name for date_add.", `"born", 30`, named("date_add", addDays(1)))
	declare("datediff(end, start)", "The number of days from the second date to the first.", `"seen", "born"`, typed("date -> int", func(v values) any {
		return int64(v[0].(types.Days) - v[1].(types.Days))
	}))
	synonyms("datediff", "date_diff")
	declare("add_months(start, months)", "The date some months later, or that month's last day.", `"born", 1`, typed("date, int -> date", func(v values) any {
		return types.DaysOf(later(v.time(0), v.long(1), yearMonthInterval))
	}))
	declare("months_between(date1, date2, roundOff=True)", "The months from the second date to the first, with a day as 1/31.", `"seen", "born"`,
		zoned("timestamp, timestamp, boolean -> double", monthsBetween))
	declare("last_day(date)", "The last day of a date's month.", `"seen"`, typed("date -> date", func(v values) any { return types.DaysOf(lastDay(v.time(0))) }))
	declare("next_day(date, 'dayOfWeek)", "The first later date that falls on a weekday.", `"born", "Mon"`, nextDay)
	declare("trunc(date, 'format)", "The first day of a date's year, quarter, month or week.", `"born", "month"`, typed("date, string -> date?", func(v values) any {
		if t, ok := startOfPeriod(v.time(0), v.text(1)); ok {
			return types.DaysOf(t)
		}
		return nil
	}))
	declare("date_trunc('format, timestamp)", "The start of a timestamp's year, month, day, hour or other unit.", `"hour", "seen"`, zoned("string, timestamp -> timestamp?", truncateTime))
	operator("timestampadd(unit, quantity, ts)", addUnits)
	operator("timestampdiff(unit, start, end)", countUnits)
	inPython("timestamp_add('unit, quantity, ts)", "A timestamp some units later.", `"hour", "age", "seen"`, named("timestampadd", addUnits))
	inPython("timestamp_diff('unit, start, end)", "The whole units from one timestamp to another.", `"year", "born", "seen"`, named("timestampdiff", countUnits))
}

func sinceMonday(t time.Time) int { return (int(t.Weekday()) + 6) % 7 }

func (c *Call) timeField(params string, i int, get func(time.Time) int) *expr.Call {
	c.expect(params)
	zone := c.zoneOf(i)
	return c.returning(types.Integer, true, func(v values) any { return int64(get(v.time(i).In(zone))) })
}

// zoned is like typed, for a function that reads timestamps on the session's clocks.
func zoned(shape string, apply func(values, *time.Location) any) builder {
	return func(c *Call) expr.Expr {
		zone := c.zone()
		return c.namingZone(c.shaped(shape, true, func(v values) any { return apply(v, zone) }))
	}
}

func now(t *types.Type) builder {
	return func(c *Call) expr.Expr {
		moment := cast.FromTime(c.Session.Now().Time(), t, c.zone())
		return neverNull(c.returning(t, false, func(values) any { return moment }))
	}
}

func extract(c *Call) expr.Expr {
	name := strings.ToLower(c.constant(0, types.String).(string))
	var call *expr.Call
	for _, f := range timeFields {
		if names := strings.Fields(f.names); slices.Contains(names, name) && c.typeOf(1).IsInterval() {
			call = intervalField(c, names[0])
		} else if slices.Contains(names, name) {
			call = c.timeField("string, "+f.of, 1, f.get)
		}
	}
	if slices.Contains(strings.Fields("second s sec seconds secs"), name) {
		if c.typeOf(1).Kind != types.DayTimeKind {
			c.expect("string, clock")
		}
		zone := c.zoneOf(1)
		call = c.returning(types.DecimalOf(8, 6), true, func(v values) any {
			micros, isInterval := v[1].(int64)
			if !isInterval {
				micros = v.clock(1, zone).Sub(v.clock(1, zone).Truncate(time.Minute)).Microseconds()
			}
			return types.NewDecimal(micros%time.Minute.Microseconds(), 6)
		})
	}
	if call == nil {
		panic(ast.Invalid("INVALID_EXTRACT_FIELD", "There is no part `%s` to extract.", name).WithHint("Use year, quarter, month, week, day, dow, doy, hour, minute or second."))
	}
	if c.Name != "date_part" {
		return printed(call, c.Name+"(%s FROM %s)", c.Name+"(%s FROM %s)")
	}
	return call
}

func addDays(sign types.Days) builder {
	return func(c *Call) expr.Expr {
		if t := c.typeOf(1); t.IsNumeric() && t.Kind > types.IntegerKind {
			panic(c.mismatch(1, "INT").WithHint(`Convert it with cast("int").`))
		}
		if days := c.Args[1]; !expr.Foldable(days) {
			c.refuseText(1, types.Integer)
		} else if c.Rules.Lenient && days.Type() == types.String {
			if text, ok := expr.Evaluate(days).(string); ok && cast.Parse(text, types.Integer) == nil {
				panic(ast.Invalid("SECOND_FUNCTION_ARGUMENT_NOT_INTEGER", "`%s` needs a whole number of days, and not '%s'.", c.Name, text))
			}
		}
		return c.shaped("date, int -> date", true, func(v values) any { return v[0].(types.Days) + sign*types.Days(v.long(1)) })
	}
}

func monthNumber(t time.Time) int { return t.Year()*12 + int(t.Month()) }

func monthsBetween(v values, zone *time.Location) any {
	a, b := v.clock(0, zone), v.clock(1, zone)
	months := float64(monthNumber(a) - monthNumber(b))
	if a.Day() == b.Day() || a.Equal(lastDay(a)) && b.Equal(lastDay(b)) {
		return months
	}
	intoMonth := func(i int, clock time.Time) int64 {
		return int64(clock.Day())*86_400 + v.time(i).Unix() - jvm.InZone(clock.Truncate(24*time.Hour), zone).Unix()
	}
	if months += float64(intoMonth(0, a)-intoMonth(1, b)) / (31 * 86_400); v[2] == true {
		return math.Floor(float64(months*1e8)+0.5) / 1e8
	}
	return months
}

func nextDay(c *Call) expr.Expr {
	fail := c.onBadValue()
	return c.shaped("date, string -> date?", true, func(v values) any {
		for days := 1; days <= 7; days++ {
			t := v.time(0).AddDate(0, 0, days)
			if name := strings.ToLower(t.Weekday().String()); slices.Contains([]string{name, name[:2], name[:3]}, strings.ToLower(v.text(1))) {
				return types.DaysOf(t)
			}
		}
		return fail(failure("IllegalArgumentException", "ILLEGAL_DAY_OF_WEEK", "'%s' is no day of the week.", v[1]))
	})
}

func startOfPeriod(t time.Time, unit string) (start time.Time, ok bool) {
	month, day := t.Month(), 1
	switch strings.ToLower(unit) {
	case "year", "yyyy", "yy":
		month = time.January
	case "quarter":
		month -= (month - 1) % 3
	case "month", "mon", "mm":
	case "week":
		day = t.Day() - sinceMonday(t)
	default:
		return t, false
	}
	return time.Date(t.Year(), month, day, 0, 0, 0, 0, time.UTC), true
}

var (
	unitLengths = map[string]time.Duration{
		"microsecond": time.Microsecond, "millisecond": time.Millisecond, "second": time.Second, "minute": time.Minute,
		"hour": time.Hour, "day": 24 * time.Hour, "dd": 24 * time.Hour, "week": 7 * 24 * time.Hour,
	}
	unitMonths = map[string]int64{"month": 1, "quarter": 3, "year": 12}
)

func truncateTime(v values, zone *time.Location) any {
	if t, ok := startOfPeriod(v.clock(1, zone), v.text(0)); ok {
		return types.MicrosOf(jvm.InZone(t, zone))
	}
	if length, ok := unitLengths[strings.ToLower(v.text(0))]; ok {
		return types.MicrosOf(jvm.ResetClock(v.time(1).In(zone), v.clock(1, zone).Truncate(length)))
	}
	return nil
}

// timeUnit returns the unit that the first argument names, in months or in microseconds.
func (c *Call) timeUnit() (size int64, interval *types.Type) {
	name := strings.ToLower(c.constant(0, types.String).(string))
	if months, ok := unitMonths[name]; ok {
		return months, yearMonthInterval
	}
	if length, ok := unitLengths[name]; ok {
		return length.Microseconds(), dayTimeInterval
	}
	panic(ast.Invalid("INVALID_PARAMETER_VALUE.DATETIME_UNIT", "There is no unit `%s`.", name).WithHint("Use year, quarter, month, week, day, hour, minute or second."))
}

func addUnits(c *Call) expr.Expr {
	size, interval := c.timeUnit()
	c.expect("string, long, clock")
	zone := c.zoneOf(2)
	return c.returning(c.typeOf(2), true, func(v values) any { return types.MicrosOf(stepsLater(v.time(2).In(zone), size, v.long(1), interval)) })
}

func countUnits(c *Call) expr.Expr {
	size, interval := c.timeUnit()
	zone := c.zone()
	return c.shaped("string, timestamp -> long", true, func(v values) any {
		start, end := v.clock(1, zone), v.clock(2, zone)
		if interval == dayTimeInterval {
			return (end.UnixMicro() - start.UnixMicro()) / size
		}
		const withinMonth = "02 15:04:05.000000"
		months := monthNumber(end) - monthNumber(start)
		if order := strings.Compare(end.Format(withinMonth), start.Format(withinMonth)); order*months < 0 {
			months += order
		}
		return int64(months) / size
	})
}
