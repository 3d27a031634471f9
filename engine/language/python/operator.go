package python

import (
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// singleton is a value that is only ever compared with itself.
type singleton struct {
	Header
	name string
}

func (s *singleton) Repr() string { return s.name }

var (
	// NotImplemented is what an operator's method returns to let the other operand try.
	NotImplemented Value = &singleton{Header{NewClass("NotImplementedType")}, "NotImplemented"}
	ellipsis       Value = &singleton{Header{NewClass("ellipsis")}, "Ellipsis"}
)

// operator is an arithmetic or bitwise operator, with the names of the methods behind it.
type operator struct {
	symbol                      string
	words                       onWords
	numbers                     func(a, b Value) (Value, bool)
	forward, reflected, inPlace string
}

func newOperator(symbol, name string, words onWords, numbers func(a, b Value) (Value, bool)) *operator {
	return &operator{symbol, words, numbers, "__" + name + "__", "__r" + name + "__", "__i" + name + "__"}
}

var operators = []*operator{
	newOperator("+", "add", addWords, addNumbers),
	newOperator("-", "sub", subtractWords, subtractNumbers),
	newOperator("*", "mul", multiplyWords, multiplyNumbers),
	newOperator("/", "truediv", nil, divideNumbers),
	newOperator("//", "floordiv", floorDivideWords, floorDivideNumbers),
	newOperator("%", "mod", moduloWords, moduloNumbers),
	newOperator("**", "pow", nil, raiseNumber),
	newOperator("&", "and", nil, andBits),
	newOperator("|", "or", nil, orBits),
	newOperator("^", "xor", nil, xorBits),
	newOperator("<<", "lshift", nil, shiftLeft),
	newOperator(">>", "rshift", nil, shiftRight),
	newOperator("@", "matmul", nil, func(_, _ Value) (Value, bool) { return nil, false }),
	newOperator("divmod()", "divmod", nil, divModNumbers),
}

func operatorFor(symbol string) *operator {
	return operators[slices.IndexFunc(operators, func(op *operator) bool { return op.symbol == symbol })]
}

// Binary returns a op b, for an arithmetic or bitwise operator. With one such as "+=", a may be changed.
func (in *Interpreter) Binary(symbol string, a, b Value) Value {
	if plain, assigns := strings.CutSuffix(symbol, "="); assigns {
		return in.inPlace(operatorFor(plain), a, b)
	}
	op := operatorFor(symbol)
	if result, ok := in.calculate(op, a, b); ok {
		return result
	}
	return in.binary(op, "", a, b)
}

// calculate returns a op b if both are numbers.
func (in *Interpreter) calculate(op *operator, a, b Value) (Value, bool) {
	x, first := a.(int64)
	if y, second := b.(int64); first && second && op.words != nil {
		if n, ok := op.words(x, y); ok {
			return in.boxer.Int(n), true
		}
	}
	return op.numbers(a, b)
}

func (in *Interpreter) inPlace(op *operator, a, b Value) Value {
	if result, ok := in.calculate(op, a, b); ok {
		return result
	}
	if list, ok := a.(*value.List); ok && op.symbol == "+" {
		in.extend(list, b)
		return list
	} else if ok && op.symbol == "*" {
		list.Items = in.binary(op, "=", a, b).(*value.List).Items
		return list
	}
	if result, ok := in.attempt(a, op.inPlace, b); ok {
		return result
	}
	return in.binary(op, "=", a, b)
}

// binary is for operands that are not both numbers. suffix follows the symbol in an error.
func (in *Interpreter) binary(op *operator, suffix string, a, b Value) Value {
	if result, ok := in.sequenceOperation(op.symbol, a, b); ok {
		return result
	}
	if result, ok := in.attempt(a, op.forward, b); ok {
		return result
	}
	if result, ok := in.attempt(b, op.reflected, a); ok {
		return result
	}
	panic(operandError(op.symbol, suffix, a, b))
}

// attempt calls an operator's method, if v has it and it accepts the other operand.
func (in *Interpreter) attempt(v Value, method string, other Value) (Value, bool) {
	result, ok := in.special(v, method, other)
	return result, ok && result != NotImplemented
}

func operandError(symbol, suffix string, a, b Value) *value.Exception {
	left, right := value.TypeName(a), value.TypeName(b)
	err := value.TypeError("unsupported operand type(s) for %s%s: '%s' and '%s'", symbol, suffix, left, right)
	switch {
	case symbol == "+" && left == "bytes":
		err = value.TypeError("can't concat %s to bytes", right)
	case symbol == "+" && isSequence(a):
		kind := left
		if _, ok := value.AsTuple(a); ok {
			kind = "tuple"
		}
		err = value.TypeError(`can only concatenate %s (not "%s") to %s`, kind, right, kind)
	case symbol == "*" && isSequence(a):
		err = value.TypeError("can't multiply sequence by non-int of type '%s'", right)
	case symbol == "*" && isSequence(b):
		err = value.TypeError("can't multiply sequence by non-int of type '%s'", left)
	case symbol == "**" && suffix == "":
		err = value.TypeError("unsupported operand type(s) for ** or pow(): '%s' and '%s'", left, right)
	case symbol == ">>" && a == builtins["print"]:
		return err.WithHint("This looks like Python 2. In Python 3, write print(…, file=sys.stderr).")
	}
	if left == "str" && isNumber(b) || right == "str" && isNumber(a) {
		err.Hint = phrase.Say("One side is text. Convert it with int(…) or float(…), or the number with str(…).")
	}
	return err
}

var unaryOperators = map[string]struct {
	method string
	number func(Value) (Value, bool)
}{"-": {"__neg__", negateNumber}, "+": {"__pos__", plusNumber}, "~": {"__invert__", invertBits}}

// Unary returns -v, +v or ~v.
func (in *Interpreter) Unary(symbol string, v Value) Value {
	op := unaryOperators[symbol]
	if result, ok := op.number(v); ok {
		return result
	}
	if result, ok := in.special(v, op.method); ok {
		return result
	}
	panic(value.TypeError("bad operand type for unary %s: '%s'", symbol, value.TypeName(v)))
}

// Truth returns bool(v).
func (in *Interpreter) Truth(v Value) bool {
	switch v := v.(type) {
	case bool:
		return v
	case nil:
		return false
	case int64:
		return v != 0
	case float64:
		return v != 0
	case string:
		return v != ""
	case Object:
		if result, ok := in.special(v, "__bool__"); ok {
			truth, isBool := result.(bool)
			if !isBool {
				panic(value.TypeError("__bool__ should return bool, returned %s", value.TypeName(result)))
			}
			return truth
		}
	}
	length, sized := in.length(v)
	return !sized || length > 0
}

// ToFloat returns a number as a float, and throws for anything else.
func (in *Interpreter) ToFloat(v Value) float64 {
	if f, ok := toFloat(v); ok {
		return f
	}
	converted, _ := in.special(v, "__float__")
	f, ok := converted.(float64)
	if !ok {
		panic(value.TypeError("must be real number, not %s", value.TypeName(v)))
	}
	return f
}
