package closeup

import (
	"fmt"
	"slices"

	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/closeup/plans"
	"shufflescope/viz/wording"
)

// repeatedVerdicts is how many more times, after the first, the story stops at a verdict with one reason.
const repeatedVerdicts = 2

func (b *Builder) planning(change run.Change) {
	switch c := change.(type) {
	case run.Decided:
		b.decided(c.In, c.Decision)
	case run.Joined:
		b.joinRan(c)
	case run.Pruned:
		o := operatorOffer(c.In, picture.ID(address.Pruning, c.Query, c.Index), wording.PruningTab.With(), c.Node, c.Span)
		o.lesson, o.repeats = fmt.Sprint("pruning ", c.StaticFilter != "", len(c.Dynamic) > 0), repeatedVerdicts
		o.draw = func() picture.View { return plans.Pruning(c.PartitionsPruned) }
		b.offer(o)
	case run.Skipped:
		o := operatorOffer(c.In, picture.ID(address.RowGroups, c.Query, c.Index), wording.RowGroupsTab.With(), c.Node, c.Span)
		if c.Read.Groups < c.All.Groups {
			o.lesson = fmt.Sprint("row groups ", c.ByDictionary > 0)
		}
		o.draw = func() picture.View { return plans.RowGroups(c.RowGroupsSkipped) }
		b.offer(o)
	case run.QueryOver:
		b.offerLedgers(c.Query)
	}
}

// nameOf names an operator as the latest plan that had it does.
func nameOf(q *run.Query, id string) string {
	node := q.Node(id)
	if node == nil {
		return wording.WholeQuery.With()
	}
	return node.Op + " " + node.Detail
}

func hasJoin(q *run.Query) bool {
	return slices.ContainsFunc(q.Decisions, func(d *run.Decision) bool { return d.Rule == trace.RuleJoinSelection })
}

func ledgerOf(q *run.Query, node string) string {
	return picture.ID(address.Ledger, q.Query) + "/" + node
}

// operatorOffer starts an offer of a view of one operator. Its views share a row of tabs.
func operatorOffer(q *run.Query, id, tab, node string, span trace.Span) offer {
	return offer{
		id: id, group: ledgerOf(q, node), groupName: picture.Brief(nameOf(q, node)), tab: tab, span: span, notable: true,
		about:   picture.Subject{Query: &q.Query, Node: node},
		related: []picture.Link{{ID: picture.ID(address.Ledger, q.Query), Label: wording.AllVerdictsLink.With()}},
	}
}

func verdictID(q *run.Query, d *run.Decision) string {
	return address.OfVerdict(address.Verdict, q.Query, d.Rule, d.Earlier)
}

func (b *Builder) decided(q *run.Query, decision *run.Decision) {
	v := decision.Verdict
	o := operatorOffer(q, verdictID(q, decision), wording.RuleTabs[v.Rule].With(), v.Node, v.Span)
	o.remedies, o.draw = plans.Remedies(v), func() picture.View { return drawVerdict(v) }
	if worthAStep(v) {
		o.lesson, o.repeats = fmt.Sprint(v.Rule, v.Reason, wording.VerdictOutcome(v)), repeatedVerdicts
	}
	// Where there is a join, that is the subject, and the rest is told in a step.
	aside := (v.Rule == trace.RuleCoalesce || v.Rule == trace.RuleLocalRead) && hasJoin(q)
	if aside && o.lesson != "" {
		o.lesson, o.repeats, o.brief = string(v.Rule), 0, true
	}
	b.offer(o)

	var before, after []trace.TaskLoad
	machines := b.model.Cluster
	if v.Coalescing != nil {
		machines.Costs.StandsFor = 1 // Spark packs these reducers because they really are small
		before, after = v.Coalescing.Before, v.Coalescing.After
	} else if v.Skew != nil {
		before, after = v.Skew.Before, v.Skew.After
	}
	if v.Fired && len(before) > 0 && len(after) > 0 {
		o.id, o.tab, o.remedies = address.OfVerdict(address.Saving, q.Query, v.Rule, decision.Earlier), wording.SavingTabs[v.Rule].With(), nil
		if o.lesson = fmt.Sprint("saving by ", v.Rule); aside {
			o.lesson = ""
		}
		o.repeats = 0
		o.draw = func() picture.View { return plans.Saving(machines, before, after) }
		b.offer(o)
	}
}

