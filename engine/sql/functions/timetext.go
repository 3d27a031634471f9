package functions

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"shufflescope/engine/jvm"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

func init() {
	const usual, stamp = `'format="yyyy-MM-dd HH:mm:ss"`, `F.lit("29/02/2024 13:05"), "dd/MM/yyyy HH:mm"`
	declare("date_format(date, 'format)", "A date or a time as text, by a Java pattern.", `"seen", "EEE d MMM yyyy, h:mm a"`, func(c *Call) expr.Expr {
		compile := remembering(c.timeParser().ForWriting)
		return zoned("timestamp, string -> string", func(v values, zone *time.Location) any { return compile(v.text(1)).Format(v.time(0).In(zone)) })(c)
	})
	declare("from_unixtime(timestamp, "+usual+")", "Seconds since 1970 as text.", `F.col("age") * 86400`, func(c *Call) expr.Expr {
		compile := remembering(c.timeParser().ForWriting)
		return zoned("long, string -> string?", func(v values, zone *time.Location) any {
			return compile(v.text(1)).Format(time.Unix(v.long(0), 0).In(zone))
		})(c)
	})
	declare("to_date(col, 'format=None)", "The date that a text spells.", stamp, readTime(types.Date))
	declare("to_timestamp(col, 'format=None)", "The timestamp that a text spells.", stamp, readTime(nil))
	declare("to_timestamp_ltz(timestamp, format=None)", "The moment that a text spells, in the session's zone unless it names one.", `F.lit("2024-02-29 13:05")`, readTime(types.Timestamp))
	declare("to_timestamp_ntz(timestamp, format=None)", "The timestamp without a zone that a text spells.", `F.lit("2024-02-29 13:05")`, readTime(types.TimestampNTZ))
	declare("try_to_date(col, 'format=None)", "Like to_date, but NULL for text that is no date.", `"name"`, forgiving(readTime(types.Date)))
	declare("try_to_timestamp(col, format=None)", "Like to_timestamp, but NULL for text that is no time.", `"name", F.lit("HH:mm")`, forgiving(readTime(nil)))
	declare("unix_timestamp(timestamp=None, "+usual+")", "The seconds from 1970 to a time, or to now.", `"seen"`, unixTimestamp)
	declare(`to_unix_timestamp(timestamp, format="yyyy-MM-dd HH:mm:ss")`, "Like unix_timestamp, for a format that is in a column.", `"seen"`, unixTimestamp)

	for _, unit := range []struct {
		name   string
		words  phrase.Phrase
		micros int64
	}{{"seconds", "seconds", 1e6}, {"millis", "milliseconds", 1e3}, {"micros", "microseconds", 1}} {
		declare("unix_"+unit.name+"(col)", "The {{.subject}} from 1970 to a timestamp.", `"seen"`, func(c *Call) expr.Expr {
			if t := c.typeOf(0); t != types.Timestamp && t != types.Null {
				panic(c.mismatch(0, "TIMESTAMP"))
			}
			return c.shaped("timestamp -> long", true, func(v values) any {
				return v.time(0).Truncate(time.Duration(unit.micros)*time.Microsecond).UnixMicro() / unit.micros
			})
		}).subject = unit.words
		declare("timestamp_"+unit.name+"(col)", "The timestamp some {{.subject}} after 1970.", `"age"`, sinceEpoch(unit.micros)).subject = unit.words
	}
	declare("unix_date(col)", "The days from 1970 to a date.", `"born"`, typed("date -> int", func(v values) any { return int64(v[0].(types.Days)) }))
	declare("date_from_unix_date(days)", "The date some days after 1970.", `"age"`, typed("int -> date", func(v values) any { return types.Days(v.long(0)) }))

	for name, t := range map[string]*types.Type{
		"boolean": types.Boolean, "tinyint": types.Byte, "smallint": types.Short, "int": types.Integer, "bigint": types.Long, "float": types.Float,
		"double": types.Double, "decimal": types.DecimalOf(10, 0), "string": types.String, "binary": types.Binary, "date": types.Date, "timestamp": types.Timestamp,
	} {
		operator(name+"(value)", func(c *Call) expr.Expr { return printed(c.castTo(t), "cast(%s as "+t.String()+")", "%s") })
	}
}

func sinceEpoch(micros int64) builder {
	return func(c *Call) expr.Expr {
		c.expect("number")
		c.noteZone()
		return nullableIf(c.typeOf(0).IsFloating(), c.returning(types.Timestamp, true, func(v values) any {
			if whole, ok := v[0].(int64); ok {
				return types.Micros(times.checked(types.Long, whole, micros))
			}
			if !cast.Finite(v[0]) {
				return nil
			}
			return types.Micros(cast.Float(v[0]) * float64(micros))
		}))
	}
}

