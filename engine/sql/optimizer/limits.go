package optimizer

import (
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
)

// EliminateLimits drops a limit that its input cannot reach, and merges two in a row.
func EliminateLimits(p logical.Plan) logical.Plan {
	limit, ok := p.(*logical.Limit)
	if !ok {
		return p
	}
	if stats.MaxRows(limit.Child) <= float64(limit.Count) {
		return limit.Child
	}
	if limit.Count == 0 {
		return knownEmptiness.Empty(p)
	}
	if inner, ok := limit.Child.(*logical.Limit); ok {
		return logical.WithChildren(limit, inner.Child)
	}
	return p
}

// pushProjectionThroughLimit moves a projection below a limit, so that only the columns wanted travel to the one
// partition where the limit is applied.
func pushProjectionThroughLimit(p logical.Plan) logical.Plan {
	projection, ok := p.(*logical.Project)
	if !ok || !is[*logical.Limit](projection.Child) && !is[*logical.Offset](projection.Child) || !deterministic(p) {
		return p
	}
	return logical.WithChildren(projection.Child, logical.WithChildren(p, projection.Child.Children()...))
}

// pushDownLimit stops each task early on the inputs of a union, and on a join's side whose every row comes through.
func pushDownLimit(p logical.Plan) logical.Plan {
	var count int
	switch p := p.(type) {
	case *logical.Limit:
		count = p.Count
	case *logical.LocalLimit:
		count = p.Count
	default:
		return p
	}
	// Any row will do as the one distinct row.
	if distinct, ok := p.Children()[0].(*logical.Aggregate); ok && count == 1 && len(distinct.Keys) > 0 && len(callsIn(distinct)) == 0 {
		return logical.WithChildren(p, &logical.Project{Unary: distinct.Unary, Columns: distinct.Columns})
	}
	limited := func(input logical.Plan) logical.Plan {
		if isLimitedTo(input, count) {
			return input
		}
		return &logical.LocalLimit{Unary: logical.Origin{Span: p.Place()}.Over(input), Count: count}
	}
	var push func(logical.Plan) logical.Plan
	push = func(below logical.Plan) logical.Plan {
		switch below := below.(type) {
		case *logical.Project:
			return logical.MapChildren(below, push)
		case *logical.UnionLoop:
			if below.Limit == logical.NoLimit || below.Limit > count {
				return &logical.UnionLoop{Leaf: below.Leaf, Loop: below.Loop, Limit: count}
			}
		case *logical.Union, *logical.BatchEvalPython:
			return logical.MapChildren(below, limited)
		case *logical.Join:
			switch {
			case below.Type == logical.LeftOuter:
				return logical.WithChildren(below, limited(below.Left), below.Right)
			case below.Type == logical.RightOuter:
				return logical.WithChildren(below, below.Left, limited(below.Right))
			case below.Type.IsInner() && below.Condition == nil:
				return logical.MapChildren(below, limited)
			}
		}
		return below
	}
	return logical.MapChildren(p, push)
}

func isLimitedTo(p logical.Plan, count int) bool {
	switch p := p.(type) {
	case *logical.LocalLimit:
		return p.Count <= count
	case *logical.Project:
		return isLimitedTo(p.Child, count)
	}
	return stats.MaxRows(p) <= float64(count)
}

// limitEachPartition gives a limit its first half: no partition need yield more rows than are wanted in all.
func limitEachPartition(p logical.Plan) logical.Plan {
	limit, ok := p.(*logical.Limit)
	if !ok {
		return p
	}
	local := &logical.LocalLimit{Unary: logical.Origin{Span: limit.Span}.Over(limit.Child), Count: limit.Count}
	if offset, ok := limit.Child.(*logical.Offset); ok {
		local.Count, local.Child = limit.Count+offset.Count, offset.Child
		return logical.WithChildren(p, logical.WithChildren(offset, local))
	}
	return logical.WithChildren(p, local)
}
