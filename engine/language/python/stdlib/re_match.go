package stdlib

import (
	"fmt"
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

// search goes through one text with one pattern. Positions count characters.
type search struct {
	in      *interpreter
	pattern *pattern
	text    string
	// runes ends at endpos.
	runes     []rune
	ascii     bool
	start, at int
	where     anchoring
}

func newSearch(p *pattern, c call) *search {
	subject := c.Arg("string")
	text, ok := subject.(string)
	if _, isBytes := subject.(value.Bytes); isBytes {
		panic(value.TypeError("cannot use a string pattern on a bytes-like object"))
	} else if !ok {
		panic(value.TypeError("expected string or bytes-like object, got '%s'", value.TypeName(subject)))
	}
	s := &search{in: c.In, pattern: p, text: text, runes: []rune(text)}
	s.ascii = len(s.runes) == len(text)
	if pos := c.Position("pos"); pos >= 0 {
		clamp := func(v Value) int { return int(min(max(python.ToInt(v), 0), int64(len(s.runes)))) }
		s.start = clamp(c.Args[pos])
		s.runes, s.at = s.runes[:clamp(argOr(c, pos+1, int64(len(s.runes))))], s.start
	}
	return s
}

func (s *search) slice(from, to int) string {
	if s.ascii {
		return s.text[from:to]
	}
	return string(s.runes[from:to])
}

// next returns the next match, or nil.
func (s *search) next() *match {
	if s.in.Poll(); s.at > len(s.runes) {
		return nil
	}
	spans := s.pattern.find(s.where, s.runes, s.at)
	if spans == nil {
		return nil
	}
	if s.at, s.where = spans[0][1], anywhere; spans[0][0] == s.at {
		s.where = advancing
	}
	return &match{s, spans}
}

func (s *search) first(where anchoring) Value {
	s.where = where
	if m := s.next(); m != nil {
		return m
	}
	return nil
}

func (s *search) findIter(c call) Value {
	return c.In.Stepping(scannerClass, func() (Value, bool) {
		m := s.next()
		return m, m != nil
	})
}

func (s *search) findAll(call) Value {
	found := value.NewList()
	for m := s.next(); m != nil; m = s.next() {
		if groups := len(s.pattern.names); groups > 1 {
			found.Items = append(found.Items, m.groups(""))
		} else {
			found.Items = append(found.Items, m.group(groups, ""))
		}
		python.CheckItems(len(found.Items))
	}
	return found
}

// cut hands over up to limit matches (0 for all), each with the text before it, and returns the text after them.
func (s *search) cut(limit int64, each func(before string, m *match)) (rest string, count int64) {
	from := 0
	for ; limit == 0 || count < limit; count++ {
		m := s.next()
		if m == nil {
			break
		}
		each(s.slice(from, m.spans[0][0]), m)
		from = m.spans[0][1]
	}
	return s.slice(from, len(s.runes)), count
}

func (s *search) split(c call) Value {
	var parts []Value
	rest, _ := s.cut(python.ToInt(c.Arg("maxsplit")), func(before string, m *match) {
		parts = append(append(parts, before), m.groups(nil)...)
		python.CheckItems(len(parts))
	})
	return value.NewList(append(parts, rest)...)
}

// substitute returns the new text, and the number of replacements.
func (s *search) substitute(c call) value.Tuple {
	repl := c.Arg("repl")
	replace := func(m *match) string {
		result := c.In.Call1(repl, m)
		text, ok := result.(string)
		if !ok && result != nil {
			panic(value.TypeError("sequence item 0: expected str instance, %s found", value.TypeName(result)))
		}
		return text
	}
	if template, ok := repl.(string); ok {
		replace = parseReplacement(template, s.pattern).expand
	} else if !c.In.Callable(repl) {
		panic(value.TypeError("decoding to str: need a bytes-like object, %s found", value.TypeName(repl)))
	}
	var out strings.Builder
	rest, count := s.cut(python.ToInt(c.Arg("count")), func(before string, m *match) {
		out.WriteString(before)
		out.WriteString(replace(m))
		value.CheckText(out.Len())
	})
	return value.Tuple{out.String() + rest, count}
}

var matchClass = python.NewClass("re.Match")

type match struct {
	search *search
	spans  [][2]int
}

func (*match) Class() *python.Class { return matchClass }
func (*match) TypeName() string     { return "re.Match" }

func (m *match) Repr() string {
	return fmt.Sprintf("<re.Match object; span=(%d, %d), match=%.50s>", m.spans[0][0], m.spans[0][1], value.Repr(m.group(0, nil)))
}

func (m *match) CopyWith(*value.Copier) Value {
	panic(value.TypeError("cannot pickle 're.Match' object").WithHint("Take the text out of it first, with group() or groups()."))
}

func (m *match) group(number int, absent Value) Value {
	if span := m.spans[number]; span[0] >= 0 {
		return m.search.slice(span[0], span[1])
	}
	return absent
}

func (m *match) groups(absent Value) value.Tuple {
	groups := make(value.Tuple, len(m.spans)-1)
	for i := range groups {
		groups[i] = m.group(i+1, absent)
	}
	return groups
}

func (m *match) number(group Value) int {
	number, ok := m.search.pattern.groupNumber(group)
	if !ok {
		panic(value.Errorf("IndexError", "no such group"))
	}
	return number
}

// lastClosed is the number of the group that ended last, or 0.
func (m *match) lastClosed() (last int) {
	for number := 1; number < len(m.spans); number++ {
		if span := m.spans[number]; span[0] >= 0 && (last == 0 || span[1] > m.spans[last][1] || span[0] == m.spans[last][1]) {
			last = number
		}
	}
	return last
}

func init() {
	python.MethodOf(matchClass, "group", "*groups", func(m *match, c call) Value {
		switch texts := value.Mapped(c.Rest(0), func(group Value) Value { return m.group(m.number(group), nil) }); len(texts) {
		case 0:
			return m.group(0, nil)
		case 1:
			return texts[0]
		default:
			return value.Tuple(texts)
		}
	})
	python.MethodOf(matchClass, "__getitem__", "group, /", func(m *match, c call) Value { return m.group(m.number(c.Args[0]), nil) })
	python.MethodOf(matchClass, "groups", "default=None", func(m *match, c call) Value { return m.groups(c.Args[0]) })
	python.MethodOf(matchClass, "groupdict", "default=None", func(m *match, c call) Value {
		return m.search.pattern.byName(func(number int) Value { return m.group(number, c.Args[0]) })
	})
	python.MethodOf(matchClass, "start", "group=0, /", func(m *match, c call) Value { return int64(m.spans[m.number(c.Args[0])][0]) })
	python.MethodOf(matchClass, "end", "group=0, /", func(m *match, c call) Value { return int64(m.spans[m.number(c.Args[0])][1]) })
	python.MethodOf(matchClass, "span", "group=0, /", func(m *match, c call) Value {
		span := m.spans[m.number(c.Args[0])]
		return value.Tuple{int64(span[0]), int64(span[1])}
	})
	python.MethodOf(matchClass, "expand", "template", func(m *match, c call) Value { return parseReplacement(c.Str(0), m.search.pattern).expand(m) })
	python.PropertyOf(matchClass, "string", func(m *match) Value { return m.search.text })
	python.PropertyOf(matchClass, "re", func(m *match) Value { return m.search.pattern })
	python.PropertyOf(matchClass, "pos", func(m *match) Value { return int64(m.search.start) })
	python.PropertyOf(matchClass, "endpos", func(m *match) Value { return int64(len(m.search.runes)) })
	python.PropertyOf(matchClass, "lastindex", func(m *match) Value {
		if last := m.lastClosed(); last > 0 {
			return int64(last)
		}
		return nil
	})
	python.PropertyOf(matchClass, "lastgroup", func(m *match) Value {
		if last := m.lastClosed(); last > 0 && m.search.pattern.names[last-1] != "" {
			return m.search.pattern.names[last-1]
		}
		return nil
	})
	matchClass.Lacks("regs")
}
