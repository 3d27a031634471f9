// Package rows is what each operator does with the rows of one partition. It
// knows nothing of RDDs or jobs.
//
//	rows.go       operators that take a row at a time
//	sample.go     sampling
//	sort.go       sorting
//	index.go      the hash table behind aggregates and hash joins
//	aggregate.go  the phases of an aggregate
//	fastmap.go    the order in which a hash aggregate yields its groups
//	window.go     windows
//	text.go       rows as the trace shows them
package rows

import (
	"slices"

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
}

// Evaluators compiles expressions over the input's rows.
func Evaluators[T expr.Expr](list []T, in Input) []expr.Evaluator {
	evaluators := make([]expr.Evaluator, len(list))
	for i, e := range list {
		evaluators[i] = expr.Compile(e, in.Columns, in.Env)
	}
	return evaluators
}

// All reads the whole partition.
func (in Input) All() (all []types.Row) {
	for record := range in.Rows {
		all = append(all, record.(types.Row))
	}
	return all
}

// Project computes a new row from each.
func Project[T expr.Expr](in Input, columns []T) rdd.Records {
	fields := Evaluators(columns, in)
	var slab Slab
	return func(yield func(value.Value) bool) {
		in.Rows(func(record value.Value) bool {
			row, made := record.(types.Row), slab.Row(len(fields))
			for i, field := range fields {
				made[i] = field(row)
			}
			return yield(made)
		})
	}
}

// Filter keeps the rows for which the condition is TRUE.
func Filter(in Input, condition expr.Expr) rdd.Records {
	passes := expr.CompileCondition(condition, in.Columns, in.Env)
	return func(yield func(value.Value) bool) {
		in.Rows(func(record value.Value) bool { return !passes(record.(types.Row)) || yield(record) })
	}
}

// Expand yields each of the projections of every row.
func Expand(in Input, projections [][]expr.Expr) rdd.Records {
	makers := make([]func(types.Row) types.Row, len(projections))
	for i, projection := range projections {
		makers[i] = expr.CompileRow(projection, in.Columns, in.Env)
	}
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
	generate, keep := expr.Compile(g.Of.Generator, in.Columns, in.Env), expr.CompileRow(g.Kept, in.Columns, in.Env)
	nulls := types.Array{make(types.Row, len(g.Of.Generated))}
	return func(yield func(value.Value) bool) {
		for record := range in.Rows {
			generated, _ := generate(record.(types.Row)).(types.Array)
			if len(generated) == 0 && g.Of.Outer {
				generated = nulls
			}
			kept := keep(record.(types.Row))
			for _, made := range generated {
				if !yield(slices.Concat(kept, made.(types.Row))) {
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

// Slab allocates rows many at a time, which is much cheaper than one by one.
type Slab struct {
	free   types.Row
	atOnce int
}

// Row returns a row of nulls.
func (s *Slab) Row(width int) types.Row {
	// A row that is kept keeps its whole slab alive, so slabs stay small.
	const mostAtOnce = 16
	if len(s.free) < width || s.free == nil {
		s.atOnce = min(2*s.atOnce+1, mostAtOnce)
		s.free = make(types.Row, width*s.atOnce)
	}
	row := s.free[:width:width]
	s.free = s.free[width:]
	return row
}
