package exec

import (
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// meter counts an operator's output by partition, so that one which is computed twice counts once.
type meter struct {
	layout     *rows.UnsafeLayout
	partitions []*trace.Measured
	ran        bool
	// copies is set if the rows go to a reader that keeps them.
	copies bool
}

func (r *Run) newMeter(n *physical.Node, partitions int) *meter {
	o := r.of(n)
	o.meter = &meter{layout: rows.UnsafeLayoutOf(n.Output), partitions: make([]*trace.Measured, partitions), ran: partitions == 0}
	return o.meter
}

func (m *meter) count(partition int, records rdd.Records, inTurn func(change func())) rdd.Records {
	return func(yield func(value.Value) bool) {
		tally := &trace.Measured{}
		inTurn(func() { m.partitions[partition], m.ran = tally, true })
		if m.copies {
			records = rows.Copied(records)
		}
		records(func(record value.Value) bool {
			tally.Rows++
			tally.Bytes += int64(m.layout.Size(record.(types.Row)))
			return yield(record)
		})
	}
}

// adopt makes a new RDD the node's own, and measures what it yields.
func (r *Run) adopt(n *physical.Node, made *rdd.RDD) *rdd.RDD {
	m, compute := r.newMeter(n, made.Partitions), made.Compute
	made.Rows = m.layout
	// The scheduler counts rows anyway. The meter looks at each only if it must size or copy it.
	size, fixed := m.layout.FixedSize()
	looks := func() bool { return !fixed || m.copies }
	made.Compute = func(t rdd.Task, partition int) rdd.Records {
		if looks() {
			return m.count(partition, compute(t, partition), t.InTurn)
		}
		return compute(t, partition)
	}
	made.Counted = func(partition, records int) {
		if !looks() {
			m.partitions[partition], m.ran = &trace.Measured{Rows: int64(records), Bytes: int64(records * size)}, true
		}
	}
	return placed(n, made)
}

// Measured is what a node has yielded, or nil if it has not run.
func (r *Run) Measured(n *physical.Node) *trace.Measured {
	if exchange := n.Exchange(); exchange.IsExchange() {
		return r.Measured(exchange.Child())
	}
	m := r.of(n).meter
	if m == nil || !m.ran {
		return nil
	}
	var total trace.Measured
	for _, tally := range m.partitions {
		if tally != nil {
			total.Rows, total.Bytes = total.Rows+tally.Rows, total.Bytes+tally.Bytes
		}
	}
	return &total
}

// ResetMeters forgets what a plan's operators yielded for an earlier action. Query stages keep theirs.
func (r *Run) ResetMeters() {
	for n := range r.Plan.All() {
		if m := r.of(n).meter; m != nil {
			clear(m.partitions)
			m.ran = len(m.partitions) == 0
		}
	}
}

// Annotate adds all that running a node has shown to its description.
func (r *Run) Annotate(n *physical.Node, described *trace.PlanNode) {
	o := r.of(n)
	described.Measured, described.Scan = r.Measured(n), o.scan
	if o.rdd != nil {
		described.RDD = &o.rdd.ID
	}
	if shuffle := r.of(n.Exchange()).shuffle; shuffle != nil {
		// A sort has fewer ranges than it asked for if it found too few distinct keys.
		described.Exchange.Shuffle, described.Exchange.Partitions = &shuffle.ID, shuffle.Partitioner.NumPartitions()
	}
}
