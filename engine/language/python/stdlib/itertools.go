package stdlib

import (
	"math"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

// step returns an iterator's next item, if there is one.
type step = func() (Value, bool)

var (
	chainClass  = python.NewIteratorTool("itertools.chain", "*iterables", func(c call) step { return chain(c.In, c.Args[0]) })
	repeatClass = python.NewIteratorTool("itertools.repeat", "object, times=...", repeat)

	iteratorTools = []*python.Class{
		python.NewIteratorTool("itertools.count", "start=0, step=1", countFrom),
		python.NewIteratorTool("itertools.cycle", "iterable, /", cycle),
		python.NewIteratorTool("itertools.accumulate", "iterable, func=None, *, initial=None", accumulate),
		python.NewIteratorTool("itertools.islice", "iterable, start, stop=..., step=None, /", islice),
		python.NewIteratorTool("itertools.takewhile", "predicate, iterable, /", takeWhile),
		python.NewIteratorTool("itertools.dropwhile", "predicate, iterable, /", dropWhile),
		python.NewIteratorTool("itertools.filterfalse", "function, iterable, /", filterFalse),
		python.NewIteratorTool("itertools.compress", "data, selectors", compress),
		python.NewIteratorTool("itertools.starmap", "function, iterable, /", starmap),
		python.NewIteratorTool("itertools.zip_longest", "*iterables, fillvalue=None", zipLongest),
		python.NewIteratorTool("itertools.pairwise", "iterable, /", pairwise),
		python.NewIteratorTool("itertools.batched", "iterable, n", batched),
		python.NewIteratorTool("itertools.groupby", "iterable, key=None", groupBy),
		python.NewIteratorTool("itertools.product", "*iterables, repeat=1", product),
		python.NewIteratorTool("itertools.permutations", "iterable, r=None", permutations),
		python.NewIteratorTool("itertools.combinations", "iterable, r", func(c call) step { return combinations(c, 1) }),
		python.NewIteratorTool("itertools.combinations_with_replacement", "iterable, r", func(c call) step { return combinations(c, 0) }),
	}

	grouperClass = python.NewIteratorClass("itertools._grouper")
	teeClass     = python.NewIteratorClass("itertools._tee")
)

func loadItertools(_ *interpreter, m *module) {
	export(m, chainClass, repeatClass)
	export(m, iteratorTools...)
	m.Define("tee", "iterable, n=2, /", tee)
	m.Complete = true
}

func init() {
	chainClass.Static("from_iterable", "iterable, /", func(c call) Value { return c.In.Stepping(chainClass, chain(c.In, c.Args[0])) })
}

// steps starts to go through an argument.
func steps(c call, i int) step { return c.In.Iterator(c.Args[i]).Next }

func finished() (Value, bool) { return nil, false }

// firstWhere skips items until one passes.
func firstWhere(next step, passes func(Value) bool) (Value, bool) {
	for {
		if item, ok := next(); !ok || passes(item) {
			return item, ok
		}
	}
}

func chain(in *interpreter, iterables Value) step {
	outer, inner := in.Iterator(iterables), finished
	return func() (Value, bool) {
		for {
			if item, ok := inner(); ok {
				return item, true
			}
			iterable, ok := outer.Next()
			if !ok {
				return nil, false
			}
			inner = in.Iterator(iterable).Next
		}
	}
}

func countFrom(c call) step {
	next := c.Args[0]
	return func() (current Value, ok bool) {
		current, next = next, c.In.Binary("+", next, c.Args[1])
		return current, true
	}
}

func cycle(c call) step {
	next, position := steps(c, 0), -1
	var seen []Value
	return func() (Value, bool) {
		if item, ok := next(); ok {
			seen = append(seen, item)
			return item, true
		}
		if len(seen) == 0 {
			return nil, false
		}
		position = (position + 1) % len(seen)
		return seen[position], true
	}
}

func repeat(c call) step {
	left := python.ToInt(argOr(c, 1, int64(math.MaxInt64)))
	return func() (Value, bool) {
		left--
		return c.Args[0], left >= 0
	}
}

func accumulate(c call) step {
	next, total, started := steps(c, 0), c.Args[2], false
	return func() (Value, bool) {
		if !started && total != nil {
			started = true
			return total, true
		}
		item, ok := next()
		switch {
		case !ok || !started:
			total, started = item, true
		case c.Given(1):
			total = c.In.Call2(c.Args[1], total, item)
		default:
			total = c.In.Binary("+", total, item)
		}
		return total, ok
	}
}

func islice(c call) step {
	bound := func(v Value, absent, least int64, complaint string) int64 {
		n, ok := value.AsInt(v)
		if v == nil {
			return absent
		} else if !ok || n < least {
			panic(value.ValueError("%s", complaint))
		}
		return n
	}
	from, to := c.Args[1], c.Args[2]
	if c.Omitted(2) {
		from, to = nil, from
	}
	stop := bound(to, math.MaxInt64, 0, "Stop argument for islice() must be None or an integer: 0 <= x <= sys.maxsize.")
	wanted := bound(from, 0, 0, "Indices for islice() must be None or an integer: 0 <= x <= sys.maxsize.")
	stride := bound(c.Args[3], 1, 1, "Step for islice() must be a positive integer or None.")
	next, position := steps(c, 0), int64(0)
	return func() (Value, bool) {
		for ; position < wanted; position++ {
			if _, ok := next(); !ok {
				return nil, false
			}
		}
		if position >= stop {
			return nil, false
		}
		position, wanted = position+1, wanted+min(stride, stop-wanted)
		return next()
	}
}

// passes applies the predicate that is a tool's first argument.
func passes(c call, item Value) bool { return c.In.Truth(keyed(c.In, c.Args[0], item)) }

func takeWhile(c call) step {
	next := steps(c, 1)
	return func() (Value, bool) {
		item, ok := next()
		return item, ok && passes(c, item)
	}
}

func dropWhile(c call) step {
	next, dropping := steps(c, 1), true
	return func() (Value, bool) {
		return firstWhere(next, func(item Value) bool {
			dropping = dropping && passes(c, item)
			return !dropping
		})
	}
}

func filterFalse(c call) step {
	next := steps(c, 1)
	return func() (Value, bool) { return firstWhere(next, func(item Value) bool { return !passes(c, item) }) }
}

func compress(c call) step {
	next, nextSelector := steps(c, 0), steps(c, 1)
	return func() (Value, bool) {
		more := true
		item, ok := firstWhere(next, func(Value) bool {
			var selector Value
			selector, more = nextSelector()
			return !more || c.In.Truth(selector)
		})
		return item, ok && more
	}
}

func starmap(c call) step {
	next := steps(c, 1)
	return func() (Value, bool) {
		args, ok := next()
		if !ok {
			return nil, false
		}
		return c.In.Call(c.Args[0], c.In.Items(args)...), true
	}
}

func zipLongest(c call) step {
	sources := value.Mapped(c.Rest(0), c.In.Iterator)
	return func() (Value, bool) {
		more := false
		row := value.Mapped(sources, func(source *python.Iterator) Value {
			item, ok := source.Next()
			if !ok {
				return c.Args[1]
			}
			more = true
			return item
		})
		return value.Tuple(row), more
	}
}

func pairwise(c call) step {
	next, started := steps(c, 0), false
	var previous Value
	return func() (Value, bool) {
		if !started {
			previous, started = next()
		}
		item, ok := next()
		pair := value.Tuple{previous, item}
		previous = item
		return pair, ok
	}
}

func batched(c call) step {
	next, size := steps(c, 0), c.Int(1)
	if size < 1 {
		panic(value.ValueError("n must be at least one"))
	}
	return func() (Value, bool) {
		var batch value.Tuple
		firstWhere(next, func(item Value) bool {
			batch = append(batch, item)
			python.CheckItems(len(batch))
			return int64(len(batch)) == size
		})
		return batch, len(batch) > 0
	}
}

// groupBy's groups all read from one source, so that a group ends once the next has been asked for.
func groupBy(c call) step {
	next, groups := steps(c, 0), 0
	var item, itemKey, groupKey Value
	waiting := false
	peek := func() bool {
		if !waiting {
			if item, waiting = next(); waiting {
				itemKey = keyed(c.In, c.Args[1], item)
			}
		}
		return waiting
	}
	return func() (Value, bool) {
		for peek() && groups > 0 && value.Equal(groupKey, itemKey) {
			waiting = false
		}
		groups, groupKey = groups+1, itemKey
		own := groups
		return value.Tuple{groupKey, c.In.Stepping(grouperClass, func() (Value, bool) {
			if own != groups || !peek() || !value.Equal(groupKey, itemKey) {
				return nil, false
			}
			waiting = false
			return item, true
		})}, waiting
	}
}

// tee's iterators walk along one linked list, so that what all have passed is freed.
func tee(c call) Value {
	type link struct {
		item Value
		next *link
	}
	if c.Int(1) < 0 {
		panic(value.ValueError("n must be >= 0"))
	}
	python.CheckItems(c.Int(1))
	next, head, copies := steps(c, 0), &link{}, make(value.Tuple, c.Int(1))
	for i := range copies {
		at := head
		copies[i] = c.In.Stepping(teeClass, func() (Value, bool) {
			if at.next == nil {
				item, ok := next()
				if !ok {
					return nil, false
				}
				at.next = &link{item: item}
			}
			at = at.next
			return at.item, true
		})
	}
	return copies
}
