package syntax

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"shufflescope/engine/value"
)

type tokenKind int

const (
	tokenEnd tokenKind = iota
	tokenNewline
	tokenIndent
	tokenDedent
	tokenName
	tokenSymbol // a keyword, an operator or punctuation
	tokenNumber
	tokenString
	tokenFStringStart
	tokenFStringText
	tokenFStringEnd
	tokenMagic
	tokenError // value is the *Error, which the parser throws if it gets that far
)

type token struct {
	Span
	kind  tokenKind
	text  string
	value any
}

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	keywords = setOf(`False None True and as assert async await break class continue def del elif else except
		finally for from global if import in is lambda nonlocal not or pass raise return try while with yield`)
	operators = setOf(`**= //= >>= <<= ... ** // >> << <= >= == != <> -> := += -= *= /= %= &= |= ^= @=
		+ - * / % & | ^ ~ @ < > = ( ) [ ] { } , : . ;`)
	stringPrefixes = setOf("r u b f br rb fr rf")
	numberPattern  = regexp.MustCompile(`^(?i:0x(_?[0-9a-f])+|0o(_?[0-7])+|0b(_?[01])+|` +
		`(\d(_?\d)*(\.(\d(_?\d)*)?)?|\.\d(_?\d)*)(e[-+]?\d(_?\d)*)?)`)
)

// IsKeyword reports whether Python reserves a word.
func IsKeyword(word string) bool { return keywords[word] }

// IsIdentifier reports whether word is spelt like a name.
func IsIdentifier(word string) bool { return word != "" && nameLength(word) == len(word) }

func nameLength(text string) int {
	for i, r := range text {
		if r != '_' && !unicode.IsLetter(r) && (i == 0 || !unicode.In(r, unicode.Nd, unicode.Mn, unicode.Mc)) {
			return i
		}
	}
	return len(text)
}

type lexer struct {
	source       string
	offset, line int
	maxNesting   int
	// isCell is set for a notebook's cell, and margin is how far its first line is indented.
	isCell   bool
	margin   int
	tokens   []token
	comments []Span
	indents  []int
	brackets []token
}

func (l *lexer) run() {
	defer func() {
		if err := caught(recover()); err != nil {
			l.tokens = append(l.tokens, token{Span: err.Span, kind: tokenError, value: err})
		}
	}()
	l.skip("\ufeff")
	for l.offset < len(l.source) {
		l.logicalLine()
	}
	l.indentTo(0)
	l.emit(tokenEnd, l.here(), nil)
}

func (l *lexer) rest() string { return l.source[l.offset:] }
func (l *lexer) here() Span   { return Span{l.offset, l.offset, l.line} }

// ahead returns the span of the next bytes.
func (l *lexer) ahead(bytes int) Span {
	return Span{l.offset, min(l.offset+bytes, len(l.source)), l.line}
}

func (l *lexer) skip(text string) bool {
	found := strings.HasPrefix(l.rest(), text)
	if found {
		l.offset += len(text)
	}
	return found
}

func (l *lexer) skipLineEnd() bool {
	found := l.skip("\n") || l.skip("\r\n") || l.skip("\r")
	if found {
		l.line++
	}
	return found
}

func (l *lexer) atLineEnd() bool {
	return l.offset == len(l.source) || l.source[l.offset] == '\n' || l.source[l.offset] == '\r'
}

func (l *lexer) skipToLineEnd() {
	for !l.atLineEnd() {
		l.offset++
	}
}

func (l *lexer) emit(kind tokenKind, start Span, v any) token {
	start.To = l.offset
	t := token{start, kind, start.Text(l.source), v}
	l.tokens = append(l.tokens, t)
	return t
}

func (l *lexer) logicalLine() {
	column := l.indentation()
	if !l.atLineEnd() && l.source[l.offset] != '#' {
		if l.isCell && len(l.tokens) == 0 {
			l.margin = column
		}
		l.indentTo(max(0, column-l.margin))
		l.magic()
		for l.skipSpace(); !l.atLineEnd(); l.skipSpace() {
			l.token()
		}
		l.emit(tokenNewline, l.here(), nil)
	}
	l.skipSpace()
	l.skipLineEnd()
}

func (l *lexer) indentation() (column int) {
	for {
		switch {
		case l.skip(" "):
			column++
		case l.skip("\t"):
			column += 8 - column%8
		case l.skip("\f"):
			column = 0
		default:
			return column
		}
	}
}

func (l *lexer) indentTo(column int) {
	if column > l.indents[len(l.indents)-1] {
		l.indents = append(l.indents, column)
		l.emit(tokenIndent, l.here(), nil)
	}
	for column < l.indents[len(l.indents)-1] {
		l.indents = l.indents[:len(l.indents)-1]
		l.emit(tokenDedent, l.here(), nil)
	}
	if column != l.indents[len(l.indents)-1] {
		panic(indentationError(l.ahead(1), "unindent does not match any outer indentation level",
			"Line this up with an earlier line. Look for tabs among the spaces: a tab reaches the next multiple of 8."))
	}
}

