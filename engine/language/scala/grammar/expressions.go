package grammar

import (
	"slices"
	"strings"
	"unicode/utf8"
)

func (p *parser) expression() Node { return p.expressionIn(false) }

// expressionIn makes a lambda of an expression that holds underscores, unless it is nothing but one.
func (p *parser) expressionIn(block bool) Node {
	defer p.enter(p.peek().Span)()
	outer := p.placeholders
	p.placeholders = nil
	e := p.bareExpression(block)
	own := p.placeholders
	p.placeholders = outer
	if len(own) == 0 {
		return e
	}
	inner := e
	if ascribed, ok := e.(*Ascribed); ok {
		inner = ascribed.Value
	}
	if name, ok := inner.(*Name); !ok || name.Name != own[0].Name {
		return &Lambda{At{e.Extent()}, own, e}
	}
	if inner != e {
		own[0].Type = e.(*Ascribed).Type
	}
	p.placeholders = append(outer, own...)
	return inner
}

func (p *parser) bareExpression(block bool) Node {
	start := p.peek().Span
	if params, ok := p.lambdaParams(block); ok {
		body := p.body(block)
		return &Lambda{p.since(start), params, body}
	}
	if control := p.control(); control != nil {
		return control
	}
	e := p.infix(0)
	switch {
	case p.accept("="):
		assigned := p.expression()
		return &Assign{p.since(start), e, assigned}
	case p.peek().is(":") && !p.ahead(1).is("_"):
		if p.next(); p.peek().is("@") {
			p.annotations()
			return e
		}
		t := p.typ()
		return &Ascribed{p.since(start), e, t}
	}
	for p.accept("match") {
		cases := p.cases()
		e = &Match{p.since(start), e, cases}
	}
	return e
}

// body is a lambda's. At the start of a block, that is the rest of the block.
func (p *parser) body(block bool) Node {
	if !block {
		return p.expression()
	}
	start := p.peek().Span
	statements := p.statements()
	return &Block{p.since(start), statements}
}

// lambdaParams reads up to the arrow, if a lambda starts here.
func (p *parser) lambdaParams(block bool) (params []Param, ok bool) {
	param := func(typ func() *Type) (param Param) {
		if p.accept("_") {
			param.Name = p.freshName()
		} else {
			param.Name = p.name()
		}
		if p.accept(":") {
			param.Type = typ()
		}
		return param
	}
	first, start := p.peek(), p.at
	switch {
	case first.is("(") && p.tokens[first.partner+1].is("=>"):
		params = listed(p, "(", func() Param { return param(p.typ) })
	case first.kind != word && !first.is("_"):
		return nil, false
	case p.ahead(1).is("=>") || block && p.ahead(1).is(":"):
		params = []Param{param(p.simpleType)}
	}
	if ok = p.at > start && p.accept("=>"); !ok {
		p.at = start
	}
	return params, ok
}

// IsAssignment reports whether an operator is one such as +=.
func IsAssignment(op string) bool {
	first, _ := utf8.DecodeRuneInString(op)
	return isOperatorPart(first) && strings.HasSuffix(op, "=") && first != '=' && !slices.Contains([]string{"<=", ">=", "!="}, op)
}

// precedence goes by an operator's first character.
func precedence(op string) int {
	first, _ := utf8.DecodeRuneInString(op)
	if IsAssignment(op) {
		return 0
	} else if !isOperatorPart(first) {
		return 1
	}
	levels := []string{"|", "^", "&", "=!", "<>", ":", "+-", "*/%"}
	if level := slices.IndexFunc(levels, func(level string) bool { return strings.ContainsRune(level, first) }); level >= 0 {
		return 2 + level
	}
	return 2 + len(levels)
}

var starters = setOf("( { _ new")

func (p *parser) infix(least int) Node {
	start := p.peek().Span
	left := p.prefixed()
	for p.peek().isName() && !p.atLineEnd() && precedence(p.peek().text) >= least {
		op := p.next()
		if t := p.peek(); t.kind == end || t.kind == reserved && !starters[t.text] || op.kind == word && t.breaks > 1 && !p.inBrackets {
			return &Select{p.since(start), left, op.text, op.Span}
		}
		leave := p.enter(op.Span)
		if strings.HasSuffix(op.text, ":") { // it belongs to its right operand
			right := p.infix(precedence(op.text))
			left = &Apply{p.since(start), &Select{p.since(start), right, op.text, op.Span}, []Arg{{Value: left}}, true}
		} else {
			method := &Select{p.since(start), left, op.text, op.Span}
			args := p.operands(precedence(op.text) + 1)
			left = &Apply{p.since(start), method, args, true}
		}
		leave()
	}
	return left
}

