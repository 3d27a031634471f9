package replay

import (
	"cmp"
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
	// due is whether a stage has ended since the last plan was told.
	due            bool
	created, ended map[string]bool
}

func (p *player) playQuery(query *eventlog.Query, jobs []*eventlog.Job) {
	action := actionOf(query)
	call := p.startCall(action, true)
	p.sink(trace.QueryStarted{Query: query.ID, Call: call, Action: action, Log: &trace.LoggedQuery{Execution: query.ID, Ms: p.ms(query.End) - p.ms(query.Start)}})
	q := &queryPlayer{player: p, query: query, judge: newJudge(p.app, query, p.sink), now: metrics{app: p.app}, created: map[string]bool{}, ended: map[string]bool{}}

	turns := execution{p, query, call, jobsByOwner(query, jobs)}.turnsOf(query)
	playBefore := func(sequence int) {
		for ; len(turns) > 0 && turns[0].sequence < sequence; turns = turns[1:] {
			turns[0].play()
			q.advance(turns[0].sequence)
		}
		q.advance(sequence)
	}
	for _, plan := range query.Plans {
		playBefore(plan.Sequence)
		q.adopt(identify(plan.Root))
	}
	playBefore(math.MaxInt)
	if query.End != 0 && query.Failure == "" {
		q.judge.leftAlone(q.plan)
		p.sink(trace.QueryEnded{Query: query.ID, Final: q.now.node(q.plan, nil)})
	} else {
		p.sink(trace.QueryStopped{Query: query.ID, Failure: query.Failure})
	}
	p.sink(trace.CallEnded{Call: call})
}

// pythonNames are what a program calls the JVM's methods that PySpark runs for it.
var pythonNames = map[string]string{"showString": "show", "collectToPython": "collect", "tailToPython": "tail", "collectAsArrowToPython": "toPandas"}

func actionOf(query *eventlog.Query) string {
	method := operatorOf(query.CallSite)
	return cmp.Or(pythonNames[method], method, "query")
}

// reasonFor says what a job does for the query or subquery whose operators it runs.
func (p *player) reasonFor(job *eventlog.Job, owner *eventlog.Query) trace.JobReason {
	if len(job.Stages) == 0 {
		return trace.ForAction
	}
	// A subquery's last job has the scope of the operator that waits for it, so the scope alone proves nothing.
	switch last := p.app.RDDs[p.app.Stages[job.Stages[len(job.Stages)-1]].LastRDD]; {
	case job.Broadcasts, last.Operator == "BroadcastExchange" && planned(owner, isBroadcast):
		return trace.ForBroadcast
	case feedsExchange(last) && planned(owner, splitsByRange): // if it writes the shuffle too, playJob knows better
		return trace.ForSketch
	}
	return trace.ForAction
}

func isBroadcast(o *eventlog.Operator) bool { return o.Op == "BroadcastExchange" }

func splitsByRange(o *eventlog.Operator) bool {
	return o.Exchange != nil && o.Exchange.Partitioning == "RangePartitioning"
}

// planned is whether any of a query's plans has such an operator.
func planned(query *eventlog.Query, wanted func(*eventlog.Operator) bool) bool {
	var holds func(*eventlog.Operator) bool
	holds = func(o *eventlog.Operator) bool { return wanted(o) || slices.ContainsFunc(o.Children, holds) }
	return slices.ContainsFunc(query.Plans, func(plan eventlog.Plan) bool { return holds(plan.Root) })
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
		q.sink(trace.QueryPlanned{Query: q.query.ID, Adaptive: q.query.Adaptive, Plan: q.now.node(plan, nil)})
	}
	q.plan, q.due = plan, false
	plan.walk(func(o *operator) {
		if key := string(o.StageKind) + o.id; o.StageKind != "" && !q.created[key] {
			q.created[key] = true
			q.sink(trace.QueryStageCreated{Query: q.query.ID, Stage: o.Stage, Kind: o.StageKind, Node: o.id, Plan: q.now.node(plan, nil), Reused: o.Op == "ReusedExchange"})
		}
	})
}
