package stdlib

import (
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

// Annotations are never evaluated, so most of typing only has to be there to be imported.

var (
	typeFormClass   = python.NewClass("typing._GenericAlias")
	namedTupleClass = python.NewClass("typing.NamedTuple")
	typedDictClass  = python.NewClass("typing.TypedDict")
	genericClass    = python.NewClass("typing.Generic")
	protocolClass   = python.NewClass("typing.Protocol", genericClass)
	abcClass        = python.NewClass("abc.ABC")
)

// typeForm is a type such as List[int], as it prints.
type typeForm string

func (typeForm) Class() *python.Class { return typeFormClass }
func (typeForm) TypeName() string     { return typeFormClass.Name }
func (f typeForm) Repr() string       { return string(f) }
func (f typeForm) Hash() int64        { return value.Hash(string(f)) }

func typeText(v Value) string {
	switch v := v.(type) {
	case *python.Class:
		return strings.TrimPrefix(v.Module+"."+v.Name, "builtins.")
	case *value.List:
		return "[" + typeText(value.Tuple(v.Items)) + "]"
	case value.Tuple:
		return strings.Join(value.Mapped(v, typeText), ", ")
	}
	return strings.Replace(value.Repr(v), "Ellipsis", "...", 1)
}

const abstractCollections = `Callable Iterable Iterator Generator Sequence MutableSequence Mapping MutableMapping
	Collection Container Hashable Sized Reversible Set MutableSet ItemsView KeysView ValuesView`

func defineForms(m *module, names string) {
	for name := range strings.FieldsSeq(names) {
		m.Set(name, typeForm(m.Name+"."+name))
	}
}

func loadAbstractCollections(_ *interpreter, m *module) { defineForms(m, abstractCollections) }

func loadTyping(_ *interpreter, m *module) {
	defineForms(m, abstractCollections+` Any AnyStr List Dict Tuple FrozenSet DefaultDict OrderedDict Counter Deque AbstractSet
		Optional Union Literal Final ClassVar Annotated Type TypeAlias Self NoReturn Never IO TextIO BinaryIO Pattern Match`)
	export(m, namedTupleClass, typedDictClass, genericClass, protocolClass)
	m.Set("TYPE_CHECKING", false)
	m.Define("TypeVar", "name, *constraints, bound=None, covariant=False, contravariant=False", func(c call) Value { return typeForm("~" + c.Str(0)) })
	m.Define("cast", "typ, val", func(c call) Value { return c.Args[1] })
	m.Define("NewType", "name, tp", func(call) Value { return decorator(func(v Value) Value { return v }) })
	for _, name := range []string{"final", "overload", "override", "no_type_check"} {
		m.Define(name, "f", func(c call) Value { return c.Args[0] })
	}
}

func init() {
	python.MethodOf(typeFormClass, "__getitem__", "parameters, /", func(f typeForm, c call) Value { return f + typeForm("["+typeText(c.Args[0])+"]") })
	operatorPair(typeFormClass, "or", func(_ *interpreter, a, b Value) Value { return typeForm(typeText(a) + " | " + typeText(b)) })
	python.MethodOf(typeFormClass, "__instancecheck__", "instance, /", func(f typeForm, c call) Value { return f.admits(c.In, c.Args[0]) })

	namedTupleClass.Constructor("typename, fields, /", func(c call) Value {
		return c.In.Call2(c.In.Attr(c.In.Import("collections"), "namedtuple"), c.Args[0], c.In.Call1(python.DictClasses[value.PlainDict], c.Args[1]))
	})
	namedTupleClass.OnSubclass(declaredRecord)
	typedDictClass.OnSubclass(func(*interpreter, *python.Class) Value { return python.DictClasses[value.PlainDict] })
	abcClass.OnSubclass(guardAbstract)
}

// admits is isinstance, for the forms that Python allows there.
func (f typeForm) admits(in *interpreter, v Value) bool {
	_, isDict := v.(*value.Dict)
	_, isList := v.(*value.List)
	_, isTuple := value.AsTuple(v)
	switch name := extension(string(f)); {
	case strings.Contains(string(f), "["):
		panic(value.TypeError("Subscripted generics cannot be used with class and instance checks"))
	case name == ".Iterable":
		return in.IsIterable(v)
	case name == ".Callable":
		return in.Callable(v)
	case name == ".Iterator":
		_, has := in.LookupAttr(v, "__next__")
		return has
	case name == ".Mapping" || name == ".MutableMapping" || name == ".Dict":
		return isDict
	case name == ".List":
		return isList
	case name == ".Tuple":
		return isTuple
	case name == ".Sequence":
		return isList || isTuple || isInstance(in, v, value.Tuple{in.Builtin("str"), in.Builtin("bytes"), in.Builtin("range"), dequeClass})
	}
	panic(python.Unsupported("isinstance with {{.name}}", "name", f))
}

// declaredRecord makes a class of named tuples from a class statement.
func declaredRecord(in *interpreter, declared *python.Class) Value {
	names := value.Mapped(declared.Annotations().Keys(), value.Str)
	var defaults []Value
	for i, name := range names {
		if problem := nameProblem(name, nil); problem != "" {
			panic(value.ValueError("%s: %s", problem, value.Repr(name)))
		} else if initial, ok := declared.Own(name); ok {
			defaults = append(defaults, initial)
		} else if defaults != nil {
			panic(value.TypeError("Non-default namedtuple field %s cannot follow default field %s", name, names[i-1]))
		}
	}
	class := recordClass(in, declared.Name, names, defaults)
	for _, name := range declared.Names() {
		if attribute, _ := declared.Own(name); !in.Contains(declared.Annotations(), name) {
			class.Set(name, attribute)
		}
	}
	return class
}

func loadABC(_ *interpreter, m *module) {
	export(m, abcClass)
	m.Define("abstractmethod", "funcobj", func(c call) Value {
		c.In.SetAttr(c.Args[0], "__isabstractmethod__", true)
		return c.Args[0]
	})
}

// lineage returns the classes from which a class inherits, object first and the class itself last.
func lineage(in *interpreter, class *python.Class) []*python.Class {
	reversed := in.Items(in.Call1(in.Builtin("reversed"), in.Attr(class, "__mro__")))
	return value.Mapped(reversed, func(ancestor Value) *python.Class { return ancestor.(*python.Class) })
}

// guardAbstract makes a class refuse to have objects while any of its methods is abstract.
func guardAbstract(in *interpreter, class *python.Class) Value {
	if _, custom := class.Own("__new__"); custom {
		panic(python.Unsupported("__new__ in an abstract class"))
	}
	abstract := value.NewDict()
	for _, ancestor := range lineage(in, class) {
		for _, name := range ancestor.Names() {
			attribute, _ := ancestor.Own(name)
			if fn, ok := attribute.(*python.Function); ok && in.Contains(fn.Attributes(), "__isabstractmethod__") {
				abstract.Set(name, nil)
			} else {
				abstract.Delete(name)
			}
		}
	}
	names, noun := abstract.Keys(), "method"
	if in.Sort(names, nil, false); len(names) > 1 {
		noun = "methods"
	}
	class.Static("__new__", "cls, /, *args, **keywords", func(c call) Value {
		if len(names) > 0 {
			panic(value.TypeError("Can't instantiate abstract class %s without an implementation for abstract %s %s", class.Name, noun, strings.Join(value.Mapped(names, value.Repr), ", ")))
		}
		return c.In.NewInstance(class)
	})
	return class
}
