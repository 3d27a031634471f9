package python

import (
	"iter"
	"slices"
	"unicode/utf8"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// maxItems is the most items that one list, tuple, set or dict may hold.
const maxItems = 20_000_000

// CheckItems throws a limit if a collection would hold too many items.
func CheckItems[N int | int64](count N) {
	if count > maxItems {
		panic(tooManyItems())
	}
}

func tooManyItems() *value.Exception {
	return value.OverLimit("a collection would hold more than {{.maxItems}} items, which is the limit", "maxItems", maxItems).WithHint("Use less data.")
}

// cursor goes through an iterable. For a list, a tuple or a range, it allocates nothing.
type cursor struct {
	list    *value.List
	tuple   value.Tuple
	numbers Range
	// count is how many numbers there are.
	count, position int
	iterator        *Iterator
}

func (in *Interpreter) cursor(v Value) cursor {
	switch v := v.(type) {
	case *value.List:
		return cursor{list: v}
	case value.Tuple:
		return cursor{tuple: v}
	case Range:
		return cursor{numbers: v, count: int(v.Len())}
	}
	return cursor{iterator: in.Iterator(v)}
}

func (c *cursor) next(in *Interpreter) (Value, bool) {
	if c.iterator != nil {
		return c.iterator.Next()
	}
	if in.Poll(); c.position < c.count {
		c.position++
		return in.boxer.Int(c.numbers.At(int64(c.position - 1))), true
	}
	items := c.tuple
	if c.list != nil {
		items = c.list.Items
	}
	if c.position >= len(items) {
		return nil, false
	}
	c.position++
	return items[c.position-1], true
}

var (
	listIteratorClass  = NewIteratorClass("list_iterator")
	tupleIteratorClass = NewIteratorClass("tuple_iterator")
	strIteratorClass   = NewIteratorClass("str_ascii_iterator")
	setIteratorClass   = NewIteratorClass("set_iterator")
	rangeIteratorClass = NewIteratorClass("range_iterator")
)

// Iterator returns iter(v).
func (in *Interpreter) Iterator(v Value) *Iterator {
	switch v := v.(type) {
	case *Iterator:
		return v
	case *value.List:
		c := cursor{list: v}
		return in.Stepping(listIteratorClass, func() (Value, bool) { return c.next(in) })
	case value.Tuple:
		c := cursor{tuple: v}
		return in.Stepping(tupleIteratorClass, func() (Value, bool) { return c.next(in) })
	case string:
		return in.Stepping(strIteratorClass, func() (Value, bool) {
			r, size := utf8.DecodeRuneInString(v)
			v = v[size:]
			return boxCharacter(r), size > 0
		})
	case value.Bytes:
		return in.counting(iteratorClass, int64(len(v)), func(i int64) Value { return int64(v[i]) })
	case Range:
		return in.counting(rangeIteratorClass, v.Len(), func(i int64) Value { return value.Box(v.At(i)) })
	case *value.Dict:
		return view{v, keysView}.iterator(in)
	case view:
		return v.iterator(in)
	case *value.Set:
		return in.setIterator(v)
	}
	return in.objectIterator(v)
}

func (in *Interpreter) counting(class *Class, count int64, at func(int64) Value) *Iterator {
	position := int64(0)
	return in.Stepping(class, func() (Value, bool) {
		if position >= count {
			return nil, false
		}
		position++
		return at(position - 1), true
	})
}

func (in *Interpreter) setIterator(set *value.Set) *Iterator {
	position, size := 0, set.Len()
	return in.Stepping(setIteratorClass, func() (member Value, ok bool) {
		if set.Len() != size {
			panic(value.Errorf("RuntimeError", "Set changed size during iteration"))
		}
		member, position = set.Next(position)
		return member, position != 0
	})
}

func (in *Interpreter) objectIterator(v Value) *Iterator {
	if made, ok := in.special(v, "__iter__"); ok {
		if _, isBuiltin := made.(*Iterator); isBuiltin || !has(made, "__next__") {
			if ClassOf(v).in != nil && !isBuiltin {
				panic(value.TypeError("iter() returned non-iterator of type '%s'", value.TypeName(made)))
			}
			return in.Iterator(made)
		}
		return in.Stepping(iteratorClass, func() (item Value, ok bool) {
			ended := in.Catch("StopIteration", func() { item, _ = in.special(made, "__next__") })
			return item, !ended
		})
	}
	if items, ok := value.AsTuple(v); ok {
		return in.Iterator(items)
	}
	if !in.IsIterable(v) {
		err := value.TypeError("'%s' object is not iterable", value.TypeName(v))
		if has(v, "collect") {
			err.Hint = phrase.Say("Bring its records to the driver first, with .collect().")
		}
		panic(err)
	}
	position := int64(-1)
	return in.Stepping(iteratorClass, func() (item Value, ok bool) {
		position++
		ended := in.Catch("IndexError", func() { item = in.Index(v, position) })
		return item, !ended
	})
}

// IsIterable reports whether a for loop can go through v.
func (in *Interpreter) IsIterable(v Value) bool {
	switch v.(type) {
	case *value.List, value.Tuple, string, *Iterator, *value.Dict, *value.Set, Range, view, value.Bytes, value.TupleLike:
		return true
	case *Instance:
		return has(v, "__iter__") || has(v, "__getitem__")
	}
	return has(v, "__iter__")
}

// Iterate yields the items of v. An iterator that is left before its end may have no more items afterwards.
func (in *Interpreter) Iterate(v Value) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		c := in.cursor(v)
		if c.iterator != nil {
			c.iterator.drain(yield)
			return
		}
		for item, ok := c.next(in); ok && yield(item); item, ok = c.next(in) {
		}
	}
}

