package optimizer

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
)

// branching returns e if it is a CASE WHEN or an IF. Its arguments are conditions and values in turn, and perhaps a last value.
func branching(e expr.Expr) (*expr.Call, bool) {
	call, ok := e.(*expr.Call)
	return call, ok && (call.Name == "case" || call.Name == "if")
}

func isValueAt(i int, args []expr.Expr) bool { return i%2 == 1 || i == len(args)-1 }

func mapValues(call *expr.Call, rewrite func(expr.Expr) expr.Expr) []expr.Expr {
	args := slices.Clone(call.Args)
	if len(args)%2 == 0 {
		args = append(args, expr.NewLiteral(nil, call.DataType))
	}
	for i := range args {
		if isValueAt(i, args) {
			args[i] = rewrite(args[i])
		}
	}
	return args
}

// simplifyBranches drops the branches that no row takes.
func simplifyBranches(e expr.Expr) expr.Expr {
	call, ok := branching(e)
	if !ok {
		return e
	}
	var args []expr.Expr
	for branch := range slices.Chunk(call.Args, 2) {
		if len(branch) == 1 || isConstant(branch[0], true) {
			args = append(args, branch[len(branch)-1])
			break
		}
		if !isLiteral(branch[0]) {
			args = append(args, branch...)
		}
	}
	if len(args) > 2 && len(args)%2 == 1 && isNull(args[len(args)-1]) && call.Name == "case" {
		args = args[:len(args)-1]
	}
	switch {
	case len(args) == 0:
		return expr.NewLiteral(nil, call.DataType)
	case len(args) == 1:
		return args[0]
	case len(args) == 3 && isConstant(args[1], true) && isConstant(args[2], false):
		return expr.Comparison(args[0], "<=>", expr.Bool(true))
	case len(args) == 3 && isConstant(args[1], false) && isConstant(args[2], true):
		return expr.Not(expr.Comparison(args[0], "<=>", expr.Bool(true)))
	case len(args) == 3 && expr.Equal(args[1], args[2]) && expr.Deterministic(args[0]):
		return args[1]
	}
	return call.WithChildren(args)
}

// pushIntoBranches compares a constant with each branch's constant, once and for all rows.
func pushIntoBranches(e expr.Expr) expr.Expr {
	comparison, ok := e.(*expr.Call)
	if !ok || !isComparison(comparison.Name) || !isLiteral(comparison.Args[1]) {
		return e
	}
	call, ok := branching(comparison.Args[0])
	if !ok {
		return e
	}
	open := 0
	args := mapValues(call, func(value expr.Expr) expr.Expr {
		if !isLiteral(value) {
			open++
		}
		return foldConstants(comparison.WithChildren([]expr.Expr{value, comparison.Args[1]}))
	})
	if open > 1 {
		return e
	}
	return simplifyBranches(functions.Build(call.Name, args...))
}

// falseForNull uses that a condition drops a row alike whether it is NULL or FALSE.
func falseForNull(p logical.Plan) logical.Plan {
	if is[*logical.Filter](p) || is[*logical.Join](p) {
		return mapExpressions(p, asCondition)
	}
	return p
}

func asCondition(e expr.Expr) expr.Expr {
	if isNull(e) {
		return expr.Bool(false)
	}
	if call, ok := branching(e); ok && call.DataType == types.Boolean {
		return call.WithChildren(mapValues(call, asCondition))
	}
	if call, ok := e.(*expr.Call); ok && (call.Name == "and" || call.Name == "or") {
		return expr.MapChildren(e, asCondition)
	}
	return e
}
