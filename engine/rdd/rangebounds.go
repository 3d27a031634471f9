package rdd

import (
	"math"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

const (
	largestRangeSample = 1e6
	// oversampling allows for input partitions of unequal size.
	oversampling = 3
)

// RangeRequest asks for ranges that share an RDD's keys evenly.
type RangeRequest struct {
	Partitions int
	// KeysPerPartition is how many keys to sample for each partition wanted.
	KeysPerPartition int
	KeyOf            func(record value.Value) value.Value
	Compare          func(a, b value.Value) int
	Show             func(key value.Value) string
	Descending       bool
}

// NewRangePartitioner samples the RDD's keys to choose its bounds. That takes a
// job, and sometimes two, which is why a sort runs before any action.
func (r *RDD) NewRangePartitioner(request RangeRequest) *RangePartitioner {
	p := &RangePartitioner{Descending: request.Descending, Compare: request.Compare, Show: request.Show}
	if request.Partitions <= 1 {
		return p
	}
	r.context.CheckPartitions(request.Partitions)
	sampleSize := min(float64(request.KeysPerPartition)*float64(request.Partitions), largestRangeSample)
	reservoirSize := int(math.Ceil(oversampling * sampleSize / float64(max(1, r.NumPartitions()))))
	r.context.Emit(trace.RangeSamplingStarted{
		Call: r.context.Call.ID, RDD: r.ID, InputPartitions: r.Partitions, Partitions: request.Partitions,
		KeysPerPartition: request.KeysPerPartition, SampleSize: sampleSize, ReservoirSize: reservoirSize,
	})

	sketches := r.sortKeys(request).sketch(reservoirSize, request.Show)
	sketched, candidates, imbalanced := weigh(sketches, sampleSize, reservoirSize)
	r.context.Emit(sketched)

	var chosen trace.RangeBoundsChosen
	if len(imbalanced) > 0 {
		keys := r.sortKeys(request).resample(imbalanced, sketched.Fraction, int64(jvm.Byteswap32(int32(-r.SparkID-1))))
		chosen.Resampled, chosen.ResampledWeight = len(keys), float64(float32(1/sketched.Fraction))
		for _, key := range keys {
			candidates = append(candidates, candidate{Key: key, Weight: chosen.ResampledWeight})
		}
	}

	p.Bounds, chosen.TotalWeight, chosen.Step = chooseBounds(candidates, request.Partitions, request.Compare)
	chosen.Bounds = value.Mapped(p.Bounds, request.Show)
	chosen.CandidateCount, chosen.Candidates = len(candidates), describeCandidates(candidates, request.Show)
	r.context.Emit(chosen)
	return p
}

func (r *RDD) sortKeys(request RangeRequest) *RDD {
	definition := r.mapping("map", Builtin(request.KeyOf))
	definition.Show = request.Show
	return r.context.New(definition)
}

// weigh turns reservoirs into candidates. A partition so large that its fair
// share of the sample exceeds its reservoir is left for a second job.
func weigh(sketches []*sketch, sampleSize float64, reservoirSize int) (event trace.RangeSketched, candidates []candidate, imbalanced []int) {
	event.Total = value.Sum(sketches, func(s *sketch) int { return s.Count })
	event.Fraction = min(sampleSize/float64(max(event.Total, 1)), 1)
	for _, s := range sketches {
		s.Imbalanced = event.Fraction*float64(s.Count) > float64(reservoirSize)
		if s.Imbalanced {
			imbalanced = append(imbalanced, s.Partition)
		} else if s.Kept > 0 {
			s.Weight = float64(float32(float64(s.Count) / float64(s.Kept)))
			for _, key := range s.keys {
				candidates = append(candidates, candidate{Key: key, Weight: s.Weight})
			}
		}
		event.Reservoirs = append(event.Reservoirs, s.Reservoir)
	}
	return event, candidates, imbalanced
}

// resample draws from only the given partitions, each key with the same chance.
func (r *RDD) resample(partitions []int, fraction float64, seed int64) []value.Value {
	return r.pruned(partitions).Sample(false, fraction, seed).CollectFor(trace.ForResample)
}

// pruned has only some of the partitions.
func (r *RDD) pruned(partitions []int) *RDD {
	dependencies := []Dependency{&NarrowDependency{
		RDD: r, Class: trace.PruneDependency, Reason: trace.Pruned,
		GetParents: func(partition int) []int { return []int{partitions[partition]} },
	}}
	return r.context.New(Definition{
		Class: "PartitionPruningRDD", Operator: "prune", Partitions: len(partitions),
		Dependencies: dependencies, Compute: readParents(dependencies), Show: r.Show,
	})
}

func describeCandidates(candidates []candidate, show func(value.Value) string) (described []trace.Candidate) {
	stride := 1 + len(candidates)/(2*trace.FocusedRecords)
	for i, c := range candidates {
		if c.Bound || i%stride == 0 || i == len(candidates)-1 {
			described = append(described, trace.Candidate{
				Index: i, Key: show(c.Key), Weight: c.Weight, Cumulative: c.Cumulative, Target: c.Target,
				Bound: c.Bound, Duplicate: c.Duplicate,
			})
		}
	}
	return slices.Clip(described)
}
