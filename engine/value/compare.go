package value

import (
	"cmp"
	"math"
	"math/big"
	"strings"
)

// Equal reports a == b.
func Equal(a, b Value) bool {
	switch x := a.(type) {
	case string:
		if y, ok := b.(string); ok {
			return x == y
		}
	case int64:
		if y, ok := b.(int64); ok {
			return x == y
		}
	}
	return equal(a, b, newWalk())
}

func equal(a, b Value, w walk) bool {
	switch a := a.(type) {
	case string:
		if b, ok := b.(string); ok {
			return a == b
		}
	case int64, bool, float64, *big.Int:
		if order, ok := compareNumbers(a, b); ok {
			return order == 0
		}
	case Tuple:
		if b, ok := AsTuple(b); ok {
			return equalItems(a, b, w)
		}
	case *List:
		if b, ok := b.(*List); ok {
			return a == b || equalItems(a.Items, b.Items, w)
		}
	case *Dict:
		if b, ok := b.(*Dict); ok {
			return a == b || a.equal(b, w)
		}
	case *Set:
		if b, ok := b.(*Set); ok {
			return a.Len() == b.Len() && a.SubsetOf(b)
		}
	case equaler:
		return a.Equal(b)
	case TupleLike:
		return equal(a.Tuple(), b, w)
	default:
		if a == b {
			return true
		}
	}
	reflected, ok := b.(equaler)
	return ok && reflected.Equal(a)
}

func equalItems(a, b []Value, w walk) bool {
	return len(a) == len(b) && firstDifference(a, b, w) == len(a)
}

func firstDifference(a, b []Value, w walk) int {
	w = w.deeper()
	i := 0
	for i < len(a) && i < len(b) && equal(a[i], b[i], w) {
		i++
	}
	return i
}

// Unordered is the order of two values of which neither is less, greater or
// equal: a NaN and a number, or two overlapping sets.
const Unordered = 2

// Compare returns -1, 0 or 1, for sorting. Values that Python cannot order throw its TypeError.
func Compare(a, b Value) int {
	if order, ok := compareAlike(a, b); ok {
		return order
	}
	if order := compare("<", a, b, newWalk()); order != Unordered {
		return order
	}
	return 0
}

// Holds reports whether a op b, where op is one of < <= > >=.
func Holds(a Value, op string, b Value) bool {
	switch compare(op, a, b, newWalk()) {
	case -1:
		return op[0] == '<'
	case 0:
		return len(op) == 2
	case 1:
		return op[0] == '>'
	}
	return false
}

// compareAlike orders two ints or two strings, which most keys are.
func compareAlike(a, b Value) (order int, ok bool) {
	switch a := a.(type) {
	case int64:
		b, ok := b.(int64)
		return cmp.Compare(a, b), ok
	case string:
		b, ok := b.(string)
		return strings.Compare(a, b), ok
	}
	return 0, false
}

func compare(op string, a, b Value, w walk) int {
	if order, ok := compareAlike(a, b); ok {
		return order
	}
	switch a := a.(type) {
	case Tuple:
		if b, ok := b.(Tuple); ok {
			return compareItems(op, a, b, w)
		}
	case int64, bool, float64, *big.Int:
		if order, ok := compareNumbers(a, b); ok {
			return order
		}
	case Bytes:
		if b, ok := b.(Bytes); ok {
			return cmp.Compare(a, b)
		}
	case *List:
		if b, ok := b.(*List); ok {
			return compareItems(op, a.Items, b.Items, w)
		}
	case *Set:
		if b, ok := b.(*Set); ok {
			return compareSets(a, b)
		}
	case comparer:
		if order, ok := a.Compare(b); ok {
			return order
		}
	}
	if a, ok := AsTuple(a); ok {
		if b, ok := AsTuple(b); ok {
			return compareItems(op, a, b, w)
		}
	}
	if reflected, ok := b.(comparer); ok {
		if order, ok := reflected.Compare(a); ok {
			return -order
		}
	}
	panic(Errorf("TypeError", "'%s' not supported between instances of '%s' and '%s'", op, TypeName(a), TypeName(b)))
}

func compareItems(op string, a, b []Value, w walk) int {
	if len(a) > 0 && len(b) > 0 {
		if order, ok := compareAlike(a[0], b[0]); ok && order != 0 {
			return order
		}
	}
	if i := firstDifference(a, b, w); i < len(a) && i < len(b) {
		return compare(op, a[i], b[i], w.deeper())
	}
	return cmp.Compare(len(a), len(b))
}

func compareSets(a, b *Set) int {
	order := cmp.Compare(a.Len(), b.Len())
	if order <= 0 && a.SubsetOf(b) || order > 0 && b.SubsetOf(a) {
		return order
	}
	return Unordered
}

// compareNumbers is exact: 2**53 + 1 is greater than the float 2**53.
func compareNumbers(a, b Value) (order int, ok bool) {
	if order, ok := compareAlike(a, b); ok {
		return order, true
	}
	x, _ := AsFloat(a)
	y, ok := AsFloat(b)
	switch {
	case !ok:
		return 0, false
	case math.IsNaN(x) || math.IsNaN(y):
		return Unordered, true
	case x != y || math.Abs(x) < 1<<53:
		return cmp.Compare(x, y), true
	}
	return exactly(a).Cmp(exactly(b)), true
}

func exactly(number Value) *big.Float {
	if n, ok := AsBig(number); ok {
		return new(big.Float).SetInt(n)
	}
	return big.NewFloat(number.(float64))
}
