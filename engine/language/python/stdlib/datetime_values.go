package stdlib

import (
	"time"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

// Date is a datetime.date: midnight of that day in UTC.
type Date struct{ Time time.Time }

// DateTime is a datetime.datetime. One without a time zone is in UTC, and not Aware.
type DateTime struct {
	Time  time.Time
	Aware bool
}

// timeOfDay is a datetime.time: that time on 1 January 1900.
type timeOfDay struct{ on DateTime }

// moment is any of the three.
type moment interface{ moment() DateTime }

func (d Date) moment() DateTime      { return DateTime{Time: d.Time} }
func (d DateTime) moment() DateTime  { return d }
func (t timeOfDay) moment() DateTime { return t.on }

// fields are a moment's, before they have been checked.
type fields struct {
	year, month, day, hour, minute, second, microsecond int
	zone                                                Value
}

var fieldNames = []string{"year", "month", "day", "hour", "minute", "second", "microsecond"}

// numbers are in the order of fieldNames.
func (f *fields) numbers() []*int {
	return []*int{&f.year, &f.month, &f.day, &f.hour, &f.minute, &f.second, &f.microsecond}
}

func (d DateTime) fields() fields {
	year, month, day := d.Time.Date()
	f := fields{year, int(month), day, d.Time.Hour(), d.Time.Minute(), d.Time.Second(), d.Time.Nanosecond() / 1000, nil}
	if d.Aware {
		f.zone = zoneOf(d.Time)
	}
	return f
}

// with returns the fields, changed by the arguments of the same names.
func (f fields) with(c call) fields {
	for i, field := range f.numbers() {
		if at := c.Position(fieldNames[i]); at >= 0 && !c.Omitted(at) {
			*field = int(c.Int(at))
		}
	}
	if at := c.Position("tzinfo"); at >= 0 && !c.Omitted(at) {
		f.zone = c.Args[at]
	}
	return f
}

func checkYear(year int) {
	if year < 1 || year > 9999 {
		panic(value.ValueError("year %d is out of range", year))
	}
}

func daysIn(year, month int) int {
	return time.Date(year, time.Month(month)+1, 0, 0, 0, 0, 0, time.UTC).Day()
}

func (f fields) dateTime() DateTime {
	if checkYear(f.year); f.month < 1 || f.month > 12 {
		panic(value.ValueError("month must be in 1..12"))
	} else if f.day < 1 || f.day > daysIn(f.year, f.month) {
		panic(value.ValueError("day is out of range for month"))
	}
	for i, most := range []int{23, 59, 59, 999_999} {
		if n := *f.numbers()[3+i]; n < 0 || n > most {
			panic(value.ValueError("%s must be in 0..%d", fieldNames[3+i], most))
		}
	}
	return DateTime{time.Date(f.year, time.Month(f.month), f.day, f.hour, f.minute, f.second, 1000*f.microsecond, location(f.zone)), f.zone != nil}
}

func (f fields) date() Date {
	return Date{fields{year: f.year, month: f.month, day: f.day}.dateTime().Time}
}

func (f fields) timeOfDay() timeOfDay {
	f.year, f.month, f.day = 1900, 1, 1
	return timeOfDay{f.dateTime()}
}

// repr shows the fields from one position on, without the seconds and microseconds that are 0.
func (f fields) repr(name string, from int) string {
	shown := value.Mapped(f.numbers(), func(n *int) Value { return int64(*n) })
	for len(shown) > 5 && shown[len(shown)-1] == int64(0) {
		shown = shown[:len(shown)-1]
	}
	if f.zone != nil {
		return callText(name, shown[from:], python.Keyword{Name: "tzinfo", Value: f.zone})
	}
	return callText(name, shown[from:])
}

// pickled is the state of a naive datetime. CPython hashes these bytes, or the part that a date or a time has.
func (f fields) pickled() value.Bytes {
	return value.Bytes(value.Mapped([]int{
		f.year >> 8, f.year, f.month, f.day, f.hour, f.minute, f.second, f.microsecond >> 16, f.microsecond >> 8, f.microsecond,
	}, func(n int) byte { return byte(n) }))
}

// Class returns datetime.date.
func (Date) Class() *python.Class { return dateClass }

// TypeName returns the name by which errors know the class.
func (Date) TypeName() string { return "datetime.date" }

// Repr returns repr(d).
func (d Date) Repr() string {
	return callText("datetime.date", integers(d.Time.Year(), int(d.Time.Month()), d.Time.Day()))
}

// Str returns str(d).
func (d Date) Str() string { return d.Time.Format(time.DateOnly) }

// Hash returns hash(d).
func (d Date) Hash() int64 { return value.Hash(d.moment().fields().pickled()[:4]) }

// Equal reports d == other.
func (d Date) Equal(other Value) bool {
	e, ok := other.(Date)
	return ok && d.Time.Equal(e.Time)
}

// Compare orders two dates.
func (d Date) Compare(other Value) (int, bool) {
	e, ok := other.(Date)
	return d.Time.Compare(e.Time), ok
}

// Class returns datetime.datetime.
func (DateTime) Class() *python.Class { return dateTimeClass }

// TypeName returns the name by which errors know the class.
func (DateTime) TypeName() string { return "datetime.datetime" }

// Repr returns repr(d).
func (d DateTime) Repr() string { return d.fields().repr("datetime.datetime", 0) }

// Str returns str(d).
func (d DateTime) Str() string { return d.Time.Format(time.DateOnly) + " " + d.isoTime("auto") }

// Hash returns hash(d).
func (d DateTime) Hash() int64 {
	if d.Aware {
		return TimeDelta{d.Time.UnixMicro() + epochOrdinal*microsecondsPerDay}.Hash()
	}
	return value.Hash(d.fields().pickled())
}

// Equal reports d == other.
func (d DateTime) Equal(other Value) bool {
	e, ok := other.(DateTime)
	return ok && d.Aware == e.Aware && d.Time.Equal(e.Time)
}

// Compare orders two datetimes.
func (d DateTime) Compare(other Value) (int, bool) {
	e, ok := other.(DateTime)
	if _, isDate := other.(Date); isDate {
		panic(value.TypeError("can't compare datetime.datetime to datetime.date").WithHint("Take the datetime's date() first."))
	} else if ok && d.Aware != e.Aware {
		panic(value.TypeError("can't compare offset-naive and offset-aware datetimes"))
	}
	return d.Time.Compare(e.Time), ok
}

func (timeOfDay) Class() *python.Class { return timeOfDayClass }
func (timeOfDay) TypeName() string     { return "datetime.time" }
func (t timeOfDay) Repr() string       { return t.on.fields().repr("datetime.time", 3) }
func (t timeOfDay) Str() string        { return t.on.isoTime("auto") }

func (t timeOfDay) Hash() int64 {
	if t.on.Aware {
		return TimeDelta{t.on.Time.UnixMicro() - fields{}.timeOfDay().on.Time.UnixMicro()}.Hash()
	}
	return value.Hash(t.on.fields().pickled()[4:])
}

func (t timeOfDay) Equal(other Value) bool {
	u, ok := other.(timeOfDay)
	return ok && t.on.Equal(u.on)
}

func (t timeOfDay) Compare(other Value) (int, bool) {
	if u, ok := other.(timeOfDay); ok {
		return t.on.Compare(u.on)
	}
	return 0, false
}
