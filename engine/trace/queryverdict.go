package trace

import (
	"cmp"
	"slices"
)

// RuleDecided is one rule's verdict at one join, exchange or scan. It is made
// by the code that decides. A verdict that a re-plan merely repeats is not sent again.
type RuleDecided struct {
	Query int
	Verdict
}

// Verdict says what a rule did, or why it did nothing.
type Verdict struct {
	Rule   Rule
	Fired  bool
	Reason Reason
	// Node is the PlanNode that it is about, and Side the side, if that is a join.
	Node string
	Side Side
	Span Span
	// Facts are the numbers and names that the reason rests on.
	Facts []Fact
	// Key is the setting that decided, if one did.
	Key string
	// Flip is the settings that together would change the verdict, if any can.
	Flip []Setting
	// Inferred marks a verdict worked out from an event log's settings and metrics.
	Inferred bool

	// At most one of these is set, according to the rule.
	Selection  *JoinSelection
	Coalescing *Coalescing
	Skew       *SkewSplit
	LocalRead  *LocalRead
}

// Rule is a decision that the planner takes.
type Rule string

const (
	RuleJoinSelection  Rule = "join-selection"  // the initial plan picks an algorithm
	RuleExchange       Rule = "exchange"        // an operator's input is shuffled, or need not be
	RuleJoinSwitch     Rule = "join-switch"     // a re-plan picks it again
	RuleCoalesce       Rule = "coalesce"        // small reducers share a task
	RuleLocalRead      Rule = "local-read"      // a needless shuffle is read by mapper
	RuleSkewJoin       Rule = "skew-join"       // a join's large reducers are split
	RuleRebalance      Rule = "rebalance"       // a REBALANCE's large reducers are split
	RuleEmptyRelation  Rule = "empty-relation"  // an empty stage removes operators
	RuleDynamicPruning Rule = "dynamic-pruning" // a join's keys filter a table's partitions
	RuleBuckets        Rule = "buckets"         // a table's buckets spare its rows a shuffle
	RuleBucketPruning  Rule = "bucket-pruning"  // a filter rules some of them out
	RuleJoinOrder      Rule = "join-order"      // inner joins are put in their cheapest order
	RuleBloomFilter    Rule = "bloom-filter"    // a join's keys filter its other side before the shuffle
	RuleFieldPruning   Rule = "field-pruning"   // a scan skips fields of a nested column
	RuleAdaptive       Rule = "adaptive"        // the query runs stage by stage, and a re-plan is adopted
)

// Reason is why a rule came to its verdict. They are listed in queryreasons.go.
type Reason string

// Fact is a named number or text.
type Fact struct {
	Name   string
	Unit   Unit
	Number float64
	Text   string
}

// Unit is what a Fact holds.
type Unit string

const (
	UnitBytes Unit = "bytes"
	UnitCount Unit = "count"
	UnitRatio Unit = "ratio"
	UnitText  Unit = "text"
)

// Setting is a config key with a value, as the text that Spark reads.
type Setting struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// JoinSelection is the planner's way through the join strategies.
type JoinSelection struct {
	Chosen JoinStrategy
	Build  Side
	// Was is the strategy before a re-plan.
	Was JoinStrategy
	// Left and Right are the sizes that it went by. They are measured if the side is a finished stage.
	Left, Right                 Estimate
	LeftMeasured, RightMeasured bool
	// Options has each strategy once, in the order they are tried.
	Options []JoinOption
}

// JoinOption is why one strategy was or was not taken. The chosen one's verdict has Fired.
type JoinOption struct {
	Strategy JoinStrategy
	Verdict
}

// Coalescing is one group of shuffles being packed into tasks.
type Coalescing struct {
	// Exchanges are the shuffles, which get the same boundaries. Sizes is each reducer's size summed over them.
	Exchanges []string
	Sizes     []int64
	// Target = max(MinSize, min(Advisory, ⌈total / MinTasks⌉)).
	Target, Advisory, MinSize int64
	MinTasks                  int
	// Moves says what became of each reducer, in order.
	Moves []PackMove
	// Tasks are the resulting ranges of reducers. A range that is split for skew comes once for each piece.
	Tasks [][2]int
	// Before and After are the modelled tasks without and with the rule.
	Before, After []TaskLoad
}

// PackMove is what coalescing did with one reducer.
type PackMove string

const (
	PackFits      PackMove = "fits"       // it joins the open run
	PackOpens     PackMove = "opens"      // the open run is closed, and it starts the next
	PackFoldsBack PackMove = "folds-back" // the open run, too small, joins the one before; it starts the next
	PackOverfills PackMove = "overfills"  // it joins the open run though that passes the target, as the run is too small
	PackSplit     PackMove = "split"      // it is split for skew, and left alone
)

// TaskLoad is what one task of a stage reads, for pricing with the CostModel.
type TaskLoad struct {
	Records int
	Bytes   int64
	// Files counts the map files that it reads from.
	Files int
}

// SkewSplit is a join's, or a REBALANCE's, search for partitions to split.
type SkewSplit struct {
	// Sides has the left and right of a join, or a REBALANCE's one shuffle.
	Sides []SkewSide
	// Before and After are the tasks without and with the splits. After is empty if nothing can be split.
	Before, After []TaskLoad
}

// SkewSide is the reducers of one shuffle.
type SkewSide struct {
	Sizes []int64
	// Splittable is whether the join type allows this side to be split.
	Splittable bool
	// A partition is skewed if it is above both Threshold and FactorLimit, which is Median × Factor.
	Median, FactorLimit, Threshold int64
	Factor                         float64
	// Target is the size that pieces aim at.
	Target int64
	// Partitions are the skewed ones or, if there are none, the largest.
	Partitions []SkewedPartition
}

// MostTelling is the largest partition that was split or, if none was, the largest.
func (s SkewSide) MostTelling() SkewedPartition {
	return slices.MaxFunc(s.Partitions, func(a, b SkewedPartition) int {
		return cmp.Or(cmp.Compare(min(len(a.Pieces), 2), min(len(b.Pieces), 2)), cmp.Compare(s.Sizes[a.Reducer], s.Sizes[b.Reducer]))
	})
}

// SkewedPartition is one reducer's blocks, and how they are cut.
type SkewedPartition struct {
	Reducer int
	Skewed  bool
	// Blocks is its size from each mapper.
	Blocks []int64
	// Pieces are half-open ranges of mappers. With fewer than two, it is not split.
	Pieces [][2]int
}

// LocalRead is a shuffle read by mapper instead of by reducer.
type LocalRead struct {
	Mappers, Reducers int
	Reads             []ShuffleReadSpec
}

func (RuleDecided) event() {}
