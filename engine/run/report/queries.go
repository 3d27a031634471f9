package report

import (
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Query is one run of a DataFrame.
type Query struct {
	ID      int    `json:"id"`
	Action  string `json:"action"`
	Line    int    `json:"line"`
	Initial *plan  `json:"initial"`
	// Final is nil if the query failed.
	Final *plan `json:"final"`
	// Stages are those that ran tasks for it, or for its subqueries.
	Stages []Stage `json:"stages"`
}

// Operator is what the reports of a run and of an event log say alike of a plan's node.
type Operator struct {
	Op           string     `json:"op"`
	JoinType     string     `json:"joinType,omitempty"`
	Build        trace.Side `json:"build,omitempty"`
	Skew         *bool      `json:"skew,omitempty"`
	Partitioning string     `json:"partitioning,omitempty"`
	Partitions   int        `json:"partitions,omitempty"`
}

// plan is a physical plan without its projections and filters.
type plan struct {
	Operator
	Columns int `json:"columns"`
	// Rows and DataSize are what it yielded in this run.
	Rows     int64 `json:"rows"`
	DataSize int64 `json:"dataSize"`
	// Bytes is each reducer's size as the driver sees it.
	Bytes []int64                 `json:"bytes,omitempty"`
	Reads []trace.ShuffleReadSpec `json:"reads,omitempty"`

	PartitionsRead *int  `json:"partitionsRead,omitempty"`
	DynamicPruning *bool `json:"dynamicPruning,omitempty"`

	Children []*plan `json:"children"`
}

func describePlan(n *trace.PlanNode) *plan {
	if n == nil {
		return nil
	}
	if n.Op == "Project" || n.Op == "Filter" {
		return describePlan(n.Children[0])
	}
	p := &plan{Operator: Operator{Op: n.Op}, Columns: len(n.Columns), Reads: n.Reads, Children: []*plan{}}
	if join := n.Join; join != nil {
		p.JoinType, p.Build, p.Skew = join.Type, join.Build, &join.Skew
	}
	if exchange := n.Exchange; exchange != nil {
		p.Partitioning, p.Partitions, p.Bytes = exchange.Partitioning, exchange.Partitions, exchange.Bytes
	}
	if measured := n.Measured; measured != nil {
		p.Rows, p.DataSize = measured.Rows, measured.Bytes
	}
	if scan := n.Scan; scan != nil {
		p.PartitionsRead, p.DynamicPruning = &scan.PartitionsRead, &scan.DynamicPruning
	}
	if n.Op != "ReusedExchange" {
		p.Children = value.Mapped(n.Children, describePlan)
	}
	return p
}
