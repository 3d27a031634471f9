package python

import (
	"fmt"
	"slices"

	"shufflescope/engine/language/python/format"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/value"
)

func constant(v Value) expr { return func(*frame) Value { return v } }

// optional compiles an absent expression as None.
func (c *compiler) optional(e syntax.Expr) expr {
	if e == nil {
		return constant(nil)
	}
	return c.expr(e)
}

func (c *compiler) expr(expression syntax.Expr) expr {
	if v, ok := literal(expression); ok {
		return constant(v)
	}
	switch e := expression.(type) {
	case *syntax.Name:
		return c.load(e.ID, e)
	case *syntax.Ellipsis:
		return constant(ellipsis)
	case *syntax.FString:
		text := c.fstring(e)
		return func(f *frame) Value { return text(f) }
	case *syntax.Tuple:
		if len(e.Items) == 2 && !slices.ContainsFunc(e.Items, isStarred) {
			first, second := c.expr(e.Items[0]), c.expr(e.Items[1])
			return func(f *frame) Value { return f.in.boxer.Pair(first(f), second(f)) }
		}
		items := c.items(e.Items)
		return func(f *frame) Value { return value.Tuple(items(f)) }
	case *syntax.List:
		items := c.items(e.Items)
		return func(f *frame) Value { return value.NewList(items(f)...) }
	case *syntax.Set:
		return c.set(e)
	case *syntax.Dict:
		return c.dict(e)
	case *syntax.Comprehension:
		return c.comprehension(e)
	case *syntax.Starred:
		panic(syntax.Errorf(e, "can't use starred expression here"))
	case *syntax.Attribute:
		object, use := c.expr(e.Value), newAttributeUse(e.Name, c.siteWithin(e.Name.Span, e))
		return func(f *frame) Value { return use.get(f.in, object(f)) }
	case *syntax.Subscript:
		return c.subscript(e)
	case *syntax.Slice:
		lower, upper, step := c.optional(e.Lower), c.optional(e.Upper), c.optional(e.Step)
		return func(f *frame) Value { return &slice{lower(f), upper(f), step(f)} }
	case *syntax.Call:
		return c.call(e)
	case *syntax.Unary:
		return c.unary(e)
	case *syntax.Binary:
		return c.binary(e)
	case *syntax.Compare:
		return c.comparison(e)
	case *syntax.Conditional:
		then, test, otherwise := c.expr(e.Then), c.condition(e.Test), c.expr(e.Else)
		return func(f *frame) Value {
			if test(f) {
				return then(f)
			}
			return otherwise(f)
		}
	case *syntax.Lambda:
		return c.function(e, "<lambda>", e.Params, []syntax.Stmt{&syntax.Return{Span: e.Span, Value: e.Body}})
	case *syntax.Walrus:
		compute, put := c.expr(e.Value), c.target(e.Target)
		return func(f *frame) Value {
			v := compute(f)
			put(f, v)
			return v
		}
	case *syntax.Yield:
		return c.yield(e)
	}
	panic(fmt.Sprintf("no code for a %T", expression))
}

// items compiles the items of a display, any of which may be starred.
func (c *compiler) items(written []syntax.Expr) func(*frame) []Value {
	if !slices.ContainsFunc(written, isStarred) {
		computes := value.Mapped(written, c.expr)
		return func(f *frame) []Value {
			items := make([]Value, len(computes))
			for i, compute := range computes {
				items[i] = compute(f)
			}
			return items
		}
	}
	parts := value.Mapped(written, func(e syntax.Expr) func(*frame) []Value {
		starred, ok := e.(*syntax.Starred)
		if !ok {
			return c.items([]syntax.Expr{e})
		}
		compute, at := c.expr(starred.Value), c.site(e)
		return func(f *frame) []Value {
			v := compute(f)
			if f.in.at = at; !f.in.IsIterable(v) {
				panic(value.TypeError("Value after * must be an iterable, not %s", value.TypeName(v)))
			}
			return f.in.Items(v)
		}
	})
	return func(f *frame) (items []Value) {
		for _, part := range parts {
			items = append(items, part(f)...)
		}
		CheckItems(len(items))
		return items
	}
}

func (c *compiler) set(e *syntax.Set) expr {
	items, at := c.items(e.Items), c.site(e)
	// CPython fills a display of three or more constants from a frozenset, which shows in its order.
	folded := len(e.Items) > 2 && !slices.ContainsFunc(e.Items, func(item syntax.Expr) bool { return !isConstant(item) })
	return func(f *frame) Value {
		members := items(f)
		f.in.at = at
		set := value.NewSet(members...)
		if folded {
			return copySet(value.NewSet(set.Members()...))
		}
		return set
	}
}

func isConstant(e syntax.Expr) bool {
	if tuple, ok := e.(*syntax.Tuple); ok {
		return !slices.ContainsFunc(tuple.Items, func(item syntax.Expr) bool { return !isConstant(item) })
	}
	_, ok := literal(e)
	return ok
}

func (c *compiler) dict(e *syntax.Dict) expr {
	keys, values, at := value.Mapped(e.Keys, c.optional), value.Mapped(e.Values, c.expr), c.site(e)
	return func(f *frame) Value {
		dict := value.NewDict()
		for i, written := range e.Keys {
			key, v := keys[i](f), values[i](f)
			if f.in.at = at; written != nil {
				dict.Set(key, v)
			} else if !f.in.mergeMapping(dict, v) {
				panic(value.TypeError("'%s' object is not a mapping", value.TypeName(v)))
			}
		}
		return dict
	}
}

func (c *compiler) subscript(e *syntax.Subscript) expr {
	object, index, at := c.expr(e.Value), c.expr(e.Index), c.site(e)
	key, _ := literal(e.Index)
	if position, ok := key.(int64); ok && position >= 0 {
		return func(f *frame) Value {
			o := object(f)
			if items, ok := o.(value.Tuple); ok && position < int64(len(items)) {
				return items[position]
			}
			f.in.at = at
			return f.in.Index(o, key)
		}
	}
	return func(f *frame) Value {
		o, key := object(f), index(f)
		f.in.at = at
		return f.in.Index(o, key)
	}
}

func (c *compiler) fstring(e *syntax.FString) func(*frame) string {
	if e == nil {
		return func(*frame) string { return "" }
	}
	parts := value.Mapped(e.Parts, func(part syntax.Expr) func(*frame) string {
		field, ok := part.(*syntax.Field)
		if !ok {
			text := part.(*syntax.Constant).Value.(string)
			return func(*frame) string { return text }
		}
		compute, specification, at := c.expr(field.Value), c.fstring(field.Format), c.site(field)
		return func(f *frame) string {
			v, spec := compute(f), specification(f)
			if f.in.at = at; field.Format == nil && field.Conversion == 0 && !isObject(v) {
				return value.Str(v)
			}
			return f.in.Format(format.Convert(v, field.Conversion), spec)
		}
	})
	return func(f *frame) string {
		text := make([]byte, 0, 64)
		for _, part := range parts {
			text = append(text, part(f)...)
			value.CheckText(len(text))
		}
		return string(text)
	}
}
