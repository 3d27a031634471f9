package formats

import (
	"strings"
	"time"

	"shufflescope/engine/jvm"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/timeformat"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// calendar is how dates and timestamps are spelled.
type calendar struct {
	// layouts has none for a type that is read as a cast reads it.
	layouts map[*types.Type]timeformat.Layout
	zone    *time.Location
	rules   *expr.Semantics
}

var (
	patternOptions = map[*types.Type]string{types.Date: "dateFormat", types.Timestamp: "timestampFormat", types.TimestampNTZ: "timestampNTZFormat"}
	usualPatterns  = map[*types.Type]string{types.Date: "yyyy-MM-dd", types.Timestamp: "yyyy-MM-dd'T'HH:mm:ss.SSSXXX", types.TimestampNTZ: "yyyy-MM-dd'T'HH:mm:ss.SSS"}
)

// zone is the session's, unless an option names another.
func (o *options) zone() *time.Location {
	name := o.text("timeZone", o.rules.ZoneName)
	zone := jvm.FindZone(name)
	if zone == nil {
		panic(value.Errorf("DateTimeException", "[INVALID_TIMEZONE] There is no time zone '%s'.", name).WithHint("Name one as Europe/Paris or +02:00."))
	}
	return zone
}

func (o *options) readingCalendar() calendar { return o.calendar(false) }
func (o *options) writingCalendar() calendar { return o.calendar(true) }

func (o *options) calendar(writes bool) calendar {
	o.lacks("enableDateTimeParsingFallback")
	c := calendar{layouts: map[*types.Type]timeformat.Layout{}, zone: o.zone(), rules: o.rules}
	for _, t := range []*types.Type{types.Date, types.Timestamp, types.TimestampNTZ} {
		policy := o.rules.TimeParser.For(t)
		source := o.text(patternOptions[t], "")
		if source == "" && (writes || policy == timeformat.Legacy) {
			source = usualPatterns[t]
		}
		if source != "" {
			c.layouts[t] = policy.ForFiles(source)
		}
	}
	return c
}

// parse returns a date or a timestamp, or nil. Spark 2 tried a cast when the pattern failed.
func (c calendar) parse(text string, t *types.Type) any {
	v := c.parseAsTold(text, t)
	if v == nil && c.rules.TimeParser.For(t) == timeformat.Legacy {
		return cast.ParseIn(text, t, c.zone)
	}
	return v
}

func (c calendar) parseAsTold(text string, t *types.Type) any {
	read := func(text string) (timeformat.Stamp, bool) { return cast.ParseStamp(strings.TrimSpace(text)) }
	if layout := c.layouts[t]; layout != nil {
		read = layout.Parse
	} else if t == types.Date {
		return cast.Parse(text, t)
	}
	stamp, ok := read(text)
	if !ok || t == types.TimestampNTZ && stamp.Zone != nil {
		return nil
	}
	return cast.FromStamp(stamp, t, c.zone)
}

// timestampType returns the kind of timestamp that a text is taken for when a schema is inferred, or nil.
func (c calendar) timestampType(text string) *types.Type {
	switch {
	case c.rules.Timestamp == types.TimestampNTZ && c.parseAsTold(text, types.TimestampNTZ) != nil:
		return types.TimestampNTZ
	case c.parseAsTold(text, types.Timestamp) != nil:
		return types.Timestamp
	}
	return nil
}

// text writes a value as a cast to string does, but for dates and timestamps.
func (c calendar) text(v any, t *types.Type) string {
	if name, isHeader := v.(string); isHeader {
		return name
	}
	switch t {
	case types.Timestamp:
		return c.layouts[t].Format(cast.TimeOf(v, t, c.zone))
	case types.Date, types.TimestampNTZ:
		return c.layouts[t].Format(cast.TimeOf(v, t, time.UTC))
	}
	return types.TextIn(v, t, c.zone)
}
