package analyzer

import (
	"slices"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// lateralJoin joins each row to a query that may read it.
func (a *Analyzer) lateralJoin(j *ast.Join, left logical.Plan, right ast.Query) logical.Plan {
	defer j.Blame()
	how := joinTypes[j.How]
	switch {
	case j.Natural || j.Using != nil:
		panic(value.Errorf("ParseException", "[UNSUPPORTED_FEATURE.LATERAL_JOIN_USING] A LATERAL join takes neither NATURAL nor USING.").WithHint("Give its condition after ON."))
	case !how.IsInner() && how != logical.LeftOuter:
		panic(value.Errorf("ParseException", "[INVALID_LATERAL_JOIN_TYPE] A LATERAL join is inner, cross or left."))
	}
	inner := *a
	inner.outer = append([]*expr.Attribute{}, left.Output()...)
	rows := inner.Query(right)
	if j.On == nil {
		if inlined := overEachRow(rows, left); inlined != nil {
			return project(j.At, inlined, expr.AsNamed(slices.Concat(left.Output(), rows.Output())))
		}
	}
	join := &logical.Join{Origin: origin(j.At), Type: how, Left: left, Right: rows}
	if j.On != nil {
		join.Condition = a.over(&logical.Join{Type: logical.Inner, Left: left, Right: rows}).condition(j.On)
		rowByRow("a join's condition", join.Condition)
	}
	visible, d := join.Output(), a.decorrelating(j.At, left)
	join.Right = d.decorrelate(rows)
	join.Condition = expr.And(d.correlation, join.Condition)
	return narrowed(j.At, join, visible)
}

// overEachRow needs no join for a query without a FROM: it computes that from the outer rows themselves. For any other it is nil.
func overEachRow(p, outer logical.Plan) logical.Plan {
	if _, ok := p.(*logical.OneRowRelation); ok {
		return outer
	}
	if len(p.Children()) != 1 {
		return nil
	}
	input := overEachRow(p.Children()[0], outer)
	if input == nil {
		return nil
	}
	switch p := p.(type) {
	case *logical.SubqueryAlias:
		return input
	case *logical.Generate:
		return logical.WithChildren(p, input)
	case *logical.Project:
		return &logical.Project{Unary: p.Over(input), Columns: slices.Concat(expr.AsNamed(outer.Output()), p.Columns)}
	}
	return nil
}
