package scala

import (
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/value"
)

// reference compiles a name or a selection, with the arguments that follow it.
func (s *scope) reference(node grammar.Node, expected *Type) (code, *Type) {
	c, head := call{node: node}, node
	for more := true; more; {
		switch outer := head.(type) {
		case *grammar.Apply:
			if more = c.typeArgs == nil; more {
				c.lists, c.isInfix, head = slices.Insert(c.lists, 0, argumentList{outer.Args, outer}), outer.Infix, outer.Function
				more = !outer.Infix
			}
		case *grammar.TypeApply:
			c.typeArgs, head, more = value.Mapped(outer.Types, s.typeOf), outer.Function, false
		default:
			more = false
		}
	}
	c.head, c.from = head, head.Extent()

	if path := s.pathOf(head); path != "" {
		if objects[path] == nil {
			panic(lacking(head, path))
		}
		return s.applied(c, &compiled{code: objects[path].singletonCode(), typ: objects[path].typeOfObject()}, expected)
	}
	switch head := head.(type) {
	case *grammar.Name:
		return s.name(c, head, expected)
	case *grammar.Select:
		c.name, c.from = head.Name, head.NameAt
		if name, ok := head.From.(*grammar.Name); ok && name.Name == "super" {
			c.after = s.enclosing(name)
			return s.selection(c, &self{name.At, c.after}, expected)
		} else if c.isInfix && len(c.lists) == 1 && grammar.IsAssignment(head.Name) {
			return s.compoundAssignment(c, head, expected)
		} else if head.Name == "this" {
			return s.expression(&self{head.At, s.enclosingNamed(head)}, expected)
		}
		return s.selection(c, head.From, expected)
	}
	return s.applied(c, s.compiled(head), expected)
}

func (s *scope) enclosingNamed(node *grammar.Select) *Class {
	for each := s; each != nil; each = each.outer {
		if each.class != nil && each.class.Name == grammar.Dotted(node.From) {
			return each.class
		}
	}
	panic(placed(node, Wrong("%s is not an enclosing class", grammar.Dotted(node.From))))
}

func (s *scope) compiled(node grammar.Node) *compiled {
	run, t := s.expression(node, nil)
	return &compiled{grammar.At{Span: node.Extent()}, run, t}
}

func (s *scope) name(c call, name *grammar.Name, expected *Type) (code, *Type) {
	if name.Name == "this" {
		class := s.enclosing(name)
		this := s.compiled(&self{name.At, class})
		if len(c.lists) == 0 || class.Has("apply") {
			return s.applied(c, this, expected)
		}
		c.receiver, c.name, c.methods = this, constructor, class.methods(constructor)
		return s.invocation(c, nil)
	}
	switch found := s.meaningOf(name.Name, name.Span, false); {
	case found.holder != nil:
		if this, ok := found.holder.(*self); ok && s.procedure != this.class.template.scope.procedure {
			if m := this.class.methods(found.member)[0]; m.isField {
				m.isStored = true
			}
		}
		c.name = found.member
		return s.selection(c, found.holder, expected)
	case found.symbol == nil:
		panic(s.notFound("value", name.Name, name.Span))
	case found.class != nil:
		return s.applied(c, &compiled{code: found.class.singletonCode(), typ: found.class.Of()}, expected)
	case found.method != nil:
		c.receiver, c.name, c.methods = &compiled{code: s.read(found.symbol)}, name.Name, []*Method{found.method}
		return s.invocation(c, expected)
	default:
		return s.applied(c, &compiled{code: s.read(found.symbol), typ: found.completed().typ}, expected)
	}
}

// applied gives a value its arguments, if there are any.
func (s *scope) applied(c call, v *compiled, expected *Type) (code, *Type) {
	if len(c.lists) > 0 || c.typeArgs != nil && v.typ.class().Has("apply") {
		c.receiver, c.name, c.methods, c.after = v, "apply", nil, nil
		return s.invocation(c, expected)
	} else if expected.arity() > 0 && v.typ.class() != FunctionClass && v.typ.class().Has("apply") {
		return s.methodValue(c.node, make([]*Type, expected.arity()), expected)
	}
	return v.code, v.typ
}

func (s *scope) selection(c call, from grammar.Node, expected *Type) (code, *Type) {
	c.receiver = s.compiled(from)
	class := c.receiver.typ.class()
	if nested := class.nested(c.name, false); nested != nil {
		return s.applied(c, &compiled{code: nested.class.singletonCode(), typ: nested.class.Of()}, expected)
	}
	if position, err := strconv.Atoi(strings.TrimPrefix(c.name, "_")); err == nil && position > 0 && !class.Has(c.name) {
		return s.applied(c, tupleItem(c, position), expected)
	}
	if wrapper := s.wrapperWith(c.name); wrapper != nil && !class.Has(c.name) {
		wrapped := c.receiver.code
		c.receiver = &compiled{code: func(f *frame) Value { return f.in.Construct(wrapper, wrapped(f)) }, typ: wrapper.Of()}
	}
	return s.invocation(c, expected)
}

func tupleItem(c call, position int) *compiled {
	tuple, at := c.receiver.code, &site{Call: c.from, Whole: c.node.Extent()}
	return &compiled{typ: c.receiver.typ.As(TupleClass).Arg(position - 1), code: func(f *frame) Value {
		v := tuple(f)
		items, _ := v.(value.Tuple)
		if position > len(items) {
			if f.in.at = at; v == nil {
				panic(NullPointer())
			}
			panic(Wrong("value %s is not a member of %s", c.name, TypeOf(v)))
		}
		return items[position-1]
	}}
}

