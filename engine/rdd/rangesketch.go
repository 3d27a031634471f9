package rdd

import (
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/phrase"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// sketch is one partition's count and reservoir.
type sketch struct {
	trace.Reservoir
	keys []value.Value
}

// sketch runs the job in which each partition counts its keys and keeps size of them.
func (r *RDD) sketch(size int, show func(value.Value) string) []*sketch {
	definition := r.partitionMapping("mapPartitionsWithIndex", nil, func(_ Task, partition int, keys Records) Records {
		// The RDD's id is part of the seed, so two sorts of the same data sample differently.
		return Single(fillReservoir(keys, partition, size, jvm.Byteswap32(int32(partition^r.SparkID<<16)), show))
	})
	definition.Ancestry = trace.FromPartition
	definition.Show = func(record value.Value) string {
		return phrase.Say("{{.kept}} of {{.all}} keys", "kept", record.(*sketch).Kept, "all", record.(*sketch).Count)
	}
	return value.Mapped(r.context.New(definition).CollectFor(trace.ForSketch), func(record value.Value) *sketch { return record.(*sketch) })
}

func fillReservoir(keys Records, partition, size int, seed int32, show func(value.Value) string) *sketch {
	s := &sketch{Reservoir: trace.Reservoir{Partition: partition}}
	reservoir := NewReservoir[value.Value](size, int64(seed))
	detailed := partition < trace.DetailedTasks
	for key := range keys {
		offer := reservoir.Offer(key)
		if offer.Drawn && offer.Kept {
			s.Replacements++
		}
		switch {
		case !detailed:
		case !offer.Drawn && len(s.Filled) < trace.FocusedRecords:
			s.Filled = append(s.Filled, show(key))
		case offer.Drawn && len(s.Draws) < trace.FocusedRecords:
			s.Draws = append(s.Draws, trace.Draw{
				Position: reservoir.Seen, Key: show(key), Random: offer.Random, Slot: offer.Slot, Kept: offer.Kept,
			})
		}
	}
	s.keys, s.Count, s.Kept = slices.Clip(reservoir.Items), reservoir.Seen, len(reservoir.Items)
	if detailed {
		s.Final = value.Mapped(s.keys[:len(s.Filled)], show)
	}
	return s
}
