package optimizer

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// foldConstants works out once what would come out the same for every row. That also bares constants for the other
// rules.
func foldConstants(e expr.Expr) (folded expr.Expr) {
	call, ok := e.(*expr.Call)
	if !ok {
		return e
	}
	if call.Name == "cast" && call.Args[0].Type().Same(call.DataType) {
		return call.Args[0]
	}
	if !all(call.Args, isLiteral) || !expr.Foldable(call) {
		return e
	}
	// A constant that fails may stand in a branch that no row takes.
	defer func() {
		if thrown := recover(); is[*value.Exception](thrown) {
			folded = e
		} else if thrown != nil {
			panic(thrown)
		}
	}()
	return expr.Fold(call)
}

func isConstant(e expr.Expr, v any) bool {
	literal, ok := e.(*expr.Literal)
	return ok && (literal.Value == nil || is[bool](literal.Value)) && literal.Value == v
}

func isNull(e expr.Expr) bool { return isConstant(e, nil) }

// propagateNulls settles what a NULL, or a column that is never NULL, already decides, so that no row need be asked.
func propagateNulls(e expr.Expr) expr.Expr {
	switch e := e.(type) {
	case *expr.Aggregate:
		if e.Name == "count" && !e.Distinct && len(e.Args) == 1 && !e.Args[0].Nullable() && !is[*expr.Literal](e.Args[0]) {
			return &expr.Aggregate{Aggregator: e.Aggregator, Args: []expr.Expr{expr.NewLiteral(int64(1), types.Integer)}, Filter: e.Filter}
		}
	case *expr.Call:
		switch {
		case e.Strict && slices.ContainsFunc(e.Args, isNull):
			return expr.NewLiteral(nil, e.DataType)
		case (e.Name == "isnull" || e.Name == "isnotnull") && !e.Args[0].Nullable():
			return expr.Bool(e.Name == "isnotnull")
		case e.Name == "coalesce" && len(e.Args) > 1 && isNull(e.Args[0]):
			return propagateNulls(e.WithChildren(e.Args[1:]))
		case e.Name == "coalesce" && (len(e.Args) == 1 || !e.Args[0].Nullable()):
			return e.Args[0]
		case e.Name == "<=>" && isNull(e.Args[1]):
			return expr.IsNull(e.Args[0])
		case e.Name == "<=>" && !expr.AnyNullable(e.Args):
			return expr.Comparison(e.Args[0], "=", e.Args[1])
		}
	}
	return e
}

// simplifyBoolean drops the parts of a condition that cannot change its answer, which leaves plainer ones to push down
// and to join on.
func simplifyBoolean(e expr.Expr) expr.Expr {
	call, ok := e.(*expr.Call)
	if !ok {
		return e
	}
	switch call.Name {
	case "and", "or":
		a, b, decisive := call.Args[0], call.Args[1], call.Name == "or"
		switch {
		case isConstant(a, decisive) || isConstant(b, !decisive) || expr.Equal(a, b) && expr.Deterministic(a):
			return a
		case isConstant(b, decisive) || isConstant(a, !decisive):
			return b
		case !decisive && expr.Deterministic(e) && stats.Among(a, expr.Disjuncts(b)):
			return a
		case !decisive && expr.Deterministic(e) && stats.Among(b, expr.Disjuncts(a)):
			return b
		case decisive:
			return expr.FactorOut(call)
		}
	case "not":
		if negated := negate(call.Args[0]); negated != nil {
			return negated
		}
	}
	return e
}

// negate returns NOT e without the NOT in front, or nil.
func negate(e expr.Expr) expr.Expr {
	call, ok := e.(*expr.Call)
	if !ok {
		return nil
	}
	not := func(i int) expr.Expr { return simplifyBoolean(expr.Not(call.Args[i])) }
	switch call.Name {
	case "not":
		return call.Args[0]
	case "and":
		return expr.Or(not(0), not(1))
	case "or":
		return expr.And(not(0), not(1))
	case "isnull":
		return expr.IsNotNull(call.Args[0])
	case "isnotnull":
		return expr.IsNull(call.Args[0])
	case "<", "<=", ">", ">=":
		return expr.Comparison(call.Args[0], opposite[call.Name], call.Args[1])
	}
	return nil
}
