package format

import (
	"math/big"
	"strings"
	"unicode/utf8"

	"shufflescope/engine/value"
)

// percent is one use of the % operator.
type percent struct {
	host     Host
	template string
	rest     scanner
	unused   []value.Value
	// mapping is where %(name)s looks, or nil.
	mapping value.Value
}

// AppendPercent adds template % operand to text.
func AppendPercent(text []byte, host Host, template string, operand value.Value) []byte {
	p := percent{host: host, template: template, rest: scanner(template), unused: []value.Value{operand}}
	if items, ok := value.AsTuple(operand); ok {
		p.unused = items
	}
	switch operand.(type) {
	case *value.Dict, *value.List, value.Bytes: // anything with items, other than a tuple or a string
		p.mapping = operand
	}
	for {
		before, after, found := strings.Cut(string(p.rest), "%")
		text = append(text, before...)
		if p.rest = scanner(after); !found {
			break
		}
		text = append(text, p.field()...)
		value.CheckText(len(text))
	}
	if len(p.unused) > 0 && p.mapping == nil {
		panic(value.TypeError("not all arguments converted during string formatting"))
	}
	return text
}

// AroundOneField returns the rest of a template whose only field is a bare %d or %s.
func AroundOneField(template string) (before, after string, ok bool) {
	before, after, _ = strings.Cut(template, "%")
	if after == "" || after[0] != 'd' && after[0] != 's' || strings.Contains(after, "%") {
		return "", "", false
	}
	return before, after[1:], true
}

func (p *percent) argument() value.Value {
	if len(p.unused) == 0 {
		panic(value.TypeError("not enough arguments for format string"))
	}
	v := p.unused[0]
	p.unused = p.unused[1:]
	return v
}

func (p *percent) field() string {
	if p.rest.take("%") != 0 {
		return "%"
	}
	if p.rest.take("(") != 0 {
		p.lookUp()
	}
	s := p.spec()
	v := p.argument()
	switch s.code {
	case 's', 'r', 'a':
		s.fill = ' '
		return s.pad("", truncate(Convert(v, byte(s.code)).(string), s.precision))
	case 'c':
		s.fill = ' '
		return s.pad("", characterArgument(v))
	case 'd', 'i', 'u':
		if f, ok := v.(float64); ok {
			v = Truncate(f)
		} else if number, ok := v.(interface{ Truncated() value.Value }); ok { // a Decimal
			v = number.Truncated()
		} else if _, ok := value.AsBig(v); !ok {
			panic(value.TypeError("%%%c format: a real number is required, not %s", s.code, value.TypeName(v)))
		}
		return s.whole(v)
	case 'o', 'x', 'X':
		if _, ok := value.AsBig(v); !ok {
			panic(value.TypeError("%%%c format: an integer is required, not %s", s.code, value.TypeName(v)))
		}
		return s.whole(v)
	case 'e', 'E', 'f', 'F', 'g', 'G':
		return s.float(p.host.ToFloat(v))
	}
	shown := s.code
	if shown < 31 || shown > '~' {
		shown = '?'
	}
	index := utf8.RuneCountInString(p.template[:len(p.template)-len(p.rest)]) - 1
	panic(value.ValueError("unsupported format character '%c' (%#x) at index %d", shown, s.code, index))
}

func (p *percent) lookUp() {
	if p.mapping == nil {
		panic(value.TypeError("format requires a mapping"))
	}
	end := closing(string(p.rest), '(', ')')
	if end < 0 {
		panic(value.ValueError("incomplete format key"))
	}
	p.unused, p.rest = []value.Value{p.host.Index(p.mapping, string(p.rest[:end]))}, p.rest[end+1:]
}

// closing returns where the bracket that was opened just before text is closed, or -1.
func closing(text string, opener, closer byte) int {
	depth := 1
	for i := range len(text) {
		switch text[i] {
		case opener:
			depth++
		case closer:
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

func (p *percent) spec() spec {
	const flags = "-+ #0"
	s := spec{fill: ' ', align: '>', precision: -1}
	left := false
	for flag := p.rest.take(flags); flag != 0; flag = p.rest.take(flags) {
		switch {
		case flag == '-':
			left = true
		case flag == '#':
			s.alternate = true
		case flag == '0':
			s.fill, s.align = '0', '='
		case s.sign != '+':
			s.sign = flag
		}
	}
	if s.width = p.size(); s.width < 0 || left {
		s.fill, s.align, s.width = ' ', '<', max(s.width, -s.width)
	}
	if p.rest.take(".") != 0 {
		s.precision = max(p.size(), 0)
	}
	p.rest.take("hlL")
	code, size := utf8.DecodeRuneInString(string(p.rest))
	if size == 0 {
		panic(value.ValueError("incomplete format").WithHint("Write %% for a per cent sign."))
	}
	s.code, p.rest = code, p.rest[size:]
	return s
}

func (p *percent) size() int {
	if p.rest.take("*") == 0 {
		return max(p.rest.size(), 0)
	}
	n, ok := value.AsInt(p.argument())
	if !ok {
		panic(value.TypeError("* wants int"))
	}
	value.CheckText(int(max(n, -(n + 1))))
	return int(n)
}

func characterArgument(v value.Value) string {
	switch v := v.(type) {
	case int64, bool, *big.Int:
		return character(v)
	case string:
		if utf8.RuneCountInString(v) == 1 {
			return v
		}
	}
	panic(value.TypeError("%%c requires int or char"))
}
