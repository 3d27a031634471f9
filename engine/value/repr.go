package value

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxText is the most bytes that one string may hold.
const MaxText = 256 << 20

// MaxDigits is the most decimal digits that CPython converts to or from an int.
const MaxDigits = 4300

// Repr returns repr(v).
func Repr(v Value) string {
	p := printer{limit: MaxText}
	p.value(v)
	if p.full() {
		panic(OverLimit("the text of a value is longer than the limit of {{.maxText}} MB", "maxText", MaxText>>20))
	}
	return string(p.text)
}

// Str returns str(v).
func Str(v Value) string {
	switch v := v.(type) {
	case string:
		return v
	case int64:
		return strconv.FormatInt(v, 10)
	case strer:
		return v.Str()
	}
	return Repr(v)
}

// ShortRepr returns repr(v), cut to at most limit characters and then ending in
// "…". It looks at no more of a large value than it shows.
func ShortRepr(v Value, limit int) string {
	p := printer{limit: utf8.UTFMax * limit, abridged: true}
	p.value(v)
	if utf8.RuneCount(p.text) <= limit {
		return string(p.text)
	}
	return string([]rune(string(p.text))[:max(limit-1, 0)]) + "…"
}

type printer struct {
	text     []byte
	limit    int
	abridged bool
	open     []Value // the containers being printed, to notice one inside itself
	depth    int
}

func (p *printer) full() bool     { return len(p.text) > p.limit }
func (p *printer) write(s string) { p.text = append(p.text, s...) }

func (p *printer) value(v Value) {
	if p.abridged {
		if object, ok := v.(Previewer); ok {
			v = object.Preview()
		}
	}
	switch v := v.(type) {
	case nil:
		p.write("None")
	case bool:
		if v {
			p.write("True")
		} else {
			p.write("False")
		}
	case int64:
		p.text = strconv.AppendInt(p.text, v, 10)
	case *big.Int:
		p.bigInt(v)
	case float64:
		p.write(FloatRepr(v))
	case string:
		p.quote(v, false)
	case Bytes:
		p.write("b")
		p.quote(string(v), true)
	case Tuple:
		p.tuple(v)
	case *List, *Dict, *Set:
		p.container(v)
	case reprer:
		p.write(v.Repr())
	case TupleLike:
		p.tuple(v.Tuple())
	default:
		p.write("<" + TypeName(v) + " object>")
	}
}

func (p *printer) bigInt(n *big.Int) {
	if n.BitLen() <= 4*MaxDigits {
		if digits := n.String(); p.abridged || len(strings.TrimPrefix(digits, "-")) <= MaxDigits {
			p.write(digits)
			return
		}
	}
	if !p.abridged {
		panic(Errorf("ValueError", "Exceeds the limit (%d digits) for integer string conversion; "+
			"use sys.set_int_max_str_digits() to increase the limit", MaxDigits))
	}
	p.write(fmt.Sprintf("<int of %d bits>", n.BitLen()))
}

func (p *printer) tuple(items Tuple) {
	p.write("(")
	p.items(items)
	if len(items) == 1 {
		p.write(",")
	}
	p.write(")")
}

func (p *printer) items(items []Value) {
	for i, item := range items {
		if !p.item(i, item) {
			return
		}
	}
}

func (p *printer) item(position int, v Value) (more bool) {
	if p.full() {
		return false
	}
	if position > 0 {
		p.write(", ")
	}
	p.depth = deeper(p.depth)
	p.value(v)
	p.depth--
	return true
}

func (p *printer) container(v Value) {
	list, isList := v.(*List)
	if slices.Contains(p.open, v) {
		if isList {
			p.write("[...]")
		} else {
			p.write("{...}")
		}
		return
	}
	p.open = append(p.open, v)
	switch v := v.(type) {
	case *Dict:
		p.dict(v)
	case *Set:
		p.set(v)
	default:
		p.write("[")
		p.items(list.Items)
		p.write("]")
	}
	p.open = p.open[:len(p.open)-1]
}

func (p *printer) dict(d *Dict) {
	if d.Kind == PlainDict {
		p.pairs(d)
		return
	}
	p.write(d.TypeName() + "(")
	switch {
	case d.Kind == DefaultDict:
		p.value(d.Factory)
		p.write(", ")
		p.pairs(d)
	case d.Len() == 0:
	case d.Kind == Counter:
		p.pairs(mostCommonFirst(d))
	default:
		p.pairs(d)
	}
	p.write(")")
}

func mostCommonFirst(counter *Dict) *Dict {
	count := func(key Value) float64 {
		v, _ := counter.Get(key)
		f, _ := AsFloat(v)
		return f
	}
	keys := counter.Keys()
	slices.SortStableFunc(keys, func(a, b Value) int { return Compare(count(b), count(a)) })
	sorted := NewDict()
	for _, key := range keys {
		v, _ := counter.Get(key)
		sorted.Set(key, v)
	}
	return sorted
}

func (p *printer) pairs(d *Dict) {
	p.write("{")
	position := 0
	for key, v := range d.All() {
		if !p.item(position, key) {
			break
		}
		p.write(": ")
		p.item(0, v)
		position++
	}
	p.write("}")
}

func (p *printer) set(s *Set) {
	if s.Len() == 0 {
		p.write(s.TypeName() + "()")
		return
	}
	opening, closing := "{", "}"
	if s.Frozen {
		opening, closing = "frozenset({", "})"
	}
	p.write(opening)
	position := 0
	for member := range s.All() {
		if !p.item(position, member) {
			break
		}
		position++
	}
	p.write(closing)
}

func (p *printer) quote(s string, bytewise bool) {
	s = s[:min(len(s), p.limit+utf8.UTFMax)]
	quote := '\''
	if strings.Contains(s, "'") && !strings.Contains(s, `"`) {
		quote = '"'
	}
	p.text = append(p.text, byte(quote))
	for len(s) > 0 {
		r, size := rune(s[0]), 1
		if !bytewise {
			r, size = utf8.DecodeRuneInString(s)
		}
		s = s[size:]
		switch {
		case r == quote || r == '\\':
			p.text = append(p.text, '\\', byte(r))
		case unicode.IsPrint(r) && (r < utf8.RuneSelf || !bytewise):
			p.text = utf8.AppendRune(p.text, r)
		default:
			p.write(Escape(r))
		}
	}
	p.text = append(p.text, byte(quote))
}

// Escape returns the backslash escape that repr uses for a character.
func Escape(r rune) string {
	switch {
	case r == '\n':
		return `\n`
	case r == '\r':
		return `\r`
	case r == '\t':
		return `\t`
	case r <= 0xff:
		return fmt.Sprintf(`\x%02x`, r)
	case r <= 0xffff:
		return fmt.Sprintf(`\u%04x`, r)
	}
	return fmt.Sprintf(`\U%08x`, r)
}

// FloatRepr returns repr(f): the fewest digits that read back as f.
func FloatRepr(f float64) string {
	switch size := math.Abs(f); {
	case math.IsNaN(f):
		return "nan"
	case math.IsInf(f, 1):
		return "inf"
	case math.IsInf(f, -1):
		return "-inf"
	case size >= 1e16 || size < 1e-4 && size > 0:
		return strconv.FormatFloat(f, 'e', -1, 64)
	case f == math.Trunc(f):
		return strconv.FormatFloat(f, 'f', 1, 64)
	}
	return strconv.FormatFloat(f, 'f', -1, 64)
}
