package functions

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cockroachdb/apd/v3"

	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func init() {
	declare("format_number(col, d)", "A number as text, with commas and some digits after the point.", `F.col("height") * 1000, 1`, func(c *Call) expr.Expr {
		if c.typeOf(1) == types.String {
			return c.shaped("number, string -> string?", true, formatByPattern)
		}
		return c.shaped("number, int -> string?", true, formatNumber)
	})
	declare("format_string('format, *cols)", "Values put into a text, as by Java's String.format.", `"%s is %.1f m", "name", "height"`, formatString)
	declare("printf(format, *cols)", "Like format_string, for a format that is in a column.", `F.lit("%-5s|%03d"), "name", "age"`, formatString)
}

func formatNumber(v values) any {
	if v.int(1) < 0 {
		return nil
	}
	return withCommas(withPlaces(v[0], min(v.int(1), 340)))
}

var numberPattern = regexp.MustCompile(`^([^#0,.%;']*)([#,]*)([0,]*)(?:\.(0*)(#*))?([^#0,.%;'E]*)$`)

// formatByPattern takes the plain patterns of Java's DecimalFormat, such as $#,##0.00.
func formatByPattern(v values) any {
	parts := numberPattern.FindStringSubmatch(v.text(1))
	if parts == nil {
		panic(value.Unsupported("Shufflescope does not support the pattern {{.name}} in format_number", "name", v[1]).WithHint("Use one such as #,##0.00."))
	}
	digits, negative := strings.CutPrefix(withPlaces(v[0], len(parts[4])+len(parts[5])), "-")
	whole, fraction, _ := strings.Cut(digits, ".")
	if whole = padded(whole, "0", strings.Count(parts[3], "0")); strings.Contains(parts[2]+parts[3], ",") {
		whole = withCommas(whole)
	}
	if whole == "0" && parts[3] == "" && parts[4] != "" {
		whole = ""
	}
	for len(fraction) > len(parts[4]) && strings.HasSuffix(fraction, "0") {
		fraction = fraction[:len(fraction)-1]
	}
	return map[bool]string{true: "-"}[negative] + parts[1] + strings.TrimSuffix(whole+"."+fraction, ".") + parts[6]
}

// withPlaces rounds the exact binary value, half to even.
func withPlaces(number any, places int) string {
	switch f, isFloat := number.(float64); {
	case !cast.Finite(number):
		return strings.Replace(types.Text(f, types.Double), "Infinity", "∞", 1)
	case isFloat:
		return strconv.FormatFloat(f, 'f', places, 64)
	}
	return cast.Exact(number).Round(places, apd.RoundHalfEven).Repr()
}

func withCommas(number string) string {
	end := strings.IndexByte(number+".", '.')
	for end -= 3; end > 0 && number[end-1] != '-'; end -= 3 {
		number = number[:end] + "," + number[end:]
	}
	return number
}

var specifier = regexp.MustCompile(`%(?:(\d{1,6})\$)?([-#+ 0,]*)(\d{0,6})(?:\.(\d{1,3}))?(.?)`)

func formatString(c *Call) expr.Expr {
	c.convert(0, types.String)
	return c.overFirst(types.String, func(v values) any {
		next := 0
		return specifier.ReplaceAllStringFunc(v.text(0), func(text string) string {
			parts := specifier.FindStringSubmatch(text)
			if fixed, ok := map[string]string{"%": "%", "n": "\n"}[parts[5]]; ok {
				return fixed
			}
			i, err := strconv.Atoi(parts[1])
			if err != nil {
				next++
				i = next
			}
			if i < 1 || i >= len(v) {
				panic(value.Errorf("IllegalArgumentException", "The format '%s' has no value for %s.", v[0], text))
			}
			width, _ := strconv.Atoi(parts[3])
			return padded(convertForFormat(v[i], c.typeOf(i), parts[2], parts[4], parts[5]), parts[2], width)
		})
	})
}

// convertForFormat follows Java, which rounds the printed digits half up, and converts no number to another kind.
func convertForFormat(v any, t *types.Type, flags, precision, verb string) (text string) {
	// Java is handed a time as the number that Spark keeps.
	switch count := v.(type) {
	case types.Days:
		v, t = int64(count), types.Integer
	case types.Micros:
		v, t = int64(count), types.Long
	}
	places, _ := strconv.Atoi(cmp.Or(precision, "6"))
	switch lower := strings.ToLower(verb); {
	case lower == "b":
		text = strconv.FormatBool(v != nil && v != false)
	case lower == "s" || v == nil || !cast.Finite(v):
		if text = types.Text(v, t); precision != "" && cast.Finite(v) {
			text = substring(text, 1, places)
		}
	case verb == "d" && t.IsIntegral():
		text = signedAndGrouped(types.Text(v, t), flags)
	case (lower == "x" || verb == "o") && t.IsIntegral():
		text = fmt.Sprintf("%"+lower, uint64(v.(int64))&(1<<(8*t.DefaultSize())-1))
	case verb == "c" && t.IsIntegral():
		text = string(rune(v.(int64)))
	case verb == "f" && t.IsFloating():
		text = signedAndGrouped(cast.Exact(v).Round(places, apd.RoundHalfUp).Repr(), flags)
		if v.(float64) < 0 && text[0] != '-' {
			text = "-" + strings.TrimLeft(text, "+ ")
		}
	case lower == "e" && t.IsFloating():
		text = signedAndGrouped(strconv.FormatFloat(v.(float64), 'e', places, 64), flags)
	case strings.ContainsAny(lower, "gaht(<"):
		panic(value.Unsupported("Shufflescope does not support %{{.verb}} in a format", "verb", verb))
	default:
		panic(value.Errorf("IllegalArgumentException", "%%%s cannot format a value of type %s.", verb, t.SQL()).WithHint("%d takes whole numbers, %f doubles, and %s anything."))
	}
	if verb != strings.ToLower(verb) {
		return strings.ToUpper(text)
	}
	return text
}

func signedAndGrouped(number, flags string) string {
	if strings.Contains(flags, ",") {
		number = withCommas(number)
	}
	if i := strings.IndexAny(flags, "+ "); i >= 0 && number[0] != '-' {
		return flags[i:i+1] + number
	}
	return number
}

func padded(text, flags string, width int) string {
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
