package analyzer

import (
	"slices"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
)

// Filter keeps the rows that meet a condition. It is both WHERE and HAVING.
func (a *Analyzer) Filter(at ast.At, child logical.Plan, condition ast.Expr) logical.Plan {
	defer at.Blame()
	p, resolved := reach(child, a.lookingBelow(child).condition(condition))
	return narrowed(at, a.filterWithSubqueries(at, p, resolved), child.Output())
}

// Sort orders all the rows, or else those of each partition.
func (a *Analyzer) Sort(at ast.At, child logical.Plan, keys []ast.Expr, global bool) logical.Plan {
	defer at.Blame()
	sort, s := &logical.Sort{Unary: origin(at).Over(child), Global: global}, a.lookingBelow(child)
	for _, key := range keys {
		order := s.sortKey(key)
		sort.Child, order.Child = reach(sort.Child, order.Child)
		sort.Order = append(sort.Order, order)
	}
	for _, order := range sort.Order {
		sort.Child, order.Child = computedBelow(at, sort.Child, order.Child, func(e expr.Expr) bool {
			return !expr.Deterministic(e) || expr.Contains[*expr.Window](e)
		})
		rowByRow("a sort", order)
	}
	return narrowed(at, sort, child.Output())
}

// computedBelow makes a column of e if it must be computed just once, as rand() must.
func computedBelow(at ast.At, p logical.Plan, e expr.Expr, must func(expr.Expr) bool) (logical.Plan, expr.Expr) {
	if !must(e) {
		return p, e
	}
	column := expr.NewAlias(e, "_nondeterministic")
	below := withWindows(at, append(expr.AsNamed(p.Output()), column), func(columns []expr.Named) logical.Plan { return project(at, p, columns) })
	return below, column.ToAttribute()
}

// passesColumns reports whether a column of p's input can be carried through p.
func passesColumns(p logical.Plan) bool {
	switch p.(type) {
	case *logical.Project, *logical.Filter, *logical.Sort, *logical.Limit, *logical.Offset, *logical.Window, *logical.Generate,
		*logical.Hint, *logical.Repartition, *logical.RepartitionByExpression, *logical.Rebalance, *logical.Sample:
		return true
	}
	return false
}

// lookingBelow is the scope of a filter, a sort or a shuffle, which also sees the columns
// that a select dropped, and the input of a GROUP BY.
func (a *Analyzer) lookingBelow(p logical.Plan) *scope {
	s := a.over(p)
	for ; passesColumns(p); p = p.Children()[0] {
		if _, drops := p.(*logical.Project); drops {
			s.layers = append(s.layers, p.Children()[0].Output())
		}
	}
	if aggregate, ok := p.(*logical.Aggregate); ok {
		s.aggregated = aggregate.Child.Output()
		if keys := groupingKeysOf(aggregate); len(keys) > 0 {
			s.groupingKeys = expr.ListOf[*expr.Attribute](keys)
			s.aggregated = s.aggregated[:len(s.aggregated)-len(aggregate.Keys)]
		}
		s.layers = append(s.layers, s.groupingKeys, s.aggregated)
	}
	return s
}

// reach makes p yield what e reads. Aggregates and keys are computed by the GROUP BY below.
func reach(p logical.Plan, e expr.Expr) (logical.Plan, expr.Expr) {
	visible := p.Output()
	var descend func(logical.Plan) logical.Plan
	descend = func(p logical.Plan) logical.Plan {
		if passesColumns(p) {
			visible = slices.Concat(visible, p.Children()[0].Output())
			return logical.MapChildren(p, descend)
		}
		aggregate, ok := p.(*logical.Aggregate)
		if !ok {
			return p
		}
		wider := *aggregate
		e = expr.Replace(e, func(node expr.Expr) expr.Expr {
			_, isAggregate := node.(*expr.Aggregate)
			if isAggregate || !expr.ReadsOnly(node, visible) && slices.ContainsFunc(aggregate.Keys, expr.EqualTo(node)) {
				return expr.ColumnFor(&wider.Columns, node, expr.Name(node))
			}
			if column, ok := node.(*expr.Attribute); ok && !expr.ReadsOnly(column, visible) && expr.ReadsOnly(column, aggregate.Child.Output()) {
				panic(ungrouped(column))
			}
			return nil
		})
		if len(wider.Columns) == len(aggregate.Columns) {
			return p
		}
		return &wider
	}
	p = descend(p)
	return supplied(p, expr.References(e)), e
}

// supplied returns p with its projections widened to keep some columns, where its inputs have them.
func supplied(p logical.Plan, wanted []*expr.Attribute) logical.Plan {
	output, lookup := p.Output(), expr.Lookup{}
	missing := slices.DeleteFunc(slices.Clone(wanted), func(column *expr.Attribute) bool { return lookup.IndexOf(output, column.ID) >= 0 })
	if _, isJoin := p.(*logical.Join); len(missing) == 0 || !isJoin && !passesColumns(p) {
		return p
	}
	p = logical.MapChildren(p, func(child logical.Plan) logical.Plan { return supplied(child, missing) })
	narrow, ok := p.(*logical.Project)
	if !ok {
		return p
	}
	wider, input := *narrow, narrow.Child.Output()
	for _, column := range missing {
		if i := expr.IndexOf(input, column.ID); i >= 0 {
			wider.Columns = append(slices.Clip(wider.Columns), input[i])
		}
	}
	if len(wider.Columns) == len(narrow.Columns) {
		return p
	}
	return &wider
}
