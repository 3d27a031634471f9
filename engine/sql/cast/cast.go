// Package cast converts values from one SQL type to another. In ANSI mode a value
// that does not fit is an error; with that off, it is NULL or wraps round.
//
//	cast.go     the cast expressions, and which casts exist
//	numbers.go  between numbers
//	parse.go    from text
//	times.go    dates and timestamps, which is where the session's zone comes in
//	lenient.go  what differs with ANSI mode off
package cast

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Implicit returns e as type to, for a cast that the analyzer adds. It leaves no
// trace in a column's name. The cast must be Possible.
func Implicit(e expr.Expr, to *types.Type, rules *expr.Semantics) expr.Expr {
	if e.Type().Same(to) {
		return e
	}
	call := Explicit(e, to, false, rules)
	call.Print = func(args []string, style expr.Style) string {
		return style.Pick("cast("+args[0]+" as "+to.String()+")", args[0])
	}
	return call
}

// Explicit returns CAST(e AS to), or TRY_CAST if try is set. The cast must be Possible.
func Explicit(e expr.Expr, to *types.Type, try bool, rules *expr.Semantics) *expr.Call {
	if try {
		rules = rules.WithANSI(true)
	}
	from, convert := e.Type(), Converter(e.Type(), to, rules)
	function := &expr.Function{Name: "cast", Strict: true, Compile: expr.Unary(convert)}
	if rules.Lenient {
		function.Variant = "lenient"
	}
	if from.IsTimestamp() || to.IsTimestamp() || from.IsNested() {
		function.Zone = rules.Zone
	}
	inPlan, asName := "cast(", "CAST("
	if try {
		inPlan, asName = "try_cast(", "TRY_CAST("
		function.Name, function.Compile = "try_cast", expr.Unary(func(v any) any { return OrNull(func() any { return convert(v) }) })
	}
	if try || mayGiveNull(from, to) {
		function.IsNullable = expr.Always
	}
	function.Print = func(args []string, style expr.Style) string {
		if to.IsNested() && style == expr.AsName {
			return args[0]
		}
		return style.Pick(inPlan+args[0]+" as "+to.String()+")", asName+args[0]+" AS "+to.SQL()+")")
	}
	return &expr.Call{Function: function, Args: []expr.Expr{e}, DataType: to}
}

// OrNull returns what compute does, or NULL if it fails as the program's own mistake.
func OrNull(compute func() any) (result any) {
	defer func() {
		if thrown := recover(); thrown != nil {
			if exception, ok := thrown.(*value.Exception); !ok || exception.Kind != value.KindProgram {
				panic(thrown)
			}
		}
	}()
	return compute()
}

// mayGiveNull follows Spark's schemas, which allow for the NULLs that a cast gives outside ANSI mode.
func mayGiveNull(from, to *types.Type) bool {
	switch {
	case from.Same(to) || to == types.String:
		return false
	case from == types.String:
		return to != types.Binary
	case from == types.Date:
		return to != types.Timestamp
	case to == types.Date:
		return from != types.Timestamp
	case from == types.Timestamp && to.IsIntegral():
		return to != types.Long
	case to.Kind == types.DecimalKind:
		return from.IsFloating() || from.IsTime() || from.IsInterval() || from.IsNumeric() && from.AsDecimal().Precision-from.Scale > to.Precision-to.Scale ||
			from.Scale > to.Scale && from.Precision-from.Scale == to.Precision-to.Scale
	}
	return from.IsNumeric() && !from.IsIntegral() && to.IsIntegral() || from.IsFloating() && to == types.Timestamp
}

// Possible reports whether a cast exists.
func Possible(from, to *types.Type, rules *expr.Semantics) bool {
	return Converter(from, to, rules) != nil
}

// Assignable reports whether a value is converted without being asked, as an
// argument or into a table's column.
func Assignable(from, to *types.Type) bool {
	switch {
	case from == types.Null || from.Same(to) || from.IsNumeric() && to.IsNumeric():
		return true
	case from.IsNested() || to.IsNested():
		return from.Kind == to.Kind && Possible(from, to, expr.DefaultSemantics)
	}
	return to == types.String || from.IsTime() && to.IsTime()
}

