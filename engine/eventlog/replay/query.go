package replay

import (
	"math"
	"slices"

	"shufflescope/engine/eventlog"
	"shufflescope/engine/trace"
)

// queryPlayer tells one query's plans and jobs. Jobs overlap in real Spark, so each is told where it ends.
type queryPlayer struct {
	*player
	query *eventlog.Query
	judge judge
	now   metrics
	plan  *operator
	// version counts the plans told, and due is whether a stage has ended since the last.
	version        int
	due            bool
	created, ended map[string]bool
}

func (p *player) playQuery(query *eventlog.Query, jobs []*eventlog.Job) {
	action := actionOf(jobs)
	call := p.startCall(action, true)
	p.sink(trace.QueryStarted{Query: query.ID, Call: call, Action: action})
	q := &queryPlayer{player: p, query: query, judge: newJudge(p.app, query, p.sink), now: metrics{app: p.app}, created: map[string]bool{}, ended: map[string]bool{}}

	jobs = slices.SortedFunc(slices.Values(jobs), func(a, b *eventlog.Job) int { return a.Sequence - b.Sequence })
	playJobsBefore := func(sequence int) {
		for ; len(jobs) > 0 && jobs[0].Sequence < sequence; jobs = jobs[1:] {
			p.playJob(jobs[0], call, p.reasonFor(jobs[0]))
			q.advance(jobs[0].Sequence)
		}
		q.advance(sequence)
	}
	for _, plan := range query.Plans {
		playJobsBefore(plan.Sequence)
		q.adopt(identify(plan.Root))
	}
	playJobsBefore(math.MaxInt)
	if query.End != 0 && query.Failure == "" {
		q.judge.leftAlone(q.plan)
		p.sink(trace.QueryEnded{Query: query.ID, Final: q.now.node(q.plan, nil)})
	}
	p.sink(trace.CallEnded{Call: call})
}

// actionOf names a query after the call that started its last job.
func actionOf(jobs []*eventlog.Job) string {
	if len(jobs) == 0 {
		return "query"
	}
	return operatorOf(jobs[len(jobs)-1].CallSite)
}

func (p *player) reasonFor(job *eventlog.Job) trace.JobReason {
	if len(job.Stages) == 0 {
		return trace.ForAction
	}
	switch last := p.app.RDDs[p.app.Stages[job.Stages[len(job.Stages)-1]].LastRDD]; {
	case job.Broadcasts, last.Operator == "BroadcastExchange":
		return trace.ForBroadcast
	case feedsExchange(last): // if it writes the shuffle too, playJob knows better
		return trace.ForSketch
	}
	return trace.ForAction
}

// advance moves on to an event, and tells the query stages that have ended by then.
func (q *queryPlayer) advance(sequence int) {
	if q.now.sequence = sequence; q.plan == nil {
		return
	}
	q.plan.walk(func(o *operator) {
		if o.StageKind != trace.ShuffleQueryStage && o.StageKind != trace.BroadcastQueryStage || q.ended[o.id] {
			return
		}
		if measured := q.now.measured(o.Operator); measured != nil {
			q.ended[o.id], q.due = true, true
			q.sink(trace.QueryStageEnded{Query: q.query.ID, Stage: o.Stage, Node: o.id, Rows: measured.Rows, DataSize: measured.Bytes, Plan: q.now.node(q.plan, nil)})
		}
	})
}

// adopt tells a plan, if it is news, and the query stages that it has gained.
func (q *queryPlayer) adopt(plan *operator) {
	changed := q.plan != nil && plan.shape() != q.plan.shape()
	if changed {
		q.judge.changes(q.plan, plan)
	}
	if q.plan == nil || changed || q.due {
		q.sink(trace.QueryPlanned{Query: q.query.ID, Version: q.version, Adaptive: q.query.Adaptive, Plan: q.now.node(plan, nil), Changed: changed})
		q.version++
	}
	q.plan, q.due = plan, false
	plan.walk(func(o *operator) {
		if key := string(o.StageKind) + o.id; o.StageKind != "" && !q.created[key] {
			q.created[key] = true
			q.sink(trace.QueryStageCreated{Query: q.query.ID, Stage: o.Stage, Kind: o.StageKind, Node: o.id, Plan: q.now.node(plan, nil), Reused: o.Op == "ReusedExchange"})
		}
	})
}
