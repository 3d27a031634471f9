package python

import "shufflescope/engine/value"

// protocol is a special method that the built-in types have, though the interpreter does its work directly.
type protocol struct {
	method  *Builtin
	applies func(*Class) bool
}

var protocols = map[string]protocol{}

// protocolMethod returns a method such as [].__len__.
func protocolMethod(v Value, name string) (Value, bool) {
	p, ok := protocols[name]
	if !ok || !p.applies(ClassOf(v)) {
		return nil, false
	}
	return &boundMethod{v, p.method}, true
}

func init() {
	add := func(name, parameters string, applies func(*Class) bool, fn func(Call) Value) {
		protocols[name] = protocol{&Builtin{name: name, parameters: parameters, fn: fn, owner: objectClass}, applies}
	}
	among := func(classes ...Value) func(*Class) bool {
		return func(class *Class) bool { return derivesFrom(class, value.Tuple(classes), "") }
	}
	indexed := among(strClass, bytesClass, listClass, TupleClass, rangeClass, dictClass)
	sized := func(class *Class) bool { return indexed(class) || among(setClass, frozensetClass)(class) }
	operand := func(class *Class) bool { return sized(class) || among(intClass, floatClass)(class) }

	add("__len__", "", sized, func(c Call) Value { return int64(c.In.Len(c.Self)) })
	add("__iter__", "", sized, func(c Call) Value { return c.In.Iterator(c.Self) })
	add("__contains__", "key, /", sized, func(c Call) Value { return c.In.Contains(c.Self, c.Args[0]) })
	add("__getitem__", "key, /", indexed, func(c Call) Value { return c.In.Index(c.Self, c.Args[0]) })
	add("__setitem__", "key, value, /", among(listClass, dictClass), ReturningNone(func(c Call) { c.In.SetIndex(c.Self, c.Args[0], c.Args[1]) }))
	add("__hash__", "", operand, func(c Call) Value { return value.Hash(c.Self) })
	add("__call__", "*args, **options", among(functionClass, builtinClass, methodClass, typeClass), func(c Call) Value {
		return c.In.CallWith(c.Self, c.Rest(0), c.Keywords(1))
	})
	for _, op := range operators {
		add(op.forward, "other, /", operand, func(c Call) Value { return c.In.Binary(op.symbol, c.Self, c.Args[0]) })
	}
	for _, r := range relations {
		add(r.method, "other, /", operand, func(c Call) Value { return r.between(c.In, c.Self, c.Args[0]) })
	}
}
