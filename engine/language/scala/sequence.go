package scala

import (
	"fmt"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// Seq is a List, a Vector, an Array, a buffer or an Option. Only its class tells them apart.
type Seq struct {
	Items []Value
	class *Class
	// room is shared by the sequences that were made from one another by adding at an end.
	room *room
	// start is where Items begins in the room.
	start int
}

// room is an array with spare places at both ends, so that `x :: list` need not copy the list.
type room struct {
	places      []Value
	first, last int
}

// NewSeq returns a sequence that owns items.
func NewSeq(class *Class, items []Value) *Seq { return &Seq{class: class, Items: items} }

// None is the empty Option.
var None = NewSeq(OptionClass, nil)

// Some is the other.
func Some(v Value) *Seq { return NewSeq(SomeClass, []Value{v}) }

// Optional is Some if there is a value.
func Optional(v Value, exists bool) *Seq {
	if exists {
		return Some(v)
	}
	return None
}

// maxItems bounds a collection that is made in one step, before the memory is taken.
const maxItems = 100_000_000

// CheckSize throws if so many items are too many.
func CheckSize(count int) int {
	if count > maxItems {
		panic(value.OverLimit("a collection would hold more than the limit of {{number .limit}} items", "limit", maxItems).WithHint("Use less data."))
	}
	return max(count, 0)
}

func (s *Seq) Class() *Class    { return s.class }
func (s *Seq) Parts() []Value   { return s.Items }
func (s *Seq) TypeName() string { return s.class.Name }

// IsMutable is true of arrays and buffers.
func (s *Seq) IsMutable() bool { return s.class == ArrayClass || s.class.Inherits(BufferClass) }

// Slice shares the items of a sequence that cannot change.
func (s *Seq) Slice(from, until int) *Seq {
	if s.IsMutable() {
		return NewSeq(s.class, slices.Clone(s.Items[from:until]))
	}
	return &Seq{s.Items[from:until:until], builtLike(s.class), s.room, s.start + from}
}

// Joined returns the sequence with items before it and after it.
func (s *Seq) Joined(before, after []Value) *Seq {
	count := CheckSize(len(before) + len(s.Items) + len(after))
	if s.IsMutable() {
		return NewSeq(s.class, slices.Concat(before, s.Items, after))
	}
	r, start, end := s.room, s.start, s.start+len(s.Items)
	if r == nil || len(before) > 0 && (start != r.first || start < len(before)) || len(after) > 0 && (end != r.last || end+len(after) > len(r.places)) {
		r, start = &room{places: make([]Value, 2*count)}, count/2+len(before)
		end = start + copy(r.places[start:], s.Items)
		r.first, r.last = start, end
	}
	start -= copy(r.places[start-len(before):], before)
	end += copy(r.places[end:], after)
	r.first, r.last = min(r.first, start), max(r.last, end)
	return &Seq{r.places[start:end:end], builtLike(s.class), r, start}
}

// builtLike is the class that a method of a sequence gives. Spark's groups print as Seq, but what is made of one is a List.
func builtLike(class *Class) *Class {
	switch class {
	case SeqClass, IterableClass, OptionClass, SomeClass:
		return ListClass
	}
	return class
}

func (s *Seq) CopyWith(c *value.Copier) Value {
	if s == None {
		return s
	} else if clone, ok := c.Recall(s); ok {
		return clone
	}
	clone := &Seq{class: s.class}
	c.Remember(s, clone)
	clone.Items = value.Mapped(s.Items, c.Copy)
	return clone
}

// HashCode is the same for all sequences of equal items. An array's stands for its address.
func (s *Seq) HashCode() int32 {
	switch {
	case s == None:
		return jvm.CaseClassHash("None", nil)
	case s.class == SomeClass:
		return jvm.CaseClassHash("Some", s.Items)
	}
	return jvm.SeqHash(s.Items)
}

// HashesByAddress tells the pictures that its hash is modelled.
func (s *Seq) HashesByAddress() bool { return s.class == ArrayClass }

// Equal is true of two arrays only if they are one.
func (s *Seq) Equal(other Value) bool {
	switch o := other.(type) {
	case *Seq:
		return o == s || s.class != ArrayClass && o.class != ArrayClass && s.class.Inherits(OptionClass) == o.class.Inherits(OptionClass) && equalItems(s.Items, o.Items)
	case *Range:
		return o.Equal(s)
	}
	return false
}

// Compare puts None before Some.
func (s *Seq) Compare(other Value) (int, bool) {
	o, ok := other.(*Seq)
	if !ok || !s.class.Inherits(OptionClass) {
		return 0, false
	}
	return slices.CompareFunc(s.Items, o.Items, jvm.Compare), true
}

func (s *Seq) Repr() string { return (*Interpreter)(nil).Literal(s, value.MaxText) }

// Range is `1 to 10`, of Ints, Longs or Chars.
type Range struct {
	Start, End, Step int64
	Inclusive        bool
	Of               *Class
}

func (*Range) Class() *Class  { return RangeClass }
func (r *Range) Type() *Type  { return RangeClass.Of(r.Of.Of()) }
func (r *Range) Repr() string { return r.String() }

// Len counts its numbers.
func (r *Range) Len() int {
	if r.Step > 0 && r.End < r.Start || r.Step < 0 && r.End > r.Start {
		return 0
	}
	steps := (r.End - r.Start) / r.Step
	if r.Inclusive || r.Start+steps*r.Step != r.End {
		steps++
	}
	return int(steps)
}

// At is the number at a position.
func (r *Range) At(position int) Value {
	if r.Of == IntClass {
		return value.Box(r.Start + int64(position)*r.Step)
	}
	return Convert(jvm.Long(r.Start+int64(position)*r.Step), r.Of)
}

func (r *Range) items() []Value { return value.Tabulated(CheckSize(r.Len()), r.At) }

func (r *Range) HashCode() int32 { return jvm.SeqHash(r.items()) }

func (r *Range) Equal(other Value) bool {
	if o, ok := other.(*Range); ok {
		other = NewSeq(VectorClass, o.items())
	}
	return NewSeq(VectorClass, r.items()).Equal(other)
}

func (r *Range) String() string {
	end := func(n int64) string { return (*Interpreter)(nil).ToString(Convert(jvm.Long(n), r.Of)) }
	text := fmt.Sprint("Range ", end(r.Start), map[bool]string{false: " until ", true: " to "}[r.Inclusive], end(r.End))
	if r.Step != 1 {
		text += fmt.Sprint(" by ", r.Step)
	}
	if r.Of != IntClass {
		text = "Numeric" + text
	}
	if r.Len() == 0 {
		return "empty " + text
	} else if r.Of == IntClass && (r.End-r.Start)%r.Step != 0 {
		return "inexact " + text
	}
	return text
}
