package pyspark

import (
	"math"

	"shufflescope/engine/jvm"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// partitionerClass is all that the JVM knows of a partitioner of Python's.
const partitionerClass = "PythonPartitioner"

// PortableHash is Python's hash, except that None and tuples hash alike in every process.
func PortableHash(key value.Value) int64 {
	items, isTuple := value.AsTuple(key)
	switch {
	case key == nil:
		return 0
	case !isTuple:
		return value.Hash(hashable(key))
	}
	hash := int64(0x345678)
	for _, item := range items {
		hash = (hash ^ PortableHash(item)) * 1000003 & math.MaxInt64
	}
	return hash ^ int64(len(items))
}

// hashable explains the usual mistake, before Python's own terse error can.
func hashable(key value.Value) value.Value {
	switch key.(type) {
	case *value.List, *value.Dict:
		panic(rdd.UnhashableKey(key))
	}
	return key
}

// hashPartitioner sends a key to its PortableHash modulo the number of partitions.
type hashPartitioner int

func (p hashPartitioner) NumPartitions() int                { return int(p) }
func (p hashPartitioner) Equals(other rdd.Partitioner) bool { return other == rdd.Partitioner(p) }

func (p hashPartitioner) Describe() trace.Partitioner {
	return trace.Partitioner{Class: partitionerClass, Partitions: int(p), Function: "portable_hash"}
}

func (p hashPartitioner) Open(rdd.Task) func(value.Value) int {
	return func(key value.Value) int { return jvm.NonNegativeMod(PortableHash(key), int(p)) }
}

func (p hashPartitioner) Explain(t rdd.Task, key value.Value) trace.Route {
	return rdd.RouteByRemainder(t, trace.ByPortableHash, key, PortableHash(key), int(p))
}

// Place partitions by f or, if that is nil, by portable_hash. For 0 partitions
// it takes the default count, on which a partitioner has no bearing.
func (r *RDD) Place(partitions int, f *rdd.Mapper) rdd.Placement {
	to := rdd.Given(nil)
	if partitions == 0 {
		partitions, to.Choice = r.Lineage().DefaultCount()
	}
	to.Partitioner = hashPartitioner(partitions)
	if f != nil {
		to.Partitioner = &rdd.FunctionPartitioner{Class: partitionerClass, Partitions: partitions, Function: *f}
	}
	return to
}

func (r *RDD) hasPartitioner(p rdd.Partitioner) bool {
	return r.partitioner != nil && r.partitioner.Equals(p)
}
