package syntax

import "strings"

// statement reads a compound statement, or a line of simple ones.
func (p *parser) statement() []Stmt {
	if compound := p.compoundStatement(); compound != nil {
		return []Stmt{compound}
	}
	return p.simpleStatements()
}

func (p *parser) simpleStatements() []Stmt {
	var line []Stmt
	if p.token.kind == tokenMagic {
		t := p.advance()
		line = append(line, &Magic{t.Span, strings.TrimSpace(t.text)})
	}
	for len(line) == 0 || p.token.kind != tokenNewline {
		line = append(line, p.simpleStatement())
		if !p.accept(";") && p.token.kind != tokenNewline {
			panic(p.unfinished(line[len(line)-1]))
		}
	}
	p.advance()
	return line
}

// unfinished explains why more text follows a statement on its line.
func (p *parser) unfinished(statement Stmt) *Error {
	text := statement.Extent().Text(p.source)
	switch {
	case text == "print" || text == "exec":
		return Errorf(statement, "Missing parentheses in call to '%s'. Did you mean %[1]s(...)?", text).
			python2("{{.name}} is a function: write {{.name}}(x)", "name", text)
	case text == "type" && p.token.kind == tokenName:
		return unsupported(statement, "the type statement", "Assign the type to a name instead.")
	case text == "val" || text == "var":
		return p.unexpected().hint("This looks like Scala, but the program is being read as Python. A file of Scala ends in .scala.")
	case text == "pip":
		return p.unexpected().hint("This is a shell command. Nothing needs installing here, so remove it.")
	case strings.HasPrefix(text, "raise") && p.at(","):
		return p.unexpected().python2("write raise Error(message)")
	}
	return p.unexpected()
}

func (p *parser) simpleStatement() Stmt {
	start := p.token
	switch {
	case p.accept("pass"), p.accept("break"), p.accept("continue"):
		return &Branch{start.Span, start.text}
	case p.accept("return"):
		result := p.optional(p.expressions)
		return &Return{p.since(start), result}
	case p.accept("raise"):
		raise := &Raise{}
		if p.startsExpression() {
			raise.Exception = p.expression()
			raise.Cause = p.expressionAfter("from")
		}
		raise.Span = p.since(start)
		return raise
	case p.accept("assert"):
		test, message := p.expression(), p.expressionAfter(",")
		return &Assert{p.since(start), test, message}
	case p.accept("del"):
		target := p.targets()
		return &Delete{p.since(start), []Expr{target}}
	case p.accept("global"), p.accept("nonlocal"):
		names := separated(p, ",", p.name)
		return &Declare{p.since(start), start.text, names}
	case p.accept("import"):
		names := p.aliases(p.dottedName)
		return &Import{p.since(start), "", names}
	case p.accept("from"):
		return p.importFrom(start)
	}
	return p.assignment()
}

func (p *parser) importFrom(start token) Stmt {
	if p.at(".") || p.at("...") {
		panic(unsupported(p.token, "relative imports", "Put the code that you need into the program."))
	}
	module := p.dottedName()
	p.expect("import")
	var names []*Alias
	switch star := p.token; {
	case p.accept("*"):
		names = []*Alias{{Span: star.Span, Path: "*"}}
	case p.accept("("):
		p.commaSeparated(")", func() { names = append(names, p.alias(p.plainName)) })
	default:
		names = p.aliases(p.plainName)
	}
	return &Import{p.since(start), module, names}
}

func (p *parser) plainName() string { return p.name().ID }

func (p *parser) dottedName() string { return strings.Join(separated(p, ".", p.plainName), ".") }

func (p *parser) aliases(path func() string) []*Alias {
	return separated(p, ",", func() *Alias { return p.alias(path) })
}

func (p *parser) alias(path func() string) *Alias {
	start := p.token
	alias := &Alias{Path: path()}
	if p.accept("as") {
		alias.As = p.plainName()
	}
	alias.Span = p.since(start)
	return alias
}

var augmentedOperators = setOf("+= -= *= /= //= %= **= >>= <<= &= |= ^= @=")

func (p *parser) assignment() Stmt {
	start := p.token
	first := p.yieldOrExpressions()
	switch {
	case p.accept(":"):
		checkSingleTarget(first)
		assign := &Assign{Targets: []Expr{first}, Annotation: p.expression()}
		if p.accept("=") {
			assign.Value = p.yieldOrExpressions()
		}
		assign.Span = p.since(start)
		return assign
	case p.token.kind == tokenSymbol && augmentedOperators[p.token.text]:
		checkSingleTarget(first)
		op := strings.TrimSuffix(p.advance().text, "=")
		operand := p.yieldOrExpressions()
		return &AugAssign{p.since(start), first, op, operand}
	case !p.at("="):
		return &ExprStmt{p.since(start), first}
	}
	assign := &Assign{Value: first}
	for p.accept("=") {
		checkTarget(assign.Value)
		assign.Targets = append(assign.Targets, assign.Value)
		assign.Value = p.yieldOrExpressions()
	}
	assign.Span = p.since(start)
	return assign
}

func checkTarget(target Expr) {
	var items []Expr
	switch target := target.(type) {
	case *Tuple:
		items = target.Items
	case *List:
		items = target.Items
	default:
		checkSingleTarget(target)
	}
	seenStar := false
	for _, item := range items {
		if starred, ok := item.(*Starred); ok {
			if seenStar {
				panic(Errorf(item, "multiple starred expressions in assignment"))
			}
			item, seenStar = starred.Value, true
		}
		checkTarget(item)
	}
}

func checkSingleTarget(target Expr) {
	what := "expression"
	switch target.(type) {
	case *Name, *Attribute, *Subscript:
		return
	case *Call:
		what = "function call"
	case *Constant:
		what = "literal"
	}
	panic(Errorf(target, "cannot assign to %s here. Maybe you meant '==' instead of '='?", what))
}
