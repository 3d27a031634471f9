package analyzer

import (
	"cmp"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// maxOperators bounds a plan, which doubles each time that it is joined to itself.
const maxOperators = 20_000

// apartFrom returns p with new ids for the columns that other also has.
func (a *Analyzer) apartFrom(other, p logical.Plan) logical.Plan {
	taken, operators := map[expr.ID]bool{}, 0
	for operator := range logical.Walk(other) {
		operators++
		if operators > maxOperators {
			panic(value.OverLimit("a query has more than {{.maxOperators}} operators, which is the limit", "maxOperators", maxOperators))
		}
		for _, column := range madeBy(operator) {
			taken[column.ID] = true
		}
	}
	return a.renew(p, func(id expr.ID) bool { return taken[id] })
}

// copyOf returns p with new ids for all its columns.
func (a *Analyzer) copyOf(p logical.Plan) logical.Plan {
	return a.renew(p, func(expr.ID) bool { return true })
}

// madeBy returns at least the columns that an operator does not just pass on.
func madeBy(p logical.Plan) []*expr.Attribute {
	switch p := p.(type) {
	case *logical.Project, *logical.Aggregate, *logical.Expand, *logical.MapObjects:
		return p.Output()
	case *logical.Window:
		return expr.Attributes(p.Columns)
	case *logical.Generate:
		return p.Generated
	case *logical.Join:
		if p.Exists != nil {
			return []*expr.Attribute{p.Exists}
		}
	}
	if len(p.Children()) == 0 {
		return p.Output()
	}
	return nil
}

// renew copies the operators that have a column whose id is taken.
func (a *Analyzer) renew(p logical.Plan, taken func(expr.ID) bool) logical.Plan {
	ids, changes := map[expr.ID]expr.ID{}, 0
	newID := func(id expr.ID) expr.ID {
		if !taken(id) {
			return id
		}
		changes++
		if ids[id] == 0 {
			ids[id] = expr.NewID()
		}
		return ids[id]
	}
	column := func(old *expr.Attribute) *expr.Attribute {
		renewed := *old
		renewed.ID = newID(old.ID)
		return &renewed
	}
	var visit func(logical.Plan) logical.Plan
	visit = func(old logical.Plan) logical.Plan {
		before := changes
		renewed := logical.MapExpressions(withColumns(logical.MapChildren(old, visit), column), func(e expr.Expr) expr.Expr {
			return expr.TransformUp(e, func(node expr.Expr) expr.Expr {
				switch node := node.(type) {
				case *expr.Attribute:
					return column(node)
				case *expr.Alias:
					return &expr.Alias{Child: node.Child, Name: node.Name, ID: newID(node.ID)}
				}
				return node
			})
		})
		if changes == before {
			return old
		}
		a.originals[renewed] = cmp.Or(a.originals[old], old)
		if a.hiding[old] {
			a.hiding[renewed] = true
		}
		return renewed
	}
	return visit(p)
}

// withColumns rewrites the columns that an operator makes without an expression.
func withColumns(p logical.Plan, rewrite func(*expr.Attribute) *expr.Attribute) logical.Plan {
	p = logical.WithID(p, p.Source().ID)
	switch p := p.(type) {
	case *logical.Range:
		p.Column = rewrite(p.Column)
	case *logical.LocalRelation:
		p.Columns = value.Mapped(p.Columns, rewrite)
	case *logical.LogicalRDD:
		p.Columns = value.Mapped(p.Columns, rewrite)
	case *logical.Relation:
		p.Columns = value.Mapped(p.Columns, rewrite)
	case *logical.UnionLoop:
		p.Columns = value.Mapped(p.Columns, rewrite)
	case *logical.UnionLoopRef:
		p.Columns = value.Mapped(p.Columns, rewrite)
	case *logical.Expand:
		p.Columns = value.Mapped(p.Columns, rewrite)
	case *logical.MapObjects:
		p.Columns = value.Mapped(p.Columns, rewrite)
	case *logical.Generate:
		p.Generated = value.Mapped(p.Generated, rewrite)
	case *logical.Join:
		if p.Exists != nil {
			p.Exists = rewrite(p.Exists)
		}
	}
	return p
}
