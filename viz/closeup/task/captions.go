package task

import (
	"cmp"
	"slices"
	"strings"

	"shufflescope/engine/trace"
	"shufflescope/viz/closeup/picture"
	"shufflescope/viz/history"
	"shufflescope/viz/wording"
	"shufflescope/viz/wording/say"
)

func passageCaption(stations []station, here station, before *trace.Passage, passage trace.Passage) string {
	record, name := picture.Brief(passage.Record), here.rdd.Label()
	operator := cmp.Or(here.rdd.Operator, name)
	if before != nil && isParent(here.rdd, before.RDD) {
		if before.Record == passage.Record {
			return say.PassesOn.With(operator, record)
		}
		if gathers(here.rdd) {
			return say.GathersFirst.With(operator, record)
		}
		return say.Turns.With(operator, picture.Brief(before.Record), record)
	}
	var source string
	switch {
	case here.computed.FromCache:
		source = say.ReadsCache.With(record, name)
	case len(here.rdd.Dependencies) == 0 && before == nil:
		source = say.ReadsFirst.With(record)
	case len(here.rdd.Dependencies) == 0:
		source = say.ReadsNext.With(record)
	case !slices.ContainsFunc(here.rdd.Dependencies, func(d trace.Dependency) bool { return d.Shuffle == nil }):
		source = say.ReadsShuffle.With(operator, record)
	default:
		source = say.GivesMore.With(operator, record)
	}
	return wording.Sentences(dropped(stations, before), source)
}

// gathers is whether an RDD holds all of its input at once, as a table or to sort it.
func gathers(rdd *history.RDD) bool {
	return rdd.Class == "CoGroupedRDD" || rdd.Class == "SubtractedRDD" || rdd.Operator == "glom" ||
		strings.HasSuffix(rdd.Operator, "ByKey") && rdd.Operator != "sampleByKey"
}

// dropped says that a filter let a record go no further, if one did.
func dropped(stations []station, passage *trace.Passage) string {
	for _, s := range stations {
		if passage != nil && s.rdd.Operator == "filter" && isParent(s.rdd, passage.RDD) {
			return say.FilterDropped.With(picture.Brief(passage.Record))
		}
	}
	return ""
}

func closingCaption(task *trace.TaskEnded, stations []station) string {
	if task.Outcome != trace.TaskSucceeded {
		return say.TaskStopped.With(task.Partition)
	}
	if movesIn(stations) == 0 {
		return say.TaskEmpty.With(task.Partition)
	}
	var stored []string
	for _, s := range stations {
		if s.computed.Stored {
			stored = append(stored, s.rdd.Label())
		}
	}
	if len(stored) > 0 {
		return say.PipelinedAndCached.With(wording.List(stored))
	}
	return say.Pipelined.With(len(stations))
}

func fate(computed trace.ComputedPartition) string {
	switch {
	case computed.FromCache:
		return say.FateRead.With(computed.Count)
	case computed.Stored:
		return say.FateStored.With(computed.Count)
	case computed.Partial:
		return say.FatePartial.With(computed.Count)
	case len(computed.Batches) > 0:
		return say.FateBatched.With(computed.Count, wording.List(computed.Batches))
	}
	return say.FatePassed.With(computed.Count)
}
