package query

import (
	"shufflescope/engine/conf"
	"shufflescope/engine/sql/adaptive"
	"shufflescope/engine/sql/exec"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/optimizer"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/planner"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

// plans is all that is decided before a query runs. Each of its actions tells it again.
type plans struct {
	optimized logical.Plan
	initial   *physical.Node
	started   trace.QueryStarted
	verdicts  []verdict.V
}

// plan optimizes and plans the query, the first time that it is called.
func (q *Query) plan() {
	if q.plans != nil {
		return
	}
	p, spark := &plans{}, q.engine.Spark()
	log := func(v verdict.V) { p.verdicts = append(p.verdicts, v) }

	o := &optimizer.Optimizer{Conf: q.conf, Log: log, Poll: q.engine.poll}
	numbered := o.Number(q.engine.withCaches(q.analyzed, q))
	p.optimized = o.Optimize(numbered)
	p.started = trace.QueryStarted{
		Logical: describeLogical(numbered, nil), Rewrites: describeRewrites(numbered, o.Steps),
		Optimized: describeLogical(p.optimized, stats.NewEstimator(q.conf)),
	}

	var outer *exec.Run
	if q.outer != nil {
		outer = q.outer.run
	}
	q.run = exec.NewRun(spark, q.conf, q.engine.poll, outer)
	pl, strategy := planner.New(q.conf, q.run.LeafParallelism(), log), (*planner.Planner).Plan
	if q.role == distributed || q.role == cached {
		strategy = (*planner.Planner).PlanInput
	}
	bare := strategy(pl, p.optimized)
	p.initial = pl.Prepare(bare)

	adapts := q.adapts(bare).Of(trace.RuleAdaptive, p.initial.ID, p.initial.Span)
	if log(adapts); adapts.Fired {
		q.loop = &adaptive.Loop{
			Run: q.run, Logical: p.optimized, Strategy: strategy, Known: q.stages,
			Required: adaptive.Requested(bare), KeepsLastStage: q.keepsLastStage(),
		}
	} else {
		p.initial = adaptive.SettlePruning(p.initial, p.initial, q.conf, log)
		if conf.ExchangeReuse.In(q.conf) {
			p.initial = adaptive.ReuseExchanges(p.initial)
		}
	}
	for i, v := range p.verdicts {
		if v.Rule == trace.RuleDynamicPruning && v.Reason == trace.TurnedOff && !q.wouldPrune(v.Node) {
			p.verdicts[i].Verdict.Flip = nil
		}
	}
	q.conf.Reach(q.features(p.initial)...)
	q.plans, q.run.Plan = p, p.initial
}

// wouldPrune plans the query with dynamic pruning on. Only a physical plan tells whether a join's keys would be used.
func (q *Query) wouldPrune(join string) (prunes bool) {
	on := q.conf.Clone()
	on.Unset(conf.DynamicPruning.Name)
	trial := q.engine.newQuery(q.analyzed, q.role, on)
	trial.plan()
	adaptive.SettlePruning(trial.initial, trial.initial, on, func(v verdict.V) { prunes = prunes || v.Fired && v.Node == join })
	return prunes
}

// keepsLastStage is true of a cached plan, whose readers count on how its rows are partitioned.
func (q *Query) keepsLastStage() bool {
	return !conf.AdaptLastStage.In(q.conf) || q.role == cached && !conf.CachedPlanMayRepartition.In(q.conf)
}

func (q *Query) adapts(bare *physical.Node) verdict.V {
	switch {
	case !adaptive.Applies(bare) && !conf.ForceAdaptive.In(q.conf) && (q.outer == nil || q.outer.loop == nil):
		return verdict.No(trace.NothingToAdapt)
	case !conf.Adaptive.In(q.conf):
		return verdict.Off(conf.Adaptive)
	}
	return verdict.Yes(trace.HasExchange).Flip(conf.Adaptive.Entry, false)
}
