package scala

import (
	"cmp"
	"slices"
	"strings"

	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/value"
)

// template is the definition of one of the program's classes.
type template struct {
	*grammar.Class
	*closure
	// scope is its body's, and belongs to the constructor.
	scope *scope
	// declare finds its parents and lists its members, on first need.
	declare func()
	// steps compile the statements of its body.
	steps  []func() code
	nested map[grammar.Node]*Class
	// fields are its own and its ancestors', by their slots.
	fields []*Method
	slots  map[*Method]int
}

func (t *template) define(f *frame) { t.latest = t.capture(f) }

// declareTypes adds the imports, aliases, classes and objects of a block or a class's body.
// An object's classes are as static as it is, so they share its closure.
func (s *scope) declareTypes(nodes []grammar.Node, shared *closure) map[grammar.Node]*Class {
	classes, objects := map[grammar.Node]*Class{}, map[string]*Class{}
	name := func(names map[string][]*symbol, node *grammar.Class, class *Class) {
		names[node.Name] = append(names[node.Name], &symbol{name: node.Name, from: node.From, early: true, class: class})
	}
	for _, node := range nodes {
		switch node := node.(type) {
		case *grammar.Import:
			s.imports = append(s.imports, &imported{Import: node, scope: s})
		case *grammar.TypeAlias:
			alias := &symbol{name: node.Name, from: node.From, early: true}
			alias.complete = func() { alias.typ = s.typeOf(node.Type) }
			s.types[node.Name] = append(s.types[node.Name], alias)
		case *grammar.Class:
			if classes[node] = s.newTemplate(node, shared); node.IsObject {
				objects[node.Name] = classes[node]
				name(s.terms, node, classes[node])
			} else {
				name(s.types, node, classes[node])
			}
		}
	}
	for _, node := range nodes {
		if node, ok := node.(*grammar.Class); ok && !node.IsObject {
			class := classes[node]
			if class.companion = objects[node.Name]; node.Case && class.companion == nil {
				class.companion = s.newTemplate(&grammar.Class{At: node.At, IsObject: true, Signature: grammar.Signature{Name: node.Name}}, class.template.closure)
				name(s.terms, node, class.companion)
			}
			if node.Case {
				class.addCaseMembers()
			}
			if node.Implicit {
				s.wrappers = append(s.wrappers, class)
			}
		} else if ok && node.Implicit {
			s.implicits = append(s.implicits, node.Name)
		}
	}
	return classes
}

func (s *scope) newTemplate(node *grammar.Class, shared *closure) *Class {
	class := newClass(strings.TrimPrefix(s.in.packaged+"."+node.Name, "."), nil)
	class.Name, class.Params, class.IsCase, class.isObject = node.Name, node.TypeParams, node.Case, node.IsObject
	outside := s.withTypeParams(node.TypeParams)
	t := &template{Class: node, closure: cmp.Or(shared, &closure{outer: s.procedure})}
	t.scope = outside.methodScope(t.closure, class)
	class.template, t.scope.class = t, class
	if shared = nil; node.IsObject {
		shared = t.closure
	}
	t.nested = t.scope.declareTypes(node.Body, shared)
	t.declare = func() {
		class.declareParents(outside)
		class.declareMembers(outside)
	}
	return class
}

func (c *Class) declareParents(s *scope) {
	parents := []*Type{anything}
	for _, written := range c.template.Parents {
		parent := s.neededType(written.Type)
		if parent.class() == nil || parent.Is(c) {
			panic(placed(written.Type, Wrong("class type required but %s found", written.Type.Name)))
		} else if parent.Class.template == nil && !parent.Class.isOpen() {
			panic(placed(written.Type, Unsupported("classes that extend {{.name}}", "name", parent.Class.Name)))
		}
		parents = append(parents, parent)
	}
	if c.IsCase {
		parents = slices.Insert(parents, 1, ProductClass.Of())
	}
	c.inherit(parents)
}

// Open lets a program extend a class of the library. Its methods must then take an *Instance for their receiver.
func (c *Class) Open() *Class {
	open[c] = true
	return c
}

var open = map[*Class]bool{AnyClass: true, FunctionClass: true, SerializableClass: true, ProductClass: true, AppClass: true, OrderingClass: true, OrderedClass: true}

func (c *Class) isOpen() bool { return open[c] || c.Inherits(ThrowableClass) }

