package exec

import (
	"cmp"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// broadcast is a side of a join that the driver has collected, and that every task can see.
type broadcast struct {
	*rows.HashTable
	memory int64
}

func (r *Run) broadcastOf(n *physical.Node) *broadcast {
	n = n.Exchange()
	o := r.of(n)
	if o.broadcast == nil {
		r.runSubqueries(n)
		keys, collected := physical.As[physical.BroadcastExchange](n).Keys, r.RDD(n.Child()).CollectFor(trace.ForBroadcast)
		table := rows.BuildHashTable(rows.Input{Rows: slices.Values(collected), Columns: n.Output, Env: r.env(nil, 0)}, keys)
		o.broadcast = &broadcast{table, table.Memory(keys, r.Measured(n).Bytes)}
		size := trace.Load{Records: table.Rows.Len(), Bytes: o.broadcast.memory}
		r.Spark.Scheduler.CheckBroadcast(size, conf.MaxBroadcastSize.In(r.Conf), cmp.Or(n.Span, r.Spark.Call.Span))
	}
	return o.broadcast
}

// joining runs an algorithm in one task. A side that was broadcast has no records.
func (r *Run) joining(n *physical.Node, t rdd.Task, partition int, sides [2]rdd.Records, algorithm func(*rows.JoinTask, [2]rows.Input)) rdd.Records {
	return func(yield func(value.Value) bool) {
		env, o := r.env(t, partition), r.of(n)
		inputs := [2]rows.Input{{Rows: sides[0], Columns: n.Children[0].Output, Env: env}, {Rows: sides[1], Columns: n.Children[1].Output, Env: env}}
		task := rows.NewJoinTask(physical.As[physical.Join](n), inputs, yield)
		if reads := sides[0] != nil || sides[1] != nil; reads && !o.sawMatch {
			task.Watch = rows.NewJoinWatch(t.Notation())
		}
		if algorithm(task, inputs); task.Watch == nil {
			return
		}
		t.InTurn(func() {
			if !o.sawMatch && (task.Watch.Matched || o.watched == nil || len(o.watched.Moves) == 0) {
				task.Watch.Arrival = [2][]int32{*arrivals(t, n.Children[0]), *arrivals(t, n.Children[1])}
				o.watched, o.sawMatch = new(task.Describe()), task.Watch.Matched
			}
		})
	}
}

func (r *Run) join(n *physical.Node, op *physical.Join) *rdd.RDD {
	built := op.Build.Index()
	switch op.Strategy {
	case trace.SortMergeJoin:
		return r.zipped(n, func(task *rows.JoinTask, in [2]rows.Input) { in[0].Memory.Merging(task.Merge) })
	case trace.ShuffledHashJoin:
		return r.zipped(n, func(task *rows.JoinTask, in [2]rows.Input) {
			table := rows.BuildHashTable(in[built], op.KeysOf(built))
			pages := table.Claim(in[built], op.KeysOf(built))
			task.Probe(table)
			pages.Release()
		})
	case trace.CartesianProduct:
		return r.cartesian(n)
	}
	sent := r.broadcastOf(n.Children[built])
	switch {
	case op.Strategy == trace.BroadcastHashJoin:
		return r.adopt(n, r.streamed(n, 1-built, func(task *rows.JoinTask, _ [2]rows.Input) { task.Probe(sent.HashTable) }))
	case op.ReportsBuildSide() && op.Type.OnlyTests():
		return r.testBroadcastRows(n, op, sent.Rows)
	case op.ReportsBuildSide():
		return r.loopWithLeftovers(n, op, sent.Rows)
	}
	return r.adopt(n, r.streamed(n, 1-built, func(task *rows.JoinTask, _ [2]rows.Input) { task.Loop(built, sent.Rows) }))
}

// zipped joins partition i of one side with partition i of the other.
func (r *Run) zipped(n *physical.Node, algorithm func(*rows.JoinTask, [2]rows.Input)) *rdd.RDD {
	left, right := r.input(n.Children[0]), r.input(n.Children[1])
	return r.adopt(n, left.Zip(right, func(definition *rdd.Definition) {
		definition.Operator, definition.Ancestry = n.Name(), trace.FromPartition
		definition.Compute = func(t rdd.Task, partition int) rdd.Records {
			sides := [2]rdd.Records{t.Iterator(left, partition), t.Iterator(right, partition)}
			return r.joining(n, t, partition, sides, func(task *rows.JoinTask, in [2]rows.Input) {
				in[0].Memory, in[1].Memory = r.account(n, t), r.account(n, t)
				algorithm(task, in)
			})
		}
	}))
}

// cartesian has a task for each pair of partitions.
func (r *Run) cartesian(n *physical.Node) *rdd.RDD {
	left, right := r.input(n.Children[0]), r.input(n.Children[1])
	return r.adopt(n, left.Cartesian(right, func(definition *rdd.Definition) {
		definition.Operator, definition.Ancestry = n.Name(), trace.FromPartition
		definition.Compute = func(t rdd.Task, partition int) rdd.Records {
			sides := [2]rdd.Records{t.Iterator(left, partition/right.Partitions), t.Iterator(right, partition%right.Partitions)}
			return r.joining(n, t, partition, sides, func(task *rows.JoinTask, in [2]rows.Input) { task.Loop(1, rows.Hold(in[1].Rows)) })
		}
	}))
}

// streamed leaves one side where it is.
func (r *Run) streamed(n *physical.Node, side int, algorithm func(*rows.JoinTask, [2]rows.Input)) *rdd.RDD {
	return placed(n, r.input(n.Children[side]).Transform(n.Name(), func(t rdd.Task, partition int, records rdd.Records) rdd.Records {
		var sides [2]rdd.Records
		sides[side] = records
		return r.joining(n, t, partition, sides, algorithm)
	}, nil))
}

// JoinRan completes the account of a join. It reports false if none of the join's tasks has run.
func (r *Run) JoinRan(n *physical.Node, event *trace.JoinRan) bool {
	o := r.of(n)
	left, right, output := r.Measured(beforeRead(n.Children[0])), r.Measured(beforeRead(n.Children[1])), r.Measured(n)
	if o.watched == nil || left == nil || right == nil || output == nil {
		return false
	}
	event.Left, event.Right, event.Output, event.Tasks, event.Task = *left, *right, *output, o.rdd.Partitions, *o.watched
	join := physical.As[physical.Join](n)
	for side, input := range n.Children {
		event.InPlace[side] = join.Shuffles() && !beforeRead(input).Exchange().IsExchange()
	}
	event.Costs = rows.JoinCosts(join, [2]trace.Measured{*left, *right}, event.InPlace)
	return true
}

// beforeRead finds a join's input before a split for skew has copied any of its rows.
func beforeRead(n *physical.Node) *physical.Node {
	if physical.As[physical.Sort](n) != nil || physical.As[physical.AQEShuffleRead](n) != nil {
		return beforeRead(n.Child())
	}
	return n
}
