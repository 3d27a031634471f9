package query

import (
	"cmp"

	"shufflescope/engine/conf"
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
		Unary: logical.Origin{Span: source.Join.Span}.Over(logical.Detached(source.Filtered)), Keys: []expr.Expr{source.FilteredKey}, Columns: []expr.Named{key},
	}).Collect(trace.SubqueryAction)
}

// Rounds runs each round of a recursive query on the rows of the one before.
func (x *execution) Rounds(loop *logical.UnionLoop) (all []types.Row) {
	levels, most := *cmp.Or(loop.MaxLevels, new(conf.RecursionLevels.In(x.conf))), conf.RecursionRows.In(x.conf)
	round := loop.Anchor
	for level := 1; ; level++ {
		x.engine.poll()
		q := x.nested(round)
		q.plan()
		q.started.Round, q.started.Loop = level, loop.Name
		found := q.Collect(trace.SubqueryAction)
		all = append(all, found...)
		switch {
		case len(found) == 0:
			return all
		case levels >= 0 && level > levels:
			panic(value.Errorf("SparkException", "[RECURSION_LEVEL_LIMIT_EXCEEDED] `%s` still has new rows after %d rounds.", loop.Name, levels).
				WithHint("Give it a condition that ends it, or allow more rounds with MAX RECURSION LEVEL before its AS."))
		case loop.Limit != logical.NoLimit && len(all) >= loop.Limit:
			return all
		case most >= 0 && len(all) > most:
			panic(value.Errorf("SparkException", "[RECURSION_ROW_LIMIT_EXCEEDED] `%s` has more than %d rows.", loop.Name, most).
				WithHint("Give it a condition that ends it, or raise {{.key}}.", "key", conf.RecursionRows.Name))
		}
		round = loop.After(found)
	}
}
