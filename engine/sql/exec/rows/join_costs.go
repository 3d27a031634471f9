package rows

import (
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/trace"
)

// JoinCosts models what each strategy would do with inputs of these sizes. One that is in place needs no shuffle.
func JoinCosts(j *physical.Join, inputs [2]trace.Measured, inPlace [2]bool) []trace.JoinCost {
	bytes, rowCount := int64(0), inputs[left].Rows+inputs[right].Rows
	for side, input := range inputs {
		if !inPlace[side] {
			bytes += input.Bytes
		}
	}
	pairs := float64(inputs[left].Rows) * float64(inputs[right].Rows)
	// build picks the side that the plan builds, or else the smaller of those allowed.
	build := func(strategy trace.JoinStrategy, leftAllowed, rightAllowed bool) (side int) {
		switch {
		case strategy == j.Strategy:
			return j.Build.Index()
		case leftAllowed && (!rightAllowed || inputs[left].Bytes < inputs[right].Bytes):
			return left
		}
		return right
	}
	leftFree, rightFree := !j.Type.KeepsLeft() && !j.Type.OnlyTests(), !j.Type.KeepsRight()
	broadcast, hashed := build(trace.BroadcastHashJoin, leftFree, rightFree), build(trace.ShuffledHashJoin, !j.Type.OnlyTests(), true)
	looped := build(trace.BroadcastNestedLoopJoin, true, true)

	return []trace.JoinCost{{
		Strategy: trace.BroadcastHashJoin, Possible: j.Equi && j.Type != logical.FullOuter, Build: trace.Sides[broadcast],
		BroadcastBytes: inputs[broadcast].Bytes, HeldRows: inputs[broadcast].Rows, Comparisons: float64(inputs[1-broadcast].Rows),
	}, {
		Strategy: trace.ShuffledHashJoin, Possible: j.Equi && !j.NullAware, Build: trace.Sides[hashed],
		ShuffledBytes: bytes, HeldRows: inputs[hashed].Rows, Comparisons: float64(inputs[1-hashed].Rows),
	}, {
		Strategy: trace.SortMergeJoin, Possible: j.Equi && !j.NullAware,
		ShuffledBytes: bytes, SortedRows: rowCount, Comparisons: float64(rowCount),
	}, {
		// Every executor ends up reading the right side, much as if it were broadcast.
		Strategy: trace.CartesianProduct, Possible: j.Type.IsInner(),
		BroadcastBytes: inputs[right].Bytes, HeldRows: inputs[right].Rows, Comparisons: pairs,
	}, {
		Strategy: trace.BroadcastNestedLoopJoin, Possible: true, Build: trace.Sides[looped],
		BroadcastBytes: inputs[looped].Bytes, HeldRows: inputs[looped].Rows, Comparisons: pairs,
	}}
}
