package python

import (
	"fmt"
	"slices"

	"shufflescope/engine/value"
)

// Call returns f(args...).
func (in *Interpreter) Call(f Value, args ...Value) Value { return in.CallWith(f, args, nil) }

// CallWith is [Interpreter.Call] with keyword arguments.
func (in *Interpreter) CallWith(f Value, args []Value, keywords []Keyword) Value {
	if fn, ok := f.(*Function); ok {
		return fn.call(in, args, keywords)
	}
	return in.call(f, append(make([]Value, 0, len(args)+spareArguments), args...), keywords)
}

// Call1 returns f(a).
func (in *Interpreter) Call1(f, a Value) Value {
	if fn, ok := f.(*Function); ok && fn.code.fits(1) {
		frame := in.newFrame(fn)
		frame.slots[0] = a
		return in.run(fn.code, frame)
	}
	return in.Call(f, a)
}

// Call2 returns f(a, b).
func (in *Interpreter) Call2(f, a, b Value) Value {
	if fn, ok := f.(*Function); ok && fn.code.fits(2) {
		frame := in.newFrame(fn)
		frame.slots[0], frame.slots[1] = a, b
		return in.run(fn.code, frame)
	}
	return in.Call(f, a, b)
}

// CallMethod returns v.name(args...).
func (in *Interpreter) CallMethod(v Value, name string, args ...Value) Value {
	return in.Call(in.Attr(v, name), args...)
}

// Callable reports whether v can be called.
func (in *Interpreter) Callable(v Value) bool {
	switch v.(type) {
	case *Function, *Builtin, *Class, *boundMethod, staticMethod:
		return true
	}
	return has(v, "__call__")
}

// call may change args, and use their spare capacity.
func (in *Interpreter) call(f Value, args []Value, keywords []Keyword) Value {
	switch f := f.(type) {
	case *Function:
		return f.call(in, args, keywords)
	case *Builtin:
		if f.owner == nil {
			return f.call(in, nil, args, keywords)
		}
		if len(args) == 0 {
			panic(value.TypeError("unbound method %s.%s() needs an argument", f.owner.Name, f.name))
		}
		return in.callOn(f, args[0], args[1:], keywords)
	case *boundMethod:
		return in.callOn(f.function, f.self, args, keywords)
	case *Class:
		return in.construct(f, args, keywords)
	case staticMethod:
		return in.call(f.function, args, keywords)
	}
	method, ok := ClassOf(f).lookup("__call__")
	if !ok {
		panic(value.TypeError("'%s' object is not callable", value.TypeName(f)))
	}
	in.descend()
	result := in.callOn(method, f, args, keywords)
	in.depth--
	return result
}

func (in *Interpreter) callOn(method, self Value, args []Value, keywords []Keyword) Value {
	builtin, ok := method.(*Builtin)
	if !ok || builtin.owner == nil {
		return in.call(method, slices.Insert(args, 0, self), keywords)
	}
	if !ClassOf(self).Inherits(builtin.owner) {
		panic(value.TypeError("descriptor '%s' for '%s' objects doesn't apply to a '%s' object", builtin.name, builtin.owner.Name, value.TypeName(self)))
	}
	return builtin.call(in, self, args, keywords)
}

// special calls a method such as __len__, if the class of v has it.
func (in *Interpreter) special(v Value, name string, args ...Value) (Value, bool) {
	method, ok := ClassOf(v).lookup(name)
	if !ok {
		return nil, false
	}
	return in.callOn(method, v, append(make([]Value, 0, len(args)+1), args...), nil), true
}

func has(v Value, special string) bool {
	_, ok := ClassOf(v).lookup(special)
	return ok
}

var methodClass = NewClass("method")

type boundMethod struct{ self, function Value }

func (m *boundMethod) Class() *Class {
	if _, ok := m.function.(*Builtin); ok {
		return builtinClass
	}
	return methodClass
}

func (m *boundMethod) TypeName() string { return m.Class().Name }

func (m *boundMethod) Repr() string {
	switch fn := m.function.(type) {
	case *Function:
		return fmt.Sprintf("<bound method %s of %s>", fn.code.qualifiedName, value.Repr(m.self))
	case *Builtin:
		if fn.owner != nil && fn.owner.Module != "builtins" {
			return fmt.Sprintf("<bound method %s.%s of %s>", fn.owner.Name, fn.name, value.Repr(m.self))
		}
		return fmt.Sprintf("<built-in method %s of %s object at %#x>", fn.name, value.TypeName(m.self), firstAddress)
	}
	return "<bound method>"
}

func (m *boundMethod) CopyWith(c *value.Copier) Value {
	return &boundMethod{c.Copy(m.self), c.Copy(m.function)}
}
