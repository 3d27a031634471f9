package session

import (
	"strconv"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/explain"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/query"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Frame is a DataFrame: a resolved logical plan, with its number in the trace.
type Frame struct {
	ID   int
	Plan logical.Plan
	// Written is how its call spelled it, if that is known.
	Written *explain.Written

	session *Session
	// prepared is made on first use, and kept, as Spark keeps it.
	prepared *query.Query
}

// newFrame tells the trace that the call has made a DataFrame.
func (c *Call) newFrame(plan logical.Plan) *Frame {
	f := &Frame{ID: c.frames, Plan: plan, Written: c.Written, session: c.Session}
	c.frames++
	c.Emit(trace.FrameCreated{Frame: f.ID, Call: c.Context().Call.ID, Inputs: c.inputs(), RDDs: c.RDDs, Plan: c.describe(plan)})
	if c.Focus.Frame != nil && *c.Focus.Frame == f.ID {
		f.Query().RDD(trace.RowsAction, func(rows *rdd.RDD) { rows.Count() })
	}
	return f
}

// describe shares the nodes of operators that it has seen, so a long chain costs no more than its length.
func (s *Session) describe(p logical.Plan) *trace.PlanNode {
	if s.described[p] == nil {
		node := query.Describe(p)
		node.Children = value.Mapped(p.Children(), s.describe)
		node.ID, s.described[p] = "frame-"+strconv.Itoa(len(s.described)), node
	}
	return s.described[p]
}

// NameAs tells the trace of the variable that holds the DataFrame.
func (f *Frame) NameAs(name string) {
	f.session.Emit(trace.FrameNamed{Frame: f.ID, Name: name})
}

// Fields returns the DataFrame's schema.
func (f *Frame) Fields() []types.Field { return expr.Schema(f.Plan.Output()) }

// Query returns the same query each time, so a second action reads the first one's shuffles.
func (f *Frame) Query() *query.Query {
	if f.prepared == nil {
		f.prepared = f.session.Queries.Prepare(f.Plan)
	}
	return f.prepared
}

// Persist caches the DataFrame under the name of a storage level, unless it is cached already.
func (f *Frame) Persist(level string) {
	f.session.cache(f.Plan, level)
	f.prepared = nil
}

// Unpersist drops the DataFrame from the cache.
func (f *Frame) Unpersist() {
	f.session.Queries.Uncache(f.Plan)
	f.prepared = nil
}

// Checkpoint makes the query's last stage the leaf of a new plan, which inherits its size estimate.
func (c *Call) Checkpoint(f *Frame, local, eager bool) logical.Plan {
	leaf := &logical.LogicalRDD{Origin: c.Origin(), Columns: f.Plan.Output(), Estimate: new(f.Query().Estimate())}
	if !local {
		c.NeedCheckpointDir()
	}
	f.Query().RDD(c.Operator, func(rows *rdd.RDD) {
		kept := rows.Transform(c.Operator, func(_ rdd.Task, _ int, rows rdd.Records) rdd.Records { return rows }, nil)
		leaf.RDD = kept
		if local {
			kept.LocalCheckpoint()
		} else {
			kept.Checkpoint()
		}
		if eager {
			drain(kept)
		}
	})
	return leaf
}
