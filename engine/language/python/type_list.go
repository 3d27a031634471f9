package python

import (
	"slices"

	"shufflescope/engine/value"
)

// extend appends the items of an iterable to a list.
func (in *Interpreter) extend(list *value.List, iterable Value) {
	more, isTuple := iterable.(value.Tuple)
	if other, isList := iterable.(*value.List); isList {
		more = other.Items
	} else if !isTuple {
		more = in.Items(iterable)
	}
	CheckItems(len(list.Items) + len(more))
	list.Items = append(list.Items, more...)
}

func init() {
	listClass.Constructor("iterable=..., /", func(c Call) Value {
		if c.Omitted(0) {
			return value.NewList()
		}
		return value.NewList(c.In.Items(c.Args[0])...)
	})
	ProcedureOf(listClass, "append", "object, /", func(list *value.List, c Call) {
		CheckItems(len(list.Items) + 1)
		list.Items = append(list.Items, c.Args[0])
	})
	ProcedureOf(listClass, "extend", "iterable, /", func(list *value.List, c Call) { c.In.extend(list, c.Args[0]) })
	ProcedureOf(listClass, "insert", "index, object, /", func(list *value.List, c Call) {
		position, length := int(c.Int(0)), len(list.Items)
		if CheckItems(length + 1); position < 0 {
			position += length
		}
		list.Items = slices.Insert(list.Items, min(max(position, 0), length), c.Args[1])
	})
	ProcedureOf(listClass, "remove", "value, /", func(list *value.List, c Call) {
		position := c.In.positionOf(list.Items, c.Args[0])
		if position < 0 || position >= len(list.Items) {
			panic(value.ValueError("list.remove(x): x not in list"))
		}
		list.Items = slices.Delete(list.Items, position, position+1)
	})
	MethodOf(listClass, "pop", "index=-1, /", popFromList)
	ProcedureOf(listClass, "clear", "", func(list *value.List, _ Call) { list.Items = nil })
	ProcedureOf(listClass, "reverse", "", func(list *value.List, _ Call) { slices.Reverse(list.Items) })
	MethodOf(listClass, "copy", "", func(list *value.List, _ Call) Value { return value.NewList(slices.Clone(list.Items)...) })
	ProcedureOf(listClass, "sort", "*, key=None, reverse=False", func(list *value.List, c Call) {
		// The list looks empty meanwhile, so that a key function cannot change what is being sorted.
		items := list.Items
		list.Items = nil
		defer func() { list.Items = items }()
		if c.In.Sort(items, c.Args[0], c.Bool(1)); len(list.Items) > 0 {
			panic(value.ValueError("list modified during sort"))
		}
	})
	addItemSearch(listClass, func(self Value) []Value { return self.(*value.List).Items },
		func(sought Value) string { return value.Repr(sought) + " is not in list" })

	TupleClass.Constructor("iterable=(), /", func(c Call) Value { return value.Tuple(c.In.Items(c.Args[0])) })
	addItemSearch(TupleClass, func(self Value) []Value { items, _ := value.AsTuple(self); return items },
		func(Value) string { return "tuple.index(x): x not in tuple" })
}

func popFromList(list *value.List, c Call) Value {
	position, length := int(c.Int(0)), len(list.Items)
	if position < 0 {
		position += length
	}
	switch {
	case length == 0:
		panic(value.Errorf("IndexError", "pop from empty list"))
	case position < 0 || position >= length:
		panic(value.Errorf("IndexError", "pop index out of range"))
	}
	item := list.Items[position]
	if position == 0 { // a list is often used as a queue
		list.Items[0], list.Items = nil, list.Items[1:]
	} else {
		list.Items = slices.Delete(list.Items, position, position+1)
	}
	return item
}

func (in *Interpreter) positionOf(items []Value, sought Value) int {
	return slices.IndexFunc(items, func(item Value) bool {
		in.Poll()
		return value.Equal(item, sought)
	})
}

func addItemSearch(class *Class, itemsOf func(self Value) []Value, absent func(sought Value) string) {
	class.Method("index", "value, start=0, stop=..., /", func(c Call) Value {
		for i := 1; i <= 2; i++ {
			if !c.Omitted(i) && !ClassOf(c.Args[i]).Inherits(intClass) {
				panic(value.TypeError("slice indices must be integers or have an __index__ method"))
			}
		}
		items := itemsOf(c.Self)
		end := min(sliceBound(c, 2, len(items), len(items)), len(items))
		start := min(sliceBound(c, 1, len(items), 0), end)
		position := c.In.positionOf(items[start:end], c.Args[0])
		if position < 0 {
			panic(value.ValueError("%s", absent(c.Args[0])))
		}
		return int64(start + position)
	})
	class.Method("count", "value, /", func(c Call) Value {
		count := int64(0)
		for _, item := range itemsOf(c.Self) {
			if c.In.Poll(); value.Equal(item, c.Args[0]) {
				count++
			}
		}
		return count
	})
}
