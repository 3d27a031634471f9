package trace

// A DataFrame action is QueryStarted, then QueryPlanned for the initial plan,
// then QueryEnded. Its RDDs and jobs come in between, as for any other call.
// Under adaptive execution this repeats in the middle:
//
//	RuleDecided…  QueryStageCreated…   the exchanges whose inputs are ready become stages
//	(a job)       QueryStageEnded      the first of them runs and is measured
//	RuleDecided…  QueryPlanned         the plan is made again
//
// A subquery's events lie wholly inside those of its query.

// QueryStarted opens a query with its logical plan, before and after the optimizer.
type QueryStarted struct {
	// Query counts from 0.
	Query int
	Call  int
	// Action is collect, show, count and so on, or one of those below.
	Action string
	Span   Span
	// Round counts from 1 if the query is one round of the recursive query Loop.
	Round    int
	Loop     string
	Logical  *PlanNode
	Rewrites []Rewrite
	// Optimized has an estimate on every node.
	Optimized *PlanNode
	// Log is set in a trace from an event log.
	Log *LoggedQuery
}

// The actions of queries that are not quite the program's own.
const (
	// SubqueryAction computes a value that an enclosing query needs.
	SubqueryAction = "subquery"
	// CacheAction computes a cached DataFrame that an enclosing query reads.
	CacheAction = "cache"
	// ExplainAction makes the initial plan, and runs nothing.
	ExplainAction = "explain"
	// RowsAction computes the DataFrame that a focus names.
	RowsAction = "rows"
)

// Rewrite is what one optimizer rule did to the plan, all its repetitions together.
type Rewrite struct {
	// Rule is Spark's name for it, such as PushDownPredicates.
	Rule string
	// Plan is the plan afterwards. Changed lists its nodes that are new, have
	// moved or read differently, and Removed the nodes that are gone.
	Plan             *PlanNode
	Changed, Removed []string
}

// QueryPlanned gives a physical plan: the initial one, and then each re-plan. The verdicts that shaped it come just before.
type QueryPlanned struct {
	Query int
	// Adaptive is whether the plan runs stage by stage.
	Adaptive bool
	// Plan is the plan now in force.
	Plan *PlanNode
}

// QueryStageKind is the name of a query stage's class in Spark.
type QueryStageKind string

const (
	ShuffleQueryStage   QueryStageKind = "ShuffleQueryStage"
	BroadcastQueryStage QueryStageKind = "BroadcastQueryStage"
	ResultQueryStage    QueryStageKind = "ResultQueryStage"
)

// QueryStageCreated says that a part of the plan is now fixed, and will run as it is.
type QueryStageCreated struct {
	Query, Stage int
	Kind         QueryStageKind
	// Node is the stage's top node: its exchange, or the root of the plan.
	Node string
	// Plan is the whole plan, with the AQEShuffleReads that the stage has gained.
	Plan *PlanNode
	// Reused marks an exchange that is identical to an earlier one, and runs no job.
	Reused bool
}

// QueryStageEnded gives what a shuffle or broadcast stage measured.
type QueryStageEnded struct {
	Query, Stage int
	Node         string
	// Estimate is what the planner had expected.
	Estimate       Estimate
	Rows, DataSize int64
	// Plan is the whole plan, with these measurements, before it is made again.
	Plan *PlanNode
}

// QueryEnded closes a query that did not fail.
type QueryEnded struct {
	Query int
	// Final is the plan that ran, with its measurements.
	Final *PlanNode
	// Result is the rows that the driver received.
	Result Sample
}

func (QueryStarted) event()      {}
func (QueryPlanned) event()      {}
func (QueryStageCreated) event() {}
func (QueryStageEnded) event()   {}
func (QueryEnded) event()        {}
