package format

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"shufflescope/engine/value"
)

// spec is [[fill]align][sign][z][#][0][width][grouping][.precision][code].
type spec struct {
	fill                      rune
	align, sign, grouping     byte
	noNegativeZero, alternate bool
	width                     int
	// precision is negative if there is none.
	precision int
	code      rune
}

// scanner is the part of a specification that is still to be read.
type scanner string

// take reads the next byte if it is one of choices, and otherwise returns 0.
func (s *scanner) take(choices string) byte {
	if *s == "" || strings.IndexByte(choices, (*s)[0]) < 0 {
		return 0
	}
	taken := (*s)[0]
	*s = (*s)[1:]
	return taken
}

// size reads a width or a precision, and returns -1 if there is none.
func (s *scanner) size() int {
	rest := strings.TrimLeft(string(*s), "0123456789")
	digits := string(*s)[:len(*s)-len(rest)]
	if *s = scanner(rest); digits == "" {
		return -1
	}
	n, err := strconv.Atoi(digits)
	if err != nil {
		panic(value.ValueError("Too many decimal digits in format string"))
	}
	value.CheckText(n)
	return n
}

func parseSpec(written string, v value.Value, defaultCode rune) spec {
	const alignments = "<>=^"
	s, rest := spec{precision: -1, code: defaultCode}, scanner(written)
	first, size := utf8.DecodeRuneInString(written)
	afterFill := rest[size:]
	s.align = afterFill.take(alignments)
	hasFill := s.align != 0
	if hasFill {
		s.fill, rest = first, afterFill
	} else {
		s.fill, s.align = ' ', rest.take(alignments)
	}
	s.sign = rest.take("+- ")
	s.noNegativeZero = rest.take("z") != 0
	s.alternate = rest.take("#") != 0
	natural := byte('>')
	if !hasFill && rest.take("0") != 0 {
		s.fill, natural = '0', '='
	}
	if defaultCode == 's' {
		natural = '<'
	}
	s.align = cmp.Or(s.align, natural)
	s.width = rest.size()
	if s.grouping = rest.take(",_"); s.grouping != 0 && rest.take(strings.Trim(",_", string(s.grouping))) != 0 {
		panic(value.ValueError("Cannot specify both ',' and '_'."))
	}
	if rest.take(".") != 0 {
		if s.precision = rest.size(); s.precision < 0 {
			panic(value.ValueError("Format specifier missing precision"))
		}
	}
	if code, size := utf8.DecodeRuneInString(string(rest)); size < len(rest) {
		panic(value.ValueError("Invalid format specifier '%s' for object of type '%s'", written, value.TypeName(v)))
	} else if size > 0 {
		s.code = code
	}
	s.checkGrouping()
	return s
}

func (s spec) checkGrouping() {
	decimal := s.code == 0 || strings.ContainsRune("deEfFgG%", s.code)
	if s.grouping != 0 && !decimal && (s.grouping != '_' || !strings.ContainsRune("boxX", s.code)) {
		panic(value.ValueError("Cannot specify '%c' with '%s'.", s.grouping, s.printableCode()))
	}
}

func (s spec) printableCode() string {
	if s.code > ' ' && s.code < utf8.RuneSelf {
		return string(s.code)
	}
	return fmt.Sprintf(`\x%x`, s.code)
}

func (s spec) unknownCode(v value.Value) *value.Exception {
	return value.ValueError("Unknown format code '%s' for object of type '%s'", s.printableCode(), value.TypeName(v))
}

// pad fills up to the width. prefix is the sign and the base, after which = puts the filling.
func (s spec) pad(prefix, body string) string {
	missing := s.width - len(prefix) - utf8.RuneCountInString(body)
	if missing <= 0 {
		return prefix + body
	}
	value.CheckText(missing * utf8.RuneLen(s.fill))
	filling := func(count int) string { return strings.Repeat(string(s.fill), count) }
	switch s.align {
	case '<':
		return prefix + body + filling(missing)
	case '^':
		return filling(missing/2) + prefix + body + filling(missing-missing/2)
	case '=':
		return prefix + filling(missing) + body
	}
	return filling(missing) + prefix + body
}
