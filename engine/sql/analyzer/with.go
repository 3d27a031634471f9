package analyzer

import (
	"maps"
	"slices"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// with returns an analyzer that knows the named queries too.
func (a *Analyzer) with(q *ast.With) *Analyzer {
	for _, named := range q.Named {
		if q.Recursive {
			a = a.knowing(named.Name, a.knowing(named.Name, &logical.UnionLoopRef{}).recursive(named, named.Query))
		} else {
			a = a.knowing(named.Name, a.Query(&named.Aliased))
		}
	}
	return a
}

func (a *Analyzer) knowing(name string, p logical.Plan) *Analyzer {
	inner := *a
	inner.common = map[string]logical.Plan{}
	maps.Copy(inner.common, a.common)
	inner.common[a.rules().Fold(name)] = p
	return &inner
}

func aliased(q *ast.Aliased, p logical.Plan) logical.Plan {
	if q.Columns != nil {
		p = Rename(q.At, p, q.Columns)
	}
	return &logical.SubqueryAlias{Unary: origin(q.At).Over(p), Name: q.Name}
}

// recursive resolves a named query whose second half may read what the round before has yielded.
func (a *Analyzer) recursive(named *ast.Named, body ast.Query) logical.Plan {
	if with, ok := body.(*ast.With); ok {
		return a.with(with).recursive(named, with.Query)
	}
	union, ok := body.(*ast.SetOperation)
	if !ok || union.Operator != "UNION" {
		return aliased(&named.Aliased, a.Query(body))
	}
	defer union.Blame()
	loop := &logical.Loop{Name: named.Name, Anchor: a.Query(union.Left), MaxLevels: named.MaxLevels}
	leaf := func() logical.Leaf {
		return logical.Leaf{Origin: origin(named.At), Columns: value.Mapped(loop.Anchor.Output(), func(column *expr.Attribute) *expr.Attribute {
			return expr.NewAttribute(column.Name, column.DataType, true)
		})}
	}
	step := a.knowing(named.Name, aliased(&named.Aliased, &logical.UnionLoopRef{Leaf: leaf(), Loop: loop})).Query(union.Right)
	if !readsLoop(step, loop) {
		return aliased(&named.Aliased, a.SetOperation(union, loop.Anchor, step))
	}
	if !union.All {
		panic(ast.Invalid("UNION_NOT_SUPPORTED_IN_RECURSIVE_CTE", "A recursive query needs UNION ALL."))
	}
	checkRecursion(step, loop)
	if readsOuter(step, a.outer) || readsOuter(loop.Anchor, a.outer) {
		panic(value.Unsupported("Shufflescope does not let a recursive query read the outer row").WithHint("Write a join instead."))
	}
	anchor, step := widened(union, loop.Anchor, step, a.rules())
	for i, column := range loop.Anchor.Output() {
		if wider := anchor.Output()[i].DataType; !cast.Lossless(wider, column.DataType) && !wider.Same(column.DataType) {
			panic(value.Errorf("SparkException", "[CANNOT_MERGE_INCOMPATIBLE_DATA_TYPE] Column %d is %s in the first rows, and needs %s in later ones.", i+1, column.DataType.SQL(), wider.SQL()).
				WithHint("Cast it in the first part of the union."))
		}
	}
	loop.Step = step
	return aliased(&named.Aliased, &logical.UnionLoop{Leaf: leaf(), Loop: loop, Limit: logical.NoLimit})
}

func readsLoop(p logical.Plan, loop *logical.Loop) bool {
	ref, ok := p.(*logical.UnionLoopRef)
	return ok && ref.Loop == loop || slices.ContainsFunc(slices.Concat(p.Children(), innerPlans(p)), func(below logical.Plan) bool { return readsLoop(below, loop) })
}

func innerPlans(p logical.Plan) (plans []logical.Plan) {
	if inner, ok := p.(*logical.UnionLoop); ok {
		return []logical.Plan{inner.Anchor, inner.Step}
	}
	for subquery := range expr.Find[*expr.ScalarSubquery](logical.Expressions(p)...) {
		plans = append(plans, subquery.Plan.(logical.Plan))
	}
	return plans
}

// checkRecursion refuses the places where a round without rows could still lead to more.
func checkRecursion(step logical.Plan, loop *logical.Loop) {
	for p := range logical.Walk(step) {
		barred := innerPlans(p)
		switch p := p.(type) {
		case *logical.Aggregate:
			if !p.Deduplicates {
				barred = append(barred, p.Child)
			}
		case *logical.Join:
			if p.Type.KeepsRight() {
				barred = append(barred, p.Left)
			}
			if p.Type.KeepsLeft() || p.Type.OnlyTests() {
				barred = append(barred, p.Right)
			}
		}
		if slices.ContainsFunc(barred, func(below logical.Plan) bool { return readsLoop(below, loop) }) {
			panic(ast.Invalid("INVALID_RECURSIVE_REFERENCE.PLACE", "`%s` cannot read itself in an aggregate, a subquery, or a side of a join that is padded or only tested.", loop.Name).
				WithHint("Do that in the query that follows the WITH."))
		}
	}
}
