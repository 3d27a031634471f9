package pyspark

import (
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Take returns the first n records. Each round is a step of its own, and so a PythonRDD of its own.
func (r *RDD) Take(n int, reason trace.JobReason) []value.Value {
	return rdd.TakeInRounds(n, r.NumPartitions(), rdd.UsualPace, nextTakeRound, func(partitions []int, round trace.TakeRound) []value.Value {
		taken := r.then(step{operator: "take", run: func(_ rdd.Task, _ int, records rdd.Records) rdd.Records {
			return rdd.First(records, round.Wanted-round.Found)
		}}).JVM()
		return rdd.Concatenate(r.context.RunJob(rdd.Job{RDD: taken, Partitions: partitions, Task: taken.Gather, Reason: reason, Take: &round}))
	})
}

// nextTakeRound guesses how many partitions are needed in all, adds half, and takes off those already scanned.
func nextTakeRound(round trace.TakeRound) int {
	return int(1.5*float64(round.Wanted)*float64(round.Scanned)/float64(round.Found)) - round.Scanned
}

// TakeOrdered has each task keep its first n records in the order of key. Ties stay in the order they came.
func (r *RDD) TakeOrdered(n int, key rdd.Mapper, ascending bool) []value.Value {
	if ascending && n == 0 || r.NumPartitions() == 0 {
		return nil
	}
	kept := r.summarized(rdd.Applying(key, func(records rdd.Records, key function) rdd.Records {
		return slices.Values(firstInOrder(records, n, key, ascending))
	})).Collect()
	return firstInOrder(slices.Values(kept), n, key.Open(nil), ascending)
}

func firstInOrder(records rdd.Records, n int, key function, ascending bool) []value.Value {
	const slack = 256
	compare := direction(ascending)
	// kept holds (key, record) pairs. After a trim, its nth is the one to beat.
	var kept []value.Value
	trimmed := false
	trim := func() {
		rdd.SortStable(kept, first, compare)
		kept, trimmed = kept[:min(max(n, 0), len(kept))], n > 0
	}
	for record := range records {
		if k := key(record); !trimmed || compare(k, first(kept[n-1])) < 0 {
			kept = append(kept, rdd.Pair(k, record))
			if (len(kept)-slack)/2 > n {
				trim()
			}
		}
	}
	trim()
	return value.Mapped(kept, second)
}