func (c *Call) castTo(t *types.Type) *expr.Call {
	rules := c.Rules.WithANSI(!c.isForgiving())
	if !cast.Possible(c.typeOf(0), t, rules) {
		panic(c.mismatch(0, "a value that can be cast to "+t.SQL()))
	}
	return cast.Explicit(c.Args[0], t, false, rules)
}

// readTime is a cast, unless there is a pattern. Without a type, it makes the session's own kind of timestamp.
func readTime(given *types.Type) builder {
	return func(c *Call) expr.Expr {
		t := cmp.Or(given, c.Rules.Timestamp)
		if !c.typeOf(0).IsTime() && (len(c.Args) > 1 || t != types.Timestamp) {
			c.convert(0, types.String)
		}
		var first, second *expr.Call
		if len(c.Args) == 1 {
			first = c.castTo(t)
		} else if first = c.getTimestamp(t); t == types.Date {
			second = cast.Explicit(first, t, false, c.Rules)
		}
		c.noteZone()
		call := c.compiled(t, false, first.Compile)
		call.Replacement = first.WithChildren
		if second != nil {
			call.Compile = func(args []expr.Evaluator, env *expr.Env) expr.Evaluator {
				return second.Compile([]expr.Evaluator{first.Compile(args, env)}, env)
			}
			call.Replacement = func(args []expr.Expr) expr.Expr { return second.WithChildren([]expr.Expr{first.WithChildren(args)}) }
		}
		call.IsNullable = func(args []expr.Expr) bool { return call.Replacement(args).Nullable() }
		settings := fmt.Sprintf("Some(%s), %t", c.Rules.ZoneName, !c.forgives)
		if t != types.Date {
			settings = timestampClass(t) + ", " + settings
		}
		if len(c.Args) == 1 {
			return printed(call, c.Name+"(%s, None, "+settings+")", c.Name+"(%s)")
		}
		return printed(call, c.Name+"(%s, Some(%s), "+settings+")", c.Name+"(%s, %s)")
	}
}

// getTimestamp reads by a pattern, on the way to a type. Spark does not count it as strict, so it infers no isnotnull from it.
func (c *Call) getTimestamp(wanted *types.Type) *expr.Call {
	c.convert(1, types.String)
	read, t, safer := c.timestampReader(wanted), wanted, "try_to_timestamp"
	if wanted == types.Date {
		t, safer = types.Timestamp, "try_to_date"
	}
	call := nullableIf(c.forgives, c.returning(t, true, read))
	call.Name, call.Variant, call.Strict = "gettimestamp", call.Variant+safer, false
	spelling := fmt.Sprintf("gettimestamp(%%s, %%s, %s, %s, Some(%s), %t)", timestampClass(t), safer, c.Rules.ZoneName, !c.forgives)
	return printed(call, spelling, spelling)
}

func timestampClass(t *types.Type) string {
	if t == types.TimestampNTZ {
		return "TimestampNTZType"
	}
	return "TimestampType"
}

// timestampReader reads a text by the pattern that follows it. It takes a timestamp's count as it is, with a zone or without.
func (c *Call) timestampReader(t *types.Type) func(values) any {
	policy, zone, fail := c.timeParser().For(t), c.zone(), c.onBadValue()
	if t == types.Date {
		t = types.Timestamp
	}
	compile := remembering(policy.ForReading)
	return func(v values) any {
		switch given := v[0].(type) {
		case types.Micros:
			return given
		case types.Days:
			return types.MicrosOf(jvm.InZone(given.Time(), zone))
		}
		stamp, ok := compile(v.text(1)).Parse(v.text(0))
		if !ok {
			return fail(failure("DateTimeException", "CANNOT_PARSE_TIMESTAMP", "The text '%s' does not fit the pattern '%s'.", v[0], v[1]).
				WithHint("MM is the month and mm the minute; dd needs two digits, and d one or two. To get NULL instead, use try_to_timestamp or try_to_date."))
		}
		return cast.FromStamp(stamp, t, zone)
	}
}

func unixTimestamp(c *Call) expr.Expr {
	if len(c.Args) == 1 {
		c.Args = []expr.Expr{c.build("current_timestamp"), c.Args[0]}
	} else if c.typeOf(0) == types.Null {
		c.convert(0, types.String)
	} else if !c.typeOf(0).IsTime() && c.typeOf(0) != types.String {
		panic(c.mismatch(0, "a STRING, a DATE or a TIMESTAMP"))
	}
	read := c.timestampReader(types.Timestamp)
	call := c.shaped("any, string -> long", true, func(v values) any {
		if micros, ok := read(v).(types.Micros); ok {
			return micros.Time().Unix()
		}
		return nil
	})
	return c.namingZone(nullableIf(c.forgives, call), strconv.FormatBool(!c.forgives))
}
