package stats

import (
	"math"
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// standing is a leaf that stands for another plan, as a query stage does.
type standing interface{ StandsFor() logical.Plan }

// UniqueOn reports whether no two of a plan's rows can agree on all the keys.
func UniqueOn(p logical.Plan, keys []expr.Expr) bool {
	if len(keys) == 0 {
		return false
	}
	switch p := p.(type) {
	case standing:
		return UniqueOn(p.StandsFor(), keys)
	case *logical.Aggregate:
		keys = below(keys, p.Columns)
		return len(p.Keys) > 0 && !slices.ContainsFunc(p.Keys, func(key expr.Expr) bool { return !Among(key, keys) })
	case *logical.Project:
		return UniqueOn(p.Child, below(keys, p.Columns))
	case *logical.Join:
		joined := p.Keys()
		return (p.Type.OnlyTests() || !p.Type.KeepsRight() && UniqueOn(p.Right, joined.Right)) && UniqueOn(p.Left, keys) ||
			!p.Type.OnlyTests() && !p.Type.KeepsLeft() && UniqueOn(p.Left, joined.Left) && UniqueOn(p.Right, keys)
	case *logical.Filter, *logical.Sort, *logical.Limit, *logical.LocalLimit, *logical.Offset, *logical.Window,
		*logical.Repartition, *logical.RepartitionByExpression, *logical.Rebalance:
		return UniqueOn(p.Children()[0], keys)
	}
	return false
}

// Among reports whether a list holds an expression.
func Among[T expr.Expr](e expr.Expr, list []T) bool {
	return slices.ContainsFunc(list, func(other T) bool { return expr.Equal(e, other) })
}

// Definitions maps each aliased column to what it names.
func Definitions(columns []expr.Named) map[expr.ID]expr.Expr {
	definitions := map[expr.ID]expr.Expr{}
	for _, column := range columns {
		if alias, ok := column.(*expr.Alias); ok {
			definitions[alias.ID] = expr.Unalias(alias)
		}
	}
	return definitions
}

// below spells keys in terms of the input of the operator that computes columns.
func below(keys []expr.Expr, columns []expr.Named) []expr.Expr {
	definitions := Definitions(columns)
	return value.Mapped(keys, func(key expr.Expr) expr.Expr { return expr.Substitute(key, definitions) })
}

// MaxRows is the most rows that a plan can yield, or infinity.
func MaxRows(p logical.Plan) float64 {
	switch p := p.(type) {
	case known:
		if s := p.Stats(); s.Measured {
			return s.Rows
		}
		if standing, ok := p.(standing); ok {
			return MaxRows(standing.StandsFor())
		}
	case *logical.Range:
		return float64(p.Count())
	case *logical.LocalRelation:
		return float64(len(p.Rows))
	case *logical.EmptyRelation:
		return 0
	case *logical.OneRowRelation:
		return 1
	case *logical.Limit:
		return min(float64(p.Count), MaxRows(p.Child))
	case *logical.Offset:
		return max(0, MaxRows(p.Child)-float64(p.Count))
	case *logical.Aggregate:
		if len(p.Keys) == 0 {
			return 1
		}
		return MaxRows(p.Child)
	case *logical.Union:
		return value.Sum(p.Inputs, MaxRows)
	case *logical.Join:
		if p.Type.OnlyTests() {
			return MaxRows(p.Left)
		}
		left, right := MaxRows(p.Left), MaxRows(p.Right)
		if p.Type == logical.FullOuter {
			return max(max(1, left)*max(1, right), left+right)
		}
		return max(1, left) * max(1, right)
	case *logical.Project, *logical.Filter, *logical.Sort, *logical.Window, *logical.SubqueryAlias,
		*logical.Repartition, *logical.RepartitionByExpression, *logical.Rebalance:
		return MaxRows(p.Children()[0])
	}
	return math.Inf(1)
}
