package scala

import (
	"iter"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// Iterator gives its items once. It takes a coroutine only if it is asked for them one at a time.
type Iterator struct {
	// Becomes is set for what withFilter gives: the collection whose kind the next method builds.
	Becomes Value

	in      *Interpreter
	items   iter.Seq[Value]
	next    func() (Value, bool)
	stop    func()
	waiting []Value
}

// NewIterator wraps items that can be gone through once.
func (in *Interpreter) NewIterator(items iter.Seq[Value]) *Iterator {
	return &Iterator{in: in, items: items}
}

func (*Iterator) Class() *Class  { return IteratorClass }
func (*Iterator) String() string { return "<iterator>" }

// Peek returns the next item without taking it.
func (it *Iterator) Peek() (Value, bool) {
	if it.items != nil {
		it.next, it.stop = iter.Pull(it.items)
		it.items, it.in.pulled[it] = nil, true
	}
	if len(it.waiting) == 0 && it.next != nil {
		depth := it.in.depth
		if item, more := it.next(); more {
			it.waiting = append(it.waiting, item)
		} else {
			it.Close()
		}
		it.in.depth = depth
	}
	if len(it.waiting) == 0 {
		return nil, false
	}
	return it.waiting[0], true
}

// Next takes an item.
func (it *Iterator) Next() (Value, bool) {
	item, more := it.Peek()
	it.waiting = it.waiting[:0]
	return item, more
}

// Close ends it, and whatever it was reading.
func (it *Iterator) Close() {
	if stop := it.stop; stop != nil {
		it.next, it.stop = nil, nil
		delete(it.in.pulled, it)
		stop()
	}
}

func (it *Iterator) all(yield func(Value) bool) {
	if items := it.items; items != nil {
		it.items = nil
		items(yield)
		return
	}
	for item, more := it.Next(); more && yield(item); item, more = it.Next() {
	}
}

// Each goes through any collection.
func (in *Interpreter) Each(collection Value) iter.Seq[Value] {
	switch collection := collection.(type) {
	case *Iterator:
		return collection.all
	case *Range:
		return func(yield func(Value) bool) {
			for i, count := 0, collection.Len(); i < count && yield(collection.At(i)); i++ {
				in.Poll()
			}
		}
	}
	in.Poll()
	return slices.Values(in.Items(collection))
}

// Items lists any collection. The result must not be changed.
func (in *Interpreter) Items(collection Value) []Value {
	switch collection := collection.(type) {
	case *Seq:
		return collection.Items
	case interface{ Items() []Value }:
		return collection.Items()
	case *Range:
		return collection.items()
	case *Iterator:
		return slices.Collect(collection.all)
	case string:
		return value.Mapped(in.Units(collection), func(unit uint16) Value { return jvm.Char(unit) })
	}
	panic(Mismatch(collection, "a collection"))
}

// Build makes a collection of a class.
func (in *Interpreter) Build(class *Class, items []Value) Value {
	if !class.Inherits(SetClass) && !class.Inherits(MapClass) {
		return NewSeq(class, items)
	}
	table := NewTable(class)
	if len(items) > 0 {
		table.buckets = 0
		table.Expect(len(items))
	}
	for _, item := range items {
		table.Add(item)
	}
	return table
}

// Like makes the kind of collection that the receiver is, or the nearest that can hold the items.
func (c Call) Like(items iter.Seq[Value]) Value { return c.In.Like(c.Self, items, c.Result) }

// Like is [Call.Like] for any collection. The type that was inferred decides if there are no items.
func (in *Interpreter) Like(model Value, made iter.Seq[Value], inferred *Type) Value {
	if iterator, ok := model.(*Iterator); ok {
		if model = iterator.Becomes; model == nil {
			return in.NewIterator(made)
		}
	}
	items := slices.Collect(made)
	all := func(class *Class) bool {
		return !slices.ContainsFunc(items, func(item Value) bool { return ClassOf(item) != class })
	}
	switch model := model.(type) {
	case string:
		if !all(CharClass) || len(items) == 0 && inferred.Is(SeqClass) {
			return NewSeq(ArraySeqClass, items)
		}
		return FromUnits(value.Mapped(items, func(item Value) uint16 { return uint16(item.(jvm.Char)) }))
	case *Table:
		arePairs := all(TupleClass) && (len(items) == 0 || len(items[0].(value.Tuple)) == 2)
		if model.IsMap() && (!arePairs || inferred.class() == IterableClass && !inferred.Element().Is(TupleClass)) {
			return NewSeq(map[bool]*Class{false: ListClass, true: ArrayBufferClass}[model.IsMutable()], items)
		}
		table := NewTable(model.class)
		table.Order = model.Order
		for _, item := range items {
			table.Add(item)
		}
		return table
	case *Seq:
		if !model.class.Inherits(OptionClass) || len(items) > 1 || inferred.Is(IterableClass) {
			return NewSeq(builtLike(model.class), items)
		} else if len(items) == 0 {
			return None
		}
		return Some(items[0])
	case *Range:
		return NewSeq(VectorClass, items)
	}
	return NewSeq(ListClass, items)
}
