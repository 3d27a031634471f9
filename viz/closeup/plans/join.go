package plans

import (
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// sides are in the order of their columns in a picture.
var sides = [2]trace.Side{trace.Left, trace.Right}

// Join shows how a join's rows reach its tasks, and then the first moves of one task.
func Join(ran trace.JoinRan, executors int) picture.View {
	sheet := picture.NewSheet()
	travel := sheet.Group()
	height, last := drawTravel(sheet, travel, ran, executors)
	if part := excerptOf(ran); len(part.rows[0])+len(part.rows[1]) > 0 {
		travel.Until(last)
		height = max(height, drawBench(sheet, sheet.Group().From(last+1), ran, part))
	}
	return sheet.View(picture.Capital(wording.StrategyName(ran.Strategy)), height)
}

func hashes(strategy trace.JoinStrategy) bool {
	return strategy == trace.BroadcastHashJoin || strategy == trace.ShuffledHashJoin
}

// builtSide is the column of the side that is held in memory.
func builtSide(join trace.PlanJoin) int {
	if join.Build == trace.Left {
		return 0
	}
	return 1
}

func amount(of trace.Measured) string {
	return wording.RowsAndSize.With("rows", of.Rows, "size", wording.ByteSize(of.Bytes))
}
