package python

import (
	"slices"
	"strings"

	"shufflescope/engine/value"
)

var unionClass = NewClass("types.UnionType")

// union is a type such as int | None.
type union struct {
	Header
	classes []*Class
}

func unite(choices ...Value) Value {
	u := &union{Header: Header{unionClass}}
	for _, choice := range choices {
		switch choice := choice.(type) {
		case nil:
			u.classes = append(u.classes, noneClass)
		case *Class:
			u.classes = append(u.classes, choice)
		case *union:
			u.classes = append(u.classes, choice.classes...)
		default:
			return NotImplemented
		}
	}
	return u
}

func (u *union) Repr() string {
	return strings.ReplaceAll(strings.Join(value.Mapped(u.classes, (*Class).dottedName), " | "), noneClass.Name, "None")
}

var (
	superClass        = NewClass("super")
	propertyClass     = NewClass("property")
	staticMethodClass = NewClass("staticmethod")
	classMethodClass  = NewClass("classmethod")
)

// superObject finds the attributes of self in the later part of its class's ancestry.
type superObject struct {
	Header
	self    Value
	classes []*Class
}

type staticMethod struct {
	Header
	function Value
}

type classMethod struct {
	Header
	function Value
}

func (*property) Class() *Class    { return propertyClass }
func (*property) TypeName() string { return "property" }

func init() {
	superClass.Constructor("type=..., object=..., /", func(c Call) Value {
		if c.Omitted(1) {
			panic(value.Errorf("RuntimeError", "super(): no arguments"))
		}
		actual, isClass := c.Args[1].(*Class)
		if !isClass {
			actual = ClassOf(c.Args[1])
		}
		from := slices.Index(actual.ancestry, asClass(c.Args[0], "super() argument 1 must be a type"))
		if from < 0 {
			panic(value.TypeError("super(type, obj): obj must be an instance or subtype of type"))
		}
		return &superObject{Header{superClass}, c.Args[1], actual.ancestry[from+1:]}
	})
	staticMethodClass.Constructor("function, /", func(c Call) Value { return staticMethod{Header{staticMethodClass}, c.Args[0]} })
	classMethodClass.Constructor("function, /", func(c Call) Value { return classMethod{Header{classMethodClass}, c.Args[0]} })
	propertyClass.Constructor("fget, fset=None", func(c Call) Value { return &property{c.Args[0], c.Args[1]} })
	propertyClass.Method("setter", "function, /", func(c Call) Value { return &property{c.Self.(*property).get, c.Args[0]} })
	propertyClass.Lacks("getter", "deleter", "fget", "fset")

	typeClass.Constructor("object, bases=..., dict=..., /", func(c Call) Value {
		if !c.Omitted(1) {
			panic(Unsupported("type() with three arguments").WithHint("Write a class statement."))
		}
		return ClassOf(c.Args[0])
	})
	typeClass.Property("__name__", func(c Call) Value { return c.Self.(*Class).Name })
	typeClass.Property("__qualname__", func(c Call) Value { return c.Self.(*Class).qualifiedName })
	typeClass.Property("__module__", func(c Call) Value { return c.Self.(*Class).Module })
	typeClass.Property("__bases__", func(c Call) Value { return value.TupleOf(c.Self.(*Class).bases) })
	typeClass.Property("__mro__", func(c Call) Value { return value.TupleOf(c.Self.(*Class).ancestry) })
	for _, class := range []*Class{typeClass, unionClass} {
		class.Method("__or__", "other, /", func(c Call) Value { return unite(c.Self, c.Args[0]) })
		class.Method("__ror__", "other, /", func(c Call) Value { return unite(c.Args[0], c.Self) })
	}
	typeClass.Lacks("mro", "__subclasses__", "__doc__")
}
