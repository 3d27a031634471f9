package review

import (
	"slices"

	"shufflescope/engine/run"
	"shufflescope/viz/advice"
	"shufflescope/viz/wording"
)

// scope is the kinds of run in which a waste is looked for.
type scope int

const (
	inRDDs scope = 1 << iota
	inQueries
	inLogs
	inPrograms = inRDDs | inQueries
)

// check is a kind of waste, with its name in an all-clear and the lesson that explains it. A kind without a name shares another's.
type check struct {
	kind   advice.Kind
	scope  scope
	name   wording.Phrase
	lesson string
}

var checks = []check{
	{advice.HotKey, inPrograms, wording.CheckHotKeys, "salting"},
	{advice.SkewedStage, inLogs, wording.CheckSkew, "splitting-skew"},
	{advice.Straggler, inLogs, wording.CheckStragglers, "stragglers"},
	{advice.Spilled, inPrograms | inLogs, wording.CheckSpill, "spill"},
	{advice.CollectsGarbage, inLogs, wording.CheckGarbage, "sizing-executors"},
	{advice.WaitsForBlocks, inLogs, wording.CheckFetchWait, "reduce-or-group"},
	{advice.MostlyEmpty, inPrograms | inLogs, wording.CheckEmpty, "how-many-partitions"},
	{advice.StarvedStage, inPrograms, wording.CheckStarved, "coalesce-or-repartition"},
	{advice.CouldCombine, inRDDs, wording.CheckCombining, "reduce-or-group"},
	{advice.PartitionerLost, inRDDs, wording.CheckPartitioners, "co-partitioned-joins"},
	{advice.CouldBroadcast, inPrograms | inLogs, wording.CheckBroadcast, "broadcast-hash-join"},
	{advice.CouldBroadcastRDD, inRDDs, "", "what-a-closure-carries"},
	{advice.WindowInOneTask, inQueries | inLogs, wording.CheckWindows, "how-many-partitions"},
	{advice.ComputedTwice, inPrograms, wording.CheckRepeats, "skipped-stages"},
	{advice.FrameComputedTwice, inQueries, "", "skipped-stages"},
	{advice.CacheNeverRead, inPrograms, wording.CheckUnreadCaches, "skipped-stages"},
	{advice.CacheCrowded, inPrograms, wording.CheckCrowdedCaches, "eviction"},
	{advice.NotPushedDown, inQueries, wording.CheckPushdown, "static-pruning"},
	{advice.NeedlessUDF, inQueries, wording.CheckUDFs, "reading-a-plan"},
	{advice.TinyFiles, inPrograms | inLogs, wording.CheckTinyFiles, "small-files"},
	{advice.TinyFolders, inQueries | inLogs, "", "small-files"},
}

// lessonOn is the id of the built-in lesson that explains a kind of waste.
func lessonOn(kind advice.Kind) string {
	if at := slices.IndexFunc(checks, func(c check) bool { return c.kind == kind }); at >= 0 {
		return checks[at].lesson
	}
	return ""
}

// checked names what was looked for in a run.
func checked(model *run.Run) []string {
	var scopes scope
	switch {
	case model.Log != nil:
		scopes = inLogs
	case len(model.Queries) > 0:
		scopes = inQueries
	}
	if model.Log == nil && slices.ContainsFunc(model.Calls, func(call *run.Call) bool { return call.Result != nil }) {
		scopes |= inRDDs
	}
	names := []string{}
	for _, c := range checks {
		if c.scope&scopes != 0 && c.name != "" {
			names = append(names, c.name.With())
		}
	}
	return names
}
