package python

import (
	"cmp"
	"math"
	"strings"

	"shufflescope/engine/value"
)

type comparison func(in *Interpreter, a, b Value) Value

// relation is one of == != < <= > >=.
type relation struct {
	symbol, method, reflected string
	// holds says whether it is true of a that is less than, equal to and greater than b.
	holds [3]bool
}

var relations = map[string]*relation{
	"==": {"==", "__eq__", "__eq__", [3]bool{false, true, false}},
	"!=": {"!=", "__ne__", "__ne__", [3]bool{true, false, true}},
	"<":  {"<", "__lt__", "__gt__", [3]bool{true, false, false}},
	"<=": {"<=", "__le__", "__ge__", [3]bool{true, true, false}},
	">":  {">", "__gt__", "__lt__", [3]bool{false, false, true}},
	">=": {">=", "__ge__", "__le__", [3]bool{false, true, true}},
}

// Compare returns a op b, for any comparison, "in" and "is not" included. Objects may answer with other than a bool.
func (in *Interpreter) Compare(symbol string, a, b Value) Value {
	if r, ok := relations[symbol]; ok {
		return r.between(in, a, b)
	}
	return comparisonFor(symbol)(in, a, b)
}

func comparisonFor(symbol string) comparison {
	switch symbol {
	case "is":
		return func(_ *Interpreter, a, b Value) Value { return identical(a, b) }
	case "is not":
		return func(_ *Interpreter, a, b Value) Value { return !identical(a, b) }
	case "in":
		return func(in *Interpreter, a, b Value) Value { return in.Contains(b, a) }
	case "not in":
		return func(in *Interpreter, a, b Value) Value { return !in.Contains(b, a) }
	}
	return relations[symbol].between
}

func (r *relation) between(in *Interpreter, a, b Value) Value {
	switch x := a.(type) {
	case int64:
		if y, ok := b.(int64); ok {
			return r.holds[1+cmp.Compare(x, y)]
		}
	case string:
		if y, ok := b.(string); ok {
			return r.holds[1+strings.Compare(x, y)]
		}
	}
	if result, ok := r.ask(in, a, r.method, b); ok {
		return result
	}
	if result, ok := r.ask(in, b, r.reflected, a); ok {
		return result
	}
	if r.method == r.reflected {
		return value.Equal(a, b) == r.holds[1]
	}
	if _, ok := a.(*Instance); ok {
		panic(value.TypeError("'%s' not supported between instances of '%s' and '%s'", r.symbol, value.TypeName(a), value.TypeName(b)))
	}
	return value.Holds(a, r.symbol, b)
}

func (r *relation) ask(in *Interpreter, v Value, method string, other Value) (Value, bool) {
	if !isObject(v) {
		return nil, false
	}
	result, ok := in.attempt(v, method, other)
	if !ok && method == "__ne__" {
		if equal, ok := in.attempt(v, "__eq__", other); ok {
			return !in.Truth(equal), true
		}
	}
	return result, ok
}

// identical reports a is b. Numbers and strings have no identity apart from their value.
func identical(a, b Value) bool {
	switch x := a.(type) {
	case value.Tuple:
		y, ok := b.(value.Tuple)
		return ok && len(x) == len(y) && (len(x) == 0 || &x[0] == &y[0])
	case float64:
		y, ok := b.(float64)
		return ok && math.Float64bits(x) == math.Float64bits(y)
	case value.TupleLike:
		y, ok := b.(value.TupleLike)
		return ok && identical(x.Tuple(), y.Tuple())
	}
	return a == b
}

// Contains reports item in container.
func (in *Interpreter) Contains(container, item Value) bool {
	switch c := container.(type) {
	case string:
		part, ok := item.(string)
		if !ok {
			panic(value.TypeError("'in <string>' requires string as left operand, not %s", value.TypeName(item)))
		}
		return strings.Contains(c, part)
	case *value.Dict:
		_, ok := c.Get(item)
		return ok
	case *value.Set:
		return c.Has(asMember(item))
	case value.Bytes:
		if part, ok := item.(value.Bytes); ok {
			return strings.Contains(string(c), string(part))
		}
		if n, ok := value.AsBig(item); !ok {
			panic(value.TypeError("a bytes-like object is required, not '%s'", value.TypeName(item)))
		} else if n.Sign() < 0 || n.BitLen() > 8 {
			panic(value.ValueError("byte must be in range(0, 256)"))
		}
	case Range:
		return c.position(item) >= 0
	case Object:
		if found, ok := in.special(c, "__contains__", item); ok {
			return in.Truth(found)
		}
	}
	if !in.IsIterable(container) {
		panic(value.TypeError("argument of type '%s' is not iterable", value.TypeName(container)))
	}
	for c := in.cursor(container); ; {
		if member, ok := c.next(in); !ok || value.Equal(member, item) {
			return ok
		}
	}
}
