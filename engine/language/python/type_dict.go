package python

import "shufflescope/engine/value"

func init() {
	dictClass.Constructor("source=..., /, **items", func(c Call) Value {
		dict := value.NewDict()
		updateFromCall(dict, c)
		return dict
	})
	dictClass.Static("fromkeys", "iterable, value=None, /", func(c Call) Value {
		dict := value.NewDict()
		for key := range c.In.Iterate(c.Args[0]) {
			dict.Set(key, c.Args[1])
			CheckItems(dict.Len())
		}
		return dict
	})
	MethodOf(dictClass, "get", "key, default=None, /", func(dict *value.Dict, c Call) Value {
		if v, ok := dict.Get(c.Args[0]); ok {
			return v
		}
		return c.Args[1]
	})
	MethodOf(dictClass, "setdefault", "key, default=None, /", func(dict *value.Dict, c Call) Value {
		slot, existed := dict.Slot(c.Args[0])
		if !existed {
			*slot = c.Args[1]
			CheckItems(dict.Len())
		}
		return *slot
	})
	MethodOf(dictClass, "pop", "key, default=..., /", func(dict *value.Dict, c Call) Value {
		if v, ok := dict.Delete(c.Args[0]); ok {
			return v
		}
		if c.Omitted(1) {
			panic(value.KeyError(c.Args[0]))
		}
		return c.Args[1]
	})
	MethodOf(dictClass, "popitem", "", func(dict *value.Dict, _ Call) Value {
		if dict.Len() == 0 {
			panic(value.KeyError("popitem(): dictionary is empty"))
		}
		key := dict.Last()
		v, _ := dict.Delete(key)
		return value.Tuple{key, v}
	})
	ProcedureOf(dictClass, "update", "source=..., /, **items", updateFromCall)
	ProcedureOf(dictClass, "clear", "", func(dict *value.Dict, _ Call) { dict.Clear() })
	MethodOf(dictClass, "copy", "", func(dict *value.Dict, _ Call) Value { return dict.Clone() })
	MethodOf(dictClass, "__or__", "other, /", func(dict *value.Dict, c Call) Value {
		if _, ok := c.Args[0].(*value.Dict); !ok {
			return NotImplemented
		}
		merged := dict.Clone()
		c.In.UpdateDict(merged, c.Args[0])
		return merged
	})
	MethodOf(dictClass, "__ior__", "other, /", Chaining(func(dict *value.Dict, c Call) { c.In.UpdateDict(dict, c.Args[0]) }))
}

func updateFromCall(dict *value.Dict, c Call) {
	if !c.Omitted(0) {
		c.In.UpdateDict(dict, c.Args[0])
	}
	c.In.UpdateDict(dict, c.Args[1])
}

// UpdateDict does dict.update(source), for a mapping or an iterable of pairs.
func (in *Interpreter) UpdateDict(dict *value.Dict, source Value) {
	if in.mergeMapping(dict, source) {
		return
	}
	position := 0
	for item := range in.Iterate(source) {
		pair, isTuple := item.(value.Tuple)
		if !isTuple {
			if !in.IsIterable(item) {
				panic(value.TypeError("cannot convert dictionary update sequence element #%d to a sequence", position))
			}
			pair = in.Items(item)
		}
		if len(pair) != 2 {
			panic(value.ValueError("dictionary update sequence element #%d has length %d; 2 is required", position, len(pair)))
		}
		dict.Set(pair[0], pair[1])
		CheckItems(dict.Len())
		position++
	}
}

// mergeMapping copies the items of source, and reports whether that is a mapping: a dict, or anything with keys().
func (in *Interpreter) mergeMapping(dict *value.Dict, source Value) bool {
	if source == Value(dict) {
		return true
	}
	if other, ok := source.(*value.Dict); ok {
		for key, v := range other.All() {
			dict.Set(key, v)
		}
	} else if has(source, "keys") {
		for _, key := range in.Items(in.CallMethod(source, "keys")) {
			dict.Set(key, in.Index(source, key))
		}
	} else {
		return false
	}
	CheckItems(dict.Len())
	return true
}