func (c *Class) declareMembers(outside *scope) {
	t := c.template
	primary := c.add(&Method{Name: constructor, body: t.scope.procedure})
	primary.resolve = func() { primary.sign(signatureOf(t.Signature, outside.typeOf)) }
	var params []*Method
	for i, list := range t.Lists {
		for j, param := range list {
			field := c.addField(param.Name, param.Mutable, grammar.Modifiers{Transient: param.Transient, Implicit: param.Implicit})
			field.isStored = param.Member || c.IsCase
			field.resolve = func() { field.result = primary.declared().lists[i][j].held() }
			params = append(params, field)
		}
	}
	// The parameters' slots must follow the receiver's, before any initializer takes one.
	arguments := t.scope.inner()
	t.scope.procedure.slots += len(params)
	t.steps = append(t.steps, func() code { return c.prologue(arguments, params) })

	for _, node := range t.Body {
		switch node := node.(type) {
		case *grammar.Val:
			t.steps = append(t.steps, c.declareVal(node))
		case *grammar.Def:
			t.scope.refuseConversion(node)
			c.add(t.scope.method(node, t.closure, c))
		case *grammar.Import, *grammar.TypeAlias, *grammar.Class:
		default:
			t.steps = append(t.steps, func() code {
				run, _ := t.scope.initializer(node, nil)
				return run
			})
		}
	}
}

func (c *Class) addField(name string, mutable bool, modifiers grammar.Modifiers) *Method {
	field := c.add(&Method{Name: name, isField: true, isStored: true, isTransient: modifiers.Transient})
	c.ownFields = append(c.ownFields, field)
	if modifiers.Implicit {
		c.template.scope.implicits = append(c.template.scope.implicits, name)
	}
	if mutable {
		set := c.add(&Method{Name: name + setter, run: func(call Call) Value {
			*call.Self.(*Instance).slot(field) = Widen(call.Args[0], field.result.class())
			call.In.OnAssign(name, call.Args[0])
			return Unit
		}})
		set.resolve = func() { set.lists, set.result = [][]Param{{{Name: name, Type: field.completed().result}}}, unitType }
	}
	return field
}

func (c *Class) declareVal(node *grammar.Val) (compile func() code) {
	s, run, names := c.template.scope, constant(Unit), namesIn(node.Pattern)
	if node.Value == nil && !node.Zeroed {
		for _, name := range names {
			abstract := c.add(&Method{Name: name})
			abstract.resolve = func() { abstract.result = s.typeOf(node.Type) }
		}
		return func() code { return run }
	}
	fields := map[string]*Method{}
	complete := func() {
		run = s.definition(node, cmp.Or(s.typeOf(node.Type), c.inheritedNumber(strings.Join(names, ","))), func(name string, t *Type) func(*frame, Value) {
			field := fields[name]
			field.declared().result = t
			return func(f *frame, v Value) { *f.slots[0].(*Instance).slot(field) = v }
		})
	}
	for _, name := range names {
		field := c.addField(name, node.Mutable, node.Modifiers)
		fields[name], field.complete = field, func() { once(&complete) }
		field.resolve = func() { field.result = cmp.Or(s.typeOf(node.Type), c.inheritedNumber(name)) }
		if node.Lazy && len(names) == 1 {
			inner := s.methodScope(c.template.closure, c)
			field.body = inner.procedure
			complete = func() { field.body.body, field.result = inner.initializer(node.Value, field.declared().result) }
		}
	}
	return func() code {
		once(&complete)
		return run
	}
}

// prologue stores the constructor's arguments, and calls the parents' constructors.
func (c *Class) prologue(s *scope, fields []*Method) code {
	t, fill := c.template, s.parameters(c.constructors[0].declared())
	this := &compiled{t.At, s.read(t.scope.this), nil}
	var parents []code
	for i, parent := range c.parents[len(c.parents)-len(t.Parents):] {
		met := slices.ContainsFunc(c.parents[:len(c.parents)-len(t.Parents)+i], func(earlier *Type) bool { return earlier.Is(parent.Class) })
		isLeftToClass := t.IsTrait && (parent.Class.template == nil || !parent.Class.template.IsTrait)
		if !met && !isLeftToClass && len(parent.Class.methods(constructor)) > 0 {
			run, _ := s.constructing(t.Parents[i].Type, t.Parents[i], parent, this, nil)
			parents = append(parents, run)
		}
	}
	return func(f *frame) Value {
		fill(f)
		for i, field := range fields {
			*f.slots[0].(*Instance).slot(field) = f.slots[1+i]
		}
		for _, class := range t.nested {
			if class.template.closure != t.closure {
				class.template.define(f)
			}
		}
		evaluated(f, parents)
		return Unit
	}
}

