package logical

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Project computes Columns from each row.
type Project struct {
	Unary
	Columns []expr.Named
}

func (p *Project) Output() []*expr.Attribute       { return expr.Attributes(p.Columns) }
func (p *Project) String() string                  { return "Project " + bracket(p.Columns) }
func (p *Project) mapExpressions(rewrite rewriter) { p.Columns = mapNamed(p.Columns, rewrite) }

// Filter keeps the rows for which Condition is TRUE.
type Filter struct {
	Unary
	Condition expr.Expr
}

func (f *Filter) String() string                  { return "Filter " + f.Condition.String() }
func (f *Filter) mapExpressions(rewrite rewriter) { f.Condition = rewrite(f.Condition) }

// Generate repeats each row for every row that Generator yields, as explode does.
type Generate struct {
	Unary
	// Generator evaluates to NULL or to a types.Array of types.Row, each with the Generated columns.
	Generator expr.Expr
	// Outer keeps a row that yields nothing, with nulls.
	Outer     bool
	Generated []*expr.Attribute
	// Dropped are the input's columns that only the Generator reads. The optimizer finds them.
	Dropped []*expr.Attribute
}

// Kept returns the input's columns that are repeated.
func (g *Generate) Kept() []*expr.Attribute {
	return slices.DeleteFunc(slices.Clone(g.Child.Output()), func(column *expr.Attribute) bool { return expr.ReadsOnly(column, g.Dropped) })
}

func (g *Generate) Output() []*expr.Attribute { return slices.Concat(g.Kept(), g.Generated) }
func (g *Generate) String() string {
	places := value.Mapped(g.Dropped, func(column *expr.Attribute) string { return fmt.Sprint(expr.IndexOf(g.Child.Output(), column.ID)) })
	dropped := ""
	if len(places) > 0 {
		dropped = "[" + strings.Join(places, ", ") + "], "
	}
	return fmt.Sprintf("Generate %s, %s%t, %s", g.Generator, dropped, g.Outer, bracket(g.Generated))
}
func (g *Generate) mapExpressions(rewrite rewriter) { g.Generator = rewrite(g.Generator) }

// Expand yields a row for each of its Projections from every row, as ROLLUP needs.
type Expand struct {
	Unary
	Projections [][]expr.Expr
	Columns     []*expr.Attribute
}

func (e *Expand) Output() []*expr.Attribute { return e.Columns }
func (e *Expand) String() string {
	projections := value.Mapped(e.Projections, bracket)
	return "Expand [" + strings.Join(projections, ", ") + "], " + bracket(e.Columns)
}
func (e *Expand) mapExpressions(rewrite rewriter) {
	e.Projections = value.Mapped(e.Projections, func(projection []expr.Expr) []expr.Expr { return mapEach(projection, rewrite) })
}

// Sample keeps a row if its random draw falls in [Lower, Upper). With
// replacement, it repeats the row a Poisson number of times.
type Sample struct {
	Unary
	Lower, Upper    float64
	WithReplacement bool
	Seed            int64
}

func (s *Sample) String() string {
	return fmt.Sprintf("Sample %s, %s, %t, %d", types.Text(s.Lower, types.Double), types.Text(s.Upper, types.Double), s.WithReplacement, s.Seed)
}

// SubqueryAlias lets its input's columns be named through Name. It computes nothing.
type SubqueryAlias struct {
	Unary
	Name string
	// IsTable marks the name of a table or a view, as against one that a query gave.
	IsTable bool
}

func (s *SubqueryAlias) Output() []*expr.Attribute {
	columns := slices.Clone(s.Child.Output())
	for i, column := range columns {
		columns[i] = new(*column)
		columns[i].Qualifier = s.Name
	}
	return columns
}
func (s *SubqueryAlias) String() string {
	if table, ok := s.Child.(*Relation); ok && table.Table.Name == s.Name {
		return "SubqueryAlias " + table.Table.QualifiedName()
	}
	return "SubqueryAlias " + s.Name
}
