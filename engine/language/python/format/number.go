package format

import (
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode"

	"shufflescope/engine/value"
)

const defaultPrecision = 6

func (s spec) integer(v value.Value) string {
	switch {
	case strings.ContainsRune("eEfFgG%", s.code):
		f, _ := value.AsFloat(v)
		if math.IsInf(f, 0) {
			panic(value.Errorf("OverflowError", "int too large to convert to float"))
		}
		return s.float(f)
	case !strings.ContainsRune("bcdoxXn", s.code):
		panic(s.unknownCode(v))
	case s.precision >= 0:
		panic(value.ValueError("Precision not allowed in integer format specifier"))
	case s.noNegativeZero:
		panic(value.ValueError("Negative zero coercion (z) not allowed in integer format specifier"))
	case s.code == 'c' && s.sign != 0:
		panic(value.ValueError("Sign not allowed with integer format specifier 'c'"))
	case s.code == 'c' && s.alternate:
		panic(value.ValueError("Alternate form (#) not allowed with integer format specifier 'c'"))
	case s.code == 'c':
		if _, isBig := v.(*big.Int); isBig {
			panic(value.Errorf("OverflowError", "Python int too large to convert to C long"))
		}
		return s.pad("", character(v))
	}
	return s.whole(v)
}

func character(v value.Value) string {
	code, ok := value.AsInt(v)
	if !ok || code < 0 || code > unicode.MaxRune {
		panic(value.Errorf("OverflowError", "%%c arg not in range(0x110000)"))
	}
	return string(rune(code))
}

var bases = map[rune]int{'b': 2, 'o': 8, 'x': 16, 'X': 16}

// whole writes an int. Its precision, which only % allows, is the least number of digits.
func (s spec) whole(v value.Value) string {
	n, _ := value.AsBig(v)
	var digits, mark string
	if base, ok := bases[s.code]; !ok {
		digits = value.Repr(value.Int(n))
	} else if digits = n.Text(base); s.alternate {
		mark = "0" + string(s.code)
	}
	if s.code == 'X' {
		digits = strings.ToUpper(digits)
	}
	digits = strings.TrimPrefix(digits, "-")
	return s.number(s.signOf(n.Sign() < 0)+mark, withZeros(digits, s.precision), "")
}

func withZeros(digits string, length int) string {
	return strings.Repeat("0", max(length-len(digits), 0)) + digits
}

func (s spec) signOf(negative bool) string {
	switch {
	case negative:
		return "-"
	case s.sign == '+' || s.sign == ' ':
		return string(s.sign)
	}
	return ""
}

// number lays out a number: its digits before any point, which are grouped, and the rest.
func (s spec) number(prefix, digits, rest string) string {
	if s.grouping == 0 || digits == "" {
		return s.pad(prefix, digits+rest)
	}
	size := 3
	if bases[s.code] != 0 {
		size = 4
	}
	// Zeros that fill the width are grouped too.
	if room := s.width - len(prefix) - len(rest); s.fill == '0' && s.align == '=' && room > 0 {
		digits = withZeros(digits, room-(room-1)/(size+1))
	}
	var grouped strings.Builder
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%size == 0 {
			grouped.WriteByte(s.grouping)
		}
		grouped.WriteByte(digits[i])
	}
	return s.pad(prefix, grouped.String()+rest)
}

func (s spec) float(f float64) string {
	if s.code != 0 && !strings.ContainsRune("eEfFgGn%", s.code) {
		panic(s.unknownCode(f))
	}
	suffix := ""
	if s.code == '%' {
		f, suffix = f*100, "%"
	}
	text := s.magnitude(math.Abs(f))
	if unicode.IsUpper(s.code) {
		text = strings.ToUpper(text)
	}
	return s.signed(text+suffix, math.Signbit(f) && !math.IsNaN(f))
}

func (s spec) signed(text string, negative bool) string {
	if s.noNegativeZero && strings.Trim(text, "0.eE+%") == "" {
		negative = false
	}
	rest := strings.TrimLeft(text, "0123456789")
	return s.number(s.signOf(negative), text[:len(text)-len(rest)], rest)
}

func (s spec) magnitude(f float64) string {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return value.FloatRepr(f)
	}
	precision := s.precision
	if precision < 0 {
		precision = defaultPrecision
	}
	var text string
	switch code := unicode.ToLower(s.code); {
	case code == 'e':
		text = strconv.FormatFloat(f, 'e', precision, 64)
	case code == 'f' || code == '%':
		text = strconv.FormatFloat(f, 'f', precision, 64)
	case code == 0 && s.precision < 0:
		text = value.FloatRepr(f)
	default:
		text = s.general(f, max(precision, 1))
	}
	if s.alternate && !strings.Contains(text, ".") {
		mantissa, exponent := splitExponent(text)
		return mantissa + "." + exponent
	}
	return text
}

// general writes so many significant digits, with an exponent only if f is very large or small.
func (s spec) general(f float64, digits int) string {
	mantissa, exponent := splitExponent(strconv.FormatFloat(f, 'e', digits-1, 64))
	power, _ := strconv.Atoi(exponent[1:])
	// Without a code there is always a digit after the point, and it counts as significant.
	limit := digits
	if s.code == 0 {
		limit--
	}
	if -4 <= power && power < limit {
		mantissa, exponent = strconv.FormatFloat(f, 'f', digits-1-power, 64), ""
	}
	if !s.alternate && strings.Contains(mantissa, ".") {
		mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")
	}
	if s.code == 0 && exponent == "" && !strings.Contains(mantissa, ".") {
		mantissa += ".0"
	}
	return mantissa + exponent
}

func splitExponent(text string) (mantissa, exponent string) {
	if i := strings.IndexByte(text, 'e'); i >= 0 {
		return text[:i], text[i:]
	}
	return text, ""
}

// Truncate returns int(f).
func Truncate(f float64) value.Value {
	switch {
	case math.Abs(f) < 1<<63:
		return int64(f)
	case math.IsNaN(f):
		panic(value.ValueError("cannot convert float NaN to integer"))
	case math.IsInf(f, 0):
		panic(value.Errorf("OverflowError", "cannot convert float infinity to integer"))
	}
	n, _ := big.NewFloat(f).Int(nil)
	return value.Int(n)
}

// Numeric returns format(v, written) for another kind of number. write gives its text, with any minus
// sign, for a code and a precision, which are 0 and -1 if left out. Numeric groups and pads that text.
func Numeric(v value.Value, written string, write func(code rune, precision int) string) string {
	s := parseSpec(written, v, 0)
	return s.signed(strings.CutPrefix(write(s.code, s.precision), "-"))
}
