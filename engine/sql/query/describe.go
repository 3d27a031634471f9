package query

import (
	"slices"
	"strings"

	"shufflescope/engine/sql/exec"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// describer turns a physical plan into the trace's form, in which a query stage is a number on its nodes.
type describer struct {
	// run is nil for a plan without measurements.
	run *exec.Run
	// result is the number of the stage at the root, if that exists yet.
	result *int
	// numbers is set without adaptive execution, and has the stage that each exchange ends.
	numbers map[*physical.Node]*int
}

func (q *Query) describer(measured bool) *describer {
	d := &describer{}
	if measured {
		d.run = q.run
	}
	if q.loop == nil {
		d.numbers = map[*physical.Node]*int{}
		d.number(q.initial)
		d.result = new(len(d.numbers))
	} else if measured && q.finished {
		d.result = &q.loop.Stages
	}
	return d
}

func (d *describer) number(n *physical.Node) {
	for _, input := range inputsOf(n) {
		d.number(input)
	}
	if len(inputsOf(n)) > 0 && n.Exchange().IsExchange() {
		d.numbers[n] = new(len(d.numbers))
	}
}

// inputsOf shows a broadcast that has run for pruning in the one place where the plan mentions it.
func inputsOf(n *physical.Node) []*physical.Node {
	if reused := physical.As[physical.ReusedExchange](n); reused != nil && reused.ForPruning {
		return reused.Of.Children
	}
	return n.Children
}

func (d *describer) describe(plan *physical.Node) *trace.PlanNode { return d.node(plan, d.result) }

func (d *describer) node(n *physical.Node, number *int) *trace.PlanNode {
	if stage := physical.As[physical.Stage](n); stage != nil {
		described := d.node(stage.Plan, &stage.Number)
		if stage.Sizes != nil {
			described.Exchange.Bytes = stage.Sizes.Partitions
		}
		return described
	}
	if own := d.numbers[n]; own != nil {
		number = own
	}
	described := &trace.PlanNode{ID: n.ID, Op: n.Name(), Detail: detailOf(n), Columns: columnNames(n), Span: n.Span, Estimate: &n.Estimate, Stage: number}
	switch op := n.Op.(type) {
	case *physical.Join:
		described.Join = describeJoin(op)
	case *physical.ShuffleExchange:
		described.Exchange = describeShuffle(op)
	case *physical.ReusedExchange:
		described.Exchange = describeShuffle(physical.As[physical.ShuffleExchange](op.Of))
		described.ReusesBroadcast = described.Exchange == nil
	case *physical.FileSourceScan:
		for _, column := range op.Columns {
			if read, all := column.DataType.Leaves(), op.Stored(column).Leaves(); read < all {
				described.Fields = append(described.Fields, trace.PlanFields{Column: column.Name, Read: read, Count: all})
			}
		}
		described.Pushdown = describePushdown(op)
		if buckets := op.Of.Table.Buckets; buckets.Count > 0 {
			described.Buckets = &trace.PlanBuckets{Count: buckets.Count, Read: op.BucketsRead(), Columns: buckets.Columns}
		}
	case *physical.AQEShuffleRead:
		described.Reads = op.Reads
	case *physical.Filter:
		described.TestsBloom = functions.TestsBloom(op.Condition)
	}
	if d.run != nil {
		d.run.Annotate(n, described)
	}
	described.Children = value.Mapped(inputsOf(n), func(child *physical.Node) *trace.PlanNode { return d.node(child, number) })
	return described
}

func describePushdown(scan *physical.FileSourceScan) *trace.PlanPushdown {
	if scan.Of.Table.Format != "parquet" {
		return nil
	}
	pushed := scan.Pushed()
	refused := value.Kept(scan.DataFilters, func(condition expr.Expr) bool {
		return !slices.Contains(pushed, condition) && len(expr.References(condition)) == 1
	})
	return &trace.PlanPushdown{Refused: value.Mapped(refused, expr.Expr.String)}
}

// detailOf is an operator's line in explain(), without its name.
func detailOf(n *physical.Node) string {
	line := n.Op.Line(physical.Plain)
	if end := strings.IndexAny(line, " ("); end >= 0 {
		return strings.TrimSpace(line[end:])
	}
	return ""
}

func describeShuffle(shuffle *physical.ShuffleExchange) *trace.PlanExchange {
	if shuffle == nil {
		return nil
	}
	return &trace.PlanExchange{Partitioning: string(shuffle.To.Scheme), Partitions: shuffle.To.Count, Origin: string(shuffle.Origin)}
}

func describeJoin(join *physical.Join) *trace.PlanJoin {
	described := &trace.PlanJoin{
		Strategy: join.Strategy, Type: string(join.Type), Build: join.Build, Skew: join.Skew,
		LeftKeys: physical.Spelled(physical.Plain, join.Keys.Left), RightKeys: physical.Spelled(physical.Plain, join.Keys.Right),
	}
	if join.Keys.Rest != nil {
		described.Condition = physical.Plain(join.Keys.Rest)
	}
	return described
}

func columnNames(n *physical.Node) []string { return physical.Spelled(physical.Plain, n.Output) }
