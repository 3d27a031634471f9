package stats

import (
	"maps"
	"math"
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// Column is what is known of a column's values. Min and Max hold only if it is Ranged.
type Column struct {
	Distinct, Nulls float64
	Ranged          bool
	Min, Max        float64
	AverageLength   float64
}

// byCost counts rows, if the plan's inputs have counts.
func (e *Estimator) byCost(p logical.Plan) (Stats, bool) {
	if slices.ContainsFunc(p.Children(), func(child logical.Plan) bool { return e.Of(child).Rows == NoCount }) {
		return Stats{}, false
	}
	switch p := p.(type) {
	case *logical.Project:
		input := e.Of(p.Child)
		return ofRows(p, input.Rows, renamed(p.Columns, input.Columns)), true
	case *logical.Filter:
		input := e.filterInput(p)
		if input.Rows == NoCount {
			return Stats{}, false
		}
		filter := selectivity{rows: input.Rows, columns: maps.Clone(input.Columns)}
		rows := ceil(input.Rows * filter.of(p.Condition, true))
		return ofRows(p, rows, thinned(filter.columns, input.Rows, rows)), true
	case *logical.Aggregate:
		return e.groups(p)
	case *logical.Join:
		return e.joinRows(p)
	case *logical.Union:
		s := e.combined(p, sum)
		s.Rows = value.Sum(p.Inputs, func(input logical.Plan) float64 { return e.Of(input).Rows })
		return s, true
	case *logical.Generate, *logical.BatchEvalPython, *logical.WindowGroupLimit:
		return Stats{Estimate: e.Of(p.Children()[0]).Estimate}, true
	case *logical.Sort, *logical.Repartition, *logical.RepartitionByExpression, *logical.Rebalance:
		input := e.Of(p.Children()[0])
		return Stats{Estimate: input.Estimate, Columns: input.Columns}, true
	}
	return Stats{}, false
}

// ceil forgives the last digit of a float, since Spark multiplies decimals.
func ceil(n float64) float64 { return math.Ceil(n * (1 - 1e-14)) }

func renamed(output []expr.Named, input map[expr.ID]Column) map[expr.ID]Column {
	columns := map[expr.ID]Column{}
	for _, named := range output {
		if column, ok := columnOf(expr.Unalias(named), input); ok {
			columns[named.ToAttribute().ID] = column
		}
	}
	return columns
}

func columnOf(e expr.Expr, columns map[expr.ID]Column) (Column, bool) {
	attribute, ok := e.(*expr.Attribute)
	if !ok {
		return Column{}, false
	}
	column, ok := columns[attribute.ID]
	return column, ok
}

// thinned assumes that dropping rows drops as large a share of each column's values.
func thinned(columns map[expr.ID]Column, before, after float64) map[expr.ID]Column {
	if after == 0 {
		return nil
	}
	kept := map[expr.ID]Column{}
	for id, column := range columns {
		if after < before && column.Distinct > 1 {
			column.Distinct = ceil(column.Distinct * after / before)
		}
		if after < before && column.Nulls > 1 {
			column.Nulls = ceil(column.Nulls * after / before)
		}
		kept[id] = column
	}
	return kept
}

func (e *Estimator) groups(a *logical.Aggregate) (Stats, bool) {
	input, groups := e.Of(a.Child), 1.0
	for _, key := range a.Keys {
		column, ok := columnOf(key, input.Columns)
		if !ok {
			return Stats{}, false
		}
		groups *= column.Distinct + min(1, column.Nulls)
	}
	if len(a.Keys) > 0 {
		groups = min(groups, input.Rows)
	}
	return ofRows(a, groups, renamed(a.Columns, input.Columns)), true
}

func (e *Estimator) joinRows(j *logical.Join) (Stats, bool) {
	left, right, keys := e.Of(j.Left), e.Of(j.Right), j.Keys()
	if j.Type.OnlyTests() {
		return ofRows(j, left.Rows, left.Columns), j.Type != logical.Existence
	}
	matches := left.Rows * right.Rows
	if UniqueOn(j.Left, keys.Left) {
		matches = min(matches, right.Rows)
	}
	if UniqueOn(j.Right, keys.Right) {
		matches = min(matches, left.Rows)
	}
	shared := map[expr.ID]Column{}
	for i := range keys.Left {
		a, leftKnown := columnOf(keys.Left[i], left.Columns)
		b, rightKnown := columnOf(keys.Right[i], right.Columns)
		switch {
		case !leftKnown || !rightKnown:
		case a.Distinct == 0 || b.Distinct == 0 || a.Ranged && b.Ranged && (a.Max < b.Min || b.Max < a.Min):
			matches = 0
		default:
			matches = min(matches, ceil(left.Rows*right.Rows/max(a.Distinct, b.Distinct)))
			both := Column{
				Distinct: min(a.Distinct, b.Distinct), Ranged: a.Ranged && b.Ranged, Min: max(a.Min, b.Min), Max: min(a.Max, b.Max),
				AverageLength: math.Floor((a.AverageLength + b.AverageLength) / 2),
			}
			shared[keys.Left[i].(*expr.Attribute).ID], shared[keys.Right[i].(*expr.Attribute).ID] = both, both
		}
	}

	rows := matches
	if j.Type.KeepsLeft() {
		rows += max(0, left.Rows-matches)
	}
	if j.Type.KeepsRight() {
		rows += max(0, right.Rows-matches)
	}
	columns := map[expr.ID]Column{}
	maps.Copy(columns, thinned(left.Columns, left.Rows, rows))
	maps.Copy(columns, thinned(right.Columns, right.Rows, rows))
	if j.Type.IsInner() {
		maps.Copy(columns, shared)
	}
	return ofRows(j, rows, columns), true
}
