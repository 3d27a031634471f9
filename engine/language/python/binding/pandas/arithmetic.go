package pandas

import (
	"math"
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var (
	operators   = map[string]string{"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**", "and": "&", "or": "|", "xor": "^"}
	comparisons = map[string]string{"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
)

func init() {
	for name, symbol := range operators {
		python.MethodOf(seriesClass, "__"+name+"__", "other", func(s *Series, c python.Call) value.Value {
			return compute(c.In, symbol, s, s.operand(c.Args[0]))
		})
		python.MethodOf(seriesClass, "__r"+name+"__", "other", func(s *Series, c python.Call) value.Value {
			return compute(c.In, symbol, s.operand(c.Args[0]), s)
		})
	}
	for name, symbol := range comparisons {
		python.MethodOf(seriesClass, "__"+name+"__", "other", func(s *Series, c python.Call) value.Value {
			return pairwise(s, s.operand(c.Args[0]), boolean, func(a, b value.Value) value.Value {
				if a == nil || b == nil {
					return symbol == "!="
				}
				return c.In.Compare(symbol, a, b)
			})
		})
	}
	each := func(name string, one func(in *python.Interpreter, v value.Value) value.Value) {
		python.MethodOf(seriesClass, name, "", func(s *Series, c python.Call) value.Value {
			return pairwise(s, s, s.dtype, func(v, _ value.Value) value.Value { return one(c.In, v) })
		})
	}
	absolute := func(in *python.Interpreter, v value.Value) value.Value { return in.Call1(in.Builtin("abs"), v) }
	each("abs", absolute)
	each("__abs__", absolute)
	each("__neg__", func(in *python.Interpreter, v value.Value) value.Value { return in.Unary("-", v) })
	each("__invert__", func(in *python.Interpreter, v value.Value) value.Value {
		if truth, ok := v.(bool); ok {
			return !truth
		}
		return in.Unary("~", v)
	})
}

// operand spreads a constant over the Series' length. As in NumPy, it takes the Series' own width if it is of that kind.
func (s *Series) operand(v value.Value) *Series {
	d := object
	switch v := v.(type) {
	case *Series:
		if v.first != s.first || len(v.items) != len(s.items) {
			panic(unsupported("Series.align"))
		}
		return v
	case bool:
		d = boolean
	case string:
		d = text
	case int64:
		if d = s.dtype; d == boolean || !d.isNumber() {
			d = "int64"
		}
	case float64:
		if d = s.dtype; !d.isFloat() {
			d = float
		}
	}
	return s.with(d, slices.Repeat([]value.Value{v}, len(s.items)))
}

// resultType follows NumPy's rules of promotion.
func resultType(symbol string, a, b *Series) dtype {
	x, y := a.dtype, b.dtype
	if intBits[x] < intBits[y] {
		x, y = y, x
	}
	dividesByZero := (symbol == "//" || symbol == "%") && slices.ContainsFunc(b.items, func(v value.Value) bool { return toFloat(v) == 0 })
	switch {
	case x == text && y == text:
		return text
	case !x.isNumber() || !y.isNumber():
		return object
	case (x == single || y == single) && x != float && y != float && intBits[x] <= 16:
		return single
	case x.isFloat() || y.isFloat() || symbol == "/" || dividesByZero:
		return float
	}
	return x
}

func compute(in *python.Interpreter, symbol string, a, b *Series) *Series {
	d := resultType(symbol, a, b)
	return pairwise(a, b, d, func(x, y value.Value) value.Value {
		switch {
		case d.isFloat():
			return floating(in, symbol, toFloat(x), toFloat(y))
		case d == boolean:
			return in.Truth(in.Binary(symbol, x, y))
		case intBits[d] > 0:
			return whole(in, symbol, toInt(x), toInt(y))
		case x == nil || y == nil:
			return nil
		}
		return in.Binary(symbol, x, y)
	})
}

func pairwise(a, b *Series, d dtype, one func(x, y value.Value) value.Value) *Series {
	items := make([]value.Value, len(a.items))
	for i := range items {
		switch v := one(a.items[i], b.items[i]); {
		case d == single:
			items[i] = float64(float32(toFloat(v)))
		case intBits[d] > 0:
			items[i] = wrapped(toInt(v), d)
		default:
			items[i] = v
		}
	}
	result := a.with(d, items)
	if a.name != b.name {
		result.name = ""
	}
	return result
}

// floating gives infinity or NaN where Python would raise.
func floating(in *python.Interpreter, symbol string, x, y float64) value.Value {
	switch {
	case symbol == "**":
		return math.Pow(x, y)
	case symbol == "/", symbol == "//" && y == 0:
		return x / y
	case symbol == "%" && y == 0:
		return math.NaN()
	}
	return in.Binary(symbol, x, y)
}

// whole overflows silently, as NumPy does.
func whole(in *python.Interpreter, symbol string, x, y int64) value.Value {
	switch symbol {
	case "+":
		return x + y
	case "-":
		return x - y
	case "*":
		return x * y
	case "**":
		if y < 0 {
			panic(value.ValueError("Integers to negative integer powers are not allowed."))
		}
		power := int64(1)
		for ; y > 0; x, y = x*x, y/2 {
			if y%2 == 1 {
				power *= x
			}
		}
		return power
	}
	return in.Binary(symbol, x, y)
}

func wrapped(n int64, d dtype) int64 {
	unused := 64 - intBits[d]
	return n << unused >> unused
}