// Items returns the items of v, in a slice that is the caller's own.
func (in *Interpreter) Items(v Value) []Value { return in.appendItems([]Value{}, v) }

func (in *Interpreter) appendItems(items []Value, v Value) []Value {
	switch v := v.(type) {
	case *value.List:
		return append(items, v.Items...)
	case value.Tuple:
		return append(items, v...)
	case Range:
		CheckItems(int(v.Len()))
		items = slices.Grow(items, int(v.Len()))
	default:
		items = slices.Grow(items, 8)
	}
	for item := range in.Iterate(v) {
		items = append(items, item)
		CheckItems(len(items))
	}
	return items
}

// Unpack returns the items of v, of which there must be count. The slice must not be changed.
func (in *Interpreter) Unpack(v Value, count int) []Value {
	items, isTuple := v.(value.Tuple)
	if !isTuple {
		in.checkUnpackable(v)
		items = make([]Value, 0, count)
		for c := in.cursor(v); len(items) <= count; {
			item, ok := c.next(in)
			if !ok {
				break
			}
			items = append(items, item)
		}
	}
	switch {
	case len(items) > count:
		panic(value.ValueError("too many values to unpack (expected %d)", count))
	case len(items) < count:
		panic(value.ValueError("not enough values to unpack (expected %d, got %d)", count, len(items)))
	}
	return items
}

// unpackAround gathers in a list the items that are not among the first and the last few.
func (in *Interpreter) unpackAround(v Value, before, after int) []Value {
	in.checkUnpackable(v)
	items := in.Items(v)
	end := len(items) - after
	if end < before {
		panic(value.ValueError("not enough values to unpack (expected at least %d, got %d)", before+after, len(items)))
	}
	return slices.Concat(items[:before], []Value{value.NewList(items[before:end]...)}, items[end:])
}

func (in *Interpreter) checkUnpackable(v Value) {
	if !in.IsIterable(v) {
		panic(value.TypeError("cannot unpack non-iterable %s object", value.TypeName(v)))
	}
}
