package optimizer

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
)

// maxGroupLimit is spark.sql.optimizer.windowGroupLimitThreshold.
const maxGroupLimit = 1000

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
		return over(limit, inner.Child)
	}
	return p
}

func pushProjectionThroughLimit(p logical.Plan) logical.Plan {
	projection, ok := p.(*logical.Project)
	if !ok || !is[*logical.Limit](projection.Child) && !is[*logical.Offset](projection.Child) || !deterministic(p) {
		return p
	}
	return over(projection.Child, over(p, projection.Child.Children()...))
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
	limited := func(input logical.Plan) logical.Plan {
		if isLimitedTo(input, count) {
			return input
		}
		return &logical.LocalLimit{Origin: logical.Origin{Span: p.Place()}, Count: count, Child: input}
	}
	var push func(logical.Plan) logical.Plan
	push = func(below logical.Plan) logical.Plan {
		switch below := below.(type) {
		case *logical.Project:
			return logical.MapChildren(below, push)
		case *logical.Union:
			return logical.MapChildren(below, limited)
		case *logical.Join:
			switch {
			case below.Type == logical.LeftOuter:
				return over(below, limited(below.Left), below.Right)
			case below.Type == logical.RightOuter:
				return over(below, below.Left, limited(below.Right))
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

// limitWindowGroups turns a filter such as rank <= 3 into a limit that can act before the window's shuffle.
func limitWindowGroups(p logical.Plan) logical.Plan {
	f, ok := p.(*logical.Filter)
	if !ok {
		return p
	}
	window, ok := f.Child.(*logical.Window)
	if !ok || len(window.OrderBy) == 0 || !all(window.Columns, looksOnlyBack) {
		return p
	}
	limit := &logical.WindowGroupLimit{Origin: logical.Origin{Span: f.Span}, Count: maxGroupLimit + 1, Child: window.Child}
	for _, column := range window.Columns {
		rank := expr.Unalias(column).(*expr.Window)
		function, ok := rank.Function.(*expr.Analytic)
		if !ok || !slices.Contains([]string{"row_number", "rank", "dense_rank"}, function.Name) {
			continue
		}
		for _, condition := range expr.Conjuncts(f.Condition) {
			if most, ok := upperBound(condition, column.ToAttribute()); ok && most < limit.Count {
				limit.Rank, limit.Count = rank, most
			}
		}
	}
	switch {
	case limit.Rank == nil || stats.MaxRows(window.Child) <= float64(limit.Count):
		return p
	case limit.Count <= 0:
		return knownEmptiness.Empty(p)
	case len(window.PartitionBy) == 0 && limit.Rank.Function.(*expr.Analytic).Name == "row_number":
		sorted := &logical.Sort{Origin: limit.Origin, Order: window.OrderBy, Global: true, Child: window.Child}
		return over(f, over(window, &logical.Limit{Origin: limit.Origin, Count: limit.Count, Child: sorted}))
	}
	return over(f, over(window, limit))
}

// looksOnlyBack reports whether a window function is blind to the rows after the current one.
func looksOnlyBack(column expr.Named) bool {
	window := expr.Unalias(column).(*expr.Window)
	function, isAnalytic := window.Function.(*expr.Analytic)
	return window.Frame == expr.Frame{Start: expr.UnboundedPreceding} &&
		!(isAnalytic && slices.Contains([]string{"percent_rank", "ntile", "cume_dist", "lead"}, function.Name))
}

func upperBound(condition expr.Expr, column *expr.Attribute) (int, bool) {
	call, ok := condition.(*expr.Call)
	if !ok || len(call.Args) != 2 || !expr.Equal(call.Args[0], column) || !isLiteral(call.Args[1]) {
		return 0, false
	}
	bound, ok := call.Args[1].(*expr.Literal).Value.(int64)
	if call.Name == "<" {
		return int(bound) - 1, ok
	}
	return int(bound), ok && (call.Name == "=" || call.Name == "<=")
}

// limitEachPartition gives a limit its first half: no partition need yield more rows than are wanted in all.
func limitEachPartition(p logical.Plan) logical.Plan {
	limit, ok := p.(*logical.Limit)
	if !ok {
		return p
	}
	local := &logical.LocalLimit{Origin: logical.Origin{Span: limit.Span}, Count: limit.Count, Child: limit.Child}
	if offset, ok := limit.Child.(*logical.Offset); ok {
		local.Count, local.Child = limit.Count+offset.Count, offset.Child
		return over(p, over(offset, local))
	}
	return over(p, local)
}
