package python

import (
	"errors"
	"math"
	"math/big"
	"strconv"
	"strings"

	"shufflescope/engine/value"
)

func init() {
	floatClass.Constructor("x=0.0, /", newFloat)
	floatClass.Property("real", func(c Call) Value { return c.Self })
	floatClass.Property("imag", func(Call) Value { return 0.0 })
	floatClass.Method("conjugate", "", func(c Call) Value { return c.Self })
	MethodOf(floatClass, "is_integer", "", func(f float64, _ Call) Value { return f == math.Trunc(f) && !math.IsInf(f, 0) })
	MethodOf(floatClass, "as_integer_ratio", "", func(f float64, _ Call) Value {
		switch {
		case math.IsNaN(f):
			panic(value.ValueError("cannot convert NaN to integer ratio"))
		case math.IsInf(f, 0):
			panic(value.Errorf("OverflowError", "cannot convert Infinity to integer ratio"))
		}
		ratio := new(big.Rat).SetFloat64(f)
		return value.Tuple{value.Int(ratio.Num()), value.Int(ratio.Denom())}
	})
	floatClass.Lacks("hex", "fromhex")
}

func newFloat(c Call) Value {
	v := c.Args[0]
	if text, isText := numberText(v); isText {
		f, ok := parseFloatText(text)
		if !ok {
			panic(value.ValueError("could not convert string to float: %s", value.Repr(v)).WithHint(numberHint(text)))
		}
		return f
	}
	if _, isNumber := value.AsFloat(v); !isNumber && !has(v, "__float__") {
		panic(value.TypeError("float() argument must be a string or a real number, not '%s'", value.TypeName(v)))
	}
	return c.In.ToFloat(v)
}

func parseFloatText(text string) (float64, bool) {
	if strings.ContainsAny(text, "xX") { // Go would read hexadecimal
		return 0, false
	}
	if strings.EqualFold(text, "-nan") || strings.EqualFold(text, "+nan") {
		text = text[1:]
	}
	f, err := strconv.ParseFloat(text, 64)
	return f, err == nil || errors.Is(err, strconv.ErrRange)
}
