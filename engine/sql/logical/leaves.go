package logical

import (
	"fmt"
	"strings"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
)

// Range counts from Start up to End, in one bigint column.
type Range struct {
	Origin
	Column           *expr.Attribute
	Start, End, Step int64
	// Slices is 0 for the default parallelism.
	Slices int
}

// Count returns the number of rows.
func (r *Range) Count() int64 {
	switch {
	case r.Step > 0 && r.Start < r.End:
		return int64(uint64(r.End-r.Start-1)/uint64(r.Step)) + 1
	case r.Step < 0 && r.Start > r.End:
		return int64(uint64(r.Start-r.End-1)/uint64(-r.Step)) + 1
	}
	return 0
}

func (r *Range) Output() []*expr.Attribute { return []*expr.Attribute{r.Column} }
func (r *Range) String() string {
	if r.Slices == 0 {
		return fmt.Sprintf("Range (%d, %d, step=%d)", r.Start, r.End, r.Step)
	}
	return fmt.Sprintf("Range (%d, %d, step=%d, splits=Some(%d))", r.Start, r.End, r.Step, r.Slices)
}

// LocalRelation is rows that the driver holds, as in VALUES.
type LocalRelation struct {
	Origin
	Columns []*expr.Attribute
	Rows    []types.Row
}

func (l *LocalRelation) Output() []*expr.Attribute { return l.Columns }
func (l *LocalRelation) String() string {
	if len(l.Rows) == 0 {
		return "LocalRelation <empty>, " + bracket(l.Columns)
	}
	return "LocalRelation " + bracket(l.Columns)
}

// LogicalRDD is rows that an RDD yields, as createDataFrame makes.
type LogicalRDD struct {
	Origin
	Columns []*expr.Attribute
	// RDD is an *rdd.RDD whose records are types.Row.
	RDD any
	// Estimate is set for a checkpoint, which inherits the size of its plan.
	Estimate *trace.Estimate
}

func (l *LogicalRDD) Output() []*expr.Attribute { return l.Columns }
func (l *LogicalRDD) String() string            { return "LogicalRDD " + bracket(l.Columns) + ", false" }

// Relation reads a table's files. Columns follows the table's Schema.
type Relation struct {
	Origin
	Columns []*expr.Attribute
	Table   *Table
}

func (r *Relation) Output() []*expr.Attribute { return r.Columns }
func (r *Relation) String() string {
	names := strings.Join(types.FieldNames(expr.Schema(r.Columns)), ",")
	return "Relation " + r.Table.QualifiedName() + "[" + names + "] " + r.Table.Format
}

// OneRowRelation is the one row, without columns, that a SELECT without FROM reads.
type OneRowRelation struct{ Origin }

func (o *OneRowRelation) Output() []*expr.Attribute { return nil }
func (o *OneRowRelation) String() string            { return "OneRowRelation" }
