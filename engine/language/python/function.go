package python

import (
	"fmt"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/value"
)

// code is a compiled def or lambda. The first slots of its frame are its parameters, then its other variables.
type code struct {
	signature
	*unit
	name, qualifiedName string
	span                syntax.Span
	text, returns       string
	doc                 Value
	variables           int
	cellSlots           []int
	body                expr
}

// frame is the state of one call.
type frame struct {
	in        *Interpreter
	slots     []Value
	cells     []*cell
	result    Value
	generator *generator
	// next links the frames that are kept for reuse.
	next *frame
}

// Function is a def or a lambda, with the variables that it uses from outside itself.
type Function struct {
	code       *code
	cells      []*cell
	defaults   []Value
	attributes *value.Dict
}

// Capture is a variable from outside a function.
type Capture struct {
	Name  string
	Value Value
}

// Name returns the name in the def, or "<lambda>".
func (fn *Function) Name() string { return fn.code.name }

// Span returns where the function was written.
func (fn *Function) Span() syntax.Span { return fn.code.span }

// Text returns the function's source.
func (fn *Function) Text() string { return fn.code.text }

// Returns returns the text of the hint on its result, or "".
func (fn *Function) Returns() string { return fn.code.returns }

// Arity returns the number of positional parameters.
func (fn *Function) Arity() int { return fn.code.positional }

// Captured returns the data that the function uses from outside itself. Modules, classes and builtins are left out.
func (fn *Function) Captured() (captures []Capture) {
	for i, variable := range fn.code.free {
		switch v := fn.cells[i].value; v.(type) {
		case unbound, *Module, *Class, *Builtin:
		default:
			captures = append(captures, Capture{variable.name, v})
		}
	}
	return captures
}

// Class returns the class of functions.
func (fn *Function) Class() *Class { return functionClass }

// TypeName returns "function".
func (fn *Function) TypeName() string { return "function" }

// Repr returns repr(fn).
func (fn *Function) Repr() string {
	return fmt.Sprintf("<function %s at %#x>", fn.code.qualifiedName, firstAddress+16*int64(fn.code.span.From))
}

// CopyWith copies the function with every variable that it uses, globals included, as cloudpickle does.
func (fn *Function) CopyWith(c *value.Copier) Value {
	if clone, ok := c.Recall(fn); ok {
		return clone
	}
	clone := &Function{code: fn.code}
	c.Remember(fn, clone)
	clone.defaults = value.Mapped(fn.defaults, c.Copy)
	clone.cells = value.Mapped(fn.cells, func(original *cell) *cell {
		if copied, ok := c.Recall(original); ok {
			return copied.(*cell)
		}
		copied := &cell{}
		c.Remember(original, copied)
		copied.value = c.Copy(original.value)
		return copied
	})
	if fn.attributes != nil {
		clone.attributes = c.Copy(fn.attributes).(*value.Dict)
	}
	return clone
}

func (in *Interpreter) newFrame(fn *Function) *frame {
	f := in.spare
	if f == nil {
		f = &frame{in: in}
	}
	in.spare = f.next
	if len(f.slots) < fn.code.size {
		f.slots = make([]Value, fn.code.size)
	}
	f.cells = fn.cells
	return f
}

func (fn *Function) call(in *Interpreter, args []Value, keywords []Keyword) Value {
	f, code := in.newFrame(fn), fn.code
	if len(keywords) == 0 && code.fits(len(args)) {
		copy(f.slots, args)
	} else {
		code.bind(code.qualifiedName, f.slots, args, keywords, fn.defaults)
	}
	return in.run(code, f)
}

// run carries out a call whose parameters are in place.
func (in *Interpreter) run(code *code, f *frame) Value {
	for slot := len(code.names); slot < code.variables; slot++ {
		f.slots[slot] = unbound{}
	}
	for _, slot := range code.cellSlots {
		f.slots[slot] = &cell{f.slots[slot]}
	}
	if code.yields {
		return in.newGenerator(code, f)
	}
	at := in.at
	in.descend()
	result := code.body(f)
	in.depth--
	in.at = at
	f.next, in.spare = in.spare, f
	return result
}

// The usual limit on the depth of calls, and the most that a program can raise it to.
const defaultRecursion, maxRecursion = 1000, 20_000

func (in *Interpreter) descend() {
	value.Yield()
	if in.depth++; in.depth >= in.recursionLimit || in.cancelled.Load() {
		in.tooDeep()
	}
}

func (in *Interpreter) tooDeep() {
	in.Poll()
	if in.depth >= maxRecursion {
		panic(value.OverLimit("calls are nested more than {{.maxRecursion}} deep, which is the limit", "maxRecursion", maxRecursion))
	}
	panic(value.Errorf("RecursionError", "maximum recursion depth exceeded").WithHint("Check that the recursion has a case in which it stops."))
}

// RecursionLimit returns how deeply calls may nest.
func (in *Interpreter) RecursionLimit() int { return in.recursionLimit }

// SetRecursionLimit is sys.setrecursionlimit.
func (in *Interpreter) SetRecursionLimit(limit int) { in.recursionLimit = min(limit, maxRecursion) }

// Attributes returns the function's __dict__.
func (fn *Function) Attributes() *value.Dict {
	if fn.attributes == nil {
		fn.attributes = value.NewDict()
	}
	return fn.attributes
}

func init() {
	for name, original := range map[string]func(*code) Value{
		"__name__":     func(c *code) Value { return c.name },
		"__qualname__": func(c *code) Value { return c.qualifiedName },
		"__doc__":      func(c *code) Value { return c.doc },
		"__module__":   func(*code) Value { return "__main__" },
	} {
		functionClass.Property(name, func(c Call) Value {
			if assigned, ok := c.Self.(*Function).Attributes().Get(name); ok {
				return assigned
			}
			return original(c.Self.(*Function).code)
		})
	}
	functionClass.Lacks("__code__", "__defaults__", "__closure__", "__globals__", "__annotations__")
	name := func(c Call) Value {
		if method, ok := c.Self.(*boundMethod); ok {
			return c.In.Attr(method.function, "__name__")
		}
		return c.Self.(*Builtin).name
	}
	builtinClass.Property("__name__", name)
	methodClass.Property("__name__", name)
	builtinClass.Lacks("__doc__")
}
