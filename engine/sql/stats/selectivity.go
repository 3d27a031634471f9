package stats

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

// selectivity estimates the share of rows that conditions keep. Each part of an
// AND narrows the statistics that the next part sees.
type selectivity struct {
	rows    float64
	columns map[expr.ID]Column
}

// of counts a condition that it cannot judge as keeping everything.
func (s *selectivity) of(condition expr.Expr, narrow bool) float64 {
	if share, ok := s.judge(condition, narrow); ok {
		return share
	}
	return 1
}

func (s *selectivity) judge(condition expr.Expr, narrow bool) (float64, bool) {
	call, ok := condition.(*expr.Call)
	if !ok || len(call.Args) == 0 {
		return 0, false
	}
	name, args := call.Name, call.Args
	switch name {
	case "and":
		return s.of(args[0], narrow) * s.of(args[1], narrow), true
	case "or":
		a, b := s.of(args[0], false), s.of(args[1], false)
		return a + b - a*b, true
	case "not":
		share, ok := s.judge(args[0], false)
		return 1 - share, ok
	}
	if _, literalFirst := args[0].(*expr.Literal); literalFirst && expr.Mirrored[name] != "" {
		name, args = expr.Mirrored[name], []expr.Expr{args[1], args[0]}
	}
	column, ok := columnOf(args[0], s.columns)
	if !ok || slices.ContainsFunc(args[1:], func(e expr.Expr) bool { return !expr.Foldable(e) }) {
		return 0, false
	}
	share, ok := column.keep(name, args[1:], s.rows)
	if ok && narrow {
		s.columns[args[0].(*expr.Attribute).ID] = column
	}
	return share, ok
}

// keep returns the share of rows that pass a test, and narrows the column to them.
func (c *Column) keep(test string, operands []expr.Expr, rows float64) (share float64, ok bool) {
	nullShare := min(1, c.Nulls/max(1, rows))
	switch test {
	case "isnull":
		c.Distinct, c.Ranged = 0, false
		return nullShare, true
	case "isnotnull":
		c.Nulls = 0
		return 1 - nullShare, true
	case "=", "<=>", "in":
		return c.keepListed(operands), true
	case "<", "<=", ">", ">=":
		bound, isNumber := number(expr.Evaluate(operands[0]))
		if !isNumber || !c.Ranged {
			return 0, false
		}
		return c.keepBeyond(test, bound), true
	}
	return 0, false
}

func (c *Column) keepListed(operands []expr.Expr) float64 {
	var inRange []float64
	for _, operand := range operands {
		v := expr.Evaluate(operand)
		if n, isNumber := number(v); v != nil && (!isNumber || !c.Ranged || c.Min <= n && n <= c.Max) {
			inRange = append(inRange, n)
		}
	}
	if len(inRange) == 0 || c.Distinct == 0 {
		return 0
	}
	share := min(1, float64(len(inRange))/c.Distinct)
	c.Distinct, c.Nulls, c.Min, c.Max = min(c.Distinct, float64(len(inRange))), 0, slices.Min(inRange), slices.Max(inRange)
	return share
}

func (c *Column) keepBeyond(test string, bound float64) (share float64) {
	// near is the end of the range that the test keeps first.
	near, far, sign := &c.Min, &c.Max, 1.0
	if test[0] == '>' {
		near, far, sign = &c.Max, &c.Min, -1
	}
	inclusive, reach, span := len(test) == 2, sign*(bound-*near), c.Max-c.Min
	switch {
	case reach < 0 || reach == 0 && !inclusive:
		return 0
	case reach > span || reach == span && inclusive:
		return 1
	case reach == 0:
		share = 1 / c.Distinct
	case reach == span:
		share = 1 - 1/c.Distinct
	default:
		share = reach / span
	}
	*far, c.Distinct, c.Nulls = bound, ceil(c.Distinct*share), 0
	return share
}

func number(v any) (float64, bool) {
	switch v := v.(type) {
	case int64:
		return float64(v), true
	case float64:
		return v, true
	case types.Days:
		return float64(v), true
	case types.Micros:
		return float64(v), true
	case types.Decimal:
		return v.Float(), true
	case bool:
		if v {
			return 1, true
		}
		return 0, true
	}
	return 0, false
}
