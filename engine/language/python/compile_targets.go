package python

import (
	"slices"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/value"
)

func (c *compiler) target(target syntax.Expr) store {
	switch t := target.(type) {
	case *syntax.Name:
		return c.storeName(t.ID, t)
	case *syntax.Tuple:
		return c.unpacking(t, t.Items)
	case *syntax.List:
		return c.unpacking(t, t.Items)
	case *syntax.Attribute:
		object, use := c.expr(t.Value), newAttributeUse(t.Name, c.site(t))
		return func(f *frame, v Value) { use.set(f.in, object(f), v) }
	case *syntax.Subscript:
		object, index, at := c.expr(t.Value), c.expr(t.Index), c.site(t)
		return func(f *frame, v Value) {
			o, key := object(f), index(f)
			f.in.at = at
			f.in.SetIndex(o, key, v)
		}
	}
	panic(syntax.Errorf(target, "cannot assign to expression"))
}

func isStarred(e syntax.Expr) bool {
	_, is := e.(*syntax.Starred)
	return is
}

// withoutStar returns where the starred target is, or -1, and the targets with its star taken off.
func withoutStar(targets []syntax.Expr) (star int, plain []syntax.Expr) {
	star, plain = slices.IndexFunc(targets, isStarred), slices.Clone(targets)
	if star >= 0 {
		plain[star] = targets[star].(*syntax.Starred).Value
	}
	return star, plain
}

func (c *compiler) unpacking(whole syntax.Expr, targets []syntax.Expr) store {
	at := c.site(whole)
	star, targets := withoutStar(targets)
	stores := value.Mapped(targets, c.target)
	return func(f *frame, v Value) {
		items, isTuple := v.(value.Tuple)
		if f.in.at = at; star >= 0 {
			items = f.in.unpackAround(v, star, len(stores)-star-1)
		} else if !isTuple || len(items) != len(stores) {
			items = f.in.Unpack(v, len(stores))
		}
		for i, put := range stores {
			put(f, items[i])
		}
	}
}

func (c *compiler) assignment(s *syntax.Assign) stmt {
	name, isName := s.Targets[0].(*syntax.Name)
	if isName && s.Annotation != nil && c.scope.kind == classScope {
		return sequence([]stmt{c.annotation(name, s.Annotation), c.assignment(&syntax.Assign{Span: s.Span, Targets: s.Targets, Value: s.Value})})
	}
	if s.Value == nil {
		return nothing
	}
	compute, stores := c.expr(s.Value), value.Mapped(s.Targets, c.target)
	return func(f *frame) flow {
		v := compute(f)
		for _, put := range stores {
			put(f, v)
		}
		if isName && isObject(v) && !f.in.process.isTask && f.in.OnAssign != nil {
			f.in.OnAssign(name.ID, v, name.Span)
		}
		return onward
	}
}

// annotation records a field of a class, for dataclasses and NamedTuple. Its type is kept as text and never evaluated.
func (c *compiler) annotation(name *syntax.Name, annotation syntax.Expr) stmt {
	class, text := c.load(classVariable, name), annotation.Extent().Text(c.source)
	return func(f *frame) flow {
		class(f).(*Class).Annotations().Set(name.ID, text)
		return onward
	}
}

func (c *compiler) augmented(s *syntax.AugAssign) stmt {
	op, at, right := operatorFor(s.Op), c.site(s), c.expr(s.Value)
	update := func(f *frame, old Value) Value {
		operand := right(f)
		f.in.at = at
		return f.in.inPlace(op, old, operand)
	}
	switch t := s.Target.(type) {
	case *syntax.Attribute:
		object, use := c.expr(t.Value), newAttributeUse(t.Name, at)
		return func(f *frame) flow {
			o := object(f)
			use.set(f.in, o, update(f, use.get(f.in, o)))
			return onward
		}
	case *syntax.Subscript:
		object, index := c.expr(t.Value), c.expr(t.Index)
		return func(f *frame) flow {
			o, key := object(f), index(f)
			f.in.at = at
			f.in.SetIndex(o, key, update(f, f.in.Index(o, key)))
			return onward
		}
	}
	get, put := c.expr(s.Target), c.target(s.Target)
	return func(f *frame) flow {
		put(f, update(f, get(f)))
		return onward
	}
}

func (c *compiler) deletion(target syntax.Expr) stmt {
	at := c.site(target)
	switch t := target.(type) {
	case *syntax.Tuple:
		return sequence(value.Mapped(t.Items, c.deletion))
	case *syntax.List:
		return sequence(value.Mapped(t.Items, c.deletion))
	case *syntax.Name:
		get, put := c.expr(t), c.target(t)
		return func(f *frame) flow {
			get(f)
			put(f, unbound{})
			return onward
		}
	case *syntax.Attribute:
		object := c.expr(t.Value)
		return func(f *frame) flow {
			o := object(f)
			f.in.at = at
			f.in.deleteAttr(o, t.Name.ID)
			return onward
		}
	case *syntax.Subscript:
		object, index := c.expr(t.Value), c.expr(t.Index)
		return func(f *frame) flow {
			o, key := object(f), index(f)
			f.in.at = at
			f.in.DeleteIndex(o, key)
			return onward
		}
	}
	panic(syntax.Errorf(target, "cannot delete expression"))
}
