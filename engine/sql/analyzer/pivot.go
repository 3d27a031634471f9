package analyzer

import (
	"cmp"
	"slices"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Pivot aggregates by some keys, with a column for each value and aggregate. pivot's own Query is not read.
func (a *Analyzer) Pivot(pivot *ast.Pivot, child logical.Plan, keys []ast.Expr) logical.Plan {
	defer pivot.Blame()
	s := a.over(child)
	groups, column, aggregates := s.aggregateItems(keys), s.orderable(pivot.Column), s.aggregateItems(pivot.Aggregates)
	wanted := types.Array(value.Mapped(pivot.Values, func(v ast.Expr) any { return expr.Evaluate(s.castTo(a.Constant(v), column.Type(), false)) }))
	cells := func(cell func(value, aggregate int) expr.Expr) (columns []expr.Named) {
		for i, v := range pivot.Values {
			for j, aggregate := range aggregates {
				name := cmp.Or(givenName(v), types.TextIn(wanted[i], column.Type(), s.rules.Zone))
				if len(aggregates) > 1 {
					name += "_" + aggregate.ToAttribute().Name
				}
				columns = append(columns, expr.NewAlias(cell(i, j), name))
			}
		}
		return columns
	}
	groupKeys := value.Mapped(groups, func(group expr.Named) expr.Expr { return expr.Unalias(group) })
	if slices.ContainsFunc(aggregates, func(e expr.Named) bool { return !e.Type().IsNumeric() && e.Type() != types.Boolean }) {
		return a.aggregate(pivot.At, child, groupKeys, append(groups, cells(func(value, aggregate int) expr.Expr {
			return onlyWhere(expr.Comparison(column, "<=>", expr.NewLiteral(wanted[value], column.Type())), expr.Unalias(aggregates[aggregate]))
		})...))
	}
	// Numbers take two steps: aggregate by the pivot column too, and then spread the results.
	byValue := named(pivot.Column, column)
	first := a.aggregate(pivot.At, child, append(groupKeys, column), slices.Concat(groups, []expr.Named{byValue}, aggregates))
	kept := expr.Attributes(groups)
	spread := value.Mapped(expr.Attributes(aggregates), func(result *expr.Attribute) expr.Named {
		return expr.NewAlias(functions.PivotFirst(byValue.ToAttribute(), result, wanted), "__pivot_"+result.Name+" AS `"+result.Name+"`")
	})
	second := a.aggregate(pivot.At, first, expr.List(kept), append(expr.AsNamed(kept), spread...))
	return project(pivot.At, second, append(expr.AsNamed(kept), cells(func(value, aggregate int) expr.Expr {
		return functions.Build("getitem", spread[aggregate].ToAttribute(), expr.NewLiteral(int64(wanted.Index(wanted[value])), types.Integer))
	})...))
}

// onlyWhere makes the aggregate functions in e see NULL in the rows that fail a condition.
func onlyWhere(condition, e expr.Expr) expr.Expr {
	return expr.TransformUp(e, func(node expr.Expr) expr.Expr {
		call, ok := node.(*expr.Aggregate)
		if !ok {
			return node
		}
		args := value.Mapped(call.Args, func(arg expr.Expr) expr.Expr {
			return functions.Build("if", condition, arg, cast.Implicit(expr.NewLiteral(nil, types.Null), arg.Type(), expr.DefaultSemantics))
		})
		if call.Name == "first" || call.Name == "last" {
			return functions.Build(call.Name, args[0], expr.Bool(true))
		}
		return &expr.Aggregate{Aggregator: call.Aggregator, Args: args, Distinct: call.Distinct, Filter: call.Filter}
	})
}

// unmentioned returns the columns that some expressions do not read. A pivot or an unpivot keeps those.
func (a *Analyzer) unmentioned(at ast.At, child logical.Plan, written []ast.Expr) []ast.Expr {
	mentioned := expr.References(value.Mapped(written, a.over(child).resolve)...)
	return Columns(at, slices.DeleteFunc(slices.Clone(child.Output()), func(column *expr.Attribute) bool { return readsAny(column, mentioned) }))
}

// Unpivot turns each of some columns into a row with its name and its value.
func (a *Analyzer) Unpivot(at ast.At, child logical.Plan, ids, values []ast.Expr, nameColumn, valueColumn string) logical.Plan {
	defer at.Blame()
	kept := a.over(child).aggregateItems(ids)
	if values == nil {
		values = a.unmentioned(at, child, ids)
	}
	melted := a.over(child).aggregateItems(values)
	if len(melted) == 0 {
		panic(ast.Invalid("UNPIVOT_REQUIRES_VALUE_COLUMNS", "unpivot needs at least one column of values."))
	}
	if a.rules().Lenient && sharedType(expr.List(melted)) == nil {
		panic(ast.Invalid("UNPIVOT_VALUE_DATA_TYPE_MISMATCH", "The columns [%s] have no type in common.", listed(expr.Attributes(melted))).WithHint("Cast them to one."))
	}
	common := functions.BuildUnder(a.rules(), "array", expr.List(melted)...).Type()
	expand := &logical.Expand{Unary: origin(at).Over(project(at, child, slices.Concat(kept, melted)))}
	expand.Columns = append(expr.Attributes(kept), expr.NewAttribute(nameColumn, types.String, false), expr.NewAttribute(valueColumn, common.Element, common.ContainsNull))
	for _, column := range expr.Attributes(melted) {
		expand.Projections = append(expand.Projections,
			append(expr.List(expr.Attributes(kept)), expr.NewLiteral(column.Name, types.String), cast.Implicit(column, common.Element, a.rules())))
	}
	return expand
}
