package python

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"shufflescope/engine/value"
)

// Object is a value that knows its class. Go code makes one by embedding a [Header].
//
// Its attributes and operators are its class's methods: __add__, __eq__,
// __getitem__, __getattr__, __call__, __bool__ and the rest. How it prints,
// hashes, sorts, equals and is copied inside a container is up to the interfaces of package value.
type Object interface{ Class() *Class }

func isObject(v Value) bool {
	_, is := v.(Object)
	return is
}

// Header makes the struct that embeds it an [Object].
type Header struct{ Type *Class }

// Class returns the object's class.
func (h Header) Class() *Class { return h.Type }

// TypeName returns the name of the object's class.
func (h Header) TypeName() string { return h.Type.Name }

// Class is a Python class. One made by [NewClass] is filled in before any
// program runs, and programs cannot change it, so runs can share it.
type Class struct {
	Name, Module string

	qualifiedName string
	bases         []*Class
	// ancestry is the order in which attributes are looked for. It starts with the class itself.
	ancestry []*Class
	// own is what the driver sees of its attributes. Read it through members.
	own         members
	constructor *Builtin
	lacks       []string
	finish      func(*Interpreter, *Class) Value
	// Advise, if set, may have a hint for an attribute that its objects do not have.
	Advise func(attribute string) string
	// Metaclass is the class of this class, if that is not type.
	Metaclass *Class
	// in is the interpreter whose program defined the class, if one did.
	in *Interpreter
}

var objectClass = newClass("builtins", "object", nil)

// NewClass returns a class with a dotted name, such as "pyspark.sql.Row".
// Without a [Class.Constructor] it is one that programs can only derive from.
func NewClass(name string, bases ...*Class) *Class {
	module := "builtins"
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		module, name = name[:dot], name[dot+1:]
	}
	if len(bases) == 0 {
		bases = []*Class{objectClass}
	}
	return newClass(module, name, bases)
}

// NewMetaclass returns a class of classes, whose special methods say what they do as values.
func NewMetaclass(name string) *Class { return NewClass(name, typeClass) }

func newClass(module, name string, bases []*Class) *Class {
	class := &Class{Name: name, qualifiedName: name, Module: module, bases: bases, own: members{attributes: map[string]Value{}}}
	class.ancestry = append([]*Class{class}, linearize(bases)...)
	return class
}

// linearize merges the ancestries of bases so that each keeps its order (the C3 rule).
func linearize(bases []*Class) (merged []*Class) {
	lists := value.Mapped(bases, func(base *Class) []*Class { return base.ancestry })
	lists = append(lists, bases)
	for {
		lists = slices.DeleteFunc(lists, func(list []*Class) bool { return len(list) == 0 })
		if len(lists) == 0 {
			return merged
		}
		free := slices.IndexFunc(lists, func(list []*Class) bool {
			return !slices.ContainsFunc(lists, func(other []*Class) bool { return slices.Contains(other[1:], list[0]) })
		})
		if free < 0 {
			panic(value.TypeError("Cannot create a consistent method resolution order (MRO)"))
		}
		next := lists[free][0]
		merged = append(merged, next)
		for i, list := range lists {
			if list[0] == next {
				lists[i] = list[1:]
			}
		}
	}
}

// Set gives the class an attribute.
func (c *Class) Set(name string, v Value) {
	m := c.members()
	if _, exists := m.attributes[name]; !exists {
		m.order = append(m.order, name)
	}
	m.attributes[name] = v
	if c.in != nil {
		c.in.classChanges++
	}
}

// Method adds a method. Its parameters are as for [NewBuiltin], without self.
// A method of a built-in type must not keep the slice Args.
func (c *Class) Method(name, parameters string, fn func(Call) Value) {
	c.Set(name, &Builtin{name: name, parameters: parameters, fn: fn, owner: c, borrows: c.Module == "builtins"})
}

