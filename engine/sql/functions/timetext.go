package functions

import (
	"time"

	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/timeformat"
	"shufflescope/engine/sql/types"
)

func init() {
	const usual, stamp = `'format="yyyy-MM-dd HH:mm:ss"`, `F.lit("29/02/2024 13:05"), "dd/MM/yyyy HH:mm"`
	declare("date_format(date, 'format)", "A date or a time as text, by a Java pattern.", `"seen", "EEE d MMM yyyy, h:mm a"`, func(c *Call) expr.Expr {
		compile := remembering(timeformat.Compile)
		return c.shaped("timestamp, string -> string", true, func(v values) any { return compile(v.text(1)).Format(v.time(0)) })
	})
	declare("from_unixtime(timestamp, "+usual+")", "Seconds since 1970 as text.", `F.col("age") * 86400`, func(c *Call) expr.Expr {
		compile := remembering(timeformat.Compile)
		return c.shaped("long, string -> string?", true, func(v values) any { return compile(v.text(1)).Format(time.Unix(v.long(0), 0).UTC()) })
	})
	declare("to_date(col, 'format=None)", "The date that a text spells.", stamp, readTime(types.Date))
	declare("to_timestamp(col, 'format=None)", "The timestamp that a text spells.", stamp, readTime(types.Timestamp))
	declare("try_to_date(col, 'format=None)", "Like to_date, but NULL for text that is no date.", `"name"`, orNull(readTime(types.Date)))
	declare("try_to_timestamp(col, format=None)", "Like to_timestamp, but NULL for text that is no time.", `"name", F.lit("HH:mm")`, orNull(readTime(types.Timestamp)))
	declare("unix_timestamp(timestamp=None, "+usual+")", "The seconds from 1970 to a time, or to now.", `"seen"`, unixTimestamp)
	declare(`to_unix_timestamp(timestamp, format="yyyy-MM-dd HH:mm:ss")`, "Like unix_timestamp, for a format that is in a column.", `"seen"`, unixTimestamp)

	for _, unit := range []struct {
		name, words string
		micros      int64
	}{{"seconds", "seconds", 1e6}, {"millis", "milliseconds", 1e3}, {"micros", "microseconds", 1}} {
		declare("unix_"+unit.name+"(col)", "The "+unit.words+" from 1970 to a timestamp.", `"seen"`, typed("timestamp -> long", func(v values) any {
			return v.time(0).Truncate(time.Duration(unit.micros)*time.Microsecond).UnixMicro() / unit.micros
		}))
		declare("timestamp_"+unit.name+"(col)", "The timestamp some "+unit.words+" after 1970.", `"age"`, typed("number -> timestamp", func(v values) any {
			if whole, ok := v[0].(int64); ok {
				return types.Micros(times.checked(types.Long, whole, unit.micros))
			}
			return types.Micros(cast.Float(v[0]) * float64(unit.micros))
		}))
	}
	declare("unix_date(col)", "The days from 1970 to a date.", `"born"`, typed("date -> int", func(v values) any { return int64(v[0].(types.Days)) }))
	declare("date_from_unix_date(days)", "The date some days after 1970.", `"age"`, typed("int -> date", func(v values) any { return types.Days(v.long(0)) }))
	declare("from_utc_timestamp(timestamp, 'tz)", "What a clock in another zone shows at a time in UTC.", `"seen", "Asia/Tokyo"`, changeZone(func(t time.Time, zone *time.Location) time.Time {
		return timeformat.SameClock(t.In(zone), time.UTC)
	}))
	declare("to_utc_timestamp(timestamp, 'tz)", "The time in UTC when a clock in another zone shows this.", `"seen", "Asia/Tokyo"`, changeZone(timeformat.SameClock))

	for name, t := range map[string]*types.Type{
		"boolean": types.Boolean, "tinyint": types.Byte, "smallint": types.Short, "int": types.Integer, "bigint": types.Long, "float": types.Float,
		"double": types.Double, "decimal": types.DecimalOf(10, 0), "string": types.String, "binary": types.Binary, "date": types.Date, "timestamp": types.Timestamp,
	} {
		operator(name+"(value)", func(c *Call) expr.Expr { return printed(c.castTo(t), "cast(%s as "+t.String()+")", "%s") })
	}
}

func (c *Call) castTo(t *types.Type) *expr.Call {
	if !cast.Possible(c.typeOf(0), t) {
		panic(c.mismatch(0, "a value that can be cast to "+t.SQL()))
	}
	return cast.Explicit(c.Args[0], t, false)
}

// readTime is a cast, unless there is both a text and a pattern.
func readTime(t *types.Type) builder {
	return func(c *Call) expr.Expr {
		if len(c.Args) == 1 {
			converted := c.castTo(t)
			return nullableIf(converted.Nullable(), c.compiled(t, true, converted.Compile))
		}
		if !isTime(c.typeOf(0)) {
			c.convert(0, types.String)
		}
		c.convert(1, types.String)
		compile, result := remembering(compileForReading), cast.Converter(types.Timestamp, t)
		return c.returning(t, true, func(v values) any { return result(types.MicrosOf(timeOf(v, compile))) })
	}
}

func compileForReading(source string) timeformat.Pattern {
	pattern := timeformat.Compile(source)
	if letter := pattern.Unreadable(); letter != 0 {
		panic(failure("SparkUpgradeException", "INCONSISTENT_BEHAVIOR_CROSS_VERSION.DATETIME_PATTERN_RECOGNITION", "Spark can write the %c of the pattern '%s', but not read it.", letter, source).
			WithHint("Cut that part from the text first."))
	}
	return pattern
}

// timeOf takes a time as it is, and reads a text by the pattern that follows it.
func timeOf(v values, compile func(string) timeformat.Pattern) time.Time {
	text, isText := v[0].(string)
	if !isText {
		return v.time(0)
	}
	t, ok := compile(v.text(1)).Parse(text)
	if !ok {
		panic(failure("DateTimeException", "CANNOT_PARSE_TIMESTAMP", "The text '%s' does not fit the pattern '%s'.", text, v[1]).
			WithHint("MM is the month and mm the minute; dd needs two digits, and d one or two. To get NULL instead, use try_to_timestamp or try_to_date."))
	}
	return t
}

func unixTimestamp(c *Call) expr.Expr {
	if len(c.Args) == 1 {
		c.Args = []expr.Expr{Find("current_timestamp").Apply(Call{Session: c.Session}), c.Args[0]}
	} else if c.typeOf(0) == types.Null {
		c.convert(0, types.String)
	} else if !isTime(c.typeOf(0)) && c.typeOf(0) != types.String {
		panic(c.mismatch(0, "a STRING, a DATE or a TIMESTAMP"))
	}
	compile := remembering(compileForReading)
	return c.shaped("any, string -> long", true, func(v values) any { return timeOf(v, compile).Unix() })
}

func changeZone(change func(time.Time, *time.Location) time.Time) builder {
	return func(c *Call) expr.Expr {
		find := remembering(timeformat.Zone)
		return c.shaped("timestamp, string -> timestamp", true, func(v values) any {
			zone := find(v.text(1))
			if zone == nil {
				panic(failure("DateTimeException", "INVALID_TIMEZONE", "There is no time zone '%s'.", v[1]).WithHint("Name one as Europe/Paris or +02:00."))
			}
			return types.MicrosOf(change(v.time(0), zone))
		})
	}
}
