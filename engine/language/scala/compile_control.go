package scala

import (
	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/value"
)

func (s *scope) control(node grammar.Node, expected *Type) (code, *Type) {
	switch node := node.(type) {
	case *grammar.If:
		return s.conditional(node, expected)
	case *grammar.While:
		test, body, at := s.condition(node.Test), s.untyped(node.Body), placeOf(node.Test)
		return func(f *frame) Value {
			for first := node.BodyFirst; first || test(f); first = false {
				f.in.at = at
				f.in.Poll()
				body(f)
			}
			return Unit
		}, unitType
	case *grammar.Try:
		return s.attempt(node, expected)
	case *grammar.Throw:
		thrown, at := s.untyped(node.Value), placeOf(node)
		return func(f *frame) Value {
			exception := thrown(f)
			f.in.at = at
			return f.in.Throw(exception)
		}, nothingType
	case *grammar.Return:
		return s.earlyReturn(node), nothingType
	}
	panic(placed(node, Wrong("an expression is needed here")))
}

func (s *scope) condition(node grammar.Node) func(*frame) bool {
	test, at := s.declaredAs(node, booleanType), placeOf(node)
	return func(f *frame) bool {
		v := test(f)
		holds, ok := v.(bool)
		if !ok {
			f.in.at = at
			panic(Mismatch(v, "Boolean"))
		}
		return holds
	}
}

// branches gives the ways through an if, a match or a try one type, so that `if (c) 1 else 2.5` gives 1.0.
type branches struct {
	codes []code
	types []*Type
}

func (b *branches) add(run code, t *Type) {
	b.codes, b.types = append(b.codes, run), append(b.types, t)
}

func (b *branches) settle(at grammar.Node, expected *Type) *Type {
	whole := b.types[0]
	for _, t := range b.types[1:] {
		whole = either(whole, t)
	}
	switch {
	case expected.class() == AnyClass:
		return expected
	case rank(expected.class()) > 0:
		whole = expected
	case whole == nil:
		b.refuseMixedNumbers(at)
	}
	for i, t := range b.types {
		if rank(whole.class()) > 0 {
			b.codes[i] = coerced(b.codes[i], t, whole)
		}
	}
	return whole
}

// refuseMixedNumbers is for branches of which some have no known type, and so might widen the others.
// It stops the program once two of them have given different kinds of number.
func (b *branches) refuseMixedNumbers(at grammar.Node) {
	var seen *Class
	for i, run := range b.codes {
		if rank(b.types[i].class()) > 0 {
			seen = b.types[i].Class
		}
		b.codes[i] = func(f *frame) Value {
			result := run(f)
			if class := ClassOf(result); rank(class) > 0 && seen != nil && class != seen {
				panic(placed(at, Uninferred("whether these branches give {{.one}} or {{.other}}", "one", seen.Name, "other", class.Name)))
			} else if rank(class) > 0 {
				seen = class
			}
			return result
		}
	}
}

func (s *scope) conditional(node *grammar.If, expected *Type) (code, *Type) {
	test, ways := s.condition(node.Test), branches{}
	ways.add(s.expression(node.Then, expected))
	if node.Else == nil {
		ways.add(constant(Unit), unitType)
	} else {
		ways.add(s.expression(node.Else, expected))
	}
	t := ways.settle(node, expected)
	then, otherwise := ways.codes[0], ways.codes[1]
	return func(f *frame) Value {
		if test(f) {
			return then(f)
		}
		return otherwise(f)
	}, t
}

func (s *scope) attempt(node *grammar.Try, expected *Type) (code, *Type) {
	var ways branches
	ways.add(s.expression(node.Body, expected))
	choose := s.cases(node.Catch, ThrowableClass.Of(), expected, &ways)
	t := ways.settle(node, expected)
	handled := func(f *frame) (result Value) {
		caught := f.in.Catch(func() { result = ways.codes[0](f) })
		if caught == nil {
			return result
		} else if chosen := choose(f, caught); chosen >= 0 {
			return ways.codes[1+chosen](f)
		}
		return f.in.Throw(caught)
	}
	if node.Finally == nil {
		return handled, t
	}
	finally := s.untyped(node.Finally)
	return func(f *frame) Value {
		defer func() {
			if thrown := recover(); thrown == nil {
				finally(f)
			} else if !runsFinally(thrown) {
				panic(thrown)
			} else {
				finally(f)
				panic(thrown)
			}
		}()
		return handled(f)
	}, t
}

func runsFinally(thrown any) bool {
	if err, ok := thrown.(*Error); ok {
		return err.Kind == value.KindProgram
	}
	_, exits := thrown.(exit)
	return !exits
}

// returning carries the value of a `return` up to its method, through any lambdas between.
type returning struct {
	from  *frame
	value Value
}

func (s *scope) earlyReturn(node *grammar.Return) code {
	method := s.procedure
	for method.returns == nil {
		if method = method.outer; method == nil {
			panic(placed(node, Wrong("return outside method definition")))
		}
	}
	method.catchesReturn = true
	result, target := s.declaredAs(node.Value, method.returns.typ), s.read(method.returns)
	return func(f *frame) Value { panic(returning{target(f).(*frame), result(f)}) }
}

func (p *procedure) catchingReturn(body code) code {
	if !p.catchesReturn {
		return body
	}
	return func(f *frame) (result Value) {
		f.slots[p.returns.slot] = f
		depth := f.in.depth
		defer func() {
			if thrown := recover(); thrown != nil {
				returned, ok := thrown.(returning)
				if !ok || returned.from != f {
					panic(thrown)
				}
				result, f.in.depth = returned.value, depth
			}
		}()
		return body(f)
	}
}
