package rdd

import (
	"math"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// TakePace is how a take spreads over the partitions.
type TakePace struct {
	// First is how many the first round scans, and ScaleUp the most by which a round multiplies those scanned so far.
	First, ScaleUp int
}

// UsualPace is Spark's default.
var UsualPace = TakePace{First: 1, ScaleUp: 4}

// Take returns the first n records.
func (r *RDD) Take(n int, reason trace.JobReason) []value.Value {
	return r.TakeAt(UsualPace, n, reason)
}

// TakeAt is Take at another pace.
func (r *RDD) TakeAt(pace TakePace, n int, reason trace.JobReason) []value.Value {
	return TakeInRounds(n, r.NumPartitions(), pace, nextTakeRound, func(partitions []int, round trace.TakeRound) []value.Value {
		return Concatenate(r.context.RunJob(Job{
			RDD: r, Partitions: partitions, Reason: reason, Take: &round,
			Task: func(_ Task, records Records) value.Value {
				return slices.Collect(First(records, round.Wanted-round.Found))
			},
		}))
	})
}

// nextTakeRound guesses from the yield so far how many more partitions are needed, and adds half.
func nextTakeRound(round trace.TakeRound) int {
	return int(math.Ceil(1.5 * float64(round.Wanted-round.Found) * float64(round.Scanned) / float64(round.Found)))
}

// TakeInRounds scans one partition, then more and more, with a job for each
// round, until it has n records. That is why one take can start several jobs.
func TakeInRounds(n, partitions int, pace TakePace, guess func(trace.TakeRound) int, scan func([]int, trace.TakeRound) []value.Value) []value.Value {
	var found []value.Value
	for round := (trace.TakeRound{Wanted: n}); round.Found < n && round.Scanned < partitions; {
		more := pace.ScaleUp * round.Scanned
		if round.Scanned == 0 {
			more = pace.First
		} else if round.Found > 0 {
			more = min(more, guess(round))
		}
		until := min(round.Scanned+max(1, more), partitions)
		found = append(found, scan(Indexes(round.Scanned, until), round)...)
		round.Found, round.Scanned = len(found), until
	}
	return found[:min(max(n, 0), len(found))]
}

// Order compares two records.
type Order = Closure[func(a, b value.Value) int]

// TakeOrdered has each task keep its n least records, so nothing is shuffled or wholly sorted.
func (r *RDD) TakeOrdered(n int, order Order) []value.Value {
	if n <= 0 || r.NumPartitions() == 0 {
		return nil
	}
	least := r.MapPartitions("mapPartitionsWithIndex", Derive(order, func(compare func(a, b value.Value) int) func(int, Records) Records {
		return func(partition int, records Records) Records {
			kept := jvm.Least(records, n, compare)
			if len(kept) == 0 && partition > 0 {
				return Copies(nil)
			}
			return Single(value.NewList(kept...))
		}
	}), false)
	merged := least.Reduce(Derive(order, func(compare func(a, b value.Value) int) func(a, b value.Value) value.Value {
		return func(a, b value.Value) value.Value {
			return value.NewList(jvm.MergeLeast(a.(*value.List).Items, b.(*value.List).Items, n, compare)...)
		}
	}))
	return merged.(*value.List).Items
}

// Lesser picks the lesser of two records, and the first on a tie.
func Lesser(order Order) Merger {
	return Derive(order, func(compare func(a, b value.Value) int) func(a, b value.Value) value.Value {
		return func(a, b value.Value) value.Value {
			if compare(b, a) < 0 {
				return b
			}
			return a
		}
	})
}
