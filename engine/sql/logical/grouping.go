package logical

import (
	"slices"

	"shufflescope/engine/sql/expr"
)

// Aggregate yields a row for each distinct value of Keys, or just one row if there
// are none. Columns are built from Keys, constants and *expr.Aggregate calls.
// distinct() and dropDuplicates() are Aggregates too. All the DISTINCT calls in
// one Aggregate have the same arguments.
type Aggregate struct {
	Unary
	Keys    []expr.Expr
	Columns []expr.Named
	// Deduplicates marks dropDuplicates(), which Spark turns into an aggregate only after its first rules.
	Deduplicates bool
}

func (a *Aggregate) Output() []*expr.Attribute { return expr.Attributes(a.Columns) }
func (a *Aggregate) String() string {
	if len(a.Keys) == 0 {
		return "Aggregate " + bracket(a.Columns)
	}
	return "Aggregate " + bracket(a.Keys) + ", " + bracket(a.Columns)
}
func (a *Aggregate) mapExpressions(rewrite rewriter) {
	a.Keys, a.Columns = mapEach(a.Keys, rewrite), mapNamed(a.Columns, rewrite)
}

// Window adds Columns to each row. Each is an alias of an *expr.Window with this
// PartitionBy and OrderBy.
type Window struct {
	Unary
	Columns     []expr.Named
	PartitionBy []expr.Expr
	OrderBy     []*expr.SortOrder
}

func (w *Window) Output() []*expr.Attribute {
	return slices.Concat(w.Child.Output(), expr.Attributes(w.Columns))
}
func (w *Window) String() string {
	text := "Window " + bracket(w.Columns)
	if len(w.PartitionBy) > 0 {
		text += ", " + bracket(w.PartitionBy)
	}
	if len(w.OrderBy) > 0 {
		text += ", " + bracket(w.OrderBy)
	}
	return text
}
func (w *Window) mapExpressions(rewrite rewriter) {
	w.Columns = mapNamed(w.Columns, rewrite)
	w.PartitionBy, w.OrderBy = mapEach(w.PartitionBy, rewrite), mapEach(w.OrderBy, rewrite)
}
