package exec

import (
	"math/bits"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// source makes the RDD of a node that reads no other.
func (r *Run) source(n *physical.Node, class string, partitions int, read func(partition int) rdd.Records) *rdd.RDD {
	return r.adopt(n, r.Spark.New(rdd.Definition{
		Class: class, Operator: n.Name(), Partitions: partitions,
		Compute: func(_ rdd.Task, partition int) rdd.Records { return read(partition) },
		Annotate: func(event *trace.RDDCreated) {
			if scan := physical.As[physical.FileSourceScan](n); scan != nil {
				event.Path = scan.Of.Table.Path
			}
		},
	}))
}

// count gives each task an even share of a Range.
func (r *Run) count(n *physical.Node, op *physical.Range) *rdd.RDD {
	total := uint64(op.Of.Count())
	if total == 0 {
		return r.distribute(n, nil, 0)
	}
	firstOf := func(slice int) int64 {
		high, low := bits.Mul64(uint64(slice), total)
		position, _ := bits.Div64(high, low, uint64(op.Slices))
		return int64(position)
	}
	return r.source(n, "ParallelCollectionRDD", op.Slices, func(slice int) rdd.Records {
		return func(yield func(value.Value) bool) {
			var boxer value.Boxer
			out := rows.Reuse(1)
			for position, end := firstOf(slice), firstOf(slice+1); position < end; position++ {
				if out.Row[0] = boxer.Int(op.Of.Start + position*op.Of.Step); !yield(out.Record) {
					return
				}
			}
		}
	})
}

// distribute slices rows that the driver holds.
func (r *Run) distribute(n *physical.Node, held []types.Row, slices int) *rdd.RDD {
	class, collection := "ParallelCollectionRDD", collectionOf(held)
	if slices == 0 {
		class = "EmptyRDD"
	}
	return r.source(n, class, slices, func(slice int) rdd.Records { return collection.Slice(slices, slice) })
}

func collectionOf(held []types.Row) rdd.Collection {
	return rdd.Collection{Len: len(held), At: func(position int) value.Value { return held[position] }}
}
