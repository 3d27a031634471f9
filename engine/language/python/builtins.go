package python

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"shufflescope/engine/language/python/format"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

var builtins = map[string]Value{"NotImplemented": NotImplemented, "Ellipsis": ellipsis}

var lackingBuiltins = strings.Fields(`aiter anext breakpoint bytearray compile complex eval exec globals help locals memoryview
	__import__ ExceptionGroup BaseExceptionGroup`)

// Builtin returns what a name such as "sum" means before a program gives it another meaning.
func (in *Interpreter) Builtin(name string) Value { return builtins[name] }

// Builtins returns the module builtins.
func Builtins(*Interpreter) *Module {
	module := NewModule("builtins")
	maps.Copy(module.members, builtins)
	return module
}

// define adds a built-in function. fn must not keep the slice Args.
func define(name, parameters string, fn func(Call) Value) {
	builtins[name] = &Builtin{name: name, parameters: parameters, fn: fn, borrows: true}
}

func init() {
	for _, class := range []*Class{
		objectClass, typeClass, boolClass, intClass, floatClass, strClass, bytesClass, listClass, TupleClass, dictClass, setClass,
		frozensetClass, rangeClass, sliceClass, superClass, propertyClass, staticMethodClass, classMethodClass,
	} {
		builtins[class.Name] = class
	}
	for name, class := range exceptionClasses {
		builtins[name] = class
	}
	builtins["IOError"], builtins["EnvironmentError"] = builtins["OSError"], builtins["OSError"]
	defineObjectFunctions()
	defineTextFunctions()
	defineNumberFunctions()
	for _, name := range []string{"exit", "quit"} {
		define(name, "code=None", func(c Call) Value { panic(c.In.raising(c.In.Call1(builtins["SystemExit"], c.Args[0]))) })
	}
}

func defineObjectFunctions() {
	define("len", "obj, /", func(c Call) Value { return value.Box(int64(c.In.Len(c.Args[0]))) })
	define("hash", "obj, /", func(c Call) Value { return value.Hash(c.Args[0]) })
	define("id", "obj, /", func(c Call) Value { return c.In.address(c.Args[0]) })
	define("callable", "obj, /", func(c Call) Value { return c.In.Callable(c.Args[0]) })
	define("isinstance", "obj, class_or_tuple, /", func(c Call) Value {
		if is, ok := c.In.special(c.Args[1], "__instancecheck__", c.Args[0]); ok {
			return is
		}
		return derivesFrom(ClassOf(c.Args[0]), c.Args[1], "isinstance() arg 2 must be a type, a tuple of types, or a union")
	})
	define("issubclass", "cls, class_or_tuple, /", func(c Call) Value {
		return derivesFrom(asClass(c.Args[0], "issubclass() arg 1 must be a class"), c.Args[1], "issubclass() arg 2 must be a class, a tuple of classes, or a union")
	})
	define("getattr", "obj, name, default=..., /", func(c Call) Value {
		if c.Omitted(2) {
			return c.In.Attr(c.Args[0], c.Str(1))
		}
		if found, ok := c.In.LookupAttr(c.Args[0], c.Str(1)); ok {
			return found
		}
		return c.Args[2]
	})
	define("hasattr", "obj, name, /", func(c Call) Value {
		_, ok := c.In.LookupAttr(c.Args[0], c.Str(1))
		return ok
	})
	define("setattr", "obj, name, value, /", ReturningNone(func(c Call) { c.In.SetAttr(c.Args[0], c.Str(1), c.Args[2]) }))
	define("delattr", "obj, name, /", ReturningNone(func(c Call) { c.In.deleteAttr(c.Args[0], c.Str(1)) }))
	define("vars", "obj, /", func(c Call) Value { return c.In.Attr(c.Args[0], "__dict__") })
	define("dir", "obj, /", func(c Call) Value {
		c.In.Note(phrase.Say("dir() lists the names that Shufflescope has, which are fewer than Python's."))
		return value.ListOf(attributeNames(c.Args[0]))
	})
}

// address returns id(v).
func (in *Interpreter) address(v Value) int64 {
	if o, ok := v.(*Instance); ok {
		return o.address
	}
	if items, ok := value.AsTuple(v); ok && len(items) > 0 {
		v = &items[0]
	} else if ok {
		v = TupleClass.Name
	}
	if in.identities[v] == 0 {
		in.addresses += 16
		in.identities[v] = firstAddress + in.addresses
	}
	return in.identities[v]
}

