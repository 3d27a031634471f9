package python

import (
	"slices"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/value"
)

// pattern reports whether a value matches, and assigns the names that it captures.
type pattern func(*frame, Value) bool

func (c *compiler) match(s *syntax.Match) stmt {
	subject := c.expr(s.Subject)
	cases := value.Mapped(s.Cases, func(written *syntax.Case) func(*frame, Value) (flow, bool) {
		matches, body, at := c.pattern(written.Pattern), c.block(written.Body), c.site(written.Pattern)
		guard := func(*frame) bool { return true }
		if written.Guard != nil {
			guard = c.condition(written.Guard)
		}
		return func(f *frame, v Value) (flow, bool) {
			if f.in.at = at; matches(f, v) && guard(f) {
				return body(f), true
			}
			return onward, false
		}
	})
	return func(f *frame) flow {
		v := subject(f)
		for _, try := range cases {
			if ended, matched := try(f, v); matched {
				return ended
			}
		}
		return onward
	}
}

// captures lists the names that a pattern assigns.
func captures(written syntax.Node) (names []string) {
	switch node := written.(type) {
	case *syntax.Name:
		return []string{node.ID}
	case *syntax.Attribute:
		return nil
	}
	children := syntax.Children(written)
	if _, isClass := written.(*syntax.Call); isClass {
		children = children[1:]
	}
	return slices.Concat(value.Mapped(children, captures)...)
}

func (c *compiler) pattern(written syntax.Expr) pattern {
	if wanted, ok := literal(written); ok && (wanted == nil || ClassOf(wanted) == boolClass) {
		return func(_ *frame, v Value) bool { return v == wanted }
	} else if _, isDotted := written.(*syntax.Attribute); ok || isDotted {
		wanted := c.expr(written)
		return func(f *frame, v Value) bool { return value.Equal(v, wanted(f)) }
	}
	switch p := written.(type) {
	case *syntax.Name:
		put := c.target(p)
		return func(f *frame, v Value) bool {
			if p.ID != "_" {
				put(f, v)
			}
			return true
		}
	case *syntax.Walrus:
		inner, capture := c.pattern(p.Value), c.pattern(p.Target)
		return func(f *frame, v Value) bool { return inner(f, v) && capture(f, v) }
	case *syntax.Binary:
		if p.Op == "|" {
			left, right := c.pattern(p.Left), c.pattern(p.Right)
			return func(f *frame, v Value) bool { return left(f, v) || right(f, v) }
		}
	case *syntax.Tuple:
		return c.sequencePattern(p.Items)
	case *syntax.List:
		return c.sequencePattern(p.Items)
	case *syntax.Dict:
		return c.mappingPattern(p)
	case *syntax.Call:
		return c.classPattern(p)
	}
	panic(syntax.Errorf(written, "invalid pattern"))
}

func (c *compiler) sequencePattern(written []syntax.Expr) pattern {
	star, written := withoutStar(written)
	patterns := value.Mapped(written, c.pattern)
	return func(f *frame, v Value) bool {
		if class := ClassOf(v); class != listClass && class != rangeClass && !class.Inherits(TupleClass) {
			return false
		}
		items := f.in.Items(v)
		if star >= 0 && len(items) >= len(patterns)-1 {
			items = f.in.unpackAround(v, star, len(patterns)-star-1)
		}
		return slices.EqualFunc(patterns, items, func(matches pattern, item Value) bool { return matches(f, item) })
	}
}

func (c *compiler) mappingPattern(written *syntax.Dict) pattern {
	keys, patterns := value.Mapped(written.Keys, c.optional), value.Mapped(written.Values, c.pattern)
	return func(f *frame, v Value) bool {
		dict, ok := v.(*value.Dict)
		if !ok {
			return false
		}
		rest := dict.Clone()
		rest.Kind = value.PlainDict
		for i, matches := range patterns {
			item, found := Value(rest), true
			if written.Keys[i] != nil {
				item, found = rest.Delete(keys[i](f))
			}
			if !found || !matches(f, item) {
				return false
			}
		}
		return true
	}
}

func (c *compiler) classPattern(written *syntax.Call) pattern {
	wanted := c.expr(written.Func)
	patterns := value.Mapped(written.Args, func(argument *syntax.Argument) pattern { return c.pattern(argument.Value) })
	return func(f *frame, v Value) bool {
		class := asClass(wanted(f), "called match pattern must be a class")
		if !ClassOf(v).Inherits(class) {
			return false
		}
		for i, argument := range written.Args {
			part, found := v, true
			if argument.Name != nil {
				part, found = f.in.LookupAttr(v, argument.Name.ID)
			} else if class.Module != "builtins" || i > 0 {
				part, found = f.in.LookupAttr(v, matchedAttribute(class, i, len(patterns)))
			}
			if !found || !patterns[i](f, part) {
				return false
			}
		}
		return true
	}
}

func matchedAttribute(class *Class, position, given int) string {
	listed, _ := class.lookup("__match_args__")
	names, _ := listed.(value.Tuple)
	if position >= len(names) {
		panic(value.TypeError("%s() accepts %s (%d given)", class.Name, counted(len(names), "positional sub-pattern"), given))
	}
	return value.Str(names[position])
}
