package optimizer

import (
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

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
	return expr.NewLiteral(expr.Evaluate(call), call.DataType)
}

func isConstant(e expr.Expr, v any) bool {
	literal, ok := e.(*expr.Literal)
	return ok && (literal.Value == nil || is[bool](literal.Value)) && literal.Value == v
}

func isNull(e expr.Expr) bool { return isConstant(e, nil) }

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
		case e.Name == "coalesce" && (len(e.Args) == 1 || !e.Args[0].Nullable()):
			return e.Args[0]
		case e.Name == "<=>" && !expr.AnyNullable(e.Args):
			return expr.Comparison(e.Args[0], "=", e.Args[1])
		}
	}
	return e
}

func simplifyLike(e expr.Expr) expr.Expr {
	call, ok := e.(*expr.Call)
	if !ok || call.Name != "like" || len(call.Args) != 2 || !is[*expr.Literal](call.Args[1]) || call.Variant != "" && call.Variant != `\` {
		return e
	}
	pattern, _ := call.Args[1].(*expr.Literal).Value.(string)
	rest, anyStart := strings.CutPrefix(pattern, "%")
	rest, anyEnd := strings.CutSuffix(rest, "%")
	text := expr.NewLiteral(rest, types.String)
	test := func(name string, holds func(s, part string) bool) expr.Expr {
		return &expr.Call{Args: []expr.Expr{call.Args[0], text}, DataType: types.Boolean, Function: &expr.Function{
			Name: strings.ToLower(name), Strict: true,
			Compile: expr.Binary(func(s, part any) any { return holds(s.(string), part.(string)) }),
			Print:   func(args []string, _ expr.Style) string { return name + "(" + strings.Join(args, ", ") + ")" },
		}}
	}
	switch {
	case rest == "" || strings.ContainsAny(rest, `%_\`):
		return e
	case anyStart && anyEnd:
		return test("Contains", strings.Contains)
	case anyStart:
		return test("EndsWith", strings.HasSuffix)
	case anyEnd:
		return test("StartsWith", strings.HasPrefix)
	}
	return expr.Comparison(call.Args[0], "=", text)
}

var opposite = map[string]string{"<": ">=", "<=": ">", ">": "<=", ">=": "<"}

func isComparison(name string) bool { return name == "=" || name == "<=>" || opposite[name] != "" }

func simplifyComparison(e expr.Expr) expr.Expr {
	call, ok := e.(*expr.Call)
	if !ok || len(call.Args) != 2 {
		return e
	}
	a, b := call.Args[0], call.Args[1]
	switch {
	case call.Name == "in":
		return expr.Comparison(a, "=", b)
	case !isComparison(call.Name):
		return e
	case call.Name == "=" && isConstant(b, true):
		return a
	case call.Name == "=" && isConstant(b, false):
		return expr.Not(a)
	case expr.Equal(a, b) && expr.Deterministic(a) && (call.Name == "<=>" || !a.Nullable()):
		return expr.Bool(strings.Contains(call.Name, "="))
	}
	// Narrowing the constant instead of widening the column leaves the column bare, for a scan to filter by.
	widened, isCast := expr.Is(a, "cast")
	if bound, ok := b.(*expr.Literal); ok && isCast && bound.Value != nil && a.Type().IsIntegral() {
		if own := widened[0].Type(); own.IsIntegral() && own.Kind < a.Type().Kind && own.Holds(bound.Value.(int64)) {
			return expr.Comparison(widened[0], call.Name, expr.NewLiteral(bound.Value, own))
		}
	}
	return e
}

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
		case decisive && expr.Deterministic(e):
			return factorOut(call)
		}
	case "not":
		if negated := negate(call.Args[0]); negated != nil {
			return negated
		}
	}
	return e
}

// factorOut turns (a AND b) OR (a AND c) into a AND (b OR c), which may bare a join's equality.
func factorOut(or *expr.Call) expr.Expr {
	left, right := expr.Conjuncts(or.Args[0]), expr.Conjuncts(or.Args[1])
	common, left := split(left, func(e expr.Expr) bool { return stats.Among(e, right) })
	_, right = split(right, func(e expr.Expr) bool { return stats.Among(e, common) })
	switch {
	case len(common) == 0:
		return or
	case len(left) == 0 || len(right) == 0:
		return expr.And(common...)
	}
	return expr.And(append(common, expr.Or(expr.And(left...), expr.And(right...)))...)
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

// propagateFoldables uses a constant column's value in place of the column, which then need not be carried along.
func propagateFoldables(p logical.Plan) logical.Plan {
	p, _ = withConstants(p)
	return p
}

func withConstants(p logical.Plan) (logical.Plan, map[expr.ID]expr.Expr) {
	constants := map[expr.ID]expr.Expr{}
	var byInput []map[expr.ID]expr.Expr
	p = logical.MapChildren(p, func(child logical.Plan) logical.Plan {
		child, found := withConstants(child)
		maps.Copy(constants, found)
		byInput = append(byInput, found)
		return child
	})
	if is[*logical.Union](p) || is[*logical.Expand](p) {
		return p, nil
	}
	if len(constants) > 0 {
		p = substitute(p, constants)
	}
	switch p := p.(type) {
	case *logical.Project:
		return p, constantsAmong(p.Columns)
	case *logical.Aggregate:
		return p, constantsAmong(p.Columns)
	case *logical.Join:
		// A side that is padded with nulls is constant no longer.
		maps.DeleteFunc(constants, func(id expr.ID, _ expr.Expr) bool {
			return p.Type.KeepsRight() && byInput[0][id] != nil || p.Type.KeepsLeft() && byInput[1][id] != nil
		})
	}
	return p, constants
}

func constantsAmong(columns []expr.Named) map[expr.ID]expr.Expr {
	constants := stats.Definitions(columns)
	maps.DeleteFunc(constants, func(_ expr.ID, e expr.Expr) bool { return !is[*expr.Literal](e) })
	return constants
}
