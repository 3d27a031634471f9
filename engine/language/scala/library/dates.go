package library

import (
	"strings"
	"time"

	"shufflescope/engine/jvm"
	"shufflescope/engine/language/scala"
	"shufflescope/engine/sql/timeformat"
	"shufflescope/engine/value"
)

// The classes of dates and times. The JVM's own zone is UTC.
var (
	utilDateClass      = scala.NewClass("java.util.Date", scala.Serializable)
	DateClass          = scala.NewClass("java.sql.Date", utilDateClass.Of())
	TimestampClass     = scala.NewClass("java.sql.Timestamp", utilDateClass.Of())
	LocalDateClass     = scala.NewClass("java.time.LocalDate", scala.Serializable)
	LocalDateTimeClass = scala.NewClass("java.time.LocalDateTime", scala.Serializable)
	dateFormatClass    = scala.NewClass("java.text.SimpleDateFormat", scala.Serializable)
	formatterClass     = scala.NewClass("java.time.format.DateTimeFormatter")
)

// Moment is a value of one of them.
type Moment struct {
	scala.Header
	Time time.Time
}

// NewMoment drops the time of day from a LocalDate.
func NewMoment(class *scala.Class, t time.Time) Moment {
	if class == LocalDateClass {
		t = t.Truncate(24 * time.Hour)
	}
	return Moment{scala.Header{Of: class}, t.UTC()}
}

func (m Moment) Repr() string { return m.String() }

func (m Moment) String() string {
	switch m.Of {
	case utilDateClass:
		return m.Time.Format("Mon Jan 02 15:04:05 MST 2006")
	case TimestampClass:
		return m.Time.Format(time.DateTime) + "." + strings.TrimPrefix(max(m.Time.Format(".999999999"), ".0"), ".")
	case LocalDateTimeClass:
		return strings.TrimSuffix(m.Time.Format("2006-01-02T15:04:05.999999999"), ":00")
	}
	return m.Time.Format(time.DateOnly)
}

func (m Moment) HashCode() int32 {
	if year := int32(m.Time.Year()); m.Of == LocalDateClass {
		return year&^0x7FF ^ (year<<11 + int32(m.Time.Month())<<6 + int32(m.Time.Day()))
	}
	return jvm.Long(m.Time.UnixMilli()).HashCode()
}

func (m Moment) Compare(other Value) (int, bool) {
	o, ok := other.(Moment)
	return m.Time.Compare(o.Time), ok
}

type dateFormat struct {
	scala.Header
	layout timeformat.Layout
}

func init() {
	for class, layout := range map[*scala.Class]string{
		utilDateClass: "", DateClass: "2006-1-2", TimestampClass: "2006-1-2 15:4:5", LocalDateClass: time.DateOnly, LocalDateTimeClass: "2006-01-02T15:04:05",
	} {
		defineMoment(class, layout)
	}
	utilDateClass.Def("this()", func(c call) Value { return NewMoment(utilDateClass, Now(c.In)) })
	scala.Def(utilDateClass, "getTime: Long", func(m Moment, _ call) Value { return jvm.Long(m.Time.UnixMilli()) })
	scala.Def(DateClass, "toLocalDate: LocalDate", func(m Moment, _ call) Value { return NewMoment(LocalDateClass, m.Time) })
	scala.Def(TimestampClass, "toLocalDateTime: LocalDateTime", func(m Moment, _ call) Value { return NewMoment(LocalDateTimeClass, m.Time) })
	for _, class := range []*scala.Class{LocalDateClass, LocalDateTimeClass} {
		class.Companion().Def("now(): "+class.Name, func(c call) Value { return NewMoment(class, Now(c.In)) })
		class.Companion().Def("of(year: Int, month: Int, day: Int, hour: Int = 0, minute: Int = 0, second: Int = 0): "+class.Name, func(c call) Value {
			return NewMoment(class, time.Date(c.Int(0), time.Month(c.Int(1)), c.Int(2), c.Int(3), c.Int(4), c.Int(5), 0, time.UTC))
		})
		class.Companion().Def("parse(text: String, formatter: DateTimeFormatter): "+class.Name, func(c call) Value {
			return scala.Arg[*dateFormat](c, 1, "DateTimeFormatter").parse(class, c.Str(0))
		})
		scala.Def(class, "format(formatter: DateTimeFormatter): String", func(m Moment, c call) Value {
			return scala.Arg[*dateFormat](c, 0, "DateTimeFormatter").layout.Format(m.Time)
		})
		scala.Def(class, "plusDays(days: Long): This", func(m Moment, c call) Value { return NewMoment(class, m.Time.AddDate(0, 0, int(c.Long(0)))) })
		scala.Def(class, "minusDays(days: Long): This", func(m Moment, c call) Value { return NewMoment(class, m.Time.AddDate(0, 0, -int(c.Long(0)))) })
		for name, read := range map[string]func(time.Time) int{
			"Year": time.Time.Year, "MonthValue": func(t time.Time) int { return int(t.Month()) }, "DayOfMonth": time.Time.Day, "Hour": time.Time.Hour, "Minute": time.Time.Minute,
		} {
			scala.Def(class, "get"+name+": Int", func(m Moment, _ call) Value { return integer(read(m.Time)) })
		}
	}

	dateFormatClass.Def("this(pattern: String)", func(c call) Value {
		return &dateFormat{scala.Header{Of: dateFormatClass}, timeformat.Legacy.ForReading(c.Str(0))}
	})
	formatterClass.Companion().Def("ofPattern(pattern: String): DateTimeFormatter", func(c call) Value {
		return &dateFormat{scala.Header{Of: formatterClass}, new(timeformat.Compile(c.Str(0)))}
	})
	scala.Def(dateFormatClass, "parse(text: String): java.util.Date", func(f *dateFormat, c call) Value { return f.parse(utilDateClass, c.Str(0)) })
	for _, class := range []*scala.Class{dateFormatClass, formatterClass} {
		scala.Def(class, "format(date: _): String", func(f *dateFormat, c call) Value {
			if scala.IsNumber(c.Args[0]) {
				return f.layout.Format(time.UnixMilli(c.Long(0)).UTC())
			}
			return f.layout.Format(scala.Arg[Moment](c, 0, "Date").Time)
		})
	}
}

func (f *dateFormat) parse(class *scala.Class, text string) Value {
	stamp, ok := f.layout.Parse(text)
	if !ok {
		panic(value.Errorf("ParseException", "Unparseable date: \"%s\"", text))
	}
	return NewMoment(class, stamp.In(time.UTC))
}

func defineMoment(class *scala.Class, layout string) {
	if class.Inherits(utilDateClass) {
		class.Def("this(millis: Long)", func(c call) Value { return NewMoment(class, time.UnixMilli(c.Long(0))) })
	}
	class.Companion().Def("valueOf, parse(text: _): "+class.Qualified, func(c call) Value {
		if other, ok := c.Args[0].(Moment); ok {
			return NewMoment(class, other.Time)
		}
		t, err := time.Parse(layout, c.Str(0))
		if err != nil {
			panic(value.Errorf("IllegalArgumentException", "%s cannot be read as a %s", c.Str(0), class.Name))
		}
		return NewMoment(class, t)
	})
	class.Def("compareTo(other: _): Int", func(c call) Value { return integer(c.In.Compare(c.Self, c.Args[0])) })
	class.Def("before, isBefore(other: _): Boolean", func(c call) Value { return c.In.Compare(c.Self, c.Args[0]) < 0 })
	class.Def("after, isAfter(other: _): Boolean", func(c call) Value { return c.In.Compare(c.Self, c.Args[0]) > 0 })
}