// operands reads an operator's right side. `a op (b, c)` has two.
func (p *parser) operands(least int) (args []Arg) {
	if t := p.peek(); t.is("(") && t.partner > p.at+1 {
		after := &p.tokens[t.partner+1]
		if after.breaks > 0 && !p.inBrackets && !after.is(".") || after.kind == end || after.is(")") || after.is("}") || after.is(",") || after.is(";") ||
			after.isName() && precedence(after.text) < least {
			return p.arguments()
		}
	}
	return []Arg{{Value: p.infix(least)}}
}

func (p *parser) prefixed() Node {
	op := p.peek()
	if op.kind != operator || len(op.text) != 1 || !strings.Contains("-+!~", op.text) {
		return p.suffixed(op.Span, p.simple())
	}
	p.next()
	if n, isNumber := p.peek().value.(numeral); isNumber && op.text == "-" {
		p.next()
		return p.suffixed(op.Span, &Literal{p.since(op.Span), n.value("-", op.Span)})
	}
	operand := p.suffixed(p.peek().Span, p.simple())
	return &Select{p.since(op.Span), operand, "unary_" + op.text, op.Span}
}

func (p *parser) simple() Node {
	t := p.peek()
	switch {
	case t.kind == literal:
		p.next()
		if n, isNumber := t.value.(numeral); isNumber {
			return &Literal{At{t.Span}, n.value("", t.Span)}
		}
		return &Literal{At{t.Span}, t.value}
	case t.kind == interpolated:
		return p.interpolated()
	case t.is("<") && p.ahead(1).kind == word && p.ahead(1).From == t.To:
		panic(unsupported(t.Span, "XML literals"))
	case t.isName():
		return &Name{At{t.Span}, p.next().text}
	case p.accept("_"):
		p.placeholders = append(p.placeholders, Param{Name: p.freshName()})
		return &Name{At{t.Span}, p.placeholders[len(p.placeholders)-1].Name}
	case t.is("("):
		items := listed(p, "(", p.expression)
		if len(items) == 1 {
			return items[0]
		}
		return &Tuple{p.since(t.Span), items}
	case t.is("{"):
		return p.block()
	case p.accept("new"):
		return p.instance(t.Span)
	}
	panic(p.unexpected("an expression"))
}

func (p *parser) interpolated() Node {
	t := p.next()
	e := &Interpolated{At: At{t.Span}, Prefix: t.text, Texts: t.texts}
	tokens, at := p.tokens, p.at
	for _, hole := range t.holes {
		p.tokens, p.at = hole, 0
		e.Holes = append(e.Holes, p.simple())
	}
	p.tokens, p.at = tokens, at
	return e
}

func (p *parser) block() Node {
	start := p.peek().Span
	if p.ahead(1).is("case") && !p.ahead(2).is("class") && !p.ahead(2).is("object") {
		cases := p.cases()
		return &Match{At: p.since(start), Cases: cases}
	}
	var statements []Node
	p.within("{", func() { statements = p.statements() })
	if len(statements) == 1 {
		if lambda, ok := statements[0].(*Lambda); ok {
			return lambda
		}
	}
	return &Block{p.since(start), statements}
}

func (p *parser) suffixed(start Span, e Node) Node {
	for {
		switch {
		case p.accept("."):
			at, name := p.peek().Span, p.name()
			e = &Select{p.since(start), e, name, at}
		case p.peek().is("["):
			types := listed(p, "[", p.typ)
			e = &TypeApply{p.since(start), e, types}
		case p.continuesWith("("):
			args := p.arguments()
			e = &Apply{At: p.since(start), Function: e, Args: args}
		case p.continuesWith("{") && (p.peek().breaks == 0 || takesBlock(e)):
			block := p.block()
			e = &Apply{At: p.since(start), Function: e, Args: []Arg{{Value: block}}}
		case p.continuesWith("_"):
			p.next()
			return &MethodValue{p.since(start), e}
		default:
			return e
		}
	}
}

func takesBlock(e Node) bool {
	switch e.(type) {
	case *Name, *Select, *Apply, *TypeApply:
		return true
	}
	return false
}

func (p *parser) arguments() []Arg {
	return listed(p, "(", func() (arg Arg) {
		if p.peek().kind == word && p.ahead(1).is("=") {
			arg.Name = p.name()
			p.next()
		}
		if arg.Value = p.expression(); p.accept(":") {
			p.expect("_")
			p.expect("*")
			arg.Spread = true
		}
		return arg
	})
}

func (p *parser) cases() (cases []Case) {
	p.within("{", func() {
		for p.expect("case"); ; p.expect("case") {
			p.inBrackets = true
			c := Case{Pattern: p.pattern()}
			if p.accept("if") {
				c.Guard = p.infix(0)
			}
			p.expect("=>")
			p.inBrackets = false
			c.Body = p.body(true)
			if cases = append(cases, c); p.peek().is("}") {
				return
			}
		}
	})
	return cases
}
