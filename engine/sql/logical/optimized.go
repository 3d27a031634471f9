package logical

import (
	"fmt"
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

// LocalLimit keeps the first Count rows of each partition.
type LocalLimit struct {
	Unary
	Count int
}

func (l *LocalLimit) String() string { return fmt.Sprintf("LocalLimit %d", l.Count) }

// WindowGroupLimit drops the rows that rank below Count in their window partition.
type WindowGroupLimit struct {
	Unary
	// Rank is row_number, rank or dense_rank over the window.
	Rank  *expr.Window
	Count int
}

func (w *WindowGroupLimit) String() string {
	return fmt.Sprintf("WindowGroupLimit %s, %s, %s, %d", bracket(w.Rank.PartitionBy), bracket(w.Rank.OrderBy), w.Rank.Function, w.Count)
}
func (w *WindowGroupLimit) mapExpressions(rewrite rewriter) { w.Rank = rewrite(w.Rank).(*expr.Window) }

// BatchEvalPython adds a column of Results for each of its UDFs.
type BatchEvalPython struct {
	Unary
	UDFs    []expr.Expr
	Results []*expr.Attribute
}

func (b *BatchEvalPython) String() string {
	return b.Spell(bracket(b.UDFs), bracket(b.Results))
}

// UsesArrow reports whether its UDFs take whole columns.
func (b *BatchEvalPython) UsesArrow() bool { return expr.IsBatched(b.UDFs[0]) }

// Name is Spark's name for the operator.
func (b *BatchEvalPython) Name() string {
	if b.UsesArrow() {
		return "ArrowEvalPython"
	}
	return "BatchEvalPython"
}

// Spell returns the operator's line in a plan. 200 is Spark's number for a scalar pandas_udf.
func (b *BatchEvalPython) Spell(udfs, results string) string {
	if b.UsesArrow() {
		results += ", 200"
	}
	return b.Name() + " " + udfs + ", " + results
}

func (b *BatchEvalPython) Output() []*expr.Attribute {
	return slices.Concat(b.Child.Output(), b.Results)
}
func (b *BatchEvalPython) mapExpressions(rewrite rewriter) { b.UDFs = mapEach(b.UDFs, rewrite) }

// Leaf is embedded in an operator that has columns, but no inputs and no expressions.
type Leaf struct {
	Origin
	Columns []*expr.Attribute
}

func (l *Leaf) Output() []*expr.Attribute { return l.Columns }

// EmptyRelation stands for a part of a running query that has turned out to have no rows.
type EmptyRelation struct{ Leaf }

func (e *EmptyRelation) String() string { return "EmptyRelation " + bracket(e.Columns) }

// DynamicPruning is the condition that Key is among the keys of a join's other
// side. It only ever filters a scan's partitions, and is never evaluated on rows.
type DynamicPruning struct {
	Key expr.Expr
	*PruningSource
}

// PruningSource is where a DynamicPruning gets its keys.
type PruningSource struct {
	Join Origin
	// On is the join's keys, which tell it from the query's other joins.
	On, Table string
	// Filtered is the join's other side, and FilteredKey its key.
	Filtered       Plan
	FilteredKey    expr.Expr
	FilteredIsLeft bool
	// Saved is the bytes that pruning is expected to skip, and Cost those that a subquery for the keys would read.
	Saved, Cost float64
}

func (d *DynamicPruning) Type() *types.Type     { return types.Boolean }
func (d *DynamicPruning) Nullable() bool        { return false }
func (d *DynamicPruning) Children() []expr.Expr { return []expr.Expr{d.Key} }
func (d *DynamicPruning) WithChildren(children []expr.Expr) expr.Expr {
	return &DynamicPruning{children[0], d.PruningSource}
}
func (d *DynamicPruning) String() string {
	return fmt.Sprintf("dynamicpruning [%s]", d.Key)
}

// Detached frees a part of an optimized plan of its place in the query, and of the pruning that it gets there.
func Detached(plan Plan) Plan {
	return TransformUp(plan, func(p Plan) Plan {
		if filter, ok := p.(*Filter); ok && expr.Contains[*DynamicPruning](filter.Condition) {
			own := slices.DeleteFunc(expr.Conjuncts(filter.Condition), func(condition expr.Expr) bool { return expr.Contains[*DynamicPruning](condition) })
			p = &Filter{Unary: filter.Unary, Condition: expr.And(append([]expr.Expr{expr.Bool(true)}, own...)...)}
		}
		return WithID(p, 0)
	})
}
