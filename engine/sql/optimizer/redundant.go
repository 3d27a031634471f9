package optimizer

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/value"
)

// eliminateSorts drops a sort whose order the operator above destroys or ignores. A global sort costs a job for its
// bounds, and a shuffle.
func eliminateSorts(p logical.Plan) logical.Plan {
	unsorted := func(input logical.Plan) logical.Plan { return withoutSorts(input, true) }
	switch p := p.(type) {
	case *logical.Sort:
		sort := *p
		_, sort.Order = value.Split(p.Order, func(order *expr.SortOrder) bool { return isLiteral(order.Child) })
		if len(sort.Order) == 0 {
			return p.Child
		}
		sort.Child = withoutSorts(p.Child, p.Global)
		return &sort
	case *logical.Join:
		if deterministic(p) {
			return logical.MapChildren(p, unsorted)
		}
	case *logical.Aggregate:
		if all(callsIn(p), ignoresOrder) {
			return logical.MapChildren(p, unsorted)
		}
	}
	return p
}

func withoutSorts(p logical.Plan, evenPlacement bool) logical.Plan {
	switch p := p.(type) {
	case *logical.Sort:
		if p.Global && !evenPlacement {
			return &logical.RepartitionByExpression{Unary: p.Over(withoutSorts(p.Child, true)), Keys: expr.List(p.Order)}
		}
		return withoutSorts(p.Child, evenPlacement)
	case *logical.Project, *logical.Filter, *logical.Repartition, *logical.RepartitionByExpression, *logical.Rebalance, *logical.LocalLimit:
		if deterministic(p) {
			_, shuffles := repartitioning(p)
			return logical.MapChildren(p, func(input logical.Plan) logical.Plan { return withoutSorts(input, evenPlacement || shuffles) })
		}
	}
	return p
}

func callsIn(a *logical.Aggregate) []*expr.Aggregate {
	return slices.Collect(expr.Find[*expr.Aggregate](expr.List(a.Columns)...))
}

func ignoresOrder(call *expr.Aggregate) bool {
	switch call.Name {
	case "min", "max", "count":
		return true
	case "sum", "avg":
		return !call.Args[0].Type().IsFloating()
	}
	return false
}

func ignoresDuplicates(p logical.Plan) bool {
	aggregate, ok := p.(*logical.Aggregate)
	return ok && deterministic(p) && all(callsIn(aggregate), func(call *expr.Aggregate) bool {
		return call.Distinct || call.Name == "min" || call.Name == "max"
	})
}

// repartitioning reports whether p is a repartition or a coalesce, and whether it shuffles.
func repartitioning(p logical.Plan) (ok, shuffles bool) {
	if r, ok := p.(*logical.Repartition); ok {
		return true, r.Shuffle
	}
	ok = is[*logical.RepartitionByExpression](p)
	return ok, ok
}

// collapseRepartition drops a shuffle whose placement the very next operator undoes.
func collapseRepartition(p logical.Plan) logical.Plan {
	if len(p.Children()) != 1 {
		return p
	}
	child := p.Children()[0]
	undone, childShuffles := repartitioning(child)
	sort, isSort := child.(*logical.Sort)
	switch p := p.(type) {
	case *logical.Repartition:
		if !p.Shuffle && childShuffles {
			if count := countGiven(child); count > 0 && count <= p.Partitions {
				return child
			}
			return p
		}
	case *logical.RepartitionByExpression:
		undone = undone || isSort && sort.Global
	case *logical.Rebalance:
		undone = undone || isSort || is[*logical.Rebalance](child)
	default:
		return p
	}
	if undone {
		return logical.WithChildren(p, child.Children()...)
	}
	return p
}

func countGiven(p logical.Plan) int {
	if r, ok := p.(*logical.Repartition); ok {
		return r.Partitions
	}
	return p.(*logical.RepartitionByExpression).Partitions
}

// removeRedundantAggregate drops a distinct of rows that are distinct already, or that need not be.
func removeRedundantAggregate(p logical.Plan) logical.Plan {
	upper, ok := p.(*logical.Aggregate)
	if !ok {
		return p
	}
	if lower, ok := upper.Child.(*logical.Aggregate); ok && len(lower.Keys) > 0 && ignoresDuplicates(upper) && deterministic(lower) {
		if read := keep(lower.Columns, readBy(upper)); !expr.Contains[*expr.Aggregate](expr.List(read)...) {
			return logical.WithChildren(upper, &logical.Project{Unary: lower.Unary, Columns: read})
		}
	}
	if len(callsIn(upper)) == 0 && stats.UniqueOn(upper.Child, upper.Keys) {
		return &logical.Project{Unary: upper.Unary, Columns: upper.Columns}
	}
	return p
}

// SimplifyOneRow drops a sort or a distinct of at most one row.
func SimplifyOneRow(p logical.Plan) logical.Plan {
	switch p := p.(type) {
	case *logical.Sort:
		if stats.MaxRows(p.Child) <= 1 {
			return p.Child
		}
	case *logical.Aggregate:
		if len(p.Keys) > 0 && len(callsIn(p)) == 0 && stats.MaxRows(p.Child) <= 1 {
			return &logical.Project{Unary: p.Unary, Columns: p.Columns}
		}
	}
	return p
}

// eliminateDistinct drops a DISTINCT over values that are distinct already.
func eliminateDistinct(p logical.Plan) logical.Plan {
	aggregate, ok := p.(*logical.Aggregate)
	if !ok {
		return p
	}
	for below := range logical.Walk(aggregate.Child) {
		if nearest, ok := below.(*logical.Aggregate); ok && nearest.Deduplicates {
			return p
		} else if ok {
			break
		}
	}
	return replaceEach(p, func(call *expr.Aggregate) expr.Expr {
		if !call.Distinct {
			return nil
		}
		plain := *call
		plain.Distinct = !stats.UniqueOn(aggregate.Child, call.Args)
		return &plain
	})
}

// combineDistinctUnions removes the duplicates of a chain of UNIONs once, at the end.
func combineDistinctUnions(p logical.Plan) logical.Plan {
	union := distinctUnion(p)
	if union == nil {
		return p
	}
	return logical.WithChildren(p, logical.MapChildren(union, func(input logical.Plan) logical.Plan {
		if inner := distinctUnion(input); inner != nil {
			return inner
		}
		return input
	}))
}

// distinctUnion returns the union whose distinct rows p is, or nil.
func distinctUnion(p logical.Plan) logical.Plan {
	distinct, ok := p.(*logical.Aggregate)
	if !ok || !is[*logical.Union](distinct.Child) {
		return nil
	}
	columns := expr.List(distinct.Child.Output())
	if !expr.EqualLists(distinct.Keys, columns) || !expr.EqualLists(distinct.Columns, columns) {
		return nil
	}
	return distinct.Child
}