// visible goes through this scope and those around it, and the bodies of the objects that they import all of.
func (s *scope) visible(visit func(each *scope)) {
	for each := s; each != nil; each = each.outer {
		visit(each)
		for _, from := range each.imports {
			if from.resolved && from.class != nil && from.class.template != nil {
				from.class.ancestry()
				visit(from.class.template.scope)
			}
		}
	}
}

// wrapperWith finds an implicit class that has a method.
func (s *scope) wrapperWith(name string) (found *Class) {
	s.visible(func(each *scope) {
		for _, wrapper := range each.wrappers {
			if found == nil && wrapper.Has(name) && !AnyClass.Has(name) {
				found = wrapper
			}
		}
	})
	return found
}

func (s *scope) assignment(node *grammar.Assign) code {
	rewritten := func(receiver grammar.Node, name string, args ...grammar.Arg) code {
		method := &grammar.Select{At: node.At, From: receiver, Name: name, NameAt: node.Span}
		run, t := s.expression(&grammar.Apply{At: node.At, Function: method, Args: append(slices.Clone(args), grammar.Arg{Value: node.Value})}, nil)
		return coerced(run, t, unitType)
	}
	switch target := node.Target.(type) {
	case *grammar.Apply:
		return rewritten(target.Function, "update", target.Args...)
	case *grammar.Select:
		receiver := s.compiled(target.From)
		if class := receiver.typ.class(); class.Has(target.Name) && !class.Has(target.Name+setter) {
			panic(reassignment(node, target.Name))
		}
		return rewritten(receiver, target.Name+setter)
	case *grammar.Name:
		found := s.meaningOf(target.Name, target.Span, false)
		switch {
		case found.holder != nil:
			return s.assignment(&grammar.Assign{At: node.At, Target: &grammar.Select{At: target.At, From: found.holder, Name: found.member}, Value: node.Value})
		case found.symbol == nil:
			panic(s.notFound("value", target.Name, target.Span))
		case !found.isMutable:
			panic(reassignment(node, target.Name))
		}
		compute, store, old := s.declaredAs(node.Value, found.completed().typ), s.write(found.symbol), s.read(found.symbol)
		return func(f *frame) Value {
			v := compute(f)
			if found.typ == nil { // what it holds shows its type
				v = Widen(v, ClassOf(old(f)))
			}
			store(f, v)
			f.in.OnAssign(target.Name, v)
			return Unit
		}
	}
	panic(placed(node, Wrong("only a var, a field or an element can be assigned to")))
}

func reassignment(at grammar.Node, name string) *Error {
	return placed(at, Wrong("reassignment to val").WithHint("Declare {{.name}} with var, or give the new value a new name.", "name", name))
}

// compoundAssignment calls the method += if the target has one, and else means target = target + operand.
func (s *scope) compoundAssignment(c call, op *grammar.Select, expected *Type) (code, *Type) {
	var prepare []code
	kept := func(node grammar.Node) grammar.Node { // evaluated once, though used twice
		part, v := s.compiled(node), s.variable("", nil)
		prepare = append(prepare, func(f *frame) Value {
			f.slots[v.slot] = part.code(f)
			return nil
		})
		return &compiled{part.At, s.read(v), part.typ}
	}
	target := op.From
	if element, ok := target.(*grammar.Apply); ok && !element.Infix && len(element.Args) == 1 && s.isValue(element.Function) {
		target = &grammar.Apply{At: element.At, Function: kept(element.Function), Args: []grammar.Arg{{Value: kept(element.Args[0].Value)}}}
	}
	current := kept(target).(*compiled)
	var viaMethod, viaAssignment code
	result := unitType
	if class := current.typ.class(); class == nil || class.Has(op.Name) {
		viaMethod, result = s.selection(c, current, expected)
	}
	if class := current.typ.class(); !class.Has(op.Name) {
		plain := &grammar.Select{At: op.At, From: current, Name: strings.TrimSuffix(op.Name, "="), NameAt: op.NameAt}
		at := grammar.At{Span: c.node.Extent()}
		assignment := &grammar.Assign{At: at, Target: target, Value: &grammar.Apply{At: at, Function: plain, Args: c.lists[0].args}}
		if err := s.in.Try(func() { viaAssignment = s.assignment(assignment) }); err != nil && class != nil {
			panic(err)
		} else if err != nil {
			viaAssignment = func(*frame) Value { panic(err) }
		}
	}
	return func(f *frame) Value {
		for _, step := range prepare {
			step(f)
		}
		if viaAssignment == nil || viaMethod != nil && ClassOf(current.code(f)).Has(op.Name) {
			return viaMethod(f)
		}
		return viaAssignment(f)
	}, result
}

// isValue is false for a method that waits for its arguments.
func (s *scope) isValue(node grammar.Node) bool {
	switch node := node.(type) {
	case *grammar.Name:
		found := s.meaningOf(node.Name, node.Span, false)
		return found.symbol != nil && found.method == nil || found.holder != nil && s.isValue(&grammar.Select{From: found.holder, Name: found.member})
	case *grammar.Select:
		return s.pathOf(node.From) == "" && !slices.ContainsFunc(s.compiled(node.From).typ.class().methods(node.Name), func(m *Method) bool { return len(m.declared().lists) > 0 })
	}
	return true
}
