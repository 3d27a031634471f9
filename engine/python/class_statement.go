package python

import (
	"slices"

	"shufflescope/engine/value"
)

// DefineClass returns a class of the program's own, which it may change.
func (in *Interpreter) DefineClass(name string, bases ...Value) *Class {
	parents := mapped(bases, func(base Value) *Class { return asClass(base, "bases must be types") })
	if len(parents) == 0 {
		parents = []*Class{objectClass}
	}
	class := newClass("__main__", name, parents)
	class.in = in
	return class
}

func asClass(v Value, complaint string) *Class {
	class, ok := v.(*Class)
	if !ok {
		panic(typeError("%s", complaint))
	}
	return class
}

// Own returns an attribute that the class has itself, and does not inherit.
func (c *Class) Own(name string) (Value, bool) {
	v, ok := c.attributes[name]
	return v, ok
}

// Names returns the names of the class's own attributes, in the order in which it got them.
func (c *Class) Names() []string { return c.order }

// Annotations returns the fields that the class's body declares, each with the text of its type.
func (c *Class) Annotations() *value.Dict {
	annotations, ok := c.attributes["__annotations__"].(*value.Dict)
	if !ok {
		annotations = value.NewDict()
		c.Set("__annotations__", annotations)
	}
	return annotations
}

// OnSubclass has finish called with each class that a program derives from c. Its result takes that class's place.
func (c *Class) OnSubclass(finish func(in *Interpreter, subclass *Class) Value) { c.finish = finish }

// ignoredMethods are those that CPython calls and this interpreter would not.
var ignoredMethods = []string{"__getattribute__", "__delattr__", "__set__", "__set_name__", "__init_subclass__", "__del__", "__getstate__", "__setstate__", "__reduce__", "__index__"}

func (in *Interpreter) finishClass(class *Class) Value {
	for _, name := range class.order {
		if slices.Contains(ignoredMethods, name) {
			panic(unsupported("the method %s", name))
		}
	}
	if slices.Contains(class.order, "__eq__") && !slices.Contains(class.order, "__hash__") {
		class.Set("__hash__", nil)
	}
	for _, ancestor := range class.ancestry {
		if ancestor.finish != nil {
			return ancestor.finish(in, class)
		}
	}
	return class
}

// construct is what calling a class does.
func (in *Interpreter) construct(class *Class, args []Value, keywords []Keyword) Value {
	if class.constructor != nil && class.in == nil {
		return class.constructor.call(in, class, args, keywords)
	}
	var made Value
	if custom, _ := class.lookup("__new__"); custom != objectClass.attributes["__new__"] {
		made = in.call(custom, slices.Concat([]Value{class}, args), keywords)
	} else {
		made = in.allocate(class, slices.Clone(args), keywords)
	}
	if initialize, _ := class.lookup("__init__"); initialize != objectClass.attributes["__init__"] && ClassOf(made).Inherits(class) {
		in.callOn(initialize, made, args, keywords)
	} else if _, isPlain := made.(*Instance); isPlain && len(args)+len(keywords) > 0 && class.nearestConstructor() == nil && !slices.Contains(class.order, "__new__") {
		panic(typeError("%s() takes no arguments", class.Name).WithHint("Give the class an __init__ method, with two underscores on each side."))
	}
	return made
}

func (c *Class) nearestConstructor() *Builtin {
	for _, ancestor := range c.ancestry {
		if ancestor.constructor != nil {
			return ancestor.constructor
		}
	}
	return nil
}

// allocate is object.__new__.
func (in *Interpreter) allocate(class *Class, args []Value, keywords []Keyword) Value {
	constructor := class.nearestConstructor()
	if constructor == nil {
		if class.in == nil && class != objectClass {
			panic(typeError("cannot create '%s' instances", class.dottedName()))
		}
		return in.NewInstance(class)
	}
	made := constructor.call(in, class, args, keywords)
	if class.in != nil && ClassOf(made) != class {
		panic(unsupported("classes that derive from %s", constructor.name).WithHint("Keep the %s in an attribute.", constructor.name))
	}
	return made
}

// derivesFrom is issubclass: wanted is a class, or a tuple of such.
func derivesFrom(class *Class, wanted Value, complaint string) bool {
	if choices, ok := wanted.(value.Tuple); ok {
		return slices.ContainsFunc(choices, func(choice Value) bool { return derivesFrom(class, choice, complaint) })
	}
	return class.Inherits(asClass(wanted, complaint))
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
			panic(typeError("super(type, obj): obj must be an instance or subtype of type"))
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
			panic(unsupported("type() with three arguments").WithHint("Write a class statement."))
		}
		return ClassOf(c.Args[0])
	})
	asTuple := func(classes []*Class) Value { return value.Tuple(mapped(classes, func(c *Class) Value { return c })) }
	typeClass.Property("__name__", func(c Call) Value { return c.Self.(*Class).Name })
	typeClass.Property("__qualname__", func(c Call) Value { return c.Self.(*Class).Name })
	typeClass.Property("__module__", func(c Call) Value { return c.Self.(*Class).Module })
	typeClass.Property("__bases__", func(c Call) Value { return asTuple(c.Self.(*Class).bases) })
	typeClass.Property("__mro__", func(c Call) Value { return asTuple(c.Self.(*Class).ancestry) })
	typeClass.Lacks("mro", "__subclasses__", "__doc__")
}
