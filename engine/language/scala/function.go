package scala

import (
	"slices"

	"shufflescope/engine/language/scala/grammar"
	"shufflescope/engine/value"
)

// maxDepth is more calls than the JVM's stack holds, since Scala turns a call in tail position into a loop.
const maxDepth = 50_000

// Function is a function value.
type Function struct {
	*writtenFunction
	captured []Value
	// One that is written in Go has a name and a body, and is given the values that it captured before its arguments.
	name   string
	native func(args ...Value) Value
}

type writtenFunction struct {
	*procedure
	typ    *Type
	span   grammar.Span
	source string
}

// NewFunction makes a function in Go. What it is made from is captured, so each task gets copies, and comes before its arguments.
func NewFunction(name string, body func(args ...Value) Value, captured ...Value) *Function {
	return &Function{name: name, native: body, captured: captured}
}

func (*Function) Class() *Class { return FunctionClass }

func (*Function) String() string { return "$Lambda" }

// Type implements Typed.
func (f *Function) Type() *Type {
	if f.native != nil {
		return anyFunction
	}
	return f.typ
}

// Text is the function as it was written.
func (f *Function) Text() string {
	if f.native != nil {
		return f.name
	}
	return f.source[f.span.From:f.span.To]
}

// Capture is a variable that a function carries with it.
type Capture struct {
	Name  string
	Value Value
}

// Captures lists them, with those of the local defs that it calls.
func (f *Function) Captures() (captures []Capture) {
	for functions, i := []*Function{f}, 0; i < len(functions); i++ {
		for n, v := range functions[i].captured {
			if held, ok := v.(*cell); ok {
				v = held.value
			}
			if functions[i].native != nil {
				captures = append(captures, Capture{functions[i].name, v})
			} else if variable := functions[i].captures[n]; variable.method == nil {
				captures = append(captures, Capture{variable.name, v})
			} else if def, ok := v.(*Function); ok && !slices.Contains(functions, def) {
				functions = append(functions, def)
			}
		}
	}
	return captures
}

// CopyWith gives the copy its own copy of each variable.
func (f *Function) CopyWith(c *value.Copier) Value {
	if clone, ok := c.Recall(f); ok {
		return clone
	} else if len(f.captured) == 0 {
		return f
	}
	clone := *f
	c.Remember(f, &clone)
	clone.captured = value.Mapped(f.captured, c.Copy)
	return &clone
}

func (v *cell) CopyWith(c *value.Copier) Value {
	if clone, ok := c.Recall(v); ok {
		return clone
	}
	clone := &cell{}
	c.Remember(v, clone)
	clone.value = c.Copy(v.value)
	return clone
}

// unmatched is what a function of cases gives for a value that none of them fits.
type unmatched struct{ value Value }

// Call calls a function, or anything else that has an apply.
func (in *Interpreter) Call(f Value, args ...Value) Value {
	function, ok := f.(*Function)
	if !ok {
		return in.CallMethod(f, "apply", args...)
	}
	result, defined := in.CallPartial(f, args...)
	if !defined {
		panic(&Error{Exception: in.matchError(result), Span: function.span})
	}
	return result
}

// CallPartial reports false if the function has no case for the value.
func (in *Interpreter) CallPartial(f Value, args ...Value) (result Value, defined bool) {
	function, ok := f.(*Function)
	switch {
	case !ok:
		if len(args) == 1 && !in.IsDefinedAt(f, args[0]) {
			return args[0], false
		}
		return in.CallMethod(f, "apply", args...), true
	case function.native != nil:
		return function.native(slices.Concat(function.captured, args)...), true
	}
	slots := make([]Value, function.slots)
	if arity := function.typ.arity(); arity == len(args) {
		copy(slots, args)
	} else if arity == 1 && len(args) > 1 {
		slots[0] = value.Tuple(slices.Clone(args))
	} else {
		panic(&Error{Exception: Wrong("wrong number of parameters; expected = %d", len(args)), Span: function.span})
	}
	result = in.enter(function.procedure, slots, function.captured)
	if missed, ok := result.(unmatched); ok {
		return missed.value, false
	}
	return result, true
}

// IsDefinedAt tries a function's patterns, and runs none of its bodies.
func (in *Interpreter) IsDefinedAt(f, v Value) bool {
	function, ok := f.(*Function)
	if !ok {
		return !ClassOf(f).overrides("isDefinedAt") || in.CallMethod(f, "isDefinedAt", v) == true
	} else if function.native != nil || function.defined == nil {
		return true
	}
	slots := make([]Value, function.slots)
	return function.defined(&frame{in, slots, function.captured}, v)
}

func (in *Interpreter) enter(p *procedure, slots, captured []Value) Value {
	if in.depth++; in.depth > maxDepth {
		panic(value.OverLimit("calls are nested more than {{number .limit}} deep, which is the limit", "limit", maxDepth).
			WithHint("Look for a method that calls itself without end, or write it as a loop."))
	}
	in.Poll()
	at := in.at
	result := p.body(&frame{in, slots, captured})
	in.at = at
	in.depth--
	return result
}

// run carries out the method that a call has chosen.
func (in *Interpreter) run(c Call) Value {
	switch m := c.plan.method; {
	case m.run != nil:
		return m.run(c)
	case m.isField:
		return c.Self.(*Instance).read(m)
	default:
		return in.runBody(m, c.Self, c.Args)
	}
}

func (in *Interpreter) runBody(m *Method, self Value, args []Value) Value {
	slots := make([]Value, max(m.body.slots, 1+len(args)))
	slots[0] = self
	copy(slots[1:], args)
	captured := m.body.latest
	if def, isLocal := self.(*Function); isLocal {
		captured = def.captured
	} else if instance := self.(*Instance); instance.class.template.closure == m.body.closure {
		captured = instance.captured
	}
	if result := in.enter(m.body, slots, captured); m.Name != constructor {
		return result
	}
	return self
}

// deferred is an argument that was passed by name, or a lazy val.
type deferred struct {
	code   code
	frame  *frame
	isKept bool
}

// forced evaluates what was passed by name.
func forced(v Value) Value {
	d, ok := v.(*deferred)
	if !ok {
		return v
	}
	result := d.frame.in.enter(&procedure{body: func(*frame) Value { return d.code(d.frame) }}, nil, nil)
	if d.isKept {
		d.code = constant(result)
	}
	return result
}
