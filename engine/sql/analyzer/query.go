package analyzer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Query resolves a query from SQL text.
func (a *Analyzer) Query(query ast.Query) logical.Plan {
	switch q := query.(type) {
	case *ast.Select:
		inner := *a
		inner.inSQL, inner.windows = true, q.Windows
		return inner.clauses(q)
	case *ast.Arranged:
		return a.arranged(q, a.Query(q.Query))
	case *ast.SetOperation:
		return a.SetOperation(q, a.Query(q.Left), a.Query(q.Right))
	case *ast.With:
		return a.with(q).Query(q.Query)
	case *ast.Table:
		return a.table(&q.Name)
	case *ast.TableFunction:
		return a.tableFunction(q.Call)
	case *ast.Values:
		return a.values(q)
	case *ast.Aliased:
		return aliased(q, a.Query(q.Query))
	case *ast.Lateral:
		return a.Query(q.Query)
	case *ast.Join:
		if lateral, ok := q.Right.(*ast.Lateral); ok {
			return a.lateralJoin(q, a.Query(q.Left), lateral.Query)
		}
		return a.Join(q, a.Query(q.Left), a.Query(q.Right))
	case *ast.LateralView:
		return a.lateralView(q, a.Query(q.Query))
	case *ast.Pivot:
		p := a.Query(q.Query)
		return a.Pivot(q, p, a.unmentioned(q.At, p, append(slices.Clip(q.Aggregates), q.Column)))
	case *ast.Unpivot:
		p := a.Query(q.Query)
		p = a.Unpivot(q.At, p, a.unmentioned(q.At, p, q.Columns), q.Columns, q.Name, q.Value)
		if q.KeepsNulls {
			return p
		}
		return filter(q.At, p, expr.IsNotNull(p.Output()[len(p.Output())-1]))
	case *ast.Sample:
		sample := &logical.Sample{Unary: origin(q.At).Over(a.Query(q.Query)), Upper: q.Fraction}
		if q.Seed != nil {
			sample.Seed = *q.Seed
		} else {
			sample.Seed = a.run.Seed()
		}
		return sample
	case *ast.Planned:
		return a.copyOf(q.Plan.(logical.Plan))
	}
	return &logical.OneRowRelation{}
}

func (a *Analyzer) clauses(q *ast.Select) logical.Plan {
	p := a.Query(q.From)
	first, later := value.Split(q.Hints, func(hint ast.Hint) bool { return joinHints[strings.ToLower(hint.Name)] != "" && len(hint.Args) > 0 })
	for _, hint := range first {
		p = a.Hint(hint, p)
	}
	if q.Where != nil {
		p = a.where(p, q.Where)
	}
	if q.Grouping != nil || q.Having != nil {
		p = a.Aggregate(q.At, p, cmp.Or(q.Grouping, &ast.Grouping{}), q.Items)
	} else {
		p = a.Select(q.At, p, q.Items)
	}
	if q.Having != nil {
		p = a.having(p, q.Having)
	}
	if q.Distinct {
		p = Deduplicate(q.At, p, p.Output())
	}
	for _, hint := range slices.Backward(later) {
		p = a.Hint(hint, p)
	}
	return p
}

func (a *Analyzer) where(p logical.Plan, condition ast.Expr) logical.Plan {
	filtered := a.Filter(placeOf(condition), p, condition)
	if _, narrows := filtered.(*logical.Project); narrows && a.hiding[p] {
		a.hiding[filtered] = true
	}
	return filtered
}

// having filters the groups before any window function sees them.
func (a *Analyzer) having(p logical.Plan, condition ast.Expr) logical.Plan {
	if _, ok := p.(*logical.Aggregate); ok {
		return a.Filter(placeOf(condition), p, condition)
	}
	return logical.WithChildren(p, a.having(p.Children()[0], condition))
}

func (a *Analyzer) arranged(q *ast.Arranged, p logical.Plan) logical.Plan {
	byPosition := func(key ast.Expr) ast.Expr {
		order, ok := key.(*ast.Order)
		if !ok {
			return key
		}
		if position, ok := ordinal("ORDER", order.Child, len(p.Output())); ok {
			return &ast.Order{At: order.At, Child: Column(order.At, p.Output()[position]), Descending: order.Descending, NullsFirst: order.NullsFirst}
		}
		return key
	}
	if q.OrderBy != nil {
		p = a.Sort(q.At, p, value.Mapped(allSpelledOut(q.OrderBy, p), byPosition), true)
	}
	if q.DistributeBy != nil {
		p = a.Repartition(q.At, p, 0, q.DistributeBy, false)
	}
	if q.SortBy != nil {
		p = a.Sort(q.At, p, value.Mapped(q.SortBy, byPosition), false)
	}
	if q.Offset != nil {
		p = &logical.Offset{Unary: origin(q.At).Over(p), Count: a.RowCount(q.Offset)}
	}
	if q.Limit != nil {
		p = &logical.Limit{Unary: origin(q.At).Over(p), Count: a.RowCount(q.Limit)}
	}
	return p
}

