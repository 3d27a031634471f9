package scala

import (
	"fmt"
	"strconv"

	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/value"
)

// block is a list of statements while it is compiled.
type block struct {
	*scope
	echoes    bool
	variables []*symbol
	// hoisted run first, since a def or a class can be used before its place.
	hoisted []func(*frame)
}

// statements declares all that a block defines, and only then compiles it. With echoes it answers as the shell does.
func (s *scope) statements(nodes []grammar.Node, expected *Type, echoes bool) (code, *Type) {
	b := &block{scope: s, echoes: echoes}
	classes := s.declareTypes(nodes, nil)
	compilers := value.Mapped(nodes, func(node grammar.Node) func() code { return b.declare(node, classes) })
	var steps []code
	result := unitType
	for i, node := range nodes {
		if compilers[i] != nil {
			steps, result = append(steps, compilers[i]()), unitType
		} else {
			var wanted *Type
			if i == len(nodes)-1 {
				wanted = expected
			}
			run, t := s.guarded(func() (code, *Type) { return s.expression(node, wanted) })
			steps, result = append(steps, b.kept(node, run, t)), t
		}
		if run := steps[i]; s.isTop {
			steps[i] = func(f *frame) Value {
				run(f)
				f.in.reached = node.Extent().To
				return Unit
			}
		}
	}
	if len(steps) == 1 && len(b.variables)+len(b.hoisted) == 0 {
		return steps[0], result
	}
	return func(f *frame) Value {
		for _, v := range b.variables {
			if v.inCell {
				f.slots[v.slot] = &cell{}
			}
		}
		for _, define := range b.hoisted {
			define(f)
		}
		last := Unit
		for _, step := range steps {
			last = step(f)
		}
		return last
	}, result
}

// local adds a variable. Those at the top are always in cells, since a later cell of a notebook may capture them.
func (b *block) local(name string, at grammar.Node, from int) *symbol {
	if earlier := b.lookup(name, from, false); earlier != nil && earlier.inBlock && !b.isTop {
		panic(placed(at, Wrong("%s is already defined", name).WithHint("Give this one another name, or declare the first with var and assign to it.")))
	}
	v := b.variable(name, nil)
	v.from, v.inBlock, v.inCell = from, true, b.isTop
	b.variables = append(b.variables, v)
	return v
}

// declare returns what will compile a definition, or nil for an expression.
func (b *block) declare(node grammar.Node, classes map[grammar.Node]*Class) (compile func() code) {
	switch node := node.(type) {
	case *grammar.Val:
		return b.declareVal(node)
	case *grammar.Def:
		b.refuseConversion(node)
		v, c := b.local(node.Name, node, node.From), &closure{outer: b.procedure}
		v.early, v.method = true, b.method(node, c, nil)
		if node.Body == nil {
			panic(placed(node, Wrong("only classes can have declared but undefined members").WithHint("Give it a body after =.")))
		}
		store, written := b.write(v), &writtenFunction{procedure: v.method.body}
		b.hoisted = append(b.hoisted, func(f *frame) { store(f, &Function{writtenFunction: written, captured: c.capture(f)}) })
		return func() code {
			once(&v.method.complete)
			return constant(Unit)
		}
	case *grammar.Class:
		class := classes[node]
		b.hoisted = append(b.hoisted, class.template.define)
		return func() code {
			class.compile()
			return constant(Unit)
		}
	case *grammar.Import, *grammar.TypeAlias:
		return func() code { return constant(Unit) }
	}
	return nil
}

func (s *scope) refuseConversion(def *grammar.Def) {
	if def.Implicit && len(def.Lists) > 0 && len(def.Lists[0]) == 1 && !def.Lists[0][0].Implicit {
		panic(placed(def, Unsupported("implicit conversions").WithHint("Call the conversion by its name, or write an implicit class.")))
	} else if def.Implicit {
		s.implicits = append(s.implicits, def.Name)
	}
}

func (b *block) declareVal(node *grammar.Val) func() code {
	if node.Value == nil && !node.Zeroed {
		panic(placed(node, Wrong("only classes can have declared but undefined members").WithHint("Give it a value after =.")))
	}
	from := node.To
	if node.Lazy || node.Type != nil && node.Type.Name == grammar.FunctionType { // these may refer to themselves
		from = node.From
	}
	var run code
	var variables []*symbol
	byName := map[string]*symbol{}
	compile := func() {
		for _, v := range variables {
			v.typ = b.typeOf(node.Type)
		}
		if node.Lazy && len(variables) == 1 {
			run = b.lazy(node, variables[0])
			return
		}
		run = b.definition(node, b.typeOf(node.Type), func(name string, t *Type) func(*frame, Value) {
			byName[name].typ = t
			return b.write(byName[name])
		})
	}
	for _, name := range namesIn(node.Pattern) {
		v := b.local(name, node, from)
		v.isMutable, v.complete, byName[name] = node.Mutable, func() { once(&compile) }, v
		if variables = append(variables, v); node.Implicit {
			b.implicits = append(b.implicits, name)
		}
		v.isDeferred = node.Lazy
	}
	return func() code {
		if once(&compile); node.Lazy {
			return run
		}
		return b.echoed(node, run, variables...)
	}
}

func (b *block) lazy(node *grammar.Val, v *symbol) code {
	compute, t := b.initializer(node.Value, v.typ)
	v.typ = t
	store := b.write(v)
	return func(f *frame) Value {
		store(f, &deferred{code: compute, frame: f, isKept: true})
		return Unit
	}
}

// definition compiles a val or a var, of a block or of a class.
func (s *scope) definition(node *grammar.Val, t *Type, bind binder) code {
	compute := constant(t.Zero())
	if !node.Zeroed {
		compute, t = s.initializer(node.Value, t)
	}
	matches := s.pattern(node.Pattern, t, func(name string, t *Type) func(*frame, Value) {
		store := bind(name, t)
		return func(f *frame, v Value) {
			store(f, v)
			f.in.OnAssign(name, v)
		}
	})
	return func(f *frame) Value {
		if v := compute(f); !matches(f, v) {
			panic(placed(node, f.in.matchError(v)))
		}
		return Unit
	}
}

// kept gives a bare expression's value a name, as the shell does.
func (b *block) kept(node grammar.Node, run code, t *Type) code {
	if !b.echoes || t.Is(UnitClass) || t.Is(NothingClass) {
		return run
	}
	v := b.local("res"+strconv.Itoa(b.in.results), node, node.Extent().To)
	v.typ, b.in.results = t, b.in.results+1
	store := b.write(v)
	return b.echoed(node, func(f *frame) Value {
		store(f, run(f))
		return Unit
	}, v)
}

func (b *block) echoed(node grammar.Node, run code, variables ...*symbol) code {
	if !b.echoes {
		return run
	}
	reads, at := value.Mapped(variables, b.read), placeOf(node)
	return func(f *frame) Value {
		run(f)
		for i, v := range variables {
			if held := reads[i](f); held != Unit {
				f.in.at = at
				keyword := map[bool]string{false: "val", true: "var"}[v.isMutable]
				fmt.Fprintf(f.in.Echo, "%s %s: %s = %s\n", keyword, v.name, v.typ.Or(TypeOf(held)).Qualified(), f.in.echoText(held))
			}
		}
		return Unit
	}
}
