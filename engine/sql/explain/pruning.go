package explain

import (
	"fmt"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
)

// pruningTree is the plan that fetches the keys for a scan's dynamic filter, or nil.
func (p *Plans) pruningTree(pruning physical.Pruning, s style) *tree {
	join, filtered := p.Initial.PruningJoin(pruning.PruningSource)
	if join == nil {
		return nil
	}
	keys := join.Keys.Right
	if pruning.FilteredIsLeft {
		keys = join.Keys.Left
	}
	index := max(0, slices.IndexFunc(keys, func(key expr.Expr) bool { return expr.Equal(key, pruning.FilteredKey) }))
	uncompiled := style{verbose: s.verbose}

	switch pruning.Way {
	case physical.Undecided:
		for filtered.Link == 0 {
			filtered = filtered.Child()
		}
		onlyInBroadcast := conf.PruningReusesBroadcastOnly.In(p.Conf) || pruning.Saved <= pruning.Cost
		return p.nodeTree(filtered, uncompiled).under("AdaptiveSparkPlan isFinalPlan=false").
			under(fmt.Sprintf("SubqueryAdaptiveBroadcast dynamicpruning, [%d], %t, %s, [%s]", index, onlyInBroadcast, pruning.Filtered, expr.Join(keys)))
	case physical.FromBroadcast:
		return p.broadcastKeys(filtered, pruning, s).under(fmt.Sprintf("SubqueryBroadcast dynamicpruning, [%d], [%s]", index, expr.Join(keys)))
	}
	return nil
}

// broadcastKeys shows the broadcast that the scan shares with its join. Whichever comes second reuses it.
func (p *Plans) broadcastKeys(initial *physical.Node, pruning physical.Pruning, s style) *tree {
	_, filtered := p.Current.PruningJoin(pruning.PruningSource)
	if filtered == nil {
		filtered = initial
	}
	if reused := physical.As[physical.ReusedExchange](filtered); reused != nil && reused.ForPruning {
		return p.nodeTree(reused.Of, s)
	}
	reuse := p.nodeTree(filtered.With(&physical.ReusedExchange{Of: filtered.Exchange(), Columns: filtered.Output}).Over(), s)
	if !p.Adaptive {
		return reuse
	}
	// The subquery numbers its own stages. It gives 0 to a broadcast that it then finds it need not run.
	final := reuse.under("BroadcastQueryStage 1").under("ResultQueryStage 2")
	const line = "AdaptiveSparkPlan isFinalPlan=true"
	return &tree{line: line, title: line, sections: []*tree{
		final.under("== Final Plan =="), p.nodeTree(initial, style{verbose: s.verbose}).under("== Initial Plan =="),
	}}
}
