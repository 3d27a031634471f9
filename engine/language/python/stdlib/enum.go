package stdlib

import (
	"fmt"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var (
	enumClass = python.NewClass("enum.Enum")
	enumType  = python.NewMetaclass("enum.EnumType")
	autoClass = python.NewClass("enum.auto")
)

// member is one of an Enum's. Copying shares it, so that it stays itself in a task.
type member struct {
	python.Header
	name  string
	value Value
	visit visit
}

func (m *member) Repr() string {
	defer m.visit.enter(m)()
	return fmt.Sprintf("<%s: %s>", m.Str(), value.Repr(m.value))
}

func (m *member) Str() string { return m.Type.Name + "." + m.name }
func (m *member) Hash() int64 { return value.Hash(m.name) }

func loadEnum(_ *interpreter, m *module) { export(m, enumClass, autoClass) }

func init() {
	autoClass.Constructor("", func(call) Value { return python.Header{Type: autoClass} })
	enumClass.Constructor("name, names, /", func(c call) Value {
		class := c.In.DefineClass(c.Str(0), enumClass)
		for _, name := range nameList(c.In, c.Args[1]) {
			class.Set(name, c.In.Call(autoClass))
		}
		return finishEnum(c.In, class)
	})
	enumType.Method("__iter__", "", func(c call) Value { return c.In.Iterator(c.In.Attr(c.Self, "_members_")) })
	enumType.Method("__len__", "", func(c call) Value { return int64(c.In.Len(c.In.Attr(c.Self, "_members_"))) })
	enumType.Method("__getitem__", "name, /", func(c call) Value { return c.In.Index(c.In.Attr(c.Self, "__members__"), c.Args[0]) })
	enumClass.OnSubclass(finishEnum)
	python.PropertyOf(enumClass, "name", func(m *member) Value { return m.name })
	python.PropertyOf(enumClass, "value", func(m *member) Value { return m.value })
}

func finishEnum(in *interpreter, class *python.Class) Value {
	for _, name := range []string{"__init__", "__new__", "__str__", "__repr__", "_missing_"} {
		if _, custom := class.Own(name); custom {
			panic(python.Unsupported("{{.name}} in an Enum", "name", name))
		}
	}
	if in.Len(in.Attr(class, "__bases__")) > 1 {
		panic(python.Unsupported("an Enum that also derives from another class").WithHint("Derive from Enum alone, and use .value."))
	}
	byName, members, last := value.NewDict(), value.Tuple{}, Value(int64(0))
	find := func(v Value) Value {
		for _, m := range members {
			if m == v || value.Equal(m.(*member).value, v) {
				return m
			}
		}
		return nil
	}
	for _, name := range class.Names() {
		v, _ := class.Own(name)
		if kind := value.TypeName(v); strings.HasPrefix(name, "_") || kind == "function" || kind == "property" || strings.HasSuffix(kind, "method") {
			continue
		} else if python.ClassOf(v) == autoClass {
			v = in.Binary("+", last, int64(1))
		}
		if last = v; find(v) == nil {
			members = append(members, &member{Header: python.Header{Type: class}, name: name, value: v})
		}
		byName.Set(name, find(v))
		class.Set(name, find(v))
	}
	class.Set("__members__", byName)
	class.Static("__new__", "cls, value", func(c call) Value {
		if m := find(c.Args[1]); m != nil {
			return m
		}
		panic(value.ValueError("%s is not a valid %s", value.Repr(c.Args[1]), class.Name))
	})
	class.Set("_members_", members)
	class.Metaclass = enumType
	return class
}
