package optimizer

import (
	"fmt"
	"math"

	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/types"
)

// The digits that a long and a double hold exactly.
const (
	longDigits   = 18
	doubleDigits = 15
)

var unscaledValue = &expr.Function{
	Name: "UnscaledValue", Strict: true,
	Compile: expr.Unary(func(v any) any { return v.(types.Decimal).Unscaled.Int64() }),
}

// aggregateUnscaled sums and averages the digits of short decimals as plain numbers, which makes for a smaller buffer.
func aggregateUnscaled(e expr.Expr) expr.Expr {
	call, ok := e.(*expr.Aggregate)
	if !ok || call.Name != "sum" && call.Name != "avg" || call.DataType.Kind != types.DecimalKind {
		return e
	}
	digits := &expr.Call{Function: unscaledValue, Args: call.Args, DataType: types.Long}
	plain := functions.Build(call.Name, digits).(*expr.Aggregate)
	plain.Distinct, plain.Filter = call.Distinct, call.Filter
	switch t, scale := call.DataType, call.Args[0].Type().Scale; {
	case call.Name == "avg" && t.Precision <= doubleDigits:
		return cast.Implicit(functions.Build("/", plain, expr.NewLiteral(math.Pow10(scale), types.Double)), t, expr.DefaultSemantics)
	case call.Name == "sum" && t.Precision <= longDigits:
		return &expr.Call{Args: []expr.Expr{plain}, DataType: t, Function: &expr.Function{
			Name: "makedecimal", Strict: true,
			Compile: expr.Unary(func(n any) any { return cast.Fit(types.NewDecimal(n.(int64), scale), t) }),
			Print: func(args []string, _ expr.Style) string {
				return fmt.Sprintf("MakeDecimal(%s,%d,%d)", args[0], t.Precision, scale)
			},
		}}
	}
	return e
}
