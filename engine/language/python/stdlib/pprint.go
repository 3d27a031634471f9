package stdlib

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"shufflescope/engine/language/python"
	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

var prettyPrinterClass = python.NewClass("pprint.PrettyPrinter")

// prettyPrinter writes a value on one line if it fits, and otherwise gives each of its items a line.
type prettyPrinter struct {
	python.Header
	in                 *interpreter
	stream             Value
	step, width, depth int
	compact, sortDicts bool
}

// place is where a value goes: its column, how many closing characters must fit after it, and how deep it lies.
type place struct{ column, reserved, level int }

const deepestPretty = 200

func loadPprint(_ *interpreter, m *module) {
	const layout = "indent=1, width=80, depth=None, *, compact=False, sort_dicts="
	show := func(c call) Value { return newPrettyPrinter(c).print(c.Args[0]) }
	m.Define("pprint", "object, stream=None, "+layout+"True", show)
	m.Define("pp", "object, stream=None, "+layout+"False", show)
	m.Define("pformat", "object, "+layout+"True", func(c call) Value { return newPrettyPrinter(c).fitted(c.Args[0], place{}) })
	export(m, prettyPrinterClass)
}

func init() {
	prettyPrinterClass.Constructor("indent=1, width=80, depth=None, stream=None, *, compact=False, sort_dicts=True",
		func(c call) Value { return newPrettyPrinter(c) })
	python.MethodOf(prettyPrinterClass, "pprint", "object", func(p *prettyPrinter, c call) Value { return p.print(c.Args[0]) })
	python.MethodOf(prettyPrinterClass, "pformat", "object", func(p *prettyPrinter, c call) Value { return p.fitted(c.Args[0], place{}) })
}

func newPrettyPrinter(c call) *prettyPrinter {
	p := &prettyPrinter{
		Header: python.Header{Type: prettyPrinterClass}, in: c.In, stream: argOr(c, c.Position("stream"), nil),
		step: int(python.ToInt(c.Arg("indent"))), width: int(python.ToInt(c.Arg("width"))), depth: int(python.ToInt(argOr(c, c.Position("depth"), int64(0)))),
		compact: c.In.Truth(c.Arg("compact")), sortDicts: c.In.Truth(c.Arg("sort_dicts")),
	}
	if p.step < 0 {
		panic(value.ValueError("indent must be >= 0"))
	}
	return p
}

func (p *prettyPrinter) print(v Value) Value {
	return p.in.CallWith(p.in.Builtin("print"), []Value{p.fitted(v, place{})}, []python.Keyword{{Name: "file", Value: p.stream}})
}

// sorted orders values, and those that cannot be compared by the names of their types.
func (p *prettyPrinter) sorted(items []Value) []Value {
	slices.SortStableFunc(items, func(a, b Value) (order int) {
		if p.in.Catch("TypeError", func() { order = value.Compare(a, b) }) {
			return strings.Compare(value.TypeName(a), value.TypeName(b))
		}
		return order
	})
	return items
}

func (p *prettyPrinter) keys(dict *value.Dict) []Value {
	if p.sortDicts {
		return p.sorted(dict.Keys())
	}
	return dict.Keys()
}

// flat is repr, with dicts sorted and whatever lies too deep left out.
func (p *prettyPrinter) flat(v Value, level int) string {
	if p.in.Poll(); level > deepestPretty {
		panic(python.Unsupported("pprint of a value that holds itself, or is nested more than {{.deepestPretty}} deep", "deepestPretty", deepestPretty))
	}
	tooDeep := p.depth > 0 && level >= p.depth
	item := func(v Value) string { return p.flat(v, level+1) }
	enclose := func(opening string, items []Value, closing string, write func(Value) string) string {
		if tooDeep && len(items) > 0 {
			return opening + "..." + closing
		}
		return opening + joinedText(items, ", ", func(_ int, v Value) string { return write(v) }) + closing
	}
	switch v := v.(type) {
	case *value.List:
		return enclose("[", v.Items, "]", item)
	case value.Tuple:
		return enclose("(", v, tupleClosing(v), item)
	case *value.Dict:
		if v.Kind == value.PlainDict {
			return enclose("{", p.keys(v), "}", func(key Value) string { return item(key) + ": " + item(p.in.Index(v, key)) })
		}
	}
	return value.Repr(v)
}

func tupleClosing(items value.Tuple) string {
	if len(items) == 1 {
		return ",)"
	}
	return ")"
}

func joinedText(items []Value, separator string, write func(i int, v Value) string) string {
	var text strings.Builder
	for i, item := range items {
		if i > 0 {
			text.WriteString(separator)
		}
		text.WriteString(write(i, item))
		value.CheckText(text.Len())
	}
	return text.String()
}

