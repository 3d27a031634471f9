package closeup

import (
	"fmt"
	"maps"
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/adaptive"
	"shufflescope/viz/closeup/address"
	"shufflescope/viz/closeup/join"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/closeup/verdict"
	"shufflescope/viz/wording"
	"shufflescope/viz/wording/say"
)

// repeatedVerdicts is how many more times, after the first, the story stops at a verdict with one reason.
const repeatedVerdicts = 2

// query is what has been decided about one query.
type query struct {
	trace.QueryStarted
	entries      []verdict.Entry
	nodes        map[string]*trace.PlanNode
	joins, scans int
}

func (b *Builder) planning(event trace.Event) {
	switch e := event.(type) {
	case trace.QueryStarted:
		b.queryCalls[e.Call] = true
		b.query(e.Query).QueryStarted = e
		b.query(e.Query).see(e.Optimized)
	case trace.QueryPlanned:
		b.query(e.Query).see(e.Plan)
	case trace.QueryStageCreated:
		b.query(e.Query).see(e.Plan)
	case trace.RuleDecided:
		b.decided(b.query(e.Query), e.Verdict)
	case trace.JoinRan:
		b.joinRan(b.query(e.Query), e)
	case trace.PartitionsPruned:
		q := b.query(e.Query)
		o := q.offer(picture.ID(address.Pruning, q.Query, q.scans), say.PruningTab.With(), e.Node, e.Span)
		o.lesson, o.repeats = fmt.Sprint("pruning ", e.StaticFilter != "", len(e.Dynamic) > 0), repeatedVerdicts
		o.draw = func() picture.View { return join.Pruning(e) }
		b.offer(o)
		q.scans++
	case trace.QueryEnded:
		b.offerLedgers(b.query(e.Query))
	}
}

func (b *Builder) query(number int) *query {
	if b.queries[number] == nil {
		b.queries[number] = &query{QueryStarted: trace.QueryStarted{Query: number}, nodes: map[string]*trace.PlanNode{}}
	}
	return b.queries[number]
}

// closeQueries lists the verdicts of the queries that a failure cut short.
func (b *Builder) closeQueries() {
	for _, number := range slices.Sorted(maps.Keys(b.queries)) {
		b.offerLedgers(b.queries[number])
	}
}

func (q *query) see(plan *trace.PlanNode) {
	if plan != nil {
		plan.Walk(func(node *trace.PlanNode) { q.nodes[node.ID] = node })
	}
}

// nameOf names an operator as the latest plan that had it does.
func (q *query) nameOf(id string) string {
	node := q.nodes[id]
	if node == nil {
		return say.WholeQuery.With()
	}
	return node.Op + " " + node.Detail
}

func (q *query) hasJoin() bool {
	return slices.ContainsFunc(q.entries, func(entry verdict.Entry) bool { return entry.Rule == trace.RuleJoinSelection })
}

func (q *query) ledgerOf(node string) string { return picture.ID(address.Ledger, q.Query) + "/" + node }

// offer starts an offer of a view of one operator. Its views share a row of tabs.
func (q *query) offer(id, tab, node string, span trace.Span) offer {
	return offer{
		id: id, group: q.ledgerOf(node), groupName: picture.Brief(q.nameOf(node)), tab: tab, span: span, notable: true,
		about:   picture.Subject{Query: &q.Query, Node: node},
		related: []picture.Link{{ID: picture.ID(address.Ledger, q.Query), Label: say.AllVerdictsLink.With()}},
	}
}

