package stdlib

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"
	"time"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

const (
	microsecondsPerSecond = 1_000_000
	microsecondsPerDay    = 86_400 * microsecondsPerSecond
)

var (
	timeDeltaClass = python.NewClass("datetime.timedelta")
	tzinfoClass    = python.NewClass("datetime.tzinfo")
	timeZoneClass  = python.NewClass("datetime.timezone", tzinfoClass)
)

// TimeDelta is a datetime.timedelta.
type TimeDelta struct{ Microseconds int64 }

// Class returns datetime.timedelta.
func (TimeDelta) Class() *python.Class { return timeDeltaClass }

// TypeName returns the name by which errors know the class.
func (TimeDelta) TypeName() string { return "datetime.timedelta" }

// days rounds down, so the microseconds that are left are never negative.
func (d TimeDelta) days() (days, rest int64) {
	days, rest = d.Microseconds/microsecondsPerDay, d.Microseconds%microsecondsPerDay
	if rest < 0 {
		return days - 1, rest + microsecondsPerDay
	}
	return days, rest
}

func (d TimeDelta) parts() (days, seconds, microseconds int64) {
	days, rest := d.days()
	return days, rest / microsecondsPerSecond, rest % microsecondsPerSecond
}

// Repr returns repr(d).
func (d TimeDelta) Repr() string {
	if d.Microseconds == 0 {
		return "datetime.timedelta(0)"
	}
	var shown []python.Keyword
	days, seconds, microseconds := d.parts()
	for i, amount := range []int64{days, seconds, microseconds} {
		if amount != 0 {
			shown = append(shown, python.Keyword{Name: deltaUnits[i].name, Value: amount})
		}
	}
	return callText("datetime.timedelta", nil, shown...)
}

// Str returns str(d).
func (d TimeDelta) Str() string {
	days, seconds, microseconds := d.parts()
	text := fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	if microseconds != 0 {
		text += fmt.Sprintf(".%06d", microseconds)
	}
	switch days {
	case 0:
		return text
	case 1, -1:
		return fmt.Sprintf("%d day, %s", days, text)
	}
	return fmt.Sprintf("%d days, %s", days, text)
}

// Hash returns hash(d).
func (d TimeDelta) Hash() int64 {
	days, seconds, microseconds := d.parts()
	return value.Hash(value.Tuple{days, seconds, microseconds})
}

// Compare orders two timedeltas.
func (d TimeDelta) Compare(other Value) (int, bool) {
	e, ok := other.(TimeDelta)
	return cmp.Compare(d.Microseconds, e.Microseconds), ok
}

func (d TimeDelta) exact() *big.Rat { return big.NewRat(d.Microseconds, 1) }

// nearestDelta rounds an exact number of microseconds.
func nearestDelta(microseconds *big.Rat) TimeDelta {
	rounded := roundHalfEven(microseconds)
	if !rounded.IsInt64() {
		if days := new(big.Int).Div(rounded, big.NewInt(microsecondsPerDay)); days.BitLen() > 31 {
			panic(value.Errorf("OverflowError", "Python int too large to convert to C int"))
		} else if days.CmpAbs(big.NewInt(999_999_999)) > 0 {
			panic(value.Errorf("OverflowError", "days=%d; must have magnitude <= 999999999", days))
		}
		panic(python.Unsupported("a timedelta of more than 292,000 years"))
	}
	return TimeDelta{rounded.Int64()}
}

var deltaUnits = []struct {
	name         string
	microseconds int64
}{
	{"days", microsecondsPerDay}, {"seconds", microsecondsPerSecond}, {"microseconds", 1}, {"milliseconds", 1000},
	{"minutes", 60 * microsecondsPerSecond}, {"hours", 3600 * microsecondsPerSecond}, {"weeks", 7 * microsecondsPerDay},
}

func newTimeDelta(c call) Value {
	total := new(big.Rat)
	for i, unit := range deltaUnits {
		if c.Args[i] == int64(0) {
			continue
		}
		amount, ok := exactly(c.Args[i])
		if !ok {
			panic(value.TypeError("unsupported type for timedelta %s component: %s", unit.name, value.TypeName(c.Args[i])))
		}
		total.Add(total, amount.Mul(amount, big.NewRat(unit.microseconds, 1)))
	}
	return nearestDelta(total)
}

// deltaOperator adds an operator whose other operand is a timedelta, a number, or either.
func deltaOperator(name string, byDelta func(in *interpreter, a, b TimeDelta) Value, byNumber func(a TimeDelta, b *big.Rat) Value) {
	python.MethodOf(timeDeltaClass, "__"+name+"__", "other, /", func(d TimeDelta, c call) Value {
		if other, ok := c.Args[0].(TimeDelta); ok && byDelta != nil {
			return byDelta(c.In, d, other)
		}
		if other, ok := exactly(c.Args[0]); ok && byNumber != nil {
			return byNumber(d, other)
		}
		return python.NotImplemented
	})
}

func onMicroseconds(op string) func(*interpreter, TimeDelta, TimeDelta) Value {
	return func(in *interpreter, a, b TimeDelta) Value {
		result := in.Binary(op, a.Microseconds, b.Microseconds)
		if op == "/" || op == "//" {
			return result
		}
		return nearestDelta(new(big.Rat).SetInt(toBig(result)))
	}
}

