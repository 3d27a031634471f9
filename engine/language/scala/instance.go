package scala

import (
	"cmp"

	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// Instance is an object of one of the program's classes, of a case class, or an exception.
type Instance struct {
	// Native is the state of an ancestor from the library. An exception's is its message and its cause, as a tuple.
	Native Value

	class           *Class
	in              *Interpreter
	slots, captured []Value
	thrown          *Error
}

// NewInstance makes an object of one of the library's classes that programs can extend.
func NewInstance(in *Interpreter, class *Class, native Value) *Instance {
	return &Instance{class: class, in: in, Native: native}
}

// Instance is what a constructor of such a class is to set up: the program's own object, or else a new one.
func (c Call) Instance() *Instance {
	if extending, ok := c.Self.(*Instance); ok {
		return extending
	}
	return NewInstance(c.In, c.plan.method.owner, nil)
}

func (i *Instance) Class() *Class    { return i.class }
func (i *Instance) TypeName() string { return i.class.Name }

// Fields are the values of a case class's parameters.
func (i *Instance) Fields() []Value { return i.slots[:len(i.class.fields())] }

// Parts are the values of all its fields, which take its memory.
func (i *Instance) Parts() []Value { return i.slots }

func (c *Class) allocate(in *Interpreter) *Instance {
	t := c.template
	if t.slots == nil {
		t.slots = map[*Method]int{}
		for _, ancestor := range c.ancestry() {
			for _, field := range ancestor.ownFields {
				t.slots[field], t.fields = len(t.fields), append(t.fields, field)
			}
		}
	}
	return &Instance{class: c, in: in, slots: value.Mapped(t.fields, (*Method).unset), captured: t.latest}
}

func (field *Method) unset() Value {
	if field.body != nil {
		return absent
	}
	return field.declared().result.Zero()
}

func (i *Instance) slot(field *Method) *Value { return &i.slots[i.class.template.slots[field]] }

func (i *Instance) read(field *Method) Value {
	slot := i.slot(field)
	if *slot == absent {
		*slot = i.in.runBody(field, i, nil)
		i.in.OnAssign(field.Name, *slot)
	}
	return *slot
}

// Construct calls a class's first constructor, with a value for each parameter.
func (in *Interpreter) Construct(class *Class, args ...Value) Value {
	primary := class.methods(constructor)[0]
	if class.template == nil {
		return primary.run(Call{In: in, Args: args, site: in.at, plan: &plan{method: primary}})
	}
	return in.runBody(primary, class.allocate(in), args)
}

// singleton makes an object on its first use. As in Spark's local mode, the driver and the tasks share it.
func (c *Class) singleton(in *Interpreter) *Instance {
	if c.instance == nil {
		c.instance = c.allocate(in)
		in.runBody(c.methods(constructor)[0], c.instance, nil)
	}
	return c.instance
}

func (c *Class) singletonCode() code {
	if c.stands != nil {
		return constant(c.stands)
	}
	return func(f *frame) Value { return c.singleton(f.in) }
}

// Singleton is one of the library's objects.
func (c *Class) Singleton() Value { return c.instance }

// CopyWith leaves transient fields out, as Java's serialization does.
func (i *Instance) CopyWith(c *value.Copier) Value {
	if i.class.isObject {
		return i
	} else if clone, ok := c.Recall(i); ok {
		return clone
	}
	clone := *i
	c.Remember(i, &clone)
	clone.slots, clone.Native = make([]Value, len(i.slots)), c.Copy(i.Native)
	for slot, field := range i.fields() {
		if field != nil && field.isTransient {
			clone.slots[slot] = field.unset()
		} else {
			clone.slots[slot] = c.Copy(i.slots[slot])
		}
	}
	return &clone
}

// fields has the field of each slot, or nil for one of the library's.
func (i *Instance) fields() []*Method {
	if i.class.template == nil {
		return make([]*Method, len(i.slots))
	}
	return i.class.template.fields
}

// HashCode is the program's own, that of a case class's fields, or else stands for an address.
func (i *Instance) HashCode() int32 {
	if i.class.overrides("hashCode") {
		return int32(Cast[int64](i.in.CallMethod(i, "hashCode"), "Int"))
	}
	return i.usualHash()
}

func (i *Instance) usualHash() int32 {
	if i.class.IsCase {
		return jvm.CaseClassHash(i.class.Name, i.Fields())
	} else if i.in == nil {
		return jvm.HashCode(i.class.Qualified)
	}
	return i.in.Address(i)
}

// HashesByAddress tells the pictures that its hash is modelled.
func (i *Instance) HashesByAddress() bool { return !i.class.IsCase && !i.class.overrides("hashCode") }

// Equal is the program's own equals, that of a case class's fields, or else identity.
func (i *Instance) Equal(other Value) bool {
	if i.class.overrides("equals") {
		return i.in.CallMethod(i, "equals", other) == true
	}
	return i.usuallyEquals(other)
}

func (i *Instance) usuallyEquals(other Value) bool {
	o, ok := other.(*Instance)
	return ok && (o == i || i.class.IsCase && o.class == i.class && equalItems(i.Fields(), o.Fields()))
}

// Compare is the order of a class that extends Ordered or Comparable.
func (i *Instance) Compare(other Value) (int, bool) {
	for _, name := range []string{"compare", "compareTo"} {
		if i.class.overrides(name) {
			return cmp.Compare(Cast[int64](i.in.CallMethod(i, name, other), "Int"), 0), true
		}
	}
	return 0, false
}

func (i *Instance) Repr() string { return i.in.Literal(i, value.MaxText) }
