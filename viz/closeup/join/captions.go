package join

import (
	"strings"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
	"shufflescope/viz/wording/say"
)

// roleOf heads a side's column once the task has made it ready.
func roleOf(ran trace.JoinRan, side int) string {
	role, built := say.RoleOuter, side == builtSide(ran.PlanJoin)
	switch {
	case ran.Strategy == trace.SortMergeJoin:
		role = say.RoleSorted
	case hashes(ran.Strategy) && built:
		role = say.RoleTable
	case hashes(ran.Strategy):
		role = say.RoleProbe
	case built:
		role = say.RoleInner
	}
	return role.With(picture.Capital(string(sides[side])))
}

func readyCaption(ran trace.JoinRan) string {
	built := builtSide(ran.PlanJoin)
	switch ran.Strategy {
	case trace.SortMergeJoin:
		return say.ReadySorted.With()
	case trace.BroadcastHashJoin:
		return say.ReadyBroadcastTable.With(sides[built], sides[1-built])
	case trace.ShuffledHashJoin:
		return say.ReadyTable.With(sides[built], sides[1-built])
	}
	return say.ReadyLoop.With(sides[1-built], sides[built], ran.Task.LeftCount*ran.Task.RightCount)
}

func moveCaption(ran trace.JoinRan, move trace.JoinMove) string {
	// Of two rows, the subject is the one that is streamed.
	side := 1 - builtSide(ran.PlanJoin)
	if touched(move)[side] < 0 {
		side = 1 - side
	}
	row := rowsOf(ran.Task, side)[touched(move)[side]]
	key, cells := picture.Brief(row.Key), picture.Brief(strings.Join(row.Cells, ", "))
	var caption string
	switch merges := ran.Strategy == trace.SortMergeJoin; {
	case move.Kind == trace.JoinReject:
		caption = say.PairRejected.With(picture.Brief(ran.Condition))
	case move.Kind == trace.JoinMatch && merges:
		caption = say.CursorsMatch.With(key)
	case move.Kind == trace.JoinMatch && hashes(ran.Strategy):
		caption = say.ProbeFinds.With(sides[side], key)
	case move.Kind == trace.JoinMatch && ran.Condition == "":
		caption = say.PairTaken.With()
	case move.Kind == trace.JoinMatch:
		caption = say.PairHolds.With(picture.Brief(ran.Condition))
	case merges:
		caption = say.CursorMoves.With(key, sides[side])
	case hashes(ran.Strategy) && side != builtSide(ran.PlanJoin):
		caption = say.ProbeMisses.With(sides[side], key)
	default:
		caption = say.NoPartner.With(sides[side], cells)
	}
	switch kind := wording.JoinTypeName(ran.Type); {
	case move.Kind == trace.JoinUnmatched && move.Output != nil:
		return wording.Sentences(caption, say.KeptAnyway.With(kind))
	case move.Kind == trace.JoinMatch && move.Output == nil:
		return wording.Sentences(caption, say.MatchYieldsNothing.With(kind))
	}
	return caption
}
