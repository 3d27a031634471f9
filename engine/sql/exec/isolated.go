package exec

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
)

// stateless are the functions that are known to keep nothing outside of a task. Others may, such as a parsed pattern.
var stateless = []string{
	"+", "-", "*", "/", "%", "div", "pmod", "=", "<", "<=", ">", ">=", "and", "or", "not", "isnull", "isnotnull",
	"case", "if", "coalesce", "cast", "concat", "count", "sum", "avg", "min", "max",
}

// isIsolated reports whether the tasks of an operator can work at the same time on the real machine.
func isIsolated(n *physical.Node) bool {
	computed := expr.List(n.Output)
	switch op := n.Op.(type) {
	case *physical.Range, *physical.ShuffleExchange, *physical.ReusedExchange, *physical.Stage, *physical.AQEShuffleRead:
	case *physical.Project:
		computed = expr.List(op.Columns)
	case *physical.Filter:
		computed = append(computed, op.Condition)
	case *physical.Sort:
		computed = append(computed, expr.List(op.Order)...)
	case *physical.Aggregate:
		computed = slices.Concat(computed, expr.List(op.Keys), expr.List(op.Results))
		for _, call := range op.Calls {
			computed = append(computed, call.Aggregate)
		}
	case *physical.Join:
		if !op.Shuffles() && op.Strategy != trace.BroadcastHashJoin {
			return false
		}
		computed = slices.Concat(computed, op.Keys.Left, op.Keys.Right)
		if op.Keys.Rest != nil {
			computed = append(computed, op.Keys.Rest)
		}
	default:
		return false
	}
	return areStateless(computed)
}

func areStateless(list []expr.Expr) bool {
	return !slices.ContainsFunc(list, func(e expr.Expr) bool { return !isStateless(e) })
}

func isStateless(e expr.Expr) bool {
	switch e := e.(type) {
	case *expr.Attribute, *expr.Literal, *expr.Alias, *expr.SortOrder:
	case *expr.Call:
		if e.Python || !slices.Contains(stateless, e.Name) {
			return false
		}
	case *expr.Aggregate:
		if !slices.Contains(stateless, e.Name) {
			return false
		}
	default:
		return false
	}
	t := e.Type()
	return (t.IsIntegral() || t.IsFloating() || t == types.String || t == types.Boolean) && areStateless(e.Children())
}
