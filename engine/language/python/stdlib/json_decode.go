package stdlib

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

// jsonDecoder is not encoding/json, since Python keeps the order of keys, reads NaN, and has its own complaints.
type jsonDecoder struct {
	call
	text      string
	at, depth int
}

func decodeJSON(c call, source Value) Value {
	refuse(c, "json.loads", "cls", "parse_constant")
	if data, ok := source.(value.Bytes); ok {
		source = c.In.CallMethod(data, "decode", "utf-8-sig")
	}
	text, ok := source.(string)
	if !ok {
		panic(value.TypeError("the JSON object must be str, bytes or bytearray, not %s", value.TypeName(source)))
	}
	d := &jsonDecoder{call: c, text: text}
	if strings.HasPrefix(text, "\ufeff") {
		d.fail("Unexpected UTF-8 BOM (decode using utf-8-sig)", 0)
	}
	v := d.value()
	if d.skipSpace(); d.at < len(text) {
		d.fail("Extra data", d.at)
	}
	return v
}

func (d *jsonDecoder) fail(problem string, at int) {
	before := d.text[:at]
	line, column := 1+strings.Count(before, "\n"), 1+utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	position := utf8.RuneCountInString(before)
	err := value.Errorf("JSONDecodeError", "%s: line %d column %d (char %d)", problem, line, column, position)
	err.Attributes = map[string]Value{"msg": problem, "doc": d.text, "pos": int64(position), "lineno": int64(line), "colno": int64(column)}
	panic(err.WithHint("The text is {{.text}}.", "text", value.ShortRepr(d.text, 60)))
}

func (d *jsonDecoder) skip(set string) (skipped bool) {
	start := d.at
	for d.at < len(d.text) && strings.IndexByte(set, d.text[d.at]) >= 0 {
		d.at++
	}
	return d.at > start
}

func (d *jsonDecoder) skipSpace() { d.skip(" \t\r\n") }

func (d *jsonDecoder) accept(token string) bool {
	found := strings.HasPrefix(d.text[d.at:], token)
	if found {
		d.at += len(token)
	}
	return found
}

func (d *jsonDecoder) afterSpace(token string) bool {
	d.skipSpace()
	return d.accept(token)
}

var jsonConstants = []struct {
	word  string
	value Value
}{{"null", nil}, {"true", true}, {"false", false}, {"NaN", math.NaN()}, {"Infinity", math.Inf(1)}, {"-Infinity", math.Inf(-1)}}

func (d *jsonDecoder) value() Value {
	switch {
	case d.afterSpace(`"`):
		return d.string()
	case d.accept("{"):
		return d.object()
	case d.accept("["):
		list := value.NewList()
		d.members("]", func() { list.Items = append(list.Items, d.value()) })
		return list
	}
	for _, constant := range jsonConstants {
		if d.accept(constant.word) {
			return constant.value
		}
	}
	return d.number()
}

func (d *jsonDecoder) members(closing string, read func()) {
	if d.depth++; d.depth > d.In.RecursionLimit() {
		panic(value.Errorf("RecursionError", "maximum recursion depth exceeded while decoding JSON"))
	}
	for count := int64(0); !d.afterSpace(closing); count++ {
		if python.CheckItems(count); count > 0 && !d.accept(",") {
			d.fail("Expecting ',' delimiter", d.at)
		}
		read()
	}
	d.depth--
}

func (d *jsonDecoder) object() Value {
	dict, pairs, pairsHook := value.NewDict(), value.NewList(), d.Arg("object_pairs_hook")
	d.members("}", func() {
		if !d.afterSpace(`"`) {
			d.fail("Expecting property name enclosed in double quotes", d.at)
		}
		key := d.string()
		if !d.afterSpace(":") {
			d.fail("Expecting ':' delimiter", d.at)
		} else if pairsHook != nil {
			pairs.Items = append(pairs.Items, value.Tuple{key, d.value()})
		} else {
			dict.Set(key, d.value())
		}
	})
	if pairsHook != nil {
		return d.In.Call1(pairsHook, pairs)
	}
	return keyed(d.In, d.Arg("object_hook"), dict)
}

func (d *jsonDecoder) number() Value {
	start := d.at
	if d.accept("-"); !d.accept("0") && !d.skip(digits) {
		d.fail("Expecting value", start)
	}
	kind, end := "int", d.at
	if d.accept(".") && d.skip(digits) {
		kind, end = "float", d.at
	}
	if d.at = end; d.accept("e") || d.accept("E") {
		if _ = d.accept("+") || d.accept("-"); d.skip(digits) {
			kind, end = "float", d.at
		}
	}
	d.at = end
	return d.In.Call1(argOr(d.call, d.Position("parse_"+kind), d.In.Builtin(kind)), d.text[start:end])
}

// string reads what follows an opening quote.
func (d *jsonDecoder) string() string {
	opening := d.at - 1
	var out []byte
	for ; d.at < len(d.text); d.at++ {
		switch b := d.text[d.at]; {
		case b == '"':
			d.at++
			return string(out)
		case b < ' ' && d.Bool(d.Position("strict")):
			d.fail("Invalid control character at", d.at)
		case b != '\\' || d.at+1 == len(d.text):
			out = append(out, b)
		case d.text[d.at+1] == 'u':
			out = utf8.AppendRune(out, d.unicodeEscape())
			d.at--
		default:
			at := strings.IndexByte(jsonEscapes, d.text[d.at+1])
			if at < 0 {
				d.fail(`Invalid \escape`, d.at)
			}
			out = append(out, jsonEscaped[at])
			d.at++
		}
	}
	d.fail("Unterminated string starting at", opening)
	return ""
}

func (d *jsonDecoder) unicodeEscape() rune {
	unit := func() rune {
		code, err := strconv.ParseUint(d.text[d.at+2:min(d.at+6, len(d.text))], 16, 16)
		if err != nil || d.at+6 >= len(d.text) {
			d.fail(`Invalid \uXXXX escape`, d.at+1)
		}
		d.at += 6
		return rune(code)
	}
	r := unit()
	if !utf16.IsSurrogate(r) {
		return r
	}
	if strings.HasPrefix(d.text[d.at:], `\u`) {
		if r = utf16.DecodeRune(r, unit()); r != utf8.RuneError {
			return r
		}
	}
	panic(python.Unsupported("a string with half of a surrogate pair"))
}
