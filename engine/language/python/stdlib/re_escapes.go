package stdlib

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

// The members of \d, \s, \w and their opposites, as they are written inside square brackets.
var (
	unicodeClasses = map[rune]string{
		'd': `\d`, 'D': `\D`, 's': `\s\x1c-\x1f`, 'S': `\S`, 'w': `\p{L}\p{N}_`,
		'W': `\p{M}\p{S}\p{Z}\p{C}\p{Pd}\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\u203f\u2040\u2054\ufe33\ufe34\ufe4d-\ufe4f\uff3f`,
	}
	asciiClasses = map[rune]string{
		'd': `0-9`, 'D': `\x00-\x2f\x3a-` + lastRune, 's': `\t-\r\x20`, 'S': `\x00-\x08\x0e-\x1f\x21-` + lastRune,
		'w': `0-9A-Z_a-z`, 'W': `\x00-\x2f\x3a-\x40\x5b-\x5e\x60\x7b-` + lastRune,
	}
	controlEscapes = map[rune]rune{'a': '\a', 'b': '\b', 'f': '\f', 'n': '\n', 'r': '\r', 't': '\t', 'v': '\v', '\\': '\\'}
)

const lastRune = string(unicode.MaxRune)

func (t *translator) classes() map[rune]string {
	if t.flags&asciiOnly != 0 {
		return asciiClasses
	}
	return unicodeClasses
}

// class reads what follows a backslash, if that names a class of characters.
func (t *translator) class() (members string, ok bool) {
	if !t.more() {
		panic(patternError("bad escape (end of pattern)", t.at-1))
	}
	if members, ok = t.classes()[t.source[t.at]]; ok {
		t.at++
	}
	return members, ok
}

// escape reads what follows a backslash outside square brackets.
func (t *translator) escape() (translated string, repeatable bool) {
	if members, ok := t.class(); ok {
		return "[" + members + "]", true
	}
	word := "[" + t.classes()['w'] + "]"
	switch start := t.at; {
	case t.accept("A"):
		return `\A`, false
	case t.accept("Z"):
		return `\z`, false
	case t.accept("b"):
		return fmt.Sprintf(`(?(?<=%[1]s)(?!%[1]s)|(?=%[1]s))`, word), false
	case t.accept("B"):
		return fmt.Sprintf(`(?(?<=%[1]s)(?=%[1]s)|(?!%[1]s|\A\z))`, word), false
	case t.atGroupNumber():
		return fmt.Sprintf(`\k<%d>`, t.checkGroup(t.takeFrom(digits, 2), start)), true
	}
	return literal(t.escapedCharacter()), true
}

// atGroupNumber tells \1 from the octal escapes \0 and \101.
func (t *translator) atGroupNumber() bool {
	next := t.ahead(3)
	return '1' <= next[0] && next[0] <= '9' && (len(next) < 3 || strings.Trim(next, octalDigits) != "")
}

func (t *translator) checkGroup(written string, position int) int {
	number, _ := strconv.Atoi(written)
	if number > len(t.names) {
		panic(patternError("invalid group reference "+written, position))
	}
	return number
}

func (t *translator) escapedCharacter() rune {
	start := t.at - 1
	if code, err := strconv.ParseInt(t.takeFrom(octalDigits, 3), 8, 32); err == nil {
		return rune(code)
	}
	r := t.take()
	if length, ok := map[rune]int{'x': 2, 'u': 4, 'U': 8}[r]; ok {
		written := t.takeFrom(hexDigits, length)
		code, err := strconv.ParseInt(written, 16, 32)
		if err != nil || len(written) < length {
			panic(patternError(fmt.Sprintf(`incomplete escape \%c%s`, r, written), start))
		}
		return rune(code)
	}
	switch control, ok := controlEscapes[r]; {
	case ok:
		return control
	case r == 'N':
		panic(python.Unsupported("\\N{…} in a pattern"))
	case strings.ContainsRune(letters+digits, r):
		panic(patternError(`bad escape \`+string(r), start))
	}
	return r
}

// set reads what follows an opening square bracket.
func (t *translator) set() string {
	start := t.at - 1
	var out strings.Builder
	out.WriteString("[")
	if t.accept("^") {
		out.WriteString("^")
	}
	for first := true; first || !t.accept("]"); first = false {
		from := t.at
		translated, low := t.member(start)
		if t.ahead(2) != "-]" && t.accept("-") {
			last, high := t.member(start)
			if low < 0 || high < low {
				panic(patternError("bad character range "+string(t.source[from:t.at]), from))
			}
			translated += "-" + last
		}
		out.WriteString(translated)
	}
	return out.String() + "]"
}

// member reads a character, or a class, for which it returns -1.
func (t *translator) member(setStart int) (translated string, r rune) {
	if !t.more() {
		panic(patternError("unterminated character set", setStart))
	}
	if r = t.take(); r == '\\' {
		if members, ok := t.class(); ok {
			return members, -1
		}
		r = t.escapedCharacter()
	}
	return literal(r), r
}

// replacement is a parsed template for re.sub: literal texts (string) and the numbers of groups (int).
type replacement []any

func parseReplacement(template string, p *pattern) (parts replacement) {
	if !strings.Contains(template, `\`) {
		return replacement{template}
	}
	for t := (&translator{source: []rune(template), names: p.names}); t.more(); {
		switch r := t.take(); {
		case r != '\\':
			parts = append(parts, string(r))
		case !t.more():
			panic(patternError("bad escape (end of pattern)", t.at-1))
		case t.accept("g<"):
			start := t.at
			name := t.until('>', "missing >, unterminated name")
			if name != "" && strings.Trim(name, digits) == "" {
				parts = append(parts, t.checkGroup(name, start))
			} else if number, ok := p.groupNumber(name); ok {
				parts = append(parts, number)
			} else {
				panic(value.Errorf("IndexError", "unknown group name '%s'", name))
			}
		case t.atGroupNumber():
			start := t.at
			parts = append(parts, t.checkGroup(t.takeFrom(digits, 2), start))
		case strings.ContainsAny(t.ahead(1), "xuUN"):
			panic(patternError(`bad escape \`+t.ahead(1), t.at-1))
		case strings.ContainsAny(t.ahead(1), letters+digits+`\`):
			parts = append(parts, string(t.escapedCharacter()))
		default:
			parts = append(parts, `\`)
		}
	}
	return parts
}

func (parts replacement) expand(m *match) string {
	var out strings.Builder
	for _, part := range parts {
		if number, ok := part.(int); ok {
			part = m.group(number, "")
		}
		out.WriteString(part.(string))
		value.CheckText(out.Len())
	}
	return out.String()
}
