package query

import (
	"fmt"

	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// execution is one action on a query. It is the exec.Driver and the adaptive.Host.
type execution struct {
	*Query
	number int
	emit   trace.Sink
	told   map[string]bool
}

func (q *Query) start(action string) *execution {
	q.plan()
	spark := q.engine.Spark()
	x := &execution{Query: q, number: q.engine.started, emit: spark.Emit, told: map[string]bool{}}
	q.engine.started++

	started := q.started
	started.Query, started.Call, started.Action, started.Span = x.number, spark.Call.ID, action, spark.Call.Span
	x.emit(started)
	for _, v := range q.verdicts {
		x.Decided(v)
	}
	x.emit(trace.QueryPlanned{Query: x.number, Adaptive: q.loop != nil, Plan: q.describer(false).describe(q.initial)})
	return x
}

// runStages leaves only the last stage to run.
func (x *execution) runStages() {
	x.run.ResetMeters()
	x.run.Driver = x
	if x.loop == nil {
		return
	}
	if !x.finished {
		x.loop.Host = x
		x.loop.RunStages()
		x.finished = true
	}
	x.emit(trace.QueryStageCreated{Query: x.number, Stage: x.loop.Stages, Kind: trace.ResultQueryStage, Node: x.run.Plan.ID, Plan: x.current()})
}

func (x *execution) end(result []types.Row) {
	for n := range x.run.Plan.Deep() {
		if join := physical.As[physical.Join](n); join != nil {
			ran := trace.JoinRan{
				Query: x.number, Node: n.ID, Span: n.Span, PlanJoin: *describeJoin(join),
				LeftColumns: columnNames(n.Children[0]), RightColumns: columnNames(n.Children[1]),
			}
			if x.run.JoinRan(n, &ran) {
				x.emit(ran)
			}
		}
	}
	sample := trace.Sample{Count: len(result)}
	sample.Records = value.Mapped(result[:min(len(result), trace.SampledRecords)], func(row types.Row) string { return rows.Text(x.run.Spark.Notation)(row) })
	x.engine.noteLoadedCaches()
	x.emit(trace.QueryEnded{Query: x.number, Final: x.current(), Result: sample})
}

func (x *execution) current() *trace.PlanNode { return x.describer(true).describe(x.run.Plan) }

// Decided passes a verdict on, unless a re-plan merely repeats it.
func (x *execution) Decided(v verdict.V) {
	if gist := fmt.Sprint(v.Rule, v.Node, v.Reason, v.Facts); !x.told[gist] {
		x.told[gist] = true
		x.emit(trace.RuleDecided{Query: x.number, Verdict: v.Verdict})
	}
}

func (x *execution) StageCreated(n *physical.Node) {
	stage := physical.As[physical.Stage](n)
	x.emit(trace.QueryStageCreated{
		Query: x.number, Stage: stage.Number, Kind: stage.Kind(), Node: n.ID, Plan: x.current(), Reused: stage.Plan != stage.Exchange(),
	})
}

func (x *execution) StageEnded(n *physical.Node) {
	measured := x.run.Measured(n)
	x.emit(trace.QueryStageEnded{
		Query: x.number, Stage: physical.As[physical.Stage](n).Number, Node: n.ID,
		Estimate: n.Estimate, Rows: measured.Rows, DataSize: measured.Bytes, Plan: x.current(),
	})
}

func (x *execution) Replanned() {
	x.emit(trace.QueryPlanned{Query: x.number, Adaptive: true, Plan: x.current()})
}

func (x *execution) Pruned(event trace.PartitionsPruned) {
	event.Query = x.number
	x.emit(event)
}

func (x *execution) Skipped(event trace.RowGroupsSkipped) {
	event.Query = x.number
	x.emit(event)
}
