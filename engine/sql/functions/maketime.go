package functions

import (
	"cmp"
	"math"
	"slices"
	"time"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/timeformat"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func init() {
	declare("make_date(year, month, day)", "A date from its parts.", `F.lit(2024), F.lit(2), F.lit(29)`, func(c *Call) expr.Expr {
		fail := c.onBadValue()
		return nullableIf(c.forgives, c.shaped("int -> date", true, func(v values) any {
			clock, problem := makeClock(v.int(0), v.int(1), v.int(2), 0, 0, 0)
			if problem != nil {
				return fail(problem)
			}
			return types.DaysOf(clock)
		}))
	})
	const parts, example = "(years, months, days, hours, mins, secs", `F.lit(2024), F.lit(2), F.lit(29), F.lit(8), F.lit(30), "height"`
	for _, f := range []struct {
		name, params string
		summary      phrase.Phrase
		t            *types.Type
	}{
		{"make_timestamp", parts + ", timezone=None)", "A timestamp from its parts.", nil},
		{"make_timestamp_ltz", parts + ", timezone=None)", "A moment from its parts, in the session's zone or another.", types.Timestamp},
		{"make_timestamp_ntz", parts + ")", "A timestamp without a zone, from its parts.", types.TimestampNTZ},
	} {
		declare(f.name+f.params, f.summary, example, makeTimestamp(f.t))
		declare("try_"+f.name+f.params, "Like {{.subject}}, but NULL if there is no such time.", example, forgiving(makeTimestamp(f.t))).subject = f.name
	}
	// This one alone leaves the zone out of its column's name.
	withZone := Find("try_make_timestamp").build
	Find("try_make_timestamp").build = func(c *Call) expr.Expr {
		parts := slices.Clone(c.Args[:6])
		return renamed(withZone(c), c.Name, parts...)
	}
}

// makeClock takes 60 seconds, though no more, for the start of the next minute.
func makeClock(year, month, day, hour, minute int, seconds float64) (time.Time, *value.Exception) {
	t := time.Date(year, time.Month(month), day, hour, minute, 0, 0, time.UTC)
	if int(t.Month()) != month || t.Day() != day || t.Hour() != hour || t.Minute() != minute || !(seconds >= 0 && seconds <= 60) {
		return t, failure("DateTimeException", "DATETIME_FIELD_OUT_OF_BOUNDS.WITH_SUGGESTION", "There is no time %d-%02d-%02d %02d:%02d:%02g.", year, month, day, hour, minute, seconds)
	}
	return t.Add(time.Duration(math.Round(seconds*1e6)) * time.Microsecond), nil
}

// makeTimestamp makes the session's own kind of timestamp, unless it is given a type.
func makeTimestamp(given *types.Type) builder {
	return func(c *Call) expr.Expr {
		c.expect("int, int, int, int, int, double, string")
		t, zone, fail := cmp.Or(given, c.Rules.Timestamp), c.zone(), c.onBadValue()
		return nullableIf(c.forgives, c.returning(t, true, func(v values) any {
			clock, problem := makeClock(v.int(0), v.int(1), v.int(2), v.int(3), v.int(4), v.double(5))
			stamp := timeformat.Stamp{Clock: clock}
			if len(v) > 6 {
				stamp.Zone = v.zone(6)
			}
			if problem != nil {
				return fail(problem)
			}
			return cast.FromStamp(stamp, t, zone)
		}))
	}
}
