package facts

import (
	"shufflescope/engine/run"
	"shufflescope/engine/trace"
)

func addMemory(facts *Run, model *run.Run) {
	for _, job := range model.Jobs {
		for _, task := range job.Tasks {
			if layout := task.Memory.Layout; layout != nil {
				facts.Memory = max(facts.Memory, layout.Unified)
			}
		}
	}
	for _, block := range model.Cache.Blocks() {
		switch rdd := facts.RDDs[model.RDD(block.RDD).Variable()]; {
		case rdd == nil:
		case block.Place == trace.OnDisk:
			rdd.DiskBlocks++
		default:
			rdd.CachedBytes += block.Bytes
		}
	}
}
