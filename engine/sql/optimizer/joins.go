package optimizer

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/value"
)

// reorderJoins keeps a chain of inner joins in the order written, except that an input with no condition yet waits for
// one. It never looks at sizes. The aim is only to avoid a cartesian product, which is costly at any size.
func reorderJoins(p logical.Plan) logical.Plan {
	var conditions []expr.Expr
	var joins []*logical.Join
	first := p
	if f, ok := p.(*logical.Filter); ok {
		conditions, first = expr.Conjuncts(f.Condition), f.Child
	}
	for {
		j, ok := first.(*logical.Join)
		if !ok || !j.Type.IsInner() || j.LeftHint != "" || j.RightHint != "" {
			break
		}
		joins, conditions, first = append(joins, j), append(expr.Conjuncts(j.Condition), conditions...), j.Left
	}
	slices.Reverse(joins)
	if len(joins) < 2 || !all(conditions, canJoinOn) {
		return p
	}

	joined, reordered := first, false
	for len(joins) > 0 {
		left := joined.Output()
		links := func(j *logical.Join) func(expr.Expr) bool {
			both := slices.Concat(left, j.Right.Output())
			return func(e expr.Expr) bool { return expr.ReadsOnly(e, both) }
		}
		next := max(0, slices.IndexFunc(joins, func(j *logical.Join) bool {
			return slices.ContainsFunc(conditions, func(e expr.Expr) bool {
				return links(j)(e) && !expr.ReadsOnly(e, left) && !expr.ReadsOnly(e, j.Right.Output())
			})
		}))
		j := *joins[next]
		var own []expr.Expr
		own, conditions = value.Split(conditions, links(&j))
		j.Left, j.Condition = joined, expr.And(own...)
		joined, joins, reordered = &j, slices.Delete(joins, next, next+1), reordered || next > 0
	}
	if !reordered {
		return p
	}
	return project(p, expr.AsNamed(p.Output()), joined)
}

// eliminateOuterJoin stops padding a side whose nulls a filter would drop, and drops a join that adds nothing. An
// inner join is worth having: filters pass through both its sides, and either may be broadcast.
func (o *Optimizer) eliminateOuterJoin(p logical.Plan) logical.Plan {
	children := p.Children()
	if len(children) != 1 {
		return p
	}
	between, _ := children[0].(*logical.Project)
	if between != nil && is[*logical.Aggregate](p) && deterministic(between) {
		children = between.Children()
	} else {
		between = nil
	}
	j, ok := children[0].(*logical.Join)
	if !ok || !j.Type.KeepsLeft() && !j.Type.KeepsRight() {
		return p
	}
	if f, ok := p.(*logical.Filter); ok {
		return logical.WithChildren(f, o.narrowed(j, f))
	}

	kept, other, otherKeys, reader := j.Left, j.Right, j.Keys().Right, p
	if j.Type == logical.RightOuter {
		kept, other, otherKeys = j.Right, j.Left, j.Keys().Left
	}
	if between != nil {
		reader = between
	}
	needless := is[*logical.Project](p) && stats.UniqueOn(other, otherKeys) || ignoresDuplicates(p)
	if j.Type == logical.FullOuter || !needless || !all(logical.Expressions(reader), func(e expr.Expr) bool { return expr.ReadsOnly(e, kept.Output()) }) {
		return p
	}
	if between != nil {
		kept = logical.WithChildren(between, kept)
	}
	return logical.WithChildren(p, kept)
}

func (o *Optimizer) narrowed(j *logical.Join, f *logical.Filter) logical.Plan {
	conditions := constraints(nil).with(expr.Conjuncts(f.Condition)...)
	if conf.ConstraintPropagation.In(o.Conf) {
		conditions = conditions.completed()
	}
	survivesPadding := func(side logical.Plan) bool {
		return all(conditions.about(side.Output()), passesNulls)
	}
	keepsLeft, keepsRight := j.Type.KeepsLeft() && survivesPadding(j.Right), j.Type.KeepsRight() && survivesPadding(j.Left)
	changed := *j
	switch {
	case keepsLeft && keepsRight:
	case keepsLeft:
		changed.Type = logical.LeftOuter
	case keepsRight:
		changed.Type = logical.RightOuter
	default:
		changed.Type = logical.Inner
	}
	return &changed
}

