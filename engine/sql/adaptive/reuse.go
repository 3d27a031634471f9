package adaptive

import "shufflescope/engine/sql/physical"

// ReuseExchanges has each exchange that is identical to an earlier one read that one's output.
// The loop needs no such pass: it finds them as it makes stages.
func ReuseExchanges(plan *physical.Node) *physical.Node {
	first := map[string]*physical.Node{}
	return plan.TransformUp(func(n *physical.Node) *physical.Node {
		if !n.IsExchange() {
			return n
		}
		fingerprint := n.Fingerprint()
		if same := first[fingerprint]; same != nil {
			return reusing(n, same)
		}
		first[fingerprint] = n
		return n
	})
}

func reusing(exchange, same *physical.Node) *physical.Node {
	return exchange.With(&physical.ReusedExchange{Of: same, Columns: exchange.Output}).Over()
}
