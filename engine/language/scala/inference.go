package scala

import (
	"slices"

	"shufflescope/engine/value"
)

// The types that the library's declarations compute. [Class.Def] explains them.
const (
	thisType       = "This"
	collectionType = "CC"
	eitherType     = "Or"
	// widerType is the result of arithmetic on two types.
	widerType = "Wider"
)

// bindings say what type variables stand for. A variable that is there with nil was bound to something unknown.
type bindings map[string]*Type

func (t *Type) bindings() bindings {
	bound := bindings{}
	if t.class() != nil {
		for i, param := range t.Class.Params {
			bound[param] = t.Arg(i)
		}
	}
	return bound
}

// bindingsFor are what a receiver settles of one of its methods.
func (t *Type) bindingsFor(m *Method) bindings {
	bound := t.As(m.owner).bindings()
	if m.declaration != "" {
		element := bound["A"]
		if _, own := bound["K"]; !own && element.Is(TupleClass) {
			bound["K"], bound["V"] = element.Arg(0), element.Arg(1)
		}
		if t.Is(TupleClass) {
			bound["K"], bound["V"] = t.Arg(0), t.Arg(1)
		}
		bound["E"], bound[thisType] = element.Element(), t
	}
	for _, param := range m.declared().typeParams {
		delete(bound, param)
	}
	return bound
}

func (t *Type) substituted(bound bindings) *Type {
	if t == nil {
		return nil
	}
	args := value.Mapped(t.Args, func(arg *Type) *Type { return arg.substituted(bound) })
	switch {
	case t.Class != nil:
		return t.Class.Of(args...)
	case len(args) == 0:
		return bound[t.Var]
	case t.Var == collectionType:
		return bound[thisType].holding(args[0])
	case t.Var == eitherType:
		return common(args[0], args[1])
	case args[1].Is(StringClass):
		return args[1]
	}
	return wider(wider(args[0], args[1]), IntClass.Of())
}

// holding is the kind of collection that mapping t gives, for elements of a type.
func (t *Type) holding(element *Type) *Type {
	switch {
	case t.class() == nil:
		return nil
	case t.Is(StringClass) && (element == nil || element.Is(CharClass)):
		return element.instead(t)
	case t.Is(StringClass), t.Is(RangeClass):
		return IndexedSeqClass.Of(element)
	case t.Is(MapClass) && element.Is(TupleClass) && len(element.Args) == 2:
		return t.Class.Of(element.Args...)
	case t.Is(MapClass):
		return element.instead(IterableClass.Of(element))
	case t.Is(OptionClass):
		return OptionClass.Of(element)
	}
	return t.Class.Of(element)
}

// instead is the other type, unless t is unknown.
func (t *Type) instead(other *Type) *Type {
	if t == nil {
		return nil
	}
	return other
}

// learn binds the open variables of a declared type to what stands in their place in an actual one.
func (bound bindings) learn(declared, actual *Type, open []string, widens bool) {
	switch {
	case declared == nil:
	case declared.Class == FunctionClass:
		bound.learn(declared.Arg(-1), actual.As(FunctionClass).Arg(-1), open, false)
		for i, param := range declared.Args[:max(0, declared.arity())] {
			if param != nil && bound[param.Var] == nil && actual.As(FunctionClass).Arg(i) != nil {
				delete(bound, param.Var)
				bound.learn(param, actual.Arg(i), open, false)
			}
		}
	case declared.Class != nil:
		seen := actual.As(declared.Class)
		if seen == nil && declared.Is(IterableOnceClass) && len(declared.Args) == 1 {
			seen = declared.Class.Of(actual.Element())
		}
		for i, arg := range declared.Args {
			bound.learn(arg, seen.Arg(i), open, false)
		}
	case slices.Contains(open, declared.Var):
		if earlier, met := bound[declared.Var]; !met {
			bound[declared.Var] = actual
		} else if widens {
			bound[declared.Var] = either(earlier, actual)
		} else {
			bound[declared.Var] = common(earlier, actual)
		}
	}
}

// wider is the number that holds two others, and unknown if either is no number.
func wider(a, b *Type) *Type {
	a, _ = a.Unboxed()
	b, _ = b.Unboxed()
	switch x, y := rank(a.class()), rank(b.class()); {
	case x == 0 || y == 0:
		return nil
	case x < y:
		return b
	}
	return a
}

// either is the type of `if (…) a else b`, which widens numbers.
func either(a, b *Type) *Type {
	if a.class() != b.class() && wider(a, b) != nil {
		return wider(a, b)
	}
	return common(a, b)
}

// common is the nearest type that holds both.
func common(a, b *Type) *Type {
	switch {
	case a.Is(NothingClass), a.Is(NullClass) && !b.Is(NothingClass) && !b.isPrimitive():
		return b
	case b.Is(NothingClass), b.Is(NullClass) && !a.isPrimitive():
		return a
	case a == nil || b == nil:
		return nil
	case a.Class == nil || b.Class == nil:
		if a.Var == b.Var {
			return a
		}
		return nil
	}
	for _, class := range a.Class.ancestry() {
		x, y := a.As(class), b.As(class)
		if y != nil && !slices.Contains([]*Class{NumberClass, SerializableClass, ProductClass, IndexedClass}, class) && (class != TupleClass || len(x.Args) == len(y.Args)) {
			return class.Of(value.Tabulated(max(len(x.Args), len(y.Args)), func(i int) *Type { return common(x.Arg(i), y.Arg(i)) })...)
		}
	}
	return anything
}

func (t *Type) isPrimitive() bool { return rank(t.class()) > 0 || t.class() == BooleanClass }

// The ways in which an argument can suit a parameter.
const (
	unsuited = iota
	converted
	suited
)

// suits goes by the classes alone. What is unknown suits everything.
func suits(actual *Class, declared *Type) int {
	switch wanted := declared.class(); {
	case actual == nil || wanted == nil || actual == NothingClass:
		return suited
	case actual == StringClass && wanted == IterableOnceClass:
		return converted
	case actual.Inherits(wanted) || actual == boxes[wanted]:
		return suited
	case actual == NullClass && !declared.isPrimitive(),
		actual.Inherits(IndexedClass) && SeqClass.Inherits(wanted),
		wanted == FunctionClass && actual != StringClass && actual.Has("apply"),
		rank(actual) > 0 && rank(actual) < rank(wanted) && wanted != CharClass:
		return converted
	}
	return unsuited
}
