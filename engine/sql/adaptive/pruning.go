package adaptive

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

// SettlePruning decides, for the scans in a part of a plan, where the keys that prune them will come from.
func SettlePruning(part, whole *physical.Node, c *conf.Conf, log verdict.Log) *physical.Node {
	return part.TransformUp(func(n *physical.Node) *physical.Node {
		scan := physical.As[physical.FileSourceScan](n)
		if scan == nil || len(scan.Pruning) == 0 {
			return n
		}
		settled := *scan
		settled.Pruning = slices.Clone(scan.Pruning)
		for i, pruning := range scan.Pruning {
			join, _ := whole.PruningJoin(pruning.PruningSource)
			settled.Pruning[i].Way = physical.NotAtAll
			if join == nil {
				continue
			}
			var v verdict.V
			settled.Pruning[i].Way, v = pruningWay(pruning, join, c)
			v = checked(v, c, func(c *conf.Conf) bool {
				way, _ := pruningWay(pruning, join, c)
				return way != physical.NotAtAll && conf.DynamicPruning.In(c)
			})
			pruned := trace.Left
			if pruning.FilteredIsLeft {
				pruned = trace.Right
			}
			log(v.On(pruned).Text("table", pruning.Table).Text("on", pruning.On).Of(trace.RuleDynamicPruning, pruning.Join.NodeID(), pruning.Join.Span))
		}
		return n.With(&settled)
	})
}

func pruningWay(pruning physical.Pruning, join *physical.Join, c *conf.Conf) (physical.PruningWay, verdict.V) {
	fires := func(reason trace.Reason) verdict.V {
		return verdict.Yes(reason).Text("column", pruning.Key.String()).Flip(conf.DynamicPruning.Entry, false)
	}
	broadcastsKeys := join.Strategy == trace.BroadcastHashJoin && (join.Build == trace.Left) == pruning.FilteredIsLeft
	switch {
	case broadcastsKeys && conf.ExchangeReuse.In(c):
		return physical.FromBroadcast, fires(trace.ReusesBroadcast)
	case conf.PruningReusesBroadcastOnly.In(c):
		key := conf.PruningReusesBroadcastOnly.Entry
		return physical.NotAtAll, verdict.No(trace.NoBroadcast).Text("strategy", join.Name()).By(key).Flip(key, false)
	case pruning.Saved > pruning.Cost:
		return physical.FromSubquery, fires(trace.WorthASubquery).Bytes("saved", pruning.Saved).Bytes("cost", pruning.Cost)
	}
	return physical.NotAtAll, verdict.No(trace.NoBenefit).Bytes("saved", pruning.Saved).Bytes("cost", pruning.Cost)
}

// awaitsKeys reports whether a node is a scan that a broadcast will prune, and that broadcast has yet to run.
func (l *Loop) awaitsKeys(n *physical.Node) bool {
	scan := physical.As[physical.FileSourceScan](n)
	return scan != nil && slices.ContainsFunc(scan.Pruning, func(pruning physical.Pruning) bool {
		join, filtered := l.Plan.PruningJoin(pruning.PruningSource)
		if join == nil {
			return false
		}
		way, _ := pruningWay(pruning, join, l.Conf)
		return way == physical.FromBroadcast && !isDone(filtered)
	})
}
