package functions

import (
	"slices"
	"time"

	"shufflescope/engine/jvm"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

func init() {
	// These two shift a moment by a zone's distance from UTC, whatever the session's zone is.
	declare("from_utc_timestamp(timestamp, 'tz)", "What a clock in another zone shows at a time in UTC.", `"seen", "Asia/Tokyo"`,
		typed("timestamp, string -> timestamp", func(v values) any { return types.MicrosOf(v.clock(0, v.zone(1))) }))
	declare("to_utc_timestamp(timestamp, 'tz)", "The time in UTC when a clock in another zone shows this.", `"seen", "Asia/Tokyo"`,
		typed("timestamp, string -> timestamp", func(v values) any { return types.MicrosOf(jvm.InZone(v.time(0), v.zone(1))) }))

	operator("convert_timezone(sourceTz, targetTz, sourceTs=None)", convertZone)
	inPython("convert_timezone(sourceTz, targetTz, sourceTs)", "What one zone's clocks show when another's, or for None the session's, show a time.",
		`None, F.lit("Asia/Tokyo"), "seen"`, func(c *Call) expr.Expr {
			if c.typeOf(0) == types.Null {
				c.Args = c.Args[1:]
			}
			return convertZone(c)
		})
}

func convertZone(c *Call) expr.Expr {
	if len(c.Args) == 2 {
		c.Args = slices.Insert(c.Args, 0, c.build("current_timezone"))
	}
	return c.shaped("string, string, timestamp_ntz -> timestamp_ntz", true, func(v values) any {
		return cast.FromTime(jvm.InZone(v.time(2), v.zone(0)), types.TimestampNTZ, v.zone(1))
	})
}

// zone returns the time zone that an argument names.
func (v values) zone(i int) *time.Location {
	zone := jvm.FindZone(v.text(i))
	if zone == nil {
		panic(failure("DateTimeException", "INVALID_TIMEZONE", "There is no time zone '%s'.", v[i]).WithHint("Name one as Europe/Paris or +02:00."))
	}
	return zone
}
