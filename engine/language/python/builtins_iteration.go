package python

import (
	"math"
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

func init() {
	define("sum", "iterable, /, start=0", sum)
	define("min", "first, /, *others, key=None, default=...", extreme("min", relations["<"]))
	define("max", "first, /, *others, key=None, default=...", extreme("max", relations[">"]))
	for name, decisive := range map[string]bool{"any": true, "all": false} {
		define(name, "iterable, /", func(c Call) Value {
			for items := c.In.cursor(c.Args[0]); ; {
				if item, ok := items.next(c.In); !ok || c.In.Truth(item) == decisive {
					return ok == decisive
				}
			}
		})
	}
	define("sorted", "iterable, /, *, key=None, reverse=False", func(c Call) Value {
		items := c.In.Items(c.Args[0])
		c.In.Sort(items, c.Args[1], c.Bool(2))
		return value.NewList(items...)
	})
	define("iter", "object, sentinel=..., /", iterator)
	define("next", "iterator, default=..., /", next)
	defineIterator("map", "function, iterable, /, *others", mapping)
	defineIterator("filter", "function, iterable, /", filtering)
	defineIterator("zip", "*iterables, strict=False", zipping)
	defineIterator("enumerate", "iterable, start=0", enumerating)
	defineIterator("reversed", "sequence, /", reversing)
}

// step returns an iterator's next item, if there is one.
type step = func() (Value, bool)

func defineIterator(name, parameters string, start func(Call) step) {
	builtins[name] = NewIteratorTool(name, parameters, start)
}

// sum carries the rounding error of floats along and adds it back at the end (Neumaier's method), as CPython 3.12 does.
func sum(c Call) Value {
	total, lost, plus := c.Args[1], 0.0, operatorFor("+")
	if _, ok := total.(string); ok {
		panic(value.TypeError("sum() can't sum strings [use ''.join(seq) instead]"))
	}
	settle := func() {
		if lost != 0 && !math.IsInf(lost, 0) && !math.IsNaN(lost) {
			total = total.(float64) + lost
		}
		lost = 0
	}
	careful := isMachineNumber(total)
	for item := range c.In.Iterate(c.Args[0]) {
		x, isFloat := total.(float64)
		if y, ok := item.(float64); ok && isFloat && careful {
			if math.Abs(x) < math.Abs(y) {
				x, y = y, x
			}
			total, lost = x+y, lost+(x-(x+y)+y)
			continue
		}
		if careful && (!isMachineNumber(item) || !isMachineNumber(total)) {
			settle()
			careful = false
		}
		if result, ok := c.In.calculate(plus, total, item); ok {
			total = result
		} else {
			total = c.In.binary(plus, "", total, item)
		}
	}
	settle()
	return total
}

func isMachineNumber(v Value) bool {
	switch v.(type) {
	case int64, float64, bool:
		return true
	}
	return false
}

func extreme(name string, beats *relation) func(Call) Value {
	return func(c Call) Value {
		in, candidates, keyOf := c.In, c.Args[0], c.Args[2]
		if others := c.Rest(1); len(others) > 0 {
			if !c.Omitted(3) {
				panic(value.TypeError("Cannot specify a default for %s() with multiple positional arguments", name))
			}
			candidates = slices.Concat(value.Tuple{candidates}, others)
		}
		best, bestKey, found := c.Args[3], Value(nil), false
		for item := range in.Iterate(candidates) {
			key := item
			if keyOf != nil {
				key = in.Call1(keyOf, item)
			}
			if !found || in.Truth(beats.between(in, key, bestKey)) {
				best, bestKey, found = item, key, true
			}
		}
		if !found && c.Omitted(3) {
			panic(value.ValueError("%s() iterable argument is empty", name).WithHint("If it may be empty, as a partition may, give default=."))
		}
		return best
	}
}

var callableIteratorClass = NewIteratorClass("callable_iterator")

func iterator(c Call) Value {
	in, source, sentinel := c.In, c.Args[0], c.Args[1]
	if !c.Omitted(1) {
		return in.Stepping(callableIteratorClass, func() (Value, bool) {
			item := in.Call(source)
			return item, !value.Equal(item, sentinel)
		})
	}
	if has(source, "__next__") && has(source, "__iter__") {
		return in.CallMethod(source, "__iter__")
	}
	return in.Iterator(source)
}

func next(c Call) (item Value) {
	in, source := c.In, c.Args[0]
	if !has(source, "__next__") {
		err := value.TypeError("'%s' object is not an iterator", value.TypeName(source))
		if in.IsIterable(source) {
			err.Hint = phrase.Say("Make one of it first, with iter(…).")
		}
		panic(err)
	}
	advance := func() { item, _ = in.special(source, "__next__") }
	if c.Omitted(1) {
		advance()
	} else if in.Catch("StopIteration", advance) {
		return c.Args[1]
	}
	return item
}

func mapping(c Call) step {
	in, function := c.In, c.Args[0]
	if len(c.Rest(2)) > 0 {
		rows := in.zip(slices.Concat(c.Args[1:2], c.Rest(2)), false)
		return func() (Value, bool) {
			if row, ok := rows(); ok {
				return in.Call(function, row.(value.Tuple)...), true
			}
			return nil, false
		}
	}
	items := in.cursor(c.Args[1])
	return func() (Value, bool) {
		if item, ok := items.next(in); ok {
			return in.Call1(function, item), true
		}
		return nil, false
	}
}

func filtering(c Call) step {
	in, test, items := c.In, c.Args[0], c.In.cursor(c.Args[1])
	return func() (Value, bool) {
		for {
			item, ok := items.next(in)
			if !ok || test == nil && in.Truth(item) || test != nil && in.Truth(in.Call1(test, item)) {
				return item, ok
			}
		}
	}
}

func zipping(c Call) step { return c.In.zip(c.Rest(0), c.Bool(1)) }

func (in *Interpreter) zip(iterables []Value, strict bool) step {
	columns := value.Mapped(iterables, in.cursor)
	uneven := func(i int, how string) *value.Exception {
		if i == 1 {
			return value.ValueError("zip() argument 2 is %s than argument 1", how)
		}
		return value.ValueError("zip() argument %d is %s than arguments 1-%d", i+1, how, i)
	}
	return func() (Value, bool) {
		row, ended := make(value.Tuple, len(columns)), false
		for i := range columns {
			item, ok := columns[i].next(in)
			switch row[i] = item; {
			case ok && ended:
				panic(uneven(i, "longer"))
			case !ok && !strict:
				return nil, false
			case !ok && !ended && i > 0:
				panic(uneven(i, "shorter"))
			}
			ended = !ok
		}
		return row, !ended && len(row) > 0
	}
}

func enumerating(c Call) step {
	in, items, count := c.In, c.In.cursor(c.Args[0]), c.Int(1)-1
	return func() (Value, bool) {
		item, ok := items.next(in)
		count++
		return value.Tuple{value.Box(count), item}, ok
	}
}

func reversing(c Call) step {
	in, sequence := c.In, c.Args[0]
	if custom, ok := in.special(sequence, "__reversed__"); ok {
		return in.Iterator(custom).Next
	}
	switch sequence.(type) {
	case string, *value.Dict, view:
		sequence = value.Tuple(in.Items(sequence))
	case Range:
	default:
		if !isSequence(sequence) && !has(sequence, "__getitem__") {
			panic(value.TypeError("'%s' object is not reversible", value.TypeName(sequence)))
		}
	}
	left := in.Len(sequence)
	return func() (Value, bool) {
		if left--; left < 0 || left >= in.Len(sequence) {
			return nil, false
		}
		return in.Index(sequence, int64(left)), true
	}
}
