package scala

import (
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// Equal is ==.
func Equal(a, b Value) bool {
	if x, ok := a.(float64); ok && x != x {
		return false
	}
	return jvm.EqualInValue(a, b)
}

func equalItems(a, b []Value) bool { return slices.EqualFunc(a, b, jvm.EqualInValue) }

// Same is eq.
func Same(a, b Value) bool {
	x, isTuple := a.(value.Tuple)
	y, bothAre := b.(value.Tuple)
	if isTuple || bothAre {
		return isTuple && bothAre && &x[0] == &y[0]
	}
	return a == b
}

// UsualHash and UsuallyEqual are Any's own hashCode and equals, which a class that overrides them can still call.
func (in *Interpreter) UsualHash(v Value) int32 {
	if instance, ok := v.(*Instance); ok {
		return instance.usualHash()
	} else if !jvm.HasScalaHash(v) {
		in.Note("The hash of such an object is its address, which differs from run to run on the JVM. The one here is made up.")
	}
	return jvm.HashCode(v)
}

func UsuallyEqual(a, b Value) bool {
	if instance, ok := a.(*Instance); ok {
		return instance.usuallyEquals(b)
	}
	return (!IsNumber(a) || ClassOf(a) == ClassOf(b)) && jvm.EqualInValue(a, b)
}

// Address stands for an object's identity. The objects are numbered, so that runs repeat.
func (in *Interpreter) Address(object Value) int32 {
	if _, known := in.addresses[object]; !known {
		in.addresses[object] = jvm.Finish(int32(len(in.addresses)), 1) & (1<<31 - 1)
	}
	return in.addresses[object]
}

// Compare is the natural Ordering.
func (in *Interpreter) Compare(a, b Value) int {
	switch x := a.(type) {
	case value.Tuple:
		return slices.CompareFunc(x, Cast[value.Tuple](b, "a tuple"), in.Compare)
	case interface{ Compare(Value) (int, bool) }:
		if order, ok := x.Compare(b); ok {
			return order
		}
	case string, bool:
		if ClassOf(a) == ClassOf(b) {
			return jvm.Compare(a, b)
		}
	default:
		if IsNumber(a) && IsNumber(b) {
			return jvm.Compare(a, b)
		}
	}
	if a == nil || b == nil {
		panic(NullPointer())
	}
	panic(Wrong("No implicit Ordering defined for %s", common(TypeOf(a), TypeOf(b))).
		WithHint("Sort by a field or a tuple of fields, with sortBy, or let the class extend Ordered."))
}
