package cast

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func mustParse(text string, to *types.Type, zone *time.Location) any {
	if v := ParseIn(text, to, zone); v != nil {
		return v
	}
	if n, ok := types.ParseDecimal(strings.TrimSpace(text)); ok && to.Kind == types.DecimalKind && -n.Scale < types.MaxPrecision {
		return Fit(n, to)
	}
	class := "NumberFormatException"
	if to.IsTime() {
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
func Parse(text string, to *types.Type) any { return ParseIn(text, to, time.UTC) }

// ParseIn is Parse for a session in another time zone.
func ParseIn(text string, to *types.Type, zone *time.Location) any {
	switch to {
	case types.String:
		return text
	case types.Binary:
		return value.Bytes(text)
	}
	text = trimmed(text)
	switch {
	case to.IsIntegral():
		if n, err := strconv.ParseInt(text, 10, 8*to.DefaultSize()); err == nil {
			return n
		}
	case to.IsFloating():
		return parseFloat(text, 8*to.DefaultSize())
	case to.Kind == types.DecimalKind:
		if n, ok := types.ParseDecimal(text); ok {
			if fitted, ok := types.FitDecimal(n, to); ok {
				return fitted
			}
		}
	case to == types.Boolean:
		return truthWords[strings.ToLower(text)]
	case to == types.Date:
		day, _, _ := strings.Cut(strings.Replace(text, "T", " ", 1), " ")
		if stamp, ok := ParseStamp(day); ok && !strings.Contains(day, ":") && (day == text || strings.Count(day, "-") == 2) {
			return types.DaysOf(stamp.Clock)
		}
	case to.IsTimestamp():
		if stamp, ok := ParseStamp(text); ok {
			return FromStamp(stamp, to, zone)
		}
	}
	return nil
}

func trimmed(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return r <= ' ' })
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
