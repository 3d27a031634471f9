package parser

import (
	"slices"
	"strings"

	"shufflescope/engine/sql/ast"
)

// seesSubquery tells ((SELECT …) UNION …) from ((SELECT …) + 1) and ((SELECT …) a JOIN …).
func (p *parser) seesSubquery() bool {
	depth := 0
	for p.ahead(depth).key == "(" {
		depth++
	}
	if first := p.ahead(depth).key; depth == 0 || first != "SELECT" && first != "WITH" {
		return false
	} else if depth == 1 {
		return true
	}
	at := depth
	for ; depth > 1 && p.next+at < len(p.tokens); at++ {
		switch p.ahead(at).key {
		case "(":
			depth++
		case ")":
			depth--
		}
	}
	return slices.Contains([]string{"UNION", "EXCEPT", "MINUS", "INTERSECT", "ORDER", "LIMIT"}, p.ahead(at).key)
}

func (p *parser) subquery() ast.Query {
	p.expect("(")
	query := p.query()
	p.expect(")")
	return query
}

func (p *parser) query() ast.Query {
	defer p.backTo(p.deeper())
	if !p.accept("WITH") {
		return p.arranged(p.setOperations([]string{"UNION", "EXCEPT", "MINUS"}, func() ast.Query {
			return p.setOperations([]string{"INTERSECT"}, p.queryTerm)
		}))
	}
	recursive := p.accept("RECURSIVE")
	named := commas(p, func() *ast.Named {
		common := &ast.Named{Aliased: ast.Aliased{At: p.since(p.next), Name: p.identifier()}}
		if p.sees("(") && !p.seesSubquery() {
			common.Columns = parenthesized(p, p.identifier)
		}
		if p.accept("MAX", "RECURSION", "LEVEL") {
			common.MaxLevels = new(p.count())
		}
		p.accept("AS")
		common.Query = p.subquery()
		return common
	})
	return &ast.With{Named: named, Query: p.query(), Recursive: recursive}
}

func (p *parser) setOperations(operators []string, term func() ast.Query) ast.Query {
	left := term()
	for slices.Contains(operators, p.peek().key) {
		p.deeper()
		operation := &ast.SetOperation{At: p.since(p.next), Left: left}
		operation.Operator = strings.Replace(p.take().key, "MINUS", "EXCEPT", 1)
		operation.All = p.acceptAny("ALL", "DISTINCT") == "ALL"
		operation.Right = term()
		left = operation
	}
	return left
}

func (p *parser) arranged(query ast.Query) ast.Query {
	first := p.next
	arranged := &ast.Arranged{Query: query}
	if p.accept("ORDER", "BY") {
		arranged.OrderBy = commas(p, p.sortKey)
	}
	if p.accept("CLUSTER", "BY") {
		arranged.DistributeBy = commas(p, p.expression)
		arranged.SortBy = arranged.DistributeBy
	}
	if p.accept("DISTRIBUTE", "BY") {
		arranged.DistributeBy = commas(p, p.expression)
	}
	if p.accept("SORT", "BY") {
		arranged.SortBy = commas(p, p.sortKey)
	}
	if p.accept("LIMIT") && !p.accept("ALL") {
		arranged.Limit = p.expression()
	}
	if p.accept("OFFSET") {
		arranged.Offset = p.expression()
	}
	if p.next == first {
		return query
	}
	arranged.At = p.since(first)
	return arranged
}

func (p *parser) queryTerm() ast.Query {
	switch {
	case p.sees("("):
		return p.subquery()
	case p.sees("VALUES"):
		return p.relation()
	case p.accept("TABLE"):
		return &ast.Table{Name: *p.name()}
	}
	p.lacksAs("a query that begins with FROM", "FROM")
	first := p.next
	p.expect("SELECT")
	query := &ast.Select{Hints: p.hints(), Distinct: p.acceptAny("DISTINCT", "ALL") == "DISTINCT"}
	query.Items = commas(p, p.namedExpression)
	query.At = p.since(first)
	if p.accept("FROM") {
		query.From = p.from()
	}
	if p.accept("WHERE") {
		query.Where = p.expression()
	}
	if p.accept("GROUP") {
		p.expect("BY")
		query.Grouping = p.grouping()
	}
	if p.accept("HAVING") {
		query.Having = p.expression()
	}
	query.Windows = map[string]*ast.Window{}
	for more := p.accept("WINDOW"); more; more = p.accept(",") {
		name := strings.ToLower(p.identifier())
		p.expect("AS")
		query.Windows[name] = p.window()
	}
	return query
}

func (p *parser) hints() []ast.Hint {
	var hints []ast.Hint
	for p.accept("/*+") {
		for !p.accept("*/") {
			hint := ast.Hint{At: p.since(p.next), Name: p.identifier()}
			if p.sees("(") {
				hint.Args = parenthesized(p, p.expression)
			}
			hints = append(hints, hint)
			p.accept(",")
		}
	}
	return hints
}
