package physical

import (
	"fmt"
	"strings"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// Project computes Columns from each row.
type Project struct{ Columns []expr.Named }

func (p *Project) Line(spell Speller) string {
	return "Project" + ifAny(" ", spell, p.Columns)
}

// Filter keeps the rows for which Condition is TRUE.
type Filter struct{ Condition expr.Expr }

func (f *Filter) Line(spell Speller) string { return "Filter " + spell(f.Condition) }

// Generate repeats the Kept columns of each row for every row that its generator yields.
type Generate struct {
	Of   *logical.Generate
	Kept []*expr.Attribute
}

func (g *Generate) Line(spell Speller) string {
	line := "Generate " + spell(g.Of.Generator) + ifAny(", ", spell, g.Kept)
	return fmt.Sprintf("%s, %t, %s", line, g.Of.Outer, bracket(spell, g.Of.Generated))
}

// Expand yields a row for each of its projections from every row.
type Expand struct{ Of *logical.Expand }

func (e *Expand) Line(spell Speller) string {
	projections := value.Mapped(e.Of.Projections, func(projection []expr.Expr) string { return bracket(spell, projection) })
	return "Expand [" + strings.Join(projections, ", ") + "], " + bracket(spell, e.Of.Columns)
}

// MapObjects runs a function of a typed Dataset on each partition, or on each group of sorted rows.
type MapObjects struct{ Of *logical.MapObjects }

func (m *MapObjects) Name() string { return m.Of.Name() }

func (m *MapObjects) Line(spell Speller) string {
	return m.Of.Spell(bracket(spell, m.Of.Keys), bracket(spell, m.Of.Inputs), bracket(spell, m.Of.Columns))
}

// Sample keeps rows at random.
type Sample struct{ Of *logical.Sample }

func (s *Sample) Line(Speller) string { return s.Of.String() }

// BatchEvalPython adds the results of UDFs to each row.
type BatchEvalPython struct{ Of *logical.BatchEvalPython }

func (b *BatchEvalPython) Name() string { return b.Of.Name() }

func (b *BatchEvalPython) Line(spell Speller) string {
	return b.Of.Spell(bracket(spell, b.Of.UDFs), bracket(spell, b.Of.Results))
}

// Sort orders the rows of each partition. If it is Global, it needs them in ranges.
type Sort struct {
	Order  []*expr.SortOrder
	Global bool
}

func (s *Sort) Line(spell Speller) string {
	return fmt.Sprintf("Sort %s, %t, 0", bracket(spell, s.Order), s.Global)
}

// Window adds Columns to each row, one window partition at a time.
type Window struct {
	Columns     []expr.Named
	PartitionBy []expr.Expr
	OrderBy     []*expr.SortOrder
}

func (w *Window) Line(spell Speller) string {
	return "Window " + bracket(spell, w.Columns) + ifAny(", ", spell, w.PartitionBy) + ifAny(", ", spell, w.OrderBy)
}

// WindowGroupLimit drops the rows that rank below Count. It runs before the shuffle, and is Final after it.
type WindowGroupLimit struct {
	Rank  *expr.Window
	Count int
	Final bool
}

func (w *WindowGroupLimit) Line(spell Speller) string {
	line, mode, function := "WindowGroupLimit ", "Partial", w.Rank.Function.(*expr.Analytic).Name
	if w.Final {
		mode = "Final"
	}
	if len(w.Rank.PartitionBy) > 0 {
		line += bracket(spell, w.Rank.PartitionBy) + ", "
	}
	var keys []expr.Expr
	for _, order := range w.Rank.OrderBy {
		if function != "row_number" {
			keys = append(keys, order.Child)
		}
	}
	return fmt.Sprintf("%s%s, %s(%s), %d, %s", line, bracket(spell, w.Rank.OrderBy), function, commas(spell, keys), w.Count, mode)
}

// Unlimited is the Limit of Bounds that have only an Offset.
const Unlimited = -1

// Bounds keeps the rows at the positions [Offset, Limit).
type Bounds struct{ Limit, Offset int }

// LocalLimit keeps the first Count rows of each partition.
type LocalLimit struct{ Count int }

func (l *LocalLimit) Line(Speller) string { return fmt.Sprint("LocalLimit ", l.Count) }

// GlobalLimit cuts the one partition that holds all the rows.
type GlobalLimit struct{ Bounds }

func (l *GlobalLimit) Line(Speller) string {
	return fmt.Sprintf("GlobalLimit %d, %d", l.Limit, l.Offset)
}

// CollectLimit is a limit at the root, where the driver can fetch partitions until it has enough.
type CollectLimit struct{ Bounds }

func (l *CollectLimit) Line(Speller) string {
	if l.Offset == 0 {
		return fmt.Sprint("CollectLimit ", l.Limit)
	}
	return fmt.Sprintf("CollectLimit %d, %d", l.Limit, l.Offset)
}

// TakeOrderedAndProject is a sort with a limit. Each task keeps its best rows, so no ranges are needed.
type TakeOrderedAndProject struct {
	Bounds
	Order   []*expr.SortOrder
	Columns []expr.Named
}

func (t *TakeOrderedAndProject) Line(spell Speller) string {
	offset := ""
	if t.Offset > 0 {
		offset = fmt.Sprintf("offset=%d, ", t.Offset)
	}
	order := tight(spell, t.Order)
	commas(spell, t.Columns)
	return fmt.Sprintf("TakeOrderedAndProject(limit=%d, %sorderBy=%s, output=%s)", t.Limit, offset, order, tight(spell, expr.Attributes(t.Columns)))
}

// Coalesce has each task read several partitions.
type Coalesce struct{ Partitions int }

func (c *Coalesce) Line(Speller) string { return fmt.Sprint("Coalesce ", c.Partitions) }

// Union yields the rows of all its inputs.
type Union struct {
	// KeepsPartitioning lets it merge its inputs partition by partition, if they are partitioned alike.
	KeepsPartitioning bool
}

func (*Union) Line(Speller) string { return "Union" }
