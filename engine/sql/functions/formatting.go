package functions

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/cockroachdb/apd/v3"

	"shufflescope/engine/jvm"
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
	return jvm.WithCommas(withPlaces(v[0], min(v.int(1), 340)))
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
	if whole = jvm.Padded(whole, "0", strings.Count(parts[3], "0")); strings.Contains(parts[2]+parts[3], ",") {
		whole = jvm.WithCommas(whole)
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

func formatString(c *Call) expr.Expr {
	c.convert(0, types.String)
	return c.overFirst(types.String, func(v values) any {
		return jvm.Format(v.text(0), value.Tabulated(len(v)-1, func(i int) jvm.Formatted { return forFormat(v[i+1], c.typeOf(i+1)) }))
	})
}

// forFormat hands Java a time as the number that Spark keeps.
func forFormat(v any, t *types.Type) jvm.Formatted {
	switch count := v.(type) {
	case types.Days:
		v, t = int64(count), types.Integer
	case types.Micros:
		v, t = int64(count), types.Long
	}
	arg := jvm.Formatted{Value: v, Text: types.Text(v, t), Type: t.SQL()}
	if t.IsIntegral() {
		arg.Bits = 8 * t.DefaultSize()
	}
	return arg
}
