package stdlib

import (
	"math/big"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

// Short names for what every file here uses.
type (
	// Value is any Python value.
	Value       = value.Value
	call        = python.Call
	interpreter = python.Interpreter
	module      = python.Module
)

// refuse reports as unsupported any of the named arguments that was given.
func refuse(c call, function string, names ...string) {
	for _, name := range names {
		if c.Given(c.Position(name)) {
			panic(python.Unsupported("{{.name}}= in {{.function}}", "name", name, "function", function))
		}
	}
}

// repeated is strings.Repeat for a count that a program chose.
func repeated(s string, count int) string {
	value.CheckText(min(count, value.MaxText+1) * len(s))
	return strings.Repeat(s, max(count, 0))
}

// toBig returns an int of any size, which must not be changed.
func toBig(v Value) *big.Int {
	if n, ok := value.AsBig(v); ok {
		return n
	}
	return big.NewInt(python.ToInt(v))
}

// as returns v as a T, and otherwise throws what CPython says of an argument that is not of the wanted type.
func as[T any](v Value, wanted string) T {
	typed, ok := v.(T)
	if !ok {
		panic(value.TypeError("must be %s, not %s", wanted, value.TypeName(v)))
	}
	return typed
}

// argOr returns an argument, or fallback if it is None or was left out.
func argOr(c call, i int, fallback Value) Value {
	if c.Given(i) {
		return c.Args[i]
	}
	return fallback
}

// keyed applies a key= argument, which may be None.
func keyed(in *interpreter, key, item Value) Value {
	if key == nil {
		return item
	}
	return in.Call1(key, item)
}

func keywordsOf(dict *value.Dict) (keywords []python.Keyword) {
	for name, v := range dict.All() {
		keywords = append(keywords, python.Keyword{Name: as[string](name, "str"), Value: v})
	}
	return keywords
}

// callText writes a call, as many reprs do.
func callText(name string, args []Value, keywords ...python.Keyword) string {
	parts := value.Mapped(args, value.Repr)
	for _, keyword := range keywords {
		parts = append(parts, keyword.Name+"="+value.Repr(keyword.Value))
	}
	return name + "(" + strings.Join(parts, ", ") + ")"
}

// operatorPair adds __name__ and __rname__. apply gets the operands in the order in which they were written.
func operatorPair(class *python.Class, name string, apply func(in *interpreter, a, b Value) Value) {
	class.Method("__"+name+"__", "other, /", func(c call) Value { return apply(c.In, c.Self, c.Args[0]) })
	class.Method("__r"+name+"__", "other, /", func(c call) Value { return apply(c.In, c.Args[0], c.Self) })
}

// export puts classes in a module, under their own names.
func export(m *module, classes ...*python.Class) {
	for _, class := range classes {
		m.Set(class.Name, class)
	}
}

func integers(numbers ...int) []Value {
	return value.Mapped(numbers, func(n int) Value { return int64(n) })
}

func dictOf(keywords []python.Keyword) *value.Dict {
	dict := value.NewDict()
	for _, keyword := range keywords {
		dict.Set(keyword.Name, keyword.Value)
	}
	return dict
}

// visit is set while an object is printed or compared, so that one that holds itself does not overflow the stack.
type visit bool

func (v *visit) enter(object Value) (leave func()) {
	if *v {
		panic(python.Unsupported("printing or comparing a {{.type}} that holds itself", "type", value.TypeName(object)))
	}
	*v = true
	return func() { *v = false }
}
