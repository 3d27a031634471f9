package parser

import (
	"cmp"
	"strconv"
	"strings"

	"shufflescope/engine/sql/ast"
)

func (p *parser) from() ast.Query {
	from := p.joins()
	for {
		first := p.next
		switch {
		case p.accept(","):
			right := p.relation()
			from = p.joinsAfter(&ast.Join{At: p.since(first), How: "inner", Left: from, Right: right})
		case p.accept("LATERAL", "VIEW"):
			view := &ast.LateralView{Query: from, Outer: p.accept("OUTER"), Generator: p.call()}
			if !p.sees("AS") {
				view.Name = p.identifier()
			}
			if p.accept("AS") || p.seesAlias() {
				view.Columns = commas(p, p.identifier)
			}
			view.At, from = p.since(first), view
		default:
			return from
		}
		p.deeper()
	}
}

func (p *parser) joins() ast.Query {
	defer p.backTo(p.deeper())
	return p.joinsAfter(p.relation())
}

// joinsAfter goes on from all that stands before, since in Spark a comma binds as tightly as JOIN.
func (p *parser) joinsAfter(left ast.Query) ast.Query {
	for ; ; p.deeper() {
		first := p.next
		if p.accept("UNPIVOT") {
			left = p.aliased(p.unpivot(first, left))
			continue
		}
		if p.accept("PIVOT", "(") {
			left = p.aliased(p.pivot(first, left))
			continue
		}
		join := &ast.Join{Left: left, Natural: p.accept("NATURAL")}
		how := p.acceptAny("INNER", "CROSS", "LEFT", "RIGHT", "FULL") + p.acceptAny("OUTER", "SEMI", "ANTI")
		if p.next == first && !p.sees("JOIN") {
			return left
		}
		p.expect("JOIN")
		join.How = cmp.Or(strings.ToLower(how), "inner")
		join.Right = p.relation()
		if p.accept("ON") {
			join.On = p.expression()
		} else if p.accept("USING") {
			join.Using = parenthesized(p, p.name)
		}
		join.At, left = p.since(first), join
	}
}

func (p *parser) pivot(first int, query ast.Query) ast.Query {
	pivot := &ast.Pivot{Query: query, Aggregates: commas(p, p.namedExpression)}
	p.expect("FOR")
	pivot.Column = p.primary()
	p.expect("IN")
	pivot.Values = parenthesized(p, p.namedExpression)
	p.expect(")")
	pivot.At = p.since(first)
	return pivot
}

func (p *parser) unpivot(first int, query ast.Query) ast.Query {
	unpivot := &ast.Unpivot{Query: query, KeepsNulls: !p.accept("EXCLUDE", "NULLS") && p.accept("INCLUDE", "NULLS")}
	p.expect("(")
	p.lacks("(")
	unpivot.Value = p.identifier()
	p.expect("FOR")
	unpivot.Name = p.identifier()
	p.expect("IN")
	unpivot.Columns = parenthesized(p, p.namedExpression)
	p.expect(")")
	unpivot.At = p.since(first)
	return unpivot
}

// sampled parses any TABLESAMPLE. One by a count of rows is just a limit.
func (p *parser) sampled(query ast.Query) ast.Query {
	first := p.next
	if !p.accept("TABLESAMPLE", "(") {
		return query
	}
	p.lacks("BUCKET")
	if p.ahead(1).key == "ROWS" {
		count := p.primary()
		p.expect("ROWS", ")")
		return &ast.Arranged{At: p.since(first), Query: query, Limit: count}
	}
	percent, err := strconv.ParseFloat(p.peek().key, 64)
	if err != nil || !(percent >= 0 && percent <= 100) {
		p.fail("a percentage from 0 to 100")
	}
	p.take()
	p.expect("PERCENT", ")")
	sample := &ast.Sample{Query: query, Fraction: percent / 100}
	if p.accept("REPEATABLE", "(") {
		sample.Seed = new(int64(p.count()))
		p.expect(")")
	}
	sample.At = p.since(first)
	return sample
}

func (p *parser) relation() ast.Query {
	first := p.next
	switch {
	case p.accept("LATERAL"):
		defer p.backTo(p.deeper())
		return &ast.Lateral{Query: p.relation()}
	case p.seesSubquery() || p.sees("(", "VALUES"):
		return p.aliased(p.sampled(p.subquery()))
	case p.accept("("):
		inner := p.joins()
		p.expect(")")
		return p.aliased(inner)
	case p.accept("VALUES"):
		rows := commas(p, func() []ast.Expr {
			if p.sees("(") {
				return parenthesized(p, p.expression)
			}
			return []ast.Expr{p.expression()}
		})
		return p.aliased(&ast.Values{At: p.since(first), Rows: rows})
	case p.ahead(1).key == "(":
		return p.aliased(&ast.TableFunction{Call: p.call()})
	}
	return p.aliased(p.sampled(&ast.Table{Name: *p.name()}))
}

func (p *parser) aliased(query ast.Query) ast.Query {
	if !p.accept("AS") && !p.seesAlias() {
		return query
	}
	aliased := &ast.Aliased{At: p.since(p.next), Query: query, Name: p.identifier()}
	if p.sees("(") {
		aliased.Columns = parenthesized(p, p.identifier)
	}
	return aliased
}
