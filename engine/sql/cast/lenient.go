package cast

import (
	"encoding/binary"
	"math"
	"math/big"
	"strings"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// lenient is the cast between two types that are not nested, with ANSI mode off.
// It never fails, and it allows a few pairs of types that ANSI mode refuses.
func lenient(from, to *types.Type, rules *expr.Semantics) func(any) any {
	switch {
	case from == types.String && to.IsIntegral():
		return func(v any) any { return Parse(withoutFraction(trimmed(v.(string))), to) }
	case from == types.String && !to.IsInterval() && to != types.Null:
		return func(v any) any { return ParseIn(v.(string), to, rules.Zone) }
	case from.IsNumeric() && to.IsIntegral():
		return func(v any) any { return Wrap(v, to) }
	case from.IsIntegral() && to == types.Binary:
		return func(v any) any {
			return value.Bytes(binary.BigEndian.AppendUint64(nil, uint64(v.(int64)))[8-from.DefaultSize():])
		}
	case from == types.Date && (to.IsNumeric() || to == types.Boolean):
		return func(any) any { return nil }
	case from == types.Timestamp && to == types.Boolean:
		return func(v any) any { return v != types.Micros(0) }
	case from == types.Boolean && to == types.Timestamp:
		return func(v any) any { return map[any]types.Micros{true: 1}[v] }
	}
	strict := Converter(from, to, rules.WithANSI(true))
	if strict == nil || from.IsInterval() {
		return strict
	}
	return func(v any) any { return OrNull(func() any { return strict(v) }) }
}

// withoutFraction cuts 3.9 to 3, and .5 to 0.
func withoutFraction(text string) string {
	whole, fraction, found := strings.Cut(text, ".")
	switch {
	case !found || strings.Trim(fraction, "0123456789") != "":
		return text
	case strings.Trim(whole, "+-") == "":
		return whole + "0"
	}
	return whole
}

// Wrap returns a number as a whole one, as Java does: it keeps the low bits, though a float first stops at the end of an int or a long.
func Wrap(v any, to *types.Type) int64 {
	var whole int64
	switch v := v.(type) {
	case int64:
		whole = v
	case types.Decimal:
		whole = int64(new(big.Int).And(v.Whole(), new(big.Int).SetUint64(math.MaxUint64)).Uint64())
	case float64:
		whole = saturated(v)
		if to != types.Long {
			whole = min(max(whole, math.MinInt32), math.MaxInt32)
		}
	}
	spare := 64 - 8*to.DefaultSize()
	return whole << spare >> spare
}

func saturated(f float64) int64 {
	switch {
	case math.IsNaN(f):
		return 0
	case f >= math.MaxInt64:
		return math.MaxInt64
	}
	return int64(max(f, math.MinInt64))
}
