package rdd

import (
	"math"

	"shufflescope/engine/value"
)

// TreeScale is how many partial results each level of a tree merges into one.
func TreeScale(partitions, depth int) int {
	return max(2, int(math.Ceil(math.Pow(float64(partitions), 1/float64(depth)))))
}

// TreeAggregate is Aggregate with levels of shuffles between the tasks and the
// driver, so that the driver need not merge every partition's result itself.
func (r *RDD) TreeAggregate(zero value.Value, addRecord, merge Merger, depth int) value.Value {
	if r.NumPartitions() == 0 {
		return value.Copy(zero)
	}
	partials := r.MapPartitions("mapPartitions", Folder(zero, addRecord), false)
	scale := TreeScale(r.Partitions, depth)
	for count := r.Partitions; count > scale+(count+scale-1)/scale; {
		count /= scale
		keyed := partials.MapPartitions("mapPartitionsWithIndex", KeyedByBranch(count), false)
		partials = keyed.CombineByKey(Folding("foldByKey", zero, merge, merge), Given(HashPartitioner(count))).Values()
	}
	return partials.Aggregate(zero, merge, merge)
}

// Folder makes one record of each partition.
func Folder(zero value.Value, addRecord Merger) PartitionMapper {
	return Applying(addRecord, func(records Records, add func(a, b value.Value) value.Value) Records {
		return Single(Folded(records, zero, add))
	})
}

// KeyedByBranch sends each partition's partial result to one of the next level's branches.
func KeyedByBranch(branches int) PartitionMapper {
	return Builtin(func(partition int, partials Records) Records {
		return Mapped(partials, func(partial value.Value) value.Value { return Pair(int64(partition%branches), partial) })
	})
}

// TreeReduce is TreeAggregate without a zero.
func (r *RDD) TreeReduce(f Merger, depth int) value.Value {
	partials := r.MapPartitions("mapPartitions", Applying(f, func(records Records, merge func(a, b value.Value) value.Value) Records {
		return Single(value.Tuple(Reduced(records, merge)))
	}), false)
	merge := MergeOptional(f)
	return OnlyResult(partials.TreeAggregate(value.Tuple{}, merge, merge, depth))
}

// MergeOptional merges two tuples that each hold one partial result or none.
func MergeOptional(f Merger) Merger {
	return Derive(f, func(merge func(a, b value.Value) value.Value) func(a, b value.Value) value.Value {
		return func(a, b value.Value) value.Value {
			return value.Tuple(Reduced(Expanded(Copies(value.Tuple{a, b}), func(optional value.Value) Records {
				return Copies(optional.(value.Tuple))
			}), merge))
		}
	})
}

// OnlyResult unwraps the last optional result of a treeReduce.
func OnlyResult(optional value.Value) value.Value {
	if result := optional.(value.Tuple); len(result) > 0 {
		return result[0]
	}
	panic(value.ValueError("Cannot reduce empty RDD.").WithHint("Check isEmpty() first, or use treeAggregate with a zero value."))
}
