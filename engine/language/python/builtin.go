package python

import (
	"fmt"
	"math/big"
	"slices"
	"sync"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/value"
)

// Builtin is a function or a method written in Go. It holds no state, so runs can share it.
type Builtin struct {
	name string
	fn   func(Call) Value
	// owner is the class of which it is a method.
	owner *Class
	// borrows is set if fn does not keep its Args, so that they need no copy.
	borrows bool

	parameters string
	parse      sync.Once
	signature  signature
	defaults   []Value
	// required counts the parameters that only a positional argument can fill, and that have no default.
	required int
}

// NewBuiltin returns a function whose parameters are written as in a def, such as
// "x, /, n=2, *rest, key=None, **options". A default that is not a literal, such as ..., is [Omitted].
func NewBuiltin(name, parameters string, fn func(Call) Value) *Builtin {
	return &Builtin{name: name, parameters: parameters, fn: fn}
}

type omitted struct{}

func (omitted) TypeName() string { return "NoneType" }

// Omitted is the argument for a parameter that was left out, and whose default is not a literal.
var Omitted Value = omitted{}

// TypeName returns the name of the function's class.
func (b *Builtin) TypeName() string { return "builtin_function_or_method" }

// Repr returns repr(b).
func (b *Builtin) Repr() string {
	if b.owner != nil {
		return fmt.Sprintf("<method '%s' of '%s' objects>", b.name, b.owner.Name)
	}
	return "<built-in function " + b.name + ">"
}

func (b *Builtin) parseParameters() {
	parsed, err := syntax.ParseExpr("lambda " + b.parameters + ": 0")
	if err != nil {
		panic(fmt.Sprintf("the parameters of %s: %v", b.name, err))
	}
	params := parsed.(*syntax.Lambda).Params
	b.signature = newSignature(params)
	for _, param := range params {
		initial, isLiteral := literal(param.Default)
		switch tuple, _ := param.Default.(*syntax.Tuple); {
		case tuple != nil && len(tuple.Items) == 0:
			initial = value.Tuple{}
		case param.Default == nil:
			initial = unbound{}
			if param.Kind == syntax.PositionalOnly {
				b.required++
			}
		case !isLiteral:
			initial = Omitted
		}
		b.defaults = append(b.defaults, initial)
	}
}

// literal returns the value of a constant, or of a negated number.
func literal(e syntax.Expr) (Value, bool) {
	switch e := e.(type) {
	case *syntax.Constant:
		return e.Value, true
	case *syntax.Unary:
		if operand, ok := e.Operand.(*syntax.Constant); ok && e.Op == "-" {
			switch n := operand.Value.(type) {
			case int64:
				return -n, true
			case float64:
				return -n, true
			}
		}
	}
	return nil, false
}

// call may use the spare capacity of args.
func (b *Builtin) call(in *Interpreter, self Value, args []Value, keywords []Keyword) Value {
	b.parse.Do(b.parseParameters)
	count, slots := len(b.signature.names), args
	if !b.borrows || cap(args) < count {
		slots = make([]Value, count)
	} else if len(keywords) == 0 && b.signature.fits(len(args)) {
		return b.fn(Call{in, self, args, b})
	}
	if len(keywords) == 0 && (len(args) < b.required || len(args) > b.signature.positional && b.signature.rest < 0) {
		b.checkCount(len(args))
	}
	b.signature.bind(b.name, slots[:count], args, keywords, b.defaults)
	return b.fn(Call{in, self, slots[:count], b})
}

// checkCount words a wrong number of arguments as CPython's own functions do, if b is like one of them.
func (b *Builtin) checkCount(given int) {
	name, most := b.name, b.signature.positional
	if b.owner != nil {
		name = b.owner.Name + "." + name
	}
	bound, count := "at most ", most
	switch {
	case len(b.defaults) == 0:
		panic(value.TypeError("%s() takes no arguments (%d given)", name, given))
	case b.required == 0:
		return
	case b.required == 1 && len(b.defaults) == 1:
		panic(value.TypeError("%s() takes exactly one argument (%d given)", name, given))
	case b.required == most && b.signature.rest < 0:
		bound = ""
	case given < b.required:
		bound, count = "at least ", b.required
	}
	panic(value.TypeError("%s expected %s%s, got %d", b.name, bound, counted(count, "argument"), given))
}

// Call is one call of a [Builtin]. Its methods that take a position throw TypeError if that argument is of another type.
type Call struct {
	In *Interpreter
	// Self is a method's object, or a constructor's class.
	Self Value
	// Args has one value for each parameter: a value.Tuple for *rest, and a *value.Dict for **options.
	Args []Value

	builtin *Builtin
}

// Names lists the parameters.
func (c Call) Names() []string { return c.builtin.signature.names }

// Position returns where a parameter is in Args, or -1.
func (c Call) Position(name string) int { return slices.Index(c.builtin.signature.names, name) }

// Arg returns the argument for a parameter.
func (c Call) Arg(name string) Value { return c.Args[c.Position(name)] }

// Given reports whether there is an argument at a position that is neither None nor [Omitted].
func (c Call) Given(i int) bool { return i >= 0 && c.Args[i] != nil && !c.Omitted(i) }

// Omitted reports whether an argument is [Omitted].
func (c Call) Omitted(i int) bool {
	_, is := c.Args[i].(omitted)
	return is
}

// Rest returns the arguments that a *rest parameter gathered.
func (c Call) Rest(i int) value.Tuple { return c.Args[i].(value.Tuple) }

// Keywords returns the arguments that a **options parameter gathered.
func (c Call) Keywords(i int) []Keyword { return keywordsIn(c.Args[i].(*value.Dict)) }

// Int returns an int.
func (c Call) Int(i int) int64 { return ToInt(c.Args[i]) }

// Float returns a number.
func (c Call) Float(i int) float64 { return c.In.ToFloat(c.Args[i]) }

// Bool returns the truth of any argument. An omitted one is false.
func (c Call) Bool(i int) bool { return c.Given(i) && c.In.Truth(c.Args[i]) }

// Str returns a string.
func (c Call) Str(i int) string {
	s, ok := c.Args[i].(string)
	if !ok {
		panic(value.TypeError("%s() argument '%s' must be str, not %s", c.builtin.name, c.builtin.signature.names[i], value.TypeName(c.Args[i])))
	}
	return s
}

// ToInt returns an int that fits in 64 bits, and throws for anything else.
func ToInt(v Value) int64 {
	n, ok := value.AsInt(v)
	if ok {
		return n
	}
	if _, isBig := v.(*big.Int); isBig {
		panic(value.Errorf("OverflowError", "Python int too large to convert to C ssize_t"))
	}
	panic(value.TypeError("'%s' object cannot be interpreted as an integer", value.TypeName(v)))
}
