package syntax

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"shufflescope/engine/value"
)

// literal is a string literal that is being read.
type literal struct {
	start                 Span
	quote                 string
	raw, bytes, formatted bool
}

func (l *lexer) stringLiteral(start Span, prefix string) {
	quote := l.rest()[:1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(l.rest(), triple) {
		quote = triple
	}
	l.offset += len(quote)
	start.To = l.offset
	s := literal{start, quote, strings.Contains(prefix, "r"), strings.Contains(prefix, "b"), strings.Contains(prefix, "f")}
	if s.formatted {
		l.emit(tokenFStringStart, start, nil)
		l.formattedParts(s, false)
		if !l.skip(quote) {
			panic(Errorf(l.ahead(1), "f-string: single '}' is not allowed").hint("Write }} for a brace."))
		}
		l.emit(tokenFStringEnd, l.here(), nil)
		return
	}
	text := l.characters(s, false)
	l.skip(quote)
	if s.bytes {
		l.emit(tokenString, start, value.Bytes(text))
	} else {
		l.emit(tokenString, start, text)
	}
}

// characters reads up to the closing quote or, in an f-string, a brace that is not doubled.
func (l *lexer) characters(s literal, inFormat bool) string {
	var text []byte
	for !strings.HasPrefix(l.rest(), s.quote) {
		switch {
		case l.atLineEnd():
			if len(s.quote) == 1 || !l.skipLineEnd() {
				panic(l.unterminated(s))
			}
			text = append(text, '\n')
		case l.skip(`\`):
			text = l.escape(s, text)
		case s.formatted && !inFormat && (l.skip("{{") || l.skip("}}")):
			text = append(text, l.source[l.offset-1])
		case s.formatted && (l.rest()[0] == '{' || l.rest()[0] == '}'):
			return string(text)
		case s.bytes && l.rest()[0] >= utf8.RuneSelf:
			panic(Errorf(s.start, "bytes can only contain ASCII literal characters"))
		default:
			text = append(text, l.rest()[0])
			l.offset++
		}
	}
	return string(text)
}

func (l *lexer) unterminated(s literal) *Error {
	kind := "string"
	if len(s.quote) == 3 {
		kind = "triple-quoted string"
	}
	return Errorf(s.start, "unterminated %s literal (detected at line %d)", kind, l.line).hint("Close it with {{.quote}}.", "quote", s.quote)
}

var (
	simpleEscapes = map[byte]byte{
		'n': '\n', 't': '\t', 'r': '\r', 'a': '\a', 'b': '\b', 'f': '\f', 'v': '\v', '\\': '\\', '\'': '\'', '"': '"',
	}
	hexEscapeDigits = map[byte]int{'x': 2, 'u': 4, 'U': 8}
)

// escape appends what the text after a backslash stands for.
func (l *lexer) escape(s literal, text []byte) []byte {
	if l.atLineEnd() {
		if l.skipLineEnd() && s.raw {
			return append(text, '\\', '\n')
		}
		return text
	}
	letter := l.rest()[0]
	meaning, simple := simpleEscapes[letter]
	var code uint64
	switch {
	case simple && s.raw:
		l.offset++
		return append(text, '\\', letter)
	case simple:
		l.offset++
		return append(text, meaning)
	case s.raw:
		return append(text, '\\')
	case '0' <= letter && letter <= '7':
		for end := l.ahead(3).To; l.offset < end && '0' <= l.rest()[0] && l.rest()[0] <= '7'; l.offset++ {
			code = code*8 + uint64(l.rest()[0]-'0')
		}
	case letter == 'x' || !s.bytes && hexEscapeDigits[letter] > 0:
		code = l.hexEscape(letter)
	case letter == 'N' && !s.bytes:
		panic(unsupported(l.ahead(1), `\N{…} escapes`, `Type the character itself. For a backslash, write \\.`))
	default:
		return append(text, '\\')
	}
	if s.bytes {
		return append(text, byte(code))
	}
	return utf8.AppendRune(text, rune(code))
}

func (l *lexer) hexEscape(letter byte) uint64 {
	count := hexEscapeDigits[letter]
	at := l.ahead(1 + count)
	digits := at.Text(l.source)[1:]
	code, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) < count || code > utf8.MaxRune {
		panic(Errorf(l.ahead(1), `(unicode error) truncated \%c%s escape`, letter, strings.Repeat("X", count)).
			hint(`A backslash starts an escape. For a Windows path, put r before the opening quote.`))
	}
	if !utf8.ValidRune(rune(code)) {
		panic(unsupported(at, "surrogate code points in strings", `Write the whole character, as \U0001F600.`))
	}
	l.offset = at.To
	return code
}

// formattedParts reads the text and the fields of an f-string, or of a format within one.
func (l *lexer) formattedParts(s literal, inFormat bool) {
	for {
		start := l.here()
		if text := l.characters(s, inFormat); text != "" {
			l.emit(tokenFStringText, start, text)
		}
		if !strings.HasPrefix(l.rest(), "{") {
			return
		}
		l.field(s)
	}
}

func (l *lexer) field(s literal) {
	l.operator()
	depth := len(l.brackets)
	for len(l.brackets) >= depth {
		l.skipSpace()
		start, outermost := l.here(), len(l.brackets) == depth
		switch {
		case outermost && !strings.HasPrefix(l.rest(), "!=") && l.skip("!"):
			l.emit(tokenSymbol, start, nil)
		case outermost && l.skip(":"):
			l.emit(tokenSymbol, start, nil)
			l.formattedParts(s, true)
			if !strings.HasPrefix(l.rest(), "}") {
				panic(Errorf(l.ahead(1), "f-string: expecting '}'"))
			}
		default:
			l.token()
		}
	}
}
