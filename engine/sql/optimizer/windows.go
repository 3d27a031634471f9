package optimizer

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
)

// maxGroupLimit is spark.sql.optimizer.windowGroupLimitThreshold.
const maxGroupLimit = 1000

// collapseWindow computes two sets of functions over the same window in one pass.
func collapseWindow(p logical.Plan) logical.Plan {
	upper, lower, ok := windowBelow(p)
	if !ok || !expr.EqualLists(upper.PartitionBy, lower.PartitionBy) ||
		!expr.EqualLists(upper.OrderBy, lower.OrderBy) {
		return p
	}
	merged := *lower
	merged.Columns = slices.Concat(lower.Columns, upper.Columns)
	return project(p, expr.AsNamed(p.Output()), &merged)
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
	limit := &logical.WindowGroupLimit{Unary: logical.Origin{Span: f.Span}.Over(window.Child), Count: maxGroupLimit + 1}
	for _, column := range window.Columns {
		rank := expr.Unalias(column).(*expr.Window)
		if !isRank(column) {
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
		return logical.WithChildren(f, logical.WithChildren(window, firstRows(window, limit.Origin, limit.Count)))
	}
	return logical.WithChildren(f, logical.WithChildren(window, limit))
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

// windowBelow finds the window that another reads from, through a plain projection, without using its results.
func windowBelow(p logical.Plan) (upper, lower *logical.Window, ok bool) {
	if upper, ok = p.(*logical.Window); !ok {
		return nil, nil, false
	}
	below := upper.Child
	if between, ok := below.(*logical.Project); ok && all(between.Columns, isColumn) {
		below = between.Child
	}
	lower, ok = below.(*logical.Window)
	return upper, lower, ok && len(keep(lower.Columns, readBy(upper))) == 0
}

// transposeWindows runs first the window with fewer keys, whose shuffle serves the other too.
func transposeWindows(p logical.Plan) logical.Plan {
	upper, lower, ok := windowBelow(p)
	if !ok || len(upper.PartitionBy) >= len(lower.PartitionBy) || !deterministic(upper) || !deterministic(lower) ||
		!all(upper.PartitionBy, func(key expr.Expr) bool { return stats.Among(key, lower.PartitionBy) }) {
		return p
	}
	return project(p, expr.AsNamed(p.Output()), logical.WithChildren(lower, logical.WithChildren(upper, lower.Child)))
}

// limitBelowWindow ranks only the first rows, if a limit keeps no others.
func limitBelowWindow(p logical.Plan) logical.Plan {
	limit, ok := p.(*logical.Limit)
	if !ok {
		return p
	}
	below := limit.Child
	between, _ := below.(*logical.Project)
	if between != nil {
		below = between.Child
	}
	window, ok := below.(*logical.Window)
	if !ok || len(window.PartitionBy) > 0 || !all(window.Columns, isRank) || stats.MaxRows(window.Child) <= float64(limit.Count) {
		return p
	}
	below = logical.WithChildren(window, firstRows(window, limit.Origin, limit.Count))
	if between != nil {
		return logical.WithChildren(between, below)
	}
	return below
}

func firstRows(window *logical.Window, origin logical.Origin, count int) logical.Plan {
	sorted := &logical.Sort{Unary: origin.Over(window.Child), Order: window.OrderBy, Global: true}
	return &logical.Limit{Unary: origin.Over(sorted), Count: count}
}

func isRank(column expr.Named) bool {
	function, ok := expr.Unalias(column).(*expr.Window).Function.(*expr.Analytic)
	return ok && slices.Contains([]string{"row_number", "rank", "dense_rank"}, function.Name)
}
