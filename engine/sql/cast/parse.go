package cast

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"shufflescope/engine/sql/timeformat"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func mustParse(text string, to *types.Type) any {
	if v := Parse(text, to); v != nil {
		return v
	}
	if n, err := decimal.NewFromString(strings.TrimSpace(text)); err == nil && to.Kind == types.DecimalKind && n.Exponent() < types.MaxPrecision {
		return Fit(n, to)
	}
	class := "NumberFormatException"
	if to == types.Date || to == types.Timestamp {
		class = "DateTimeException"
	} else if to == types.Boolean {
		class = "SparkRuntimeException"
	}
	panic(value.Errorf(class, "[CAST_INVALID_INPUT] The text '%s' is not a valid %s.", text, to.SQL()).
		WithHint("ANSI mode is on, as in Spark 4. Mend the value, or use try_cast to get NULL instead."))
}

var truthWords = map[string]any{
	"true": true, "t": true, "yes": true, "y": true, "1": true,
	"false": false, "f": false, "no": false, "n": false, "0": false,
}

// Parse returns text as a value of a type that is not nested, or nil if it is not one.
func Parse(text string, to *types.Type) any {
	switch to {
	case types.String:
		return text
	case types.Binary:
		return value.Bytes(text)
	}
	text = strings.TrimFunc(text, func(r rune) bool { return r <= ' ' })
	switch {
	case to.IsIntegral():
		if n, err := strconv.ParseInt(text, 10, 8*to.DefaultSize()); err == nil {
			return n
		}
	case to.IsFloating():
		return parseFloat(text, 8*to.DefaultSize())
	case to.Kind == types.DecimalKind:
		if n, err := decimal.NewFromString(text); err == nil {
			if fitted, ok := types.FitDecimal(n, to); ok {
				return fitted
			}
		}
	case to == types.Boolean:
		return truthWords[strings.ToLower(text)]
	case to == types.Date:
		day, _, _ := strings.Cut(strings.Replace(text, "T", " ", 1), " ")
		if t, ok := parseTime(day); ok && !strings.Contains(day, ":") && (day == text || strings.Count(day, "-") == 2) {
			return types.DaysOf(t)
		}
	case to == types.Timestamp:
		if t, ok := parseTime(text); ok {
			return types.MicrosOf(t)
		}
	}
	return nil
}

// parseFloat follows Java, which allows a last d or f and no underscores.
func parseFloat(text string, bits int) any {
	if end := len(text) - 1; end > 0 && strings.Contains("dDfF", text[end:]) && text[end-1] <= '9' {
		text = text[:end]
	}
	f, err := strconv.ParseFloat(text, bits)
	if err != nil && !errors.Is(err, strconv.ErrRange) || strings.Contains(text, "_") {
		return nil
	}
	return f
}

var (
	isoTime  = regexp.MustCompile(`^(\d{4})(?:-(\d\d?)(?:-(\d\d?)(?:[ T](\d\d?)(?::(\d\d?)(?::(\d\d?)(?:\.(\d*))? ?([A-Z+-].*)?)?)?)?)?)?$`)
	onlyTime = regexp.MustCompile(`^\d\d?:\d`)
)

// today is the date on which every run's clock starts. Spark puts a time without a date on the current one.
const today = "2026-01-01 "

func parseTime(text string) (time.Time, bool) {
	if text == "" || text[0] < '0' || text[0] > '9' {
		return time.Time{}, false
	}
	for _, usual := range []string{time.DateOnly, time.DateTime} {
		if len(text) == len(usual) {
			if t, err := time.Parse(usual, text); err == nil {
				return t, true
			}
		}
	}
	if onlyTime.MatchString(text) {
		text = today + text
	}
	match := isoTime.FindStringSubmatch(text)
	if match == nil {
		return time.Time{}, false
	}
	match[7] = (match[7] + "000000")[:6]
	n, zone := [8]int{2: 1, 3: 1}, time.UTC
	for i, digits := range match[1:8] {
		if digits != "" {
			n[i+1], _ = strconv.Atoi(digits)
		}
	}
	t := time.Date(n[1], time.Month(n[2]), n[3], n[4], n[5], n[6], n[7]*1000, zone)
	if match[8] != "" {
		zone = timeformat.Zone(match[8])
	}
	if zone == nil || int(t.Month()) != n[2] || t.Day() != n[3] || t.Minute() != n[5] || t.Second() != n[6] {
		return t, false
	}
	return timeformat.SameClock(t, zone), true
}
