package python

import (
	"slices"
	"strings"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/value"
)

// definition binds a name to a function or a class, after its decorators.
func (c *compiler) definition(name *syntax.Name, written []syntax.Expr, define expr) stmt {
	decorators, put := c.items(written), c.target(name)
	sites := value.Mapped(written, func(e syntax.Expr) site { return c.site(e) })
	return func(f *frame) flow {
		wrappers := decorators(f)
		v := define(f)
		for i, wrapper := range slices.Backward(wrappers) {
			f.in.at = sites[i]
			v = f.in.Call1(wrapper, v)
		}
		put(f, v)
		return onward
	}
}

func (c *compiler) function(node syntax.Node, name string, params []*syntax.Parameter, body []syntax.Stmt) expr {
	defaults := value.Mapped(params, func(param *syntax.Parameter) expr {
		if param.Default == nil {
			return constant(unbound{})
		}
		return c.expr(param.Default)
	})
	code := c.code(node, name, params, body)
	closure := c.closure(code.unit)
	return func(f *frame) Value {
		return &Function{code: code, cells: closure(f), defaults: value.Mapped(defaults, func(compute expr) Value { return compute(f) })}
	}
}

func (c *compiler) code(node syntax.Node, name string, params []*syntax.Parameter, body []syntax.Stmt) *code {
	u := &unit{}
	defer c.enter(functionScope, name, u)()
	made := &code{
		unit: u, name: name, qualifiedName: c.scope.name, span: node.Extent(), text: node.Extent().Text(c.source),
		signature: newSignature(params), doc: docstring(body),
	}
	if def, ok := node.(*syntax.FunctionDef); ok && def.Returns != nil {
		made.returns = def.Returns.Extent().Text(c.source)
	}
	for i, param := range params {
		if slices.Index(made.names, param.Name.ID) < i {
			panic(syntax.Errorf(param, "duplicate argument '%s' in function definition", param.Name.ID))
		}
	}
	if made.positional > 0 {
		u.firstParameter = made.names[0]
	}
	nodes := asNodes(body)
	bound, declared := bindings(nodes)
	for _, param := range params {
		if keyword := declared[param.Name.ID]; keyword != "" {
			panic(syntax.Errorf(param, "name '%s' is parameter and %s", param.Name.ID, keyword))
		}
	}
	c.scope.declared = declared
	made.cellSlots = c.scope.declare(slices.Concat(made.names, bound), nodes...)
	made.variables = u.top

	if only, ok := body[0].(*syntax.Return); ok && len(body) == 1 {
		made.body = c.optional(only.Value)
		return made
	}
	block := c.block(body)
	made.body = func(f *frame) Value {
		if block(f) == returning {
			return f.result
		}
		return nil
	}
	return made
}

// closure gathers, from the present frame, the cells that an inner unit uses.
func (c *compiler) closure(inner *unit) func(*frame) []*cell {
	finders := value.Mapped(inner.free, c.cellOf)
	return func(f *frame) []*cell {
		return value.Mapped(finders, func(find func(*frame) *cell) *cell { return find(f) })
	}
}

func (c *compiler) class(s *syntax.ClassDef) expr {
	evaluate, at := c.arguments(s.Bases), c.site(s.Name)
	defer c.enter(classScope, s.Name.ID, nil)()
	qualifiedName := c.scope.name
	hidePrivateNames(s)
	c.scope.attributes, c.scope.declared = bindings(asNodes(s.Body))
	slot := c.scope.declare([]string{classVariable})[0]
	body := c.block(s.Body)
	return func(f *frame) Value {
		bases, keywords := evaluate(f)
		if f.in.at = at; len(keywords) > 0 {
			panic(Unsupported("{{.name}}= in a class statement", "name", keywords[0].Name))
		}
		class := f.in.DefineClass(s.Name.ID, bases...)
		class.qualifiedName = qualifiedName
		class.Set("__module__", class.Module)
		class.Set("__doc__", docstring(s.Body))
		f.slots[slot] = &cell{class}
		body(f)
		f.in.at = at
		return f.in.finishClass(class)
	}
}

// hidePrivateNames renames each __name in a class's body to _Class__name.
func hidePrivateNames(class *syntax.ClassDef) {
	hide := func(name *syntax.Name) {
		if strings.HasPrefix(name.ID, "__") && !strings.HasSuffix(name.ID, "__") {
			name.ID = "_" + strings.TrimLeft(class.Name.ID, "_") + name.ID
		}
	}
	syntax.Walk(class, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Name:
			hide(node)
		case *syntax.Attribute:
			hide(node.Name)
		case *syntax.Parameter:
			hide(node.Name)
		case *syntax.FunctionDef:
			hide(node.Name)
		case *syntax.ClassDef:
			return node == class
		}
		return true
	})
}

func (c *compiler) yield(e *syntax.Yield) expr {
	if c.scope.kind != functionScope {
		panic(syntax.Errorf(e, "'yield' outside function"))
	}
	c.scope.unit.yields = true
	compute, at := c.optional(e.Value), c.site(e)
	if !e.Delegate {
		return func(f *frame) Value { return f.generator.hand(compute(f)) }
	}
	return func(f *frame) Value {
		iterable := compute(f)
		f.in.at = at
		return f.generator.delegate(f.in.Iterator(iterable))
	}
}
