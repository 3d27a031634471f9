package scala

import (
	"slices"

	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/value"
)

// matcher tests a value, and binds the pattern's names on the way.
type matcher func(f *frame, v Value) bool

// binder is told each name of a pattern with its type, and says where its value goes.
type binder func(name string, t *Type) func(f *frame, v Value)

func (s *scope) bindLocal(name string, t *Type) func(*frame, Value) {
	return s.write(s.variable(name, t))
}

func namesIn(pattern grammar.Node) (names []string) {
	switch pattern := pattern.(type) {
	case *grammar.Bind:
		if names = namesIn(pattern.Pattern); pattern.Name != "" {
			names = append([]string{pattern.Name}, names...)
		}
	case *grammar.Extract:
		for _, item := range pattern.Items {
			names = append(names, namesIn(item)...)
		}
	}
	return names
}

func (s *scope) pattern(node grammar.Node, subject *Type, bind binder) matcher {
	switch node := node.(type) {
	case nil, *grammar.Rest:
		return func(*frame, Value) bool { return true }
	case *grammar.Bind:
		inner := s.pattern(node.Pattern, subject, bind)
		if tested, ok := node.Pattern.(*grammar.OfType); ok {
			subject = s.typeOf(tested.Type).Or(subject)
		}
		if node.Name == "" {
			return inner
		}
		store := bind(node.Name, subject)
		return func(f *frame, v Value) bool {
			store(f, v)
			return inner(f, v)
		}
	case *grammar.OfType:
		t := s.neededType(node.Type)
		if subject.class() == t.class() && t.class() != nil {
			return func(_ *frame, v Value) bool { return v != nil }
		}
		return func(_ *frame, v Value) bool { return IsInstance(v, t) }
	case *grammar.Either:
		choices := value.Mapped(node.Choices, func(choice grammar.Node) matcher { return s.pattern(choice, subject, bind) })
		return func(f *frame, v Value) bool {
			return slices.ContainsFunc(choices, func(choice matcher) bool { return choice(f, v) })
		}
	case *grammar.Extract:
		return s.extraction(node, subject, bind)
	}
	expected := s.untyped(node)
	return func(f *frame, v Value) bool { return Equal(expected(f), v) }
}

// extraction takes a tuple apart, or else what the extractor's unapply or unapplySeq makes of the value.
func (s *scope) extraction(node *grammar.Extract, subject *Type, bind binder) matcher {
	parts, types := func(_ *frame, v Value) ([]Value, bool) {
		items, ok := v.(value.Tuple)
		return items, ok
	}, subject.As(TupleClass).Arg
	if node.Extractor != nil {
		parts, types = s.extractor(node, subject)
	} else if subject.Is(TupleClass) && len(subject.Args) != len(node.Items) {
		panic(placed(node, Wrong("this pattern has %d parts, but the value is a %s", len(node.Items), subject)))
	}
	fixed := len(node.Items)
	if fixed > 0 && isRest(node.Items[fixed-1]) {
		fixed--
	}
	items := value.Tabulated(len(node.Items), func(i int) matcher {
		if i == fixed {
			return s.pattern(node.Items[i], SeqClass.Of(types(i)), bind)
		}
		return s.pattern(node.Items[i], types(i), bind)
	})
	return func(f *frame, v Value) bool {
		values, ok := parts(f, v)
		if !ok || len(values) < fixed || len(values) > fixed && fixed == len(items) {
			return false
		}
		for i, item := range items[:fixed] {
			if !item(f, values[i]) {
				return false
			}
		}
		if fixed == len(items) {
			return true
		}
		class := ArraySeqClass
		if ClassOf(v) == ListClass {
			class = ListClass
		}
		return items[fixed](f, NewSeq(class, slices.Clone(values[fixed:])))
	}
}

func isRest(pattern grammar.Node) bool {
	if bind, ok := pattern.(*grammar.Bind); ok {
		pattern = bind.Pattern
	}
	_, ok := pattern.(*grammar.Rest)
	return ok
}

