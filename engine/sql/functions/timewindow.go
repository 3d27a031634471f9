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
	declare("window_time(windowColumn)", "The last moment within a window of time.", `F.window("seen", "1 hour")`, func(c *Call) expr.Expr {
		fields := c.typeOf(0).Fields
		if len(fields) != 2 || fields[1].Name != "end" || !fields[1].Type.IsTimestamp() {
			panic(c.mismatch(0, "a window"))
		}
		return c.returning(fields[1].Type, true, func(v values) any { return types.Shift(v[0].(types.Row)[1], -1) })
	})
	declare("window(timeColumn, 'windowDuration, 'slideDuration=None, 'startTime=None)", "The start and the end of the span of time that a timestamp falls in, to group by.", `"seen", "6 hours"`, timeWindow)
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

// spans says how time is cut into windows, in microseconds. They overlap if slide is less than length.
type spans struct{ length, slide, offset int64 }

const maxOverlap = 1000

func (s spans) overlap() int { return int((s.length + s.slide - 1) / s.slide) }

func timeWindow(c *Call) expr.Expr {
	c.expect("clock, any")
	length := c.duration(1)
	s := spans{length: length, slide: length}
	if s.length <= 0 {
		panic(c.mismatch(1, "a positive length of time"))
	}
	if len(c.Args) > 2 && c.typeOf(2) != types.Null {
		if s.slide = c.duration(2); s.slide <= 0 || s.slide > s.length {
			panic(ast.Invalid("DATATYPE_MISMATCH.PARAMETER_CONSTRAINT_VIOLATION", "A window must slide by more than 0, and by no more than its length."))
		}
	}
	if s.overlap() > maxOverlap {
		panic(value.OverLimit("each row would fall in {{.overlap}} windows, and the limit is {{.maxOverlap}}", "overlap", s.overlap(), "maxOverlap", maxOverlap).WithHint("Slide the window further."))
	}
	if len(c.Args) > 3 {
		s.offset = c.duration(3)
	}
	latest := s.window(c.Args[0], 0)
	if s.overlap() > 1 {
		latest.Alternatives = s.windows
	}
	return neverNull(latest)
}

// window is the one that starts some slides before the latest that holds a time. It is NULL if it ends too soon.
func (s spans) window(moment expr.Expr, earlier int) *expr.Call {
	c := &Call{Name: "window", Args: []expr.Expr{moment}}
	call := c.returning(types.StructOf(field("start", moment.Type()), field("end", moment.Type())), true, func(v values) any {
		at := int64(v[0].(types.Micros))
		start := at - ((at-s.offset)%s.slide+s.slide)%s.slide - int64(earlier)*s.slide
		if at >= start+s.length {
			return nil
		}
		return types.Row{types.Micros(start), types.Micros(start + s.length)}
	})
	call.Variant = fmt.Sprint(s.length, s.slide, s.offset, earlier)
	return printed(nullable(call), "window(%s)", "window%.0s")
}

// windows are all those that a time may fall in.
func (s spans) windows(args []expr.Expr) (windows []expr.Expr) {
	for earlier := range s.overlap() {
		windows = append(windows, s.window(args[0], earlier))
	}
	return windows
}
