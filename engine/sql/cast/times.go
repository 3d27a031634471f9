package cast

import (
	"regexp"
	"strconv"
	"time"

	"shufflescope/engine/jvm"
	"shufflescope/engine/sql/timeformat"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// TimeOf returns a date or a timestamp as a moment in a zone. A date is its midnight there.
func TimeOf(v any, t *types.Type, zone *time.Location) time.Time {
	switch t {
	case types.Date:
		return jvm.InZone(v.(types.Days).Time(), zone)
	case types.TimestampNTZ:
		return jvm.InZone(v.(types.Micros).Time(), zone)
	}
	return v.(types.Micros).Time().In(zone)
}

// FromTime returns a moment as a timestamp, or as the date or the time that a zone's clocks show then.
func FromTime(moment time.Time, t *types.Type, zone *time.Location) any {
	switch t {
	case types.Date:
		return types.DaysOf(moment.In(zone))
	case types.TimestampNTZ:
		return types.MicrosOf(jvm.WallClock(moment.In(zone)))
	}
	return types.MicrosOf(moment)
}

// betweenTimes needs the session's zone only to turn a moment into what a clock shows, or back.
func betweenTimes(from, to *types.Type, zone *time.Location) func(any) any {
	if from != types.Timestamp && to != types.Timestamp {
		zone = time.UTC
	}
	return func(v any) any { return FromTime(TimeOf(v, from, zone), to, zone) }
}

func secondsAsTimestamp(v any, from *types.Type) any {
	if !Finite(v) {
		panic(value.Errorf("DateTimeException", "[CAST_INVALID_INPUT] %s is no number of seconds.", types.Text(v, from)))
	}
	switch v := v.(type) {
	case types.Decimal:
		return types.Micros(Wrap(v.Mul(Exact(int64(types.MicrosPerSecond))), types.Long))
	case int64:
		if micros := v * types.MicrosPerSecond; micros/types.MicrosPerSecond == v {
			return types.Micros(micros)
		}
	}
	return types.Micros(saturated(Float(v) * types.MicrosPerSecond))
}

// FromStamp returns what a text has said as a date or a timestamp. Only a TIMESTAMP heeds a zone.
func FromStamp(stamp timeformat.Stamp, t *types.Type, zone *time.Location) any {
	if t == types.Timestamp {
		return types.MicrosOf(stamp.In(zone))
	}
	return FromTime(stamp.Clock, t, time.UTC)
}

var (
	isoTime  = regexp.MustCompile(`^(\d{4})(?:-(\d\d?)(?:-(\d\d?)(?:[ T](\d\d?)(?::(\d\d?)(?::(\d\d?)(?:\.(\d*))? ?([A-Z+-].*)?)?)?)?)?)?$`)
	onlyTime = regexp.MustCompile(`^\d\d?:\d`)
)

// today is the date on which every run's clock starts. Spark puts a time without a date on the current one.
const today = "2026-01-01 "

// ParseStamp reads the spellings that a cast takes, from 2024 to 2024-02-29T13:05:09.5+01:00.
func ParseStamp(text string) (stamp timeformat.Stamp, ok bool) {
	if text == "" || text[0] < '0' || text[0] > '9' {
		return stamp, false
	}
	for _, usual := range []string{time.DateOnly, time.DateTime} {
		if len(text) == len(usual) {
			if t, err := time.Parse(usual, text); err == nil {
				return timeformat.Stamp{Clock: t}, true
			}
		}
	}
	if onlyTime.MatchString(text) {
		text = today + text
	}
	match := isoTime.FindStringSubmatch(text)
	if match == nil {
		return stamp, false
	}
	match[7] = (match[7] + "000000")[:6]
	n := [8]int{2: 1, 3: 1}
	for i, digits := range match[1:8] {
		if digits != "" {
			n[i+1], _ = strconv.Atoi(digits)
		}
	}
	t := time.Date(n[1], time.Month(n[2]), n[3], n[4], n[5], n[6], n[7]*1000, time.UTC)
	stamp.Clock = t
	if match[8] != "" {
		stamp.Zone = jvm.FindZone(match[8])
	}
	return stamp, (stamp.Zone != nil || match[8] == "") && int(t.Month()) == n[2] && t.Day() == n[3] && t.Minute() == n[5] && t.Second() == n[6]
}