// Lossless reports whether Spark counts a cast as one that loses nothing.
func Lossless(from, to *types.Type) bool {
	switch {
	case from.Same(to):
		return true
	case from.IsNested() || to.IsNested():
		sameParts := func(a, b types.Field) bool { return Lossless(a.Type, b.Type) }
		return from.Kind == to.Kind && Lossless(from.Key, to.Key) && Lossless(from.Element, to.Element) && slices.EqualFunc(from.Fields, to.Fields, sameParts)
	case from.Kind == types.DecimalKind || to.Kind == types.DecimalKind:
		return to == types.String || from.IsNumeric() && !to.IsFloating() && to.IsNumeric() && types.Wider(from, to).Same(to.AsDecimal())
	}
	return to == types.String && from != types.Null || from.IsNumeric() && to.IsNumeric() && from.Kind < to.Kind || from.IsTime() && to.IsTimestamp()
}

// Converter returns the conversion of a value that is not NULL, or nil if there is none.
func Converter(from, to *types.Type, rules *expr.Semantics) func(any) any {
	switch {
	case from == types.Null || from.Same(to) || from.IsInterval() && from.Kind == to.Kind:
		return func(v any) any { return v }
	case to == types.String && rules.Lenient:
		return func(v any) any { return types.LegacyText(v, from, rules.Zone) }
	case to == types.String:
		return func(v any) any { return types.TextIn(v, from, rules.Zone) }
	case from.IsNested() || to.IsNested():
		return nested(from, to, rules)
	case rules.Lenient:
		return lenient(from, to, rules)
	case from == types.String && !to.IsInterval() && to != types.Null:
		return func(v any) any { return mustParse(v.(string), to, rules.Zone) }
	case from.IsNumeric() && to.IsNumeric():
		return func(v any) any { return number(v, from, to) }
	case from == types.Boolean && to.IsNumeric():
		return func(v any) any { return number(map[any]int64{true: 1}[v], types.Integer, to) }
	case from.IsNumeric() && to == types.Boolean:
		return func(v any) any { return Float(v) != 0 }
	case from.IsTime() && to.IsTime():
		return betweenTimes(from, to, rules.Zone)
	case from == types.Timestamp && to.IsIntegral():
		return func(v any) any { return number(v.(types.Micros).Time().Unix(), types.Long, to) }
	case from == types.Timestamp && to.IsNumeric():
		return func(v any) any { return number(float64(v.(types.Micros))/types.MicrosPerSecond, types.Double, to) }
	case from.IsNumeric() && to == types.Timestamp:
		return func(v any) any { return secondsAsTimestamp(v, from) }
	case from.IsInterval() && to.IsIntegral():
		units := from.IntervalFields()
		return func(v any) any { return number(v.(int64)/units[len(units)-1].Size, types.Long, to) }
	case from.IsInterval() && to.Kind == types.DecimalKind:
		units := from.IntervalFields()
		return func(v any) any { return Fit(Exact(v).Div(Exact(units[len(units)-1].Size), 6), to) }
	}
	return nil
}

func nested(from, to *types.Type, rules *expr.Semantics) func(any) any {
	if from.Kind != to.Kind || len(from.Fields) != len(to.Fields) {
		return nil
	}
	var parts []func(any) any
	for i, field := range from.Fields {
		parts = append(parts, Converter(field.Type, to.Fields[i].Type, rules))
	}
	if from.Element != nil {
		parts = append(parts, Converter(from.Element, to.Element, rules))
	}
	if from.Key != nil {
		if rules.Lenient && mayGiveNull(from.Key, to.Key) {
			return nil
		}
		parts = append(parts, Converter(from.Key, to.Key, rules))
	}
	if slices.ContainsFunc(parts, func(part func(any) any) bool { return part == nil }) {
		return nil
	}
	each := func(items []any, converters []func(any) any) []any {
		converted := make([]any, len(items))
		for i, item := range items {
			if item != nil {
				converted[i] = converters[i%len(converters)](item)
			}
		}
		return converted
	}
	return func(v any) any {
		switch v := v.(type) {
		case types.Array:
			return types.Array(each(v, parts))
		case *types.Map:
			return &types.Map{Keys: each(v.Keys, parts[1:]), Values: each(v.Values, parts[:1])}
		}
		return types.Row(each(v.(types.Row), parts))
	}
}
