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

// decorrelation turns a query that reads the outer row into one that answers for all outer rows at once, and a
// condition on which to join the two. Where no equality does that, the query is paired with each distinct value of the
// outer columns that it reads: their domain.
type decorrelation struct {
	at    ast.At
	outer []*expr.Attribute
	// outerRows returns a copy of the outer query's plan, with columns of its own.
	outerRows func() logical.Plan
	// correlation is the conditions that read the outer row, taken out of the plan.
	correlation expr.Expr
}

func (a *Analyzer) decorrelating(at ast.At, outer logical.Plan) decorrelation {
	return decorrelation{at: at, outer: outer.Output(), outerRows: func() logical.Plan { return a.copyOf(outer) }}
}

// afresh is for a part of the plan whose conditions must be kept apart from those found so far.
func (d *decorrelation) afresh() *decorrelation {
	return &decorrelation{at: d.at, outer: d.outer, outerRows: d.outerRows}
}

func unsupportedCorrelation() *value.Exception {
	return value.Unsupported("Shufflescope does not let a subquery read the outer row in a window function, or below an offset, a rollup or the padded side of a join").WithHint("Write a join instead.")
}

// decorrelate adds to the correlation, and makes the plan yield the columns that this needs.
func (d *decorrelation) decorrelate(p logical.Plan) logical.Plan {
	if !readsOuter(p, d.outer) {
		return p
	}
	switch p := p.(type) {
	case *logical.Filter:
		input := d.decorrelate(p.Child)
		correlated, own := value.Split(expr.Conjuncts(expr.TransformUp(p.Condition, expr.FactorOut)), func(e expr.Expr) bool { return readsAny(e, d.outer) })
		d.correlation = expr.And(append([]expr.Expr{d.correlation}, correlated...)...)
		return filter(ast.At{Span: p.Span}, input, expr.And(own...))
	case *logical.Aggregate:
		if len(p.Keys) == 0 {
			return d.total(p)
		}
		return d.grouped(p)
	case *logical.Limit:
		return d.firstOfEach(p)
	case *logical.Union:
		return d.union(p)
	case *logical.Join:
		return d.join(p)
	case *logical.Window:
		return d.windowOfEach(p)
	case *logical.Offset, *logical.Expand, *logical.MapObjects:
		panic(unsupportedCorrelation())
	}
	return supplied(d.bound(logical.MapChildren(p, d.decorrelate)), d.needed())
}

// needed lists the subquery's own columns that the correlation reads.
func (d *decorrelation) needed() []*expr.Attribute {
	return slices.DeleteFunc(expr.References(d.correlation), func(column *expr.Attribute) bool { return readsAny(column, d.outer) })
}

func (d *decorrelation) outerIn(expressions ...expr.Expr) []*expr.Attribute {
	return value.Kept(expr.References(expressions...), func(column *expr.Attribute) bool { return readsAny(column, d.outer) })
}

// domain returns the distinct values of some outer columns, what stands for each, and the condition that finds an outer row's.
func (d *decorrelation) domain(columns []*expr.Attribute) (p logical.Plan, copies map[expr.ID]expr.Expr, matches expr.Expr) {
	distinct, copies := &logical.Aggregate{Unary: origin(d.at).Over(d.outerRows())}, map[expr.ID]expr.Expr{}
	for _, column := range columns {
		copied := distinct.Child.Output()[expr.IndexOf(d.outer, column.ID)]
		distinct.Keys, distinct.Columns, copies[column.ID] = append(distinct.Keys, copied), append(distinct.Columns, copied), copied
		matches = expr.And(matches, functions.Build("<=>", copied, column))
	}
	return distinct, copies, matches
}

func (d *decorrelation) paired(how logical.JoinType, domain, p logical.Plan, on expr.Expr) *logical.Join {
	return &logical.Join{Origin: origin(d.at), Type: how, Condition: on, Left: domain, Right: p}
}

