package python

import (
	"math/big"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Len returns len(v).
func (in *Interpreter) Len(v Value) int {
	length, sized := in.length(v)
	if sized {
		return length
	}
	err := value.TypeError("object of type '%s' has no len()", value.TypeName(v))
	if _, ok := v.(*Iterator); ok {
		err.Hint = phrase.Say("Make a list of it first, with list(…).")
	} else if has(v, "count") {
		err.Hint = phrase.Say("Use .count().")
	}
	panic(err)
}

func (in *Interpreter) length(v Value) (length int, sized bool) {
	switch v := v.(type) {
	case string:
		return in.long.length(v), true
	case *value.List:
		return len(v.Items), true
	case value.Tuple:
		return len(v), true
	case *value.Dict:
		return v.Len(), true
	case *value.Set:
		return v.Len(), true
	case value.Bytes:
		return len(v), true
	case Range:
		return int(v.Len()), true
	}
	if result, ok := in.special(v, "__len__"); ok {
		if ToInt(result) < 0 {
			panic(value.ValueError("__len__() should return >= 0"))
		}
		return int(ToInt(result)), true
	}
	items, sized := value.AsTuple(v)
	return len(items), sized
}

func isSequence(v Value) bool {
	switch v.(type) {
	case string, value.Bytes, *value.List, value.Tuple, value.TupleLike:
		return true
	}
	return false
}

// sequenceOperation joins or repeats strings, bytes, lists and tuples.
func (in *Interpreter) sequenceOperation(symbol string, a, b Value) (Value, bool) {
	switch {
	case symbol == "+":
		return in.concatenate(a, b)
	case symbol != "*":
		return nil, false
	case isSequence(a):
		return repeat(a, b)
	}
	return repeat(b, a)
}

func (in *Interpreter) concatenate(a, b Value) (Value, bool) {
	switch x := a.(type) {
	case string:
		y, ok := b.(string)
		value.CheckText(len(x) + len(y))
		return in.long.join(x, y), ok
	case value.Bytes:
		y, ok := b.(value.Bytes)
		value.CheckText(len(x) + len(y))
		return x + y, ok
	case *value.List:
		y, ok := b.(*value.List)
		if !ok {
			return nil, false
		}
		CheckItems(len(x.Items) + len(y.Items))
		return value.NewList(slices.Concat(x.Items, y.Items)...), true
	}
	x, first := value.AsTuple(a)
	y, second := value.AsTuple(b)
	if !first || !second || ClassOf(a).in != nil && has(a, "__add__") {
		return nil, false
	}
	CheckItems(len(x) + len(y))
	return slices.Concat(x, y), true
}

func repeat(sequence, times Value) (Value, bool) {
	if !ClassOf(times).Inherits(intClass) || !isSequence(sequence) || ClassOf(sequence).in != nil && has(sequence, "__mul__") {
		return nil, false
	}
	if _, isBig := times.(*big.Int); isBig {
		panic(value.Errorf("OverflowError", "cannot fit 'int' into an index-sized integer"))
	}
	// Any count past the limits does as well as a larger one, and cannot overflow.
	count := int(min(max(ToInt(times), 0), value.MaxText+1))
	switch s := sequence.(type) {
	case string:
		value.CheckText(len(s) * count)
		return strings.Repeat(s, count), true
	case value.Bytes:
		value.CheckText(len(s) * count)
		return value.Bytes(strings.Repeat(string(s), count)), true
	case *value.List:
		CheckItems(len(s.Items) * count)
		return value.NewList(slices.Repeat(s.Items, count)...), true
	}
	items, _ := value.AsTuple(sequence)
	CheckItems(len(items) * count)
	return slices.Repeat(items, count), true
}

var sliceClass = NewClass("slice")

// slice is the lower:upper:step in square brackets. A part that was left out is None.
type slice struct{ Lower, Upper, Step Value }

// Class returns slice.
func (s *slice) Class() *Class { return sliceClass }

// TypeName returns "slice".
func (s *slice) TypeName() string { return "slice" }

// Repr returns repr(s).
func (s *slice) Repr() string { return "slice" + value.Repr(value.Tuple{s.Lower, s.Upper, s.Step}) }

// within returns the positions that the slice picks from a sequence.
func (s *slice) within(length int) Range {
	step, first, last := slicePart(s.Step, 1), int64(0), int64(length)
	if step == 0 {
		panic(value.ValueError("slice step cannot be zero"))
	}
	if step < 0 {
		first, last = last-1, -1
	}
	place := func(bound Value, otherwise int64) int64 {
		position := slicePart(bound, otherwise)
		if position < 0 && bound != nil {
			position += int64(length)
		}
		return min(max(position, min(first, last)), max(first, last))
	}
	return Range{place(s.Lower, first), place(s.Upper, last), step}
}

func slicePart(bound Value, otherwise int64) int64 {
	const far = 1 << 62
	switch bound := bound.(type) {
	case nil:
		return otherwise
	case *big.Int:
		return int64(bound.Sign()) * far
	}
	n, ok := value.AsInt(bound)
	if !ok {
		panic(value.TypeError("slice indices must be integers or None or have an __index__ method"))
	}
	return min(max(n, -far), far)
}

func sliceOf[T any](items []T, s *slice) []T {
	positions := s.within(len(items))
	picked := make([]T, positions.Len())
	for i := range picked {
		picked[i] = items[positions.At(int64(i))]
	}
	return picked
}

func sliceBytes(text string, s *slice) string {
	if positions := s.within(len(text)); positions.Step == 1 {
		return text[positions.Start:max(positions.Start, positions.Stop)]
	}
	return string(sliceOf([]byte(text), s))
}

func init() {
	sliceClass.Constructor("first, stop=..., step=None, /", func(c Call) Value {
		if c.Omitted(1) {
			return &slice{Upper: c.Args[0]}
		}
		return &slice{c.Args[0], c.Args[1], c.Args[2]}
	})
	sliceClass.Property("start", func(c Call) Value { return c.Self.(*slice).Lower })
	sliceClass.Property("stop", func(c Call) Value { return c.Self.(*slice).Upper })
	sliceClass.Property("step", func(c Call) Value { return c.Self.(*slice).Step })
	sliceClass.Method("indices", "length, /", func(c Call) Value {
		positions := c.Self.(*slice).within(int(c.Int(0)))
		return value.Tuple{positions.Start, positions.Stop, positions.Step}
	})
}
