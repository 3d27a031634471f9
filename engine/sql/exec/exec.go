// Package exec runs physical plans. Each operator becomes an RDD whose records
// are types.Row, and the scheduler runs those as it runs any others.
//
//	exec.go          [Run], and which RDD each operator becomes
//	meter.go         the rows and bytes that each operator has yielded
//	isolated.go      which operators can work on several real cores
//	sources.go       ranges, and rows that the driver holds
//	files.go         scans of files
//	buckets.go       which of those files a task reads, if they are in buckets
//	pruning.go       which of a table's partitions a scan reads
//	shuffle.go       both ends of a shuffle exchange
//	block.go         the rows in a shuffle's files
//	partitioners.go  which reducer each row goes to
//	joins.go         bringing a join's inputs together, and broadcasts
//	leftovers.go     nested loops that must report on their broadcast rows
//	limits.go        limits, and fetching the result
//	rows/, join/     what operators do within one task
package exec

import (
	"cmp"
	"fmt"

	"shufflescope/engine/conf"
	"shufflescope/engine/memory"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Driver runs the queries that a query depends on.
type Driver interface {
	// Scalar returns a subquery's value.
	Scalar(*expr.ScalarSubquery) any
	// Keys returns the distinct keys of a join's filtered side, a row for each.
	Keys(*logical.PruningSource) []types.Row
	// Rounds returns all the rows of a recursive query.
	Rounds(*logical.UnionLoop) []types.Row
	// Cached returns the RDD that stores a cached plan's rows.
	Cached(*physical.Cache) *rdd.RDD
	// Pruned is told which of a table's partitions a scan reads.
	Pruned(trace.PartitionsPruned)
	// Skipped is told which row groups of its files a scan reads.
	Skipped(trace.RowGroupsSkipped)
}

// Run is the execution of one query. It makes each operator's RDD once.
type Run struct {
	Spark  *rdd.Context
	Conf   *conf.Conf
	Poll   func()
	Driver Driver
	// Plan is the whole plan that is now in force.
	Plan *physical.Node

	operators map[*physical.Node]*operator
	scalars   map[expr.ID]any
}

// operator is what has come of one node.
type operator struct {
	rdd       *rdd.RDD
	meter     *meter
	shuffle   *rdd.ShuffleDependency
	broadcast *broadcast
	scan      *trace.PlanScan
	// watched is the task of a join that the trace will show. It is final once it sawMatch.
	watched  *trace.JoinTask
	sawMatch bool
}

// NewRun returns a Run in which nothing has run. If it is a subquery's, it can read the exchanges of the outer one.
func NewRun(spark *rdd.Context, c *conf.Conf, poll func(), outer *Run) *Run {
	r := &Run{Spark: spark, Conf: c, Poll: poll, operators: map[*physical.Node]*operator{}, scalars: map[expr.ID]any{}}
	if outer != nil {
		r.operators = outer.operators
	}
	return r
}

// LeafParallelism is how many partitions a source aims at, if the program gave no count.
func (r *Run) LeafParallelism() int {
	return cmp.Or(conf.LeafParallelism.In(r.Conf), r.Spark.Settings.DefaultParallelism)
}

func (r *Run) of(n *physical.Node) *operator {
	if r.operators[n] == nil {
		r.operators[n] = &operator{}
	}
	return r.operators[n]
}

// RDD returns the RDD of a node's rows, which its reader may keep. Making it runs
// the jobs that must come first: subqueries, broadcasts, and the sampling for a sort.
func (r *Run) RDD(n *physical.Node) *rdd.RDD {
	made := r.input(n)
	r.of(n).meter.copies = true
	return made
}

// input is RDD for another operator, which is done with each row before it asks for the next.
func (r *Run) input(n *physical.Node) *rdd.RDD {
	o := r.of(n)
	if o.rdd == nil {
		r.runSubqueries(n)
		o.rdd = r.build(n)
		o.rdd.Isolated = isIsolated(n)
	}
	return o.rdd
}

func (r *Run) runSubqueries(n *physical.Node) {
	for subquery := range expr.Find[*expr.ScalarSubquery](n.Expressions()...) {
		if _, known := r.scalars[subquery.ID]; !known {
			r.scalars[subquery.ID] = r.Driver.Scalar(subquery)
		}
	}
}

func (r *Run) build(n *physical.Node) *rdd.RDD {
	switch op := n.Op.(type) {
	case *physical.Range:
		return r.count(n, op)
	case *physical.LocalTableScan:
		return r.distribute(n, op.Of.Rows, min(len(op.Of.Rows), r.LeafParallelism()))
	case *physical.UnionLoop:
		all := r.Driver.Rounds(op.Of)
		return r.distribute(n, all, min(len(all), r.LeafParallelism()))
	case *physical.OneRowRelation:
		return r.distribute(n, []types.Row{{}}, 1)
	case *physical.EmptyRelation:
		return r.distribute(n, nil, 0)
	case *physical.RDDScan:
		return r.over(n, op.Of.RDD.(*rdd.RDD), n.Output, trace.FromRecord, func(in rows.Input) rdd.Records { return in.Rows })
	case *physical.InMemoryTableScan:
		return r.over(n, r.Driver.Cached(op.Of.Cache), op.Of.Columns, trace.FromRecord, func(in rows.Input) rdd.Records { return rows.Project(in, op.Columns) })
	case *physical.FileSourceScan:
		return r.scanFiles(n, op)

	case *physical.Project:
		return r.streaming(n, func(in rows.Input) rdd.Records { return rows.Project(in, op.Columns) })
	case *physical.BatchEvalPython:
		if op.Of.UsesArrow() {
			return r.streaming(n, func(in rows.Input) rdd.Records { return rows.InBatches(in, op.Of.UDFs) })
		}
		return r.streaming(n, func(in rows.Input) rdd.Records { return rows.Project(in, append(expr.List(in.Columns), op.Of.UDFs...)) })
	case *physical.Filter:
		return r.over(n, r.input(n.Child()), n.Child().Output, trace.Filtered, func(in rows.Input) rdd.Records { return rows.Filter(in, op.Condition) })
	case *physical.Generate:
		return r.streaming(n, func(in rows.Input) rdd.Records { return rows.Generate(in, op) })
	case *physical.Expand:
		return r.streaming(n, func(in rows.Input) rdd.Records { return rows.Expand(in, op.Of.Projections) })
	case *physical.MapObjects:
		if op.Of.Operator == "MapElements" {
			return r.streaming(n, func(in rows.Input) rdd.Records { return rows.MapObjects(in, op.Of) })
		}
		return r.holding(n, func(in rows.Input) rdd.Records { return rows.MapObjects(in, op.Of) })
	case *physical.Sample:
		return r.streaming(n, func(in rows.Input) rdd.Records { return rows.Sample(in, op.Of) })
	case *physical.WindowGroupLimit:
		return r.streaming(n, func(in rows.Input) rdd.Records { return rows.GroupLimit(in, op) })
	case *physical.Window:
		return r.holding(n, func(in rows.Input) rdd.Records { return rows.Window(in, op) })
	case *physical.Aggregate:
		compiled := conf.WholeStageCodegen.In(r.Conf)
		return r.holding(n, func(in rows.Input) rdd.Records { return rows.Aggregate(in, op, compiled) })
	case *physical.Sort:
		return r.holding(n, func(in rows.Input) rdd.Records { return r.sorted(n, in, op.Order) })

	case *physical.LocalLimit:
		return r.streaming(n, func(in rows.Input) rdd.Records { return rdd.First(in.Rows, op.Count) })
	case *physical.GlobalLimit:
		return r.streaming(n, func(in rows.Input) rdd.Records { return rows.Within(in.Rows, op.Bounds) })
	case *physical.CollectLimit:
		return r.limitInOneTask(n, op)
	case *physical.TakeOrderedAndProject:
		return r.bestInOneTask(n, op)

	case *physical.Coalesce:
		return r.coalesce(n, op.Partitions)
	case *physical.Union:
		return r.union(n)
	case *physical.Join:
		return r.join(n, op)
	case *physical.ShuffleExchange, *physical.ReusedExchange, *physical.Stage:
		return r.adopt(n, r.readWhole(n, r.shuffle(n)))
	case *physical.AQEShuffleRead:
		return r.adopt(n, r.read(n, r.shuffle(n.Child()), op.Reads))
	}
	panic(fmt.Sprintf("exec: %s has no RDD", n.Name()))
}

// work is what an operator does with one partition.
type work func(rows.Input) rdd.Records

// streaming makes the RDD of an operator that hands each row on before it reads the next.
func (r *Run) streaming(n *physical.Node, do work) *rdd.RDD {
	return r.over(n, r.input(n.Child()), n.Child().Output, trace.FromRecord, do)
}

// holding makes the RDD of an operator that must see many rows before it yields one.
func (r *Run) holding(n *physical.Node, do work) *rdd.RDD {
	return r.over(n, r.input(n.Child()), n.Child().Output, trace.FromPartition, do)
}

func (r *Run) over(n *physical.Node, parent *rdd.RDD, columns []*expr.Attribute, ancestry trace.Ancestry, do work) *rdd.RDD {
	return r.adopt(n, r.step(n, parent, columns, ancestry, do))
}

// step makes an RDD that does a part of a node's work.
func (r *Run) step(n *physical.Node, parent *rdd.RDD, columns []*expr.Attribute, ancestry trace.Ancestry, do work) *rdd.RDD {
	return placed(n, parent.Transform(n.Name(), func(t rdd.Task, partition int, records rdd.Records) rdd.Records {
		return do(rows.Input{Rows: records, Columns: columns, Env: r.env(t, partition), Memory: r.account(n, t)})
	}, func(definition *rdd.Definition) { definition.Ancestry = ancestry }))
}

// placed makes a failure in an RDD point at the call that asked for the operator, not at the action.
func placed(n *physical.Node, made *rdd.RDD) *rdd.RDD {
	if made.Show, made.Reuses = rows.Text(made.Context().Notation), true; n.Span.Line > 0 {
		made.Span = n.Span
	}
	return made
}

// account is a task's memory, in the name of the call that asked for the operator, or else of the action.
func (r *Run) account(n *physical.Node, t rdd.Task) memory.Account {
	return t.Memory(cmp.Or(n.Span, r.Spark.Call.Span))
}

func (r *Run) env(t rdd.Task, partition int) *expr.Env {
	poll := r.Poll
	if t != nil {
		poll = t.Poll
	}
	return &expr.Env{Partition: partition, Task: t, Poll: poll, Subquery: func(s *expr.ScalarSubquery) any { return r.scalars[s.ID] }}
}

// arrivals is where a task's Sort leaves the positions at which its rows came in, for a join to show.
func arrivals(t rdd.Task, sort *physical.Node) *[]int32 {
	return t.Local(sort, func() any { return new([]int32) }).(*[]int32)
}

func (r *Run) sorted(n *physical.Node, in rows.Input, order []*expr.SortOrder) rdd.Records {
	return func(yield func(value.Value) bool) {
		sorter, t := in.Memory.Pages(trace.RowSorter), in.Env.Task.(rdd.Task)
		if read := r.of(n.Child()).rdd; read.Blocks != nil {
			in.Expected = t.Fetchable(read.Dependencies[0].(*rdd.ShuffleDependency), read.Blocks(in.Env.Partition))
		}
		arrived, positions := rows.Sort(in, order, sorter)
		*arrivals(t, n) = positions
		sorter.Drain(arrived.InOrder(positions))(yield)
	}
}

func (r *Run) coalesce(n *physical.Node, partitions int) *rdd.RDD {
	input := r.input(n.Child())
	if partitions == 1 && input.Partitions == 0 {
		// The plan has promised exactly one partition.
		return r.distribute(n, nil, 1)
	}
	return r.adopt(n, input.Coalesce(partitions))
}

func (r *Run) union(n *physical.Node) *rdd.RDD {
	inputs := value.Mapped(n.Children, r.input)
	if n.Partitioning().Scheme == physical.Unknown {
		return r.adopt(n, r.Spark.Union(inputs...))
	}
	return r.adopt(n, r.Spark.UnionInPlace(inputs...))
}
