package python

import (
	"slices"

	"shufflescope/engine/value"
)

// DefineClass returns a class of the program's own, which it may change.
func (in *Interpreter) DefineClass(name string, bases ...Value) *Class {
	parents := value.Mapped(bases, func(base Value) *Class { return asClass(base, "bases must be types") })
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
		panic(value.TypeError("%s", complaint))
	}
	return class
}

// Own returns an attribute that the class has itself, and does not inherit.
func (c *Class) Own(name string) (Value, bool) {
	v, ok := c.members().attributes[name]
	return v, ok
}

// Names returns the names of the class's own attributes, in the order in which it got them.
func (c *Class) Names() []string { return c.members().order }

// Annotations returns the fields that the class's body declares, each with the text of its type.
func (c *Class) Annotations() *value.Dict {
	annotations, ok := c.members().attributes["__annotations__"].(*value.Dict)
	if !ok {
		annotations = value.NewDict()
		c.Set("__annotations__", annotations)
	}
	return annotations
}

// Overridden calls a method such as __repr__ on an object of the class, if the program defined it.
func (c *Class) Overridden(name string, self Value) (Value, bool) {
	method, _ := c.lookup(name)
	if _, ok := method.(*Function); !ok {
		return nil, false
	}
	return c.in.Call1(method, self), true
}

// OnSubclass has finish called with each class that a program derives from c. Its result takes that class's place.
func (c *Class) OnSubclass(finish func(in *Interpreter, subclass *Class) Value) { c.finish = finish }

// ignoredMethods are those that CPython calls and this interpreter would not.
var ignoredMethods = []string{"__getattribute__", "__delattr__", "__set__", "__set_name__", "__init_subclass__", "__del__", "__getstate__", "__setstate__", "__reduce__", "__index__"}

func (in *Interpreter) finishClass(class *Class) Value {
	for _, name := range class.members().order {
		if slices.Contains(ignoredMethods, name) {
			panic(Unsupported("the method {{.name}}", "name", name))
		}
		if class.Inherits(TupleClass) && slices.Contains([]string{"__eq__", "__lt__", "__hash__"}, name) {
			panic(Unsupported("the method {{.name}} in a class that derives from a tuple", "name", name).WithHint("Use a plain class, or sort with key=."))
		}
	}
	if slices.Contains(class.members().order, "__eq__") && !slices.Contains(class.members().order, "__hash__") {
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
	if custom, _ := class.lookup("__new__"); custom != objectClass.members().attributes["__new__"] {
		made = in.call(custom, slices.Concat([]Value{class}, args), keywords)
	} else {
		made = in.allocate(class, args, keywords)
	}
	if initialize, _ := class.lookup("__init__"); initialize != objectClass.members().attributes["__init__"] && ClassOf(made).Inherits(class) {
		if result := in.callOn(initialize, made, args, keywords); result != nil {
			panic(value.TypeError("__init__() should return None, not '%s'", value.TypeName(result)))
		}
	} else if _, isPlain := made.(*Instance); isPlain && len(args)+len(keywords) > 0 && class.nearestConstructor() == nil && !slices.Contains(class.members().order, "__new__") {
		panic(value.TypeError("%s() takes no arguments", class.Name).WithHint("Give the class an __init__ method, with two underscores on each side."))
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
			panic(value.TypeError("cannot create '%s' instances", class.dottedName()))
		}
		return in.NewInstance(class)
	}
	made := constructor.call(in, class, args, keywords)
	if class.in != nil && ClassOf(made) != class {
		panic(Unsupported("classes that derive from {{.name}}", "name", constructor.name).WithHint("Keep the {{.name}} in an attribute.", "name", constructor.name))
	}
	return made
}

// derivesFrom is issubclass: wanted is a class, or a tuple of such.
func derivesFrom(class *Class, wanted Value, complaint string) bool {
	if u, ok := wanted.(*union); ok {
		return slices.ContainsFunc(u.classes, class.Inherits)
	}
	if choices, ok := wanted.(value.Tuple); ok {
		return slices.ContainsFunc(choices, func(choice Value) bool { return derivesFrom(class, choice, complaint) })
	}
	return class.Inherits(asClass(wanted, complaint))
}
