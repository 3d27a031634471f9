package types

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// Text returns a value as a cast to string writes it, in UTC.
func Text(v any, t *Type) string { return TextIn(v, t, time.UTC) }

// TextIn is Text for a session in another time zone.
func TextIn(v any, t *Type, zone *time.Location) string { return text(v, t, manner{zone: zone}) }

// LegacyText is TextIn with ANSI mode off, where a small decimal gets an exponent.
func LegacyText(v any, t *Type, zone *time.Location) string {
	return text(v, t, manner{zone: zone, exponents: true})
}

// ShownText returns a value as show() writes it: NULL in capitals, and bytes in hexadecimal.
func ShownText(v any, t *Type, zone *time.Location) string {
	return text(v, t, manner{zone: zone, shown: true})
}

type manner struct {
	zone             *time.Location
	shown, exponents bool
}

func text(v any, t *Type, how manner) string {
	switch v := v.(type) {
	case nil:
		if how.shown {
			return "NULL"
		}
		return "null"
	case string:
		return v
	case int64:
		if t.IsInterval() {
			return intervalText(v, t)
		}
		return strconv.FormatInt(v, 10)
	case float64:
		return jvm.FloatText(v, t.DefaultSize()*8)
	case bool:
		return strconv.FormatBool(v)
	case Decimal:
		if how.exponents {
			return v.JavaText()
		}
	case Micros:
		if t == Timestamp {
			return timestampText(v.Time().In(how.zone))
		}
	case value.Bytes:
		if how.shown {
			return fmt.Sprintf("[% X]", string(v))
		}
		return string(v)
	case Array:
		return list("[", len(v), "]", func(i int) string { return text(v[i], t.Element, how) })
	case Row:
		return list("{", len(v), "}", func(i int) string { return text(v[i], t.Fields[i].Type, how) })
	case *Map:
		return list("{", len(v.Keys), "}", func(i int) string {
			return text(v.Keys[i], t.Key, how) + " -> " + text(v.Values[i], t.Element, how)
		})
	}
	return value.Repr(v)
}

func list(opening string, count int, closing string, item func(int) string) string {
	return opening + strings.Join(value.Tabulated(count, item), ", ") + closing
}

// IntervalUnit is a field of an interval, with its size in months or microseconds.
type IntervalUnit struct {
	Name   string
	Kind   Kind
	Size   int64
	prefix string
}

// IntervalUnits lists the fields of intervals, from large to small.
var IntervalUnits = []IntervalUnit{
	{"year", YearMonthKind, 12, ""}, {"month", YearMonthKind, 1, "-"},
	{"day", DayTimeKind, MicrosPerDay, ""}, {"hour", DayTimeKind, 3600 * MicrosPerSecond, " "},
	{"minute", DayTimeKind, 60 * MicrosPerSecond, ":"}, {"second", DayTimeKind, MicrosPerSecond, ":"},
}

// IntervalOf returns the interval type that runs from one unit to another.
func IntervalOf(first, last IntervalUnit) *Type {
	if first == last {
		return &Type{Kind: first.Kind, Units: first.Name}
	}
	return &Type{Kind: first.Kind, Units: first.Name + " to " + last.Name}
}

// IntervalFields returns the units that an interval type spans.
func (t *Type) IntervalFields() []IntervalUnit {
	first := 0
	for i, unit := range IntervalUnits {
		if strings.HasPrefix(t.Units, unit.Name) {
			first = i
		}
		if strings.HasSuffix(t.Units, unit.Name) {
			return IntervalUnits[first : i+1]
		}
	}
	return nil
}

func intervalText(amount int64, t *Type) string {
	digits := ""
	if amount < 0 {
		digits, amount = "-", -amount
	}
	for i, unit := range t.IntervalFields() {
		if i > 0 {
			digits += unit.prefix
		}
		width := 1
		if unit.Kind == DayTimeKind && unit.Size < MicrosPerDay {
			width = 2
		}
		digits += fmt.Sprintf("%0*d", width, amount/unit.Size)
		if amount %= unit.Size; unit.Name == "second" && amount > 0 {
			digits += strings.TrimRight(fmt.Sprintf(".%06d", amount), "0")
		}
	}
	return "INTERVAL '" + digits + "' " + strings.ToUpper(t.Units)
}
