package stdlib

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"unicode/utf16"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var jsonErrorClass = python.NewException("json.decoder.JSONDecodeError", "ValueError")

func loadJSON(_ *interpreter, m *module) {
	const (
		encoding = ", *, skipkeys=False, ensure_ascii=True, allow_nan=True, cls=None, indent=None, separators=None, default=None, sort_keys=False"
		decoding = ", *, cls=None, object_hook=None, parse_float=None, parse_int=None, parse_constant=None, object_pairs_hook=None, strict=True"
	)
	m.Define("dumps", "obj"+encoding, func(c call) Value { return encodeJSON(c) })
	m.Define("dump", "obj, fp"+encoding, python.ReturningNone(func(c call) { c.In.CallMethod(c.Args[1], "write", encodeJSON(c)) }))
	m.Define("loads", "s"+decoding, func(c call) Value { return decodeJSON(c, c.Args[0]) })
	m.Define("load", "fp"+decoding, func(c call) Value { return decodeJSON(c, c.In.CallMethod(c.Args[0], "read")) })
	export(m, jsonErrorClass)
	m.Lacks("JSONEncoder", "JSONDecoder", "encoder")
	m.Complete = true
}

func loadJSONDecoder(_ *interpreter, m *module) { export(m, jsonErrorClass) }

type jsonEncoder struct {
	call
	out strings.Builder
	// indent is nil if everything goes on one line.
	indent       *string
	comma, colon string
	ascii        bool
	// open are the containers that are being written.
	open []Value
}

func (e *jsonEncoder) option(name string) bool { return e.Bool(e.Position(name)) }

func encodeJSON(c call) string {
	refuse(c, "json.dumps", "cls")
	e := &jsonEncoder{call: c, comma: ", ", colon: ": "}
	e.ascii = e.option("ensure_ascii")
	if text, ok := c.Arg("indent").(string); ok {
		e.indent, e.comma = &text, ","
	} else if c.Arg("indent") != nil {
		e.indent, e.comma = new(repeated(" ", int(python.ToInt(c.Arg("indent"))))), ","
	}
	if separators := c.Arg("separators"); separators != nil {
		pair := c.In.Unpack(separators, 2)
		e.comma, e.colon = as[string](pair[0], "str"), as[string](pair[1], "str")
	}
	e.value(c.Args[0], 0)
	return e.out.String()
}

func (e *jsonEncoder) scalar(v Value) (text string, ok bool) {
	switch v := v.(type) {
	case nil:
		return "null", true
	case bool, int64, *big.Int:
		return strings.ToLower(value.Repr(v)), true
	case float64:
		if !isFinite(v) && !e.option("allow_nan") {
			panic(value.ValueError("Out of range float values are not JSON compliant: %s", value.Repr(v)))
		} else if math.IsNaN(v) {
			return "NaN", true
		}
		return strings.Replace(value.FloatRepr(v), "inf", "Infinity", 1), true
	}
	return "", false
}

func (e *jsonEncoder) value(v Value, depth int) {
	value.CheckText(e.out.Len())
	if text, ok := e.scalar(v); ok {
		e.out.WriteString(text)
		return
	} else if text, ok := v.(string); ok {
		e.quote(text)
		return
	}
	e.In.Poll()
	if len(e.open) >= e.In.RecursionLimit() {
		panic(value.Errorf("RecursionError", "maximum recursion depth exceeded while encoding a JSON object"))
	} else if slices.ContainsFunc(e.open, func(outer Value) bool { return e.In.Compare("is", outer, v).(bool) }) {
		panic(value.ValueError("Circular reference detected"))
	}
	e.open = append(e.open, v)
	_, isList := v.(*value.List)
	if dict, ok := v.(*value.Dict); ok {
		e.object(dict, depth)
	} else if _, isTuple := value.AsTuple(v); isTuple || isList {
		e.members("[]", e.In.Items(v), depth, func(item Value) { e.value(item, depth+1) })
	} else if convert := e.Arg("default"); convert != nil {
		e.value(e.In.Call1(convert, v), depth)
	} else {
		panic(value.TypeError("Object of type %s is not JSON serializable", python.ClassOf(v).Name).WithHint("Convert it first, or pass default=str."))
	}
	e.open = e.open[:len(e.open)-1]
}

func (e *jsonEncoder) object(dict *value.Dict, depth int) {
	keys := dict.Keys()
	if e.option("sort_keys") {
		e.In.Sort(keys, nil, false)
	}
	keys = slices.DeleteFunc(keys, func(key Value) bool {
		_, ok := key.(string)
		if !ok {
			if _, ok = e.scalar(key); !ok && !e.option("skipkeys") {
				panic(value.TypeError("keys must be str, int, float, bool or None, not %s", value.TypeName(key)))
			}
		}
		return !ok
	})
	e.members("{}", keys, depth, func(key Value) {
		name, isString := key.(string)
		if !isString {
			name, _ = e.scalar(key)
		}
		e.quote(name)
		e.out.WriteString(e.colon)
		item, _ := dict.Get(key)
		e.value(item, depth+1)
	})
}

func (e *jsonEncoder) members(brackets string, items []Value, depth int, write func(Value)) {
	newLine := func(depth int) {
		if e.indent != nil && len(items) > 0 {
			e.out.WriteString("\n" + repeated(*e.indent, depth))
		}
	}
	e.out.WriteByte(brackets[0])
	for i, item := range items {
		if i > 0 {
			e.out.WriteString(e.comma)
		}
		newLine(depth + 1)
		write(item)
	}
	newLine(depth)
	e.out.WriteByte(brackets[1])
}

// The characters that have a short escape, and the letters of those escapes.
const jsonEscaped, jsonEscapes = "\"\\\b\f\n\r\t/", `"\bfnrt/`

func (e *jsonEncoder) quote(text string) {
	e.out.WriteByte('"')
	for _, r := range text {
		if at := strings.IndexRune(jsonEscaped, r); at >= 0 && r != '/' {
			e.out.WriteString(`\` + jsonEscapes[at:at+1])
		} else if r < ' ' || r > '~' && e.ascii {
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&e.out, `\u%04x`, unit)
			}
		} else {
			e.out.WriteRune(r)
		}
	}
	e.out.WriteByte('"')
}
