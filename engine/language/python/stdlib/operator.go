package stdlib

import (
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

func loadOperator(in *interpreter, m *module) {
	for name, op := range map[string]string{
		"add": "+", "concat": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**",
		"and_": "&", "or_": "|", "xor": "^", "lshift": "<<", "rshift": ">>",
	} {
		m.Define(name, "a, b, /", func(c call) Value { return c.In.Binary(op, c.Args[0], c.Args[1]) })
		m.Define("i"+strings.TrimSuffix(name, "_"), "a, b, /", func(c call) Value { return c.In.Binary(op+"=", c.Args[0], c.Args[1]) })
	}
	for name, op := range map[string]string{
		"lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "==", "ne": "!=", "is_": "is", "is_not": "is not",
	} {
		m.Define(name, "a, b, /", func(c call) Value { return c.In.Compare(op, c.Args[0], c.Args[1]) })
	}
	for name, op := range map[string]string{"neg": "-", "pos": "+", "invert": "~", "inv": "~"} {
		m.Define(name, "a, /", func(c call) Value { return c.In.Unary(op, c.Args[0]) })
	}
	m.Set("abs", in.Builtin("abs"))
	m.Define("not_", "a, /", func(c call) Value { return !c.Bool(0) })
	m.Define("truth", "a, /", func(c call) Value { return c.Bool(0) })
	m.Define("index", "a, /", func(c call) Value { return value.Int(toBig(c.Args[0])) })
	m.Define("contains", "a, b, /", func(c call) Value { return c.In.Contains(c.Args[0], c.Args[1]) })
	m.Define("getitem", "a, b, /", func(c call) Value { return c.In.Index(c.Args[0], c.Args[1]) })
	m.Define("setitem", "a, b, c, /", python.ReturningNone(func(c call) { c.In.SetIndex(c.Args[0], c.Args[1], c.Args[2]) }))
	m.Define("countOf", "a, b, /", func(c call) Value { return countOf(c.In.Items(c.Args[0]), c.Args[1]) })
	export(m, itemGetterClass, attrGetterClass, methodCallerClass)
}

func countOf(items []Value, wanted Value) (count int64) {
	for _, item := range items {
		if value.Equal(item, wanted) {
			count++
		}
	}
	return count
}

var (
	itemGetterClass   = python.NewClass("operator.itemgetter")
	attrGetterClass   = python.NewClass("operator.attrgetter")
	methodCallerClass = python.NewClass("operator.methodcaller")
)

// accessor is an itemgetter, an attrgetter or a methodcaller.
type accessor struct {
	python.Header
	args     value.Tuple
	keywords []python.Keyword
}

func (a *accessor) Repr() string { return callText("operator."+a.Type.Name, a.args, a.keywords...) }

func defineGetter(class *python.Class, get func(in *interpreter, object, key Value) Value) {
	class.Constructor("*keys", func(c call) Value {
		if len(c.Rest(0)) == 0 {
			panic(value.TypeError("%s expected 1 argument, got 0", class.Name))
		}
		return &accessor{Header: python.Header{Type: class}, args: c.Rest(0)}
	})
	python.MethodOf(class, "__call__", "obj, /", func(a *accessor, c call) Value {
		if len(a.args) == 1 {
			return get(c.In, c.Args[0], a.args[0])
		}
		return value.Tuple(value.Mapped(a.args, func(key Value) Value { return get(c.In, c.Args[0], key) }))
	})
}

func init() {
	defineGetter(itemGetterClass, (*interpreter).Index)
	defineGetter(attrGetterClass, func(in *interpreter, object, path Value) Value {
		for name := range strings.SplitSeq(as[string](path, "str"), ".") {
			object = in.Attr(object, name)
		}
		return object
	})
	methodCallerClass.Constructor("name, /, *args, **keywords", func(c call) Value {
		return &accessor{python.Header{Type: methodCallerClass}, append(value.Tuple{c.Str(0)}, c.Rest(1)...), c.Keywords(2)}
	})
	python.MethodOf(methodCallerClass, "__call__", "obj, /", func(a *accessor, c call) Value {
		return c.In.CallWith(c.In.Attr(c.Args[0], a.args[0].(string)), a.args[1:], a.keywords)
	})
}
