package python

import (
	"slices"

	"shufflescope/engine/value"
)

// view is what keys(), values() or items() returns. It follows later changes to its dict.
type view struct {
	dict *value.Dict
	kind viewKind
}

type viewKind uint8

const (
	keysView viewKind = iota
	valuesView
	itemsView
)

var (
	viewClasses         = [...]*Class{NewClass("dict_keys"), NewClass("dict_values"), NewClass("dict_items")}
	viewIteratorClasses = [...]*Class{
		NewIteratorClass("dict_keyiterator"), NewIteratorClass("dict_valueiterator"), NewIteratorClass("dict_itemiterator"),
	}
)

func (v view) Class() *Class { return viewClasses[v.kind] }

func (v view) TypeName() string {
	if v.dict.Kind == value.OrderedDict {
		return "o" + v.Class().Name
	}
	return v.Class().Name
}

func (v view) Repr() string {
	return v.TypeName() + "(" + value.Repr(value.NewList(v.items()...)) + ")"
}

func (v view) CopyWith(*value.Copier) Value {
	panic(value.TypeError("cannot pickle '%s' object", v.TypeName()).WithHint("Make a list of it, with list(…)."))
}

// Equal compares keys or items as a set.
func (v view) Equal(other Value) bool {
	if v.kind == valuesView {
		return other == Value(v)
	}
	order, ok := v.Compare(other)
	return ok && order == 0
}

// Compare orders keys or items as a set.
func (v view) Compare(other Value) (order int, ok bool) {
	var members []Value
	var contains func(Value) bool
	if set, isSet := other.(*value.Set); isSet {
		members, contains = set.Members(), set.Has
	} else if w, isView := other.(view); isView && w.kind != valuesView {
		members, contains = w.items(), w.contains
	}
	if contains == nil || v.kind == valuesView {
		return 0, false
	}
	within := !slices.ContainsFunc(v.items(), func(item Value) bool { return !contains(item) })
	around := !slices.ContainsFunc(members, func(item Value) bool { return !v.contains(item) })
	switch {
	case within && around:
		return 0, true
	case within:
		return -1, true
	case around:
		return 1, true
	}
	return value.Unordered, true
}

func (v view) item(key, held Value) Value {
	switch v.kind {
	case keysView:
		return key
	case valuesView:
		return held
	}
	return value.Tuple{key, held}
}

func (v view) items() []Value {
	items := make([]Value, 0, v.dict.Len())
	for key, held := range v.dict.All() {
		items = append(items, v.item(key, held))
	}
	return items
}

func (v view) contains(sought Value) bool {
	switch pair, _ := value.AsTuple(sought); {
	case v.kind == keysView:
		_, found := v.dict.Get(sought)
		return found
	case v.kind == valuesView:
		for _, held := range v.dict.All() {
			if value.Equal(held, sought) {
				return true
			}
		}
	case len(pair) == 2:
		held, found := v.dict.Get(pair[0])
		return found && value.Equal(held, pair[1])
	}
	return false
}

func (v view) iterator(in *Interpreter) *Iterator {
	position, size := 0, v.dict.Len()
	return in.Stepping(viewIteratorClasses[v.kind], func() (Value, bool) {
		if v.dict.Len() != size {
			panic(value.Errorf("RuntimeError", "dictionary changed size during iteration").WithHint("Loop over a copy, such as list(d)."))
		}
		key, held, next := v.dict.Next(position)
		if position = next; next == 0 {
			return nil, false
		}
		return v.item(key, held), true
	})
}

func (v view) reversed(in *Interpreter) *Iterator {
	items := v.items()
	last := int64(len(items) - 1)
	return in.counting(viewIteratorClasses[v.kind], last+1, func(i int64) Value { return items[last-i] })
}

func init() {
	for i, name := range []string{"keys", "values", "items"} {
		kind, class := viewKind(i), viewClasses[i]
		MethodOf(dictClass, name, "", func(dict *value.Dict, _ Call) Value { return view{dict, kind} })
		MethodOf(class, "__len__", "", func(v view, _ Call) Value { return int64(v.dict.Len()) })
		MethodOf(class, "__contains__", "item, /", func(v view, c Call) Value { return v.contains(c.Args[0]) })
		MethodOf(class, "__reversed__", "", func(v view, c Call) Value { return v.reversed(c.In) })
		if kind == valuesView {
			continue
		}
		MethodOf(class, "isdisjoint", "other, /", func(v view, c Call) Value { return !slices.ContainsFunc(c.In.Items(c.Args[0]), v.contains) })
		for _, op := range setOperations {
			if op.special == "and" {
				for _, name := range []string{"__and__", "__rand__"} {
					MethodOf(class, name, "other, /", func(v view, c Call) Value { return v.intersect(c.In, c.Args[0]) })
				}
				continue
			}
			MethodOf(class, "__"+op.special+"__", "other, /", func(v view, c Call) Value { return op.onCopy(c.In, v, c.Args[0]) })
			MethodOf(class, "__r"+op.special+"__", "other, /", func(v view, c Call) Value { return op.onCopy(c.In, c.Args[0], v) })
		}
	}
	MethodOf(dictClass, "__reversed__", "", func(dict *value.Dict, c Call) Value { return view{dict, keysView}.reversed(c.In) })
}

// intersect goes through the smaller side, which decides the order of the result.
func (v view) intersect(in *Interpreter, other Value) *value.Set {
	if set, ok := other.(*value.Set); ok && !set.Frozen && v.dict.Len() <= set.Len() {
		return in.setIntersection(set, v)
	}
	if w, ok := other.(view); ok && w.kind != valuesView && w.dict.Len() > v.dict.Len() {
		v, other = w, v
	}
	return value.NewSet(slices.DeleteFunc(in.Items(other), func(item Value) bool { return !v.contains(item) })...)
}