// compile finishes all of a class, in the order of its text.
func (c *Class) compile() {
	c.ancestry()
	t := c.template
	steps := value.Mapped(t.steps, func(compile func() code) code { return compile() })
	t.scope.procedure.body = func(f *frame) Value {
		evaluated(f, steps)
		return f.slots[0]
	}
	for _, node := range t.Body {
		if def, ok := node.(*grammar.Def); ok {
			for _, m := range c.methods(def.Name) {
				once(&m.complete)
			}
		} else if nested := t.nested[node]; nested != nil {
			nested.compile()
		}
	}
	if c.IsCase && c.companion != nil && c.companion.template.Span == t.Span {
		c.companion.compile()
	}
}

func (s *scope) construction(node *grammar.New, expected *Type) (code, *Type) {
	if node.Class == nil {
		t := s.neededType(node.Type)
		switch {
		case t.class() == nil:
			panic(placed(node, Wrong("class type required but %s found", node.Type.Name)))
		case t.Class.template == nil:
			return s.constructing(node, node.Parent, t, &compiled{node.At, constant(nil), nil}, expected)
		case t.Class.template.Abstract || t.Class.template.IsTrait:
			panic(placed(node, Wrong("%s is abstract; cannot be instantiated", t.Class.Name)))
		}
		return s.constructing(node, node.Parent, t, &compiled{node.At, func(f *frame) Value { return t.Class.allocate(f.in) }, nil}, expected)
	}
	class := s.newTemplate(node.Class, nil)
	class.compile()
	return func(f *frame) Value {
		class.template.define(f)
		return f.in.Construct(class)
	}, class.Of()
}

func (s *scope) constructing(node grammar.Node, written grammar.Parent, t *Type, receiver *compiled, expected *Type) (code, *Type) {
	constructors := t.Class.methods(constructor)
	if len(constructors) == 0 {
		panic(placed(node, Unsupported("new {{.class}}", "class", t.Class.Name)))
	}
	lists := value.Mapped(written.Lists, func(args []grammar.Arg) argumentList { return argumentList{args, node} })
	if len(lists) == 0 {
		lists = []argumentList{{nil, node}}
	}
	return s.invocation(call{node: node, receiver: receiver, name: constructor, from: node.Extent(), typeArgs: t.Args, lists: lists, methods: constructors}, expected)
}

// addCaseMembers adds what the word case stands for. Its toString, equals and hashCode are with those of all instances.
func (c *Class) addCaseMembers() {
	primary := func() *signature { return c.methods(constructor)[0].declared() }
	fieldTypes := func() *Type {
		types := value.Mapped(c.fields(), Param.held)
		if len(types) == 1 {
			return types[0]
		}
		return TupleClass.Of(types...)
	}
	add := func(to *Class, name string, resolve func() signature, run func(Call) Value) {
		m := &Method{Name: name, run: run, isSynthetic: true}
		m.resolve = func() { m.signature = resolve() }
		to.add(m)
	}
	add(c.companion, "apply", func() signature { return *primary() }, func(call Call) Value { return call.In.Construct(c, call.Args...) })
	add(c.companion, "tupled", func() signature { return signature{result: FunctionClass.Of(fieldTypes(), c.generic())} }, func(call Call) Value {
		return NewFunction(c.Name+".tupled", func(args ...Value) Value { return call.In.Construct(c, args[0].(value.Tuple)...) })
	})
	add(c.companion, "unapply", func() signature {
		return signature{c.Params, [][]Param{{{Name: "it", Type: c.generic()}}}, OptionClass.Of(fieldTypes())}
	}, func(call Call) Value {
		switch fields := call.Args[0].(*Instance).Fields(); len(fields) {
		case 0:
			return true
		case 1:
			return Some(fields[0])
		default:
			return Some(value.Tuple(slices.Clone(fields)))
		}
	})
	add(c, "copy", func() signature {
		optional := slices.Clone(c.fields())
		for i := range optional {
			optional[i].written.Default = &grammar.Tuple{}
		}
		return signature{lists: [][]Param{optional}, result: c.generic()}
	}, func(call Call) Value {
		for i, field := range call.Self.(*Instance).Fields() {
			if !call.Given(i) {
				call.Args[i] = field
			}
		}
		return call.In.Construct(c, call.Args...)
	})
}

// NewCaseClass adds one to the library, declared as "scala.util.Success[A](value: A)".
func NewCaseClass(declaration string, parents ...*Type) *Class {
	name, params, _ := strings.Cut(declaration, "(")
	class := NewClass(name, append(parents, ProductClass.Of())...)
	class.IsCase = true
	class.Def("this("+params, func(c Call) Value { return &Instance{class: class, in: c.In, slots: c.Args} })
	for i, param := range strings.Split(strings.TrimSuffix(params, ")"), ", ") {
		Def(class, param, func(self *Instance, _ Call) Value { return self.slots[i] })
	}
	class.Companion()
	class.addCaseMembers()
	return class
}
