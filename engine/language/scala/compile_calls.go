package scala

import (
	"maps"
	"slices"

	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/value"
)

// call is a call as it was written.
type call struct {
	// node is all of it, head is it without its arguments, and from is where its name stands.
	node, head grammar.Node
	from       grammar.Span
	receiver   *compiled
	name       string
	typeArgs   []*Type
	lists      []argumentList
	isInfix    bool
	// methods are set if they do not depend on the receiver, and after is set for a call on super.
	methods []*Method
	after   *Class
}

type argumentList struct {
	args []grammar.Arg
	// node is the call up to the end of this list.
	node grammar.Node
}

// invocation compiles a call. If the receiver's type is known, the method's declaration gives the arguments and the result theirs.
func (s *scope) invocation(c call, expected *Type) (code, *Type) {
	at := c.site()
	methods := c.methods
	if t := c.receiver.typ; methods == nil && t.arity() >= 0 && c.name == "apply" {
		methods = []*Method{applyOf(t)}
	} else if methods == nil {
		methods = at.methodsOf(t.class())
	}
	plans := at.plansAmong(methods)
	if params, ok := c.missingList(methods, expected, len(plans) > 0); ok {
		return s.methodValue(c.node, params, expected)
	}
	if len(plans) == 0 {
		if len(methods) > 0 && methods[0].declaration == "" && methods[0].owner != nil || c.methods != nil {
			panic(&Error{Exception: at.misfit(methods), Span: at.Call})
		}
		for i := range at.args {
			at.args[i].code, at.args[i].typ = s.expression(at.args[i].Value, expectedOfUnknown(at.args[i].Value))
		}
		s.visible(func(each *scope) { at.mayMissImplicits = at.mayMissImplicits || len(each.implicits) > 0 })
		return at.compiled(c.receiver.code), nil
	}
	if used := plans[0].lists; used < len(c.lists) { // the rest are for what it returns
		first, rest := c, c
		first.lists, first.node, rest.lists, rest.typeArgs = c.lists[:used], c.head, c.lists[used:], nil
		if used > 0 {
			first.node = c.lists[used-1].node
		}
		run, t := s.invocation(first, nil)
		return s.applied(rest, &compiled{code: run, typ: t}, expected)
	}
	s.arguments(at, plans, expected)
	return at.compiled(c.receiver.code), at.Result
}

func (c call) site() *site {
	whole := c.node.Extent()
	at := &site{Call: c.from, Whole: whole, SelfType: c.receiver.typ, TypeArgs: c.typeArgs, name: c.name, methods: c.methods, after: c.after}
	at.Call.To = max(at.Call.To, whole.To)
	for _, list := range c.lists {
		at.sizes = append(at.sizes, len(list.args))
		for _, arg := range list.args {
			at.args = append(at.args, argument{Arg: arg})
		}
	}
	return at
}

// applyOf declares the apply of a function whose type is known.
func applyOf(t *Type) *Method {
	params := value.Mapped(t.Args[:t.arity()], func(param *Type) Param { return Param{Type: param} })
	return &Method{Name: "apply", isSynthetic: true, signature: signature{lists: [][]Param{params}, result: t.Arg(-1)}}
}

// expectedOfUnknown keeps foreach(println) from printing one empty line.
func expectedOfUnknown(arg grammar.Node) *Type {
	if grammar.Dotted(arg) == "println" {
		return FunctionClass.Of(nil, nil)
	}
	return nil
}

