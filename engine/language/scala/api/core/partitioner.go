package core

import (
	"shufflescope/engine/language/scala"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

var (
	partitionerClass      = scala.NewClass("org.apache.spark.Partitioner", scala.Serializable).Open()
	hashPartitionerClass  = scala.NewClass("org.apache.spark.HashPartitioner", partitionerClass.Of())
	rangePartitionerClass = scala.NewClass("org.apache.spark.RangePartitioner[K, V]", partitionerClass.Of())
)

// partitioner is one of Spark's own. The program's are instances.
type partitioner struct {
	scala.Header
	rdd.Partitioner
}

func (p partitioner) Equal(other value.Value) bool {
	o, ok := other.(partitioner)
	return ok && p.Equals(o.Partitioner)
}

// HashCode is the number of partitions for a HashPartitioner.
func (p partitioner) HashCode() int32 { return int32(p.NumPartitions()) }

func asObject(p rdd.Partitioner) value.Value {
	switch p := p.(type) {
	case *rdd.FunctionPartitioner:
		return p.Function.Origin.Value
	case *rdd.RangePartitioner:
		return partitioner{scala.Header{Of: rangePartitionerClass}, p}
	}
	return partitioner{scala.Header{Of: hashPartitionerClass}, p}
}

// partitioner reads an argument. Two of the program's own are the same only if their equals says so.
func (c call) partitioner(v value.Value) rdd.Partitioner {
	if own, ok := v.(partitioner); ok {
		return own.Partitioner
	} else if !scala.ClassOf(v).Inherits(partitionerClass) {
		panic(scala.Mismatch(v, "Partitioner").WithHint("Write new HashPartitioner(4), and import org.apache.spark.HashPartitioner."))
	}
	count := scala.Cast[int64](c.In.CallMethod(v, "numPartitions"), "Int")
	if count < 1 {
		panic(value.Errorf("IllegalArgumentException", "Number of partitions (%d) must be positive.", count))
	}
	getPartition := rdd.Derive(c.Ship(v), func(own value.Value) func(value.Value) value.Value {
		return func(key value.Value) value.Value {
			answer := scala.Cast[int64](c.In.CallMethod(own, "getPartition", key), "Int")
			if answer < 0 || answer >= count {
				panic(value.Errorf("ArrayIndexOutOfBoundsException", "Index %d out of bounds for length %d", answer, count).
					WithHint("getPartition must return a number from 0 to numPartitions - 1. A hashCode can be negative, and so can its remainder."))
			}
			return answer
		}
	})
	return &rdd.FunctionPartitioner{Class: scala.ClassOf(v).Name, Partitions: int(count), Function: getPartition, IsClass: true}
}

func init() {
	hashPartitionerClass.Def("this(partitions: Int)", func(c scala.Call) value.Value {
		return asObject(rdd.HashPartitioner(callOf(c).partitions("partitions")))
	})
	rangePartitionerClass.Def("this(partitions: Int, rdd: RDD[(K, V)], ascending: Boolean = true)(implicit ord: Ordering[K])", func(plain scala.Call) value.Value {
		c := callOf(plain)
		started := trace.CallStarted{Operator: rangePartitionerClass.Name, Inputs: []int{c.other(1).ID}}
		return c.Submitting(func() value.Value {
			return c.Traced(started, func() value.Value {
				return asObject(c.other(1).KeyRanges(c.keyOrder(), c.Bool(2), c.partitions("partitions")))
			})
		})
	})
	partitionerClass.Abstract("numPartitions: Int", "getPartition(key: _): Int")
	for _, class := range []*scala.Class{hashPartitionerClass, rangePartitionerClass} {
		scala.Def(class, "numPartitions: Int", func(p partitioner, _ scala.Call) value.Value { return int64(p.NumPartitions()) })
		scala.Def(class, "getPartition(key: _): Int", func(p partitioner, c scala.Call) value.Value { return int64(p.Open(nil)(c.Args[0])) })
	}
	def("partitioner: Option[Partitioner]", func(r *rdd.RDD, _ call) any { return scala.Optional(asObject(r.Partitioner), r.Partitioner != nil) })
}
