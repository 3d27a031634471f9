// Package planner turns an optimized logical plan into a physical one, in two
// passes: [Planner.Plan] picks an algorithm for each operator, and
// [Planner.Prepare] adds the exchanges and sorts that those need.
//
//	planner.go       the operators that have just one algorithm
//	scans.go         reading only the columns and partitions that are needed
//	fields.go        and only the fields of structs
//	limits.go        limits, and sorts that a limit cuts short
//	aggregates.go    the phases of an aggregate
//	joins.go         the order in which join strategies are tried
//	joinhints.go     what overrides that order
//	joinsizes.go     the strategies that depend on a side's size
//	requirements.go  exchanges and sorts
//	copartition.go   shuffling the two sides of a join alike
//	buckets.go       tables that are stored hashed; bucketverdict.go says what that spares
package planner

import (
	"cmp"
	"fmt"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/value"
)

// Planner makes one plan. It remembers its estimates, so a re-plan needs a new one.
type Planner struct {
	conf        *conf.Conf
	parallelism int
	log         verdict.Log
	estimator   *stats.Estimator
}

// New returns a Planner that tells log of each decision.
func New(c *conf.Conf, parallelism int, log verdict.Log) *Planner {
	return &Planner{c, parallelism, log, stats.NewEstimator(c)}
}

// Plan picks the algorithms for a query whose rows go to the driver.
func (pl *Planner) Plan(p logical.Plan) *physical.Node {
	if cut, ok := cutOf(p); ok {
		return pl.limit(p, cut, true)
	}
	return pl.PlanInput(p)
}

// Prepare makes such a plan ready to run.
func (pl *Planner) Prepare(plan *physical.Node) *physical.Node {
	return pl.ensureWithBuckets(withoutReordering(plan, true))
}

// PlanInput is Plan for rows that stay on the executors, to be written or used as an RDD.
func (pl *Planner) PlanInput(p logical.Plan) *physical.Node {
	if scan := pl.scan(p); scan != nil {
		return scan
	}
	if cut, ok := cutOf(p); ok {
		return pl.limit(p, cut, false)
	}
	switch p := p.(type) {
	case *physical.LogicalQueryStage:
		return p.Physical
	case *logical.Join:
		return pl.join(p)
	case *logical.Aggregate:
		return pl.aggregate(p)
	case *logical.Filter:
		return pl.filter(p, p.Condition, pl.PlanInput(p.Child))
	case *logical.WindowGroupLimit:
		partial := phase(pl.node(p, &physical.WindowGroupLimit{Rank: p.Rank, Count: p.Count}, pl.PlanInput(p.Child)), "partial")
		return pl.node(p, &physical.WindowGroupLimit{Rank: p.Rank, Count: p.Count, Final: true}, partial)
	}
	return pl.node(p, pl.operator(p), pl.inputs(p)...)
}

func (pl *Planner) operator(p logical.Plan) physical.Operator {
	switch p := p.(type) {
	case *logical.Range:
		return &physical.Range{Of: p, Slices: cmp.Or(p.Slices, pl.parallelism)}
	case *logical.LocalRelation:
		return &physical.LocalTableScan{Of: p}
	case *logical.LogicalRDD:
		return &physical.RDDScan{Of: p}
	case *logical.UnionLoop:
		return &physical.UnionLoop{Of: p}
	case *logical.OneRowRelation:
		return &physical.OneRowRelation{}
	case *logical.EmptyRelation:
		return &physical.EmptyRelation{}
	case *logical.Project:
		return &physical.Project{Columns: p.Columns}
	case *logical.Generate:
		return &physical.Generate{Of: p, Kept: p.Kept()}
	case *logical.Expand:
		return &physical.Expand{Of: p}
	case *logical.MapObjects:
		return &physical.MapObjects{Of: p}
	case *logical.Sample:
		return &physical.Sample{Of: p}
	case *logical.BatchEvalPython:
		return &physical.BatchEvalPython{Of: p}
	case *logical.Sort:
		return &physical.Sort{Order: p.Order, Global: p.Global}
	case *logical.Window:
		return &physical.Window{Columns: p.Columns, PartitionBy: p.PartitionBy, OrderBy: p.OrderBy}
	case *logical.LocalLimit:
		return &physical.LocalLimit{Count: p.Count}
	case *logical.Union:
		return &physical.Union{KeepsPartitioning: conf.UnionOutputPartitioning.In(pl.conf)}
	case *logical.Repartition:
		if !p.Shuffle {
			return &physical.Coalesce{Partitions: p.Partitions}
		}
		return pl.repartition(nil, p.Partitions, physical.RepartitionByNum)
	case *logical.RepartitionByExpression:
		if p.Partitions == 0 {
			return pl.repartition(p.Keys, 0, physical.RepartitionByCol)
		}
		return pl.repartition(p.Keys, p.Partitions, physical.RepartitionByNum)
	case *logical.Rebalance:
		if len(p.Keys) == 0 {
			return pl.repartition(nil, p.Partitions, physical.RebalanceByNone)
		}
		return pl.repartition(p.Keys, p.Partitions, physical.RebalanceByCol)
	}
	panic(fmt.Sprintf("no algorithm for %T", p))
}

func (pl *Planner) repartition(keys []expr.Expr, count int, origin physical.ShuffleOrigin) physical.Operator {
	to := physical.Partitioning{Scheme: physical.Hashed, Keys: physical.KeysOf(keys), Count: cmp.Or(count, pl.reducers())}
	switch {
	case to.Count == 1:
		to = physical.OnePartition
	case len(keys) == 0:
		to.Scheme = physical.RoundRobin
	case expr.Contains[*expr.SortOrder](keys...):
		to.Scheme = physical.Ranged
	}
	return &physical.ShuffleExchange{To: to, Origin: origin}
}

// reducers is how many partitions a shuffle has when nothing asks for a count.
func (pl *Planner) reducers() int {
	if conf.Adaptive.In(pl.conf) && conf.CoalescePartitions.In(pl.conf) && conf.InitialPartitionNum.IsSet(pl.conf) {
		return conf.InitialPartitionNum.In(pl.conf)
	}
	return conf.ShufflePartitions.In(pl.conf)
}

// filter yields as never null the columns that it tests for null.
func (pl *Planner) filter(p logical.Plan, condition expr.Expr, input *physical.Node) *physical.Node {
	n := pl.node(p, &physical.Filter{Condition: condition}, input)
	n.Output = slices.Clone(input.Output)
	for _, conjunct := range expr.Conjuncts(condition) {
		for i, column := range n.Output {
			if expr.Equal(conjunct, expr.IsNotNull(column)) {
				n.Output[i] = column.WithNullable(false)
			}
		}
	}
	return n
}

func (pl *Planner) inputs(p logical.Plan) (inputs []*physical.Node) {
	return value.Mapped(p.Children(), pl.PlanInput)
}

func (pl *Planner) node(p logical.Plan, op physical.Operator, inputs ...*physical.Node) *physical.Node {
	return &physical.Node{
		Op: op, Children: inputs, Output: p.Output(),
		ID: p.Source().NodeID(), Link: p.Source().ID, Span: p.Place(), Estimate: pl.estimator.Of(p).Estimate,
	}
}

// phase names a new node apart from the last one of its logical operator, which keeps that operator's ID.
func phase(n *physical.Node, name string) *physical.Node {
	n.ID += "-" + name
	return n
}
