package cast

import (
	"math"
	"strconv"

	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Float returns any number as a float64.
func Float(v any) float64 {
	switch v := v.(type) {
	case int64:
		return float64(v)
	case types.Decimal:
		return v.Float()
	}
	return v.(float64)
}

// Exact returns a finite number as a decimal. A float counts as the digits that it prints.
func Exact(v any) types.Decimal {
	switch v := v.(type) {
	case int64:
		return types.NewDecimal(v, 0)
	case float64:
		n, _ := types.ParseDecimal(strconv.FormatFloat(v, 'e', -1, 64))
		return n
	}
	return v.(types.Decimal)
}

// Fit returns n as a value of a decimal type, or fails if it has too many digits.
func Fit(n types.Decimal, t *types.Type) types.Decimal {
	fitted, ok := types.FitDecimal(n, t)
	if !ok {
		panic(value.Errorf("ArithmeticException", "[NUMERIC_VALUE_OUT_OF_RANGE.WITH_SUGGESTION] %s has too many digits for %s.", n.Trimmed(), t.SQL()).
			WithHint("Use a decimal with a larger precision."))
	}
	return fitted
}

// Finite reports whether v is anything but NaN or an infinity.
func Finite(v any) bool {
	f, isFloat := v.(float64)
	return !isFloat || !math.IsNaN(f) && !math.IsInf(f, 0)
}

func number(v any, from, to *types.Type) any {
	switch {
	case to == types.Double:
		return Float(v)
	case to == types.Float:
		return float64(float32(Float(v)))
	case to.Kind == types.DecimalKind && !Finite(v):
		return nil
	case to.Kind == types.DecimalKind:
		return Fit(Exact(v), to)
	}
	whole, fits := v.(int64)
	switch v := v.(type) {
	case float64:
		whole, fits = int64(v), math.Abs(v) < 1<<63
	case types.Decimal:
		whole, fits = v.Whole().Int64(), v.Whole().IsInt64()
	}
	if !fits || !to.Holds(whole) {
		panic(value.Errorf("ArithmeticException", "[CAST_OVERFLOW] The %s %s does not fit in %s.", from.SQL(), types.Text(v, from), to.SQL()).
			WithHint("Cast to a wider type, or use try_cast to get NULL instead."))
	}
	return whole
}
