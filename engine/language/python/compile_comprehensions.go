package python

import (
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/value"
)

// loops are the for and if clauses of a comprehension.
type loops struct {
	clauses   []clause
	cellSlots []int
}

type clause struct {
	items      expr
	put        store
	conditions []condition
	at         site
}

// loops declares the clauses' variables in the present scope. The first
// iterable is left out, since it belongs to the scope outside.
func (c *compiler) loops(e *syntax.Comprehension) (l loops) {
	for _, written := range e.Clauses {
		l.cellSlots = append(l.cellSlots, c.scope.declare(targetNames(written.Target), syntax.Children(e)...)...)
	}
	for i, written := range e.Clauses {
		made := clause{put: c.target(written.Target), conditions: value.Mapped(written.Conditions, c.condition), at: c.site(written.Iter)}
		if i > 0 {
			made.items = c.expr(written.Iter)
		}
		l.clauses = append(l.clauses, made)
	}
	return l
}

// begin returns a cursor for each loop that is under way, which is the first.
func (l *loops) begin(f *frame, iterable Value) []cursor {
	for _, slot := range l.cellSlots {
		f.slots[slot] = &cell{unbound{}}
	}
	f.in.at = l.clauses[0].at
	return append(make([]cursor, 0, len(l.clauses)), f.in.cursor(iterable))
}

// advance gives the variables their next values. It returns no cursors when there are none.
func (l *loops) advance(f *frame, open []cursor) []cursor {
	for len(open) > 0 {
		innermost := &l.clauses[len(open)-1]
		f.in.at = innermost.at
		item, ok := open[len(open)-1].next(f.in)
		if !ok {
			open = open[:len(open)-1]
			continue
		}
		if innermost.put(f, item); !innermost.admits(f) {
			continue
		}
		if len(open) == len(l.clauses) {
			break
		}
		inner := &l.clauses[len(open)]
		iterable := inner.items(f)
		f.in.at = inner.at
		open = append(open, f.in.cursor(iterable))
	}
	return open
}

func (c *clause) admits(f *frame) bool {
	for _, test := range c.conditions {
		if !test(f) {
			return false
		}
	}
	return true
}

func (c *compiler) comprehension(e *syntax.Comprehension) expr {
	first := c.expr(e.Clauses[0].Iter)
	if e.Bracket == '(' {
		return c.generatorExpression(e, first)
	}
	defer c.enter(comprehensionScope, "", nil)()
	l := c.loops(e)
	key, element, at := c.optional(e.Key), c.expr(e.Value), c.site(e)
	each := func(f *frame, add func(key, v Value) (count int)) {
		for open := l.advance(f, l.begin(f, first(f))); len(open) > 0; open = l.advance(f, open) {
			k, v := key(f), element(f)
			f.in.at = at
			CheckItems(add(k, v))
		}
	}
	switch {
	case e.Bracket == '[':
		return func(f *frame) Value {
			list := value.NewList()
			for open := l.advance(f, l.begin(f, first(f))); len(open) > 0; open = l.advance(f, open) {
				list.Items = append(list.Items, element(f))
				CheckItems(len(list.Items))
			}
			return list
		}
	case e.Key == nil:
		return func(f *frame) Value {
			set := value.NewSet()
			each(f, func(_, v Value) int {
				set.Add(v)
				return set.Len()
			})
			return set
		}
	}
	return func(f *frame) Value {
		dict := value.NewDict()
		each(f, func(k, v Value) int {
			dict.Set(k, v)
			return dict.Len()
		})
		return dict
	}
}

// generatorExpression needs no coroutine, since the cursors are all of its state.
func (c *compiler) generatorExpression(e *syntax.Comprehension, first expr) expr {
	u := &unit{}
	leave := c.enter(comprehensionScope, "", u)
	l := c.loops(e)
	element := c.expr(e.Value)
	leave()
	closure := c.closure(u)
	return func(outer *frame) Value {
		// One allocation holds all three, since a program may make a generator for every record.
		g := &struct {
			Iterator
			frame
			open []cursor
		}{frame: frame{in: outer.in, cells: closure(outer), slots: make([]Value, u.size)}}
		f := &g.frame
		g.open = l.begin(f, first(outer))
		g.Iterator = Iterator{Header: Header{generatorClass}, in: f.in, name: "<genexpr>", next: func() (Value, bool) {
			at, cursors := f.in.at, g.open
			g.open = nil // an exception ends the generator
			if cursors = l.advance(f, cursors); len(cursors) == 0 {
				f.in.at = at
				return nil, false
			}
			v := element(f)
			f.in.at, g.open = at, cursors
			return v, true
		}}
		return &g.Iterator
	}
}
