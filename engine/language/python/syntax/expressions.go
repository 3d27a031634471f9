package syntax

var expressionOpeners = setOf("( [ { - + ~ * ... not lambda None True False await")

func (p *parser) startsExpression() bool {
	switch p.token.kind {
	case tokenName, tokenNumber, tokenString, tokenFStringStart:
		return true
	}
	return p.token.kind == tokenSymbol && expressionOpeners[p.token.text]
}

func (p *parser) yieldOrExpressions() Expr {
	start := p.token
	if !p.accept("yield") {
		return p.expressions()
	}
	if source := p.expressionAfter("from"); source != nil {
		return &Yield{p.since(start), source, true}
	}
	yielded := p.optional(p.expressions)
	return &Yield{p.since(start), yielded, false}
}

func (p *parser) optional(read func() Expr) Expr {
	if !p.startsExpression() {
		return nil
	}
	return read()
}

func (p *parser) expressionAfter(symbol string) Expr {
	if !p.accept(symbol) {
		return nil
	}
	return p.expression()
}

// expressions reads one expression, or a tuple without parentheses.
func (p *parser) expressions() Expr { return p.tupleOf(p.expression) }

// targets reads what follows `for` or `del`. It stops before `in`.
func (p *parser) targets() Expr {
	target := p.tupleOf(func() Expr { return p.binary(0) })
	checkTarget(target)
	return target
}

func (p *parser) tupleOf(item func() Expr) Expr {
	start := p.token
	items := []Expr{p.starredOr(item)}
	if !p.at(",") {
		return items[0]
	}
	for p.accept(",") && (p.startsExpression() || p.at(":")) {
		items = append(items, p.starredOr(item))
	}
	return &Tuple{p.since(start), items}
}

func (p *parser) starredOr(item func() Expr) Expr {
	start := p.token
	if !p.accept("*") {
		return item()
	}
	operand := p.binary(0)
	return &Starred{p.since(start), operand}
}

func (p *parser) namedExpression() Expr {
	if p.token.kind != tokenName || !p.nextIs(":=") {
		return p.expression()
	}
	target := p.name()
	assigned := p.expressionAfter(":=")
	return &Walrus{p.since(target), target, assigned}
}

func (p *parser) expression() Expr {
	if p.inPattern {
		return p.pattern()
	}
	p.descend()
	defer p.ascend()
	start := p.token
	if p.accept("lambda") {
		params, body := p.parameters(":"), p.expression()
		return &Lambda{p.since(start), params, body}
	}
	then := p.disjunction()
	if !p.accept("if") {
		return then
	}
	test, otherwise := p.disjunction(), p.expressionAfter("else")
	if otherwise == nil {
		panic(Errorf(p.since(start), "expected 'else' after 'if' expression"))
	}
	return &Conditional{p.since(start), then, test, otherwise}
}

func (p *parser) disjunction() Expr { return p.chain("or", p.conjunction) }
func (p *parser) conjunction() Expr { return p.chain("and", p.negation) }

func (p *parser) chain(op string, operand func() Expr) Expr {
	start := p.token
	left := operand()
	for p.accept(op) {
		right := operand()
		left = &Binary{p.since(start), op, left, right}
	}
	return left
}

func (p *parser) negation() Expr {
	if p.at("not") {
		return p.prefixed(p.negation)
	}
	start := p.token
	first := p.binary(0)
	op := p.comparisonOperator()
	if op == "" {
		return first
	}
	compare := &Compare{Operands: []Expr{first}}
	for ; op != ""; op = p.comparisonOperator() {
		compare.Ops = append(compare.Ops, op)
		compare.Operands = append(compare.Operands, p.binary(0))
	}
	compare.Span = p.since(start)
	return compare
}

func (p *parser) prefixed(operand func() Expr) Expr {
	p.descend()
	defer p.ascend()
	op, inner := p.advance(), operand()
	return &Unary{p.since(op), op.text, inner}
}

var comparisonOperators = setOf("< <= > >= == != in is")

func (p *parser) comparisonOperator() string {
	switch {
	case p.at("not") && p.nextIs("in"), p.at("is") && p.nextIs("not"):
		return p.advance().text + " " + p.advance().text
	case p.token.kind == tokenSymbol && comparisonOperators[p.token.text]:
		return p.advance().text
	}
	return ""
}

var precedence = map[string]int{
	"|": 1, "^": 2, "&": 3, "<<": 4, ">>": 4, "+": 5, "-": 5, "*": 6, "/": 6, "//": 6, "%": 6, "@": 6,
}

// binary reads operators that bind more tightly than above.
func (p *parser) binary(above int) Expr {
	start := p.token
	left := p.factor()
	for p.token.kind == tokenSymbol && precedence[p.token.text] > above {
		op := p.advance().text
		right := p.binary(precedence[op])
		left = &Binary{p.since(start), op, left, right}
	}
	return left
}

func (p *parser) factor() Expr {
	if p.at("-") || p.at("+") || p.at("~") {
		return p.prefixed(p.factor)
	}
	start := p.token
	base := p.primary()
	if !p.accept("**") {
		return base
	}
	p.descend()
	defer p.ascend()
	exponent := p.factor()
	return &Binary{p.since(start), "**", base, exponent}
}

func (p *parser) primary() Expr {
	start := p.token
	result := p.atom()
	for {
		switch opener := p.token; {
		case p.accept("."):
			name := p.name()
			result = &Attribute{p.since(start), result, opener.From, name}
		case p.at("("):
			args := p.arguments()
			result = &Call{p.since(start), result, args, p.since(opener)}
		case p.accept("["):
			index := p.tupleOf(p.slice)
			p.expect("]")
			result = &Subscript{p.since(start), result, index}
		default:
			return result
		}
	}
}

func (p *parser) slice() Expr {
	start := p.token
	slice := &Slice{}
	if !p.at(":") {
		slice.Lower = p.namedExpression()
	}
	if !p.accept(":") {
		return slice.Lower
	}
	slice.Upper = p.optional(p.expression)
	if p.accept(":") {
		slice.Step = p.optional(p.expression)
	}
	slice.Span = p.since(start)
	return slice
}

func (p *parser) arguments() []*Argument {
	p.advance()
	var args []*Argument
	named := map[string]bool{}
	p.commaSeparated(")", func() {
		arg := p.argument()
		switch {
		case arg.Name != nil && named[arg.Name.ID]:
			panic(Errorf(arg, "keyword argument repeated: %s", arg.Name.ID))
		case arg.Name != nil:
			named[arg.Name.ID] = true
		case arg.Stars == 0 && len(named) > 0:
			panic(Errorf(arg, "positional argument follows keyword argument"))
		case p.at("="):
			panic(Errorf(arg, `expression cannot contain assignment, perhaps you meant "=="?`))
		case p.at("for"):
			arg.Value = p.comprehension(arg, '(', nil, arg.Value)
			arg.Span = p.since(arg)
			if len(args) > 0 || !p.at(")") {
				panic(Errorf(arg, "Generator expression must be parenthesized"))
			}
		}
		args = append(args, arg)
	})
	return args
}

func (p *parser) argument() *Argument {
	start, arg := p.token, &Argument{}
	switch {
	case p.accept("*"), p.accept("**"):
		arg.Stars = len(start.text)
	case start.kind == tokenName && p.nextIs("="):
		arg.Name = p.name()
		p.advance()
	}
	arg.Value = p.namedExpression()
	arg.Span = p.since(start)
	return arg
}
