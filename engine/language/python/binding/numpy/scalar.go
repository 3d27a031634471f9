package numpy

import (
	"cmp"
	"math"
	"math/big"
	"strconv"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var scalarClass = python.NewClass("numpy.int64")

// scalar is an item of an array. It equals and hashes as an int does, but its repr differs, and it overflows.
type scalar int64

func (scalar) Class() *python.Class { return scalarClass }
func (scalar) TypeName() string     { return "int64" }
func (s scalar) Str() string        { return strconv.FormatInt(int64(s), 10) }
func (s scalar) Repr() string       { return "np.int64(" + s.Str() + ")" }
func (s scalar) Hash() int64        { return value.Hash(int64(s)) }
func (s scalar) Whole() int64       { return int64(s) }

func (s scalar) Equal(other value.Value) bool { return value.Equal(int64(s), plainNumber(other)) }

func (s scalar) Compare(other value.Value) (order int, ok bool) {
	switch other := plainNumber(other).(type) {
	case int64:
		return cmp.Compare(int64(s), other), true
	case float64:
		return cmp.Compare(float64(s), other), true
	}
	return 0, false
}

func plainNumber(v value.Value) value.Value {
	if s, ok := v.(scalar); ok {
		return int64(s)
	}
	return v
}

// kept makes a scalar of a whole result, of which NumPy keeps the last 64 bits.
func kept(v value.Value) value.Value {
	switch v := v.(type) {
	case int64:
		return scalar(v)
	case *big.Int:
		return scalar(new(big.Int).And(v, new(big.Int).SetUint64(math.MaxUint64)).Uint64())
	}
	return v
}

func init() {
	for name, symbol := range map[string]string{
		"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**", "and": "&", "or": "|", "xor": "^", "lshift": "<<", "rshift": ">>",
	} {
		python.MethodOf(scalarClass, "__"+name+"__", "other", func(s scalar, c python.Call) value.Value {
			return kept(c.In.Binary(symbol, int64(s), plainNumber(c.Args[0])))
		})
		python.MethodOf(scalarClass, "__r"+name+"__", "other", func(s scalar, c python.Call) value.Value {
			return kept(c.In.Binary(symbol, c.Args[0], int64(s)))
		})
	}
	python.GetterOf(scalarClass, "__neg__", func(s scalar) value.Value { return -s })
	python.GetterOf(scalarClass, "__abs__", func(s scalar) value.Value { return max(s, -s) })
	python.GetterOf(scalarClass, "__bool__", func(s scalar) value.Value { return s != 0 })
	python.GetterOf(scalarClass, "__float__", func(s scalar) value.Value { return float64(s) })
	for _, name := range []string{"__int__", "__round__", "item"} {
		python.GetterOf(scalarClass, name, func(s scalar) value.Value { return int64(s) })
	}
	python.MethodOf(scalarClass, "__format__", "spec", func(s scalar, c python.Call) value.Value { return c.In.Format(int64(s), c.Str(0)) })
	scalarClass.Lacks("astype", "dtype", "round", "tolist")
}