func drawVerdict(v trace.Verdict) picture.View {
	switch {
	case v.Selection != nil:
		return plans.JoinChoice(v)
	case v.Coalescing != nil && len(v.Coalescing.Sizes) > 0:
		return plans.Coalescing(v)
	case v.Skew != nil && len(v.Skew.Sides) > 0 && len(v.Skew.Sides[0].Sizes) > 0:
		return plans.Skew(v)
	case v.LocalRead != nil && v.Fired:
		return plans.LocalRead(v)
	}
	return plans.VerdictCard(v)
}

// routineRefusals surprise nobody, so they wait in the list of verdicts.
var routineRefusals = []trace.Reason{
	trace.NotShuffledJoin, trace.NoInputEmpty, trace.NothingToAdapt, trace.OneReducer, trace.InputNotShuffle, trace.NothingNeedsBuckets,
	trace.ScanTooSmall,
}

// worthAStep is whether the story should stop at a verdict. The plan's own steps tell of exchanges and of the adaptive loop.
func worthAStep(v trace.Verdict) bool {
	if v.Rule == trace.RuleExchange || v.Rule == trace.RuleAdaptive || slices.Contains(routineRefusals, v.Reason) {
		return false
	}
	if v.Rule == trace.RuleJoinOrder && v.Reason == trace.TurnedOff { // as it is by default
		return false
	}
	if v.Skew != nil && len(v.Skew.Sides) == 2 && !v.Fired && v.Side != "" {
		own, other := v.Skew.Sides[v.Side.Index()], v.Skew.Sides[1-v.Side.Index()]
		if slices.Max(own.Sizes) < other.Median { // it stands out only among its own side's empty partitions
			return false
		}
	}
	if v.Reason == trace.UnderThreshold || v.Reason == trace.UnderFactor {
		return slices.ContainsFunc(v.Facts, func(f trace.Fact) bool { return f.Name == "times" && f.Number >= 2 })
	}
	return true
}

func (b *Builder) joinRan(joined run.Joined) {
	q, ran := joined.In, joined.JoinRan
	executors := max(b.model.Cluster.Executors, 1)
	o := operatorOffer(q, picture.ID(address.Join, q.Query, joined.Index), wording.AlgorithmTab.With(), ran.Node, ran.Span)
	o.lesson, o.draw = fmt.Sprint(ran.Strategy, ran.Type), func() picture.View { return plans.Join(ran, executors) }
	b.offer(o)
	if len(ran.Costs) > 0 {
		switched := slices.ContainsFunc(q.Decisions, func(d *run.Decision) bool { return d.Node == ran.Node && d.Rule == trace.RuleJoinSwitch && d.Fired })
		o.id, o.tab = picture.ID(address.Costs, q.Query, joined.Index), wording.CostsTab.With()
		o.lesson, o.draw = fmt.Sprint("costs of ", ran.Strategy), func() picture.View { return plans.JoinCosts(ran, executors, switched) }
		b.offer(o)
	}
}

// offerLedgers lists a query's verdicts, all together and by operator.
func (b *Builder) offerLedgers(q *run.Query) {
	entries := value.Mapped(q.Decisions, func(d *run.Decision) plans.LedgerEntry {
		return plans.LedgerEntry{Verdict: d.Verdict, ID: verdictID(q, d), Operator: nameOf(q, d.Node)}
	})
	if len(entries) == 0 {
		return
	}
	title := wording.LedgerTitle.With()
	whole := offer{
		id: picture.ID(address.Ledger, q.Query), groupName: wording.WholeQuery.With(), tab: title, span: q.Span, notable: true,
		about: picture.Subject{Query: &q.Query}, draw: func() picture.View { return plans.Ledger(title, entries) },
	}
	if len(entries) > 1 && q.Action != trace.SubqueryAction {
		whole.lesson = "ledger"
	}
	b.offer(whole)
	for _, entry := range entries {
		own := slices.DeleteFunc(slices.Clone(entries), func(other plans.LedgerEntry) bool { return other.Node != entry.Node })
		o := operatorOffer(q, ledgerOf(q, entry.Node), wording.LedgerTab.With(), entry.Node, entry.Span)
		o.draw = func() picture.View { return plans.Ledger(title, own) }
		b.offer(o)
	}
}