// Static adds a function that is called on the class or on an object, and gets neither.
func (c *Class) Static(name, parameters string, fn func(Call) Value) {
	c.Set(name, NewBuiltin(name, parameters, fn))
}

// Property adds an attribute that get computes.
func (c *Class) Property(name string, get func(Call) Value) {
	c.Set(name, &property{get: &Builtin{name: name, fn: get, owner: c}})
}

// ClassProperty adds an attribute that get computes, whether it is read from the class or from an object.
func (c *Class) ClassProperty(name string, get func(Call) Value) {
	c.Set(name, classProperty{NewBuiltin(name, "", get)})
}

// Constructor says what calling the class does.
func (c *Class) Constructor(parameters string, fn func(Call) Value) {
	c.constructor = NewBuiltin(c.Name, parameters, fn)
}

// Lacks names attributes that the real class has, so that using one is reported as unsupported and not as a mistake.
func (c *Class) Lacks(names ...string) { c.lacks = append(c.lacks, names...) }

// Inherits reports whether c is ancestor or derives from it.
func (c *Class) Inherits(ancestor *Class) bool { return slices.Contains(c.ancestry, ancestor) }

// TypeName returns "type".
func (c *Class) TypeName() string { return "type" }

// Hash tells classes apart in a dict.
func (c *Class) Hash() int64 { return value.Hash(c.Name) }

// Repr returns repr(c).
func (c *Class) Repr() string { return "<class '" + c.dottedName() + "'>" }

// ReprOfInstance is Python's repr of an object whose class defines none.
func (c *Class) ReprOfInstance() string {
	return fmt.Sprintf("<%s object at %#x>", c.dottedName(), firstAddress)
}

func (c *Class) dottedName() string {
	if c.Module == "builtins" {
		return c.Name
	}
	return c.Module + "." + c.qualifiedName
}

func (c *Class) lookup(name string) (Value, bool) { return lookupIn(c.ancestry, name) }

func lookupIn(classes []*Class, name string) (Value, bool) {
	for _, class := range classes {
		if v, ok := class.members().attributes[name]; ok {
			return v, true
		}
	}
	return nil, false
}

type property struct{ get, set Value }

type classProperty struct{ get *Builtin }

// The classes of the values of package value.
var (
	noneClass      = NewClass("NoneType")
	intClass       = NewClass("int")
	boolClass      = NewClass("bool", intClass)
	floatClass     = NewClass("float")
	strClass       = NewClass("str")
	bytesClass     = NewClass("bytes")
	listClass      = NewClass("list")
	dictClass      = NewClass("dict")
	setClass       = NewClass("set")
	frozensetClass = NewClass("frozenset")
	typeClass      = NewClass("type")
	functionClass  = NewClass("function")
	builtinClass   = NewClass("builtin_function_or_method")

	// TupleClass is tuple. A class that derives from it has objects that are a [value.TupleLike].
	TupleClass = NewClass("tuple")
	// DictClasses are dict and its subclasses, by [value.DictKind].
	DictClasses = [...]*Class{
		dictClass, NewClass("collections.defaultdict", dictClass),
		NewClass("collections.Counter", dictClass), NewClass("collections.OrderedDict", dictClass),
	}
)

// ClassOf returns type(v).
func ClassOf(v Value) *Class {
	switch v := v.(type) {
	case string:
		return strClass
	case *value.List:
		return listClass
	case *value.Dict:
		return DictClasses[v.Kind]
	case int64, *big.Int:
		return intClass
	case float64:
		return floatClass
	case value.Tuple:
		return TupleClass
	case nil:
		return noneClass
	case bool:
		return boolClass
	case value.Bytes:
		return bytesClass
	case *value.Set:
		if v.Frozen {
			return frozensetClass
		}
		return setClass
	case *Class:
		return cmp.Or(v.Metaclass, typeClass)
	case *Builtin:
		return builtinClass
	case Object:
		return v.Class()
	}
	return objectClass
}