// passesNulls reports whether a row of nulls might pass a condition.
func passesNulls(condition expr.Expr) bool {
	result := expr.TransformUp(condition, func(e expr.Expr) expr.Expr {
		if is[*expr.Attribute](e) {
			return expr.NewLiteral(nil, e.Type())
		}
		return foldConstants(e)
	})
	return !isNull(result) && !isConstant(result, false)
}

// pushDownSemiJoin moves a semi or anti join down its left side, like the filter that it is.
func (o *Optimizer) pushDownSemiJoin(p logical.Plan) logical.Plan {
	j, ok := p.(*logical.Join)
	if !ok || j.Type != logical.LeftSemi && j.Type != logical.LeftAnti || j.Condition == nil || !deterministic(j) {
		return p
	}
	moved := *j
	rightColumns := j.Right.Output()
	reads := value.Kept(expr.References(j.Condition), func(column *expr.Attribute) bool { return expr.IndexOf(rightColumns, column.ID) < 0 })
	within := func(side logical.Plan) bool {
		return all(reads, func(column *expr.Attribute) bool { return expr.ReadsOnly(column, side.Output()) })
	}
	switch left := j.Left.(type) {
	case *logical.Join:
		switch {
		case left.Type.OnlyTests() || len(reads) == 0:
		case !left.Type.KeepsRight() && within(left.Left):
			moved.Left = left.Left
			return logical.WithChildren(left, &moved, left.Right)
		case !left.Type.KeepsLeft() && within(left.Right):
			moved.Left = left.Right
			return logical.WithChildren(left, left.Left, &moved)
		}
		return p
	case *logical.Union:
		return logical.MapChildren(left, func(input logical.Plan) logical.Plan {
			return logical.WithChildren(substitute(j, byPosition(left.Inputs[0].Output(), input.Output())), input, j.Right)
		})
	case *logical.Project:
		// Below a projection, the join would compute its keys anew for the shuffle, the sort and the comparison.
		if !j.FromSubquery && !all(left.Columns, func(column expr.Named) bool { return len(expr.Unalias(column).Children()) == 0 }) {
			return p
		}
	case *logical.Aggregate:
		// Below an aggregate the join sees more rows, which pays only if it needs no shuffle.
		small := stats.NewEstimator(o.Conf).Of(j.Right).Bytes <= float64(conf.BroadcastThreshold.In(o.Conf))
		if !j.FromSubquery && j.RightHint != logical.Broadcast && !small {
			return p
		}
	}

	spelled := map[expr.ID]expr.Expr{}
	for _, column := range reads {
		below := spellBelow(column, j.Left)
		if below == nil || tooLarge(below[0]) {
			return p
		}
		spelled[column.ID] = below[0]
	}
	if len(reads) == 0 {
		return p
	}
	moved.Left, moved.Condition = j.Left.Children()[0], expr.Substitute(j.Condition, spelled)
	if !expr.ReadsOnly(j.Condition, slices.Concat(j.Left.Output(), rightColumns)) || sharesColumns(moved.Left, j.Right) {
		return p
	}
	further := o.pushDownSemiJoin(&moved)
	if projection, ok := j.Left.(*logical.Project); ok && further == &moved && all(projection.Columns, isColumn) {
		// Column pruning would only put the projection back.
		return p
	}
	return logical.WithChildren(j.Left, further)
}

func sharesColumns(a, b logical.Plan) bool {
	columns := b.Output()
	return slices.ContainsFunc(a.Output(), func(column *expr.Attribute) bool { return expr.IndexOf(columns, column.ID) >= 0 })
}

func isColumn(e expr.Named) bool { return is[*expr.Attribute](e) }
