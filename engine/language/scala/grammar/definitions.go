package grammar

import (
	"slices"
	"strings"
)

var modifierWords = setOf("abstract final sealed implicit lazy override private protected case")

func (p *parser) statement() []Node {
	start := p.peek().Span
	switch {
	case p.accept("import"):
		imports := []Node{p.imported()}
		for p.accept(",") {
			imports = append(imports, p.imported())
		}
		return imports
	case p.peek().is("package") && !p.ahead(1).is("object"):
		return p.packaged()
	}
	before := p.at
	modifiers := p.modifiers()
	switch {
	case p.peek().is("val") || p.peek().is("var"):
		return p.vals(start, modifiers)
	case p.accept("def"):
		return []Node{p.def(start, modifiers)}
	case p.peek().is("class") || p.peek().is("trait") || p.peek().is("object"):
		return []Node{p.class(start, modifiers)}
	case p.accept("type"):
		alias := &TypeAlias{Name: p.name(), Type: &Type{Name: AnyType}}
		if params, _ := p.typeParams(); p.accept("=") {
			if t := p.typ(); params == nil {
				alias.Type = t
			}
		}
		p.bounds()
		alias.At = p.since(start)
		return []Node{alias}
	case p.peek().is("package"):
		panic(unsupported(start, "package objects"))
	case p.at > before:
		panic(p.unexpected("a definition"))
	}
	return []Node{p.expressionIn(true)}
}

func (p *parser) packaged() (statements []Node) {
	p.next()
	p.file.Package = strings.TrimPrefix(p.file.Package+"."+Dotted(p.path()), ".")
	if p.continuesWith("{") {
		p.within("{", func() { statements = p.statements() })
	}
	return statements
}

func (p *parser) annotations() (names []string) {
	for p.accept("@") {
		names = append(names, p.simpleType().Name)
		for p.peek().is("(") && p.peek().breaks == 0 {
			p.arguments()
		}
	}
	return names
}

func (p *parser) modifiers() Modifiers {
	said := p.annotations()
	for p.peek().kind == reserved && modifierWords[p.peek().text] {
		if said = append(said, p.next().text); p.peek().is("[") {
			listed(p, "[", p.name)
		}
	}
	has := func(word string) bool { return slices.Contains(said, word) }
	return Modifiers{Case: has("case"), Lazy: has("lazy"), Implicit: has("implicit"), Transient: has("transient"), Abstract: has("abstract")}
}

func (p *parser) imported() Node {
	start := p.peek().Span
	e := &Import{From: p.path(), Names: map[string]string{}}
	selector := func() bool {
		if p.accept("_") {
			e.All = true
		} else if name := p.name(); !p.accept("=>") {
			e.Names[name] = name
		} else if e.Hidden = append(e.Hidden, name); !p.accept("_") {
			e.Names[p.name()] = name
		}
		return true
	}
	last, isDotted := e.From.(*Select)
	switch {
	case p.accept("."):
		if p.peek().is("{") {
			listed(p, "{", selector)
		} else {
			selector()
		}
	case !isDotted:
		panic(p.unexpected("'.'"))
	case last.Name == "*":
		e.From, e.All = last.From, true
	default:
		e.From, e.Names[last.Name] = last.From, last.Name
	}
	e.At = p.since(start)
	return e
}

// vals reads `val a, b = 0` as two definitions.
func (p *parser) vals(start Span, modifiers Modifiers) (vals []Node) {
	val := Val{Modifiers: modifiers, Mutable: p.next().text == "var"}
	var patterns []Node
	for more := true; more; more = p.accept(",") {
		pattern := p.infixPattern()
		if name, isName := pattern.(*Name); isName {
			pattern = &Bind{At: name.At, Name: name.Name}
		}
		patterns = append(patterns, pattern)
	}
	if p.accept(":") {
		val.Type = p.typ()
	}
	if val.Type == nil || p.peek().is("=") {
		p.expect("=")
		after := p.ahead(1)
		if val.Zeroed = p.peek().is("_") && (after.breaks > 0 || after.kind == end || after.is(";") || after.is("}")); val.Zeroed {
			p.next()
		} else {
			val.Value = p.expression()
		}
	}
	for _, pattern := range patterns {
		one := val
		one.At, one.Pattern = p.since(start), pattern
		vals, p.file.Vals = append(vals, &one), append(p.file.Vals, &one)
	}
	return vals
}

