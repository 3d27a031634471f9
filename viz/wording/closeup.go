package wording

import (
	"shufflescope/engine/trace"
)

// For closeup/demand.go.
const (
	NeverComputed Phrase = "No task computes this partition. Add an action that needs it."
	NoSuchView    Phrase = "This run has no such close-up. The program may have changed."
)

// For closeup/faults.go.
const (
	NoTaskToBreak Phrase = "Job {{.job}} runs no task, so there is nothing in it to break. Go to a step before a task, and break something there."
	AbortedFirst  Phrase = "Job {{.job}} was aborted before task {{.partition}} could finish."
)

// For closeup/stages.go.
const (
	MachinesTab Phrase = "Machines"
	TimelineTab Phrase = "Timeline"
	MatrixTab   Phrase = "Blocks"
	BoundsLink  Phrase = "Where the bounds came from"
	SizesTab    Phrase = "Sizes"
	ContrastTab Phrase = "If hashed"
)

// For closeup/sorts.go.
const (
	BudgetTab    Phrase = "Sample size"
	BalanceTab   Phrase = "Weights"
	BoundsTab    Phrase = "Bounds"
	InputLink    Phrase = "Input {{.n}}"
	ReservoirTab Phrase = "Reservoirs"
	LabLink      Phrase = "Reservoir lab"
)

// For closeup/tasks.go.
const (
	TaskTab      Phrase = "Inside a task"
	NextTaskLink Phrase = "Task {{.partition}}"
	FetchTab     Phrase = "Fetch"
	MergeTab     Phrase = "Merge"
	CombineTab   Phrase = "Combine"
	RouteTab     Phrase = "Route"
)

// The names of groups of close-ups.
const (
	JobGroup          Phrase = "Job {{.job}}"
	StageGroup        Phrase = "Stage {{.stage}} of job {{.job}}"
	ShuffleGroup      Phrase = "The shuffle into {{.rdd}}"
	QueryShuffleGroup Phrase = "Shuffle {{.id}}"
	SortGroup         Phrase = "Sampling {{.rdd}} for a sort"
)

// For closeup/queries.go.
const (
	WholeQuery      Phrase = "The whole query"
	AllVerdictsLink Phrase = "All the query's verdicts"
	LedgerTitle     Phrase = "Why, and why not"
	LedgerTab       Phrase = "Verdicts"
	PruningTab      Phrase = "Partitions"
	AlgorithmTab    Phrase = "Rows"
	CostsTab        Phrase = "Costs"
)

// RuleTabs label the views of verdicts. The rules that have none are reached from the list.
var RuleTabs = map[trace.Rule]Phrase{
	trace.RuleJoinSelection: "Choice", trace.RuleJoinSwitch: "Switch", trace.RuleCoalesce: "Coalesce",
	trace.RuleLocalRead: "Local read", trace.RuleSkewJoin: "Skew", trace.RuleRebalance: "Split", trace.RuleDynamicPruning: "Pruning",
	trace.RuleBuckets: "Buckets", trace.RuleBucketPruning: "Skipped buckets",
	trace.RuleJoinOrder: "Order", trace.RuleBloomFilter: "Bloom filter", trace.RuleFieldPruning: "Fields",
}

// SavingTabs label the timelines of what a rule saved.
var SavingTabs = map[trace.Rule]Phrase{
	trace.RuleCoalesce: "Time saved", trace.RuleSkewJoin: "Time", trace.RuleRebalance: "Time",
}

// Namesake is the second or a later one of the close-ups that share a label.
const Namesake Phrase = "{{.label}} ({{.n}})"
