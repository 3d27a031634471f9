package grammar

import (
	"cmp"
	"fmt"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// DefaultNesting is how deeply a program may nest unless the caller says otherwise.
const DefaultNesting = 200

// Error is a mistake in the text, or Scala that is not supported.
type Error struct {
	*value.Exception
	Span Span
}

func mistake(at Span, format string, args ...any) *Error {
	return &Error{value.Errorf("SyntaxError", format, args...), at}
}

func (e *Error) hint(text phrase.Phrase, args ...any) *Error {
	e.Exception = e.WithHint(text, args...)
	return e
}

func unsupported(at Span, what phrase.Phrase) *Error {
	return &Error{value.Unsupported("Shufflescope does not support {{.what}}", "what", what), at}
}

// TooDeep is the error for a program that nests beyond the limit.
func TooDeep(at Span, limit int) *Error {
	return &Error{value.OverLimit("the program nests more than {{.limit}} deep, which is the limit (--max-nesting)", "limit", limit).
		WithHint("Give some of the inner parts names of their own."), at}
}

type nesting struct{ depth, limit int }

func (n *nesting) enter(at Span) (leave func()) {
	if n.depth++; n.depth > n.limit {
		panic(TooDeep(at, n.limit))
	}
	return func() { n.depth-- }
}

type parser struct {
	tokens []token
	at     int
	// inBrackets is set where a line's end does not end a statement.
	inBrackets bool
	// placeholders are the underscores of the expression that is being read.
	placeholders []Param
	names        int
	file         *File
	nesting
}

// Parse reads a part of a program. Its spans count from the start of the whole.
func Parse(program string, part Span, limit int) (file *File, err *Error) {
	defer func() {
		thrown := recover()
		if err, _ = thrown.(*Error); err == nil && thrown != nil {
			panic(thrown)
		}
	}()
	code, answers := WithoutPrompts(program[part.From:part.To])
	l := lexer{source: program[:part.From] + code, at: part.From, line: max(1, part.Line), nesting: nesting{limit: cmp.Or(limit, DefaultNesting)}}
	p := parser{tokens: l.tokens(false), nesting: l.nesting, file: &File{Answers: answers}}
	p.file.Comments, p.file.Statements = l.comments, p.statements()
	if p.peek().kind != end {
		panic(p.unexpected("a statement"))
	}
	return p.file, nil
}

// ParseSignature reads a declaration such as map[B](f: A => B): List[B], which must be well formed.
func ParseSignature(text string) Signature {
	l := lexer{source: text, nesting: nesting{limit: DefaultNesting}}
	p := parser{tokens: l.tokens(false), nesting: l.nesting, file: &File{}}
	signature := p.signature()
	if p.peek().kind != end {
		panic(fmt.Sprintf("the signature %q is malformed", text))
	}
	return signature
}

// ParseType is [ParseSignature] for a type.
func ParseType(text string) *Type { return ParseSignature("it: " + text).Result }

func (p *parser) peek() *token       { return p.ahead(0) }
func (p *parser) ahead(n int) *token { return &p.tokens[min(p.at+n, len(p.tokens)-1)] }

func (p *parser) next() *token {
	t := p.peek()
	p.at = min(p.at+1, len(p.tokens)-1)
	return t
}

func (t *token) is(text string) bool {
	return t.text == text && (t.kind == reserved || t.kind == operator)
}
func (t *token) isName() bool { return t.kind == word || t.kind == operator }

func (p *parser) accept(text string) bool {
	found := p.peek().is(text)
	if found {
		p.next()
	}
	return found
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		panic(p.unexpected("'" + text + "'"))
	}
}

func (p *parser) name() string {
	if !p.peek().isName() {
		panic(p.unexpected("a name"))
	}
	return p.next().text
}

func (p *parser) unexpected(wanted string) *Error {
	t := p.peek()
	found := "'" + t.text + "'"
	switch t.kind {
	case end:
		found, t = "the end of the program", &p.tokens[max(0, p.at-1)]
	case literal, interpolated:
		found = "a literal"
	}
	return mistake(t.Span, "%s expected but %s found", wanted, found).hint("Look just before this place for something missing, such as a comma, a dot or a bracket.")
}

// since is the text from a place to the last token that was read.
func (p *parser) since(start Span) At {
	start.To = max(start.From, p.tokens[max(0, p.at-1)].To)
	return At{start}
}

var continuers = setOf(`catch else extends finally forSome match with yield , . ; : = => <- <: <% >: # [ ) ] }`)

// atLineEnd reports whether a statement that could end here does. A line that starts with a dot goes on with the last.
func (p *parser) atLineEnd() bool {
	t := p.peek()
	return !p.inBrackets && t.breaks > 0 && (t.kind != reserved || !continuers[t.text])
}

// continuesWith reports whether the statement goes on with a token. A brace may stand on the next line.
func (p *parser) continuesWith(text string) bool {
	return p.peek().is(text) && (!p.atLineEnd() || text == "{" && p.peek().breaks == 1)
}

// within reads what stands in a pair of brackets.
func (p *parser) within(opening string, read func()) {
	defer p.enter(p.peek().Span)()
	outer := p.inBrackets
	p.expect(opening)
	p.inBrackets = opening != "{"
	read()
	p.expect(closers[opening])
	p.inBrackets = outer
}

// listed reads the items between a pair of brackets, which may end in a comma.
func listed[T any](p *parser, opening string, item func() T) (items []T) {
	p.within(opening, func() {
		for !p.peek().is(closers[opening]) {
			if items = append(items, item()); !p.accept(",") {
				return
			}
		}
	})
	return items
}

func (p *parser) atBlockEnd() bool {
	t := p.peek()
	return t.kind == end || t.is("}") || t.is("case") && !p.ahead(1).is("class") && !p.ahead(1).is("object")
}

func (p *parser) statements() (statements []Node) {
	for {
		for p.accept(";") {
		}
		if p.atBlockEnd() {
			return statements
		}
		statements = append(statements, p.statement()...)
		if !p.atBlockEnd() && !p.peek().is(";") && p.peek().breaks == 0 {
			panic(p.unexpected("the end of the statement"))
		}
	}
}

// freshName is one that no program can spell.
func (p *parser) freshName() string {
	p.names++
	return fmt.Sprint("x ", p.names)
}
