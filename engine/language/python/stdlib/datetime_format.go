package stdlib

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// shorthands are the directives that stand for several others.
var shorthands = map[byte]string{
	'c': "%a %b %e %H:%M:%S %Y", 'x': "%m/%d/%y", 'X': "%H:%M:%S", 'D': "%m/%d/%y", 'F': "%Y-%m-%d",
	'T': "%H:%M:%S", 'R': "%H:%M", 'r': "%I:%M:%S %p", 'h': "%b", 'n': "\n", 't': "\t",
}

var (
	namedFields     = map[byte]string{'a': "Mon", 'A': "Monday", 'b': "Jan", 'B': "January", 'p': "PM", 'P': "pm"}
	directiveSyntax = regexp.MustCompile(`(?s)%[-_^:]?.`)
)

// strftime is that of Linux, in the C locale.
func strftime(layout string, t time.Time, aware bool) string {
	return directiveSyntax.ReplaceAllStringFunc(layout, func(directive string) string {
		code, flag := directive[len(directive)-1], directive[1:len(directive)-1]
		if n, width, ok := numericField(code, t); ok {
			switch {
			case flag == "-":
				return strconv.Itoa(n)
			case flag == "_" || strings.IndexByte("ekl", code) >= 0:
				return fmt.Sprintf("%*d", width, n)
			}
			return fmt.Sprintf("%0*d", width, n)
		}
		switch {
		case namedFields[code] != "" && flag == "^":
			return strings.ToUpper(t.Format(namedFields[code]))
		case namedFields[code] != "":
			return t.Format(namedFields[code])
		case shorthands[code] != "":
			return strftime(shorthands[code], t, aware)
		case (code == 'z' || code == 'Z') && !aware:
			return ""
		case code == 'z':
			return zoneOf(t).offsetText(flag)
		case code == 'Z':
			return zoneOf(t).Str()
		case code == '%':
			return "%"
		}
		return directive
	})
}

func numericField(code byte, t time.Time) (n, width int, ok bool) {
	isoYear, isoWeek := t.ISOWeek()
	switch code {
	case 'Y':
		return t.Year(), 1, true
	case 'y':
		return t.Year() % 100, 2, true
	case 'C':
		return t.Year() / 100, 2, true
	case 'G':
		return isoYear, 1, true
	case 'm':
		return int(t.Month()), 2, true
	case 'd', 'e':
		return t.Day(), 2, true
	case 'j':
		return t.YearDay(), 3, true
	case 'H', 'k':
		return t.Hour(), 2, true
	case 'I', 'l':
		return (t.Hour()+11)%12 + 1, 2, true
	case 'M':
		return t.Minute(), 2, true
	case 'S':
		return t.Second(), 2, true
	case 'f':
		return t.Nanosecond() / 1000, 6, true
	case 's':
		return int(t.Unix()), 1, true
	case 'w':
		return int(t.Weekday()), 1, true
	case 'u':
		return weekday(t) + 1, 1, true
	case 'U':
		return (t.YearDay() + 6 - int(t.Weekday())) / 7, 2, true
	case 'W':
		return (t.YearDay() + 6 - weekday(t)) / 7, 2, true
	case 'V':
		return isoWeek, 2, true
	}
	return 0, 0, false
}

var (
	monthNames = strings.Fields("January February March April May June July August September October November December")
	dayNames   = strings.Fields("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")

	// fieldSyntax is what strptime accepts for each directive, the longer spellings first.
	fieldSyntax = map[byte]string{
		'Y': `\d{4}`, 'y': `\d\d`, 'm': `1[0-2]|0?[1-9]`, 'd': `[12]\d|3[01]|[0 ]?[1-9]`, 'j': `36[0-6]|3[0-5]\d|[12]\d\d|0?[1-9]\d|0{0,2}[1-9]`,
		'H': `2[0-3]|[01]?\d`, 'I': `1[0-2]|0?[1-9]`, 'M': `[0-5]?\d`, 'S': `6[01]|[0-5]?\d`, 'f': `\d{1,6}`, 'p': `am|pm`, 'w': `[0-6]`, 'u': `[1-7]`,
		'B': strings.Join(monthNames, "|"), 'b': strings.Join(value.Mapped(monthNames, abbreviate), "|"),
		'A': strings.Join(dayNames, "|"), 'a': strings.Join(value.Mapped(dayNames, abbreviate), "|"),
		'z': `[+-]\d\d:?[0-5]\d(?::?[0-5]\d)?|(?-i:Z)`, 'Z': `utc|gmt`,
	}
	layoutPart                   = regexp.MustCompile(`(?s)%.?|\s+|[^%\s]+`)
	parsedInFull                 = strings.NewReplacer("%%", "%%", "%c", "%a %b %d %H:%M:%S %Y", "%x", shorthands['x'], "%X", shorthands['X'])
	strptimeAdvice phrase.Phrase = "The format must spell out the whole text, with %Y for the year, %m for the month and %d for the day. Check for a header line too."
)

func abbreviate(name string) string { return name[:3] }

