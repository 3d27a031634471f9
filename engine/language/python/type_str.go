package python

import (
	"strings"
	"unicode/utf8"

	"shufflescope/engine/language/python/format"
	"shufflescope/engine/value"
)

// Format returns format(v, spec).
func (in *Interpreter) Format(v Value, spec string) string {
	if _, isObject := v.(Object); isObject {
		if result, ok := in.special(v, "__format__", spec); ok {
			text, ok := result.(string)
			if !ok {
				panic(value.TypeError("__format__ must return a str, not %s", value.TypeName(result)))
			}
			return text
		}
	}
	return format.Spec(v, spec)
}

// textKind is str or bytes, which share most of their methods. Both are kept as Go strings.
type textKind struct{ bytes bool }

func (k textKind) class() *Class {
	if k.bytes {
		return bytesClass
	}
	return strClass
}

// method adds a method that gets its object as a Go string.
func (k textKind) method(name, parameters string, fn func(c Call, text string) Value) {
	k.class().Method(name, parameters, func(c Call) Value {
		text, _ := k.unwrap(c.Self)
		return fn(c, text)
	})
}

func (k textKind) wrap(text string) Value {
	if k.bytes {
		return value.Bytes(text)
	}
	return text
}

func (k textKind) unwrap(v Value) (string, bool) {
	if k.bytes {
		data, ok := v.(value.Bytes)
		return string(data), ok
	}
	text, ok := v.(string)
	return text, ok
}

// argument returns text of the same kind. For a str, complaint has a %s for the type that was given instead.
func (k textKind) argument(v Value, complaint string) string {
	text, ok := k.unwrap(v)
	switch {
	case ok:
		return text
	case k.bytes:
		panic(value.TypeError("a bytes-like object is required, not '%s'", value.TypeName(v)))
	case v == nil && strings.Contains(complaint, "() argument"): // CPython words these differently
		panic(value.TypeError(complaint, "None"))
	}
	panic(value.TypeError("%s", strings.Replace(complaint, "%s", value.TypeName(v), 1)))
}

// length counts characters, or bytes.
func (k textKind) length(text string) int {
	if k.bytes {
		return len(text)
	}
	return utf8.RuneCountInString(text)
}

// first returns the first character or byte, and its size.
func (k textKind) first(text string) (rune, int) {
	if k.bytes && text != "" {
		return rune(text[0]), 1
	}
	return utf8.DecodeRuneInString(text)
}

// last returns the last character or byte, and its size.
func (k textKind) last(text string) (rune, int) {
	if k.bytes && text != "" {
		return rune(text[len(text)-1]), 1
	}
	return utf8.DecodeLastRuneInString(text)
}

// skip returns text without its first count characters.
func (k textKind) skip(text string, count int) string {
	for ; count > 0 && text != ""; count-- {
		_, size := k.first(text)
		text = text[size:]
	}
	return text
}

// sliceBound returns an argument that counts from either end of a sequence, as a position that is not negative.
func sliceBound(c Call, i, length, otherwise int) int {
	if !c.Given(i) {
		return otherwise
	}
	n := slicePart(c.Args[i], 0)
	if n < 0 {
		n = max(n+int64(length), 0)
	}
	return int(n)
}

func init() {
	for _, k := range []textKind{{bytes: false}, {bytes: true}} {
		k.addSearching()
		k.addSplitting()
		k.addEditing()
		k.addCases()
	}
	strClass.Constructor("object='', encoding=..., errors=...", func(c Call) Value {
		if c.Omitted(1) && c.Omitted(2) {
			return value.Str(c.Args[0])
		}
		switch v := c.Args[0].(type) {
		case value.Bytes:
			return codecArguments(c, 1).decode(string(v))
		case string:
			panic(value.TypeError("decoding str is not supported"))
		}
		panic(value.TypeError("decoding to str: need a bytes-like object, %s found", value.TypeName(c.Args[0])))
	})
	strClass.Method("format", "*args, **kwargs", func(c Call) Value {
		return format.Template(c.In, c.Self.(string), c.Rest(0), c.Args[1])
	})
	strClass.Method("format_map", "mapping, /", func(c Call) Value {
		return format.Template(c.In, c.Self.(string), nil, c.Args[0])
	})
	strClass.Method("__mod__", "operand, /", func(c Call) Value { return c.In.percent(c.Self.(string), c.Args[0]) })
	strClass.Static("maketrans", "x, y=..., z='', /", makeTranslation)
	strClass.Method("translate", "table, /", translateText)
}

func makeTranslation(c Call) Value {
	table := value.NewDict()
	if c.Omitted(1) {
		given, ok := c.Args[0].(*value.Dict)
		if !ok {
			panic(value.TypeError("if you give only one argument to maketrans it must be a dict"))
		}
		for key, replacement := range given.All() {
			table.Set(translationKey(key), replacement)
		}
		return table
	}
	from, to := []rune(c.Str(0)), []rune(c.Str(1))
	if len(from) != len(to) {
		panic(value.ValueError("the first two maketrans arguments must have equal length"))
	}
	for i := range from {
		table.Set(int64(from[i]), int64(to[i]))
	}
	for _, removed := range c.Str(2) {
		table.Set(int64(removed), nil)
	}
	return table
}

func translationKey(key Value) Value {
	switch key := key.(type) {
	case int64:
		return key
	case string:
		if characters := []rune(key); len(characters) == 1 {
			return int64(characters[0])
		}
		panic(value.ValueError("string keys in translate table must be of length 1"))
	}
	panic(value.TypeError("keys in translate table must be strings or integers"))
}

func translateText(c Call) Value {
	var result strings.Builder
	for _, r := range c.Self.(string) {
		c.In.Poll()
		var replacement Value
		var found bool
		if table, ok := c.Args[0].(*value.Dict); ok && table.Kind == value.PlainDict {
			replacement, found = table.Get(int64(r))
		} else {
			found = !c.In.Catch("LookupError", func() { replacement = c.In.Index(c.Args[0], int64(r)) })
		}
		if !found {
			result.WriteRune(r)
			continue
		}
		switch replacement := replacement.(type) {
		case nil:
		case string:
			value.CheckText(result.Len() + len(replacement))
			result.WriteString(replacement)
		case int64:
			if replacement < 0 || replacement > utf8.MaxRune {
				panic(value.ValueError("character mapping must be in range(0x110000)"))
			}
			result.WriteRune(rune(replacement))
		default:
			panic(value.TypeError("character mapping must return integer, None or str"))
		}
	}
	return result.String()
}

func (in *Interpreter) percent(template string, operand Value) Value {
	return in.boxer.Text(format.AppendPercent(make([]byte, 0, 64), in, template, operand))
}