// missingList returns the parameters of the function that a method stands for, if it lacks arguments that it needs or could take.
func (c call) missingList(methods []*Method, expected *Type, fits bool) (params []*Type, ok bool) {
	wanted := expected.arity()
	if fits && wanted < 1 && expected != anyFunction || expected.isPrimitive() || c.name == constructor {
		return nil, false
	}
	for _, m := range methods {
		lists := m.declared().lists
		if len(lists) <= len(c.lists) {
			continue
		}
		list := lists[len(c.lists)]
		if len(list) > 0 && list[0].written.Implicit {
			continue
		}
		if wanted >= 0 && slices.ContainsFunc(list, func(p Param) bool { return p.written.Repeated || p.written.Default != nil }) {
			return make([]*Type, wanted), true
		} else if wanted < 0 || wanted == len(list) {
			bound := c.receiver.typ.bindingsFor(m)
			return value.Mapped(list, func(p Param) *Type { return p.Type.substituted(bound) }), true
		}
	}
	return nil, false
}

// inference follows one overload through a call's arguments.
type inference struct {
	*plan
	bound bindings
	// open are the type parameters that later arguments may still widen.
	open []string
}

func (at *site) infer(p *plan, expected *Type) *inference {
	declared := p.method.declared()
	i := &inference{p, at.SelfType.bindingsFor(p.method), slices.Clone(declared.typeParams)}
	for n, t := range at.TypeArgs[:min(len(at.TypeArgs), len(declared.typeParams))] {
		i.bound[declared.typeParams[n]] = t
	}
	hinted := bindings{}
	if result := declared.result; result != nil && result.Var == collectionType {
		hinted.learn(result.Args[0], expected.Element(), i.open, false)
	} else {
		hinted.learn(result.As(expected.class()), expected, i.open, false)
	}
	for name, t := range hinted {
		if _, given := i.bound[name]; !given && t.Known() {
			i.bound[name] = t
		}
	}
	i.settle()
	return i
}

func (i *inference) settle() {
	i.open = slices.DeleteFunc(i.open, func(name string) bool { return i.bound[name].Known() && !i.bound[name].Is(NothingClass) })
}

// declaredFor is the type that an argument should have, in the method's own terms.
func (p *plan) declaredFor(arg int) *Type {
	source := p.sources[p.owners[arg]]
	switch {
	case source.way == tupled:
		return source.param.Type.As(TupleClass).Arg(arg - source.first)
	case source.way == spread:
		return IterableOnceClass.Of(source.param.Type)
	}
	return source.param.Type
}

func isFunctionLiteral(node grammar.Node) bool {
	match, isMatch := node.(*grammar.Match)
	_, isLambda := node.(*grammar.Lambda)
	return isLambda || isMatch && match.Subject == nil
}

// arguments compiles each argument once, for the best overload so far, and drops the overloads that it does not suit.
func (s *scope) arguments(at *site, plans []*plan, expected *Type) {
	ways := value.Mapped(plans, func(p *plan) *inference { return at.infer(p, expected) })
	narrow := func(arg int, class *Class) {
		for _, least := range []int{suited, converted} {
			if kept := value.Kept(ways, func(i *inference) bool { return suits(class, i.declaredFor(arg)) >= least }); len(kept) > 0 {
				ways = kept
				return
			}
		}
	}
	for n, arg := range at.args {
		if isFunctionLiteral(arg.Value) {
			narrow(n, FunctionClass)
		}
	}
	first, isCertain := 0, true
	for _, size := range at.sizes {
		before := maps.Clone(ways[0].bound)
		for n := first; n < first+size; n++ {
			arg, known := &at.args[n], before
			if ways[0].declaredFor(n).Is(FunctionClass) {
				known = ways[0].bound
			}
			arg.code, arg.typ = s.expression(arg.Value, ways[0].expectedFor(n, known))
			if narrow(n, arg.typ.class()); arg.typ.class() == nil {
				isCertain = false
			}
			for _, way := range ways {
				way.learn(n, at.args)
			}
		}
		for n := first; n < first+size; n++ {
			arg, wanted := &at.args[n], ways[0].expectedFor(n, ways[0].bound)
			if m := ways[0].method; m.declaration == "" && len(ways) == 1 {
				checkSuits(arg.Value, arg.typ, ways[0].declaredFor(n))
			}
			if rank(wanted.class()) > 0 {
				arg.code = coerced(arg.code, arg.typ, wanted)
			}
		}
		for _, way := range ways {
			way.settle()
		}
		first += size
	}
	s.conclude(at, ways[0], expected)
	for _, other := range ways[1:] {
		if !isCertain && other.method.owner == ways[0].method.owner && other.method.completed().result.substituted(other.bound).String() != at.Result.String() {
			at.Result = nil
		}
	}
}