// bound has an operator's own expressions read the outer row from a domain.
func (d *decorrelation) bound(p logical.Plan) logical.Plan {
	read := d.outerIn(logical.Expressions(p)...)
	if len(read) == 0 {
		return p
	}
	input, copies, matches := d.domain(read)
	d.correlation = expr.And(matches, d.correlation)
	if _, isEmpty := p.Children()[0].(*logical.OneRowRelation); !isEmpty {
		input = d.paired(logical.Inner, input, p.Children()[0], nil)
	}
	return logical.MapExpressions(logical.WithChildren(p, input), func(e expr.Expr) expr.Expr { return expr.Substitute(e, copies) })
}

// byEqualities leaves in the correlation only equalities with a column, since no other condition can be tested after
// rows are grouped. It tests the others on p.
func (d *decorrelation) byEqualities(p logical.Plan) logical.Plan {
	equalities, others := value.Split(expr.Conjuncts(d.correlation), func(condition expr.Expr) bool {
		call, ok := condition.(*expr.Call)
		if !ok || call.Name != "=" && call.Name != "<=>" {
			return false
		}
		_, own := value.Split(call.Args, func(arg expr.Expr) bool { return expr.ReadsOnly(arg, d.outer) })
		return len(own) == 0 || len(own) == 1 && len(own[0].Children()) == 0
	})
	if others == nil {
		return p
	}
	domain, copies, matches := d.domain(d.outerIn(others...))
	d.correlation = expr.And(append(equalities, matches)...)
	return d.paired(logical.Inner, domain, p, expr.Substitute(expr.And(others...), copies))
}

// grouped makes a group for each outer row, but none for a row that matches nothing.
func (d *decorrelation) grouped(aggregate *logical.Aggregate) logical.Plan {
	if read := d.outerIn(logical.Expressions(aggregate)...); len(read) > 0 {
		panic(ast.Invalid("UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY", "A subquery that aggregates may read the outer `%s` only in its WHERE or HAVING.", read[0].Name).
			WithHint("Use it in the outer query instead."))
	}
	wider := *aggregate
	wider.Child = d.byEqualities(d.decorrelate(aggregate.Child))
	for _, column := range d.needed() {
		wider.Keys, wider.Columns = append(slices.Clip(wider.Keys), column), append(slices.Clip(wider.Columns), column)
	}
	return &wider
}

// total is an aggregate without keys, which has a row even for an outer row that matches nothing.
func (d *decorrelation) total(aggregate *logical.Aggregate) logical.Plan {
	own := d.afresh()
	groups, matched := own.grouped(aggregate), expr.NewAlias(expr.Bool(true), "alwaysTrue")
	found := value.Mapped(aggregate.Output(), func(column *expr.Attribute) expr.Named { return expr.NewAlias(column, column.Name) })
	domain, copies, matches := d.domain(d.outerIn(own.correlation))
	d.correlation = expr.And(d.correlation, matches)
	padded := d.paired(logical.LeftOuter, domain, project(d.at, groups, slices.Concat(found, expr.AsNamed(own.needed()), []expr.Named{matched})), expr.Substitute(own.correlation, copies))
	var columns []expr.Named
	for i, column := range aggregate.Output() {
		var result expr.Expr = found[i].ToAttribute().WithNullable(true)
		if empty := withoutRows(aggregate.Columns[i]); !expr.Equal(empty, expr.NewLiteral(nil, column.DataType)) {
			result = functions.Build("if", expr.IsNull(matched.ToAttribute().WithNullable(true)), empty, result)
		}
		columns = append(columns, column.DefinedAs(result))
	}
	return project(d.at, padded, append(columns, expr.AsNamed(domain.Output())...))
}