func (p *parser) def(start Span, modifiers Modifiers) *Def {
	def := &Def{Modifiers: modifiers, Signature: p.signature()}
	if p.accept("=") {
		def.Body = p.expression()
	} else if def.Result == nil && p.continuesWith("{") {
		def.Result, def.Body = &Type{At: At{start}, Name: "Unit"}, p.block()
	}
	def.At = p.since(start)
	return def
}

func (p *parser) signature() Signature {
	s := Signature{Name: p.name()}
	var evidence []Param
	s.TypeParams, evidence = p.typeParams()
	if p.peek().is("private") && p.peek().breaks == 0 {
		p.modifiers()
	}
	for p.peek().is("(") && p.peek().breaks < 2 {
		implicit := p.ahead(1).is("implicit")
		s.Lists = append(s.Lists, listed(p, "(", func() Param { return p.param(implicit) }))
	}
	if last := len(s.Lists) - 1; last >= 0 && len(s.Lists[last]) > 0 && s.Lists[last][0].Implicit {
		s.Lists[last] = append(evidence, s.Lists[last]...)
	} else if evidence != nil {
		s.Lists = append(s.Lists, evidence)
	}
	if p.accept(":") {
		s.Result = p.typ()
	}
	return s
}

// typeParams also returns the implicit parameters that [T: Ordering] stands for.
func (p *parser) typeParams() (names []string, evidence []Param) {
	if !p.peek().is("[") {
		return nil, nil
	}
	return listed(p, "[", func() string {
		p.annotations()
		_ = p.accept("+") || p.accept("-")
		at, name := At{p.peek().Span}, p.name()
		if p.peek().is("[") {
			panic(unsupported(at.Span, "higher-kinded types"))
		}
		for p.bounds(); p.accept(":"); {
			bound := p.simpleType()
			bound.Args = []*Type{{At: at, Name: name}}
			evidence = append(evidence, Param{Name: p.freshName(), Type: bound, Implicit: true})
		}
		return name
	}), evidence
}

func (p *parser) param(implicit bool) Param {
	param := Param{Implicit: implicit, Transient: p.modifiers().Transient, Mutable: p.peek().is("var")}
	param.Member = p.accept("val") || p.accept("var")
	if param.Name = p.name(); !p.accept(":") {
		panic(p.unexpected("':'").hint("Each parameter needs its type, as in ({{.name}}: Int).", "name", param.Name))
	}
	param.ByName, param.Type, param.Repeated = p.accept("=>"), p.typ(), p.accept("*")
	if p.accept("=") {
		param.Default = p.expression()
	}
	return param
}

func (p *parser) class(start Span, modifiers Modifiers) *Class {
	kind := p.next().text
	class := &Class{Modifiers: modifiers, IsObject: kind == "object", IsTrait: kind == "trait", Signature: p.signature()}
	if p.accept("extends") && !p.peek().is("{") {
		class.Parents = p.parents()
	}
	class.Body, _ = p.members()
	class.At = p.since(start)
	return class
}

func (p *parser) parents() (parents []Parent) {
	for more := true; more; more = p.accept("with") {
		parent := Parent{Type: p.simpleType()}
		if p.accept("=>") {
			parent.Type = &Type{parent.Type.At, FunctionType, []*Type{parent.Type, p.simpleType()}}
		}
		for p.continuesWith("(") {
			parent.Lists = append(parent.Lists, p.arguments())
		}
		parents = append(parents, parent)
	}
	return parents
}

func (p *parser) members() (body []Node, found bool) {
	if found = p.continuesWith("{"); found {
		p.within("{", func() {
			if p.peek().kind == word && (p.ahead(1).is("=>") || p.ahead(1).is(":") && p.ahead(3).is("=>")) {
				panic(unsupported(p.peek().Span, "self types"))
			}
			body = p.statements()
		})
	}
	return body, found
}

// instance reads what follows `new`.
func (p *parser) instance(start Span) Node {
	var parents []Parent
	if !p.peek().is("{") {
		parents = p.parents()
	}
	body, hasBody := p.members()
	if !hasBody && len(parents) == 1 {
		return &New{At: p.since(start), Parent: parents[0]}
	}
	return &New{At: p.since(start), Class: &Class{At: p.since(start), Signature: Signature{Name: "$anon"}, Parents: parents, Body: body}}
}
