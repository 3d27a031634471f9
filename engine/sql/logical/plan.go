// Package logical holds resolved logical plans: what a query computes, with
// nothing said about how. The DataFrame API and SQL text both end up here.
//
//	plan.go       [Plan], and walking and rewriting one
//	leaves.go     where rows come from
//	table.go      a [Table], with its files and statistics
//	buckets.go    how a table's rows are hashed into files
//	rowwise.go    operators that take a row at a time
//	objects.go    the functions of typed Datasets
//	grouping.go   aggregates and windows
//	combining.go  joins and unions
//	recursion.go  recursive queries
//	arranging.go  sorts, limits, repartitioning and hints
//	joinkeys.go   the equalities in a join's condition
//	optimized.go  operators that only the optimizer makes
//	identity.go   telling whether two plans are the same
//
// Plans are never changed; rewriting one builds another. Within a plan, the two
// sides of a join never share a column id.
package logical

import (
	"iter"
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Plan is an operator with its inputs.
type Plan interface {
	Output() []*expr.Attribute
	Children() []Plan
	// Place is where the program asked for the operator.
	Place() trace.Span
	Source() *Origin
	// String is the operator's line in explain().
	String() string

	// setChildren is only for a fresh copy, which [WithChildren] makes.
	setChildren(inputs []Plan)
}

// Origin is embedded in every operator. Its methods are those of a leaf.
type Origin struct {
	Span trace.Span
	// ID names the operator within one query, through every rewrite. The optimizer fills it in.
	ID int
}

// Source implements Plan.
func (o *Origin) Source() *Origin { return o }

// Place implements Plan.
func (o Origin) Place() trace.Span { return o.Span }

func (Origin) Children() []Plan   { return nil }
func (Origin) setChildren([]Plan) {}

// Unary is embedded in an operator that has one input. Its columns are the input's, unless it says otherwise.
type Unary struct {
	Origin
	Child Plan
}

// Over places an operator that has this origin over its input.
func (o Origin) Over(child Plan) Unary { return Unary{o, child} }

func (u *Unary) Output() []*expr.Attribute { return u.Child.Output() }
func (u *Unary) Children() []Plan          { return []Plan{u.Child} }
func (u *Unary) setChildren(inputs []Plan) { u.Child = inputs[0] }

// WithChildren returns a copy of an operator over other inputs.
func WithChildren(p Plan, children ...Plan) Plan {
	p = WithID(p, p.Source().ID)
	p.setChildren(children)
	return p
}

// computing is an operator that has expressions. Like setChildren, its method is only for a fresh copy.
type computing interface{ mapExpressions(rewriter) }

// MapExpressions returns a copy of an operator with each of its own
// expressions rewritten. Where a Named is needed and rewrite returns
// something else, the column keeps its name and id through an alias.
func MapExpressions(p Plan, rewrite func(expr.Expr) expr.Expr) Plan {
	if _, ok := p.(computing); ok {
		p = WithID(p, p.Source().ID)
		p.(computing).mapExpressions(rewrite)
	}
	return p
}

// Expressions returns an operator's own expressions.
func Expressions(p Plan) []expr.Expr {
	var all []expr.Expr
	MapExpressions(p, func(e expr.Expr) expr.Expr {
		all = append(all, e)
		return e
	})
	return all
}

// Walk yields every operator of a plan, parents first.
func Walk(p Plan) iter.Seq[Plan] {
	return func(yield func(Plan) bool) { walk(p, yield) }
}

func walk(p Plan, yield func(Plan) bool) bool {
	return yield(p) && !slices.ContainsFunc(p.Children(), func(child Plan) bool { return !walk(child, yield) })
}

// MapChildren returns p over rewritten inputs, or p itself if none changed.
func MapChildren(p Plan, rewrite func(Plan) Plan) Plan {
	children := value.Mapped(p.Children(), rewrite)
	if slices.Equal(children, p.Children()) {
		return p
	}
	return WithChildren(p, children...)
}

// TransformUp applies rule to every operator, inputs first.
func TransformUp(p Plan, rule func(Plan) Plan) Plan {
	return rule(MapChildren(p, func(child Plan) Plan { return TransformUp(child, rule) }))
}

// Any reports whether a plan has an operator of one kind that passes a test.
func Any[T Plan](p Plan, holds func(T) bool) bool {
	operator, ok := p.(T)
	return ok && holds(operator) || slices.ContainsFunc(p.Children(), func(child Plan) bool { return Any(child, holds) })
}

// TransformDown applies rule to an operator, and then to the inputs of what it returns.
func TransformDown(p Plan, rule func(Plan) Plan) Plan {
	return MapChildren(rule(p), func(child Plan) Plan { return TransformDown(child, rule) })
}

type rewriter = func(expr.Expr) expr.Expr

func mapEach[T expr.Expr](list []T, rewrite rewriter) []T {
	mapped, copied := slices.Clip(list), false
	for i, e := range list {
		before := expr.Expr(e)
		if after := rewrite(before); after != before {
			if !copied { // most rules change nothing
				mapped, copied = slices.Clone(list), true
			}
			mapped[i] = after.(T)
		}
	}
	return mapped
}

func mapNamed(list []expr.Named, rewrite rewriter) []expr.Named {
	return mapEach(list, func(e expr.Expr) expr.Expr {
		rewritten := rewrite(e)
		if _, ok := rewritten.(expr.Named); ok {
			return rewritten
		}
		return e.(expr.Named).ToAttribute().DefinedAs(rewritten)
	})
}

func bracket[T expr.Expr](list []T) string { return "[" + expr.Join(list) + "]" }
