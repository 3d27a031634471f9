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
	// Lesson is the id of the one that explains it.
	Lesson string `json:"lesson,omitempty"`
}

// Word puts a finding in words.
func Word(f advice.Finding) Advice {
	worded := func(title, cost, cure string) Advice {
		return Advice{f.Kind, f.Span, f.Stage, f.Operator, title, cost, cure, f.Rewrite, lessonOn(f.Kind)}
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
		return worded(wording.BroadcastTitle.With(), wording.BroadcastCost.With("all", f.Of, "side", wording.Side(trace.Side(f.Subject)), "n", f.Records), wording.BroadcastCure.With())
	case advice.CouldBroadcastRDD:
		return worded(wording.BroadcastTitle.With(), wording.BroadcastRDDCost.With("all", f.Of, "n", f.Records, "rdd", f.Subject), wording.BroadcastRDDCure.With("rdd", f.Subject))
	case advice.FrameComputedTwice:
		return worded(wording.TwiceTitle.With("rdd", f.Subject, "n", f.Of), wording.FrameTwiceCost.With("n", f.Records), wording.TwiceCure.With())
	case advice.CacheNeverRead:
		return worded(wording.NeverReadTitle.With(), wording.NeverReadCost.With("n", f.Records), wording.NeverReadCure.With())
	case advice.TinyFiles, advice.TinyFolders:
		cure := wording.TinyFilesCure
		if f.Kind == advice.TinyFolders {
			cure = wording.TinyFoldersCure
		} else if f.Of > 1 {
			cure = wording.TinyFilesByKey
		}
		return worded(wording.TinyFilesTitle.With(), wording.TinyFilesCost.With("files", f.Tasks, "folders", f.Of, "size", wording.ByteSize(int64(f.Records))), cure.With())
	case advice.NotPushedDown:
		return worded(wording.NotPushedTitle.With(), wording.NotPushedCost.With("condition", f.Subject, "n", f.Records, "kept", f.Of), wording.NotPushedCure.With())
	case advice.NeedlessUDF:
		return worded(wording.NeedlessUDFTitle.With(), wording.NeedlessUDFCost.With("n", f.Records), wording.NeedlessUDFCure.With("builtin", f.Subject))
	case advice.CollectsGarbage:
		return worded(wording.GarbageTitle.With(), shareOfRunTime(f), wording.GarbageCure.With())
	case advice.WaitsForBlocks:
		return worded(wording.FetchWaitTitle.With(), shareOfRunTime(f), wording.FetchWaitCure.With())
	case advice.Straggler:
		return worded(wording.StragglerTitle.With(), wording.StragglerCost.With("slowest", asTime(int64(f.Records)), "median", asTime(int64(f.Of))), wording.StragglerCure.With())
	case advice.SkewedStage:
		return worded(wording.SkewedStageTitle.With(), wording.SkewedStageCost.With("tasks", f.Tasks, "n", f.Records, "median", f.Of), wording.SkewedStageCure.With())
	case advice.CacheCrowded:
		return worded(wording.CrowdedTitle.With("rdd", f.Subject), wording.CrowdedCost.With("partitions", f.Of, "n", f.Records), wording.CrowdedCure.With())
	case advice.Spilled:
		return worded(wording.SpilledTitle.With(), wording.SpilledCost.With("n", f.Tasks, "tasks", f.Of, "size", wording.ByteSize(f.Records)), wording.SpilledCure.With())
	}
	panic("advice " + f.Kind + " has no wording")
}

func shareOfRunTime(f advice.Finding) string {
	part, all := int64(f.Records), int64(f.Of)
	return wording.GarbageCost.With("share", percent(shareOf(part, all)), "part", asTime(part), "all", asTime(all))
}
