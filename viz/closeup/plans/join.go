package plans

import (
	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

// Join shows how a join's rows reach its tasks, and then the first moves of one task.
func Join(ran trace.JoinRan, executors int) picture.View {
	sheet := picture.NewSheet()
	travel := sheet.Group()
	height, last := drawTravel(sheet, travel, ran, executors)
	if part := excerptOf(ran); len(part.rows[0])+len(part.rows[1]) > 0 {
		travel.Until(last)
		height = max(height, drawBench(sheet, sheet.Group().From(last+1), ran, part))
	}
	return sheet.View(wording.Capital(wording.StrategyName(ran.Strategy)), height)
}

func hashes(strategy trace.JoinStrategy) bool {
	return strategy == trace.BroadcastHashJoin || strategy == trace.ShuffledHashJoin
}

func amount(of trace.Measured) string {
	return wording.RowsAndSize.With("rows", of.Rows, "size", wording.ByteSize(of.Bytes))
}
