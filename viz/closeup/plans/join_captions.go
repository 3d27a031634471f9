package plans

import (
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// roleOf heads a side's column once the task has made it ready.
func roleOf(ran trace.JoinRan, side int) string {
	role, built := wording.RoleOuter, side == ran.Build.Index()
	switch {
	case ran.Strategy == trace.SortMergeJoin:
		role = wording.RoleSorted
	case hashes(ran.Strategy) && built:
		role = wording.RoleTable
	case hashes(ran.Strategy):
		role = wording.RoleProbe
	case built:
		role = wording.RoleInner
	}
	return role.With("side", wording.Capital(wording.Side(trace.Sides[side])))
}

func readyCaption(ran trace.JoinRan) string {
	built := ran.Build.Index()
	switch ran.Strategy {
	case trace.SortMergeJoin:
		return wording.ReadySorted.With()
	case trace.BroadcastHashJoin:
		return wording.ReadyBroadcastTable.With("built", wording.Side(trace.Sides[built]), "streamed", wording.Side(trace.Sides[1-built]))
	case trace.ShuffledHashJoin:
		return wording.ReadyTable.With("built", wording.Side(trace.Sides[built]), "streamed", wording.Side(trace.Sides[1-built]))
	}
	return wording.ReadyLoop.With("outer", wording.Side(trace.Sides[1-built]), "inner", wording.Side(trace.Sides[built]), "n", ran.Task.LeftCount*ran.Task.RightCount)
}

func moveCaption(ran trace.JoinRan, move trace.JoinMove) string {
	// Of two rows, the subject is the one that is streamed.
	side := 1 - ran.Build.Index()
	if touched(move)[side] < 0 {
		side = 1 - side
	}
	row := rowsOf(ran.Task, side)[touched(move)[side]]
	key, cells := picture.Brief(row.Key), picture.Brief(strings.Join(row.Cells, ", "))
	var caption string
	switch merges := ran.Strategy == trace.SortMergeJoin; {
	case move.Kind == trace.JoinReject:
		caption = wording.PairRejected.With("condition", picture.Brief(ran.Condition))
	case move.Kind == trace.JoinMatch && merges:
		caption = wording.CursorsMatch.With("key", key)
	case move.Kind == trace.JoinMatch && hashes(ran.Strategy):
		caption = wording.ProbeFinds.With("side", wording.Side(trace.Sides[side]), "key", key)
	case move.Kind == trace.JoinMatch && ran.Condition == "":
		caption = wording.PairTaken.With()
	case move.Kind == trace.JoinMatch:
		caption = wording.PairHolds.With("condition", picture.Brief(ran.Condition))
	case merges:
		caption = wording.CursorMoves.With("key", key, "side", wording.Side(trace.Sides[side]))
	case hashes(ran.Strategy) && side != ran.Build.Index():
		caption = wording.ProbeMisses.With("side", wording.Side(trace.Sides[side]), "key", key)
	default:
		caption = wording.NoPartner.With("side", wording.Side(trace.Sides[side]), "cells", cells)
	}
	switch kind := wording.JoinTypeName(ran.Type); {
	case move.Kind == trace.JoinUnmatched && move.Output != nil:
		return phrase.Sentences(caption, wording.KeptAnyway.With("type", kind))
	case move.Kind == trace.JoinMatch && move.Output == nil:
		return phrase.Sentences(caption, wording.MatchYieldsNothing.With("type", kind))
	}
	return caption
}
