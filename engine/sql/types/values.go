package types

import (
	"slices"
	"time"

	"shufflescope/engine/value"
)

// Row is a record of a DataFrame, and the value of a struct. It is never changed
// once it has been handed on. Each field is nil for NULL, or else:
//
//	boolean          bool         date       Days
//	integral types   int64        timestamps Micros
//	float, double    float64      intervals  int64 microseconds or months
//	decimal          Decimal      array      Array
//	string           string       map        *Map
//	binary           value.Bytes  struct     Row
type Row = value.Tuple

// Array is the value of an array.
type Array []any

// Map is the value of a map. It keeps the order in which its keys were given.
type Map struct{ Keys, Values Array }

// Days is a date, counted from 1970-01-01.
type Days int32

// Micros is a timestamp, counted from 1970-01-01 00:00 UTC. One without a zone counts as if its clock were UTC's.
type Micros int64

// Microseconds in the units of a timestamp.
const (
	MicrosPerSecond = 1_000_000
	MicrosPerDay    = 86_400 * MicrosPerSecond
)

// Get returns the value under key, or nil.
func (m *Map) Get(key any) any {
	if i := m.Keys.Index(key); i >= 0 {
		return m.Values[i]
	}
	return nil
}

// Equal lets an array be part of a key outside a query, where shuffles count their keys.
func (a Array) Equal(other value.Value) bool {
	b, ok := other.(Array)
	return ok && value.Equal(value.Tuple(a), value.Tuple(b))
}

// Index returns the position of the first element that equals v, or -1.
func (a Array) Index(v any) int {
	return slices.IndexFunc(a, func(element any) bool { return Compare(element, v) == 0 })
}

// DaysOf returns the date that t falls on, in t's own zone.
func DaysOf(t time.Time) Days {
	year, month, day := t.Date()
	return Days(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / 86_400)
}

// Time returns the date's midnight in UTC.
func (d Days) Time() time.Time { return time.Unix(int64(d)*86_400, 0).UTC() }

// Time returns the timestamp in UTC.
func (m Micros) Time() time.Time { return time.UnixMicro(int64(m)).UTC() }

// MicrosOf returns the timestamp of t.
func MicrosOf(t time.Time) Micros { return Micros(t.UnixMicro()) }

// Repr is how a trace shows the date.
func (d Days) Repr() string { return d.Time().Format(time.DateOnly) }

// Repr is how a trace shows the timestamp.
func (m Micros) Repr() string { return timestampText(m.Time()) }

func timestampText(t time.Time) string {
	text := t.Format("2006-01-02 15:04:05.999999")
	if t.Year() > 9999 {
		return "+" + text
	}
	return text
}

// Repr is how a trace shows the array.
func (a Array) Repr() string { return value.Repr(value.NewList(a...)) }

// Repr is how a trace shows the map.
func (m *Map) Repr() string {
	text := "{"
	for i, key := range m.Keys {
		if i > 0 {
			text += ", "
		}
		if len(text) > 200 {
			return text + "…}"
		}
		text += value.Repr(key) + ": " + value.Repr(m.Values[i])
	}
	return text + "}"
}

// Shift adds a whole number to a number, to a date (as days) or to a timestamp (as microseconds).
func Shift(v any, by int64) any {
	switch v := v.(type) {
	case float64:
		return v + float64(by)
	case Decimal:
		return v.Add(NewDecimal(by, 0))
	case Days:
		return v + Days(by)
	case Micros:
		return v + Micros(by)
	}
	return v.(int64) + by
}
