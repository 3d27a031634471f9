package scala

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"shufflescope/engine/language/scala/grammar"
)

// Class is a class, a trait, or the class of an object.
type Class struct {
	Name, Qualified string
	Params          []string
	IsCase          bool
	// Implicit is what an implicit parameter of this class gets if the program offers nothing.
	Implicit Value

	parents []*Type
	// lineage is the class and its ancestors, in the order that a member is looked for.
	lineage      []*Class
	members      map[string][]*Method
	isComplete   bool
	lacking      []string
	constructors []*Method
	ownFields    []*Method
	companion    *Class
	// instance is set for an object, once it has been made.
	instance *Instance
	isObject bool
	// stands is the value that a name such as Nil has in place of an instance.
	stands Value
	// template is set for a class of the program's.
	template *template
}

// Method is a method, a constructor, or the reader of a field.
type Method struct {
	Name  string
	owner *Class
	// A method of the library is declared by a text, which is read on first need.
	declaration string
	read        sync.Once
	// resolve does the same for one of the program's.
	resolve func()
	signature

	run  func(Call) Value
	body *procedure
	// complete compiles one of the program's, which may be needed early for its result's type.
	complete func()
	// A field has a slot in each instance. If it is lazy, its body fills that.
	// A plain parameter of a class is stored only if a method uses it.
	isField, isTransient, isStored bool
	// isSynthetic marks what a case class is given, which yields to what the program writes.
	isSynthetic bool
}

type signature struct {
	typeParams []string
	lists      [][]Param
	result     *Type
}

// Param is a parameter.
type Param struct {
	Name string
	Type *Type
	// written has its default, and whether it is repeated, by name or implicit.
	written grammar.Param
}

// Object is any value that is not a number, a Boolean, a String or a tuple.
type Object interface{ Class() *Class }

// Header makes a Go struct an Object.
type Header struct{ Of *Class }

// Class implements Object.
func (h Header) Class() *Class { return h.Of }

// TypeName lets the engine name it.
func (h Header) TypeName() string { return h.Of.Name }

// inherit linearizes as Scala does: a later parent comes first, and a shared ancestor last.
func (c *Class) inherit(parents []*Type) {
	c.parents, c.lineage = parents, nil
	for _, parent := range parents {
		added := slices.DeleteFunc(slices.Clone(parent.Class.ancestry()), func(ancestor *Class) bool { return slices.Contains(c.lineage, ancestor) })
		c.lineage = append(added, c.lineage...)
	}
	c.lineage = append([]*Class{c}, c.lineage...)
}

func (c *Class) ancestry() []*Class {
	if c.template != nil {
		once(&c.template.declare)
	}
	return c.lineage
}

// Inherits reports whether c is the other class, or descends from it.
func (c *Class) Inherits(other *Class) bool {
	return c != nil && (c == other || slices.Contains(c.ancestry(), other))
}

// methods lists all of a name, those that override first.
func (c *Class) methods(name string) (found []*Method) {
	if c == nil {
		return nil
	}
	if name == constructor {
		c.ancestry()
		return c.constructors
	}
	for _, ancestor := range c.ancestry() {
		found = append(found, ancestor.members[name]...)
	}
	return found
}

// Has reports whether the class has a member of that name.
func (c *Class) Has(name string) bool { return len(c.methods(name)) > 0 }

// overrides reports whether the program has written the member itself.
func (c *Class) overrides(name string) bool {
	return c.template != nil && slices.ContainsFunc(c.methods(name), func(m *Method) bool { return m.owner.template != nil && m.run == nil })
}

func (c *Class) memberNames() (names []string) {
	for _, ancestor := range c.ancestry() {
		names = append(names, slices.Sorted(maps.Keys(ancestor.members))...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, setter) })
}

func (c *Class) lacks(name string) bool {
	return slices.ContainsFunc(c.ancestry(), func(ancestor *Class) bool { return slices.Contains(ancestor.lacking, name) })
}

const (
	constructor = "this"
	setter      = "_="
)

func (c *Class) add(m *Method) *Method {
	if m.owner = c; m.Name == constructor {
		c.constructors = append(c.constructors, m)
	} else {
		at := slices.IndexFunc(append(c.members[m.Name], &Method{isSynthetic: true}), func(other *Method) bool { return other.isSynthetic })
		c.members[m.Name] = slices.Insert(c.members[m.Name], at, m)
	}
	return m
}

// Fields are the parameters of a case class, with their types as they are for the type's arguments.
func (t *Type) Fields() []Param {
	fields := slices.Clone(t.Class.fields())
	for i := range fields {
		fields[i].Type = fields[i].Type.substituted(t.bindings())
	}
	return fields
}

func (c *Class) fields() []Param {
	if !c.IsCase || c.isObject || len(c.methods(constructor)[0].declared().lists) == 0 {
		return nil
	}
	return c.constructors[0].lists[0]
}
