package optimizer

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// In Spark, a condition with a subquery stays a condition while filters are moved and inferred, and becomes a join
// afterwards. The analyzer here makes the join at once, so these rules treat it as the filter that it stands for.

// subqueryFilter is such a condition: its operators from the top down, and the input that they filter.
type subqueryFilter struct {
	operators []logical.Plan
	input     logical.Plan
	// reads are the columns of the input that it tests.
	reads []*expr.Attribute
}

func asSubqueryFilter(p logical.Plan) (f subqueryFilter, ok bool) {
	var own []*expr.Attribute
	switch top := p.(type) {
	case *logical.Join:
		if top.FromSubquery && top.Type != logical.Existence {
			f.operators, f.input, own = []logical.Plan{top}, top.Left, top.Right.Output()
		}
	case *logical.Filter:
		f.operators, f.input = []logical.Plan{top}, top.Child
		for j, ok := f.input.(*logical.Join); ok && (j.FromScalar || j.Type == logical.Existence); j, ok = f.input.(*logical.Join) {
			f.operators, f.input, own = append(f.operators, j), j.Left, slices.Concat(own, j.Right.Output(), j.Output()[len(j.Left.Output()):])
		}
	}
	for _, operator := range f.operators {
		f.reads = append(f.reads, value.Kept(expr.References(logical.Expressions(operator)...), func(column *expr.Attribute) bool { return !expr.ReadsOnly(column, own) })...)
	}
	return f, own != nil && all(f.operators, deterministic)
}

// over puts the condition over another input, and drops the columns that its joins add.
func (f subqueryFilter) over(input logical.Plan) logical.Plan {
	p := input
	for _, operator := range slices.Backward(f.operators) {
		p = logical.WithChildren(operator, append([]logical.Plan{p}, operator.Children()[1:]...)...)
	}
	return removeNoop(project(p, expr.AsNamed(input.Output()), p))
}

// sunk puts it as far below an operator as a filter could go. It is nil if it cannot pass that operator.
func (f subqueryFilter) sunk(p logical.Plan) logical.Plan {
	has := func(input logical.Plan) bool {
		return all(f.reads, func(column *expr.Attribute) bool { return expr.ReadsOnly(column, input.Output()) })
	}
	j, isJoin := p.(*logical.Join)
	switch {
	case !deterministic(p) || is[*logical.Union](p):
	case is[*logical.Filter](p) || onlyPicks(p) || isJoin && (j.FromSubquery || j.FromScalar):
		// Of two conditions that stop at the same place, the earlier stays first.
		if inputs := p.Children(); has(inputs[0]) {
			if further := f.sunk(inputs[0]); further != nil {
				return logical.WithChildren(p, append([]logical.Plan{further}, inputs[1:]...)...)
			}
		}
	case isJoin && !j.Type.KeepsRight() && has(j.Left):
		return logical.WithChildren(j, f.within(j.Left), j.Right)
	case isJoin && !j.Type.KeepsLeft() && has(j.Right):
		return logical.WithChildren(j, j.Left, f.within(j.Right))
	case !isJoin:
		if below, ok := f.below(p); ok {
			return logical.WithChildren(p, below.within(p.Children()[0]))
		}
	}
	return nil
}

func onlyPicks(p logical.Plan) bool {
	projection, ok := p.(*logical.Project)
	return ok && all(projection.Columns, isColumn)
}

func (f subqueryFilter) within(p logical.Plan) logical.Plan {
	if further := f.sunk(p); further != nil {
		return further
	}
	return f.over(p)
}

// below spells the condition in terms of an operator's input, if a filter could pass that operator.
func (f subqueryFilter) below(p logical.Plan) (below subqueryFilter, ok bool) {
	spelled := map[expr.ID]expr.Expr{}
	for _, column := range f.reads {
		definition := spellBelow(column, p)
		if definition == nil || tooLarge(definition[0]) || callsPython(definition[0]) || !expr.Contains[*expr.Attribute](definition[0]) {
			return below, false
		}
		spelled[column.ID], below.reads = definition[0], append(below.reads, expr.References(definition[0])...)
	}
	below.operators = value.Mapped(f.operators, func(operator logical.Plan) logical.Plan { return substitute(operator, spelled) })
	return below, true
}

// pushDownSubqueries moves the conditions of a WHERE that have a subquery below the joins of its FROM.
func (o *Optimizer) pushDownSubqueries(p logical.Plan) logical.Plan {
	// Only under a projection is it sure that nothing else reads what the subquery's joins add.
	owner := p
	if projection, ok := p.(*logical.Project); ok && is[*logical.Filter](projection.Child) {
		p = projection.Child
	} else if !is[*logical.Join](p) {
		return p
	}
	f, ok := asSubqueryFilter(p)
	if !ok || len(f.reads) == 0 || owner != p && !all(logical.Expressions(owner), func(e expr.Expr) bool { return expr.ReadsOnly(e, f.input.Output()) }) {
		return owner
	}
	// The plain conditions settle the order of the joins first.
	input := logical.TransformDown(f.input, reorderJoins)
	sunk := f.sunk(input)
	switch {
	case sunk == nil:
		return owner
	case owner == p:
		return sunk
	}
	return logical.WithChildren(owner, sunk)
}

// subqueryTests stands for each uncorrelated IN by a condition, which can be inferred for an equal column like any other.
type subqueryTests map[string]*logical.Join

// mapTested rewrites each value of the left side that such a join looks for.
func mapTested(j *logical.Join, rewrite func(expr.Expr) expr.Expr) logical.Plan {
	return replaceEach(j, func(e expr.Expr) expr.Expr {
		if expr.Contains[*expr.Attribute](e) && expr.ReadsOnly(e, j.Left.Output()) {
			return rewrite(e)
		}
		return nil
	})
}

func (tests subqueryTests) conditionFor(j *logical.Join) expr.Expr {
	tests[j.NodeID()] = j
	test := &expr.Call{Function: &expr.Function{Name: "subquery", Variant: j.NodeID()}, DataType: types.Boolean}
	mapTested(j, func(e expr.Expr) expr.Expr {
		test.Args = append(test.Args, e)
		return e
	})
	return test
}

// filter turns those conditions back into joins.
func (tests subqueryTests) filter(origin logical.Origin, conditions []expr.Expr, input logical.Plan) logical.Plan {
	joins, plain := value.Split(conditions, func(e expr.Expr) bool {
		_, ok := expr.Is(e, "subquery")
		return ok
	})
	p := filter(origin, plain, input)
	for _, condition := range expr.ListOf[*expr.Call](joins) {
		j, next := tests[condition.Variant], -1
		p = logical.WithChildren(mapTested(j, func(expr.Expr) expr.Expr {
			next++
			return condition.Args[next]
		}), p, j.Right)
	}
	return p
}
