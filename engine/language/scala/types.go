package scala

import (
	"slices"
	"strings"

	"shufflescope/engine/value"
)

// Type is a class with its arguments, or a variable. A nil Type is one that is not known, and all methods take it.
// A tuple's arguments are its items', and a function's are its parameters' and then its result's.
type Type struct {
	Class *Class
	Args  []*Type
	Var   string
}

// Of returns the class as a type.
func (c *Class) Of(args ...*Type) *Type { return &Type{Class: c, Args: args} }

func (t *Type) class() *Class {
	if t == nil {
		return nil
	}
	return t.Class
}

// Is reports whether the type is known to be the class, or to descend from it.
func (t *Type) Is(class *Class) bool { return t.class().Inherits(class) }

// Arg returns one of the type's arguments. The last is -1.
func (t *Type) Arg(i int) *Type {
	if t == nil || i >= len(t.Args) || len(t.Args) == 0 {
		return nil
	}
	return t.Args[(i+len(t.Args))%len(t.Args)]
}

// As sees the type as one of its ancestors: a Map[K, V] as an Iterable[(K, V)].
func (t *Type) As(class *Class) *Type {
	if !t.Is(class) {
		return nil
	} else if t.Class == class {
		return t
	}
	i := slices.IndexFunc(t.Class.parents, func(parent *Type) bool { return parent.Is(class) })
	return t.Class.parents[i].substituted(t.bindings()).As(class)
}

// Element is what a collection holds.
func (t *Type) Element() *Type { return t.As(IterableOnceClass).Arg(0) }

// Known reports whether nothing in the type is left open.
func (t *Type) Known() bool {
	return t.class() != nil && len(t.Args) >= len(t.Class.Params) && !slices.ContainsFunc(t.Args, func(arg *Type) bool { return !arg.Known() })
}

// Or fills what the type leaves open from another.
func (t *Type) Or(other *Type) *Type {
	if t.class() == nil {
		return other
	}
	other = other.As(t.Class)
	if other == nil {
		return t
	}
	return t.Class.Of(value.Tabulated(max(len(t.Args), len(other.Args)), func(i int) *Type { return t.Arg(i).Or(other.Arg(i)) })...)
}

func (t *Type) String() string { return t.text(func(c *Class) string { return c.Name }) }

// Qualified is the type as the shell writes it.
func (t *Type) Qualified() string {
	return t.text(func(c *Class) string {
		if c.template != nil || c.Qualified == "scala."+c.Name || c == StringClass || slices.Contains([]*Class{ListClass, SeqClass, IterableClass, IteratorClass}, c) {
			return c.Name
		}
		return c.Qualified
	})
}

func (t *Type) text(name func(*Class) string) string {
	if t == nil {
		return "?"
	} else if t.Class == nil {
		return t.Var
	}
	args := value.Mapped(t.Args, func(arg *Type) string { return arg.text(name) })
	switch last := len(args) - 1; {
	case last < 0 || t.Class == RangeClass:
		return name(t.Class)
	case t.Class == TupleClass:
		return "(" + strings.Join(args, ", ") + ")"
	case t.Class == FunctionClass && last == 1 && !t.Args[0].Is(TupleClass):
		return args[0] + " => " + args[1]
	case t.Class == FunctionClass:
		return "(" + strings.Join(args[:last], ", ") + ") => " + args[last]
	}
	return name(t.Class) + "[" + strings.Join(args, ",") + "]"
}

// Typed is a value that knows more of its type than its class.
type Typed interface{ Type() *Type }

// TypeOf is as much of a value's type as it shows.
func TypeOf(v Value) *Type { return typeOf(v, 8) }

func typeOf(v Value, depth int) *Type {
	inner := func(item Value) *Type { return typeOf(item, depth-1) }
	held := func(items []Value) (element *Type) {
		for i, item := range items[:min(len(items), 16)] {
			if i == 0 {
				element = inner(item)
			} else {
				element = common(element, inner(item))
			}
		}
		return element
	}
	if depth == 0 {
		return nil
	}
	switch v := v.(type) {
	case Typed:
		return v.Type()
	case value.Tuple:
		return TupleClass.Of(value.Mapped(v, inner)...)
	case *Seq:
		if v == None {
			return OptionClass.Of(NothingClass.Of())
		}
		return v.class.Of(held(v.Items))
	case *Table:
		element := held(v.Items())
		if v.IsMap() {
			return v.class.Of(element.Arg(0), element.Arg(1))
		}
		return v.class.Of(element)
	}
	return ClassOf(v).Of()
}

// Zero is what a field or an array's element holds before it is given a value.
func (t *Type) Zero() Value {
	if rank(t.class()) > 0 {
		return Convert(int64(0), t.Class)
	} else if t.Is(BooleanClass) {
		return false
	}
	return nil
}

// IsInstance is isInstanceOf, which as on the JVM does not look into a type's arguments.
func IsInstance(v Value, t *Type) bool {
	if items, ok := v.(value.Tuple); ok && t.Is(TupleClass) {
		return len(items) == len(t.Args)
	}
	if array, ok := v.(*Seq); ok && t.Is(ArrayClass) && len(array.Items) > 0 && t.Arg(0).class() != nil && array.Items[0] != nil {
		return array.class == ArrayClass && IsInstance(array.Items[0], t.Arg(0))
	}
	return v != nil && (t.class() == nil || ClassOf(v).Inherits(t.Class) || ClassOf(v) == boxes[t.Class])
}

// boxes are Java's classes for numbers, which can be null, with the class of the numbers that they hold.
var boxes = func() map[*Class]*Class {
	boxes := map[*Class]*Class{}
	for name, class := range map[string]*Class{"Integer": IntClass, "Long": LongClass, "Double": DoubleClass, "Float": FloatClass} {
		boxes[NewClass("java.lang."+name, class.Of())] = class
	}
	return boxes
}()

// Unboxed returns the number that one of Java's classes such as Integer holds.
func (t *Type) Unboxed() (number *Type, isBoxed bool) {
	if class := boxes[t.class()]; class != nil {
		return class.Of(), true
	}
	return t, false
}

// Box returns Java's class for a number, by its name.
func Box(name string) *Class { return classes["java.lang."+name] }
