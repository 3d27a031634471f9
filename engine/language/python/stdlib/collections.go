package stdlib

import (
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var (
	defaultDictClass = python.DictClasses[value.DefaultDict]
	counterClass     = python.DictClasses[value.Counter]
	orderedDictClass = python.DictClasses[value.OrderedDict]
)

func loadCollections(_ *interpreter, m *module) {
	export(m, defaultDictClass, counterClass, orderedDictClass, dequeClass)
	m.Define("namedtuple", "typename, field_names, *, rename=False, defaults=None", namedTuple)
	m.Lacks("ChainMap", "UserDict", "UserList", "UserString")
	m.Complete = true
}

func init() {
	defaultDictClass.Constructor("default_factory=None, source=None, /, **items", func(c call) Value {
		if c.Given(0) && !c.In.Callable(c.Args[0]) {
			panic(value.TypeError("first argument must be callable or None").WithHint("Pass something that makes the default, such as int, list or a lambda."))
		}
		return filled(c, 1, &value.Dict{Kind: value.DefaultDict, Factory: c.Args[0]})
	})
	python.PropertyOf(defaultDictClass, "default_factory", func(d *value.Dict) Value { return d.Factory })
	defineOrderedDict()
	defineCounter()
}

// filled gives a dict the items of one argument, and the keyword arguments that follow it.
func filled(c call, i int, dict *value.Dict) *value.Dict {
	c.In.UpdateDict(dict, argOr(c, i, value.Tuple{}))
	c.In.UpdateDict(dict, c.Args[i+1])
	return dict
}

func defineOrderedDict() {
	class := orderedDictClass
	class.Constructor("source=None, /, **items", func(c call) Value { return filled(c, 0, &value.Dict{Kind: value.OrderedDict}) })
	class.Static("fromkeys", "iterable, value=None", func(c call) Value {
		return c.In.Call1(class, c.In.CallMethod(python.DictClasses[value.PlainDict], "fromkeys", c.Args...))
	})
	python.MethodOf(class, "popitem", "last=True", func(d *value.Dict, c call) Value {
		if d.Len() == 0 {
			panic(value.KeyError("dictionary is empty"))
		}
		key := d.Last()
		if !c.Bool(0) {
			key, _, _ = d.Next(0)
		}
		v, _ := d.Delete(key)
		return value.Tuple{key, v}
	})
	python.ProcedureOf(class, "move_to_end", "key, last=True", func(d *value.Dict, c call) {
		v, ok := d.Delete(c.Args[0])
		if !ok {
			panic(value.KeyError(c.Args[0]))
		}
		later := value.NewDict()
		if !c.Bool(1) {
			later = d.Clone()
			d.Clear()
		}
		d.Set(c.Args[0], v)
		c.In.UpdateDict(d, later)
	})
}

func defineCounter() {
	class := counterClass
	class.Constructor("iterable=None, /, **counts", func(c call) Value { return tally(c, &value.Dict{Kind: value.Counter}, "+") })
	python.ProcedureOf(class, "update", "iterable=None, /, **counts", func(d *value.Dict, c call) { tally(c, d, "+") })
	python.ProcedureOf(class, "subtract", "iterable=None, /, **counts", func(d *value.Dict, c call) { tally(c, d, "-") })
	python.MethodOf(class, "total", "", func(d *value.Dict, c call) Value {
		return c.In.Call1(c.In.Builtin("sum"), c.In.CallMethod(d, "values"))
	})
	python.MethodOf(class, "most_common", "n=None", func(d *value.Dict, c call) Value {
		pairs := c.In.Items(c.In.CallMethod(d, "items"))
		c.In.Sort(pairs, c.In.Call1(itemGetterClass, int64(1)), true)
		return firstItems(pairs, python.ToInt(argOr(c, 0, int64(len(pairs)))))
	})
	python.MethodOf(class, "elements", "", func(d *value.Dict, c call) Value {
		runs := value.Mapped(d.Keys(), func(key Value) Value { return c.In.Call2(repeatClass, key, c.In.Index(d, key)) })
		return c.In.Call(chainClass, runs...)
	})
	for name, combine := range map[string]func(in *interpreter, a, b Value) Value{
		"add": func(in *interpreter, a, b Value) Value { return in.Binary("+", a, b) },
		"sub": func(in *interpreter, a, b Value) Value { return in.Binary("-", a, b) },
		"or":  func(in *interpreter, a, b Value) Value { return in.Call2(in.Builtin("max"), a, b) },
		"and": func(in *interpreter, a, b Value) Value { return in.Call2(in.Builtin("min"), b, a) },
	} {
		python.MethodOf(class, "__"+name+"__", "other, /", func(d *value.Dict, c call) Value { return combineCounts(c.In, d.Clone(), c.Args[0], combine) })
		python.MethodOf(class, "__i"+name+"__", "other, /", func(d *value.Dict, c call) Value { return combineCounts(c.In, d, c.Args[0], combine) })
	}
	for name, op := range map[string]string{"__pos__": "+", "__neg__": "-"} {
		python.MethodOf(class, name, "", func(d *value.Dict, c call) Value { return c.In.Binary(op, &value.Dict{Kind: value.Counter}, d) })
	}
	class.Lacks("fromkeys")
}

func firstItems(items []Value, count int64) *value.List {
	return value.NewList(slices.Clone(items[:min(max(count, 0), int64(len(items)))])...)
}

// tally adds or subtracts what the arguments of Counter.update count.
func tally(c call, counter *value.Dict, op string) *value.Dict {
	for _, source := range []Value{argOr(c, 0, value.Tuple{}), c.Args[1]} {
		if counts, ok := source.(*value.Dict); ok && counter.Len() == 0 && op == "+" {
			c.In.UpdateDict(counter, counts)
		} else if ok {
			for key, count := range counts.All() {
				c.In.SetIndex(counter, key, c.In.Binary(op, c.In.Index(counter, key), count))
			}
		} else {
			for key := range c.In.Iterate(source) {
				c.In.SetIndex(counter, key, c.In.Binary(op, c.In.Index(counter, key), int64(1)))
			}
		}
	}
	return counter
}

// combineCounts changes counter, and keeps only the counts that are positive.
func combineCounts(in *interpreter, counter *value.Dict, operand Value, combine func(in *interpreter, a, b Value) Value) Value {
	other, ok := operand.(*value.Dict)
	if !ok || other.Kind != value.Counter {
		return python.NotImplemented
	}
	keys := counter.Keys()
	for key := range other.All() {
		if _, shared := counter.Get(key); !shared {
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		if count := combine(in, in.Index(counter, key), in.Index(other, key)); value.Holds(count, ">", int64(0)) {
			counter.Set(key, count)
		} else {
			counter.Delete(key)
		}
	}
	return counter
}
