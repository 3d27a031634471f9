package adaptive

import "shufflescope/engine/sql/physical"

// ReuseExchanges has each exchange that is identical to an earlier one read that one's output. The loop needs no such
// pass: it finds them as it makes stages. A DataFrame that is used twice is otherwise computed twice.
func ReuseExchanges(plan *physical.Node) *physical.Node {
	// A scan that comes before its join's broadcast has needed that broadcast first.
	first, forPruning := map[string]*physical.Node{}, map[string]bool{}
	return plan.TransformUp(func(n *physical.Node) *physical.Node {
		if scan := physical.As[physical.FileSourceScan](n); scan != nil {
			for _, pruning := range scan.Pruning {
				if _, filtered := plan.PruningJoin(pruning.PruningSource); pruning.Way == physical.FromBroadcast {
					forPruning[filtered.ID] = true
				}
			}
		}
		if !n.IsExchange() {
			return n
		}
		fingerprint := n.Fingerprint()
		if same := first[fingerprint]; same != nil {
			return reusing(n, same)
		}
		first[fingerprint] = n
		if forPruning[n.ID] {
			return n.With(&physical.ReusedExchange{Of: n, Columns: n.Output, ForPruning: true}).Over()
		}
		return n
	})
}

func reusing(exchange, same *physical.Node) *physical.Node {
	return exchange.With(&physical.ReusedExchange{Of: same, Columns: exchange.Output}).Over()
}
