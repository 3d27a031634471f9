package scala

import (
	"slices"
	"strings"

	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// site is a place in the program that does something, which mostly is a call.
type site struct {
	// Call is the operation itself: in a.b().c(d), the last one is c(d). Whole includes what it acts on.
	Call, Whole grammar.Span
	// SelfType, Result and TypeArgs are the types that were inferred for a call. Each may be unknown.
	SelfType, Result *Type
	TypeArgs         []*Type

	name    string
	methods []*Method
	after   *Class
	// args are those of all lists, and sizes says how many each has.
	args             []argument
	sizes            []int
	implicits        []namedCode
	mayMissImplicits bool
	// plans has the overloads that fit, for each class that the receiver has had.
	plans map[*Class][]*plan
}

func placeOf(node grammar.Node) *site { return &site{Call: node.Extent(), Whole: node.Extent()} }

type argument struct {
	grammar.Arg
	code code
	typ  *Type
}

type namedCode struct {
	name string
	code code
}

// plan says where each parameter of a method gets its value.
type plan struct {
	method  *Method
	sources []source
	// owners has the source of each argument, and lists counts the lists of them that the method takes.
	owners []int
	lists  int
}

type source struct {
	param        Param
	way          way
	first, count int
}

type way int

const (
	omitted way = iota
	passed
	// repeated gathers several arguments, and spread passes a collection in their place.
	repeated
	spread
	// tupled is for f(a, b) where f takes one value.
	tupled
	implied
)

func (at *site) methodsOf(class *Class) []*Method {
	if at.methods != nil {
		return at.methods
	}
	methods := class.methods(at.name)
	if at.after != nil {
		later := class.lineage[slices.Index(class.lineage, at.after)+1:]
		methods = value.Kept(methods, func(m *Method) bool { return slices.Contains(later, m.owner) })
	}
	return methods
}

// plansAmong puts first the overloads that take the arguments as they are.
func (at *site) plansAmong(methods []*Method) []*plan {
	var plans []*plan
	for _, m := range methods {
		if p := at.planFor(m); p != nil {
			plans = append(plans, p)
		}
	}
	awkward, plain := value.Split(plans, func(p *plan) bool {
		return p.lists < len(at.sizes) || slices.ContainsFunc(p.sources, func(s source) bool { return s.way == tupled })
	})
	if len(plain) > 0 {
		return plain
	}
	return value.Kept(awkward, func(p *plan) bool { return p.lists == awkward[0].lists })
}

func (at *site) planFor(m *Method) *plan {
	p, lists := &plan{method: m}, m.declared().lists
	if !m.isField && !m.result.Is(FunctionClass) && len(at.sizes) > 0 && at.sizes[0] == 0 && (len(lists) == 0 || isImplicit(lists[0])) {
		p.lists++ // a method without parameters may be called with ()
	}
	for i, params := range lists {
		switch {
		case p.lists < len(at.sizes):
			if !p.take(params, at.args[len(p.owners):][:at.sizes[p.lists]]) {
				return nil
			}
			p.lists++
		case isImplicit(params):
			for _, param := range params {
				p.sources = append(p.sources, source{param: param, way: implied})
			}
		case i > 0 || len(params) > 0 && (m.declaration == "" || params[0].written.Repeated) || !p.take(params, nil):
			return nil
		}
	}
	return p
}

func isImplicit(params []Param) bool { return len(params) > 0 && params[0].written.Implicit }

// take matches one list of arguments to its parameters.
func (p *plan) take(params []Param, args []argument) bool {
	base := len(p.sources)
	for _, param := range params {
		p.sources = append(p.sources, source{param: param})
	}
	for i, arg := range args {
		position := min(i, len(params)-1)
		if arg.Name != "" {
			position = slices.IndexFunc(params, func(param Param) bool { return param.Name == arg.Name })
		}
		if position < 0 {
			return false
		}
		s := &p.sources[base+position]
		if s.count++; s.count == 1 {
			s.first = len(p.owners)
		}
		switch isRepeated := s.param.written.Repeated; {
		case arg.Spread && isRepeated && s.count == 1:
			s.way = spread
		case arg.Spread || s.way == spread:
			return false
		case isRepeated:
			s.way = repeated
		case s.count == 1:
			s.way = passed
		case len(params) == 1 && arg.Name == "" && suits(TupleClass, s.param.Type) == suited:
			s.way = tupled
		default:
			return false
		}
		p.owners = append(p.owners, base+position)
	}
	for i, s := range p.sources[base:] {
		if s.way == omitted && s.param.written.Repeated {
			p.sources[base+i].way = repeated
		} else if s.way == omitted && s.param.written.Default == nil {
			return false
		}
	}
	return true
}

// misfit is the error for arguments that no overload takes. One that the library lacks may be why.
func (at *site) misfit(methods []*Method) *value.Exception {
	name := at.name
	if m := methods[0]; m.owner != nil && (name == constructor || name == "apply") {
		name = m.owner.Name
	}
	forms := value.Mapped(methods, func(m *Method) string {
		return name + strings.Join(value.Mapped(m.declared().lists, func(params []Param) string {
			return "(" + strings.Join(value.Mapped(params, func(p Param) string { return p.Name }), ", ") + ")"
		}), "")
	})
	err := Wrong("%s cannot be applied to these arguments", name)
	if methods[0].declaration != "" {
		err = Unsupported("{{.name}} with these arguments", "name", name)
	}
	return err.WithHint("It takes: {{.forms}}.", "forms", phrase.List(value.Distinct(forms)))
}

// compiled returns the code of the call. Arithmetic and logic do not wait for a method to be found.
func (at *site) compiled(receiver code) code {
	if len(at.args) == 1 && len(at.sizes) == 1 && at.methods == nil && at.after == nil && !at.args[0].Spread {
		if quick := at.operation(receiver, at.args[0].code); quick != nil {
			return quick
		}
	}
	return func(f *frame) Value { return at.dispatch(f, receiver(f)) }
}

func (at *site) operation(left, right code) code {
	switch operate := operations[at.name]; {
	case operate != nil:
		return func(f *frame) Value {
			a := left(f)
			if rank(ClassOf(a)) == 0 {
				return at.dispatch(f, a)
			}
			b := right(f)
			f.in.at = at
			return f.in.operate(at.name, operate, a, b)
		}
	case at.name == "==" || at.name == "!=":
		wanted := at.name == "=="
		return func(f *frame) Value { return Equal(left(f), right(f)) == wanted }
	case at.name == "&&" || at.name == "||":
		var settles Value = at.name == "||"
		return func(f *frame) Value {
			a := left(f)
			if a == settles {
				return a
			} else if _, isBoolean := a.(bool); isBoolean {
				return right(f)
			}
			return at.dispatch(f, a)
		}
	}
	return nil
}

func (at *site) plansFor(in *Interpreter, self Value) []*plan {
	class := ClassOf(self)
	if plans := at.plans[class]; plans != nil {
		return plans
	}
	methods := value.Kept(at.methodsOf(class), func(m *Method) bool { return m.run != nil || m.body != nil || m.isField })
	plans := at.plansAmong(methods)
	in.at = at
	switch {
	case len(plans) > 0:
	case self == nil && at.methods == nil:
		panic(NullPointer())
	case len(methods) > 0:
		panic(at.misfit(methods))
	case at.name == "apply":
		panic(Wrong("%s does not take parameters", TypeOf(self)).WithHint("An argument list may have run on from the line or the call before."))
	default:
		panic(notAMember(class, at.name))
	}
	if at.plans == nil {
		at.plans = map[*Class][]*plan{}
	}
	at.plans[class] = plans
	return plans
}

func (at *site) dispatch(f *frame, self Value) Value {
	plans := at.plansFor(f.in, self)
	chosen := plans[0]
	given := make([]Value, len(chosen.owners))
	for i, owner := range chosen.owners {
		if chosen.sources[owner].param.written.ByName {
			given[i] = &deferred{code: at.args[i].code, frame: f}
		} else {
			given[i] = at.args[i].code(f)
		}
	}
	if len(plans) > 1 {
		chosen = best(plans, given)
	}
	args := at.passed(f, chosen, given)
	f.in.at = at
	result := f.in.run(Call{In: f.in, Self: self, Args: args, site: at, plan: chosen})
	for next, lists := len(given), at.sizes[chosen.lists:]; len(lists) > 0; next, lists = next+lists[0], lists[1:] {
		rest := value.Mapped(at.args[next:][:lists[0]], func(arg argument) Value { return arg.code(f) })
		result = f.in.Call(result, rest...)
	}
	return result
}

// best is the first overload that the values suit, or failing that, can be converted to.
func best(plans []*plan, given []Value) *plan {
	for _, least := range []int{suited, converted} {
		for _, p := range plans {
			fits := true
			for i, v := range given[:len(p.owners)] {
				_, isDeferred := v.(*deferred)
				fits = fits && (isDeferred || suits(ClassOf(v), p.declaredFor(i)) >= least)
			}
			if fits {
				return p
			}
		}
	}
	return plans[0]
}

// absent is the value of a parameter that was left out.
var absent Value = new(int)

func (at *site) passed(f *frame, p *plan, given []Value) []Value {
	args := make([]Value, len(p.sources))
	for i, s := range p.sources {
		switch args[i] = absent; s.way {
		case passed:
			args[i] = given[s.first]
		case repeated:
			args[i] = NewSeq(ArraySeqClass, given[s.first:][:s.count:s.count])
		case spread:
			f.in.at = at
			if args[i] = given[s.first]; !ClassOf(args[i]).Inherits(SeqClass) {
				args[i] = NewSeq(ArraySeqClass, slices.Clone(f.in.Items(args[i])))
			}
		case tupled:
			args[i] = value.Tuple(given[s.first:][:s.count:s.count])
		case implied:
			if found := slices.IndexFunc(at.implicits, func(c namedCode) bool { return c.name == s.param.Name }); found >= 0 {
				args[i] = at.implicits[found].code(f)
			} else if at.mayMissImplicits {
				f.in.at = at
				panic(Uninferred("which implicit value {{.name}} is given", "name", at.name))
			}
		case omitted:
			if literal, ok := s.param.written.Default.(*grammar.Literal); ok && p.method.declaration != "" {
				args[i] = literal.Value
			}
		}
	}
	return args
}

// CallMethod calls a method with arguments by position, or reads a field.
func (in *Interpreter) CallMethod(self Value, name string, args ...Value) Value {
	key := methodCall{name, len(args)}
	at := in.fromGo[key]
	if at == nil {
		at = &site{name: name, args: make([]argument, len(args))}
		if len(args) > 0 {
			at.sizes = []int{len(args)}
		}
		in.fromGo[key] = at
	}
	outer := in.at
	at.Call, at.Whole = outer.Call, outer.Whole
	plans := at.plansFor(in, self)
	chosen := best(plans, args)
	passed := at.passed(in.frame, chosen, args)
	in.at = outer
	result := in.run(Call{In: in, Self: self, Args: passed, site: at, plan: chosen})
	if chosen.lists < len(at.sizes) {
		return in.Call(result, args...)
	}
	return result
}

type methodCall struct {
	name string
	args int
}
