package grammar

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

type tokenKind int

const (
	end tokenKind = iota
	// word and operator are the two ways to spell a name.
	word
	operator
	// reserved is a keyword or punctuation.
	reserved
	literal
	interpolated
)

type token struct {
	Span
	kind tokenKind
	text string
	// breaks counts the line ends before it.
	breaks int
	// partner is the position of an opening bracket's closing one.
	partner    int
	backquoted bool
	value      any
	// An interpolated string has texts around the tokens of its holes.
	texts []string
	holes [][]token
}

var keywords = setOf(`abstract case catch class def do else extends final finally for forSome if implicit import lazy match new
	object override package private protected return sealed throw trait try type val var while with yield _ : = => <- <: <% >: # @`)

var constants = map[string]any{"true": true, "false": false, "null": nil}

var arrows = strings.NewReplacer("⇒", "=>", "←", "<-", "→", "->")

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for _, w := range strings.Fields(words) {
		set[w] = true
	}
	return set
}

type lexer struct {
	source   string
	at, line int
	comments []Span
	nesting
}

func (l *lexer) rest() string { return l.source[l.at:] }

func (l *lexer) peek() rune {
	if l.at >= len(l.source) {
		return -1
	}
	r, _ := utf8.DecodeRuneInString(l.rest())
	return r
}

func (l *lexer) skip(bytes int) string {
	skipped := l.rest()[:bytes]
	l.at, l.line = l.at+bytes, l.line+strings.Count(skipped, "\n")
	return skipped
}

func (l *lexer) skipWhile(holds func(rune) bool) string {
	return l.skip(len(l.rest()) - len(strings.TrimLeftFunc(l.rest(), holds)))
}

func (l *lexer) here() Span { return Span{From: l.at, To: min(l.at+1, len(l.source)), Line: l.line} }

var closers = map[string]string{"(": ")", "[": "]", "{": "}"}

// tokens reads to the end of the text or, in a string's hole, to the end of the block that starts here.
func (l *lexer) tokens(inHole bool) (tokens []token) {
	defer l.enter(l.here())()
	var open []int
	for {
		t := l.next()
		if inHole && t.kind == end || t.kind == end && len(open) > 0 {
			opening := tokens[open[len(open)-1]]
			panic(mistake(opening.Span, "this %s is never closed", opening.text).hint("Add the {{.closer}} that ends it.", "closer", closers[opening.text]))
		}
		tokens = append(tokens, t)
		switch {
		case t.kind == end:
			return tokens
		case t.kind != reserved:
		case closers[t.text] != "":
			open = append(open, len(tokens)-1)
		case strings.Contains(")]}", t.text):
			if len(open) == 0 {
				panic(mistake(t.Span, "this %s closes nothing", t.text).hint("Remove it, or add the bracket that opens it."))
			}
			opening := &tokens[open[len(open)-1]]
			if closers[opening.text] != t.text {
				panic(mistake(t.Span, "'%s' expected but '%s' found", closers[opening.text], t.text).
					hint("The {{.opener}} on line {{.line}} is still open.", "opener", opening.text, "line", opening.Line))
			}
			opening.partner, open = len(tokens)-1, open[:len(open)-1]
			if inHole && len(open) == 0 {
				return append(tokens, token{Span: t.Span})
			}
		}
	}
}

// skipBlanks passes spaces and comments, and counts the line ends among them.
func (l *lexer) skipBlanks() (breaks int) {
	for {
		breaks = max(breaks, strings.Count(l.skipWhile(func(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' }), "\n"))
		start := l.here()
		switch {
		case strings.HasPrefix(l.rest(), "//"):
			l.skipWhile(func(r rune) bool { return r != '\n' && r != '\r' })
			l.comments = append(l.comments, Span{From: start.From, To: l.at, Line: start.Line})
		case strings.HasPrefix(l.rest(), "/*"):
			l.skipComment(start)
			breaks = max(breaks, min(1, l.line-start.Line))
		default:
			return breaks
		}
	}
}

func (l *lexer) skipComment(start Span) {
	l.skip(2)
	for depth := 1; depth > 0; {
		switch {
		case l.rest() == "":
			panic(mistake(start, "unclosed comment").hint("End it with */. In Scala, each /* inside a comment needs its own."))
		case strings.HasPrefix(l.rest(), "/*"):
			depth++
			l.skip(2)
		case strings.HasPrefix(l.rest(), "*/"):
			depth--
			l.skip(2)
		default:
			l.skip(1)
		}
	}
}

func isLetter(r rune) bool   { return unicode.IsLetter(r) || r == '_' || r == '$' }
func isWordPart(r rune) bool { return isLetter(r) || unicode.IsDigit(r) }

func isOperatorPart(r rune) bool {
	return strings.ContainsRune(`!#%&*+-/:<=>?@\^|~`, r) || r > utf8.RuneSelf && r != utf8.RuneError && unicode.In(r, unicode.Sm, unicode.So)
}

func (l *lexer) next() (t token) {
	t.breaks = l.skipBlanks()
	t.Span = l.here()
	switch r := l.peek(); {
	case r < 0:
	case number.MatchString(l.rest()):
		t.kind, t.value = literal, l.skip(len(number.FindString(l.rest())))
		t.value = numeral(t.value.(string))
	case r == '"':
		l.quoted(&t)
	case r == '\'':
		t.kind, t.value = literal, l.character()
	case r == '`':
		l.skip(1)
		t.kind, t.backquoted, t.text = word, true, l.skipWhile(func(r rune) bool { return r != '`' && r != '\n' })
		if l.peek() != '`' || t.text == "" {
			panic(mistake(t.Span, "unclosed quoted identifier"))
		}
		l.skip(1)
	case isLetter(r):
		l.word(&t)
	case isOperatorPart(r):
		if t.kind, t.text = operator, arrows.Replace(l.operator()); keywords[t.text] {
			t.kind = reserved
		}
	case strings.ContainsRune("()[]{},;.", r):
		t.kind, t.text = reserved, l.skip(1)
	default:
		panic(mistake(t.Span, "illegal character '%c'", r).hint(phrase.Worded, "text",
			cmp.Or(value.TypedSignHint(r), phrase.Say("It probably came with pasted text. Delete it, or type it again."))))
	}
	t.To = l.at
	return t
}

func (l *lexer) operator() string {
	start := l.at
	for isOperatorPart(l.peek()) && !strings.HasPrefix(l.rest(), "//") && !strings.HasPrefix(l.rest(), "/*") {
		l.skip(utf8.RuneLen(l.peek()))
	}
	return l.source[start:l.at]
}

func (l *lexer) word(t *token) {
	t.kind, t.text = word, l.skipWhile(isWordPart)
	if t.text != "_" && strings.HasSuffix(t.text, "_") {
		t.text += l.operator()
	}
	if constant, ok := constants[t.text]; ok {
		t.kind, t.value = literal, constant
	} else if keywords[t.text] {
		t.kind = reserved
	} else if l.peek() == '"' {
		t.kind = interpolated
		l.quoted(t)
	}
}
