// Package query takes a logical plan to its rows: it has the plan optimized,
// planned and run, and tells the trace of each step.
//
//	query.go      [Engine] and [Query]: what the DataFrame API calls
//	planning.go   from the analyzed plan to the initial physical one
//	features.go   what a plan reaches, among the things that settings govern
//	execution.go  one action, from QueryStarted to QueryEnded
//	nested.go     the queries that a query needs: subqueries, pruning keys and the rounds of a recursion
//	cache.go      cached DataFrames
//	describe.go   physical plans as the trace holds them
//	rewrites.go   logical plans likewise, and what the optimizer did to them
package query

import (
	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/adaptive"
	"shufflescope/engine/sql/exec"
	"shufflescope/engine/sql/explain"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
)

// Engine runs the queries of one SparkSession.
type Engine struct {
	// Spark returns the running SparkContext.
	Spark func() *rdd.Context
	Conf  *conf.Conf
	// Poll, if set, is called during long work, and panics if the run was cancelled.
	Poll func()

	started int
	caches  []*cache
	sizes   map[logical.Plan]int
}

func (e *Engine) poll() {
	if e.Poll != nil {
		e.Poll()
	}
}

// Query is one DataFrame's way from its plan to its rows: Spark's QueryExecution.
// It is planned once, and a second action reads the shuffles that the first has written.
type Query struct {
	engine   *Engine
	conf     *conf.Conf
	analyzed logical.Plan
	role     role
	// outer is the query that needs this one's rows, if any.
	outer *Query

	*plans
	run *exec.Run
	// loop is nil without adaptive execution. It is finished once only the result stage is left.
	loop       *adaptive.Loop
	finished   bool
	stages     map[string]*physical.Stage
	subqueries map[expr.ID]*Query
	values     map[string]any
}

// role is what becomes of a query's rows.
type role int

const (
	collected role = iota
	distributed
	cached
)

// Prepare does no work yet. A DataFrame keeps its Query, so that Explain can show the plan that last ran.
func (e *Engine) Prepare(plan logical.Plan) *Query { return e.newQuery(plan, collected, e.Conf) }

func (e *Engine) newQuery(plan logical.Plan, role role, c *conf.Conf) *Query {
	return &Query{
		engine: e, conf: c, analyzed: plan, role: role,
		stages: map[string]*physical.Stage{}, subqueries: map[expr.ID]*Query{}, values: map[string]any{},
	}
}

// Collect runs the query. The action is its name in the trace: collect, show, count.
func (q *Query) Collect(action string) []types.Row {
	x := q.start(action)
	x.runStages()
	result := q.run.Collect(q.run.Plan)
	x.end(result)
	return result
}

// RDD runs the query up to its last stage, and hands use the RDD of types.Row that is that stage.
func (q *Query) RDD(action string, use func(rows *rdd.RDD)) {
	// Rows that stay on the executors have a plan of their own: no limit is left to the driver.
	q.engine.newQuery(q.analyzed, distributed, q.conf).distribute(action, use)
}

func (q *Query) distribute(action string, use func(rows *rdd.RDD)) {
	x := q.start(action)
	x.runStages()
	use(q.run.RDD(q.run.Plan))
	x.end(nil)
}

// Estimate returns the size that the planner expects of the query's rows.
func (q *Query) Estimate() trace.Estimate {
	q.plan()
	return q.initial.Estimate
}

// Explain returns what explain(mode) prints.
func (q *Query) Explain(mode string, written *explain.Written) string {
	plans := q.explained()
	plans.Written = written
	text := explain.Text(mode, plans)
	q.start(trace.ExplainAction).end(nil)
	return text
}

func (q *Query) explained() *explain.Plans {
	q.plan()
	plans := &explain.Plans{
		Analyzed: q.analyzed, Optimized: q.optimized, Initial: q.initial, Current: q.run.Plan,
		Adaptive: q.loop != nil, Final: q.finished, Conf: q.conf, Subqueries: map[expr.ID]*explain.Plans{},
	}
	for n := range q.initial.All() {
		for s := range expr.Find[*expr.ScalarSubquery](n.Expressions()...) {
			plans.Subqueries[s.ID] = q.subquery(s).explained()
		}
	}
	return plans
}
