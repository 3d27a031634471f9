package python

import (
	"fmt"
	"iter"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

var iteratorClass = NewClass("iterator")

// maxSuspended bounds the generators that have begun and not ended, since each keeps a stack.
const maxSuspended = 50_000

// Iterator is any built-in iterator, or a generator.
type Iterator struct {
	Header
	in   *Interpreter
	name string
	// An iterator has next, or is unstarted, or has ended. An unstarted one becomes
	// a coroutine, which stop ends, only if its items are asked for one at a time.
	next      func() (Value, bool)
	unstarted iter.Seq[Value]
	stop      func()
	running   bool
	generator *generator
	// guarded is set if unstarted could catch what its consumer throws.
	guarded bool
}

// NewIterator returns an iterator over items. Its maker closes it, if the program may leave it unfinished.
func (in *Interpreter) NewIterator(items iter.Seq[Value]) *Iterator {
	return &Iterator{Header: Header{generatorClass}, in: in, name: "iterator", unstarted: items}
}

// NewIteratorClass returns the class for a kind of iterator, such as "itertools.chain".
func NewIteratorClass(name string) *Class { return NewClass(name, iteratorClass) }

// NewIteratorTool is [NewIteratorClass] for a class that programs call. start returns what [Interpreter.Stepping] needs.
func NewIteratorTool(name, parameters string, start func(Call) step) *Class {
	class := NewIteratorClass(name)
	class.Constructor(parameters, func(c Call) Value { return c.In.Stepping(class, start(c)) })
	return class
}

// Stepping returns an iterator that asks next for each item, until that reports false.
func (in *Interpreter) Stepping(class *Class, next func() (Value, bool)) *Iterator {
	return &Iterator{Header: Header{class}, in: in, next: next}
}

// Next returns the next item, if there is one.
func (it *Iterator) Next() (Value, bool) {
	if it.running {
		panic(value.ValueError("generator already executing"))
	}
	if it.unstarted != nil {
		it.start()
	}
	if it.next == nil {
		return nil, false
	}
	it.in.descend()
	item, ok := it.next()
	it.in.depth--
	if !ok {
		it.next = nil
	}
	return item, ok
}

func (it *Iterator) start() {
	in := it.in
	if len(in.suspended) >= maxSuspended {
		panic(value.OverLimit("the program has more than {{.maxSuspended}} unfinished generators, which is the limit", "maxSuspended", maxSuspended))
	}
	var resume func() (Value, bool)
	resume, it.stop = iter.Pull(it.unstarted)
	it.unstarted, in.suspended[it] = nil, true
	it.next = func() (item Value, ok bool) {
		at, depth, handling := in.at, in.depth, in.handling
		it.running = true
		defer func() {
			if it.running = false; !ok {
				it.stop = nil
				delete(in.suspended, it)
			}
		}()
		item, ok = resume()
		in.at, in.depth, in.handling = at, depth, handling
		return item, ok
	}
}

func (it *Iterator) mustNext() Value {
	item, ok := it.Next()
	if ok {
		return item
	}
	stopped := &value.Exception{Class: "StopIteration", Args: value.Tuple{}, Hint: phrase.Say("The iterator has no more items. In a partition that may be empty, use next(iterator, None).")}
	if g := it.generator; g != nil && g.result != nil {
		stopped.Args, stopped.Message, g.result = value.Tuple{g.result}, value.Str(g.result), nil
	}
	panic(stopped)
}

// Close ends the iterator early.
func (it *Iterator) Close() {
	if it.running {
		return
	}
	stop, depth := it.stop, it.in.depth
	it.next, it.unstarted, it.stop = nil, nil, nil
	if stop != nil {
		delete(it.in.suspended, it)
		stop()
		it.in.depth = depth
	}
}

// drain hands over the remaining items, without a coroutine if it can.
func (it *Iterator) drain(yield func(Value) bool) {
	if items := it.unstarted; items != nil && !it.guarded {
		it.unstarted = nil
		at := it.in.at
		it.in.descend()
		items(func(item Value) bool {
			if it.generator != nil {
				it.in.at = at
			}
			it.in.Poll()
			return yield(item)
		})
		it.in.depth--
		return
	}
	for item, ok := it.Next(); ok && yield(item); item, ok = it.Next() {
	}
}

// Repr returns repr(it).
func (it *Iterator) Repr() string {
	if it.name != "" {
		return fmt.Sprintf("<generator object %s at %#x>", it.name, firstAddress)
	}
	return fmt.Sprintf("<%s object at %#x>", it.Type.dottedName(), firstAddress)
}

// CopyWith fails for a generator, as pickling does. Any other iterator is read to its end, and then both start again.
func (it *Iterator) CopyWith(c *value.Copier) Value {
	if it.Type == generatorClass {
		panic(value.TypeError("cannot pickle 'generator' object").WithHint("Make a list of it, with list(…) or square brackets."))
	}
	items := value.Tuple(it.in.Items(it))
	it.unstarted = slices.Values(items)
	return &Iterator{Header: it.Header, in: it.in, unstarted: slices.Values(c.Copy(items).(value.Tuple))}
}

func init() {
	iteratorClass.Method("__iter__", "", func(c Call) Value { return c.Self })
	iteratorClass.Method("__next__", "", func(c Call) Value { return c.Self.(*Iterator).mustNext() })
}
