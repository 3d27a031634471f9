package rdd

import (
	"shufflescope/engine/jvm"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Coalesce has each partition read several neighbouring parents. There is no
// shuffle, so the whole stage now runs with that few tasks.
func (r *RDD) Coalesce(partitions int) *RDD {
	partitions = min(partitions, r.Partitions)
	dependencies := []Dependency{&NarrowDependency{
		RDD: r, Class: trace.NarrowDependency, Reason: trace.Coalesced,
		GetParents: func(partition int) []int { return Indexes(Slice(r.Partitions, partitions, partition)) },
	}}
	return r.context.New(passingOn(Definition{
		Class: "CoalescedRDD", Operator: "coalesce", Partitions: partitions,
		Dependencies: dependencies, Compute: readParents(dependencies), Show: r.Show, Unpack: r.Unpack,
	}))
}

// Repartition deals the records out like cards, through a shuffle: each gets
// the next number as its key, and loses it again on the other side.
func (r *RDD) Repartition(partitions int) *RDD {
	numbered := r.Transform("mapPartitionsWithIndex", func(_ Task, partition int, records Records) Records {
		position := int64(RoundRobinStart(partition, partitions))
		return Mapped(records, func(record value.Value) value.Value {
			position++
			return Pair(position, record)
		})
	}, func(definition *Definition) {
		if r.Unpack != nil {
			definition.Unpack = func(element value.Value) []value.Value { return r.Unpack(valueOf(element)) }
			definition.Ancestry = trace.Moved
		}
	})
	shuffle := r.context.NewShuffle(ShuffleDependency{
		RDD: numbered, Partitioner: HashPartitioner(partitions), Reason: trace.RoundRobin, OrderSensitive: true,
	})
	dealt := shuffle.Shuffled("repartition", nil).Coalesce(partitions)
	definition := dealt.mapping("values", Builtin(valueOf))
	definition.Unpack = r.Unpack
	return r.context.New(passingOn(definition))
}

// RoundRobinStart is the partition before the one that gets a map task's first
// record. Tasks start at different places, so that small ones do not all favour partition 0.
func RoundRobinStart(mapper, partitions int) int {
	return jvm.NewXORShift(int64(mapper)).NextInt(partitions)
}