func (b *Builder) decided(q *query, v trace.Verdict) {
	earlier := 0
	for _, entry := range q.entries {
		if entry.Rule == v.Rule {
			earlier++
		}
	}
	o := q.offer(address.OfVerdict(address.Verdict, q.Query, v.Rule, earlier), say.RuleTabs[v.Rule].With(), v.Node, v.Span)
	q.entries = append(q.entries, verdict.Entry{Verdict: v, ID: o.id})
	o.remedies, o.draw = verdict.Remedies(v), func() picture.View { return drawVerdict(v) }
	if worthAStep(v) {
		o.lesson, o.repeats = fmt.Sprint(v.Rule, v.Reason, wording.VerdictOutcome(v)), repeatedVerdicts
	}
	// Where there is a join, that is the subject, and the rest is told in a step.
	aside := (v.Rule == trace.RuleCoalesce || v.Rule == trace.RuleLocalRead) && q.hasJoin()
	if aside && o.lesson != "" {
		o.lesson, o.repeats, o.brief = string(v.Rule), 0, true
	}
	b.offer(o)

	var before, after []trace.TaskLoad
	if v.Coalescing != nil {
		before, after = v.Coalescing.Before, v.Coalescing.After
	} else if v.Skew != nil {
		before, after = v.Skew.Before, v.Skew.After
	}
	if v.Fired && len(before) > 0 && len(after) > 0 {
		o.id, o.tab, o.remedies = address.OfVerdict(address.Saving, q.Query, v.Rule, earlier), say.SavingTabs[v.Rule].With(), nil
		if o.lesson = fmt.Sprint("saving by ", v.Rule); aside {
			o.lesson = ""
		}
		o.repeats = 0
		o.draw = func() picture.View { return adaptive.Saving(b.run.Cluster, before, after) }
		b.offer(o)
	}
}

func drawVerdict(v trace.Verdict) picture.View {
	switch {
	case v.Selection != nil:
		return verdict.Choice(v)
	case v.Coalescing != nil && len(v.Coalescing.Sizes) > 0:
		return adaptive.Coalescing(v)
	case v.Skew != nil && len(v.Skew.Sides) > 0 && len(v.Skew.Sides[0].Sizes) > 0:
		return adaptive.Skew(v)
	case v.LocalRead != nil && v.Fired:
		return adaptive.LocalRead(v)
	}
	return verdict.Card(v)
}

// routineRefusals surprise nobody, so they wait in the list of verdicts.
var routineRefusals = []trace.Reason{
	trace.NotShuffledJoin, trace.NoInputEmpty, trace.NothingToAdapt, trace.OneReducer, trace.InputNotShuffle,
}

// worthAStep is whether the story should stop at a verdict. The plan's own steps tell of exchanges and of the adaptive loop.
func worthAStep(v trace.Verdict) bool {
	if v.Rule == trace.RuleExchange || v.Rule == trace.RuleAdaptive || slices.Contains(routineRefusals, v.Reason) {
		return false
	}
	if v.Reason == trace.UnderThreshold || v.Reason == trace.UnderFactor {
		return slices.ContainsFunc(v.Facts, func(f trace.Fact) bool { return f.Name == "times" && f.Number >= 2 })
	}
	return true
}

func (b *Builder) joinRan(q *query, ran trace.JoinRan) {
	executors := max(b.run.Cluster.Executors, 1)
	o := q.offer(picture.ID(address.Join, q.Query, q.joins), say.AlgorithmTab.With(), ran.Node, ran.Span)
	o.lesson, o.draw = fmt.Sprint(ran.Strategy, ran.Type), func() picture.View { return join.Algorithm(ran, executors) }
	b.offer(o)
	if len(ran.Costs) > 0 {
		o.id, o.tab = picture.ID(address.Costs, q.Query, q.joins), say.CostsTab.With()
		o.lesson, o.draw = fmt.Sprint("costs of ", ran.Strategy), func() picture.View { return join.Costs(ran, executors) }
		b.offer(o)
	}
	q.joins++
}

// offerLedgers lists a query's verdicts, all together and by operator.
func (b *Builder) offerLedgers(q *query) {
	if len(q.entries) == 0 {
		return
	}
	for i, entry := range q.entries {
		q.entries[i].Operator = q.nameOf(entry.Node)
	}
	title := say.LedgerTitle.With()
	whole := offer{
		id: picture.ID(address.Ledger, q.Query), groupName: say.WholeQuery.With(), tab: title, span: q.Span, notable: true,
		about: picture.Subject{Query: &q.Query}, draw: func() picture.View { return verdict.Ledger(title, q.entries) },
	}
	if len(q.entries) > 1 && q.Action != trace.SubqueryAction {
		whole.lesson = "ledger"
	}
	b.offer(whole)
	for _, entry := range q.entries {
		own := slices.DeleteFunc(slices.Clone(q.entries), func(other verdict.Entry) bool { return other.Node != entry.Node })
		o := q.offer(q.ledgerOf(entry.Node), say.LedgerTab.With(), entry.Node, entry.Span)
		o.draw = func() picture.View { return verdict.Ledger(title, own) }
		b.offer(o)
	}
}
