package planner

import (
	"math"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// smallDefaultSize is offered in place of the size that Spark assumes for data it knows nothing of.
const smallDefaultSize = int64(1024)

func (s *selection) mayBroadcast(side int) bool {
	return trace.MayBroadcast(string(s.Type), trace.Sides[side])
}

func (s *selection) mayHash(side int) bool { return side == right || !s.Type.OnlyTests() }

// broadcastHash sends a small side whole to every executor, so the large side is joined where it lies. The threshold
// is low because the driver, and then each executor, must hold that copy in memory.
func (s *selection) broadcastHash() option {
	if !s.hasKeys() {
		return option{strategy: trace.BroadcastHashJoin, V: verdict.No(trace.NoEquality)}
	}
	o := either(trace.BroadcastHashJoin, s.smaller(), s.mayBroadcast, func(side int) verdict.V {
		v := s.smallEnough(side)
		if refusal, barred := s.mostlyEmpty(side); v.Fired && barred {
			return refusal
		}
		return v
	})
	if other := 1 - o.build; o.Reason == trace.TooBig && !s.mayBroadcast(other) && s.smallEnough(other).Fired {
		flip := o.Verdict.Flip
		o.V = verdict.No(trace.WrongSideIsSmall).On(trace.Sides[other]).Bytes("size", s.sides[other].Bytes).Bytes("other", s.sides[o.build].Bytes)
		o.Verdict.Flip = flip
	}
	return s.passedOver(o, logical.Broadcast, s.mayBroadcast)
}

// nestedLoop is for a join without keys. A small side comes before a cartesian product, and a large one after it.
func (s *selection) nestedLoop() option {
	o := either(trace.BroadcastNestedLoopJoin, s.preferred(), anySide, s.smallEnough)
	if !o.Fired && !s.cartesian().Fired {
		return s.lastResort(s.preferred())
	}
	return o
}

func (s *selection) smallEnough(side int) verdict.V {
	size, key, basis := s.sides[side], conf.BroadcastThreshold, "estimated"
	if size.Measured {
		basis = "measured"
		if conf.AdaptiveBroadcastThreshold.IsSet(s.conf) {
			key = conf.AdaptiveBroadcastThreshold
		}
	}
	threshold := key.In(s.conf)
	var v verdict.V
	switch {
	case size.Bytes <= float64(threshold):
		v = verdict.Yes(trace.SmallEnough).Flip(key.Entry, -1)
	case threshold < 0:
		v = verdict.No(trace.BroadcastOff).Flip(key.Entry, roundedUp(size.Bytes))
	case size.Unknown:
		return verdict.No(trace.SizeUnknown).On(trace.Sides[side]).By(conf.DefaultSizeInBytes.Entry).Flip(conf.DefaultSizeInBytes.Entry, smallDefaultSize)
	default:
		v = verdict.No(trace.TooBig).Flip(key.Entry, roundedUp(size.Bytes))
	}
	if size.Unknown && !v.Fired {
		v.Verdict.Flip = nil
	}
	return v.On(trace.Sides[side]).By(key.Entry).Bytes("size", size.Bytes).Text("basis", basis).Size("threshold", threshold)
}

// roundedUp is a size in whole units, to offer as a setting.
func roundedUp(bytes float64) int64 {
	unit := 1.0
	for bytes > 1024*unit {
		unit *= 1024
	}
	return int64(min(math.Ceil(bytes/unit)*unit, 1<<62))
}

// shuffledHash saves the sorts, but each task must hold its partition of one side in a table that cannot spill. So
// Spark takes it only if that side is known to be small.
func (s *selection) shuffledHash() option {
	if !s.hasKeys() {
		return option{strategy: trace.ShuffledHashJoin, V: verdict.No(trace.NoEquality)}
	}
	return s.passedOver(either(trace.ShuffledHashJoin, s.smaller(), s.mayHash, func(side int) verdict.V {
		if v := s.partitionsFit(side); v.Fired {
			return v
		}
		return s.muchSmaller(side)
	}), logical.ShuffleHash, s.mayHash)
}

// muchSmaller lets a side be hashed if an average partition of it could have been broadcast, and sorting the other would cost far more.
func (s *selection) muchSmaller(side int) verdict.V {
	size, other, factor := s.sides[side].Bytes, s.sides[1-side].Bytes, conf.ShuffledHashJoinFactor.In(s.conf)
	limit := float64(conf.BroadcastThreshold.In(s.conf)) * float64(s.reducers())
	// A refusal names the first test that fails, and offers a setting for each of them.
	v := verdict.Yes(trace.MuchSmaller).By(conf.PreferSortMergeJoin.Entry)
	var flips verdict.V
	if size*float64(factor) > other {
		v = verdict.No(trace.NotMuchSmaller).By(conf.ShuffledHashJoinFactor.Entry)
		flips = flips.Flip(conf.ShuffledHashJoinFactor.Entry, int(other/size))
	}
	if size >= limit {
		v = verdict.No(trace.TooBigToHash).By(conf.BroadcastThreshold.Entry)
		if !s.sides[side].Unknown {
			flips = flips.Flip(conf.BroadcastThreshold.Entry, roundedUp(size/float64(s.reducers())+1))
		}
	}
	if conf.PreferSortMergeJoin.In(s.conf) {
		v = verdict.No(trace.PrefersSortMerge).By(conf.PreferSortMergeJoin.Entry)
		flips = flips.Flip(conf.PreferSortMergeJoin.Entry, false)
	} else if v.Fired {
		flips = flips.Flip(conf.PreferSortMergeJoin.Entry, true)
	}
	v.Verdict.Flip = flips.Verdict.Flip
	return v.On(trace.Sides[side]).Bytes("size", size).Bytes("other", other).Count("factor", factor).Bytes("limit", limit)
}

// partitions returns the size of each partition of a side that is a finished shuffle, and otherwise nil.
func (s *selection) partitions(side int) []int64 {
	if stage := physical.StageOf(s.Children()[side]); stage != nil && stage.Done && stage.Sizes != nil {
		return stage.Sizes.Partitions
	}
	return nil
}

// partitionsFit lets a measured side be hashed if every one of its partitions is small.
func (s *selection) partitionsFit(side int) verdict.V {
	sizes, key := s.partitions(side), conf.LocalMapThreshold
	if sizes == nil || s.hint(side) != "" || key.In(s.conf) < max(slices.Max(sizes), conf.AdvisoryPartitionSize.In(s.conf)) {
		return verdict.V{}
	}
	return verdict.Yes(trace.PartitionsFit).On(trace.Sides[side]).By(key.Entry).
		Size("largest", slices.Max(sizes)).Size("threshold", key.In(s.conf)).Flip(key.Entry, int64(0))
}

// mostlyEmpty bars the broadcast of a measured side if most tasks of the shuffled join will find nothing to do.
func (s *selection) mostlyEmpty(side int) (refusal verdict.V, barred bool) {
	if s.partitions(side) == nil || s.hint(side) != "" || !s.mayBroadcast(side) {
		return refusal, false
	}
	refusal, barred = s.sparse(side)
	if s.Type != logical.LeftOuter && s.Type != logical.RightOuter && s.Type != logical.LeftAnti {
		return refusal, barred
	}
	// These joins have work to do wherever the side that they keep has rows.
	refusal, otherIsSparse := s.sparse(1 - side)
	return refusal, otherIsSparse && !barred
}

func (s *selection) sparse(side int) (verdict.V, bool) {
	sizes, key := s.partitions(side), conf.NonEmptyPartitionRatio
	nonEmpty := len(sizes) - value.CountOf(sizes, 0)
	return verdict.No(trace.MostlyEmpty).On(trace.Sides[side]).By(key.Entry).Flip(key.Entry, 0).
			Count("nonEmpty", nonEmpty).Count("partitions", len(sizes)).Ratio("ratio", key.In(s.conf)),
		nonEmpty > 0 && float64(nonEmpty)/float64(len(sizes)) < key.In(s.conf)
}
