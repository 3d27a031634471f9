package pyspark

import (
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// PartitionBy moves each pair to its key's partition, unless it is there already.
func (r *RDD) PartitionBy(to rdd.Placement) *RDD {
	moved, _ := r.partitionBy(to, nil)
	return moved
}

// partitionBy is PySpark's only keyed shuffle. Python sorts the pairs into
// batches by reducer, and the JVM then shuffles (reducer, batch) pairs.
// The function adjust, if given, may change the dependency first.
func (r *RDD) partitionBy(to rdd.Placement, adjust func(*rdd.ShuffleDependency)) (*RDD, *rdd.ShuffleDependency) {
	if r.hasPartitioner(to.Partitioner) {
		return r, nil
	}
	c, partitions := r.context, to.NumPartitions()
	c.CheckPartitions(partitions)
	if partitions == 0 {
		return c.EmptyRDD(), nil
	}
	routing := r.continued()
	if custom, ok := to.Partitioner.(*rdd.FunctionPartitioner); ok {
		routing.functions = append(routing.functions, custom.Function.Origin)
	}
	routed := routing.pythonRDD(nil, func(t rdd.Task, records rdd.Records) rdd.Records {
		return c.batchByReducer(records, to.Open(t), partitions)
	})
	pairwise := routed.Transform(c.Call.Operator, func(_ rdd.Task, _ int, batches rdd.Records) rdd.Records {
		return rdd.Mapped(batches, func(element value.Value) value.Value { return rdd.Pair(int64(element.(*batch).reducer), element) })
	}, func(definition *rdd.Definition) {
		definition.Class, definition.Ancestry = "PairwiseRDD", trace.Moved
		definition.Annotate = func(event *trace.RDDCreated) { event.CountsBatches = true }
		definition.Unpack = func(element value.Value) []value.Value { return unpack(second(element)) }
	})

	dependency := rdd.ShuffleDependency{
		RDD: pairwise, Partitioner: rdd.HashPartitioner(partitions), Shown: to.Partitioner,
		Serializer: rdd.KryoSerializer, Reason: trace.NoPartitioner, ShownKey: first,
		Explain: func(t rdd.Task, pair value.Value) trace.Route { return to.Explain(t, first(pair)) },
	}
	if r.partitioner != nil {
		dependency.Reason = trace.OtherPartitioner
	}
	if adjust != nil {
		adjust(&dependency)
	}
	shuffle := c.NewShuffle(dependency)
	arrived := shuffle.Shuffled("partitionBy", func(definition *rdd.Definition) {
		definition.Partitioner, definition.Annotate = to.Partitioner, to.Annotate
	})
	arrived.SetCallSite(calledFromPython("partitionBy"))

	batches := arrived.Transform("values", func(_ rdd.Task, _ int, pairs rdd.Records) rdd.Records {
		return rdd.Mapped(pairs, second)
	}, func(definition *rdd.Definition) {
		definition.Partitioner, definition.Unpack, definition.Ancestry = to.Partitioner, unpack, trace.Moved
	})
	batches.SetCallSite("mapPartitions at PythonRDD.scala:170")
	moved := c.wrap(batches, shuffled)
	moved.partitioner = to.Partitioner
	return moved, shuffle
}

// batchByReducer takes the pairs in ever longer runs, and makes of each run one batch for each reducer that it touches.
func (c *Context) batchByReducer(records rdd.Records, reducerOf func(value.Value) int, partitions int) rdd.Records {
	return func(yield func(value.Value) bool) {
		var touched []*batch
		open := make([]*batch, partitions)
		flush := func() bool {
			for _, b := range touched {
				open[b.reducer] = nil
				if pickle(b.records); !yield(b) {
					return false
				}
			}
			touched = nil
			return true
		}
		count, run := 0, float64(min(10*partitions, 1000))
		for record := range records {
			key, v := c.Python.KeyAndValue(record)
			if _, isTuple := record.(value.Tuple); !isTuple {
				record = rdd.Pair(key, v)
			}
			reducer := reducerOf(key)
			b := open[reducer]
			if b == nil {
				b = &batch{reducer: reducer, records: make([]value.Value, 0, int(1.1*run)/partitions)}
				open[reducer], touched = b, append(touched, b)
			}
			b.records = append(b.records, record)
			count++
			if float64(count) > run {
				if !flush() {
					return
				}
				count, run = 0, run*1.5
			}
		}
		flush()
	}
}

// first and second take apart a pair that PySpark itself has made.
func first(pair value.Value) value.Value  { return pair.(value.Tuple)[0] }
func second(pair value.Value) value.Value { return pair.(value.Tuple)[1] }
