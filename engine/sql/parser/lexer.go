package parser

import (
	"shufflescope/engine/phrase"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken    tokenKind = iota
	wordToken             // a keyword or a bare name
	quotedToken           // a name in backticks
	stringToken
	numberToken
	symbolToken
)

type token struct {
	kind tokenKind
	text string
	// key is what keywords and symbols are matched against: a word in capitals, or a symbol.
	key      string
	from, to int
}

var longSymbols = []string{"/*+", "<=>", ">>>", "<=", ">=", "<>", "!=", "==", "||", "|>", "->", "=>", "::", "<<", ">>"}

// tokenize fills p.tokens, which ends with an endToken.
func (p *parser) tokenize() {
	inHint := false
	for at := 0; at < len(p.text); {
		rest := p.text[at:]
		first, size := utf8.DecodeRuneInString(rest)
		next := token{kind: symbolToken, from: at}
		switch {
		case unicode.IsSpace(first):
			at += size
			continue
		case strings.HasPrefix(rest, "--"):
			comment, _, _ := strings.Cut(rest, "\n")
			at += len(comment)
			continue
		case strings.HasPrefix(rest, "/*") && !strings.HasPrefix(rest, "/*+"):
			comment, _, closed := strings.Cut(rest[2:], "*/")
			if !closed {
				p.failAt(at, at+2, "This comment is never closed.", phrase.Say("End it with */."))
			}
			at += len(comment) + 4
			continue
		case first == '`', first == '"' && p.rules.DoubleQuotedNames:
			next.kind = quotedToken
			next.text, size = p.quoted(at, true)
		case first == '\'' || first == '"':
			next.kind = stringToken
			next.text, size = p.quoted(at, false)
		case (first == 'r' || first == 'R') && len(rest) > 1 && (rest[1] == '\'' || rest[1] == '"'):
			next.kind = stringToken
			next.text, size = p.quoted(at+1, true)
			size++
		case isWordRune(first) || first == '.' && digitsIn(rest[1:]) > 0 && !p.followsName(at):
			next.kind, size = wordOrNumber(rest)
		case inHint && strings.HasPrefix(rest, "*/"):
			size, inHint = 2, false
		default:
			for _, symbol := range longSymbols {
				if strings.HasPrefix(rest, symbol) {
					size, inHint = len(symbol), inHint || symbol == "/*+"
					break
				}
			}
		}
		if next.kind != stringToken && next.kind != quotedToken {
			next.text, next.key = rest[:size], strings.ToUpper(rest[:size])
		}
		at += size
		next.to = at
		p.tokens = append(p.tokens, next)
	}
	p.tokens = append(p.tokens, token{from: len(p.text), to: len(p.text)})
}

func (p *parser) followsName(at int) bool {
	last := len(p.tokens) - 1
	return last >= 0 && p.tokens[last].to == at && (p.tokens[last].kind == wordToken || p.tokens[last].kind == quotedToken)
}

func isWordRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func digitsIn(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }

// wordOrNumber measures a token. A name may begin with digits, as in 2nd.
func wordOrNumber(text string) (tokenKind, int) {
	word := func(from int) int { return len(text) - len(strings.TrimLeftFunc(text[from:], isWordRune)) }
	size := digitsIn(text)
	if size == 0 && text[0] != '.' {
		return wordToken, word(0)
	}
	if strings.HasPrefix(text[size:], ".") {
		size += 1 + digitsIn(text[size+1:])
	}
	for _, exponent := range []string{"e", "E", "e-", "E-", "e+", "E+"} {
		if rest, ok := strings.CutPrefix(text[size:], exponent); ok && digitsIn(rest) > 0 {
			size += len(exponent) + digitsIn(rest)
			break
		}
	}
	end := word(size)
	if _, ok := numberSuffixes[strings.ToUpper(text[size:end])]; ok || end == size {
		return numberToken, end
	}
	return wordToken, end
}

var escapes = map[byte]string{'0': "\x00", 'b': "\b", 'n': "\n", 'r': "\r", 't': "\t", 'Z': "\x1a", '%': `\%`, '_': `\_`}

// quoted reads the quoted text that starts at a position. A doubled quote stands for itself.
func (p *parser) quoted(start int, raw bool) (text string, size int) {
	quote := p.text[start]
	var read strings.Builder
	for i := start + 1; i < len(p.text); i++ {
		c, more := p.text[i], i+1 < len(p.text)
		switch {
		case c == quote && more && p.text[i+1] == quote:
			read.WriteByte(c)
			i++
		case c == quote:
			return read.String(), i + 1 - start
		case c == '\\' && more && !raw:
			i++
			if code, err := strconv.ParseUint(p.text[i+1:min(i+5, len(p.text))], 16, 16); p.text[i] == 'u' && err == nil {
				read.WriteRune(rune(code))
				i += 4
			} else if escaped, ok := escapes[p.text[i]]; ok {
				read.WriteString(escaped)
			} else {
				read.WriteByte(p.text[i])
			}
		default:
			read.WriteByte(c)
		}
	}
	p.failAt(start, start+1, "This quote is never closed.", phrase.Say("End it with {{.quote}}.", "quote", string(quote)))
	return "", 0
}
