package stdlib

import (
	"slices"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var (
	dequeClass         = python.NewClass("collections.deque")
	dequeIteratorClass = python.NewIteratorClass("collections._deque_iterator")
)

// deque keeps its items in buffer[start:], so that there is room to grow on the left too.
type deque struct {
	buffer []Value
	start  int
	// maxlen is an int64, or None.
	maxlen Value
	visit  visit
}

func (*deque) Class() *python.Class { return dequeClass }
func (*deque) TypeName() string     { return "collections.deque" }
func (d *deque) items() []Value     { return d.buffer[d.start:] }
func (d *deque) list() *value.List  { return value.NewList(d.items()...) }
func (d *deque) Hash() int64        { panic(value.TypeError("unhashable type: 'collections.deque'")) }

func (d *deque) Repr() string {
	defer d.visit.enter(d)()
	if d.maxlen != nil {
		return callText("deque", []Value{d.list()}, python.Keyword{Name: "maxlen", Value: d.maxlen})
	}
	return callText("deque", []Value{d.list()})
}

func (d *deque) Equal(other Value) bool {
	e, ok := other.(*deque)
	if !ok || d == e {
		return ok
	}
	defer d.visit.enter(d)()
	return value.Equal(d.list(), e.list())
}

func (d *deque) CopyWith(c *value.Copier) Value {
	if clone, ok := c.Recall(d); ok {
		return clone
	}
	clone := &deque{maxlen: d.maxlen}
	c.Remember(d, clone)
	clone.buffer = value.Mapped(d.items(), c.Copy)
	return clone
}

func (d *deque) overfull() bool {
	python.CheckItems(len(d.items()))
	return d.maxlen != nil && int64(len(d.items())) > d.maxlen.(int64)
}

func (d *deque) append(item Value) {
	if d.start > 2*len(d.items())+8 {
		d.buffer, d.start = slices.Clone(d.items()), 0
	}
	if d.buffer = append(d.buffer, item); d.overfull() {
		d.popLeft()
	}
}

func (d *deque) appendLeft(item Value) {
	if d.start == 0 {
		d.start = len(d.buffer) + 4
		d.buffer = append(make([]Value, d.start), d.buffer...)
	}
	d.start--
	if d.buffer[d.start] = item; d.overfull() {
		d.pop()
	}
}

func (d *deque) take(at int) (item Value) {
	if len(d.items()) == 0 {
		panic(value.Errorf("IndexError", "pop from an empty deque"))
	}
	item, d.buffer[at] = d.buffer[at], nil
	return item
}

func (d *deque) pop() Value {
	item := d.take(len(d.buffer) - 1)
	d.buffer = d.buffer[:len(d.buffer)-1]
	return item
}

func (d *deque) popLeft() Value {
	item := d.take(d.start)
	d.start++
	return item
}

func (d *deque) extend(c call, add func(*deque, Value)) {
	source := c.Args[0]
	if source == Value(d) {
		source = value.Tuple(slices.Clone(d.items()))
	}
	for item := range c.In.Iterate(source) {
		add(d, item)
	}
}

func (d *deque) position(index Value) int {
	i, ok := value.AsInt(index)
	if !ok {
		panic(value.TypeError("sequence index must be integer, not '%s'", value.TypeName(index)))
	}
	size := int64(len(d.items()))
	if i < -size || i >= size {
		panic(value.Errorf("IndexError", "deque index out of range"))
	}
	return d.start + int((i+size)%size)
}

func (d *deque) find(wanted Value) int {
	at := slices.IndexFunc(d.items(), func(item Value) bool { return value.Equal(item, wanted) })
	if at < 0 {
		panic(value.ValueError("%s is not in deque", value.Repr(wanted)))
	}
	return at
}

func (d *deque) delete(at int) { d.buffer = slices.Delete(d.buffer, at, at+1) }

func (d *deque) rotate(c call) {
	size := int64(max(len(d.items()), 1))
	for range c.Int(0) % size {
		d.appendLeft(d.pop())
	}
	for range -c.Int(0) % size {
		d.append(d.popLeft())
	}
}

func (d *deque) iterate(c call) Value {
	at, size := 0, len(d.items())
	return c.In.Stepping(dequeIteratorClass, func() (Value, bool) {
		if len(d.items()) != size {
			panic(value.Errorf("RuntimeError", "deque mutated during iteration"))
		} else if at++; at > size {
			return nil, false
		}
		return d.items()[at-1], true
	})
}

func init() {
	class := dequeClass
	class.Constructor("iterable=(), maxlen=None", func(c call) Value {
		d := &deque{}
		if c.Given(1) {
			if d.maxlen = c.Int(1); c.Int(1) < 0 {
				panic(value.ValueError("maxlen must be non-negative"))
			}
		}
		if !c.Omitted(0) {
			d.extend(c, (*deque).append)
		}
		return d
	})
	python.ProcedureOf(class, "append", "item, /", func(d *deque, c call) { d.append(c.Args[0]) })
	python.ProcedureOf(class, "appendleft", "item, /", func(d *deque, c call) { d.appendLeft(c.Args[0]) })
	python.ProcedureOf(class, "extend", "iterable, /", func(d *deque, c call) { d.extend(c, (*deque).append) })
	python.ProcedureOf(class, "extendleft", "iterable, /", func(d *deque, c call) { d.extend(c, (*deque).appendLeft) })
	python.ProcedureOf(class, "clear", "", func(d *deque, _ call) { d.buffer, d.start = nil, 0 })
	python.ProcedureOf(class, "reverse", "", func(d *deque, _ call) { slices.Reverse(d.items()) })
	python.ProcedureOf(class, "rotate", "n=1, /", (*deque).rotate)
	python.ProcedureOf(class, "remove", "value, /", func(d *deque, c call) { d.delete(d.start + d.find(c.Args[0])) })
	python.ProcedureOf(class, "__delitem__", "index, /", func(d *deque, c call) { d.delete(d.position(c.Args[0])) })
	python.ProcedureOf(class, "__setitem__", "index, item, /", func(d *deque, c call) { d.buffer[d.position(c.Args[0])] = c.Args[1] })
	python.MethodOf(class, "__getitem__", "index, /", func(d *deque, c call) Value { return d.buffer[d.position(c.Args[0])] })
	python.MethodOf(class, "index", "value, /", func(d *deque, c call) Value { return int64(d.find(c.Args[0])) })
	python.MethodOf(class, "count", "value, /", func(d *deque, c call) Value { return countOf(d.items(), c.Args[0]) })
	python.MethodOf(class, "__iter__", "", (*deque).iterate)
	python.MethodOf(class, "__reversed__", "", func(d *deque, c call) Value { return c.In.Call1(c.In.Builtin("reversed"), d.list()) })
	python.MethodOf(class, "__add__", "other, /", func(d *deque, c call) Value {
		return c.In.Call2(class, value.Tuple(slices.Concat(d.items(), as[*deque](c.Args[0], "deque").items())), d.maxlen)
	})
	python.MethodOf(class, "__iadd__", "iterable, /", python.Chaining(func(d *deque, c call) { d.extend(c, (*deque).append) }))
	python.GetterOf(class, "pop", (*deque).pop)
	python.GetterOf(class, "popleft", (*deque).popLeft)
	python.GetterOf(class, "copy", func(d *deque) Value { return &deque{buffer: slices.Clone(d.items()), maxlen: d.maxlen} })
	python.GetterOf(class, "__len__", func(d *deque) Value { return int64(len(d.items())) })
	python.PropertyOf(class, "maxlen", func(d *deque) Value { return d.maxlen })
	class.Lacks("insert")
}
