// Package query takes a logical plan to its rows.
package query

import (
	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Engine runs the queries of one SparkSession.
type Engine struct {
	// Spark returns the running SparkContext.
	Spark func() *rdd.Context
	Conf  *conf.Conf
	// Poll, if set, is called during long work, and panics if the run was cancelled.
	Poll func()
}

// Query is one DataFrame's way from its plan to its rows: Spark's QueryExecution.
type Query struct{}

// Prepare does no work yet. A DataFrame keeps its Query, so that Explain can show the plan that last ran.
func (e *Engine) Prepare(plan logical.Plan) *Query { return &Query{} }

// Collect runs the query. The action is its name in the trace: collect, show, count.
func (q *Query) Collect(action string) []types.Row { panic(missing()) }

// RDD runs the query up to its last stage, and hands use the RDD of types.Row that is that stage.
func (q *Query) RDD(action string, use func(rows *rdd.RDD)) { panic(missing()) }

// Explain returns what explain(mode) prints.
func (q *Query) Explain(mode string) string { panic(missing()) }

// Cache keeps a plan's rows once they are computed, for every later query that contains the plan.
func (e *Engine) Cache(plan logical.Plan, level string) { panic(missing()) }

// Uncache drops them.
func (e *Engine) Uncache(plan logical.Plan) { panic(missing()) }

// UncacheIf drops every cached plan that stale picks.
func (e *Engine) UncacheIf(stale func(logical.Plan) bool) {}

// IsCached reports whether the plan is marked for caching.
func (e *Engine) IsCached(plan logical.Plan) bool { return false }

func missing() error { return value.Errorf("NotImplementedError", "queries cannot run yet") }
