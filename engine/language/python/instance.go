package python

import (
	"fmt"

	"shufflescope/engine/value"
)

// firstAddress stands in for where objects are in memory, so that runs repeat.
const firstAddress int64 = 0x7f0000000000

// Instance is an object of a class that the program defined, or an exception.
type Instance struct {
	Header
	in         *Interpreter
	attributes *value.Dict
	address    int64
	// args are an exception's, and thrown is how it was first thrown.
	args   value.Tuple
	thrown *Error
}

// NewInstance returns an object without attributes. It does not call __init__.
func (in *Interpreter) NewInstance(class *Class) *Instance {
	in.addresses += 16
	return &Instance{Header: Header{class}, in: in, attributes: value.NewDict(), address: firstAddress + in.addresses}
}

// Attributes returns the object's __dict__.
func (o *Instance) Attributes() *value.Dict { return o.attributes }

// Parts are what the object's size is estimated from.
func (o *Instance) Parts() []Value { return []Value{o.attributes} }

// Repr returns repr(o).
func (o *Instance) Repr() string { return o.text("__repr__") }

// Str returns str(o).
func (o *Instance) Str() string { return o.text("__str__") }

func (o *Instance) text(method string) string {
	o.in.descend()
	result, _ := o.in.special(o, method)
	o.in.depth--
	text, ok := result.(string)
	if !ok {
		panic(value.TypeError("%s returned non-string (type %s)", method, value.TypeName(result)))
	}
	return text
}

// Preview shows the object by its attributes, so that looking at a record runs none of the program's code.
func (o *Instance) Preview() Value { return preview{o} }

type preview struct{ *Instance }

func (p preview) Repr() string {
	const shown, width = 8, 40
	text := ""
	for i, name := range p.attributes.Keys()[:min(p.attributes.Len(), shown)] {
		v, _ := p.attributes.Get(name)
		if i > 0 {
			text += ", "
		}
		if text += value.Str(name) + "="; p.in.previewing < 2 {
			p.in.previewing++
			text += value.ShortRepr(v, width)
			p.in.previewing--
		} else {
			text += "…"
		}
	}
	return p.Type.Name + "(" + text + ")"
}

// Equal reports o == other.
func (o *Instance) Equal(other Value) bool {
	if other == Value(o) {
		return true
	}
	o.in.descend()
	equal, ok := o.in.attempt(o, "__eq__", other)
	o.in.depth--
	return ok && o.in.Truth(equal)
}

// Compare orders two objects by < alone, as sorting does.
func (o *Instance) Compare(other Value) (order int, ok bool) {
	switch in := o.in; {
	case !has(o, "__lt__") && !has(o, "__gt__"):
		return 0, false
	case in.Truth(in.Compare("<", o, other)):
		return -1, true
	case in.Truth(in.Compare(">", o, other)):
		return 1, true
	}
	return 0, true
}

// Hash returns hash(o).
func (o *Instance) Hash() int64 {
	method, defined := o.Type.lookup("__hash__")
	if !defined {
		return o.address >> 4
	}
	if method == nil {
		panic(value.TypeError("unhashable type: '%s'", o.Type.Name).WithHint("A class that defines __eq__ needs __hash__ too, to be a key."))
	}
	hash := o.in.callOn(method, o, nil, nil)
	if n, ok := value.AsInt(hash); ok && n != -1 {
		return n
	}
	if !ClassOf(hash).Inherits(intClass) {
		panic(value.TypeError("__hash__ method should return an integer"))
	}
	return value.Hash(hash)
}

// CopyWith copies the object and its attributes.
func (o *Instance) CopyWith(c *value.Copier) Value {
	if clone, ok := c.Recall(o); ok {
		return clone
	}
	clone := o.in.NewInstance(o.Type)
	c.Remember(o, clone)
	o.Type.CopyWith(c)
	clone.args, clone.attributes = o.args, c.Copy(o.attributes).(*value.Dict)
	return clone
}

func init() {
	objectClass.Static("__new__", "cls, /, *args, **options", func(c Call) Value {
		return c.In.allocate(asClass(c.Args[0], "object.__new__(X): X is not a type object"), c.Rest(1), c.Keywords(2))
	})
	objectClass.Method("__init__", "", func(Call) Value { return nil })
	objectClass.Method("__str__", "", func(c Call) Value {
		if o, ok := c.Self.(*Instance); ok {
			return o.Repr()
		}
		return value.Str(c.Self)
	})
	objectClass.Method("__repr__", "", func(c Call) Value {
		if o, ok := c.Self.(*Instance); ok {
			return fmt.Sprintf("<%s object at %#x>", o.Type.dottedName(), o.address)
		}
		return value.Repr(c.Self)
	})
	objectClass.Method("__setattr__", "name, value, /", ReturningNone(func(c Call) { c.In.storeAttr(c.Self, c.Str(0), c.Args[1]) }))
	objectClass.Property("__class__", func(c Call) Value { return ClassOf(c.Self) })
	objectClass.Property("__dict__", func(c Call) Value {
		if own := ownAttributes(c.Self); own != nil {
			return own
		}
		panic(c.In.noAttribute(c.Self, "__dict__"))
	})
}
