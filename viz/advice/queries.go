package advice

import (
	"slices"

	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
)

const (
	// broadcastable is Spark's default threshold.
	broadcastable = 10 << 20
	// An RDD is worth a broadcast if one of largeRDD records, and smallFactor times its own, is shuffled to meet it.
	largeRDD    = 1000
	smallFactor = 50
)

func (a *adviser) inspect(query *run.Query) {
	if query.Final() == nil {
		return
	}
	query.Final().Walk(func(node *trace.PlanNode) {
		if rows := rowsInOneWindow(node); rows > 1 {
			a.advise(Finding{Kind: WindowInOneTask, Span: node.Span, Records: rows}, nil)
		}
		a.notPushedDown(node)
		a.builtinFor(node)
		if node.Is(trace.Coalesces) {
			input := node.Children[0]
			works := len(input.Children) > 0 && input.Exchange == nil && input.Reads == nil && !input.Is(trace.Aggregates)
			if works && input.RDD != nil && node.RDD != nil {
				a.starved(node.Span, a.RDD(*input.RDD), a.RDD(*node.RDD))
			}
		}
	})
	for _, join := range query.Joins {
		a.couldBroadcast(query, join)
	}
}

// exchangeBehind returns the measured shuffle that an operator is, or only sorts and reads. It is nil for any other.
func exchangeBehind(node *trace.PlanNode) *trace.PlanNode {
	for node.Is(trace.Sorts, trace.Trims, trace.Regroups) && len(node.Children) > 0 {
		node = node.Children[0]
	}
	if node.Exchange == nil || node.Measured == nil {
		return nil
	}
	return node
}

// rowsInOneWindow is how many rows were shuffled to a window that has no partitions, and 0 for any other operator.
func rowsInOneWindow(node *trace.PlanNode) int {
	if !node.Is(trace.Windows) || len(node.Children) == 0 {
		return 0
	}
	if input := exchangeBehind(node.Children[0]); input != nil && input.Exchange.Partitioning == "SinglePartition" {
		return int(input.Measured.Rows)
	}
	return 0
}

// couldBroadcast advises if a copy of one side for each executor is at most half of what was shuffled.
func (a *adviser) couldBroadcast(query *run.Query, join trace.JoinRan) {
	var taken, broadcast trace.JoinCost
	for _, cost := range join.Costs {
		switch cost.Strategy {
		case join.Strategy:
			taken = cost
		case trace.BroadcastHashJoin:
			broadcast = cost
		}
	}
	// Spark splits the skew of a join this small only in a program that has tuned it to.
	deliberate := slices.ContainsFunc(query.Decisions, func(v *run.Decision) bool {
		return v.Node == join.Node && v.Reason == trace.Hinted || v.Span == join.Span && v.Rule == trace.RuleSkewJoin && v.Fired
	})
	size := broadcast.BroadcastBytes
	if deliberate || !broadcast.Possible || size == 0 || size > broadcastable || 2*size*int64(a.Cluster.Executors) > taken.ShuffledBytes {
		return
	}
	finding := Finding{Kind: CouldBroadcast, Span: join.Span, Subject: string(broadcast.Build), Records: int(size), Of: int(taken.ShuffledBytes)}
	a.advise(finding, func(node *compose.Node) string {
		if node == nil || node.Operator() != "join" {
			return a.with(query, settingsToBroadcast(query, join, broadcast.Build)...)
		}
		return a.after(node, compose.Gesture{Verb: compose.Insert, Operator: "hint", Input: broadcast.Build.Index(), Args: map[string]string{"name": `"broadcast"`}})
	})
}

// settingsToBroadcast returns those under which the planner, choosing again, did take the broadcast.
func settingsToBroadcast(query *run.Query, join trace.JoinRan, side trace.Side) []trace.Setting {
	for _, verdict := range slices.Backward(query.Decisions) {
		if verdict.Node != join.Node || verdict.Selection == nil {
			continue
		}
		for _, option := range verdict.Selection.Options {
			if option.Strategy == trace.BroadcastHashJoin && option.Side == side && len(option.Flip) > 0 {
				return option.Flip
			}
		}
	}
	return nil
}

func (a *adviser) couldBroadcastRDD(call *run.Call) {
	for _, side := range call.LookedUp {
		small, large := call.Sources[side], call.Sources[1-side]
		if large.Partitioner == nil && call.Shuffled() && small.Records() > 0 && large.Records() >= max(largeRDD, smallFactor*small.Records()) {
			a.advise(Finding{Kind: CouldBroadcastRDD, Span: call.Span, Subject: small.Label(), Records: small.Records(), Of: large.Records()}, nil)
		}
	}
}