func (p *prettyPrinter) fitted(v Value, at place) string {
	line := p.flat(v, at.level)
	if utf8.RuneCountInString(line) <= p.width-at.column-at.reserved {
		return line
	}
	switch v := v.(type) {
	case *value.List:
		return p.items("[", v.Items, "]", at)
	case value.Tuple:
		return p.items("(", v, tupleClosing(v), at)
	case *value.Set:
		if v.Len() > 0 && v.Frozen {
			return p.items("frozenset({", p.sorted(v.Members()), "})", at)
		} else if v.Len() > 0 {
			return p.items("{", p.sorted(v.Members()), "}", at)
		}
	case *value.Dict:
		if v.Len() > 0 || v.Kind == value.PlainDict {
			return p.dict(v, at)
		}
	case string:
		if v != "" {
			return p.text(v, at)
		}
	case value.Bytes, *python.Instance, *deque:
		p.in.Note(phrase.Say("pprint writes long bytes, deques and dataclasses on one line, where Python would break them."))
	}
	return line
}

// inside returns what opens a container, and the place of its last item.
func (p *prettyPrinter) inside(opening, closing string, at place) (string, place) {
	return opening + repeated(" ", p.step-1), place{at.column + len(opening) - 1 + p.step, at.reserved + len(closing), at.level + 1}
}

// ofItem is the place of one item, given that of the last. Any other is followed only by a comma.
func (at place) ofItem(i, count int) place {
	if i < count-1 {
		at.reserved = 1
	}
	return at
}

func (at place) newLine() string { return "\n" + repeated(" ", at.column) }

func (p *prettyPrinter) items(opening string, items []Value, closing string, at place) string {
	opening, at = p.inside(opening, closing, at)
	used, joinable := 0, false
	return opening + joinedText(items, "", func(i int, item Value) string {
		separator, room := ","+at.newLine(), p.width-at.column+1
		if i == 0 {
			separator = ""
		}
		if i == len(items)-1 {
			room -= at.reserved
		}
		if p.compact {
			line := p.flat(item, at.level)
			size := utf8.RuneCountInString(line) + len(", ")
			if used+size > room {
				used, joinable = 0, false
			}
			if size <= room {
				if joinable {
					separator = ", "
				}
				used, joinable = used+size, true
				return separator + line
			}
		}
		return separator + p.fitted(item, at.ofItem(i, len(items)))
	}) + closing
}

func (p *prettyPrinter) dict(dict *value.Dict, at place) string {
	name := dict.TypeName() + "("
	argument := place{at.column + len(name), at.reserved + 1, at.level}
	switch dict.Kind {
	case value.DefaultDict:
		return name + value.Repr(dict.Factory) + "," + argument.newLine() + p.pairs(dict, p.keys(dict), argument) + ")"
	case value.Counter:
		ranked := p.in.Items(p.in.CallMethod(dict, "most_common"))
		return name + p.pairs(dict, value.Mapped(ranked, func(pair Value) Value { return pair.(value.Tuple)[0] }), argument) + ")"
	case value.OrderedDict:
		argument.level++
		return name + p.fitted(value.NewList(p.in.Items(p.in.CallMethod(dict, "items"))...), argument) + ")"
	}
	return p.pairs(dict, p.keys(dict), at)
}

func (p *prettyPrinter) pairs(dict *value.Dict, keys []Value, at place) string {
	opening, at := p.inside("{", "}", at)
	return opening + joinedText(keys, ","+at.newLine(), func(i int, key Value) string {
		label, after := p.flat(key, at.level)+": ", at.ofItem(i, len(keys))
		after.column += utf8.RuneCountInString(label)
		return label + p.fitted(p.in.Index(dict, key), after)
	}) + "}"
}

var wordAndSpace = regexp.MustCompile(`\S+\s*|\s+`)

// text breaks a string into adjacent literals, at its line ends and then between words.
func (p *prettyPrinter) text(text string, at place) string {
	if at.level == 0 {
		at.column, at.reserved = at.column+1, at.reserved+1
	}
	var pieces []Value
	lines := p.in.Items(p.in.CallMethod(text, "splitlines", true))
	for i, line := range lines {
		piece, words := "", wordAndSpace.FindAllString(line.(string), -1)
		for j, word := range words {
			room := p.width - at.column
			if p.in.Poll(); i == len(lines)-1 && j == len(words)-1 {
				room -= at.reserved
			}
			if piece != "" && utf8.RuneCountInString(value.Repr(piece+word)) > room {
				pieces, piece = append(pieces, piece), ""
			}
			piece += word
		}
		pieces = append(pieces, piece)
	}
	literals := joinedText(pieces, at.newLine(), func(_ int, piece Value) string { return value.Repr(piece) })
	if at.level == 0 && len(pieces) > 1 {
		return "(" + literals + ")"
	}
	return literals
}
