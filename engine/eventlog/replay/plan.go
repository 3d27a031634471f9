package replay

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"shufflescope/engine/eventlog"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// operator is a plan's operator with an id that lasts through re-plans.
type operator struct {
	*eventlog.Operator
	id       string
	children []*operator
}

// plumbing is what a re-plan adds and removes without changing what is computed.
var plumbing = []string{"ShuffleExchange", "BroadcastExchange", "ReusedExchange", "AQEShuffleRead", "Sort"}

// identify names each operator after what it computes, since the log has no lasting ids.
func identify(root *eventlog.Operator) *operator {
	twins := map[uint64]int{}
	var visit func(*eventlog.Operator) (*operator, uint64)
	visit = func(logged *eventlog.Operator) (*operator, uint64) {
		o, inputs := &operator{Operator: logged}, []uint64{}
		for _, child := range logged.Children {
			identified, computes := visit(child)
			o.children, inputs = append(o.children, identified), append(inputs, computes)
		}
		hash := fnv.New64a()
		fmt.Fprint(hash, essence(logged), inputs)
		own := hash.Sum64()
		o.id = fmt.Sprintf("op-%x-%d", own>>24, twins[own])
		if twins[own]++; len(inputs) == 1 && slices.Contains(plumbing, logged.Op) {
			return o, inputs[0]
		}
		return o, own
	}
	identified, _ := visit(root)
	return identified
}

// essence is what a re-plan leaves of an operator's text.
func essence(o *eventlog.Operator) string {
	switch {
	case o.Join != nil:
		return o.Join.Type
	case o.Op == "AQEShuffleRead", o.Op == "BroadcastExchange":
		return o.Op
	}
	columns, _, _ := strings.Cut(o.Detail, "]")
	return o.Op + columns
}

func (o *operator) walk(visit func(*operator)) {
	for _, child := range o.children {
		child.walk(visit)
	}
	visit(o)
}

// below finds the operator of a kind in the plumbing that starts at o, or nil.
func (o *operator) below(op string) *operator {
	for ; o.Op != op; o = o.children[0] {
		if len(o.children) != 1 || !slices.Contains(plumbing, o.Op) || o.Exchange != nil {
			return nil
		}
	}
	return o
}

// shape is the same for two plans that have the same operators.
func (o *operator) shape() string {
	var shape strings.Builder
	o.walk(func(each *operator) { shape.WriteString(each.id + each.Op + each.Detail) })
	return shape.String()
}

// metrics are the accumulators' values as they stood at one event.
type metrics struct {
	app      *eventlog.Application
	sequence int
}

func (m metrics) of(o *eventlog.Operator, name eventlog.MetricName) (eventlog.Metric, bool) {
	for _, ref := range o.Metrics {
		if metric, ok := m.app.Metrics[ref.ID]; ok && ref.Name == name && metric.Sequence <= m.sequence && len(metric.Values) > 0 {
			return metric, true
		}
	}
	return eventlog.Metric{}, false
}

func (m metrics) value(o *eventlog.Operator, name eventlog.MetricName) (int64, bool) {
	if metric, ok := m.of(o, name); ok {
		return metric.Values[0], true
	}
	return 0, false
}

// measured is nil until the operator has run. Spark leaves out a count of zero rows, but not a size.
func (m metrics) measured(o *eventlog.Operator) *trace.Measured {
	name := eventlog.OutputRows
	if o.Exchange != nil {
		name = eventlog.RecordsWritten
	}
	rows, counted := m.value(o, name)
	bytes, sized := m.value(o, eventlog.DataSize)
	if !counted && !sized {
		return nil
	}
	// Spark 3.0 does not count a broadcast's rows, which are those of its input.
	for below := o; !counted && o.Op == "BroadcastExchange" && len(below.Children) == 1; {
		below = below.Children[0]
		if rows, counted = m.value(below, eventlog.OutputRows); !counted {
			rows, counted = m.value(below, eventlog.RecordsWritten)
		}
	}
	return &trace.Measured{Rows: rows, Bytes: bytes}
}

// ranIn is the stage that counted an operator's rows, or else the one that read the shuffle below it.
func (m metrics) ranIn(o *eventlog.Operator) *int {
	for {
		name := eventlog.OutputRows
		if o.Exchange != nil {
			name = eventlog.RecordsRead
		}
		if metric, ok := m.of(o, name); ok && metric.Stage != eventlog.ByDriver {
			return &metric.Stage
		}
		if o.Exchange != nil || len(o.Children) == 0 {
			return nil
		}
		o = o.Children[0]
	}
}

// node is the plan below o. Stage is the query stage that o lies in, if any.
func (m metrics) node(o *operator, stage *int) *trace.PlanNode {
	if o.StageKind != "" {
		stage = &o.Stage
	}
	n := &trace.PlanNode{ID: o.id, Op: o.Op, Detail: o.Detail, Stage: stage, Join: o.Join, Exchange: o.Exchange, Measured: m.measured(o.Operator)}
	n.ReusesBroadcast = o.Op == "ReusedExchange" && len(o.Children) == 1 && isBroadcast(o.Children[0])
	n.RanIn = m.ranIn(o.Operator)
	amount := func(name eventlog.MetricName) int64 {
		measured, _ := m.value(o.Operator, name)
		return measured
	}
	if read, ok := m.value(o.Operator, eventlog.PartitionsRead); ok {
		n.Scan = &trace.PlanScan{PartitionsRead: int(read), DynamicPruning: o.DynamicPruning, Log: &trace.LoggedScan{
			Table: o.Table, Filter: o.Filter, Files: amount(eventlog.FilesRead), Bytes: amount(eventlog.FileBytesRead),
			FilesBeforeKeys: amount(eventlog.StaticFiles), BytesBeforeKeys: amount(eventlog.StaticFileBytes),
		}}
	}
	if files := amount(eventlog.FilesWritten); files > 0 {
		n.Wrote = &trace.Written{Files: int(files), Folders: max(int(amount(eventlog.FoldersWritten)), 1), Bytes: amount(eventlog.FileBytesWritten)}
	}
	n.Children = value.Mapped(o.children, func(child *operator) *trace.PlanNode { return m.node(child, stage) })
	return n
}
