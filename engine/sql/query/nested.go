package query

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// nested returns a query that shares this one's stages and subquery values.
func (q *Query) nested(plan logical.Plan) *Query {
	inner := q.engine.newQuery(plan, collected, q.conf)
	inner.outer, inner.stages, inner.values = q, q.stages, q.values
	return inner
}

func (q *Query) subquery(s *expr.ScalarSubquery) *Query {
	if q.subqueries[s.ID] == nil {
		q.subqueries[s.ID] = q.nested(s.Plan.(logical.Plan))
	}
	return q.subqueries[s.ID]
}

// Scalar runs a subquery, unless an identical one has run.
func (x *execution) Scalar(s *expr.ScalarSubquery) any {
	fingerprint := logical.Fingerprint(s.Plan.(logical.Plan))
	if known, ok := x.values[fingerprint]; ok {
		return known
	}
	var result any
	switch found := x.subquery(s).Collect(trace.SubqueryAction); len(found) {
	case 0:
	case 1:
		result = found[0][0]
	default:
		panic(value.Errorf("SparkRuntimeException", "[SCALAR_SUBQUERY_TOO_MANY_ROWS] a subquery that stands for one value returned %d rows", len(found)).
			WithHint("Aggregate it, as in max(…), give it a LIMIT 1, or compare with IN."))
	}
	x.values[fingerprint] = result
	return result
}

// Keys runs a query for the distinct keys of a join's filtered side.
func (x *execution) Keys(source *logical.PruningSource) []types.Row {
	key := expr.NewAlias(source.FilteredKey, expr.Name(source.FilteredKey))
	return x.nested(&logical.Aggregate{
		Unary: logical.Origin{Span: source.Join.Span}.Over(withoutIDs(source.Filtered)), Keys: []expr.Expr{source.FilteredKey}, Columns: []expr.Named{key},
	}).Collect(trace.SubqueryAction)
}

// withoutIDs frees an optimized plan of its place in the outer query, and of the pruning that it gets there.
func withoutIDs(plan logical.Plan) logical.Plan {
	return logical.TransformUp(plan, func(p logical.Plan) logical.Plan {
		if filter, ok := p.(*logical.Filter); ok && expr.Contains[*logical.DynamicPruning](filter.Condition) {
			own := expr.Conjuncts(filter.Condition)
			own = slices.DeleteFunc(own, func(condition expr.Expr) bool { return expr.Contains[*logical.DynamicPruning](condition) })
			p = &logical.Filter{Unary: filter.Unary, Condition: expr.And(append([]expr.Expr{expr.Bool(true)}, own...)...)}
		}
		return logical.WithID(p, 0)
	})
}