func (i *inference) expectedFor(arg int, bound bindings) *Type {
	if source := i.sources[i.owners[arg]]; source.way == tupled {
		return source.param.Type.substituted(bound).As(TupleClass).Arg(arg - source.first)
	}
	return i.declaredFor(arg).substituted(bound)
}

func (i *inference) learn(arg int, args []argument) {
	source := i.sources[i.owners[arg]]
	if source.way != tupled {
		i.bound.learn(i.declaredFor(arg), args[arg].typ, i.open, true)
	} else if arg == source.first+source.count-1 {
		types := value.Mapped(args[source.first:arg+1], func(item argument) *Type { return item.typ })
		i.bound.learn(source.param.Type, TupleClass.Of(types...), i.open, false)
	}
}

// conclude notes what the method will want to know, and finds its implicit arguments.
func (s *scope) conclude(at *site, chosen *inference, expected *Type) {
	declared := chosen.method.completed()
	for _, name := range declared.typeParams {
		if _, met := chosen.bound[name]; met {
			continue
		} else if declared.result != nil && declared.result.Var == name {
			chosen.bound[name] = expected
		} else if declared.result.Is(IterableOnceClass) && !declared.result.Is(BufferClass) && chosen.method.owner.isObject {
			chosen.bound[name] = nothingType // as in List()
		}
	}
	at.TypeArgs = value.Mapped(declared.typeParams, func(name string) *Type { return chosen.bound[name] })
	if at.Result = declared.result.substituted(chosen.bound); chosen.method.owner == nil && chosen.method.isSynthetic {
		at.Result = declared.result
	}
	for _, source := range chosen.sources {
		if source.way == implied {
			if found := s.implicit(source.param.Type.substituted(chosen.bound), at); found != nil {
				at.implicits = append(at.implicits, namedCode{source.param.Name, found})
			}
		}
	}
}

// implicit finds a value of exactly the wanted type: in scope, or in the companion of the type's argument.
func (s *scope) implicit(wanted *Type, at *site) (found code) {
	here := grammar.At{Span: at.Call}
	var candidates []grammar.Node
	s.visible(func(each *scope) {
		for _, name := range each.implicits {
			if s.meaningOf(name, at.Call, false) != (meaning{}) {
				candidates = append(candidates, &grammar.Name{At: here, Name: name})
			}
		}
	})
	if class := wanted.Arg(0).class(); class != nil && class.companion != nil && class.companion.template != nil {
		class.companion.ancestry()
		for _, name := range class.companion.template.scope.implicits {
			candidates = append(candidates, &grammar.Select{At: here, From: &self{here, class.companion}, Name: name, NameAt: at.Call})
		}
	}
	for _, node := range candidates {
		_, t := s.function(&closure{outer: s.procedure}).expression(node, nil)
		offered := t.As(wanted.class())
		if offered != nil && offered.String() == wanted.String() {
			return s.untyped(node)
		} else if offered != nil && (!wanted.Known() || !offered.Known() || wanted.Arg(0).mentions(offered.Arg(0).class())) {
			panic(&Error{Exception: Uninferred("whether the implicit {{.type}} applies here", "type", offered).WithHint("Pass it in parentheses of its own."), Span: at.Call})
		}
	}
	return nil
}

func (t *Type) mentions(class *Class) bool {
	return t != nil && (t.Class == class || slices.ContainsFunc(t.Args, func(arg *Type) bool { return arg.mentions(class) }))
}
