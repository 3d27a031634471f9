package rows

import (
	"iter"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// changeDetector reports whether a row is the first, or has other keys than the row before it.
func changeDetector[T expr.Expr](keys []T, in Input) func(types.Row) bool {
	key, previous := NewKey(keys, in), types.Row(nil)
	return func(row types.Row) bool {
		key.Read(row)
		if previous != nil && slices.CompareFunc(previous, key.Values, types.Compare) == 0 {
			return false
		}
		previous = append(types.Row{}, key.Values...)
		return true
	}
}

// runs yields the stretches of sorted rows that have equal keys.
func runs(in Input, keys []expr.Expr) iter.Seq[[]types.Row] {
	return func(yield func([]types.Row) bool) {
		changed := changeDetector(keys, in)
		var run Held
		for record := range in.Rows {
			if changed(record.(types.Row)) && run.Len() > 0 {
				if !yield(run.All()) {
					return
				}
				run = Held{}
			}
			run.Add(record.(types.Row))
		}
		if run.Len() > 0 {
			yield(run.All())
		}
	}
}

// Window holds one window partition at a time, and adds the functions' values to its rows.
func Window(in Input, w *physical.Window) rdd.Records {
	functions := value.Mapped(w.Columns, func(column expr.Named) func([]types.Row) []any {
		return expr.CompileWindow(expr.Unalias(column).(*expr.Window), in.Columns, in.Env)
	})
	return func(yield func(value.Value) bool) {
		out, values := Reuse(len(in.Columns)+len(functions)), make([][]any, len(functions))
		for run := range runs(in, w.PartitionBy) {
			release := buffer(in, run)
			for f, function := range functions {
				values[f] = function(run)
			}
			for i, row := range run {
				copy(out.Row, row)
				for f := range functions {
					out.Row[len(row)+f] = values[f][i]
				}
				if !yield(out.Record) {
					return
				}
			}
			release()
		}
	}
}

// buffer finds memory for a window partition that is too long for a plain list, in pages that can spill.
func buffer(in Input, run []types.Row) (release func()) {
	const longestList = 4096
	if len(run) <= longestList {
		return func() {}
	}
	pages, layout := in.Memory.Pages(trace.WindowBuffer), UnsafeLayoutOf(in.Columns)
	for _, row := range run {
		pages.Add(layout.Size(row))
	}
	return pages.Release
}

// GroupLimit keeps the rows that rank among the first few of their window partition.
// Where ties are possible, Spark knows that it is past them only after it has passed on one row more.
func GroupLimit(in Input, limit *physical.WindowGroupLimit) rdd.Records {
	newPartition, newPeers := changeDetector(limit.Rank.PartitionBy, in), changeDetector(limit.Rank.OrderBy, in)
	function := limit.Rank.Function.(*expr.Analytic).Name
	var position, rank int
	return rdd.Filtered(in.Rows, func(record value.Value) bool {
		restarts, moves := newPartition(record.(types.Row)), newPeers(record.(types.Row))
		position++
		previous := rank
		switch {
		case restarts:
			position, rank, previous = 1, 1, 0
		case function == "dense_rank" && moves:
			rank++
		case function == "row_number" || moves:
			rank = position
		}
		return rank <= limit.Count || function != "row_number" && previous <= limit.Count
	})
}
