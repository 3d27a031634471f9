package logical

import (
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

// JoinKeys is a join's condition taken apart: Left[i] = Right[i] for each i, and Rest.
type JoinKeys struct {
	Left, Right []expr.Expr
	Rest        expr.Expr
}

// Keys finds the equalities between the join's two sides, which are what it can hash or sort by.
func (j *Join) Keys() (keys JoinKeys) {
	for _, condition := range expr.Conjuncts(j.Condition) {
		if left, right, ok := j.Across(condition, "="); ok {
			keys.Left, keys.Right = append(keys.Left, left), append(keys.Right, right)
		} else if left, right, ok := j.Across(condition, "<=>"); ok && zeroOf(left.Type()) != nil {
			// A null key matches nothing, so a null becomes a zero and a flag.
			zero := zeroOf(left.Type())
			keys.Left = append(keys.Left, expr.Coalesce(left, zero), expr.IsNull(left))
			keys.Right = append(keys.Right, expr.Coalesce(right, zero), expr.IsNull(right))
		} else {
			keys.Rest = expr.And(keys.Rest, condition)
		}
	}
	return keys
}

// Across returns the operands of a comparison that has one on each side of the join.
func (j *Join) Across(condition expr.Expr, operator string) (left, right expr.Expr, ok bool) {
	args, ok := expr.Is(condition, operator)
	if !ok || !expr.Contains[*expr.Attribute](args[0]) || !expr.Contains[*expr.Attribute](args[1]) {
		return nil, nil, false
	}
	for first := range args {
		if expr.ReadsOnly(args[first], j.Left.Output()) && expr.ReadsOnly(args[1-first], j.Right.Output()) {
			return args[first], args[1-first], true
		}
	}
	return nil, nil, false
}

// IsInner reports whether the join yields matching pairs and nothing else.
func (t JoinType) IsInner() bool { return t == Inner || t == Cross }

// KeepsLeft and KeepsRight report whether the join pads that side's unmatched rows with nulls.
func (t JoinType) KeepsLeft() bool  { return t == LeftOuter || t == FullOuter }
func (t JoinType) KeepsRight() bool { return t == RightOuter || t == FullOuter }

// OnlyTests reports whether the join merely asks of each left row whether it has a match.
func (t JoinType) OnlyTests() bool { return t == LeftSemi || t == LeftAnti || t == Existence }

func zeroOf(t *types.Type) expr.Expr {
	var zero any
	switch {
	case t.IsIntegral() || t.IsInterval():
		zero = int64(0)
	case t.IsFloating():
		zero = 0.0
	case t.Kind == types.StringKind:
		zero = ""
	case t.Kind == types.BooleanKind:
		zero = false
	case t.Kind == types.DateKind:
		zero = types.Days(0)
	case t.IsTimestamp():
		zero = types.Micros(0)
	case t.Kind == types.DecimalKind:
		zero, _ = types.FitDecimal(types.NewDecimal(0, 0), t)
	case t.Kind == types.ArrayKind:
		zero = types.Array{}
	default:
		return nil
	}
	return expr.NewLiteral(zero, t)
}

var normalize = &expr.Function{
	Name: "normalizenanandzero", Strict: true,
	Compile: expr.Unary(func(v any) any { return types.Normalize(v.(float64)) }),
	Print: func(args []string, _ expr.Style) string {
		return "knownfloatingpointnormalized(normalizenanandzero(" + args[0] + "))"
	},
}

// Normalized returns a key in the form that has one spelling for zero and one for NaN, so that equal keys have equal bytes.
func Normalized(key expr.Expr) expr.Expr {
	if _, done := expr.Is(key, normalize.Name); done || !key.Type().IsFloating() {
		return key
	}
	return &expr.Call{Function: normalize, Args: []expr.Expr{key}, DataType: key.Type()}
}
