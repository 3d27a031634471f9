package analyzer

import (
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func filter(at ast.At, child logical.Plan, condition expr.Expr) logical.Plan {
	if condition == nil {
		return child
	}
	return &logical.Filter{Unary: origin(at).Over(child), Condition: condition}
}

func (q *subquery) join(at ast.At, left logical.Plan, how logical.JoinType) *logical.Join {
	var condition expr.Expr
	for i, e := range q.in {
		// The two sides meet as in a list after IN, which with ANSI mode off is not as they do around =.
		sides := functions.BuildUnder(q.rules, "in", e, q.plan.Output()[i]).Children()
		equal := expr.Comparison(sides[0], "=", sides[1])
		if how == logical.LeftAnti || q.negated {
			// NOT IN is not true if a comparison is NULL.
			equal = expr.Or(equal, expr.IsNull(equal))
		}
		condition = expr.And(condition, equal)
	}
	return &logical.Join{Origin: origin(at), Type: how, Condition: expr.And(condition, q.correlation), Left: left, Right: q.plan, FromSubquery: !q.scalar, Uncorrelated: q.correlation == nil && q.in != nil, FromScalar: q.scalar}
}

// filterWithSubqueries tests the plain conditions first, and then each that has a subquery. An IN or an EXISTS that a
// row must pass becomes a semi or an anti join.
func (a *Analyzer) filterWithSubqueries(at ast.At, p logical.Plan, condition expr.Expr) logical.Plan {
	if !expr.Contains[*subquery](condition) {
		rowByRow("a filter", condition)
		return filter(at, p, condition)
	}
	nested, plain := value.Split(expr.Conjuncts(condition), func(e expr.Expr) bool { return expr.Contains[*subquery](e) })
	rowByRow("a filter", plain...)
	p, columns := filter(at, p, expr.And(plain...)), p.Output()
	for _, conjunct := range nested {
		test, how := conjunct, logical.LeftSemi
		if args, negated := expr.Is(conjunct, "not"); negated {
			test, how = args[0], logical.LeftAnti
		}
		if q, ok := test.(*subquery); ok && !q.scalar {
			rowByRow("a filter", q.in...)
			p = q.join(at, p, how)
			continue
		}
		p, conjunct = a.joinSubqueries(at, p, conjunct)
		rowByRow("a filter", conjunct)
		p = narrowed(at, filter(at, p, conjunct), columns)
	}
	return p
}

// joinSubqueries adds a column to p for each subquery in e, and returns e reading those.
func (a *Analyzer) joinSubqueries(at ast.At, p logical.Plan, e expr.Expr) (logical.Plan, expr.Expr) {
	e = expr.TransformUp(e, func(node expr.Expr) expr.Expr {
		if args, ok := expr.Is(node, "not"); ok {
			if q, ok := args[0].(*subquery); ok {
				negated := *q
				negated.negated = true
				return expr.Not(&negated)
			}
		}
		return node
	})
	e = expr.TransformUp(e, func(node expr.Expr) expr.Expr {
		q, ok := node.(*subquery)
		if !ok {
			return node
		}
		if !q.scalar {
			join := q.join(at, p, logical.Existence)
			join.Exists, p = expr.NewAttribute("exists", types.Boolean, false), join
			return join.Exists
		}
		join, result := q.join(at, p, logical.LeftOuter), q.plan.Output()[0].WithNullable(true)
		p = join
		if q.counted {
			return &expr.Call{Function: onlyMatch, DataType: result.DataType, Args: []expr.Expr{result, q.plan.Output()[1].WithNullable(true)}}
		}
		if q.whenEmpty == nil {
			return result
		}
		matched := expr.NewAlias(expr.Bool(true), "alwaysTrue")
		join.Right = project(at, q.plan, append(expr.AsNamed(q.plan.Output()), matched))
		return functions.Build("if", expr.IsNull(matched.ToAttribute().WithNullable(true)), expr.NewLiteral(q.whenEmpty, result.DataType), result)
	})
	return p, e
}
