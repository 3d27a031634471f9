package review

import (
	"shufflescope/engine/trace"
	"shufflescope/viz/advice"
	"shufflescope/viz/wording"
)

// Advice is a finding in words.
type Advice struct {
	Kind  advice.Kind `json:"kind"`
	Span  trace.Span  `json:"span"`
	Stage *int        `json:"stage,omitempty"`
	// Operator is the name of the call at fault.
	Operator string `json:"operator,omitempty"`
	Title    string `json:"title"`
	Cost     string `json:"cost"`
	Cure     string `json:"cure"`
	// Rewrite is the program with the cure, if that is mechanical.
	Rewrite string `json:"rewrite,omitempty"`
}

// Word puts a finding in words.
func Word(f advice.Finding) Advice {
	worded := func(title, cost, cure string) Advice {
		return Advice{f.Kind, f.Span, f.Stage, f.Operator, title, cost, cure, f.Rewrite}
	}
	switch f.Kind {
	case advice.CouldCombine:
		return worded(wording.GroupingTitle.With(), wording.GroupingCost.With("n", f.Records, "builtin", f.Subject, "groups", f.Of), wording.GroupingCure.With())
	case advice.PartitionerLost:
		return worded(wording.LostTitle.With("operator", f.Operator), wording.LostCost.With("later", f.Subject, "n", f.Records), wording.LostCure.With())
	case advice.ComputedTwice:
		return worded(wording.TwiceTitle.With("rdd", f.Subject, "n", f.Of), wording.TwiceCost.With("n", f.Records), wording.TwiceCure.With())
	case advice.HotKey:
		cure := wording.HotCure
		if f.Rewrite != "" {
			cure = wording.HotSplit
		}
		return worded(wording.HotTitle.With("key", f.Subject), wording.HotCost.With("n", f.Records, "all", f.Of, "share", 100*f.Records/f.Of, "tasks", f.Tasks), cure.With())
	case advice.MostlyEmpty:
		return worded(wording.EmptyTitle.With(), wording.EmptyCost.With("n", f.Tasks, "all", f.Of), wording.EmptyCure.With())
	case advice.StarvedStage:
		return worded(wording.StarvedTitle.With(), wording.StarvedCost.With("n", f.Records, "tasks", f.Tasks, "could", f.Of), wording.StarvedCure.With())
	case advice.WindowInOneTask:
		return worded(wording.WindowTitle.With(), wording.WindowCost.With("n", f.Records), wording.WindowCure.With())
	case advice.CouldBroadcast:
		return worded(wording.BroadcastTitle.With(), wording.BroadcastCost.With("all", f.Of, "side", f.Subject, "n", f.Records), wording.BroadcastCure.With())
	case advice.CouldBroadcastRDD:
		return worded(wording.BroadcastTitle.With(), wording.BroadcastRDDCost.With("all", f.Of, "n", f.Records, "rdd", f.Subject), wording.BroadcastRDDCure.With("rdd", f.Subject))
	case advice.SkewedStage:
		return worded(wording.SkewedStageTitle.With(), wording.SkewedStageCost.With("tasks", f.Tasks, "n", f.Records, "median", f.Of), wording.SkewedStageCure.With())
	case advice.CacheCrowded:
		return worded(wording.CrowdedTitle.With("rdd", f.Subject), wording.CrowdedCost.With("partitions", f.Of, "n", f.Records), wording.CrowdedCure.With())
	case advice.Spilled:
		return worded(wording.SpilledTitle.With(), wording.SpilledCost.With("n", f.Tasks, "tasks", f.Of, "size", wording.ByteSize(f.Records)), wording.SpilledCure.With())
	}
	panic("advice " + f.Kind + " has no wording")
}
