package grammar

// control reads an expression that starts with a keyword, if there is one.
func (p *parser) control() Node {
	start := p.peek().Span
	switch {
	case p.accept("if"):
		e := &If{Test: p.condition(), Then: p.expression()}
		if p.peek().is(";") && p.ahead(1).is("else") {
			p.next()
		}
		if p.accept("else") {
			e.Else = p.expression()
		}
		e.At = p.since(start)
		return e
	case p.accept("while"):
		test, body := p.condition(), p.expression()
		return &While{At: p.since(start), Test: test, Body: body}
	case p.accept("do"):
		body := p.expression()
		p.accept(";")
		p.expect("while")
		test := p.condition()
		return &While{p.since(start), test, body, true}
	case p.accept("try"):
		e := &Try{Body: p.expression()}
		if p.accept("catch") {
			e.Catch = p.cases()
		}
		if p.accept("finally") {
			e.Finally = p.expression()
		}
		e.At = p.since(start)
		return e
	case p.accept("throw"):
		thrown := p.expression()
		return &Throw{p.since(start), thrown}
	case p.accept("return"):
		var returned Node = &Tuple{At: At{start}}
		if t := p.peek(); !p.atLineEnd() && !p.atBlockEnd() && (t.kind != reserved || !continuers[t.text]) {
			returned = p.expression()
		}
		return &Return{p.since(start), returned}
	case p.accept("for"):
		return p.comprehension(start)
	}
	return nil
}

func (p *parser) condition() (test Node) {
	p.within("(", func() { test = p.expression() })
	return test
}

// generator is `pattern <- source`, with the guards and definitions after it already worked in.
type generator struct {
	pattern, source Node
	at              Span
}

// call is source.method { case pattern => body }.
func (g generator) call(method string, body Node, others ...Case) Node {
	at := At{Span{From: g.at.From, To: max(g.at.To, body.Extent().To), Line: g.at.Line}}
	function := &Match{At: at, Cases: append([]Case{{Pattern: g.pattern, Body: body}}, others...)}
	return &Apply{At: at, Function: &Select{at, g.source, method, g.at}, Args: []Arg{{Value: function}}}
}

func (p *parser) comprehension(start Span) Node {
	opening := "("
	if p.peek().is("{") {
		opening = "{"
	}
	var generators []generator
	p.within(opening, func() {
		for generators = p.enumerator(nil); !p.peek().is(closers[opening]); {
			if !p.accept(";") {
				generators = p.enumerator(generators)
			}
		}
	})
	innermost, outer := "foreach", "foreach"
	if p.accept("yield") {
		innermost, outer = "map", "flatMap"
	}
	body := generators[len(generators)-1].call(innermost, p.expression())
	for i := len(generators) - 2; i >= 0; i-- {
		body = generators[i].call(outer, body)
	}
	body.(*Apply).At = p.since(start)
	return body
}

// enumerator adds a generator, or works a guard or a definition into the last one.
func (p *parser) enumerator(generators []generator) []generator {
	start := p.peek().Span
	if len(generators) > 0 && p.accept("if") {
		last := &generators[len(generators)-1]
		last.source = last.call("withFilter", p.infix(0))
		return generators
	}
	pattern := p.typedPattern()
	if len(generators) > 0 && p.accept("=") {
		last, whole := &generators[len(generators)-1], p.freshName()
		defined := p.expression()
		at, earlier := p.since(start), last.pattern
		last.pattern = &Bind{at, whole, earlier}
		last.source = last.call("map", &Tuple{at, []Node{&Name{at, whole}, defined}})
		last.pattern = &Extract{At: at, Items: []Node{earlier, pattern}}
		return generators
	}
	p.expect("<-")
	g := generator{pattern: pattern, source: p.expression()}
	if g.at = p.since(start).Span; canFail(pattern) {
		at := At{g.at}
		g.source = g.call("withFilter", &Literal{at, true}, Case{Pattern: &Bind{At: at}, Body: &Literal{at, false}})
	}
	return append(generators, g)
}

// canFail is false for names, and for tuples of them.
func canFail(pattern Node) bool {
	switch pattern := pattern.(type) {
	case nil, *OfType:
		return false
	case *Bind:
		return canFail(pattern.Pattern)
	case *Extract:
		for _, item := range pattern.Items {
			if canFail(item) {
				return true
			}
		}
		return pattern.Extractor != nil
	}
	return true
}
