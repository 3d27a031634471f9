package stdlib

import (
	"strings"
	"time"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var (
	dateClass      = python.NewClass("datetime.date")
	dateTimeClass  = python.NewClass("datetime.datetime", dateClass)
	timeOfDayClass = python.NewClass("datetime.time")
	isoDate        = builtinRecord("datetime.IsoCalendarDate", "datetime.IsoCalendarDate", "year week weekday")
)

// epochOrdinal numbers 1 January 1970, if 1 January of the year 1 is day 1.
const epochOrdinal = 719_163

func loadDatetime(_ *interpreter, m *module) {
	export(m, dateClass, dateTimeClass, timeOfDayClass, timeDeltaClass, timeZoneClass, tzinfoClass)
	m.Set("UTC", timeZone{})
	m.Set("MINYEAR", int64(1))
	m.Set("MAXYEAR", int64(9999))
	m.Complete = true
}

func init() {
	const date, clock = "year=..., month=..., day=...", "hour=..., minute=..., second=..., microsecond=..., tzinfo=..."
	dateClass.Constructor("year, month, day", func(c call) Value { return fields{}.with(c).date() })
	dateTimeClass.Constructor("year, month, day, "+clock, func(c call) Value { return fields{}.with(c).dateTime() })
	timeOfDayClass.Constructor(clock, func(c call) Value { return fields{}.with(c).timeOfDay() })
	python.MethodOf(dateClass, "replace", date, func(d moment, c call) Value { return d.moment().fields().with(c).date() })
	python.MethodOf(dateTimeClass, "replace", date+", "+clock, func(d DateTime, c call) Value { return d.fields().with(c).dateTime() })
	python.MethodOf(timeOfDayClass, "replace", clock, func(t timeOfDay, c call) Value { return t.on.fields().with(c).timeOfDay() })

	defineFields(dateClass, 0, 3)
	defineCalendar()
	defineDays(dateClass, func(f fields) Value { return f.date() })
	defineDays(dateTimeClass, func(f fields) Value { return f.dateTime() })
	defineDateTime()
	for _, class := range []*python.Class{dateTimeClass, timeOfDayClass} {
		defineFields(class, 3, 7)
		defineZone(class)
	}
	timeOfDayClass.Static("fromisoformat", "text, /", func(c call) Value { return parseISOTime(c.Str(0), 0).timeOfDay() })
	python.MethodOf(timeOfDayClass, "isoformat", "timespec='auto'", func(t timeOfDay, c call) Value { return t.on.isoTime(c.Str(0)) })
	timeOfDayClass.Set("min", firstMoment.timeOfDay())
	timeOfDayClass.Set("max", lastMoment.timeOfDay())
}

var firstMoment, lastMoment = fields{year: 1, month: 1, day: 1}, fields{9999, 12, 31, 23, 59, 59, 999_999, nil}

// defineFields adds some of fieldNames, and formatting.
func defineFields(class *python.Class, from, to int) {
	for i := from; i < to; i++ {
		python.PropertyOf(class, fieldNames[i], func(m moment) Value {
			f := m.moment().fields()
			return int64(*f.numbers()[i])
		})
	}
	python.MethodOf(class, "strftime", "format", func(m moment, c call) Value { return strftime(c.Str(0), m.moment().Time, m.moment().Aware) })
	python.MethodOf(class, "__format__", "format, /", func(m moment, c call) Value {
		if c.Str(0) == "" {
			return value.Str(m)
		}
		return strftime(c.Str(0), m.moment().Time, m.moment().Aware)
	})
}

func defineZone(class *python.Class) {
	ifAware := func(get func(timeZone) Value) func(moment) Value {
		return func(m moment) Value {
			if !m.moment().Aware {
				return nil
			}
			return get(zoneOf(m.moment().Time))
		}
	}
	python.PropertyOf(class, "tzinfo", ifAware(func(z timeZone) Value { return z }))
	python.GetterOf(class, "utcoffset", ifAware(func(z timeZone) Value { return z.offset() }))
	python.GetterOf(class, "tzname", ifAware(func(z timeZone) Value { return z.Str() }))
	python.GetterOf(class, "dst", func(moment) Value { return nil })
	class.Lacks("fold", "resolution")
}

// defineCalendar adds what a datetime inherits from a date.
func defineCalendar() {
	class := dateClass
	python.GetterOf(class, "weekday", func(m moment) Value { return int64(weekday(m.moment().Time)) })
	python.GetterOf(class, "isoweekday", func(m moment) Value { return int64(weekday(m.moment().Time) + 1) })
	python.GetterOf(class, "toordinal", func(m moment) Value { return m.moment().fields().date().Time.Unix()/86_400 + epochOrdinal })
	python.GetterOf(class, "timetuple", func(m moment) Value { return structTime(m.moment().Time, -1) })
	python.GetterOf(class, "ctime", func(m moment) Value { return m.moment().Time.Format(time.ANSIC) })
	python.GetterOf(class, "isoformat", func(m moment) Value { return m.moment().Time.Format(time.DateOnly) })
	python.GetterOf(class, "isocalendar", func(m moment) Value {
		year, week := m.moment().Time.ISOWeek()
		return isoDate.holding(integers(year, week, weekday(m.moment().Time)+1))
	})
	operatorPair(class, "add", func(_ *interpreter, a, b Value) Value {
		if _, ok := a.(TimeDelta); ok {
			a, b = b, a
		}
		if delta, ok := b.(TimeDelta); ok {
			return shift(a.(moment), delta, 1)
		}
		return python.NotImplemented
	})
	python.MethodOf(class, "__sub__", "other, /", func(m moment, c call) Value {
		if delta, ok := c.Args[0].(TimeDelta); ok {
			return shift(m, delta, -1)
		} else if python.ClassOf(m) != python.ClassOf(c.Args[0]) {
			return python.NotImplemented
		}
		later, earlier := m.moment(), c.Args[0].(moment).moment()
		if later.Aware != earlier.Aware {
			panic(value.TypeError("can't subtract offset-naive and offset-aware datetimes"))
		}
		return TimeDelta{later.Time.UnixMicro() - earlier.Time.UnixMicro()}
	})
	class.Lacks("fromisocalendar", "resolution")
}

// shift moves a moment forward (sign 1) or back. A date moves by whole days.
func shift(m moment, by TimeDelta, sign int) Value {
	days, rest := by.days()
	_, isDate := m.(Date)
	d := m.moment()
	if d.Time = d.Time.AddDate(0, 0, sign*int(days)); !isDate {
		d.Time = d.Time.Add(time.Duration(int64(sign)*rest) * time.Microsecond)
	}
	if year := d.Time.Year(); year < 1 || year > 9999 {
		panic(value.Errorf("OverflowError", "date value out of range"))
	}
	if isDate {
		return Date{d.Time}
	}
	return d
}

// seenFrom returns the fields of an instant in a time zone, which may be None.
func seenFrom(t time.Time, zone Value) fields {
	return DateTime{t.In(location(zone)), zone != nil}.fields()
}

// defineDays adds the ways of making a date or a datetime.
func defineDays(class *python.Class, from func(fields) Value) {
	class.Static("today", "", func(c call) Value { return from(seenFrom(now(c.In), nil)) })
	class.Static("fromtimestamp", "timestamp, tz=None", func(c call) Value { return from(seenFrom(fromTimestamp(c.Float(0)), c.Args[1])) })
	class.Static("fromisoformat", "text, /", func(c call) Value { return from(parseISO(c.Str(0), class == dateTimeClass)) })
	class.Static("fromordinal", "ordinal, /", func(c call) Value {
		if c.Int(0) < 1 {
			panic(value.ValueError("ordinal must be >= 1"))
		}
		return from(seenFrom(fromTimestamp(float64(c.Int(0)-epochOrdinal)*86_400), nil))
	})
	class.Set("min", from(firstMoment))
	class.Set("max", from(lastMoment))
}

func defineDateTime() {
	class := dateTimeClass
	class.Static("now", "tz=None", func(c call) Value { return seenFrom(now(c.In), c.Args[0]).dateTime() })
	class.Static("utcnow", "", func(c call) Value { return seenFrom(now(c.In), nil).dateTime() })
	class.Static("utcfromtimestamp", "timestamp, /", func(c call) Value { return seenFrom(fromTimestamp(c.Float(0)), nil).dateTime() })
	class.Static("strptime", "text, format, /", func(c call) Value {
		if _, ok := c.Args[0].(string); !ok {
			panic(value.TypeError("strptime() argument 1 must be str, not %s", strings.TrimSuffix(value.TypeName(c.Args[0]), "Type")))
		}
		return strptime(c.In, c.Str(0), c.Str(1))
	})
	class.Static("combine", "date, time, tzinfo=...", func(c call) Value {
		day, f := as[moment](c.Args[0], "datetime.date").moment().fields(), as[timeOfDay](c.Args[1], "datetime.time").on.fields().with(c)
		f.year, f.month, f.day = day.year, day.month, day.day
		return f.dateTime()
	})
	python.GetterOf(class, "date", func(d DateTime) Value { return d.fields().date() })
	python.GetterOf(class, "timetz", func(d DateTime) Value { return d.fields().timeOfDay() })
	python.GetterOf(class, "time", func(d DateTime) Value { return DateTime{Time: d.Time}.fields().timeOfDay() })
	python.GetterOf(class, "timestamp", func(d DateTime) Value { return float64(d.Time.UnixMicro()) / microsecondsPerSecond })
	python.GetterOf(class, "utctimetuple", func(d DateTime) Value { return structTime(d.Time.UTC(), 0) })
	python.MethodOf(class, "astimezone", "tz=None", func(d DateTime, c call) Value {
		return seenFrom(d.Time, argOr(c, 0, timeZone{name: "UTC"})).dateTime()
	})
	python.MethodOf(class, "isoformat", "sep='T', timespec='auto'", func(d DateTime, c call) Value {
		return d.Time.Format(time.DateOnly) + c.Str(0) + d.isoTime(c.Str(1))
	})
}
