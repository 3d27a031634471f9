package scala

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/value"
)

// The library is filled while packages initialize, and only read after that.
var (
	// classes and objects go by their full names.
	classes, objects = map[string]*Class{}, map[string]*Class{}
	// named has each class under every ending of its name, such as Map and mutable.Map. The first to claim one keeps it.
	named    = map[string]*Class{}
	packages = map[string]bool{"java": true, "javax": true, "scala": true, "org": true, "com": true}
)

func newClass(qualified string, parents []*Type) *Class {
	class := &Class{Name: qualified[strings.LastIndex(qualified, ".")+1:], Qualified: qualified, members: map[string][]*Method{}}
	if len(parents) == 0 && qualified != "scala.Any" {
		parents = []*Type{classes["scala.Any"].Of()}
	}
	class.inherit(parents)
	return class
}

// NewClass adds a class to the library. Its name is the full one, with its type parameters: scala.Option[A].
func NewClass(name string, parents ...*Type) *Class {
	qualified, params, _ := strings.Cut(strings.TrimSuffix(name, "]"), "[")
	class := newClass(qualified, parents)
	class.Params = strings.FieldsFunc(params, func(r rune) bool { return r == ',' || r == ' ' })
	for rest, more := qualified, true; more; _, rest, more = strings.Cut(rest, ".") {
		if named[rest] == nil {
			named[rest] = class
		}
	}
	return class.Alias(qualified)
}

// NewObject adds an object, such as scala.math, and returns its class.
func NewObject(qualified string, parents ...*Type) *Class {
	return NewClass(qualified+"$").asObject(qualified, parents)
}

// NewConstant adds a name that stands for a value, such as Nil.
func NewConstant(v Value, names ...string) { NewObject(names[0]).Alias(names...).stands = v }

func (c *Class) typeOfObject() *Type {
	if _, isSeq := c.stands.(*Seq); isSeq {
		return ClassOf(c.stands).Of(NothingClass.Of())
	} else if c.stands != nil {
		return TypeOf(c.stands)
	}
	return c.Of()
}

func (c *Class) asObject(qualified string, parents []*Type) *Class {
	if len(parents) > 0 {
		c.inherit(parents)
	}
	c.Name, c.isObject, c.instance = strings.TrimSuffix(c.Name, "$"), true, &Instance{class: c}
	return c.Alias(qualified)
}

// Alias makes a class, with its companion if it has one yet, or an object known by other full names.
func (c *Class) Alias(names ...string) *Class {
	for _, name := range names {
		if c.isObject {
			objects[name] = c
		} else if classes[name] = c; c.companion != nil {
			objects[name] = c.companion
		}
		for i, r := range name {
			if r == '.' {
				packages[name[:i]] = true
			}
		}
	}
	return c
}

// Companion returns the class of the object that has the class's names, and adds it if need be.
func (c *Class) Companion() *Class {
	if c.companion == nil {
		c.companion = NewObject(c.Qualified)
		for name, class := range classes {
			if class == c {
				c.companion.Alias(name)
			}
		}
	}
	return c.companion
}

// Def adds a method, declared as in Scala: "map[B](f: A => B): List[B]". Names that share the rest are
// joined by commas. Among overloads, the first that fits is called. A constructor is named this.
//
// A type may be _ for one that does not matter, This for the receiver's, CC[B] for the receiver's kind of
// collection, and Or[A, B] for what two have in common. K and V are the parts of a receiver's pairs, and
// E is the element of its elements. A default that is not a literal only makes its parameter optional.
func (c *Class) Def(declaration string, run func(Call) Value) {
	end := strings.IndexAny(declaration+"(", "([")
	if colon := strings.Index(declaration, ": "); colon >= 0 {
		end = min(end, colon)
	}
	for name := range strings.SplitSeq(declaration[:end], ", ") {
		c.add(&Method{Name: strings.TrimSpace(name), declaration: "it" + declaration[end:], run: run})
	}
}

// Def is [Class.Def] for a receiver of a Go type.
func Def[T any](class *Class, declaration string, run func(self T, c Call) Value) {
	class.Def(declaration, func(c Call) Value { return run(c.Self.(T), c) })
}

// Abstract declares methods that the classes which extend this one must have.
func (c *Class) Abstract(declarations ...string) {
	for _, declaration := range declarations {
		c.Def(declaration, nil)
	}
}

// Val adds a constant.
func (c *Class) Val(declaration string, v Value) { c.Def(declaration, func(Call) Value { return v }) }

// Lacks names members that the real class has, so that they are not taken for misspellings.
func (c *Class) Lacks(names ...string) { c.lacking = append(c.lacking, names...) }

// LacksOnly is Lacks for all that the real class has besides, so any other name is the program's mistake.
func (c *Class) LacksOnly(names ...string) {
	c.Lacks(names...)
	c.isComplete = true
}

// declared returns the method's parameters and result.
func (m *Method) declared() *signature {
	if m.declaration != "" {
		m.read.Do(func() { m.sign(signatureOf(grammar.ParseSignature(m.declaration), libraryType)) })
	}
	if m.resolve != nil && m.owner != nil && m.owner.template == nil { // all runs share the library
		m.read.Do(m.resolve)
	} else {
		once(&m.resolve)
	}
	return &m.signature
}

func (m *Method) sign(s signature) {
	if m.signature = s; m.Name == constructor {
		m.typeParams, m.result = m.owner.Params, m.owner.generic()
	}
}

// generic is the class with its own parameters for arguments.
func (c *Class) generic() *Type {
	return c.Of(value.Mapped(c.Params, func(param string) *Type { return &Type{Var: param} })...)
}

func signatureOf(written grammar.Signature, resolve func(*grammar.Type) *Type) signature {
	s := signature{typeParams: written.TypeParams, result: resolve(written.Result)}
	for _, list := range written.Lists {
		params := []Param{}
		for _, param := range list {
			params = append(params, Param{param.Name, resolve(param.Type), param})
		}
		s.lists = append(s.lists, params)
	}
	return s
}

// TypeNamed reads a type of the library, such as Array[String].
func TypeNamed(text string) *Type { return libraryType(grammar.ParseType(text)) }

func libraryType(written *grammar.Type) *Type {
	if written == nil || written.Name == grammar.AnyType {
		return nil
	}
	t := &Type{Class: named[written.Name]}
	for _, arg := range written.Args {
		t.Args = append(t.Args, libraryType(arg))
	}
	if t.Class == nil {
		if t.Var = written.Name; len(t.Var) > 2 && t.Var != thisType && t.Var != widerType {
			panic(fmt.Sprintf("the library has no class %s", t.Var))
		}
	}
	return t
}

// Members lists the names of all methods that the class has.
func (c *Class) Members() []string {
	return slices.Compact(slices.Sorted(slices.Values(c.memberNames())))
}

// ReadLibrary reads every declaration, and returns how many there are. A malformed one panics.
func ReadLibrary() (count int) {
	for _, class := range classes {
		for _, m := range append(slices.Concat(slices.Collect(maps.Values(class.members))...), class.constructors...) {
			m.declared()
			count++
		}
	}
	return count
}
