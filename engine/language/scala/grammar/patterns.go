package grammar

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func (p *parser) pattern() Node {
	start := p.peek().Span
	choices := []Node{p.typedPattern()}
	for p.accept("|") {
		choices = append(choices, p.typedPattern())
	}
	if len(choices) == 1 {
		return choices[0]
	}
	return &Either{p.since(start), choices}
}

func (p *parser) typedPattern() Node {
	start := p.peek().Span
	pattern := p.infixPattern()
	if bind, ok := pattern.(*Bind); ok && bind.Pattern == nil && p.accept(":") {
		t := p.compoundType()
		return &Bind{p.since(start), bind.Name, &OfType{t.At, t}}
	}
	return pattern
}

func (p *parser) infixPattern() Node {
	start := p.peek().Span
	defer p.enter(start)()
	if p.peek().kind == word && p.ahead(1).is("@") {
		name := p.name()
		p.next()
		inner := p.infixPattern()
		return &Bind{p.since(start), name, inner}
	}
	left := p.simplePattern()
	for p.peek().isName() && !p.peek().is("|") && !p.atLineEnd() {
		op, right := p.next(), p.simplePattern
		if strings.HasSuffix(op.text, ":") {
			right = p.infixPattern
		}
		items := []Node{left, right()}
		left = &Extract{p.since(start), &Name{At{op.Span}, op.text}, items}
	}
	return left
}

func (p *parser) simplePattern() Node {
	t := p.peek()
	first, _ := utf8.DecodeRuneInString(t.text)
	switch {
	case p.accept("_"):
		if p.accept("*") {
			return &Rest{p.since(t.Span)}
		}
		return &Bind{At: At{t.Span}}
	case t.is("("):
		items := listed(p, "(", p.pattern)
		if len(items) == 1 {
			return items[0]
		} else if len(items) == 0 {
			return &Tuple{At: p.since(t.Span)}
		}
		return &Extract{At: p.since(t.Span), Items: items}
	case t.kind == literal || t.is("-"):
		return p.prefixed()
	case t.kind == interpolated:
		panic(unsupported(t.Span, "an interpolated string as a pattern"))
	case t.kind != word:
		panic(p.unexpected("a pattern"))
	case !unicode.IsUpper(first) && !t.backquoted && !p.ahead(1).is(".") && !p.ahead(1).is("("):
		return &Bind{At: At{t.Span}, Name: p.name()}
	}
	path := p.path()
	if !p.peek().is("(") {
		return path
	}
	items := listed(p, "(", p.pattern)
	return &Extract{p.since(t.Span), path, items}
}

// path reads a.b.c, and stops before a dot that no name follows.
func (p *parser) path() Node {
	start := p.peek().Span
	var path Node = &Name{At{start}, p.name()}
	for p.peek().is(".") && p.ahead(1).isName() {
		p.next()
		name := p.next()
		path = &Select{p.since(start), path, name.text, name.Span}
	}
	return path
}

// Dotted spells a path, and is empty for any other expression.
func Dotted(path Node) string {
	switch path := path.(type) {
	case *Name:
		return path.Name
	case *Select:
		if from := Dotted(path.From); from != "" {
			return from + "." + path.Name
		}
	}
	return ""
}

func (p *parser) typ() *Type {
	start := p.peek()
	defer p.enter(start.Span)()
	var params []*Type
	if start.is("(") && p.tokens[start.partner+1].is("=>") {
		params = listed(p, "(", p.typ)
	} else if params = []*Type{p.compoundType()}; !p.peek().is("=>") {
		return params[0]
	}
	p.expect("=>")
	params = append(params, p.typ())
	return &Type{p.since(start.Span), FunctionType, params}
}

// compoundType keeps the first of `A with B`.
func (p *parser) compoundType() *Type {
	first := p.simpleType()
	for p.accept("with") {
		p.simpleType()
	}
	return first
}

func (p *parser) simpleType() *Type {
	start, t := p.peek().Span, &Type{}
	switch {
	case p.peek().is("("):
		if t.Name, t.Args = TupleType, listed(p, "(", p.typ); len(t.Args) == 1 {
			return t.Args[0]
		}
	case p.accept("_"):
		t.Name = AnyType
		p.bounds()
	case p.peek().is("{"):
		panic(unsupported(start, "structural types"))
	case p.peek().kind != word:
		panic(p.unexpected("a type"))
	default:
		if t.Name = Dotted(p.path()); p.accept(".") {
			p.expect("type")
			t.Name = AnyType
		} else if p.peek().is("[") {
			t.Args = listed(p, "[", p.typ)
		}
	}
	t.At = p.since(start)
	return t
}

// bounds passes what a type parameter must conform to, which no value depends on.
func (p *parser) bounds() {
	for p.accept("<:") || p.accept(">:") || p.accept("<%") {
		p.typ()
	}
}
