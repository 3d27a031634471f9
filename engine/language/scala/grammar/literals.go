package grammar

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"

	"shufflescope/engine/jvm"
)

var (
	number    = regexp.MustCompile(`^(?:0[xX][\da-fA-F_]+[lL]?|\d[\d_]*[lL]|(?:\d[\d_]*(?:\.\d[\d_]*)?|\.\d[\d_]*)(?:[eE][+-]?\d+)?[fFdD]?)`)
	character = regexp.MustCompile(`^'(\\u+[\da-fA-F]{4}|\\.|[^\\\n])'`)
	escape    = regexp.MustCompile(`(?:\\u+[\da-fA-F]{4})+|(?s:\\.?)`)
	unit      = regexp.MustCompile(`[\da-fA-F]{4}`)
)

// numeral is a number's text. The parser reads it, since its range depends on a minus before it.
type numeral string

func (n numeral) value(sign string, at Span) any {
	text := strings.ToLower(strings.ReplaceAll(string(n), "_", ""))
	digits, isHex := strings.CutPrefix(text, "0x")
	digits, isLong := strings.CutSuffix(digits, "l")
	switch {
	case isHex:
		if bits, err := strconv.ParseUint(digits, 16, 64); err == nil && (isLong || bits < 1<<32) {
			if sign != "" {
				bits = -bits
			}
			if isLong {
				return jvm.Long(bits)
			}
			return int64(int32(bits))
		}
	case strings.HasSuffix(text, "f"):
		f, _ := strconv.ParseFloat(sign+text[:len(text)-1], 32)
		return jvm.Float(f)
	case strings.ContainsAny(text, ".ed"):
		f, _ := strconv.ParseFloat(sign+strings.TrimSuffix(text, "d"), 64)
		return f
	default:
		if whole, err := strconv.ParseInt(sign+digits, 10, 64); err == nil && isLong {
			return jvm.Long(whole)
		} else if err == nil && whole == int64(int32(whole)) {
			return whole
		}
	}
	panic(mistake(at, "integer number too large").hint("An Int ends at 2147483647. Write a Long with an L after it, as in 3000000000L."))
}

func (l *lexer) character() any {
	at := l.here()
	if match := character.FindStringSubmatch(l.rest()); match != nil {
		l.skip(len(match[0]))
		if units := utf16.Encode([]rune(Unescape(match[1], at))); len(units) == 1 {
			return jvm.Char(units[0])
		}
	} else if l.skip(1); isLetter(l.peek()) {
		if name := l.skipWhile(isWordPart); l.peek() != '\'' {
			return Symbol(name)
		}
	}
	panic(mistake(at, "unclosed character literal").hint(`Single quotes hold one character. Put a string in double quotes: "like this".`))
}

// Unescape replaces \n and its like in the text of a string at some place.
func Unescape(text string, at Span) string {
	return escape.ReplaceAllStringFunc(text, func(sequence string) string {
		if len(sequence) > 2 && sequence[1] == 'u' {
			var units []uint16
			for _, digits := range unit.FindAllString(sequence, -1) {
				n, _ := strconv.ParseUint(digits, 16, 16)
				units = append(units, uint16(n))
			}
			return string(utf16.Decode(units))
		}
		if i := strings.Index(`btnfr"'\`, sequence[1:]); len(sequence) == 2 && i >= 0 {
			return "\b\t\n\f\r\"'\\"[i : i+1]
		}
		panic(mistake(at, "invalid escape character in %s", sequence).hint(`Write a backslash twice, as in "\\s+", or put the text in triple quotes.`))
	})
}

// quoted reads a string, with its holes if the token is interpolated.
func (l *lexer) quoted(t *token) {
	quote := `"`
	if strings.HasPrefix(l.rest(), `"""`) {
		quote = `"""`
	}
	l.skip(len(quote))
	var text strings.Builder
	for !strings.HasPrefix(l.rest(), quote) || quote != `"` && strings.HasPrefix(l.rest(), `""""`) {
		switch r := l.peek(); {
		case r < 0 || r == '\n' && quote == `"`:
			panic(mistake(t.Span, "unclosed string literal").hint("End it with a quote. Only a string in triple quotes can have several lines."))
		case r == '\\' && quote == `"` && (strings.HasPrefix(l.rest(), `\\`) || strings.HasPrefix(l.rest(), `\"`)):
			text.WriteString(l.skip(2))
		case r != '$' || t.kind != interpolated:
			text.WriteString(l.skip(1))
		case strings.HasPrefix(l.rest(), "$$") || strings.HasPrefix(l.rest(), `$"`):
			text.WriteString(l.skip(2)[1:])
		default:
			l.skip(1)
			t.texts, t.holes = append(t.texts, text.String()), append(t.holes, l.hole())
			text.Reset()
		}
	}
	l.skip(len(quote))
	switch {
	case t.kind == interpolated:
		t.texts = append(t.texts, text.String())
	case quote == `"`:
		t.kind, t.value = literal, Unescape(text.String(), t.Span)
	default:
		t.kind, t.value = literal, text.String()
	}
}

func (l *lexer) hole() []token {
	if l.peek() == '{' {
		return l.tokens(true)
	}
	name := token{Span: l.here(), kind: word}
	if !isLetter(l.peek()) {
		panic(mistake(name.Span, "invalid string interpolation").hint("After $ comes a name or {…}. Write $$ for a dollar sign."))
	}
	name.text = l.skipWhile(func(r rune) bool { return isWordPart(r) && r != '$' })
	name.To = l.at
	return []token{name, {Span: name.Span}}
}
