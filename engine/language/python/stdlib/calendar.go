package stdlib

import "shufflescope/engine/value"

func loadCalendar(_ *interpreter, m *module) {
	for name, names := range map[string][]string{
		"month_name": append([]string{""}, monthNames...), "month_abbr": append([]string{""}, value.Mapped(monthNames, abbreviate)...),
		"day_name": dayNames, "day_abbr": value.Mapped(dayNames, abbreviate),
	} {
		m.Set(name, value.ListOf(names))
	}
	m.Define("isleap", "year", func(c call) Value { return daysIn(int(c.Int(0)), 2) == 29 })
	m.Define("weekday", "year, month, day", func(c call) Value { return int64(weekday(fields{}.with(c).date().Time)) })
	m.Define("monthrange", "year, month", func(c call) Value {
		first := fields{day: 1}.with(c)
		return value.Tuple(integers(weekday(first.date().Time), daysIn(first.year, first.month)))
	})
	m.Define("timegm", "tuple", func(c call) Value { return fromStructTime(c.Args[0]).Unix() })
}
