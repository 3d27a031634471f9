package trace

import "slices"

// PlanNode is an operator of a logical or a physical plan. A plan is never changed once it is sent.
type PlanNode struct {
	// ID is made of letters, digits and hyphens. An operator keeps it through
	// the optimizer, the planner and every re-plan, so a join has one ID
	// whatever its algorithm.
	ID string
	// Op is Spark's class without Exec: Filter, Join, SortMergeJoin, ShuffleExchange, AQEShuffleRead.
	Op string
	// Detail is its arguments as explain prints them.
	Detail  string
	Columns []string
	// Span is the call, or the part of the SQL text, that it comes from.
	Span     Span
	Children []*PlanNode
	// Table is set on a leaf of a logical plan: the nearest table or view that reads only this leaf.
	Table string

	// Estimate and Measured describe its output, which is the edge to its parent.
	// Measured is set once it has run.
	Estimate *Estimate
	Measured *Measured
	// Stage is the query stage that it belongs to, once that exists. An exchange
	// belongs to the stage below it. Without adaptive execution, exchanges are
	// numbered in the same way from the start.
	Stage *int
	// RDD is the RDD that yields its output, once that exists.
	RDD *int
	// RanIn is Spark's id for the stage that ran it, where an event log tells.
	RanIn *int

	Join     *PlanJoin
	Exchange *PlanExchange
	// ReusesBroadcast marks a ReusedExchange that is known to be no shuffle.
	ReusesBroadcast bool
	// Reads are the tasks of an AQEShuffleRead.
	Reads   []ShuffleReadSpec
	Scan    *PlanScan
	Buckets *PlanBuckets
	Fields  []PlanFields
	// Pushdown is set on a scan of Parquet.
	Pushdown *PlanPushdown
	// Wrote is set on a command of an event log that has written files.
	Wrote *Written
	// TestsBloom marks a filter that asks a bloom filter.
	TestsBloom bool
}

// Role is what an operator is for, where an account of a plan goes by that. Most have none.
type Role string

const (
	Counts     Role = "counts"
	Projects   Role = "projects"
	Aggregates Role = "aggregates"
	Sorts      Role = "sorts"
	Windows    Role = "windows"
	// Trims drops the rows that a window's rank would, and Coalesces has a task read several partitions.
	Trims     Role = "trims"
	Coalesces Role = "coalesces"
	// Exchanges is the role of a shuffle, and of its reuse. Regroups reads a shuffle with other tasks.
	Exchanges  Role = "exchanges"
	Broadcasts Role = "broadcasts"
	Regroups   Role = "regroups"
)

// roles go by Spark's classes, which are all that an event log tells.
var roles = map[string]Role{
	"Range": Counts, "Project": Projects, "Sort": Sorts, "Window": Windows, "WindowGroupLimit": Trims, "Coalesce": Coalesces,
	"Aggregate": Aggregates, "HashAggregate": Aggregates, "ObjectHashAggregate": Aggregates, "SortAggregate": Aggregates,
	"ShuffleExchange": Exchanges, "ReusedExchange": Exchanges, "BroadcastExchange": Broadcasts, "AQEShuffleRead": Regroups,
}

// Is reports whether the operator has one of these roles.
func (n *PlanNode) Is(wanted ...Role) bool {
	if n.ReusesBroadcast {
		return slices.Contains(wanted, Broadcasts)
	}
	return slices.Contains(wanted, roles[n.Op])
}

// Estimate is the planner's guess at an output.
type Estimate struct {
	// Bytes can be far beyond an int64, since a join multiplies its inputs' sizes.
	Bytes float64
	// Rows is -1 if it is not known.
	Rows float64
	// Unknown marks a size that comes from spark.sql.defaultSizeInBytes.
	Unknown bool
}

// Measured is what an operator yielded.
type Measured struct {
	Rows int64
	// Bytes is the rows' size as UnsafeRows. For an exchange, that is its dataSize.
	Bytes int64
}

// Side is an input of a join.
type Side string

const (
	Left  Side = "left"
	Right Side = "right"
)

// Sides names a join's inputs, in order.
var Sides = [2]Side{Left, Right}

// Index is the side's place among a join's inputs.
func (s Side) Index() int { return max(0, slices.Index(Sides[:], s)) }

// JoinStrategy is the name of a join operator.
type JoinStrategy string

const (
	BroadcastHashJoin       JoinStrategy = "BroadcastHashJoin"
	ShuffledHashJoin        JoinStrategy = "ShuffledHashJoin"
	SortMergeJoin           JoinStrategy = "SortMergeJoin"
	CartesianProduct        JoinStrategy = "CartesianProduct"
	BroadcastNestedLoopJoin JoinStrategy = "BroadcastNestedLoopJoin"
)

// PlanJoin describes a physical join.
type PlanJoin struct {
	Strategy JoinStrategy
	// Type is Inner, Cross, LeftOuter, RightOuter, FullOuter, LeftSemi, LeftAnti or ExistenceJoin.
	Type string
	// Build is the side that is held in memory, for a hash or nested loop join.
	Build               Side
	Skew                bool
	LeftKeys, RightKeys []string
	// Condition is what must hold besides equal keys.
	Condition string
}

// MayBroadcast is false for a side whose rows the join must report even without a match: no single task could tell.
func MayBroadcast(joinType string, side Side) bool {
	if side == Left {
		return slices.Contains([]string{"Inner", "Cross", "RightOuter"}, joinType)
	}
	return slices.Contains([]string{"Inner", "Cross", "LeftOuter", "LeftSemi", "LeftAnti", "LeftSingle", "ExistenceJoin"}, joinType)
}

// PlanExchange describes a ShuffleExchange.
type PlanExchange struct {
	// Partitioning is HashPartitioning, RangePartitioning, RoundRobinPartitioning or SinglePartition.
	Partitioning string
	Partitions   int
	// Origin is who asked for it, such as ENSURE_REQUIREMENTS or REPARTITION_BY_NUM.
	Origin string
	// Shuffle is its Shuffle.ID, once that exists.
	Shuffle *int
	// Bytes is each reducer's size as the driver sees it, once its query stage has ended.
	Bytes []int64
}

// ShuffleReadSpec is the blocks that one task reads. Both ranges are half-open.
type ShuffleReadSpec struct {
	Reducers [2]int `json:"reducers"`
	// Mappers is nil if it reads from them all.
	Mappers *[2]int `json:"mappers,omitempty"`
}

// PlanScan describes a scan of a partitioned table that has run.
type PlanScan struct {
	Partitions, PartitionsRead int
	DynamicPruning             bool
	// Log is set in a trace from an event log, which lacks Partitions.
	Log *LoggedScan
}

// PlanPushdown has the conditions on a single column that a scan cannot hand to its files.
type PlanPushdown struct{ Refused []string }

// PlanBuckets describes a scan of a bucketed table. Read counts the buckets that its filter leaves.
type PlanBuckets struct {
	Count, Read int
	Columns     []string
}

// PlanFields describes a nested column of which a scan reads only some fields.
type PlanFields struct {
	Column      string
	Count, Read int
}

// Walk calls visit for the node and all below it, parents first.
func (n *PlanNode) Walk(visit func(*PlanNode)) {
	if n == nil {
		return
	}
	visit(n)
	for _, child := range n.Children {
		child.Walk(visit)
	}
}
