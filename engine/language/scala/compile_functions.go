package scala

import (
	"cmp"
	"fmt"

	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/value"
)

// anyFunction is expected where a function is, of however many parameters.
var anyFunction = FunctionClass.Of()

// arity is the number of a function type's parameters, or -1.
func (t *Type) arity() int {
	if t.class() != FunctionClass {
		return -1
	}
	return len(t.Args) - 1
}

func (s *scope) lambda(node *grammar.Lambda, expected *Type) (code, *Type) {
	if wanted := expected.arity(); wanted < 0 {
		expected = nil
	} else if wanted != len(node.Params) {
		err := Wrong("wrong number of parameters; expected = %d", wanted)
		if wanted == 1 {
			err.WithHint("The function is given one value. To take a tuple apart, write { case (key, value) => … }.")
		}
		panic(placed(node, err))
	}
	inner := s.function(&closure{outer: s.procedure})
	types := value.Tabulated(len(node.Params), func(i int) *Type {
		return inner.variable(node.Params[i].Name, s.typeOf(node.Params[i].Type).Or(expected.Arg(i))).typ
	})
	body, result := inner.expression(node.Body, expected.Arg(-1))
	return inner.closed(node, types, body, result, expected)
}

// caseFunction makes a tuple of its arguments if it has several.
func (s *scope) caseFunction(node *grammar.Match, expected *Type) (code, *Type) {
	if expected.arity() < 1 {
		expected = FunctionClass.Of(nil, nil)
	}
	types := expected.Args[:expected.arity()]
	subject := types[0]
	if len(types) > 1 {
		subject = TupleClass.Of(types...)
	}
	inner := s.function(&closure{outer: s.procedure})
	body, result := inner.matching(node, inner.read(inner.variable("", subject)), subject, expected.Arg(-1), func(_ *frame, v Value) Value { return unmatched{v} })
	made, t := inner.closed(node, []*Type{subject}, body, result, nil)
	return made, FunctionClass.Of(append(types[:len(types):len(types)], t.Arg(-1))...)
}

// closed ends the scope of a function, and returns the code that makes it a value.
func (s *scope) closed(node grammar.Node, params []*Type, body code, result, expected *Type) (code, *Type) {
	if wanted := expected.Arg(-1); rank(wanted.class()) > 0 {
		body, result = coerced(body, result, wanted), wanted
	}
	s.procedure.body = body
	written := &writtenFunction{s.procedure, FunctionClass.Of(append(params, result)...), node.Extent(), s.in.source}
	return func(f *frame) Value { return &Function{writtenFunction: written, captured: written.capture(f)} }, written.typ
}

// methodValue makes a function of a method that was given too few lists of arguments.
func (s *scope) methodValue(node grammar.Node, params []*Type, expected *Type) (code, *Type) {
	at := grammar.At{Span: node.Extent()}
	call := &grammar.Apply{At: at, Function: node}
	lambda := &grammar.Lambda{At: at, Body: call}
	for i := range params {
		name := fmt.Sprint("argument ", s.in.compiling, i)
		lambda.Params = append(lambda.Params, grammar.Param{Name: name})
		call.Args = append(call.Args, grammar.Arg{Value: &grammar.Name{At: at, Name: name}})
	}
	if expected.arity() < 0 {
		expected = FunctionClass.Of(append(params, nil)...)
	}
	return s.lambda(lambda, expected)
}

// withTypeParams opens a scope in which some names are type variables.
func (s *scope) withTypeParams(names []string) *scope {
	inner := s.inner()
	for _, name := range names {
		inner.types[name] = []*symbol{{name: name, typ: &Type{Var: name}}}
	}
	return inner
}

// method declares a def, of a class or else of a block.
func (s *scope) method(def *grammar.Def, c *closure, owner *Class) *Method {
	m, outer := &Method{Name: def.Name}, s.withTypeParams(def.TypeParams)
	if def.Name == constructor && owner == nil {
		panic(placed(def, Wrong("a constructor can be defined only in a class")))
	}
	m.resolve = func() {
		m.sign(signatureOf(def.Signature, outer.typeOf))
		m.result = cmp.Or(m.result, owner.inheritedNumber(def.Name))
	}
	if def.Body == nil {
		return m
	}
	inner := outer.methodScope(c, owner)
	m.body = inner.procedure
	m.complete = func() {
		fill := inner.parameters(m.declared())
		result := m.result
		if def.Name == constructor {
			result = nil
		}
		m.body.returns = inner.variable("return", result)
		body, t := inner.initializer(def.Body, result)
		m.result = cmp.Or(m.result, t)
		m.body.body = m.body.catchingReturn(func(f *frame) Value {
			fill(f)
			return body(f)
		})
	}
	return m
}

// inheritedNumber is the kind of number that a parent declares for a member, which `def area = 0` is widened to.
func (c *Class) inheritedNumber(name string) *Type {
	for _, m := range c.methods(name) {
		if m.owner != c && m.owner.template != nil && rank(m.declared().result.class()) > 0 {
			return m.result
		}
	}
	return nil
}

func (m *Method) completed() *signature {
	if m.declared().result == nil {
		once(&m.complete)
	}
	return &m.signature
}

// methodScope gives the first slot to the receiver.
func (s *scope) methodScope(c *closure, owner *Class) *scope {
	inner := s.function(c)
	if owner == nil {
		inner.variable("", nil)
	} else {
		inner.this = inner.variable("this", owner.generic())
	}
	return inner
}

// initializer compiles the right side of a val or a def.
func (s *scope) initializer(node grammar.Node, declared *Type) (code, *Type) {
	run, t := s.guarded(func() (code, *Type) {
		run, t := s.expression(node, declared)
		checkSuits(node, t, declared)
		return coerced(run, t, declared), t
	})
	return run, declared.Or(t)
}

// parameters gives each its slot, after the receiver's. The code that it returns fills in defaults, and widens numbers.
func (s *scope) parameters(declared *signature) (fill func(*frame)) {
	var variables []*symbol
	var params []Param
	for _, list := range declared.lists {
		for _, param := range list {
			v := &symbol{name: param.Name, typ: param.held(), owner: s.procedure, slot: 1 + len(variables)}
			s.terms[v.name], s.procedure.slots = []*symbol{v}, max(s.procedure.slots, v.slot+1)
			if v.isDeferred = param.written.ByName; param.written.Implicit {
				s.implicits = append(s.implicits, param.Name)
			}
			variables, params = append(variables, v), append(params, param)
		}
	}
	defaults := value.Mapped(params, func(param Param) code {
		if param.written.Default == nil {
			return func(*frame) Value { return param.Type.Implied() }
		}
		return s.declaredAs(param.written.Default, param.Type)
	})
	return func(f *frame) {
		for i, v := range variables {
			if slot := &f.slots[v.slot]; *slot == absent {
				*slot = defaults[i](f)
			} else if rank(v.typ.class()) > 0 {
				*slot = Widen(*slot, v.typ.Class)
			}
		}
	}
}

// held is the type of the parameter as its method sees it.
func (p Param) held() *Type {
	if p.written.Repeated {
		return SeqClass.Of(p.Type)
	}
	return p.Type
}

// Implied is the value of an implicit parameter for which the program offers none.
func (t *Type) Implied() Value {
	if t.class() == nil || t.Class.Implicit == nil {
		panic(Uninferred("the implicit {{.type}}", "type", t).WithHint("Pass it in parentheses of its own."))
	}
	return t.Class.Implicit
}
