package viz

import (
	"fmt"

	"shufflescope/engine/phrase"
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
	"shufflescope/viz/cards"
	"shufflescope/viz/scene"
	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

const (
	// The first fullQueries queries stop at each of the optimizer's rules; up to
	// toldQueries have those steps folded. Later ones start at their physical plan,
	// but for the first that has several inputs: those before it have often only made its tables.
	fullQueries = 2
	toldQueries = 6
	// mostRewrites is how many of a query's rules get a step.
	mostRewrites = 10
)

// queryTeller tells one query on a series of plan scenes, in which operators keep their ids.
type queryTeller struct {
	*teller
	trace.QueryStarted
	// plan is the scene that its steps now play on, and initial the first physical one.
	plan, initial *scene.Plan
	scenes        int
	// Late in a long story, a query is brief, with only its first and last physical plan, and then silent.
	brief, silent bool
	adaptive      bool
	replans       int
	// created are the query stages that have not been told yet.
	created []trace.QueryStageCreated
	// ran holds the query stages that have ended.
	ran     map[int]bool
	pruning []scene.KeyFlow
	// inferred are an event log's verdicts that wait for their plan.
	inferred []trace.Verdict
}

// query is the innermost query that has started and not ended, or nil.
func (b *teller) query() *queryTeller {
	if len(b.queries) == 0 {
		return nil
	}
	return b.queries[len(b.queries)-1]
}

// tellQuery tells an event, if it is one of a query's.
func (b *teller) tellQuery(event run.Change) {
	if started, ok := event.(run.QueryBegan); ok {
		b.closeLineage()
		b.queryRounds[started.Span]++
		silent := b.script.exhausted() || started.Span.Line > 0 && b.queryRounds[started.Span] > mostRounds
		b.queries = append(b.queries, &queryTeller{teller: b, QueryStarted: started.QueryStarted, brief: b.script.spent(), silent: silent, ran: map[int]bool{}})
	}
	q := b.query()
	if q == nil {
		return
	}
	if _, over := event.(run.QueryOver); over {
		b.queries = b.queries[:len(b.queries)-1]
	}
	if q.silent || q.brief && !q.inBrief(event) {
		return
	}
	switch e := event.(type) {
	case run.QueryBegan:
		q.tellLogical()
	case run.Planned:
		q.tellPlanned(trace.QueryPlanned(e))
		q.tellInferred()
	case run.Decided:
		if e.Inferred {
			q.inferred = append(q.inferred, e.Verdict)
		}
	case run.QueryStageMade:
		q.created = append(q.created, trace.QueryStageCreated(e))
	case run.QueryStageMeasured:
		q.tellMeasured(trace.QueryStageEnded(e))
	case run.Pruned:
		q.tellPruning(e.PartitionsPruned)
	case run.QueryOver:
		if e.Stop != nil {
			q.tellStopped(*e.Stop)
			return
		}
		q.tellInferred()
		q.tellEnded(e.Query)
	}
}

func (q *queryTeller) inBrief(event run.Change) bool {
	switch event.(type) {
	case run.Planned:
		return q.initial == nil
	case run.QueryOver:
		return true
	}
	return false
}

// chapter names a part of the query. After the first few, a query is a single chapter.
func (q *queryTeller) chapter(title wording.Phrase) string {
	if q.toldPlans > fullQueries || q.brief || q.Log != nil && q.Action == trace.SubqueryAction {
		return cards.QueryTitle(q.QueryStarted)
	}
	return title.With()
}

// turnTo makes a plan the scene of the next steps.
func (q *queryTeller) turnTo(name, heading string, root *trace.PlanNode) {
	id := fmt.Sprintf("query-%d-%d-%s", q.Query, q.scenes, name)
	plan := scene.NewPlan(q.model, id, heading, q.QueryStarted, root, q.pruning)
	if q.plan == nil || !q.plan.Same(plan) {
		q.plan = plan
		q.scenes++
		q.script.declare(&plan.Draft, nil)
	}
	q.script.scene = q.plan.ID
}

// step starts a step on the current plan, with its finished stages and measured edges marked.
func (q *queryTeller) step(kind story.StepKind, path, caption string) story.Step {
	q.script.scene = q.plan.ID
	set := states{}
	for id, state := range q.script.scenes[q.plan.ID] {
		if state == story.Changed || state == story.Running {
			set[id] = story.Resting
		}
	}
	set.put(story.Done, q.plan.Measured...)
	for stage := range q.ran {
		set.put(story.Done, q.plan.Box(stage))
	}
	return story.Step{
		ID: fmt.Sprintf("query/%d%s", q.Query, path), Kind: kind, About: story.About{Query: &q.Query, Call: &q.Call},
		Caption: caption, Span: q.Span, Set: set,
	}
}

// tellLogical tells the plan as the program wrote it, and what each of the optimizer's rules does to it.
func (q *queryTeller) tellLogical() {
	if q.Logical == nil || q.Optimized == nil {
		return
	}
	q.toldPlans++
	joins := false
	q.Logical.Walk(func(node *trace.PlanNode) { joins = joins || len(node.Children) > 1 })
	firstToJoin := joins && !q.toldJoin
	if q.toldJoin = q.toldJoin || joins; q.toldPlans > toldQueries && !firstToJoin || q.brief {
		return
	}
	q.turnTo("logical", wording.LogicalHeading.With(), q.Logical)
	step := q.step(story.Planned, "/logical", phrase.Sentences(cards.QueryCause(q.QueryStarted), q.once(wording.LogicalPlan)))
	step.Chapter, step.Subject = q.chapter(wording.OptimizeChapter), []string{q.plan.Exit}
	q.script.add(step)

	before := q.Logical
	for _, rewrite := range q.Rewrites[:min(len(q.Rewrites), mostRewrites)] {
		q.turnTo("rule", wording.RuleHeading.With("rule", rewrite.Rule), rewrite.Plan)
		step := q.step(story.RuleApplied, "/rule/"+rewrite.Rule, cards.Rewrite(rewrite, before))
		q.markChanged(&step, rewrite.Changed)
		if q.toldPlans > fullQueries {
			step.Inside = fmt.Sprintf("query/%d/optimized", q.Query)
		}
		q.script.add(step)
		before = rewrite.Plan
	}

	q.turnTo("optimized", wording.OptimizedHeading.With(), q.Optimized)
	caption := wording.Optimized.With("n", len(q.Rewrites))
	if len(q.Rewrites) == 0 {
		caption = wording.NothingToOptimize.With()
	} else if q.toldPlans > fullQueries {
		caption = cards.Rules(q.Rewrites)
	}
	q.script.add(q.step(story.Planned, "/optimized", phrase.Sentences(caption, q.once(wording.EstimatesShow))))
}

func (q *queryTeller) markChanged(step *story.Step, nodes []string) {
	for _, node := range nodes {
		q.plan.Need(story.OperatorID(node))
		step.Subject = append(step.Subject, story.OperatorID(node))
		states(step.Set).put(story.Changed, story.OperatorID(node))
	}
	if len(nodes) > 0 {
		if element := q.plan.Elements[story.OperatorID(nodes[0])]; element.Span.Line > 0 {
			step.Span = element.Span
		}
	}
}

func (q *queryTeller) tellPlanned(planned trace.QueryPlanned) {
	q.tellCreated()
	if q.initial != nil {
		q.tellReplanned(planned)
		return
	}
	first := q.plan == nil
	q.adaptive = planned.Adaptive
	heading := wording.PhysicalHeading
	if q.adaptive {
		heading = wording.InitialHeading
	}
	q.turnTo("physical", heading.With(), planned.Plan)
	q.initial = q.plan
	step := q.step(story.Planned, "/physical", cards.Physical(planned, first, q.QueryStarted))
	step.Chapter = q.chapter(wording.PlanChapter)
	planned.Plan.Walk(func(node *trace.PlanNode) {
		if node.Join != nil || cards.IsExchange(node) {
			step.Subject = append(step.Subject, story.OperatorID(node.ID))
		}
	})
	q.script.add(step)
}

func (q *queryTeller) tellEnded(query *run.Query) {
	q.tellCreated()
	ended, call := query.End, q.model.Call(q.Call)
	if ended.Final == nil || q.Action == trace.ExplainAction || q.Log == nil && len(call.Jobs) == 0 && !call.Action {
		return
	}
	ended.Final.Walk(func(node *trace.PlanNode) {
		if node.Stage != nil {
			q.ran[*node.Stage] = true
		}
	})
	q.turnTo("final", wording.FinalHeading.With(), ended.Final)
	q.tellScans(ended.Final)
	done, yields := wording.QueryDone, wording.QueryYields
	if q.Action == trace.SubqueryAction {
		done, yields = wording.SubqueryDone, wording.SubqueryYields
	}
	caption := done.With()
	if root := ended.Final.Measured; root != nil {
		caption = yields.With("n", root.Rows)
	}
	if q.Log != nil && q.Log.Ms > 0 {
		caption = phrase.Sentences(caption, wording.LoggedQueryTook.With("time", wording.RealTime(q.Log.Ms)))
	}
	if q.adaptive && q.initial != q.plan {
		q.plan.Beside = q.initial.ID
		caption = phrase.Sentences(caption, cards.Adapted(q.initial.Root, ended.Final))
	}
	step := q.step(story.QueryEnded, "/end", caption)
	step.Chapter, step.Subject = q.chapter(wording.ResultChapter), []string{q.plan.Exit}
	q.script.add(step)
}
