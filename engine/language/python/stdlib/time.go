package stdlib

import (
	"math"
	"time"

	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// The clock is virtual, so that runs repeat. The driver's and each task's start at the same
// moment. It moves on by a tick when it is read, so that a loop that waits for it ends.
const tick = time.Millisecond

type clock struct{ now time.Time }

func clockOf(in *interpreter) *clock {
	return python.PerProcess(in, clock{}, func(int64) *clock { return &clock{value.ClockStart} })
}

// now reads the virtual clock.
func now(in *python.Interpreter) time.Time {
	now := Peek(in)
	clockOf(in).now = now.Add(tick)
	return now
}

// Peek reads the virtual clock without moving it on, so that all of a query sees one moment.
func Peek(in *python.Interpreter) time.Time {
	in.Note(value.ClockIsSimulated.String())
	return clockOf(in).now
}

func loadTime(_ *interpreter, m *module) {
	for name, origin := range map[string]time.Time{"time": time.Unix(0, 0), "monotonic": value.ClockStart, "perf_counter": value.ClockStart, "process_time": value.ClockStart} {
		m.Define(name, "", func(c call) Value { return now(c.In).Sub(origin).Seconds() })
		m.Define(name+"_ns", "", func(c call) Value { return now(c.In).Sub(origin).Nanoseconds() })
	}
	m.Define("sleep", "seconds, /", sleep)
	for _, name := range []string{"gmtime", "localtime"} {
		m.Define(name, "seconds=None, /", func(c call) Value { return structTime(timeOrNow(c, 0), 0) })
	}
	m.Define("ctime", "seconds=None, /", func(c call) Value { return timeOrNow(c, 0).Format(time.ANSIC) })
	m.Define("asctime", "t=None, /", func(c call) Value { return structOrNow(c, 0).Format(time.ANSIC) })
	m.Define("mktime", "t, /", func(c call) Value { return float64(fromStructTime(c.Args[0]).Unix()) })
	m.Define("strftime", "format, t=None, /", func(c call) Value { return strftime(c.Str(0), structOrNow(c, 1), true) })
	m.Define("strptime", "string, format='%a %b %d %H:%M:%S %Y', /", func(c call) Value {
		return structTime(strptime(c.In, c.Str(0), c.Str(1)).Time, -1)
	})
	m.Set("timezone", int64(0))
	m.Set("tzname", value.Tuple{"UTC", "UTC"})
	export(m, timeRecord.Type)
}

func sleep(c call) Value {
	seconds := c.Float(0)
	if !(seconds >= 0) {
		panic(value.ValueError("sleep length must be non-negative"))
	} else if seconds > math.MaxInt64/1e9 {
		panic(value.Errorf("OverflowError", "timestamp out of range for platform time_t"))
	}
	c.In.Note(phrase.Say("time.sleep does not wait here: it moves a simulated clock on. In a task, it counts in the modelled time."))
	clock, duration := clockOf(c.In), time.Duration(seconds*1e9)
	clock.now = clock.now.Add(duration)
	if c.In.OnSleep != nil {
		c.In.OnSleep(duration)
	}
	return nil
}

func timeOrNow(c call, i int) time.Time {
	if c.Given(i) {
		return fromTimestamp(math.Floor(c.Float(i)))
	}
	return now(c.In)
}

func structOrNow(c call, i int) time.Time {
	if c.Given(i) {
		return fromStructTime(c.Args[i])
	}
	return now(c.In)
}

func fromTimestamp(seconds float64) time.Time {
	if math.IsNaN(seconds) {
		panic(value.ValueError("Invalid value NaN (not a number)"))
	} else if math.Abs(seconds) > 1e16 {
		panic(value.Errorf("OverflowError", "timestamp out of range for platform time_t"))
	}
	whole, fraction := math.Modf(seconds)
	return time.Unix(int64(whole), 1000*int64(math.RoundToEven(fraction*1e6))).UTC()
}

var timeRecord = builtinRecord("time.struct_time", "time.struct_time", "tm_year tm_mon tm_mday tm_hour tm_min tm_sec tm_wday tm_yday tm_isdst")

func structTime(t time.Time, summer int) Value {
	return timeRecord.holding(integers(t.Year(), int(t.Month()), t.Day(), t.Hour(), t.Minute(), t.Second(), weekday(t), t.YearDay(), summer))
}

func fromStructTime(v Value) time.Time {
	fields, ok := value.AsTuple(v)
	if !ok || len(fields) != len(timeRecord.names) {
		panic(value.TypeError("Tuple or struct_time argument required"))
	}
	n := func(i int) int { return int(python.ToInt(fields[i])) }
	return time.Date(n(0), time.Month(n(1)), n(2), n(3), n(4), n(5), 0, time.UTC)
}

// weekday counts from 0 on Monday.
func weekday(t time.Time) int { return (int(t.Weekday()) + 6) % 7 }
