package analyzer

import (
	"slices"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// subquery stands in an expression until it has been turned into a join.
type subquery struct {
	plan logical.Plan
	// in holds the values before IN. Without them, it is a scalar subquery or else EXISTS.
	in     []expr.Expr
	scalar bool
	// correlation is the conditions that read the outer row, taken out of the plan.
	correlation expr.Expr
	// whenEmpty is a scalar subquery's value for an outer row that matches nothing.
	whenEmpty any
}

func (q *subquery) Nullable() bool        { return q.scalar || q.in != nil }
func (q *subquery) Children() []expr.Expr { return q.in }
func (q *subquery) String() string        { return "scalarsubquery()" }

func (q *subquery) Type() *types.Type {
	if q.scalar {
		return q.plan.Output()[0].DataType
	}
	return types.Boolean
}

func (q *subquery) WithChildren(in []expr.Expr) expr.Expr {
	changed := *q
	changed.in = in
	return &changed
}

func (s *scope) subquery(written *ast.Subquery) expr.Expr {
	inner := *s.Analyzer
	inner.outer = s.layers[0]
	q := &subquery{plan: inner.Query(written.Query), scalar: !written.Exists && written.In == nil}
	if written.In != nil {
		q.in = mapped(written.In, s.resolve)
	}
	if columns := q.plan.Output(); !written.Exists && len(columns) != max(1, len(q.in)) {
		panic(ast.Invalid("INVALID_SUBQUERY_EXPRESSION", "The subquery must have %d column here, but it has [%s].", max(1, len(q.in)), listed(columns)))
	}
	if q.scalar && !readsOuter(q.plan, inner.outer) {
		return &expr.ScalarSubquery{ID: expr.NewID(), Plan: Finish(q.plan)}
	}
	if q.scalar {
		q.whenEmpty = valueWithoutRows(q.plan)
	}
	q.plan = q.decorrelate(q.plan, inner.outer)
	return q
}

func readsAny(e expr.Expr, columns []*expr.Attribute) bool {
	return slices.ContainsFunc(expr.References(e), func(column *expr.Attribute) bool { return expr.IndexOf(columns, column.ID) >= 0 })
}

func readsOuter(p logical.Plan, outer []*expr.Attribute) bool {
	return slices.ContainsFunc(logical.Expressions(p), func(e expr.Expr) bool { return readsAny(e, outer) }) ||
		slices.ContainsFunc(p.Children(), func(child logical.Plan) bool { return readsOuter(child, outer) })
}

// valueWithoutRows evaluates a scalar subquery over no rows: count(*) is 0 there, and not NULL.
func valueWithoutRows(p logical.Plan) any {
	aggregate, ok := p.(*logical.Aggregate)
	if !ok || len(aggregate.Keys) > 0 {
		panic(value.Unsupported("Shufflescope supports a scalar subquery that reads the outer row only if it is one aggregate, without GROUP BY").
			WithHint("Wrap its column in max(…), or write a join."))
	}
	return expr.Evaluate(expr.Replace(aggregate.Columns[0], func(node expr.Expr) expr.Expr {
		switch node := node.(type) {
		case *expr.Aggregate:
			return expr.NewLiteral(node.Result(node.NewBuffer()), node.DataType)
		case *expr.Attribute:
			panic(unsupportedCorrelation())
		}
		return nil
	}))
}

func unsupportedCorrelation() *value.Exception {
	return value.Unsupported("Shufflescope lets a subquery read the outer row only in its WHERE, and only by = if it aggregates").WithHint("Write a join instead.")
}

// decorrelate moves the conditions that read the outer row into q.correlation,
// and makes the plan yield the columns that they need.
func (q *subquery) decorrelate(p logical.Plan, outer []*expr.Attribute) logical.Plan {
	if !readsOuter(p, outer) {
		return p
	}
	p = logical.MapChildren(p, func(child logical.Plan) logical.Plan { return q.decorrelate(child, outer) })
	needed := slices.DeleteFunc(expr.References(q.correlation), func(column *expr.Attribute) bool { return readsAny(column, outer) })
	switch operator := p.(type) {
	case *logical.Filter:
		var own expr.Expr
		for _, condition := range expr.Conjuncts(operator.Condition) {
			if readsAny(condition, outer) {
				q.correlation = expr.And(q.correlation, condition)
			} else {
				own = expr.And(own, condition)
			}
		}
		return filter(ast.At{Span: p.Place()}, operator.Child, own)
	case *logical.Aggregate:
		wider := *operator
		for _, condition := range expr.Conjuncts(q.correlation) {
			if _, isEquality := expr.Is(condition, "="); !isEquality {
				panic(unsupportedCorrelation())
			}
		}
		for _, column := range needed {
			wider.Keys = append(slices.Clip(wider.Keys), column)
			wider.Columns = append(slices.Clip(wider.Columns), column)
		}
		p = &wider
	case *logical.Limit, *logical.Offset, *logical.Union, *logical.Window, *logical.Expand:
		panic(unsupportedCorrelation())
	}
	if readsOuter(p, outer) {
		panic(unsupportedCorrelation())
	}
	return supplied(p, needed)
}

func filter(at ast.At, child logical.Plan, condition expr.Expr) logical.Plan {
	if condition == nil {
		return child
	}
	return &logical.Filter{Origin: origin(at), Condition: condition, Child: child}
}

func (q *subquery) join(at ast.At, left logical.Plan, how logical.JoinType) *logical.Join {
	var condition expr.Expr
	for i, e := range q.in {
		equal := functions.Build("=", e, q.plan.Output()[i])
		if how == logical.LeftAnti {
			// NOT IN is not true if a comparison is NULL.
			equal = expr.Or(equal, expr.IsNull(equal))
		}
		condition = expr.And(condition, equal)
	}
	return &logical.Join{Origin: origin(at), Type: how, Condition: expr.And(condition, q.correlation), Left: left, Right: q.plan, FromSubquery: !q.scalar}
}

// filterWithSubqueries makes a semi or an anti join of each IN or EXISTS that a row must pass.
func (a *Analyzer) filterWithSubqueries(at ast.At, p logical.Plan, condition expr.Expr) logical.Plan {
	if !expr.Contains[*subquery](condition) {
		rowByRow("a filter", condition)
		return filter(at, p, condition)
	}
	var plain expr.Expr
	var joins []*logical.Join
	for _, conjunct := range expr.Conjuncts(condition) {
		test, how := conjunct, logical.LeftSemi
		if args, negated := expr.Is(conjunct, "not"); negated {
			test, how = args[0], logical.LeftAnti
		}
		if q, ok := test.(*subquery); ok && !q.scalar {
			rowByRow("a filter", q.in...)
			joins = append(joins, q.join(at, nil, how))
			continue
		}
		p, conjunct = a.joinSubqueries(at, p, conjunct)
		plain = expr.And(plain, conjunct)
	}
	rowByRow("a filter", plain)
	p = filter(at, p, plain)
	for _, join := range joins {
		join.Left, p = p, join
	}
	return p
}

// joinSubqueries adds a column to p for each subquery in e, and returns e reading those.
func (a *Analyzer) joinSubqueries(at ast.At, p logical.Plan, e expr.Expr) (logical.Plan, expr.Expr) {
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
		if p = join; q.whenEmpty == nil {
			return result
		}
		matched := expr.NewAlias(expr.Bool(true), "alwaysTrue")
		join.Right = project(at, q.plan, append(expr.AsNamed(q.plan.Output()), matched))
		return functions.Build("if", expr.IsNull(matched.ToAttribute().WithNullable(true)), expr.NewLiteral(q.whenEmpty, result.DataType), result)
	})
	return p, e
}
