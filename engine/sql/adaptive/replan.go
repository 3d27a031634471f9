package adaptive

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/optimizer"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/planner"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// replan plans the query again, with its stages as leaves of known size. The new plan is adopted unless it needs more
// shuffles than the current one. Estimates after a filter or a join can be far off, and a side that turns out small
// can now be broadcast.
func (l *Loop) replan() {
	var verdicts []verdict.V
	log := func(v verdict.V) { verdicts = append(verdicts, v) }
	optimized := reoptimize(l.withStages(), log)
	pl := planner.New(l.Conf, l.LeafParallelism(), log)
	proposed := l.splitSkewedJoins(pl.Prepare(l.Strategy(pl, optimized)), pl, log)

	current := l.Plan
	if slices.Compare(l.cost(proposed), l.cost(current)) > 0 {
		l.tell(verdict.No(trace.CostsMore).Count("before", count(current, isShuffle)).Count("after", count(proposed, isShuffle)), trace.RuleAdaptive, current)
		l.Host.Replanned()
		return
	}
	l.Logical, l.Plan = optimized, proposed
	for _, v := range verdicts {
		if v, worthTelling := asNews(v, current, proposed); worthTelling {
			l.Host.Decided(v)
		}
	}
	l.Host.Replanned()
}

// withStages puts a leaf in the place of each logical operator that has become a stage.
func (l *Loop) withStages() logical.Plan {
	// An operator can be several nodes. An aggregate's stage, say, lies below its final phase.
	topmost, staged := map[int]*physical.Node{}, map[int]bool{}
	for n := range l.Plan.All() {
		if topmost[n.Link] == nil {
			topmost[n.Link] = n
		}
		if physical.As[physical.Stage](n) != nil {
			staged[n.Link] = true
		}
	}
	estimator := stats.NewEstimator(l.Conf)
	return logical.TransformDown(l.Logical, func(p logical.Plan) logical.Plan {
		if !staged[p.Source().ID] {
			return p
		}
		if earlier, ok := p.(*physical.LogicalQueryStage); ok {
			p = earlier.Logical
		}
		return &physical.LogicalQueryStage{
			Leaf: logical.Leaf{Origin: *p.Source(), Columns: p.Output()}, Logical: p, Physical: topmost[p.Source().ID], Expected: estimator.Of(p),
		}
	})
}

func reoptimize(p logical.Plan, log verdict.Log) logical.Plan {
	p = optimizer.UpdateNullability(propagateEmpty(p, log))
	return logical.TransformUp(p, func(p logical.Plan) logical.Plan {
		return optimizer.SimplifyOneRow(optimizer.EliminateLimits(p))
	})
}

// cost counts only the shuffles that are still to come. Those that have run are paid for.
func (l *Loop) cost(plan *physical.Node) []int {
	if conf.ForceSkewJoin.In(l.Conf) {
		return []int{-count(plan, isSkewJoin), count(plan, isShuffle)}
	}
	return []int{count(plan, isShuffle)}
}

func isShuffle(n *physical.Node) bool { return physical.As[physical.ShuffleExchange](n) != nil }

func isSkewJoin(n *physical.Node) bool {
	join := physical.As[physical.Join](n)
	return join != nil && join.Skew
}

func count(plan *physical.Node, counts func(*physical.Node) bool) int {
	return len(value.Kept(slices.Collect(plan.All()), counts))
}

func find(plan *physical.Node, id string) *physical.Node {
	return plan.Find(func(n *physical.Node) bool { return n.ID == id })
}

// asNews keeps those of the planner's verdicts that say something about the change from one plan to the next.
func asNews(v verdict.V, before, after *physical.Node) (verdict.V, bool) {
	switch v.Rule {
	case trace.RuleExchange:
		return v, v.Fired && find(before, v.Node) == nil
	case trace.RuleBuckets:
		tasks := func(plan *physical.Node) int { return find(plan, v.Node).Partitioning().Count }
		return v, find(before, v.Node) != nil && tasks(before) != tasks(after)
	case trace.RuleJoinSelection:
		return asSwitch(v, physical.As[physical.Join](find(before, v.Node)), find(after, v.Node))
	}
	return v, true
}

// asSwitch says that a join has changed its algorithm. Failing that, once its
// inputs have been measured, it says why it is still not a broadcast.
func asSwitch(v verdict.V, was *physical.Join, now *physical.Node) (verdict.V, bool) {
	selection := v.Selection
	selection.Was = was.Strategy
	if selection.Chosen == was.Strategy && selection.Build == was.Build {
		if was.Broadcasts() || !isSettled(now) || !selection.LeftMeasured && !selection.RightMeasured {
			return v, false
		}
		wanted := trace.BroadcastHashJoin
		if !was.Equi {
			wanted = trace.BroadcastNestedLoopJoin
		}
		v.Verdict = selection.Options[slices.IndexFunc(selection.Options, func(o trace.JoinOption) bool { return o.Strategy == wanted })].Verdict
	}
	v.Rule, v.Selection = trace.RuleJoinSwitch, selection
	return v, true
}
