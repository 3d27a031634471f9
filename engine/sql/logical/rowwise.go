package logical

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

// Project computes Columns from each row.
type Project struct {
	Origin
	Columns []expr.Named
	Child   Plan
}

func (p *Project) Output() []*expr.Attribute { return expr.Attributes(p.Columns) }
func (p *Project) String() string            { return "Project " + bracket(p.Columns) }
func (p *Project) Children() []Plan          { return []Plan{p.Child} }
func (p *Project) WithChildren(inputs []Plan) Plan {
	return edit(p, func(p *Project) { p.Child = inputs[0] })
}
func (p *Project) MapExpressions(rewrite rewriter) Plan {
	return edit(p, func(p *Project) { p.Columns = mapNamed(p.Columns, rewrite) })
}

// Filter keeps the rows for which Condition is TRUE.
type Filter struct {
	Origin
	Condition expr.Expr
	Child     Plan
}

func (f *Filter) String() string            { return "Filter " + f.Condition.String() }
func (f *Filter) Output() []*expr.Attribute { return f.Child.Output() }
func (f *Filter) Children() []Plan          { return []Plan{f.Child} }
func (f *Filter) WithChildren(inputs []Plan) Plan {
	return edit(f, func(f *Filter) { f.Child = inputs[0] })
}
func (f *Filter) MapExpressions(rewrite rewriter) Plan {
	return edit(f, func(f *Filter) { f.Condition = rewrite(f.Condition) })
}

// Generate repeats each row for every row that Generator yields, as explode does.
type Generate struct {
	Origin
	// Generator evaluates to NULL or to a types.Array of types.Row, each with the Generated columns.
	Generator expr.Expr
	// Outer keeps a row that yields nothing, with nulls.
	Outer     bool
	Generated []*expr.Attribute
	// Dropped are the input's columns that only the Generator reads. The optimizer finds them.
	Dropped []*expr.Attribute
	Child   Plan
}

// Kept returns the input's columns that are repeated.
func (g *Generate) Kept() []*expr.Attribute {
	return slices.DeleteFunc(slices.Clone(g.Child.Output()), func(column *expr.Attribute) bool { return expr.ReadsOnly(column, g.Dropped) })
}

func (g *Generate) Output() []*expr.Attribute { return slices.Concat(g.Kept(), g.Generated) }
func (g *Generate) String() string {
	var places []string
	for _, column := range g.Dropped {
		places = append(places, fmt.Sprint(expr.IndexOf(g.Child.Output(), column.ID)))
	}
	dropped := ""
	if len(places) > 0 {
		dropped = "[" + strings.Join(places, ", ") + "], "
	}
	return fmt.Sprintf("Generate %s, %s%t, %s", g.Generator, dropped, g.Outer, bracket(g.Generated))
}
func (g *Generate) Children() []Plan { return []Plan{g.Child} }
func (g *Generate) WithChildren(inputs []Plan) Plan {
	return edit(g, func(g *Generate) { g.Child = inputs[0] })
}
func (g *Generate) MapExpressions(rewrite rewriter) Plan {
	return edit(g, func(g *Generate) { g.Generator = rewrite(g.Generator) })
}

// Expand yields a row for each of its Projections from every row, as ROLLUP needs.
type Expand struct {
	Origin
	Projections [][]expr.Expr
	Columns     []*expr.Attribute
	Child       Plan
}

func (e *Expand) Output() []*expr.Attribute { return e.Columns }
func (e *Expand) String() string {
	projections := make([]string, len(e.Projections))
	for i, projection := range e.Projections {
		projections[i] = bracket(projection)
	}
	return "Expand [" + strings.Join(projections, ", ") + "], " + bracket(e.Columns)
}
func (e *Expand) Children() []Plan { return []Plan{e.Child} }
func (e *Expand) WithChildren(inputs []Plan) Plan {
	return edit(e, func(e *Expand) { e.Child = inputs[0] })
}
func (e *Expand) MapExpressions(rewrite rewriter) Plan {
	return edit(e, func(e *Expand) {
		e.Projections = slices.Clone(e.Projections)
		for i, projection := range e.Projections {
			e.Projections[i] = mapEach(projection, rewrite)
		}
	})
}

// Sample keeps a row if its random draw falls in [Lower, Upper). With
// replacement, it repeats the row a Poisson number of times.
type Sample struct {
	Origin
	Lower, Upper    float64
	WithReplacement bool
	Seed            int64
	Child           Plan
}

func (s *Sample) String() string {
	return fmt.Sprintf("Sample %s, %s, %t, %d", types.Text(s.Lower, types.Double), types.Text(s.Upper, types.Double), s.WithReplacement, s.Seed)
}
func (s *Sample) Output() []*expr.Attribute { return s.Child.Output() }
func (s *Sample) Children() []Plan          { return []Plan{s.Child} }
func (s *Sample) WithChildren(inputs []Plan) Plan {
	return edit(s, func(s *Sample) { s.Child = inputs[0] })
}
func (s *Sample) MapExpressions(rewriter) Plan { return s }

// SubqueryAlias lets its input's columns be named through Name. It computes nothing.
type SubqueryAlias struct {
	Origin
	Name  string
	Child Plan
}

func (s *SubqueryAlias) Output() []*expr.Attribute {
	columns := slices.Clone(s.Child.Output())
	for i, column := range columns {
		columns[i] = edit(column, func(a *expr.Attribute) { a.Qualifier = s.Name })
	}
	return columns
}
func (s *SubqueryAlias) String() string {
	if table, ok := s.Child.(*Relation); ok && table.Table.Name == s.Name {
		return "SubqueryAlias " + table.Table.QualifiedName()
	}
	return "SubqueryAlias " + s.Name
}
func (s *SubqueryAlias) Children() []Plan { return []Plan{s.Child} }
func (s *SubqueryAlias) WithChildren(inputs []Plan) Plan {
	return edit(s, func(s *SubqueryAlias) { s.Child = inputs[0] })
}
func (s *SubqueryAlias) MapExpressions(rewriter) Plan { return s }