// windowOfEach keeps the rows of different outer rows in different windows.
func (d *decorrelation) windowOfEach(w *logical.Window) logical.Plan {
	if len(d.outerIn(logical.Expressions(w)...)) > 0 {
		panic(unsupportedCorrelation())
	}
	apart := *w
	apart.Child = d.byEqualities(d.decorrelate(w.Child))
	apart.PartitionBy = slices.Concat(w.PartitionBy, expr.List(d.needed()))
	apart.Columns = value.Mapped(w.Columns, func(column expr.Named) expr.Named {
		function := *expr.Unalias(column).(*expr.Window)
		function.PartitionBy = apart.PartitionBy
		return column.ToAttribute().DefinedAs(&function)
	})
	return &apart
}

// firstOfEach numbers the rows that belong to each outer row, since a limit would count them all together.
func (d *decorrelation) firstOfEach(limit *logical.Limit) logical.Plan {
	input, order := limit.Child, []*expr.SortOrder(nil)
	if narrowing, ok := input.(*logical.Project); ok && !expr.Contains[*expr.Alias](expr.List(narrowing.Columns)...) {
		input = narrowing.Child
	}
	if sort, ok := input.(*logical.Sort); ok && len(d.outerIn(expr.List(sort.Order)...)) == 0 {
		input, order = sort.Child, sort.Order
	} else if ok {
		panic(unsupportedCorrelation())
	}
	input = d.byEqualities(d.decorrelate(input))
	keys, numbering := expr.List(d.needed()), functions.Build("row_number").(*expr.Analytic)
	if order == nil {
		order = []*expr.SortOrder{expr.Ascending(input.Output()[0])}
	}
	number := expr.NewAlias(&expr.Window{Function: numbering, PartitionBy: keys, OrderBy: order, Frame: *numbering.FixedFrame}, "rn")
	numbered := &logical.Window{Unary: limit.Over(input), Columns: []expr.Named{number}, PartitionBy: keys, OrderBy: order}
	first := filter(d.at, numbered, expr.Comparison(number.ToAttribute(), "<=", expr.NewLiteral(int64(limit.Count), types.Integer)))
	return supplied(project(d.at, first, expr.AsNamed(limit.Output())), d.needed())
}

// union gives every input the same further columns: the outer values that each of its rows belongs to.
func (d *decorrelation) union(u *logical.Union) logical.Plan {
	var read []expr.Expr
	for p := range logical.Walk(u) {
		read = append(read, logical.Expressions(p)...)
	}
	var first expr.Expr
	paired := logical.MapChildren(u, func(input logical.Plan) logical.Plan {
		own := d.afresh()
		rows := own.decorrelate(input)
		domain, copies, matches := d.domain(d.outerIn(read...))
		if first == nil {
			first = matches
		}
		if own.correlation != nil {
			own.correlation = expr.Substitute(own.correlation, copies)
		}
		return project(d.at, d.paired(logical.Inner, domain, rows, own.correlation), expr.AsNamed(slices.Concat(rows.Output()[:len(input.Output())], domain.Output())))
	})
	d.correlation = expr.And(d.correlation, first)
	return paired
}

// join lets each side add its own conditions, which may wait until after the join unless that side is padded or hidden.
func (d *decorrelation) join(j *logical.Join) logical.Plan {
	if j.Type.KeepsRight() && readsOuter(j.Left, d.outer) || (j.Type.KeepsLeft() || j.Type.OnlyTests()) && readsOuter(j.Right, d.outer) {
		panic(unsupportedCorrelation())
	}
	joined := *logical.MapChildren(j, func(side logical.Plan) logical.Plan {
		own := d.afresh()
		side = own.decorrelate(side)
		d.correlation = expr.And(d.correlation, own.correlation)
		return side
	}).(*logical.Join)
	correlated, own := value.Split(expr.Conjuncts(j.Condition), func(e expr.Expr) bool { return readsAny(e, d.outer) })
	if correlated != nil && !j.Type.IsInner() {
		panic(unsupportedCorrelation())
	}
	d.correlation, joined.Condition = expr.And(append([]expr.Expr{d.correlation}, correlated...)...), expr.And(own...)
	return &joined
}
