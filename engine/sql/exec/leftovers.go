package exec

import (
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// No one task of a nested loop can know that a broadcast row has no partner. So the
// streamed side is read an extra time, and each task sends on which rows it has matched.

// marks has one record from each task: a bit for each broadcast row.
func (r *Run) marks(n *physical.Node, streamed int, held *rows.Held) *rdd.RDD {
	return placed(n, r.input(n.Children[streamed]).Transform(n.Name(), func(t rdd.Task, partition int, records rdd.Records) rdd.Records {
		var sides [2]rdd.Records
		sides[streamed] = records
		matched := make([]bool, held.Len())
		for range r.joining(n, t, partition, sides, func(task *rows.JoinTask, _ [2]rows.Input) { task.Mark(held, matched) }) {
		}
		bits := make([]byte, (len(matched)+7)/8)
		for at := range matched {
			if matched[at] {
				bits[at/8] |= 1 << (at % 8)
			}
		}
		return rdd.Single(types.Row{value.Bytes(bits)})
	}, func(definition *rdd.Definition) { definition.Ancestry = trace.FromPartition }))
}

func mergeMarks(marks rdd.Records, held *rows.Held) []bool {
	matched := make([]bool, held.Len())
	for record := range marks {
		bits := record.(types.Row)[0].(value.Bytes)
		for at := range matched {
			matched[at] = matched[at] || bits[at/8]>>(at%8)&1 == 1
		}
	}
	return matched
}

func (r *Run) leftovers(n *physical.Node, t rdd.Task, held *rows.Held, matched []bool) rdd.Records {
	return r.joining(n, t, 0, [2]rdd.Records{}, func(task *rows.JoinTask, _ [2]rows.Input) { task.Leftovers(held, matched) })
}

// loopWithLeftovers is an outer join that keeps its broadcast side. The marks are shuffled to one more task, which pads the unmatched rows.
func (r *Run) loopWithLeftovers(n *physical.Node, op *physical.Join, held *rows.Held) *rdd.RDD {
	built, columns := op.Build.Index(), []*expr.Attribute{expr.NewAttribute("matched", types.Binary, false)}
	marks := r.readWhole(n, r.newShuffle(n, r.marks(n, 1-built, held), columns, physical.OnePartition))
	padded := r.step(n, marks, columns, trace.FromPartition, func(in rows.Input) rdd.Records {
		return r.leftovers(n, in.Env.Task.(rdd.Task), held, mergeMarks(in.Rows, held))
	})
	return r.adopt(n, r.Spark.Union(r.streamed(n, 1-built, func(task *rows.JoinTask, _ [2]rows.Input) { task.Loop(built, held) }), padded))
}

// testBroadcastRows is a semi, anti or existence join whose left side is broadcast. The driver gathers the marks, and has the answer.
func (r *Run) testBroadcastRows(n *physical.Node, op *physical.Join, held *rows.Held) *rdd.RDD {
	const right = 1
	var matched []bool
	if op.Keys.Rest == nil {
		matched = slices.Repeat([]bool{len(r.input(n.Children[right]).Take(1, trace.ForAction)) > 0}, held.Len())
	} else {
		matched = mergeMarks(slices.Values(r.marks(n, right, held).Collect()), held)
	}
	return r.distribute(n, rows.Hold(r.leftovers(n, nil, held, matched)).All(), r.Spark.Settings.DefaultParallelism)
}
