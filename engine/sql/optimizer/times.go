package optimizer

import (
	"time"

	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
)

// unwrapTime is unwrapCast for a cast between a date and a timestamp.
func unwrapTime(comparison *expr.Call) expr.Expr {
	if !isComparison(comparison.Name) || !isLiteral(comparison.Args[1]) || isNull(comparison.Args[1]) {
		return comparison
	}
	converted, constant := comparison.Args[0].(*expr.Call), comparison.Args[1].(*expr.Literal)
	switch bare := converted.Args[0]; {
	case bare.Type().IsTimestamp() && constant.DataType == types.Date:
		return compareWithMidnights(comparison, bare, constant.Value.(types.Days), converted.Zone)
	case bare.Type() == types.Date && constant.DataType.IsTimestamp():
		return compareWithDay(comparison, bare, constant, converted.Zone)
	}
	return comparison
}

// compareWithMidnights compares a moment with the two ends of a day.
func compareWithMidnights(comparison *expr.Call, moment expr.Expr, day types.Days, zone *time.Location) expr.Expr {
	start, end := castIn(zone, expr.NewLiteral(day, types.Date), moment.Type()), castIn(zone, expr.NewLiteral(day+1, types.Date), moment.Type())
	switch operator := comparison.Name; {
	case operator == ">=" || operator == "<":
		return expr.Comparison(moment, operator, start)
	case operator == ">":
		return expr.Comparison(moment, ">=", end)
	case operator == "<=":
		return expr.Comparison(moment, "<", end)
	case operator == "=" || !moment.Nullable():
		return expr.And(expr.Comparison(moment, ">=", start), expr.Comparison(moment, "<", end))
	}
	return comparison
}

// compareWithDay compares a date with the day on which a moment falls.
func compareWithDay(comparison *expr.Call, date expr.Expr, moment *expr.Literal, zone *time.Location) expr.Expr {
	day := castIn(zone, moment, types.Date)
	switch operator := comparison.Name; {
	case expr.Equal(castIn(zone, day, moment.DataType), moment):
		return expr.Comparison(date, operator, day)
	case operator == ">" || operator == ">=":
		return expr.Comparison(date, ">", day)
	case operator == "<" || operator == "<=":
		return expr.Comparison(date, "<=", day)
	case operator == "=":
		// This is false, or NULL for a NULL.
		return expr.And(expr.IsNull(date), expr.NewLiteral(nil, types.Boolean))
	}
	return expr.Bool(false)
}

func castIn(zone *time.Location, constant expr.Expr, to *types.Type) expr.Expr {
	rules := *expr.DefaultSemantics
	rules.Zone = zone
	return expr.Fold(cast.Explicit(constant, to, false, &rules))
}
