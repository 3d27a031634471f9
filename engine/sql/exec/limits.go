package exec

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/jvm"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Collect brings a plan's rows to the driver. A limit at the root is the driver's own work.
func (r *Run) Collect(n *physical.Node) []types.Row {
	var result rdd.Records
	switch op := n.Op.(type) {
	case *physical.LocalTableScan:
		result = collectionOf(op.Of.Rows).Slice(1, 0)
	case *physical.EmptyRelation:
		result = rdd.Copies(nil)
	case *physical.CollectLimit:
		result = rows.Within(r.take(n.Child(), op.Limit), op.Bounds)
	case *physical.TakeOrderedAndProject:
		r.runSubqueries(n)
		in := rows.Input{Columns: n.Child().Output, Env: r.env(nil, 0)}
		best := r.firstIfSorted(n, op).TakeOrdered(op.Limit, rdd.Builtin(rows.Comparer(in, op.Order)))
		in.Rows = rows.Within(slices.Values(best), op.Bounds)
		result = rows.Project(in, op.Columns)
	default:
		collected := r.RDD(n).Collect()
		return value.Mapped(collected, func(record value.Value) types.Row { return record.(types.Row) })
	}
	return rows.Hold(r.newMeter(n, 1).count(0, result, func(change func()) { change() })).All()
}

// take scans one partition, and then more and more of them, until it has enough rows.
func (r *Run) take(n *physical.Node, limit int) rdd.Records {
	if limit == physical.Unlimited || physical.As[physical.LocalTableScan](n) != nil {
		return collectionOf(r.Collect(n)).Slice(1, 0)
	}
	pace := rdd.TakePace{First: conf.LimitFirstPartitions.In(r.Conf), ScaleUp: max(2, conf.LimitScaleUp.In(r.Conf))}
	return slices.Values(r.RDD(n).TakeAt(pace, limit, trace.ForAction))
}

// firstIfSorted lets each task stop early, if its rows are already in the order wanted.
func (r *Run) firstIfSorted(n *physical.Node, op *physical.TakeOrderedAndProject) *rdd.RDD {
	input := r.RDD(n.Child())
	if !physical.SortedBy(n.Child().Ordering(), physical.KeysOf(op.Order)) {
		return input
	}
	return r.step(n, input, n.Child().Output, trace.FromRecord, func(in rows.Input) rdd.Records { return rdd.First(in.Rows, op.Limit) })
}

// gathered is the rows of a limit's input in one partition, after each task has cut its own.
// The plan does not show this shuffle.
func (r *Run) gathered(n *physical.Node, cut work) *rdd.RDD {
	input, columns := r.input(n.Child()), n.Child().Output
	switch input.Partitions {
	case 0:
		return r.Spark.Parallelize(rdd.Collection{}, 1)
	case 1:
		return input
	}
	return r.readWhole(n, r.newShuffle(n, r.step(n, input, columns, trace.FromPartition, cut), columns, physical.OnePartition))
}

func (r *Run) limitInOneTask(n *physical.Node, op *physical.CollectLimit) *rdd.RDD {
	input := r.gathered(n, func(in rows.Input) rdd.Records { return rows.Within(in.Rows, physical.Bounds{Limit: op.Limit}) })
	return r.over(n, input, n.Output, trace.FromRecord, func(in rows.Input) rdd.Records { return rows.Within(in.Rows, op.Bounds) })
}

func (r *Run) bestInOneTask(n *physical.Node, op *physical.TakeOrderedAndProject) *rdd.RDD {
	best := func(in rows.Input) rdd.Records {
		return func(yield func(value.Value) bool) {
			slices.Values(jvm.Least(rows.Copied(in.Rows), op.Limit, rows.Comparer(in, op.Order)))(yield)
		}
	}
	return r.over(n, r.gathered(n, best), n.Child().Output, trace.FromPartition, func(in rows.Input) rdd.Records {
		in.Rows = rows.Within(best(in), op.Bounds)
		return rows.Project(in, op.Columns)
	})
}
