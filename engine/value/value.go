// Package value holds the records that programs compute with. They are Python's
// values, and they print, compare and hash as they do in CPython 3.12.
//
// A [Value] is one of
//
//	nil       None          Bytes   bytes
//	bool      bool          Tuple   tuple
//	int64     int           *List   list
//	*big.Int  a larger int  *Dict   dict, defaultdict, Counter, OrderedDict
//	float64   float         *Set    set, frozenset
//	string    str
//
// Any other object joins in through the small interfaces in this file, and is
// otherwise equal only to itself.
//
// [Repr] and [Str] print, [Equal] and [Compare] compare, [Hash] hashes and [Copy]
// copies. Like Python, they fail by throwing: they panic with an [*Exception].
package value

import (
	"fmt"
	"math/big"
)

// Value is any Python value.
type Value = any

// Bytes is Python's bytes.
type Bytes string

// Tuple is Python's tuple. It is never changed once it has been handed on.
type Tuple []Value

// List is Python's list.
type List struct{ Items []Value }

// NewList returns a list that owns items.
func NewList(items ...Value) *List { return &List{Items: items} }

// typed is an object that knows the name of its Python type.
type typed interface{ TypeName() string }

// reprer is an object with a repr.
type reprer interface{ Repr() string }

// strer is an object whose str differs from its repr.
type strer interface{ Str() string }

// Previewer is an object that [ShortRepr] shows as another value, such as its contents.
type Previewer interface{ Preview() Value }

// equaler is an object that can equal something other than itself.
type equaler interface{ Equal(other Value) bool }

// comparer is an object with a total order. ok is false if other is of another kind.
type comparer interface {
	Compare(other Value) (order int, ok bool)
}

// hasher is an object with a hash of its own. Equal objects must hash alike.
type hasher interface{ Hash() int64 }

// whole is an object that stands for an int, as an index, a count or a number.
type whole interface{ Whole() int64 }

// copyable is an object that [Copy] must not share.
type copyable interface{ CopyWith(c *Copier) Value }

// TupleLike is an instance of a subclass of tuple, such as a Row. It compares
// and hashes as its items do.
type TupleLike interface{ Tuple() Tuple }

// AsTuple returns the items of a tuple, or of an instance of a subclass of tuple.
func AsTuple(v Value) (Tuple, bool) {
	switch v := v.(type) {
	case Tuple:
		return v, true
	case TupleLike:
		return v.Tuple(), true
	}
	return nil, false
}

// Int returns n as a Value: an int64 whenever it fits.
func Int(n *big.Int) Value {
	if n.IsInt64() {
		return n.Int64()
	}
	return n
}

// AsBig returns a bool or an int of any size. The result must not be changed.
func AsBig(v Value) (*big.Int, bool) {
	if n, ok := AsInt(v); ok {
		return big.NewInt(n), true
	}
	n, ok := v.(*big.Int)
	return n, ok
}

// AsInt returns a bool, or an int that fits in 64 bits.
func AsInt(v Value) (int64, bool) {
	switch v := v.(type) {
	case int64:
		return v, true
	case bool:
		if v {
			return 1, true
		}
		return 0, true
	case whole:
		return v.Whole(), true
	}
	return 0, false
}

// AsFloat returns the float nearest to any number.
func AsFloat(v Value) (float64, bool) {
	switch v := v.(type) {
	case float64:
		return v, true
	case *big.Int:
		f, _ := v.Float64()
		return f, true
	}
	n, ok := AsInt(v)
	return float64(n), ok
}

// TypeName returns type(v).__name__.
func TypeName(v Value) string {
	switch v := v.(type) {
	case nil:
		return "NoneType"
	case bool:
		return "bool"
	case int64, *big.Int:
		return "int"
	case float64:
		return "float"
	case string:
		return "str"
	case Bytes:
		return "bytes"
	case Tuple:
		return "tuple"
	case *List:
		return "list"
	case typed:
		return v.TypeName()
	}
	return fmt.Sprintf("%T", v)
}
