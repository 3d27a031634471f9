package parser

import (
	"encoding/hex"
	"math"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// literal parses a constant, or returns nil if none comes next.
func (p *parser) literal() ast.Expr {
	first, beforeString := p.next, p.ahead(1).kind == stringToken
	var v any
	t := types.Null
	switch {
	case p.peek().kind == stringToken:
		v, t = p.stringLiteral(), types.String
	case p.seesNumber():
		v, t = p.number()
	case p.sees("TRUE") || p.sees("FALSE"):
		v, t = p.take().key == "TRUE", types.Boolean
	case beforeString && slices.Contains([]string{"DATE", "TIME", "TIMESTAMP", "TIMESTAMP_LTZ", "TIMESTAMP_NTZ"}, p.peek().key):
		v, t = p.time()
	case beforeString && p.accept("X"):
		bytes, err := hex.DecodeString(p.peek().text)
		if err != nil {
			p.fail("pairs of hexadecimal digits")
		}
		p.take()
		v, t = value.Bytes(bytes), types.Binary
	case p.sees("INTERVAL") && (beforeString || p.ahead(1).kind == numberToken || p.ahead(1).key == "-"):
		p.take()
		v, t = p.interval()
	case !p.accept("NULL"):
		return nil
	}
	return ast.NewLiteral(p.since(first), v, t)
}

// time parses DATE '2024-12-31' and its kin. A TIMESTAMP that names a zone is a moment, whatever that word means otherwise.
func (p *parser) time() (any, *types.Type) {
	word := p.peek().key
	t := p.dataType()
	text := p.peek()
	if stamp, _ := cast.ParseStamp(text.text); word == "TIMESTAMP" && stamp.Zone != nil {
		t = types.Timestamp
	}
	v := cast.ParseIn(p.take().text, t, p.rules.Zone)
	if v == nil {
		panic(p.place(text.from, text.to).Mark(value.Errorf("ParseException", "[INVALID_TYPED_LITERAL] '%s' is no %s.", text.text, t).WithHint("Write one that begins like '2024-12-31'.")))
	}
	return v, t
}

func (p *parser) seesNumber() bool {
	return p.peek().kind == numberToken || p.sees("-") && p.ahead(1).kind == numberToken
}

// numberSuffixes gives nil for a decimal, whose type depends on its digits.
var numberSuffixes = map[string]*types.Type{
	"Y": types.Byte, "S": types.Short, "L": types.Long, "F": types.Float, "D": types.Double, "BD": nil,
}

func (p *parser) number() (any, *types.Type) {
	sign := p.acceptAny("-")
	digits := strings.TrimRight(p.peek().key, "YSLFDB")
	t, suffixed := numberSuffixes[p.peek().key[len(digits):]]
	digits = sign + digits
	if n, err := strconv.ParseInt(digits, 10, 64); err == nil && !suffixed {
		t = ast.WholeNumber(ast.At{}, n).DataType
	} else if !suffixed && strings.Contains(digits, "E") {
		t = types.Double
	} else if n, ok := types.ParseDecimal(digits); t == nil && ok {
		t = types.DecimalFor(n)
	}
	if t == nil || cast.Parse(digits, t) == nil {
		p.fail("a number that fits its type")
	}
	p.take()
	return cast.Parse(digits, t), t
}

// interval parses 1 DAY 2 HOURS, '1' DAY or '1 day 2 hours'.
func (p *parser) interval() (amount int64, t *types.Type) {
	first := p.next
	var words []string
	for p.seesNumber() && len(words) == 0 || p.peek().kind == stringToken || p.peek().kind == numberToken {
		words = append(words, strings.Fields(p.acceptAny("-")+p.take().text)...)
		if _, ok := intervalUnit(p.peek().key); !ok {
			break
		}
		words = append(words, p.take().key)
	}
	p.lacksAs("an interval of several fields, such as YEAR TO MONTH,", "TO")
	for pair := range slices.Chunk(words, 2) {
		count, err := strconv.ParseFloat(pair[0], 64)
		unit, ok := intervalUnit(pair[len(pair)-1])
		if err != nil || !ok {
			t = nil
			break
		}
		own, size := types.IntervalOf(unit, unit), count*float64(unit.Size)
		amount += int64(size)
		if math.Abs(size) >= math.MaxInt64 || !own.Holds(amount) {
			p.next = first
			p.fail("an interval that is not so long")
		}
		if t != nil {
			own = types.Wider(t, own)
		}
		if t = own; t == nil {
			panic(p.since(first).Mark(value.Unsupported("Shufflescope does not support an interval that mixes months with days").WithHint("Add two intervals, one after the other.")))
		}
	}
	if t == nil {
		p.next = first
		p.fail("an interval such as 3 DAYS")
	}
	return amount, t
}

func intervalUnit(word string) (types.IntervalUnit, bool) {
	name, times := strings.TrimSuffix(strings.ToLower(word), "s"), int64(1)
	if name == "week" {
		name, times = "day", 7
	}
	for _, unit := range types.IntervalUnits {
		if unit.Name == name {
			unit.Size *= times
			return unit, true
		}
	}
	return types.IntervalUnit{}, false
}
