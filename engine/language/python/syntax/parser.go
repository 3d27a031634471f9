package syntax

import "strings"

// DefaultNesting is how deeply [Parse] lets brackets, blocks and operators nest.
const DefaultNesting = 200

// Parse reads a program. Its error is always an [*Error].
func Parse(source string) (*File, error) {
	return ParsePart(source, Span{0, len(source), 1}, DefaultNesting, false)
}

// ParsePart is [Parse] for a part of a text, with another limit on nesting. A notebook's cell may be indented as a whole.
func ParsePart(source string, part Span, maxNesting int, isCell bool) (file *File, err error) {
	source = source[:part.To]
	l := lexer{source: source, offset: part.From, line: part.Line, indents: []int{0}, maxNesting: maxNesting, isCell: isCell}
	l.run()
	p := parser{source: source, tokens: l.tokens, maxNesting: maxNesting}
	defer func() {
		if failure := caught(recover()); failure != nil {
			file, err = nil, p.rootCause(failure, l.brackets)
		}
	}()
	p.advance()
	file = &File{Span: part, Comments: l.comments}
	for p.token.kind != tokenEnd {
		file.Body = append(file.Body, p.statement()...)
	}
	return file, nil
}

// ParseExpr reads text that holds one expression and nothing else.
func ParseExpr(source string) (Expr, error) {
	file, err := Parse(source)
	if err != nil {
		return nil, err
	}
	if len(file.Body) == 1 {
		if statement, ok := file.Body[0].(*ExprStmt); ok {
			return statement.Value, nil
		}
	}
	return nil, Errorf(file, "invalid syntax").hint("One expression is expected here.")
}

// caught returns the *Error that a recovered panic carried, and resumes any other panic.
func caught(recovered any) *Error {
	err, ok := recovered.(*Error)
	if !ok && recovered != nil {
		panic(recovered)
	}
	return err
}

type parser struct {
	source            string
	tokens            []token // those after token
	token             token
	end               int // where the last token of substance ended
	depth, maxNesting int
	inPattern         bool
}

// rootCause blames a bracket that is never closed for the confusion on the lines after it.
func (p *parser) rootCause(failure *Error, unclosed []token) *Error {
	if len(p.tokens) == 0 || len(unclosed) == 0 {
		return failure
	}
	last, _ := p.tokens[len(p.tokens)-1].value.(*Error)
	if open := unclosed[len(unclosed)-1]; last != nil && last.Span == open.Span && open.Line < p.token.Line {
		return last
	}
	return failure
}

func (p *parser) advance() token {
	passed := p.token
	if passed.kind >= tokenName {
		p.end = passed.To
	}
	if len(p.tokens) > 0 {
		p.token, p.tokens = p.tokens[0], p.tokens[1:]
	}
	if p.token.kind == tokenError {
		panic(p.token.value)
	}
	return passed
}

func (t token) is(symbol string) bool { return t.kind == tokenSymbol && t.text == symbol }

func (p *parser) at(symbol string) bool     { return p.token.is(symbol) }
func (p *parser) nextIs(symbol string) bool { return len(p.tokens) > 0 && p.tokens[0].is(symbol) }

func (p *parser) accept(symbol string) bool {
	found := p.at(symbol)
	if found {
		p.advance()
	}
	return found
}

func (p *parser) expect(symbol string) {
	switch {
	case p.accept(symbol):
	case strings.Contains(")]}", symbol) && p.startsExpression():
		panic(Errorf(p.token, "invalid syntax. Perhaps you forgot a comma?"))
	case strings.Contains(")]}", symbol):
		panic(p.unexpected())
	case symbol == ":" && p.at("="):
		panic(Errorf(p.token, "invalid syntax. Maybe you meant '==' instead of '='?"))
	default:
		panic(Errorf(p.token, "expected '%s'", symbol))
	}
}

func (p *parser) unexpected() *Error {
	err := Errorf(p.token, "invalid syntax")
	switch {
	case p.token.kind == tokenIndent && p.nextIs("."):
		return indentationError(p.tokens[0], "unexpected indent",
			`To go on with a chain of calls, end the line before with \ or put the whole chain in parentheses.`)
	case p.token.kind == tokenIndent:
		return indentationError(p.tokens[0], "unexpected indent", "Line this up with the statement before it.")
	case p.token.kind < tokenName:
		return err.hint("The line ends too early.")
	case p.at("<>"):
		return err.python2("write !=")
	case p.at("async"), p.at("await"):
		return unsupported(p.token, "async and await", "Call the function directly.")
	case p.at(">>") && p.nextIs(">"):
		return err.hint("Remove the >>> prompts, and the output between them.")
	}
	return err.hint("Python did not expect {{.text}} here.", "text", p.token.text)
}

// since returns the span from start to the end of the last token that was read.
func (p *parser) since(start Node) Span {
	span := start.Extent()
	span.To = p.end
	return span
}

func (p *parser) name() *Name {
	if p.token.kind != tokenName {
		panic(p.unexpected())
	}
	t := p.advance()
	return &Name{t.Span, t.text}
}

func (p *parser) descend() {
	if p.depth++; p.depth > p.maxNesting {
		panic(tooDeep(p.token, p.maxNesting))
	}
}

func (p *parser) ascend() { p.depth-- }

// commaSeparated calls item for each item before closer, and reads the closer.
func (p *parser) commaSeparated(closer string, item func()) {
	for !p.at(closer) {
		item()
		if !p.accept(",") {
			break
		}
	}
	p.expect(closer)
}

// separated reads one item, and another after each separator.
func separated[T any](p *parser, separator string, item func() T) []T {
	items := []T{item()}
	for p.accept(separator) {
		items = append(items, item())
	}
	return items
}
