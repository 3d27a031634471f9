package wording

import (
	"shufflescope/engine/trace"
)

// For closeup/plans/verdict.go, choice.go and ledger.go.
const (
	TryStrategy     Phrase = "Try for a {{.strategy}}"
	BroadcastLimit  Phrase = "broadcast limit"
	SideEstimated   Phrase = "{{.side}}, estimated"
	SideMeasured    Phrase = "{{.side}}, measured"
	SideAssumed     Phrase = "{{.side}}, assumed"
	PlannerTries    Phrase = "The planner takes the two sides to be {{.left}} and {{.right}}. It goes down its list, and the first strategy that applies wins."
	StrategyRefused Phrase = "Not a {{.strategy}}. {{.reason}}"
	NotReached      Phrase = "not reached"
	WasPlanned      Phrase = "(the plan until now)"
	VerdictsHidden  Phrase = `{{count .n "more verdict"}}: click an operator in the plan to see its own.`
	LedgerSummary   Phrase = `Spark made {{count .n "decision"}} here. Choose one for its numbers, and for the setting that would turn it.`
)

// RuleQuestions title the view of a verdict.
var RuleQuestions = map[trace.Rule]Phrase{
	trace.RuleJoinSelection:  "Which join strategy?",
	trace.RuleJoinSwitch:     "Switch the join strategy?",
	trace.RuleExchange:       "Is a shuffle needed?",
	trace.RuleCoalesce:       "Coalesce the reducers?",
	trace.RuleLocalRead:      "Read the shuffle locally?",
	trace.RuleSkewJoin:       "Split a skewed partition?",
	trace.RuleRebalance:      "Split a large partition?",
	trace.RuleEmptyRelation:  "Is an input empty?",
	trace.RuleDynamicPruning: "Prune partitions dynamically?",
	trace.RuleBuckets:        "Do the buckets spare a shuffle?",
	trace.RuleBucketPruning:  "Skip buckets?",
	trace.RuleJoinOrder:      "Join in another order?",
	trace.RuleBloomFilter:    "Filter before the shuffle?",
	trace.RuleFieldPruning:   "Skip fields of a struct?",
	trace.RuleAdaptive:       "Plan again while running?",
}

// RuleRemedies label the buttons that make a rule fire, and that stop it.
var RuleRemedies = map[trace.Rule]struct{ Start, Stop Phrase }{
	trace.RuleJoinSelection:  {"Make it choose this", "Make it choose another"},
	trace.RuleJoinSwitch:     {"Make it switch", "Keep it from switching"},
	trace.RuleExchange:       {"Make it shuffle", "Spare the shuffle"},
	trace.RuleCoalesce:       {"Make it coalesce", "Keep it from coalescing"},
	trace.RuleLocalRead:      {"Make it read locally", "Keep it from reading locally"},
	trace.RuleSkewJoin:       {"Make it split", "Keep it from splitting"},
	trace.RuleRebalance:      {"Make it split", "Keep it from splitting"},
	trace.RuleEmptyRelation:  {"Make it remove them", "Keep the operators"},
	trace.RuleDynamicPruning: {"Make it prune", "Keep it from pruning"},
	trace.RuleBuckets:        {"Make it use the buckets", "Make it ignore the buckets"},
	trace.RuleBucketPruning:  {"Make it skip buckets", "Make it ignore the buckets"},
	trace.RuleJoinOrder:      {"Make it reorder", "Keep the written order"},
	trace.RuleBloomFilter:    {"Make it filter", "Keep it from filtering"},
	trace.RuleFieldPruning:   {"Make it skip fields", "Make it read all fields"},
	trace.RuleAdaptive:       {"Make it plan again", "Keep the first plan"},
}

// SizeNames label the sizes among a verdict's facts.
var SizeNames = map[string]Phrase{
	"size": "size", "other": "other side", "largest": "largest partition", "block": "one mapper's block", "pair": "smallest pair",
	"total": "all reducers", "threshold": "threshold", "limit": "limit", "target": "target", "saved": "would skip", "cost": "would read",
	"asWritten": "as written", "reordered": "cheapest order",
}
