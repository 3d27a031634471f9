package run

import (
	"maps"
	"slices"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Query is one run of a DataFrame, or of a subquery.
type Query struct {
	trace.QueryStarted
	// Settings are the run's, as they were at its start.
	Settings map[string]string
	// Initial is the physical plan before anything ran, and Adaptive whether it runs stage by stage.
	Initial  *trace.PlanNode
	Adaptive bool
	// Jobs are those that ran for it, or for its subqueries.
	Jobs      []*Job
	Decisions []*Decision
	Scans     []trace.PartitionsPruned
	Skips     []trace.RowGroupsSkipped
	Joins     []trace.JoinRan
	// End is set if it gave its rows, and Stop if a log shows it failing, or ends before it.
	End  *trace.QueryEnded
	Stop *trace.QueryStopped

	nodes map[string]*trace.PlanNode
}

// Decision is a rule's verdict.
type Decision struct {
	trace.Verdict
	// Earlier counts the query's verdicts by the same rule before it.
	Earlier int
}

func (r *Run) addToQuery(event trace.Event) {
	switch e := event.(type) {
	case trace.CallStarted:
		r.open = nil // A query that raised never ends, and the program may have caught the error.
	case trace.QueryStarted:
		q, call := r.query(e.Query), r.Call(e.Call)
		q.QueryStarted, q.Settings = e, maps.Clone(r.Settings)
		r.Queries, r.open, call.Queries = append(r.Queries, q), append(r.open, q), append(call.Queries, q)
		q.see(e.Optimized)
		r.tell(QueryBegan{q})
	case trace.QueryPlanned:
		q := r.query(e.Query)
		if q.Initial == nil {
			q.Initial, q.Adaptive = e.Plan, e.Adaptive
		}
		q.see(e.Plan)
		r.tell(Planned(e))
	case trace.RuleDecided:
		q := r.query(e.Query)
		decision := &Decision{e.Verdict, len(value.Kept(q.Decisions, func(d *Decision) bool { return d.Rule == e.Rule }))}
		q.Decisions = append(q.Decisions, decision)
		r.tell(Decided{q, decision})
	case trace.QueryStageCreated:
		r.query(e.Query).see(e.Plan)
		r.tell(QueryStageMade(e))
	case trace.QueryStageEnded:
		r.tell(QueryStageMeasured(e))
	case trace.PartitionsPruned:
		q := r.query(e.Query)
		q.Scans = append(q.Scans, e)
		r.tell(Pruned{q, len(q.Scans) - 1, e})
	case trace.RowGroupsSkipped:
		q := r.query(e.Query)
		q.Skips = append(q.Skips, e)
		r.tell(Skipped{q, len(q.Skips) - 1, e})
	case trace.JoinRan:
		q := r.query(e.Query)
		q.Joins = append(q.Joins, e)
		r.tell(Joined{q, len(q.Joins) - 1, e})
	case trace.QueryEnded:
		q := r.query(e.Query)
		q.End = &e
		r.linkPlan(q)
		r.closeQuery(q)
	case trace.QueryStopped:
		r.query(e.Query).Stop = &e
		r.closeQuery(r.query(e.Query))
	}
}

func (r *Run) closeQuery(q *Query) {
	r.open = slices.DeleteFunc(r.open, func(open *Query) bool { return open == q })
	r.tell(QueryOver{q})
}

// linkPlan tells RDDs and shuffles which operators they ran.
func (r *Run) linkPlan(q *Query) {
	q.Final().Walk(func(node *trace.PlanNode) {
		if node.RDD != nil {
			r.RDD(*node.RDD).Node = node
		}
		if node.Exchange != nil && node.Exchange.Shuffle != nil {
			if shuffle := r.shuffles[*node.Exchange.Shuffle]; shuffle != nil {
				shuffle.Node, shuffle.Query = node, q
			}
		}
	})
}

func (q *Query) see(plan *trace.PlanNode) {
	plan.Walk(func(node *trace.PlanNode) { q.nodes[node.ID] = node })
}

// query finds a query by its number.
func (r *Run) query(number int) *Query {
	if r.queries[number] == nil {
		r.queries[number] = &Query{QueryStarted: trace.QueryStarted{Query: number}, nodes: map[string]*trace.PlanNode{}}
	}
	return r.queries[number]
}

// Node finds an operator as the latest plan that had it does. It is nil for an id that none had.
func (q *Query) Node(id string) *trace.PlanNode { return q.nodes[id] }

// Final is the plan that ran, or nil if the query did not end.
func (q *Query) Final() *trace.PlanNode {
	if q.End == nil {
		return nil
	}
	return q.End.Final
}