func (d TimeDelta) over(divisor *big.Rat) *big.Rat {
	if divisor.Sign() == 0 {
		panic(value.Errorf("ZeroDivisionError", "integer division or modulo by zero"))
	}
	return divisor.Quo(d.exact(), divisor)
}

func init() {
	class := timeDeltaClass
	class.Constructor("days=0, seconds=0, microseconds=0, milliseconds=0, minutes=0, hours=0, weeks=0", newTimeDelta)
	for i, unit := range deltaUnits[:3] {
		python.PropertyOf(class, unit.name, func(d TimeDelta) Value {
			days, seconds, microseconds := d.parts()
			return [...]int64{days, seconds, microseconds}[i]
		})
	}
	python.GetterOf(class, "total_seconds", func(d TimeDelta) Value { return float64(d.Microseconds) / microsecondsPerSecond })
	python.GetterOf(class, "__bool__", func(d TimeDelta) Value { return d.Microseconds != 0 })
	python.GetterOf(class, "__pos__", func(d TimeDelta) Value { return d })
	python.GetterOf(class, "__neg__", func(d TimeDelta) Value { return TimeDelta{-d.Microseconds} })
	python.GetterOf(class, "__abs__", func(d TimeDelta) Value { return TimeDelta{max(d.Microseconds, -d.Microseconds)} })
	deltaOperator("add", onMicroseconds("+"), nil)
	deltaOperator("sub", onMicroseconds("-"), nil)
	deltaOperator("mod", onMicroseconds("%"), nil)
	deltaOperator("divmod", func(in *interpreter, a, b TimeDelta) Value {
		return value.Tuple{in.Binary("//", a, b), in.Binary("%", a, b)}
	}, nil)
	for _, name := range []string{"mul", "rmul"} {
		deltaOperator(name, nil, func(d TimeDelta, factor *big.Rat) Value { return nearestDelta(factor.Mul(factor, d.exact())) })
	}
	deltaOperator("truediv", onMicroseconds("/"), func(d TimeDelta, divisor *big.Rat) Value { return nearestDelta(d.over(divisor)) })
	deltaOperator("floordiv", onMicroseconds("//"), func(d TimeDelta, divisor *big.Rat) Value {
		if !divisor.IsInt() {
			return python.NotImplemented
		}
		return TimeDelta{floorOf(d.over(divisor)).Int64()}
	})
	class.Set("resolution", TimeDelta{1})
	class.Lacks("min", "max")

	timeZoneClass.Constructor("offset, name=''", func(c call) Value { return newTimeZone(as[TimeDelta](c.Args[0], "datetime.timedelta"), c.Str(1)) })
	timeZoneClass.Set("utc", timeZone{})
	python.MethodOf(timeZoneClass, "utcoffset", "dt, /", func(z timeZone, _ call) Value { return z.offset() })
	python.MethodOf(timeZoneClass, "tzname", "dt, /", func(z timeZone, _ call) Value { return z.Str() })
}

// timeZone is a datetime.timezone: a fixed offset, which may have a name.
type timeZone struct {
	name    string
	seconds int
}

func newTimeZone(offset TimeDelta, name string) timeZone {
	if max(offset.Microseconds, -offset.Microseconds) >= microsecondsPerDay {
		panic(value.ValueError("offset must be a timedelta strictly between -timedelta(hours=24) and timedelta(hours=24), not %s.", offset.Repr()))
	} else if offset.Microseconds%microsecondsPerSecond != 0 {
		panic(python.Unsupported("a time zone whose offset has a fraction of a second"))
	}
	return timeZone{name, int(offset.Microseconds / microsecondsPerSecond)}
}

func zoneOf(t time.Time) timeZone {
	if t.Location() == time.UTC {
		return timeZone{}
	}
	name, seconds := t.Zone()
	return timeZone{name, seconds}
}

// location takes a tzinfo argument. Without one, the time is local, and local time is UTC.
func location(tzinfo Value) *time.Location {
	zone, ok := tzinfo.(timeZone)
	switch {
	case !ok && python.ClassOf(tzinfo).Inherits(tzinfoClass):
		panic(python.Unsupported("time zones other than datetime.timezone"))
	case !ok && tzinfo != nil:
		panic(value.TypeError("tzinfo argument must be None or of a tzinfo subclass, not type '%s'", value.TypeName(tzinfo)))
	case zone == timeZone{}:
		return time.UTC
	}
	return time.FixedZone(zone.name, zone.seconds)
}

func (timeZone) Class() *python.Class { return timeZoneClass }
func (timeZone) TypeName() string     { return "datetime.timezone" }
func (z timeZone) offset() TimeDelta  { return TimeDelta{int64(z.seconds) * microsecondsPerSecond} }
func (z timeZone) Hash() int64        { return z.offset().Hash() }

func (z timeZone) Equal(other Value) bool {
	y, ok := other.(timeZone)
	return ok && z.seconds == y.seconds
}

func (z timeZone) Repr() string {
	switch {
	case z.name != "":
		return callText("datetime.timezone", []Value{z.offset(), z.name})
	case z.seconds != 0:
		return callText("datetime.timezone", []Value{z.offset()})
	}
	return "datetime.timezone.utc"
}

func (z timeZone) Str() string {
	if z.seconds == 0 {
		return cmp.Or(z.name, "UTC")
	}
	return cmp.Or(z.name, "UTC"+z.offsetText(":"))
}

func (z timeZone) offsetText(separator string) string {
	return strings.ReplaceAll(jvm.OffsetText(z.seconds), ":", separator)
}
