package functions

import (
	"regexp"
	"slices"
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func init() {
	declare("to_number(col, format)", "The decimal that text spells, by a pattern such as $9,999.99.", `F.lit("$1,250.50"), F.lit("$9,999.99")`, toNumber)
	declare("try_to_number(col, format)", "Like to_number, but NULL for text that does not fit.", `"name", F.lit("999")`, orNull(toNumber))
	declare("to_char(col, format)", "A number, a date or bytes as text, by a pattern.", `"height", F.lit("09.999")`, toChar)
	synonyms("to_char", "to_varchar")
}

// digitPattern has digits (0 must be there, 9 may be), with commas and a point among them, and a currency and a sign around them.
type digitPattern struct {
	before, after   []string
	whole, fraction string
	hasPoint        bool
}

var (
	digitPatternParts = regexp.MustCompile(`^((?:S|MI|\$)*)((?:[09]+(?:,[09]+)*)?)(\.?)([09]*)((?:S|MI|PR|\$)*)$`)
	numberSymbol      = regexp.MustCompile(`S|MI|PR|\$`)
)

func (c *Call) digitPattern() digitPattern {
	text := c.constant(1, types.String).(string)
	parts := digitPatternParts.FindStringSubmatch(strings.NewReplacer("G", ",", "D", ".").Replace(strings.ToUpper(text)))
	if parts != nil {
		p := digitPattern{numberSymbol.FindAllString(parts[1], -1), numberSymbol.FindAllString(parts[5], -1), parts[2], parts[4], parts[3] != ""}
		symbols := slices.Sorted(slices.Values(slices.Concat(p.before, p.after)))
		if count := len(symbols); p.digits() > 0 && p.digits() <= types.MaxPrecision && len(slices.Compact(symbols)) == count {
			return p
		}
	}
	panic(ast.Invalid("INVALID_FORMAT.UNEXPECTED_TOKEN", "'%s' is no pattern of a number.", text).
		WithHint("Use 9 or 0 for digits, with a comma, a point, $, and S, MI or PR for the sign, as in S$9,999.99."))
}

func (p digitPattern) digits() int {
	return len(p.whole) - strings.Count(p.whole, ",") + len(p.fraction)
}

func toNumber(c *Call) expr.Expr {
	c.expect("string")
	p := c.digitPattern()
	t := types.DecimalOf(p.digits(), len(p.fraction))
	symbols := strings.NewReplacer("S", "[-+]?", "MI", "-?", "PR", ">?", "$", `\$`)
	spelling := symbols.Replace(strings.Join(p.before, "")) + `([0-9,]*)`
	if p.hasPoint {
		spelling += `\.?`
	}
	if slices.Contains(p.after, "PR") {
		spelling = "<?" + spelling
	}
	spelled := regexp.MustCompile("^" + spelling + "([0-9]*)" + symbols.Replace(strings.Join(p.after, "")) + "$")
	return c.returning(t, true, func(v values) any {
		text := strings.Join(strings.Fields(v.text(0)), "")
		parts := spelled.FindStringSubmatch(text)
		if parts == nil || !p.fits(parts[1]) || len(parts[2]) > len(p.fraction) || parts[1]+parts[2] == "" || strings.Contains(text, "<") != strings.Contains(text, ">") {
			panic(failure("IllegalArgumentException", "INVALID_FORMAT.MISMATCH_INPUT", "'%s' does not fit the pattern '%s'.", v[0], v[1]).WithHint("Use try_to_number to get NULL instead."))
		}
		n, _ := types.ParseDecimal("0" + strings.ReplaceAll(parts[1], ",", "") + "." + parts[2])
		if n, _ = types.FitDecimal(n, t); strings.ContainsAny(text, "-<") {
			return n.Neg()
		}
		return n
	})
}

// fits compares the groups of digits from the right.
func (p digitPattern) fits(whole string) bool {
	wanted, given := strings.Split(p.whole, ","), strings.Split(whole, ",")
	if len(given) > len(wanted) {
		return false
	}
	given = append(make([]string, len(wanted)-len(given)), given...)
	return slices.EqualFunc(wanted, given, func(wanted, given string) bool {
		return len(given) == len(wanted) || len(given) < len(wanted) && wanted[0] == '9'
	})
}

func toChar(c *Call) expr.Expr {
	switch from := c.typeOf(0); {
	case from.IsTime():
		return c.build("date_format", c.Args...)
	case from == types.Binary:
		function := map[string]string{"base64": "base64", "hex": "hex", "utf-8": "decode" + pythonOnly}[strings.ToLower(c.constant(1, types.String).(string))]
		if function == "" {
			panic(ast.Invalid("INVALID_PARAMETER_VALUE.BINARY_FORMAT", "The format for bytes must be base64, hex or utf-8."))
		}
		return c.build(function, c.Args[:len(Find(function).Params)]...)
	case from.IsIntegral():
		c.convert(0, types.DecimalOf(20, 0))
	case from == types.Float:
		c.convert(0, types.DecimalOf(14, 7))
	case from == types.Double:
		c.convert(0, types.DecimalOf(30, 15))
	case from.Kind != types.DecimalKind:
		c.convert(0, types.DecimalOf(38, 18))
	}
	p := c.digitPattern()
	if slices.Contains(p.after, "PR") {
		panic(value.Unsupported("Shufflescope does not support PR in the pattern of {{.name}}", "name", c.Name).WithHint("Use S or MI for the sign."))
	}
	return c.returning(types.String, true, func(v values) any { return p.format(v[0].(types.Decimal)) })
}

// format writes # for each digit of a number that does not fit.
func (p digitPattern) format(n types.Decimal) string {
	whole, fraction, _ := strings.Cut(strings.TrimLeft(n.Trimmed(), "-0"), ".")
	room := p.digits() - len(p.fraction)
	if len(whole) > room || len(fraction) > len(p.fraction) {
		whole, fraction = strings.Repeat("#", room), strings.Repeat("#", len(p.fraction))
	}
	whole = strings.Repeat(" ", room-len(whole)) + whole
	var digits string
	for i, group := range strings.Split(p.whole, ",") {
		if i > 0 && strings.ContainsAny(digits[len(digits)-1:], " #") {
			digits += " "
		} else if i > 0 {
			digits += ","
		}
		part := whole[:len(group)]
		if whole = whole[len(group):]; strings.HasPrefix(group, "0") {
			part = strings.ReplaceAll(part, " ", "0")
		}
		digits += part
	}
	signs := strings.NewReplacer("S", "+", "MI", " ")
	if n.Unscaled.Sign() < 0 {
		signs = strings.NewReplacer("S", "-", "MI", "-")
	}
	digits = signBeforeSpaces.ReplaceAllString(signs.Replace(strings.Join(p.before, ""))+digits, "$2$1")
	if p.hasPoint && strings.HasSuffix(digits, " ") {
		digits = digits[:len(digits)-1] + "0"
	}
	if p.fraction != "" {
		digits += "." + fraction + strings.Repeat("0", len(p.fraction)-len(fraction))
	} else if p.hasPoint {
		digits += " "
	}
	return digits + signs.Replace(strings.Join(p.after, ""))
}

// signBeforeSpaces finds a sign that must move up to its digits.
var signBeforeSpaces = regexp.MustCompile(`^([-+])( +)`)
