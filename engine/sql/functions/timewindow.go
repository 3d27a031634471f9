package functions

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func init() {
	declare("window(timeColumn, 'windowDuration, 'slideDuration=None, 'startTime=None)", "The start and the end of the span of time that a timestamp falls in, to group by.", `"seen", "6 hours"`, tumblingWindow)
}

// HasTime returns the condition that a row must meet to fall in the windows of time within some trees, or nil.
func HasTime(trees ...expr.Expr) (condition expr.Expr) {
	for call := range expr.Find[*expr.Call](trees...) {
		if call.Name == "window" && !call.Python && call.Args[0].Nullable() {
			condition = expr.And(condition, expr.IsNotNull(call.Args[0]))
		}
	}
	return condition
}

// duration reads a constant such as "10 minutes" as microseconds.
func (c *Call) duration(i int) (micros int64) {
	text := c.constant(i, types.String).(string)
	for pair := range slices.Chunk(strings.Fields(strings.TrimPrefix(strings.ToLower(text), "interval")), 2) {
		count, isCount := cast.Parse(pair[0], types.Integer).(int64)
		unit, isUnit := unitLengths[strings.TrimSuffix(pair[len(pair)-1], "s")]
		if !isCount || !isUnit {
			panic(ast.Invalid("CANNOT_PARSE_INTERVAL", "'%s' is no length of time for a window.", text).WithHint(`Write one such as "10 minutes" or "1 week"; months vary in length.`))
		}
		micros += count * unit.Microseconds()
	}
	return micros
}

func tumblingWindow(c *Call) expr.Expr {
	c.convert(0, types.Timestamp)
	length, offset := c.duration(1), int64(0)
	if length <= 0 {
		panic(c.mismatch(1, "a positive length of time"))
	}
	if len(c.Args) > 2 && c.typeOf(2) != types.Null && c.duration(2) != length {
		panic(value.Unsupported("Shufflescope does not support windows of time that overlap").WithHint("Leave out slideDuration."))
	}
	if len(c.Args) > 3 {
		offset = c.duration(3)
	}
	c.Args = c.Args[:1]
	call := c.returning(types.StructOf(field("start", types.Timestamp), field("end", types.Timestamp)), true, func(v values) any {
		at := int64(v[0].(types.Micros))
		start := at - ((at-offset)%length+length)%length
		return types.Row{types.Micros(start), types.Micros(start + length)}
	})
	call.Variant = fmt.Sprint(length, offset)
	return printed(neverNull(call), "window(%s)", "window%.0s")
}