func (s *scope) extractor(node *grammar.Extract, subject *Type) (parts func(*frame, Value) ([]Value, bool), types func(int) *Type) {
	extractor, t := s.expression(node.Extractor, nil)
	name, at := "unapply", placeOf(node)
	if t.class().Has("unapplySeq") || t == nil {
		name = "unapplySeq"
	} else if !t.class().Has(name) {
		panic(placed(node.Extractor, Wrong("%s is not a case class, nor does it have an unapply method", grammar.Dotted(node.Extractor))))
	}
	var accepted, held *Type
	// A case class's repeated parameter is matched item by item.
	var repeated *Param
	if methods := t.class().methods(name); len(methods) > 0 {
		m := methods[0]
		bound, declared := t.bindingsFor(m), m.completed()
		accepted = declared.lists[0][0].Type
		bound.learn(accepted.As(subject.class()).Or(accepted), subject, declared.typeParams, false)
		held = declared.result.substituted(bound).Element()
		if m.isSynthetic {
			if fields := accepted.Fields(); len(fields) > 0 && fields[len(fields)-1].written.Repeated {
				repeated = &fields[len(fields)-1]
			}
		}
	}
	types = func(i int) *Type {
		switch {
		case repeated != nil && i >= len(accepted.Fields())-1:
			return repeated.Type
		case name == "unapplySeq":
			return held.Element()
		case len(node.Items) == 1:
			return held
		}
		return held.As(TupleClass).Arg(i)
	}
	return func(f *frame, v Value) ([]Value, bool) {
		if accepted != nil && !IsInstance(v, accepted) {
			return nil, false
		}
		if repeated != nil {
			fields := v.(*Instance).Fields()
			return slices.Concat(fields[:len(fields)-1], f.in.Items(fields[len(fields)-1])), true
		}
		from := extractor(f)
		f.in.at = at
		result := f.in.CallMethod(from, name, v)
		some, isOption := result.(*Seq)
		switch {
		case !isOption || some == None:
			return nil, result == true
		case name == "unapplySeq":
			return f.in.Items(some.Items[0]), true
		case len(node.Items) == 1:
			return some.Items, true
		}
		items, ok := some.Items[0].(value.Tuple)
		return items, ok
	}, types
}

// cases adds each case's body to the branches. It returns the position of the first that matches, or -1.
func (s *scope) cases(cases []grammar.Case, subject, expected *Type, ways *branches) func(*frame, Value) int {
	matchers := value.Mapped(cases, func(c grammar.Case) matcher {
		inner := s.inner()
		matches := inner.pattern(c.Pattern, subject, inner.bindLocal)
		if c.Guard != nil {
			bare, guard := matches, inner.condition(c.Guard)
			matches = func(f *frame, v Value) bool { return bare(f, v) && guard(f) }
		}
		ways.add(inner.expression(c.Body, expected))
		return matches
	})
	return func(f *frame, v Value) int {
		for i, matches := range matchers {
			if matches(f, v) {
				return i
			}
		}
		return -1
	}
}

func (s *scope) match(node *grammar.Match, expected *Type) (code, *Type) {
	if node.Subject == nil {
		return s.caseFunction(node, expected)
	}
	subject, t := s.expression(node.Subject, nil)
	return s.matching(node, subject, t, expected, func(f *frame, v Value) Value { panic(placed(node, f.in.matchError(v))) })
}

func (s *scope) matching(node *grammar.Match, subject code, t, expected *Type, unmatched func(*frame, Value) Value) (code, *Type) {
	var ways branches
	choose := s.cases(node.Cases, t, expected, &ways)
	result := ways.settle(node, expected)
	if node.Subject == nil {
		s.procedure.defined = func(f *frame, v Value) bool { return choose(f, v) >= 0 }
	}
	return func(f *frame) Value {
		v := subject(f)
		if chosen := choose(f, v); chosen >= 0 {
			return ways.codes[chosen](f)
		}
		return unmatched(f, v)
	}, result
}

func (in *Interpreter) matchError(v Value) *value.Exception {
	err := value.Errorf("MatchError", "null").WithHint("No case fits this value. Add one for it, or end with: case _ => …")
	if v != nil {
		err.Message = in.ToString(v) + " (of class " + JavaName(v) + ")"
	}
	return err
}