// magic reads a notebook's magic or shell line. What follows %time is a statement, which still runs.
func (l *lexer) magic() {
	start := l.here()
	switch {
	case l.skip("%time "), l.skip("%timeit "):
	case l.skip("%"), l.skip("!"):
		l.skipToLineEnd()
	default:
		return
	}
	l.emit(tokenMagic, start, nil)
}

// skipSpace skips blanks, comments and the line ends that do not end a statement.
func (l *lexer) skipSpace() {
	for {
		start := l.here()
		switch {
		case l.skip(" "), l.skip("\t"), l.skip("\f"):
		case l.skip("#"):
			l.skipToLineEnd()
			l.comments = append(l.comments, Span{start.From, l.offset, l.line})
		case l.skip(`\`):
			if !l.skipLineEnd() {
				panic(Errorf(Span{start.From, l.offset, l.line}, "unexpected character after line continuation character").
					hint("Nothing may follow the backslash on its line, not even a space or a comment."))
			}
		case len(l.brackets) == 0:
			return
		case l.offset == len(l.source):
			open := l.brackets[len(l.brackets)-1]
			panic(Errorf(open, "'%s' was never closed", open.text).hint("Add the missing '{{.closer}}'.", "closer", closers[open.text]))
		case !l.skipLineEnd():
			return
		}
	}
}

func (l *lexer) token() {
	start, rest := l.here(), l.rest()
	word := rest[:nameLength(rest)]
	l.offset += len(word)
	quoted := strings.HasPrefix(l.rest(), `"`) || strings.HasPrefix(l.rest(), "'")
	switch {
	case quoted && (word == "" || stringPrefixes[strings.ToLower(word)]):
		l.stringLiteral(start, strings.ToLower(word))
	case keywords[word]:
		l.emit(tokenSymbol, start, nil)
	case word != "":
		l.emit(tokenName, start, nil)
	case isDigit(rest[0]) || rest[0] == '.' && len(rest) > 1 && isDigit(rest[1]):
		l.number()
	default:
		l.operator()
	}
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func (l *lexer) number() {
	text := numberPattern.FindString(l.rest())
	at := l.ahead(len(text))
	l.offset = at.To
	digits := strings.ToLower(strings.ReplaceAll(text, "_", ""))
	switch suffix := l.rest()[:nameLength(l.rest())]; {
	case suffix == "j" || suffix == "J":
		panic(unsupported(at, "complex numbers", "Keep the two parts in a tuple."))
	case suffix == "L":
		panic(Errorf(at, "invalid decimal literal").python2("leave out the L"))
	case suffix != "" && !keywords[suffix]:
		panic(Errorf(at, "invalid decimal literal").hint("A name cannot start with a digit."))
	case !strings.HasPrefix(digits, "0x") && strings.ContainsAny(digits, ".e"):
		f, _ := strconv.ParseFloat(digits, 64) // too large is infinity, as in Python
		l.emit(tokenNumber, at, f)
	case digits[0] == '0' && strings.Trim(digits, "0") != "" && isDigit(digits[1]):
		panic(Errorf(at, "leading zeros in decimal integer literals are not permitted; use an 0o prefix for octal integers"))
	case len(digits) > value.MaxDigits:
		panic(Errorf(at, "Exceeds the limit (%d digits) for integer string conversion", value.MaxDigits))
	default:
		n, _ := new(big.Int).SetString(digits, 0)
		l.emit(tokenNumber, at, value.Int(n))
	}
}

var closers = map[string]string{"(": ")", "[": "]", "{": "}"}

func (l *lexer) operator() {
	for size := 3; size > 0; size-- {
		if at := l.ahead(size); operators[at.Text(l.source)] {
			l.offset = at.To
			l.matchBracket(l.emit(tokenSymbol, at, nil))
			return
		}
	}
	r, size := utf8.DecodeRuneInString(l.rest())
	err := Errorf(l.ahead(size), "invalid character '%c' (%U)", r, r)
	switch {
	case value.TypedSignHint(r) != "":
		err.Hint = value.TypedSignHint(r)
	case r == '`':
		err.python2("write repr(x)")
	case !unicode.IsPrint(r):
		err.Message = Errorf(err.Span, "invalid non-printable character %U", r).Message
		err.hint("It is invisible, and probably came with pasted text. Delete it, or type a plain space.")
	}
	panic(err)
}

func (l *lexer) matchBracket(t token) {
	switch t.text {
	case "(", "[", "{":
		if l.brackets = append(l.brackets, t); len(l.brackets) > l.maxNesting {
			panic(tooDeep(t, l.maxNesting))
		}
	case ")", "]", "}":
		if len(l.brackets) == 0 {
			panic(Errorf(t, "unmatched '%s'", t.text).hint("Remove it, or add the bracket that it should close."))
		}
		open := l.brackets[len(l.brackets)-1]
		if closers[open.text] != t.text {
			panic(Errorf(t, "closing parenthesis '%s' does not match opening parenthesis '%s'", t.text, open.text).
				hint("The '{{.text}}' on line {{.line}} is still open.", "text", open.text, "line", open.Line))
		}
		l.brackets = l.brackets[:len(l.brackets)-1]
	}
}