func defineTextFunctions() {
	define("print", "*args, sep=None, end=None, file=None, flush=False", printValues)
	define("input", "prompt='', /", func(Call) Value {
		panic(Unsupported("input()").WithHint("Put the value in the program, or give it as an argument and read sys.argv."))
	})
	define("repr", "obj, /", func(c Call) Value { return value.Repr(c.Args[0]) })
	define("ascii", "obj, /", func(c Call) Value { return format.ASCII(c.Args[0]) })
	define("format", "value, format_spec='', /", func(c Call) Value { return c.In.Format(c.Args[0], c.Str(1)) })
	define("chr", "i, /", func(c Call) Value {
		if n := c.Int(0); n < 0 || n > unicode.MaxRune {
			panic(value.ValueError("chr() arg not in range(0x110000)"))
		} else if !utf8.ValidRune(rune(n)) {
			panic(Unsupported("lone surrogates in strings"))
		}
		return string(rune(c.Int(0)))
	})
	define("ord", "c, /", func(c Call) Value {
		if class := ClassOf(c.Args[0]); class != strClass && class != bytesClass {
			panic(value.TypeError("ord() expected string of length 1, but %s found", class.Name))
		} else if length := c.In.Len(c.Args[0]); length != 1 {
			panic(value.TypeError("ord() expected a character, but string of length %d found", length))
		} else if class == bytesClass {
			return c.In.Index(c.Args[0], int64(0))
		}
		r, _ := utf8.DecodeRuneInString(c.Str(0))
		return value.Box(int64(r))
	})
}

func printValues(c Call) Value {
	separator, end := " ", "\n"
	if c.Given(1) {
		separator = c.Str(1)
	}
	if c.Given(2) {
		end = c.Str(2)
	}
	var line strings.Builder
	for i, v := range c.Rest(0) {
		if i > 0 {
			line.WriteString(separator)
		}
		line.WriteString(value.Str(v))
		value.CheckText(line.Len())
	}
	line.WriteString(end)
	if sys := c.In.modules["sys"]; c.Given(3) || sys != nil && sys.members["stdout"] != nil {
		var file Value
		if sys != nil {
			file = sys.members["stdout"]
		}
		c.In.CallMethod(cmp.Or(c.Args[3], file), "write", line.String())
	} else if _, err := io.WriteString(c.In.Stdout, line.String()); err != nil {
		panic(value.OverLimit("{{.cause}}", "cause", err))
	}
	return nil
}

func defineNumberFunctions() {
	define("abs", "x, /", func(c Call) Value {
		if result, ok := absNumber(c.Args[0]); ok {
			return result
		}
		if result, ok := c.In.special(c.Args[0], "__abs__"); ok {
			return result
		}
		panic(value.TypeError("bad operand type for abs(): '%s'", value.TypeName(c.Args[0])))
	})
	define("divmod", "x, y, /", func(c Call) Value { return c.In.Binary("divmod()", c.Args[0], c.Args[1]) })
	define("pow", "base, exp, mod=None", func(c Call) Value {
		if !c.Given(2) {
			return c.In.Binary("**", c.Args[0], c.Args[1])
		}
		if result, ok := powerModulo(c.Args[0], c.Args[1], c.Args[2]); ok {
			return result
		}
		if !slices.ContainsFunc(c.Args, func(v Value) bool { return ClassOf(v) == floatClass }) {
			panic(value.TypeError("unsupported operand type(s) for ** or pow(): '%s'", strings.Join(value.Mapped(c.Args, value.TypeName), "', '")))
		}
		panic(value.TypeError("pow() 3rd argument not allowed unless all arguments are integers"))
	})
	define("round", "number, ndigits=None", round)
	for name, verb := range map[string]string{"bin": "%#b", "oct": "%O", "hex": "%#x"} {
		define(name, "number, /", func(c Call) Value {
			if n, ok := value.AsBig(c.Args[0]); ok {
				return fmt.Sprintf(verb, n)
			}
			return c.Int(0) // which throws
		})
	}
}

func round(c Call) Value {
	number, digits := c.Args[0], c.Args[1:]
	if !c.Given(1) {
		digits = nil
	}
	if f, ok := number.(float64); ok && digits == nil {
		return format.Truncate(math.RoundToEven(f))
	}
	if isNumber(number) {
		rounded, _ := roundNumber(number, ToInt(cmp.Or(c.Args[1], Value(int64(0)))))
		return rounded
	}
	if rounded, ok := c.In.special(number, "__round__", digits...); ok {
		return rounded
	}
	panic(value.TypeError("type %s doesn't define __round__ method", value.TypeName(number)))
}
