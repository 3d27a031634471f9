package jvm

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cockroachdb/apd/v3"

	"shufflescope/engine/value"
	"shufflescope/engine/value/numeric"
)

// Formatted is an argument of String.format.
type Formatted struct {
	// Value is nil, a bool, an int64, a float64, an *apd.Decimal, or anything else that has only its Text.
	Value      value.Value
	Text, Type string
	// Bits is the width of a whole number, and 0 for any other value.
	Bits int
}

// Specifier matches a gap in a format.
var Specifier = regexp.MustCompile(`%(?:(\d{1,6})\$)?([-#+ 0,]*)(\d{0,6})(?:\.(\d{1,3}))?(.?)`)

// Format is String.format.
func Format(format string, args []Formatted) string {
	next := 0
	return Specifier.ReplaceAllStringFunc(format, func(text string) string {
		parts := Specifier.FindStringSubmatch(text)
		if fixed, ok := map[string]string{"%": "%", "n": "\n"}[parts[5]]; ok {
			return fixed
		}
		i, err := strconv.Atoi(parts[1])
		if err != nil {
			next++
			i = next
		}
		if i < 1 || i > len(args) {
			panic(value.Errorf("IllegalArgumentException", "The format '%s' has no value for %s.", format, text))
		}
		width, _ := strconv.Atoi(parts[3])
		return Padded(args[i-1].converted(parts[2], parts[4], parts[5]), parts[2], width)
	})
}

// converted rounds the printed digits half up, and converts no number to another kind.
func (arg Formatted) converted(flags, precision, verb string) (text string) {
	places, _ := strconv.Atoi(cmp.Or(precision, "6"))
	exact, _ := arg.Value.(*apd.Decimal)
	x, isDouble := arg.Value.(float64)
	endless := isDouble && (math.IsNaN(x) || math.IsInf(x, 0))
	if isDouble && !endless {
		exact, _ = new(apd.Decimal).SetFloat64(x)
	}
	switch lower := strings.ToLower(verb); {
	case lower == "b":
		text = strconv.FormatBool(arg.Value != nil && arg.Value != false)
	case lower == "s" || arg.Value == nil || endless:
		if text = arg.Text; precision != "" && !endless {
			text = fmt.Sprintf("%.*s", places, text)
		}
	case verb == "d" && arg.Bits > 0:
		text = signedAndGrouped(strconv.FormatInt(arg.Value.(int64), 10), flags)
	case (lower == "x" || verb == "o") && arg.Bits > 0:
		text = fmt.Sprintf("%"+lower, uint64(arg.Value.(int64))&(1<<arg.Bits-1))
	case verb == "c" && arg.Bits > 0:
		text = string(rune(arg.Value.(int64)))
	case verb == "f" && exact != nil:
		text = signedAndGrouped(Rounded(exact, places, apd.RoundHalfUp).Text('f'), flags)
	case lower == "e" && isDouble:
		text = signedAndGrouped(strconv.FormatFloat(x, 'e', places, 64), flags)
	case strings.ContainsAny(lower, "gaht(<"):
		panic(value.Unsupported("Shufflescope does not support %{{.verb}} in a format", "verb", verb))
	default:
		panic(value.Errorf("IllegalArgumentException", "%%%s cannot format a value of type %s.", verb, arg.Type).WithHint("%d takes whole numbers, %f doubles, and %s anything."))
	}
	if verb != strings.ToLower(verb) {
		return strings.ToUpper(text)
	}
	return text
}

// Rounded is BigDecimal's setScale, except that a negative number which rounds to zero keeps its sign.
func Rounded(n *apd.Decimal, places int, rounding apd.Rounder) *apd.Decimal {
	unscaled := n.Coeff.MathBigInt()
	if n.Negative {
		unscaled.Neg(unscaled)
	}
	rounded := apd.NewWithBigInt(new(apd.BigInt).SetMathBigInt(numeric.Shifted(unscaled, places+int(n.Exponent), rounding)), int32(-places))
	rounded.Negative = n.Negative
	return rounded
}

func signedAndGrouped(number, flags string) string {
	if strings.Contains(flags, ",") {
		number = WithCommas(number)
	}
	if i := strings.IndexAny(flags, "+ "); i >= 0 && number[0] != '-' {
		return flags[i:i+1] + number
	}
	return number
}

// WithCommas groups the digits before the point.
func WithCommas(number string) string {
	end := strings.IndexByte(number+".", '.')
	for end -= 3; end > 0 && number[end-1] != '-'; end -= 3 {
		number = number[:end] + "," + number[end:]
	}
	return number
}

// Padded fills a text up to a width, as a format's flags say.
func Padded(text, flags string, width int) string {
	missing := max(0, width-utf8.RuneCountInString(text))
	digits := strings.TrimLeft(text, "+- ")
	switch {
	case strings.Contains(flags, "-"):
		return text + strings.Repeat(" ", missing)
	case strings.Contains(flags, "0") && text != "null":
		return text[:len(text)-len(digits)] + strings.Repeat("0", missing) + digits
	}
	return strings.Repeat(" ", missing) + text
}
