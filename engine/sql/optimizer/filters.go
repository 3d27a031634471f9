package optimizer

import (
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/value"
)

// maxInlinedNodes bounds what a condition may grow to as columns are replaced by their definitions.
const maxInlinedNodes = 2000

// pushDownPredicates moves filters towards the scans. A row that is dropped early is never joined, sorted or shuffled,
// and a filter that reaches a scan may skip whole files.
func pushDownPredicates(p logical.Plan) logical.Plan {
	switch p := p.(type) {
	case *logical.Filter:
		return pushFilter(p)
	case *logical.Join:
		return pushJoinCondition(p)
	}
	return p
}

func pushThroughJoin(p logical.Plan) logical.Plan {
	if f, ok := p.(*logical.Filter); ok && !is[*logical.Join](f.Child) {
		return p
	}
	return pushDownPredicates(p)
}

func pushThroughOthers(p logical.Plan) logical.Plan {
	if f, ok := p.(*logical.Filter); ok && !is[*logical.Join](f.Child) {
		return pushFilter(f)
	}
	return p
}

// pushFilter moves as much of a filter as it can below the next operator.
func pushFilter(f *logical.Filter) logical.Plan {
	if needsObjects(f.Condition) {
		return f
	}
	conditions := expr.Conjuncts(f.Condition)
	switch child := f.Child.(type) {
	case *logical.Filter:
		merged, kept := value.Split(conditions, expr.Deterministic)
		if len(merged) == 0 || !deterministic(child) || needsObjects(child.Condition) {
			return f
		}
		_, merged = value.Split(merged, constraints(expr.Conjuncts(child.Condition)).has)
		combined := &logical.Filter{Unary: child.Unary, Condition: expr.And(child.Condition, expr.And(merged...))}
		return filter(f.Origin, kept, pushFilter(combined))
	case *logical.Join:
		return pushIntoJoin(f, child)
	case *logical.Project:
		inlined := expr.Substitute(f.Condition, stats.Definitions(child.Columns))
		if !deterministic(child) || tooLarge(inlined) {
			return f
		}
		return logical.WithChildren(child, filter(f.Origin, []expr.Expr{inlined}, child.Child))
	}

	var below []logical.Plan
	pushed, kept := value.Split(conditions, func(e expr.Expr) bool { return spellBelow(e, f.Child) != nil })
	if len(pushed) == 0 {
		return f
	}
	for i, input := range f.Child.Children() {
		spelled := value.Mapped(pushed, func(condition expr.Expr) expr.Expr { return spellBelow(condition, f.Child)[i] })
		below = append(below, filter(f.Origin, spelled, input))
	}
	return filter(f.Origin, kept, logical.WithChildren(f.Child, below...))
}

// spellBelow returns a condition on an operator's output as one on each of its
// inputs, or nil if filtering the inputs would not come to the same.
func spellBelow(condition expr.Expr, p logical.Plan) []expr.Expr {
	if !expr.Deterministic(condition) || !deterministic(p) {
		return nil
	}
	var readable []*expr.Attribute
	switch p := p.(type) {
	case *logical.Union:
		return value.Mapped(p.Inputs, func(input logical.Plan) expr.Expr {
			return expr.Substitute(condition, byPosition(p.Inputs[0].Output(), input.Output()))
		})
	case *logical.Project:
		condition, readable = expr.Substitute(condition, stats.Definitions(p.Columns)), p.Child.Output()
	case *logical.Aggregate:
		condition, readable = expr.Substitute(condition, stats.Definitions(p.Columns)), p.Child.Output()
		if len(p.Keys) == 0 || expr.Contains[*expr.Aggregate](condition) || !expr.Contains[*expr.Attribute](condition) {
			return nil
		}
	case *logical.Window:
		readable = expr.References(value.Kept(p.PartitionBy, isAttribute)...)
	case *logical.Sort, *logical.Repartition, *logical.RepartitionByExpression, *logical.Rebalance, *logical.Generate, *logical.BatchEvalPython:
		readable = inputOf(p)
	default:
		return nil
	}
	if !expr.ReadsOnly(condition, readable) {
		return nil
	}
	return []expr.Expr{condition}
}

func tooLarge(e expr.Expr) bool {
	nodes := 0
	return expr.Any(func(expr.Expr) bool {
		nodes++
		return nodes > maxInlinedNodes
	}, e)
}

// bySide picks out the conditions that one side of a join can check alone, where that is allowed.
func bySide(conditions []expr.Expr, j *logical.Join, toLeft, toRight bool) (left, right, rest []expr.Expr) {
	within := func(allowed bool, side logical.Plan) func(expr.Expr) bool {
		columns := side.Output()
		return func(e expr.Expr) bool { return allowed && expr.Deterministic(e) && expr.ReadsOnly(e, columns) }
	}
	left, rest = value.Split(conditions, within(toLeft, j.Left))
	right, rest = value.Split(rest, within(toRight, j.Right))
	return left, right, rest
}

// pushIntoJoin may filter a side early unless the join pads that side with nulls. There, a row that was dropped early
// would come back as nulls.
func pushIntoJoin(f *logical.Filter, j *logical.Join) logical.Plan {
	left, right, rest := bySide(expr.Conjuncts(f.Condition), j, !j.Type.KeepsRight(), !j.Type.KeepsLeft() && !j.Type.OnlyTests())
	joined := *j
	joined.Left, joined.Right = filter(f.Origin, left, j.Left), filter(f.Origin, right, j.Right)
	if j.Type.IsInner() {
		var moved []expr.Expr
		moved, rest = value.Split(rest, canJoinOn)
		joined.Condition = expr.And(append(moved, j.Condition)...)
	}
	if len(rest) == len(expr.Conjuncts(f.Condition)) {
		return f
	}
	return filter(f.Origin, rest, &joined)
}

func canJoinOn(e expr.Expr) bool { return expr.Deterministic(e) && !callsPython(e) }

// pushJoinCondition may filter a side early if its rows without a match are dropped anyway.
func pushJoinCondition(j *logical.Join) logical.Plan {
	left, right, rest := bySide(expr.Conjuncts(j.Condition), j, dropsUnmatchedLeft(j.Type), !j.Type.KeepsRight())
	if len(left)+len(right) == 0 {
		return j
	}
	joined, origin := *j, logical.Origin{Span: j.Span}
	joined.Left, joined.Right, joined.Condition = filter(origin, left, j.Left), filter(origin, right, j.Right), expr.And(rest...)
	return &joined
}

// pushImpliedPredicates finds in (a AND x) OR (b AND y) that one side must pass a OR b.
func pushImpliedPredicates(p logical.Plan) logical.Plan {
	j, ok := p.(*logical.Join)
	if !ok || j.FromSubquery || !deterministic(j) {
		return p
	}
	narrowed := func(side logical.Plan, allowed bool) logical.Plan {
		var conditions []expr.Expr
		for _, condition := range expr.Conjuncts(j.Condition) {
			if implied := expr.ImpliedOn(condition, side.Output()); allowed && implied != nil {
				conditions = append(conditions, implied)
			}
		}
		return filter(logical.Origin{Span: j.Span}, conditions, side)
	}
	return logical.WithChildren(j, narrowed(j.Left, dropsUnmatchedLeft(j.Type)), narrowed(j.Right, !j.Type.KeepsRight()))
}
