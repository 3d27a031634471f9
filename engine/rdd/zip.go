package rdd

import (
	"iter"
	"slices"
	"strconv"

	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Zip pairs the two RDDs' records by position. The function adjust, if given, may change the definition.
func (r *RDD) Zip(other *RDD, adjust func(*Definition)) *RDD {
	if r.Partitions != other.Partitions {
		panic(value.ValueError("Can only zip with RDD which has the same number of partitions, not %d and %d", r.Partitions, other.Partitions).
			WithHint("Give both the same partition count, or number them with zipWithIndex and join."))
	}
	definition := Definition{
		Class: "ZippedPartitionsRDD2", Operator: "zip", Partitions: r.Partitions, Ancestry: trace.FromPair,
		Dependencies: []Dependency{OneToOne(r, trace.Zipped), OneToOne(other, trace.Zipped)},
		Compute: func(t Task, partition int) Records {
			return zipped(t.Iterator(r, partition), t.Iterator(other, partition))
		},
	}
	return r.context.newAdjusted(definition, adjust)
}

// ZipPartitions hands f the partitions of several RDDs that have the same index. They must have equally many.
func ZipPartitions(inputs []*RDD, f Closure[func([]Records) Records], preservesPartitioning bool) *RDD {
	definition := Definition{
		Class: "ZippedPartitionsRDD" + strconv.Itoa(len(inputs)), Operator: "zipPartitions",
		Partitions: slices.Min(value.Mapped(inputs, func(input *RDD) int { return input.Partitions })),
		Ancestry:   trace.FromPartition, Functions: distinctOrigins(f.Origin),
		Dependencies: value.Mapped(inputs, func(input *RDD) Dependency { return OneToOne(input, trace.Zipped) }),
		Compute: func(t Task, partition int) Records {
			return f.Open(t)(value.Mapped(inputs, func(input *RDD) Records { return t.Iterator(input, partition) }))
		},
	}
	if preservesPartitioning {
		return inputs[0].keepingPartitioner(definition)
	}
	return inputs[0].context.New(definition)
}

func zipped(left, right Records) Records {
	return func(yield func(value.Value) bool) {
		nextRight, stop := iter.Pull(right)
		defer stop()
		for a := range left {
			b, more := nextRight()
			if !more {
				panic(unevenZip())
			}
			if !yield(Pair(a, b)) {
				return
			}
		}
		if _, more := nextRight(); more {
			panic(unevenZip())
		}
	}
}

// unevenZip is the error for zipping partitions of different sizes.
func unevenZip() error {
	return value.ValueError("Can only zip RDDs with the same number of elements in each partition").
		WithHint("Number both with zipWithIndex and join them instead.")
}

// ZipWithIndex numbers the records. A partition's first number depends on the
// sizes of all before it, so a job counts them at once.
func (r *RDD) ZipWithIndex() *RDD {
	starts := []int64{0}
	if r.NumPartitions() > 1 {
		job := Job{RDD: r, Partitions: Indexes(0, r.Partitions-1), Task: CountRecords, Reason: trace.ForIndexes}
		for i, count := range r.context.RunJob(job) {
			starts = append(starts, starts[i]+count.(int64))
		}
	}
	definition := r.partitionMapping("zipWithIndex", nil, func(_ Task, partition int, records Records) Records {
		return Numbered(records, starts[partition], 1)
	})
	definition.Class = "ZippedWithIndexRDD"
	return r.context.New(definition)
}

// ZipWithUniqueID needs no job: of n partitions, partition i hands out i, i + n, i + 2n and so on.
func (r *RDD) ZipWithUniqueID() *RDD {
	stride := int64(r.NumPartitions())
	return r.Transform("zipWithUniqueId", func(_ Task, partition int, records Records) Records {
		return Numbered(records, int64(partition), stride)
	}, nil)
}

// Numbered pairs the records with first, first + stride and so on.
func Numbered(records Records, first, stride int64) Records {
	next := first - stride
	return Mapped(records, func(record value.Value) value.Value {
		next += stride
		return Pair(record, next)
	})
}
