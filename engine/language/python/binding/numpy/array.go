package numpy

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var arrayClass = python.NewClass("numpy.ndarray")

// array holds int64s, and never changes.
type array struct {
	python.Header
	items []value.Value
}

func newArray(items []value.Value) *array {
	items = value.Mapped(items, plainNumber)
	for _, item := range items {
		if _, isWhole := item.(int64); !isWhole {
			panic(python.Unsupported("a NumPy array that holds a {{.kind}}", "kind", value.TypeName(item)).WithHint(advice))
		}
	}
	return &array{python.Header{Type: arrayClass}, items}
}

func init() {
	list := func(a *array) value.Value { return value.NewList(slices.Clone(a.items)...) }
	python.GetterOf(arrayClass, "tolist", list)
	python.GetterOf(arrayClass, "__len__", func(a *array) value.Value { return int64(len(a.items)) })
	python.GetterOf(arrayClass, "__str__", func(a *array) value.Value { return a.Str() })
	python.MethodOf(arrayClass, "__iter__", "", func(a *array, c python.Call) value.Value {
		return c.In.NewIterator(slices.Values(value.Mapped(a.items, kept)))
	})
	python.MethodOf(arrayClass, "__getitem__", "key", func(a *array, c python.Call) value.Value {
		if _, ok := plainNumber(c.Args[0]).(int64); !ok {
			panic(unsupported("ndarray[" + value.TypeName(c.Args[0]) + "]"))
		}
		return kept(c.In.Index(value.Tuple(a.items), c.Args[0]))
	})
	arrayClass.Method("__getattr__", "name", func(c python.Call) value.Value { panic(unsupported("ndarray." + c.Str(0))) })
	for name := range strings.FieldsSeq("setitem bool neg eq ne lt le gt ge add sub mul truediv floordiv mod pow radd rsub rmul rtruediv rpow matmul") {
		arrayClass.Method("__"+name+"__", "*args", func(python.Call) value.Value { panic(unsupported("ndarray.__" + name + "__")) })
	}
}

// NumPy's limits on a line, and on the items that are all printed.
const (
	lineWidth = 75
	mostItems = 1000
)

func (a *array) Str() string { return a.spelled("[", "", "]") }

func (a *array) Repr() string {
	switch {
	case len(a.items) == 0:
		return "array([], dtype=int64)"
	case len(a.items) > mostItems:
		return a.spelled("array([", ",", fmt.Sprintf("], shape=(%d,))", len(a.items)))
	}
	return a.spelled("array([", ",", "])")
}

// spelled gives all items one width. Each line leaves room for the brackets that might close on it.
func (a *array) spelled(open, comma, end string) string {
	const edge = 3
	shown, width := a.items, 0
	if len(shown) > mostItems {
		shown = slices.Concat(shown[:edge], shown[len(shown)-edge:])
	}
	for _, item := range shown {
		width = max(width, len(value.Repr(item)))
	}
	words := value.Mapped(shown, func(item value.Value) string { return fmt.Sprintf("%*d", width, item) })
	if len(shown) < len(a.items) {
		words = slices.Insert(words, edge, "...")
	}
	text, column := open, len(open)
	for i, word := range words {
		if i > 0 {
			gap := " "
			if column += len(comma + gap); column+len(word) > lineWidth-len("]"+comma) {
				gap, column = "\n"+strings.Repeat(" ", len(open)), len(open)
			}
			text += comma + gap
		}
		text, column = text+word, column+len(word)
	}
	return text + end
}
