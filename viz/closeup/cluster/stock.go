// Package cluster draws the machines, modelled or measured.
//
//	stock.go     how piles of blocks are named and coloured
//	floor.go     the driver and the executors as boxes
//	machines.go  one stage at work on them
//	faults.go    what can be broken, and what has been
//	gantt.go     tasks on slots, over time
//	timeline.go  a job's tasks, and what held it up
//	headings.go  the names of its stages
//	recovery.go  what a run's faults cost
//	measured_*.go  what real Spark measured of a stage or a job
package cluster

import (
	"shufflescope/engine/run"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/wording"
)

func pileName(model *run.Run, p run.Pile) string {
	if p.Cached {
		return model.RDD(p.ID).Label()
	}
	id := p.ID
	if registered := model.Shuffle(p.ID).SparkID; registered != nil {
		id = *registered
	}
	return wording.ShuffleName.With("id", id)
}

func pileMeaning(p run.Pile) string {
	if p.Cached {
		return wording.CachedKey.With()
	}
	return wording.MapOutputKey.With()
}

func pileTone(p run.Pile) picture.Style {
	if p.Cached {
		return picture.Done
	}
	return picture.Shuffle
}