// allSpelledOut turns ORDER BY ALL into a key for each column, unless one is named all.
func allSpelledOut(keys []ast.Expr, p logical.Plan) []ast.Expr {
	order, ok := keys[0].(*ast.Order)
	if !ok || len(keys) > 1 || !strings.EqualFold(givenName(order.Child), "all") || findIn(p.Output(), []string{"all"}, expr.DefaultSemantics) != nil {
		return keys
	}
	return value.Mapped(Columns(order.At, p.Output()), func(column ast.Expr) ast.Expr {
		return &ast.Order{At: order.At, Child: column, Descending: order.Descending, NullsFirst: order.NullsFirst}
	})
}

// RowCount returns the value of a limit or an offset.
func (a *Analyzer) RowCount(e ast.Expr) int {
	count := a.Constant(e)
	if n, ok := count.Value.(int64); ok && n >= 0 && types.Integer.Holds(n) {
		return int(n)
	}
	panic(placeOf(e).Mark(ast.Invalid("INVALID_LIMIT_LIKE_EXPRESSION.IS_NEGATIVE", "A limit or an offset must be an int that is not negative, but it is %s.", expr.Name(count))))
}

func (a *Analyzer) table(name *ast.Name) logical.Plan {
	defer name.Blame()
	p := a.common[a.rules().Fold(strings.Join(name.Parts, "."))]
	if p == nil {
		p = a.session.Table(name)
	}
	if early, ok := p.(*logical.UnionLoopRef); ok && early.Loop == nil {
		panic(ast.Invalid("INVALID_RECURSIVE_CTE", "`%s` reads itself before it has any rows.", name.Parts[0]).
			WithHint("Write it as first rows UNION ALL further rows, and read it only in the second part."))
	}
	if a.outer != nil {
		// A subquery may read the table of its outer query.
		return a.copyOf(p)
	}
	return p
}

// Range returns the plan of range(start, end, step, slices).
func Range(at ast.At, start, end, step int64, slices int) logical.Plan {
	if step == 0 {
		panic(at.Mark(ast.Invalid("INVALID_PARAMETER_VALUE", "The step of a range cannot be 0.")))
	}
	return &logical.Range{Origin: origin(at), Column: expr.NewAttribute("id", types.Long, false), Start: start, End: end, Step: step, Slices: slices}
}

func (a *Analyzer) tableFunction(call *ast.Call) logical.Plan {
	defer call.Blame()
	if call.Name != "range" {
		return a.lateralView(&ast.LateralView{At: call.At, Generator: call}, &logical.OneRowRelation{})
	}
	bounds := []int64{0, 0, 1, 0}
	given := bounds[max(0, 2-len(call.Args)):]
	for i, arg := range call.Args {
		n, ok := a.Constant(arg).Value.(int64)
		if !ok || i >= len(given) {
			panic(ast.Invalid("WRONG_NUM_ARGS", "range takes up to four whole numbers: start, end, step and partitions."))
		}
		given[i] = n
	}
	if len(call.Args) == len(bounds) {
		PartitionCount(bounds[3])
	}
	return Range(call.At, bounds[0], bounds[1], bounds[2], int(bounds[3]))
}

func (a *Analyzer) lateralView(view *ast.LateralView, child logical.Plan) logical.Plan {
	generator := a.over(child).resolve(view.Generator)
	if !functions.IsGenerator(generator) {
		panic(view.Generator.Mark(ast.Invalid("UNSUPPORTED_GENERATOR.NOT_GENERATOR", "`%s` makes no rows, as explode does.", view.Generator.Name)))
	}
	rowByRow("the argument of a generator", generator.Children()...)
	p := generate(view.At, generator, view.Columns)
	p.Child, p.Outer = supplied(child, expr.References(generator)), p.Outer || view.Outer
	for _, column := range p.Generated {
		column.Qualifier, column.CanBeNull = view.Name, column.CanBeNull || p.Outer
	}
	return p
}

func (a *Analyzer) values(q *ast.Values) logical.Plan {
	defer q.Blame()
	relation := &logical.LocalRelation{Origin: origin(q.At), Rows: make([]types.Row, len(q.Rows))}
	for i := range q.Rows[0] {
		cells := value.Mapped(q.Rows, func(row []ast.Expr) expr.Expr {
			if len(row) != len(q.Rows[0]) {
				panic(ast.Invalid("INVALID_INLINE_TABLE.NUM_COLUMNS_MISMATCH", "One row of VALUES has %d values, and another has %d.", len(q.Rows[0]), len(row)))
			}
			return a.Constant(row[i])
		})
		common := sharedType(cells)
		if common == nil {
			panic(ast.Invalid("INVALID_INLINE_TABLE.INCOMPATIBLE_TYPES_IN_INLINE_TABLE", "The values in column %d of VALUES have no type in common.", i+1).WithHint("Cast them to one."))
		}
		relation.Columns = append(relation.Columns, expr.NewAttribute(fmt.Sprintf("col%d", i+1), common, expr.AnyNullable(cells)))
		for row, cell := range cells {
			relation.Rows[row] = append(relation.Rows[row], expr.Evaluate(cast.Implicit(cell, common, a.rules())))
		}
	}
	return relation
}

// sharedType returns the type that holds all of some values without making text of any, or nil.
func sharedType(list []expr.Expr) *types.Type {
	common := types.Null
	for _, e := range list {
		common = types.LegacyWiderWithoutText(common, e.Type())
		if common == nil {
			return nil
		}
	}
	return common
}