func layoutSyntax(in *interpreter, layout string) *regexp.Regexp {
	return python.PerProcess(in, [2]string{"strptime", layout}, func(int64) *regexp.Regexp {
		return regexp.MustCompile("(?i)^" + layoutPart.ReplaceAllStringFunc(parsedInFull.Replace(strings.ToValidUTF8(layout, "?")), func(part string) string {
			switch {
			case strings.TrimSpace(part) == "":
				return `\s+`
			case part[0] != '%':
				return regexp.QuoteMeta(part)
			case part == "%":
				panic(value.ValueError("stray %% in format '%s'", layout))
			case part == "%%":
				return "%"
			case strings.ContainsAny(part, "UWGV"):
				panic(python.Unsupported("{{.part}} in strptime", "part", part))
			case fieldSyntax[part[1]] == "":
				panic(value.ValueError("'%s' is a bad directive in format '%s'", part[1:], layout))
			}
			return "(?P<" + part[1:] + ">" + fieldSyntax[part[1]] + ")"
		}))
	})
}

func strptime(in *interpreter, text, layout string) DateTime {
	syntax := layoutSyntax(in, layout)
	found := syntax.FindStringSubmatch(text)
	if found == nil {
		panic(value.ValueError("time data %s does not match format %s", value.Repr(text), value.Repr(layout)).WithHint(strptimeAdvice))
	} else if rest := text[len(found[0]):]; rest != "" {
		panic(value.ValueError("unconverted data remains: %s", rest).WithHint(strptimeAdvice))
	}
	f, dayOfYear := fields{year: 1900, month: 1, day: 1}, 0
	for i, code := range syntax.SubexpNames() {
		switch n := number(found[i]); code {
		case "Y":
			f.year = n
		case "y":
			f.year = 1969 + (n+31)%100
		case "m":
			f.month = n
		case "b", "B":
			f.month = 1 + slices.IndexFunc(monthNames, func(name string) bool { return strings.EqualFold(name[:3], found[i][:3]) })
		case "d":
			f.day = n
		case "j":
			dayOfYear = n
		case "H":
			f.hour = n
		case "I":
			if f.hour = n % 12; syntax.SubexpIndex("p") > 0 && strings.EqualFold(found[syntax.SubexpIndex("p")], "pm") {
				f.hour += 12
			}
		case "M":
			f.minute = n
		case "S":
			f.second = n
		case "f":
			f.microsecond = fractionMicroseconds(found[i])
		case "z":
			f.zone = parseOffset(found[i])
		}
	}
	parsed := f.dateTime()
	if dayOfYear > 0 {
		parsed.Time = parsed.Time.AddDate(0, 0, dayOfYear-parsed.Time.YearDay())
	}
	return parsed
}

// number reads digits that a pattern has matched. None at all are 0.
func number(text string) int {
	n, _ := strconv.Atoi(strings.TrimSpace(text))
	return n
}

func fractionMicroseconds(decimals string) int { return number((decimals + "000000")[:6]) }

// parseOffset reads Z, +01, -0130 or +01:30:15.
func parseOffset(text string) Value {
	written := strings.ReplaceAll(text[1:], ":", "") + "000000"
	seconds := 3600*number(written[:2]) + 60*number(written[2:4]) + number(written[4:6])
	if text[0] == '-' {
		seconds = -seconds
	}
	return newTimeZone(TimeDelta{int64(seconds) * microsecondsPerSecond}, "")
}

var (
	isoDateSyntax = regexp.MustCompile(`^(?:(\d{4})-(\d\d)-(\d\d)|(\d{4})(\d\d)(\d\d))(.?)`)
	isoTimeSyntax = regexp.MustCompile(`^T?(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)? ?(Z|[+-]\d\d(?::?\d\d){0,2})?$`)
)

func notISO(text string) *value.Exception {
	if len(text) > 5 && strings.Contains(text[4:6], "W") {
		return python.Unsupported("week dates such as {{.value}}", "value", value.Repr(text))
	}
	return value.ValueError("Invalid isoformat string: %s", value.Repr(text))
}

// parseISO reads a date, and a time of day if one may follow.
func parseISO(text string, withTime bool) fields {
	found := isoDateSyntax.FindStringSubmatch(text)
	if found == nil || found[7] != "" && !withTime {
		panic(notISO(text))
	}
	var f fields
	if found[7] != "" {
		f = parseISOTime(text, len(found[0]))
	}
	f.year, f.month, f.day = number(cmp.Or(found[1], found[4])), number(cmp.Or(found[2], found[5])), number(cmp.Or(found[3], found[6]))
	return f
}

func parseISOTime(text string, from int) fields {
	found := isoTimeSyntax.FindStringSubmatch(text[from:])
	if found == nil {
		panic(notISO(text))
	}
	f := fields{hour: number(found[1]), minute: number(found[2]), second: number(found[3]), microsecond: fractionMicroseconds(found[4])}
	if found[5] != "" {
		f.zone = parseOffset(found[5])
	}
	return f
}

var timeSpecs = map[string]string{
	"hours": "15", "minutes": "15:04", "seconds": "15:04:05", "milliseconds": "15:04:05.000", "microseconds": "15:04:05.000000",
}

// isoTime writes the time of day, and the offset if there is one.
func (d DateTime) isoTime(spec string) string {
	if spec == "auto" {
		if spec = "seconds"; d.Time.Nanosecond() != 0 {
			spec = "microseconds"
		}
	}
	if timeSpecs[spec] == "" {
		panic(value.ValueError("Unknown timespec value"))
	}
	if d.Aware {
		return d.Time.Format(timeSpecs[spec]) + zoneOf(d.Time).offsetText(":")
	}
	return d.Time.Format(timeSpecs[spec])
}
