// Package rows is what each operator does with the rows of one partition. It
// knows nothing of RDDs or jobs.
//
// As in Spark, an operator yields the same row again and again, with new values
// in it. One that needs a row for longer than until the next must copy it.
//
//	rows.go       operators that take a row at a time
//	holding.go    reusing rows, and keeping them
//	packed.go     keeping many rows in little memory
//	sample.go     sampling
//	sort.go       sorting
//	index.go      the hash table behind aggregates and hash joins
//	aggregate.go  the phases of an aggregate
//	fastmap.go    the order in which a hash aggregate yields its groups
//	objects.go    the functions of typed Datasets
//	window.go     windows
//	text.go       rows as the trace shows them
//	unsaferow.go  rows as bytes
//
// The algorithms by which one task joins its rows:
//
//	join.go        what they share: the condition, and the rows that each join type yields
//	join_hash.go   build a table of one side, and probe it with the other
//	join_merge.go  two cursors over sorted sides
//	join_loop.go   try every pair
//	join_slots.go  the order of a hash table's unmatched rows
//	join_watch.go  a task's first moves, for the trace
//	join_costs.go  what each strategy would have moved
package rows

import (
	"shufflescope/engine/memory"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Input is one partition of an operator's child. Each of its records is a types.Row.
type Input struct {
	Rows    rdd.Records
	Columns []*expr.Attribute
	Env     *expr.Env
	// Expected is the number of Rows, or 0 if that is not known beforehand.
	Expected int
	// Memory is set for an operator that may hold rows in a task.
	Memory memory.Account
}

// Project computes a new row from each.
func Project[T expr.Expr](in Input, columns []T) rdd.Records {
	fields, out := expr.CompileFields(columns, in.Columns, in.Env), Reuse(len(columns))
	return func(yield func(value.Value) bool) {
		in.Rows(func(record value.Value) bool {
			fields.Fill(out.Row, record.(types.Row))
			return yield(out.Record)
		})
	}
}

// Filter keeps the rows for which the condition is TRUE.
func Filter(in Input, condition expr.Expr) rdd.Records {
	if expr.AlwaysHolds(condition) {
		return in.Rows
	}
	passes := expr.CompileCondition(condition, in.Columns, in.Env)
	return func(yield func(value.Value) bool) {
		in.Rows(func(record value.Value) bool { return !passes(record.(types.Row)) || yield(record) })
	}
}

// Expand yields each of the projections of every row.
func Expand(in Input, projections [][]expr.Expr) rdd.Records {
	makers := value.Mapped(projections, func(projection []expr.Expr) func(types.Row) types.Row {
		return expr.CompileRow(projection, in.Columns, in.Env)
	})
	return func(yield func(value.Value) bool) {
		for record := range in.Rows {
			for _, project := range makers {
				if !yield(project(record.(types.Row))) {
					return
				}
			}
		}
	}
}

// Generate repeats each row's kept columns beside every row that the generator makes of it.
func Generate(in Input, g *physical.Generate) rdd.Records {
	generate, kept := expr.Compile(g.Of.Generator, in.Columns, in.Env), NewKey(g.Kept, in)
	nulls, out := types.Array{make(types.Row, len(g.Of.Generated))}, Reuse(len(g.Kept)+len(g.Of.Generated))
	return func(yield func(value.Value) bool) {
		for record := range in.Rows {
			generated, _ := generate(record.(types.Row)).(types.Array)
			if len(generated) == 0 && g.Of.Outer {
				generated = nulls
			}
			kept.Read(record.(types.Row))
			copy(out.Row, kept.Values)
			for _, made := range generated {
				if copy(out.Row[len(g.Kept):], made.(types.Row)); !yield(out.Record) {
					return
				}
			}
		}
	}
}

// Within keeps the rows whose positions are within the bounds, and reads no further.
func Within(records rdd.Records, bounds physical.Bounds) rdd.Records {
	if bounds.Limit != physical.Unlimited {
		records = rdd.First(records, bounds.Limit)
	}
	position := 0
	return rdd.Filtered(records, func(value.Value) bool {
		position++
		return position > bounds.Offset
	})
}
