package stdlib

import (
	"slices"
	"sort"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

func less(in *interpreter, a, b Value) bool { return in.Truth(in.Compare("<", a, b)) }

// heap arranges a list as CPython does, since programs print the list.
type heap struct {
	in    *interpreter
	items []Value
}

// rise moves an item up, but not above top.
func (h heap) rise(at, top int) {
	for parent := (at - 1) / 2; at > top && less(h.in, h.items[at], h.items[parent]); at, parent = parent, (parent-1)/2 {
		h.items[at], h.items[parent] = h.items[parent], h.items[at]
	}
}

// sink moves an item all the way down along the smaller children, and then back up to its place.
func (h heap) sink(top int) {
	at := top
	for child := 2*at + 1; child < len(h.items); at, child = child, 2*child+1 {
		if child+1 < len(h.items) && !less(h.in, h.items[child], h.items[child+1]) {
			child++
		}
		h.items[at], h.items[child] = h.items[child], h.items[at]
	}
	h.rise(at, top)
}

func (h heap) replaceTop(item Value) (top Value) {
	if len(h.items) == 0 {
		panic(value.Errorf("IndexError", "index out of range"))
	}
	top, h.items[0] = h.items[0], item
	h.sink(0)
	return top
}

func loadHeapq(_ *interpreter, m *module) {
	define := func(name, parameters string, fn func(c call, list *value.List) Value) {
		m.Define(name, parameters, func(c call) Value {
			list, ok := c.Args[0].(*value.List)
			if !ok {
				panic(value.TypeError("%s() argument 1 must be list, not %s", name, value.TypeName(c.Args[0])))
			}
			return fn(c, list)
		})
	}
	define("heappush", "heap, item, /", func(c call, list *value.List) Value {
		list.Items = append(list.Items, c.Args[1])
		python.CheckItems(len(list.Items))
		heap{c.In, list.Items}.rise(len(list.Items)-1, 0)
		return nil
	})
	define("heappop", "heap, /", func(c call, list *value.List) Value {
		if len(list.Items) == 0 {
			panic(value.Errorf("IndexError", "index out of range"))
		}
		last := list.Items[len(list.Items)-1]
		if list.Items = list.Items[:len(list.Items)-1]; len(list.Items) == 0 {
			return last
		}
		return heap{c.In, list.Items}.replaceTop(last)
	})
	define("heapreplace", "heap, item, /", func(c call, list *value.List) Value { return heap{c.In, list.Items}.replaceTop(c.Args[1]) })
	define("heappushpop", "heap, item, /", func(c call, list *value.List) Value {
		if len(list.Items) == 0 || !less(c.In, list.Items[0], c.Args[1]) {
			return c.Args[1]
		}
		return heap{c.In, list.Items}.replaceTop(c.Args[1])
	})
	define("heapify", "heap, /", func(c call, list *value.List) Value {
		for at := len(list.Items)/2 - 1; at >= 0; at-- {
			heap{c.In, list.Items}.sink(at)
		}
		return nil
	})
	for name, reverse := range map[string]bool{"nsmallest": false, "nlargest": true} {
		m.Define(name, "n, iterable, key=None", func(c call) Value {
			items := c.In.Items(c.Args[1])
			c.In.Sort(items, c.Args[2], reverse)
			return firstItems(items, c.Int(0))
		})
	}
	m.Define("merge", "*iterables, key=None, reverse=False", merge)
	m.Complete = true
}

var mergeClass = python.NewIteratorClass("heapq.merge")

func merge(c call) Value {
	type head struct {
		source    *python.Iterator
		item, key Value
		waiting   bool
	}
	heads := value.Mapped(c.Rest(0), func(iterable Value) *head { return &head{source: c.In.Iterator(iterable)} })
	return c.In.Stepping(mergeClass, func() (Value, bool) {
		heads = slices.DeleteFunc(heads, func(h *head) bool {
			if !h.waiting {
				if h.item, h.waiting = h.source.Next(); h.waiting {
					h.key = keyed(c.In, c.Args[1], h.item)
				}
			}
			return !h.waiting
		})
		if len(heads) == 0 {
			return nil, false
		}
		pick := slices.MinFunc[[]*head]
		if c.Bool(2) {
			pick = slices.MaxFunc
		}
		first := pick(heads, func(a, b *head) int { return value.Compare(a.key, b.key) })
		first.waiting = false
		return first.item, true
	})
}

func loadBisect(_ *interpreter, m *module) {
	const parameters = "a, x, lo=0, hi=None, *, key=None"
	for _, side := range []string{"", "_right", "_left"} {
		m.Define("bisect"+side, parameters, func(c call) Value { return bisect(c, c.Args[1], side == "_left") })
		m.Define("insort"+side, parameters, func(c call) Value {
			return c.In.CallMethod(c.Args[0], "insert", bisect(c, keyed(c.In, c.Args[4], c.Args[1]), side == "_left"), c.Args[1])
		})
	}
	m.Complete = true
}

func bisect(c call, wanted Value, left bool) int64 {
	low, high := c.Int(2), python.ToInt(argOr(c, 3, int64(c.In.Len(c.Args[0]))))
	if low < 0 {
		panic(value.ValueError("lo must be non-negative"))
	}
	return low + int64(sort.Search(int(high-low), func(i int) bool {
		probe := keyed(c.In, c.Args[4], c.In.Index(c.Args[0], low+int64(i)))
		if left {
			return !less(c.In, probe, wanted)
		}
		return less(c.In, wanted, probe)
	}))
}
