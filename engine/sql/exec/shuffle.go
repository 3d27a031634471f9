package exec

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Materialize runs a query stage's job, and fills in its Result.
func (r *Run) Materialize(stage *physical.Stage) {
	exchange := stage.Exchange()
	if stage.Shuffle() == nil {
		sent, notIn := r.broadcastOf(exchange), physical.As[physical.BroadcastExchange](exchange).NullAware
		*stage.Result = physical.Result{Done: true, Rows: int64(sent.Rows.Len()), DataSize: sent.memory, HasNullKey: sent.HasNullKey && notIn}
		return
	}
	if shuffle := r.shuffle(exchange); shuffle.RDD.Partitions > 0 {
		stage.Sizes = physical.ReportSizes(r.Spark.RunMapStage(shuffle), shuffle.Partitioner.NumPartitions(), r.Conf)
	}
	written := r.Measured(exchange)
	stage.Done, stage.Rows, stage.DataSize = true, written.Rows, written.Bytes
}

// shuffle returns the dependency that an exchange writes.
func (r *Run) shuffle(n *physical.Node) *rdd.ShuffleDependency {
	n = n.Exchange()
	o := r.of(n)
	if o.shuffle == nil {
		r.runSubqueries(n)
		o.shuffle = r.newShuffle(n, r.input(n.Child()), n.Output, physical.As[physical.ShuffleExchange](n).To)
	}
	return o.shuffle
}

func (r *Run) newShuffle(n *physical.Node, input *rdd.RDD, columns []*expr.Attribute, to physical.Partitioning) *rdd.ShuffleDependency {
	format, keys := &blockFormat{layout: rows.UnsafeLayoutOf(columns), compressed: conf.ShuffleCompress.In(r.Conf)}, physical.Forms(to.Keys)
	in := func(t rdd.Task) rows.Input { return rows.Input{Columns: columns, Env: r.env(t, t.Partition())} }
	key := rows.NewKey(keys, rows.Input{Columns: columns, Env: r.env(nil, 0)})
	latest := value.Value(key.Values)
	keyOf := func(record value.Value) value.Value {
		key.Read(record.(types.Row))
		return latest
	}
	shuffle := rdd.ShuffleDependency{
		RDD: input, Reason: trace.Exchange, Serializer: rdd.UnsafeRowSerializer, KeyOf: rdd.Identity,
		ShownKey: func(record value.Value) value.Value { return plainKey(keyOf(record).(types.Row)) },
		NewBlock: format.newBlock, Rows: format.layout, Compressed: format.compressed,
	}
	switch to.Scheme {
	case physical.Hashed:
		shuffle.Partitioner = &hashPartitioner{rowPartitioner{to}, in}
	case physical.Ranged:
		order := physical.Orders(to.Keys)
		shuffle.Reason, shuffle.KeyOf = trace.Sorting, keyOf
		ranges := input.NewRangePartitioner(rdd.RangeRequest{
			Partitions: to.Count, KeysPerPartition: conf.RangeSampleSize.In(r.Conf),
			KeyOf:   func(record value.Value) value.Value { return slices.Clone(keyOf(record).(types.Row)) },
			Compare: func(a, b value.Value) int { return expr.CompareKeys(a.(types.Row), b.(types.Row), order) },
			Show:    func(key value.Value) string { return r.Spark.Notation.Text(plainKey(key.(types.Row))) },
		})
		shuffle.Partitioner = ranges
		shuffle.IfHashed = func(record value.Value) int {
			return reducerOf(hashOf(keyOf(record).(types.Row), keys), ranges.NumPartitions())
		}
	default:
		shuffle.Partitioner = &dealer{rowPartitioner{to}}
		if to.Scheme == physical.RoundRobin {
			shuffle.Reason, shuffle.OrderSensitive = trace.RoundRobin, to.Count > 1 && !conf.SortBeforeRepartition.In(r.Conf)
		}
		if to.Count > 1 && conf.SortBeforeRepartition.In(r.Conf) {
			shuffle.RDD = r.step(n, input, columns, trace.FromPartition, inRepeatableOrder)
		}
	}
	shuffle.Isolated = to.Scheme != physical.Ranged && areStateless(keys)
	made := r.Spark.NewShuffle(shuffle)
	made.Register()
	if n.Span.Line > 0 {
		made.Span = n.Span
	}
	return made
}

// plainKey shows a key of one column as its value.
func plainKey(key types.Row) value.Value {
	if len(key) == 1 {
		return key[0]
	}
	return slices.Clone(key)
}

func (r *Run) readWhole(n *physical.Node, shuffle *rdd.ShuffleDependency) *rdd.RDD {
	return r.read(n, shuffle, physical.EachReducer(shuffle.Partitioner.NumPartitions()))
}

// read makes the RDD with a task for each of the reads.
func (r *Run) read(n *physical.Node, shuffle *rdd.ShuffleDependency, reads []physical.Read) *rdd.RDD {
	blocks := func(task int) rdd.BlockRange { return physical.BlocksOf(reads[task], shuffle.RDD.Partitions) }
	return placed(n, r.Spark.New(rdd.Definition{
		Class: "ShuffledRowRDD", Operator: n.Exchange().Name(), Partitions: len(reads), Ancestry: trace.Moved,
		Dependencies: []rdd.Dependency{shuffle}, Blocks: blocks,
		Compute: func(t rdd.Task, task int) rdd.Records { return t.Fetch(shuffle, blocks(task)) },
	}))
}
