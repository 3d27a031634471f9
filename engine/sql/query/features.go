package query

import (
	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
)

// features lists what running a plan will reach, so that a setting which governs one of them is not ignored.
func (q *Query) features(plan *physical.Node) []conf.Feature {
	features, joins := []conf.Feature{conf.DataFrames, conf.Jobs}, 0
	add := func(reached bool, feature conf.Feature) {
		if reached {
			features = append(features, feature)
		}
	}
	for n := range plan.All() {
		join, shuffles := physical.As[physical.Join](n), physical.As[physical.ShuffleExchange](n) != nil
		if join != nil {
			joins++
		}
		add(true, conf.Feature(n.Name()))
		add(join != nil && !join.Equi, conf.CrossJoins)
		add(shuffles, conf.ShuffledRows)
		add(shuffles && conf.ShuffleCompress.In(q.conf), conf.CompressedShuffles)
		add(physical.As[physical.FileSourceScan](n) != nil, conf.ReadingFiles)
		add(expr.Contains[*expr.ScalarSubquery](n.Expressions()...), conf.Subqueries)
	}
	// The analyzer has turned the other subqueries into joins.
	for p := range logical.Walk(q.analyzed) {
		join, ok := p.(*logical.Join)
		add(ok && (join.FromSubquery || join.FromScalar), conf.Subqueries)
	}
	add(joins > 0, conf.Joins)
	add(joins > 1 && conf.CBO.In(q.conf), conf.JoinOrder)
	add(q.loop != nil, conf.AdaptivePlans)
	return features
}
