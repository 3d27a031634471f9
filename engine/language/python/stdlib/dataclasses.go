package stdlib

import (
	"slices"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

var (
	fieldClass       = python.NewClass("dataclasses.Field")
	frozenErrorClass = python.NewException("dataclasses.FrozenInstanceError", "AttributeError")
)

const fieldsAttribute = "__dataclass_fields__"

// field is one of a dataclass's. initial and factory are python.Omitted if it has none.
type field struct {
	name                      string
	initial, factory          Value
	inInit, inRepr, inCompare bool
}

func (*field) Class() *python.Class { return fieldClass }
func (*field) TypeName() string     { return "Field" }
func (f *field) optional() bool     { return f.initial != python.Omitted || f.factory != python.Omitted }

func init() {
	python.PropertyOf(fieldClass, "name", func(f *field) Value { return f.name })
	fieldClass.Lacks("type", "default", "default_factory", "metadata", "init", "repr", "compare")
}

func loadDataclasses(_ *interpreter, m *module) {
	export(m, frozenErrorClass)
	m.Define("dataclass", "cls=None, /, *, init=True, repr=True, eq=True, order=False, unsafe_hash=False, frozen=False, kw_only=False, slots=False", func(c call) Value {
		if c.Given(0) {
			return makeDataclass(c, c.Args[0])
		}
		return decorator(func(class Value) Value { return makeDataclass(c, class) })
	})
	m.Define("field", "*, default=..., default_factory=..., init=True, repr=True, compare=True", func(c call) Value {
		if !c.Omitted(0) && !c.Omitted(1) {
			panic(value.ValueError("cannot specify both default and default_factory"))
		}
		return &field{"", c.Args[0], c.Args[1], c.Bool(2), c.Bool(3), c.Bool(4)}
	})
	m.Define("is_dataclass", "obj", func(c call) Value {
		_, is := fieldsOf(c.In, c.Args[0])
		return is
	})
	m.Define("fields", "class_or_instance", func(c call) Value { return value.TupleOf(dataclassArg(c, "fields")) })
	for _, name := range []string{"asdict", "astuple"} {
		m.Define(name, "obj", func(c call) Value {
			dataclassArg(c, name)
			return plainData(c.In, c.Args[0], name == "asdict", 0)
		})
	}
	m.Define("replace", "obj, /, **changes", func(c call) Value {
		arguments := dictOf(valuesOf(c.In, c.Args[0], dataclassArg(c, "replace"), func(f *field) bool { return f.inInit }))
		c.In.UpdateDict(arguments, c.Args[1])
		return c.In.CallWith(python.ClassOf(c.Args[0]), nil, keywordsOf(arguments))
	})
}

// fieldsOf takes a class or an object.
func fieldsOf(in *interpreter, v Value) (all []*field, isDataclass bool) {
	class, isClass := v.(*python.Class)
	if !isClass {
		class = python.ClassOf(v)
	}
	found, _ := in.LookupAttr(class, fieldsAttribute)
	byName, ok := found.(*value.Dict)
	if !ok {
		return nil, false
	}
	return value.Mapped(byName.Keys(), func(name Value) *field { return as[*field](in.Index(byName, name), "Field") }), true
}

func dataclassArg(c call, function string) []*field {
	all, ok := fieldsOf(c.In, c.Args[0])
	if !ok {
		panic(value.TypeError("%s() should be called on dataclass instances", function))
	}
	return all
}

func valuesOf(in *interpreter, object Value, all []*field, wanted func(*field) bool) (values []python.Keyword) {
	for _, f := range all {
		if wanted(f) {
			values = append(values, python.Keyword{Name: f.name, Value: in.Attr(object, f.name)})
		}
	}
	return values
}

// plainData turns every dataclass inside v into a dict or a tuple.
func plainData(in *interpreter, v Value, named bool, depth int) Value {
	if in.Poll(); depth > in.RecursionLimit() {
		panic(value.Errorf("RecursionError", "maximum recursion depth exceeded"))
	}
	convert := func(item Value) Value { return plainData(in, item, named, depth+1) }
	switch v := v.(type) {
	case *value.List:
		return value.NewList(value.Mapped(v.Items, convert)...)
	case value.Tuple:
		return value.Tuple(value.Mapped(v, convert))
	case *value.Dict:
		converted := v.Clone()
		for key, item := range v.All() {
			converted.Set(key, convert(item))
		}
		return converted
	}
	all, ok := fieldsOf(in, v)
	if !ok {
		return value.Copy(v)
	}
	dict := dictOf(valuesOf(in, v, all, func(*field) bool { return true }))
	if named {
		return convert(dict)
	}
	return convert(value.Tuple(in.Items(in.CallMethod(dict, "values"))))
}

func declareFields(in *interpreter, class *python.Class) []*field {
	byName := value.NewDict()
	for _, ancestor := range lineage(in, class) {
		if inherited, ok := ancestor.Own(fieldsAttribute); ok {
			in.UpdateDict(byName, inherited)
		}
	}
	for name, annotation := range class.Annotations().All() {
		if kind := strings.TrimPrefix(value.Str(annotation), "typing."); strings.HasPrefix(kind, "ClassVar") {
			continue
		}
		f := field{"", python.Omitted, python.Omitted, true, true, true}
		switch initial, ok := class.Own(value.Str(name)); initial := initial.(type) {
		case *field:
			if f = *initial; f.initial != python.Omitted {
				class.Set(value.Str(name), f.initial)
			}
		case *value.List, *value.Dict, *value.Set:
			panic(value.ValueError("mutable default %s for field %s is not allowed: use default_factory", python.ClassOf(initial).Repr(), name))
		default:
			if ok {
				f.initial = initial
			}
		}
		f.name = value.Str(name)
		byName.Set(name, &f)
	}
	class.Set(fieldsAttribute, byName)
	all, _ := fieldsOf(in, class)
	return all
}

func makeDataclass(options call, target Value) Value {
	class := as[*python.Class](target, "type")
	all := declareFields(options.In, class)
	option := func(name string) bool { return options.Bool(options.Position(name)) }
	lacks := func(name string) bool {
		own, _ := class.Own(name)
		return own == nil
	}
	compared := func(in *interpreter, object Value) value.Tuple {
		return value.Mapped(valuesOf(in, object, all, func(f *field) bool { return f.inCompare }), func(k python.Keyword) Value { return k.Value })
	}
	compare := func(method, symbol string) {
		class.Method(method, "other", func(c call) Value {
			if python.ClassOf(c.Self) != python.ClassOf(c.Args[0]) {
				return python.NotImplemented
			}
			return c.In.Compare(symbol, compared(c.In, c.Self), compared(c.In, c.Args[0]))
		})
	}
	if option("init") && lacks("__init__") {
		defineInit(class, all, option("kw_only"))
	}
	if option("repr") && lacks("__repr__") {
		class.Method("__repr__", "", func(c call) Value {
			name := value.Str(c.In.Attr(python.ClassOf(c.Self), "__qualname__"))
			return callText(name, nil, valuesOf(c.In, c.Self, all, func(f *field) bool { return f.inRepr })...)
		})
	}
	if option("eq") && lacks("__eq__") {
		compare("__eq__", "==")
	}
	for _, ordering := range orderings {
		if option("order") {
			compare(ordering.method, ordering.symbol)
		}
	}
	if option("unsafe_hash") || option("eq") && option("frozen") && lacks("__hash__") {
		class.Method("__hash__", "", func(c call) Value { return value.Hash(compared(c.In, c.Self)) })
	} else if option("eq") && lacks("__hash__") {
		class.Set("__hash__", nil)
	}
	if option("frozen") {
		class.Method("__setattr__", "name, value", func(c call) Value {
			panic(value.Errorf("FrozenInstanceError", "cannot assign to field '%s'", c.Str(0)))
		})
	}
	if option("slots") {
		options.In.Note(phrase.Say("slots=True is accepted, but does not stop an object from getting new attributes."))
	}
	return class
}

func defineInit(class *python.Class, all []*field, keywordsOnly bool) {
	var names, parameters []string
	for _, f := range all {
		switch {
		case !f.inInit:
			continue
		case f.optional():
			parameters = append(parameters, f.name+"=...")
		case !keywordsOnly && !slices.Equal(names, parameters):
			panic(value.TypeError("non-default argument '%s' follows default argument", f.name))
		default:
			parameters = append(parameters, f.name)
		}
		names = append(names, f.name)
	}
	if class.Set("__match_args__", value.TupleOf(names)); keywordsOnly && len(parameters) > 0 {
		parameters = slices.Insert(parameters, 0, "*")
	}
	// The object is a parameter, so that errors count the arguments as CPython's do.
	initialize := python.NewBuiltin(class.Name+".__init__", "__self, "+strings.Join(parameters, ", "), func(c call) Value {
		attributes := as[*python.Instance](c.Args[0], class.Name).Attributes()
		for _, f := range all {
			if at := c.Position(f.name); at >= 0 && !c.Omitted(at) {
				attributes.Set(f.name, c.Args[at])
			} else if f.factory != python.Omitted {
				attributes.Set(f.name, c.In.Call(f.factory))
			} else if f.initial != python.Omitted {
				attributes.Set(f.name, f.initial)
			}
		}
		if finish, ok := c.In.LookupAttr(c.Args[0], "__post_init__"); ok {
			c.In.Call(finish)
		}
		return nil
	})
	class.Method("__init__", "*args, **keywords", func(c call) Value {
		return c.In.CallWith(initialize, append([]Value{c.Self}, c.Rest(0)...), c.Keywords(1))
	})
}
